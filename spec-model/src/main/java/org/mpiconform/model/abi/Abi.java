package org.mpiconform.model.abi;

import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** The numbers that the standard ABI fixes (chapter 20). A library that offers it is held to them, whatever edition it claims. */
public final class Abi {
    private static final long LAST_RESERVED = 4095;

    private Abi() {}

    public static Answer constant(Invocation in) {
        require(in);
        requireOwnHeader(in);
        return Answer.of(value(in, ((Value.Sym) in.argument("name")).name(), Clause.ABI_VALUES));
    }

    /** Unlike a header, this shows which number the library itself takes for {@code MPI_ERRORS_RETURN}. */
    public static Answer fileHandler(Invocation in) {
        require(in);
        return Answer.of(value(in, "ERRORS_RETURN", Clause.ABI_FILE_HANDLER, Clause.ABI_VALUES));
    }

    public static Answer typeToInt(Invocation in) {
        require(in);
        if (in.argument("datatype") instanceof Value.Sym named) {
            if (isContested(AbiValues.of(named.name()))) {
                requireOwnHeader(in);
            }
            return Answer.of(value(in, named.name(), Clause.ABI_SERIALIZATION, Clause.ABI_VALUES));
        }
        Datatype type = Datatype.of(in, "datatype");
        return Answer.of(
                type.isPredefined() || type.isCopy()
                        ? Allowed.unspecified(Clause.ABI_SERIALIZATION)
                        : Allowed.such(
                                "a number that is not from 1 to " + LAST_RESERVED,
                                seen -> seen instanceof Value.Num n && (n.value() < 1 || n.value() > LAST_RESERVED),
                                Clause.ABI_SERIALIZATION));
    }

    private static boolean isContested(AbiValues.Row row) {
        return row.inAnnex() != row.inChapter();
    }

    private static Allowed value(Invocation in, String name, Clause... clauses) {
        AbiValues.Row row = AbiValues.of(name);
        Reading annex = row.table().equals("error-handlers") ? Reading.HANDLERS_OF_ANNEX : Reading.COMPLEX_OF_ANNEX;
        if (!isContested(row) || in.readings().follow(annex)) {
            return Allowed.exactly(row.inAnnex(), clauses);
        }
        return Allowed.exactly(row.inChapter(), clauses).because(Clause.ABI_HANDLE_CODES);
    }

    private static void require(Invocation in) {
        if (!in.platform().hasStandardAbi()) {
            throw Stop.unsupported("the case is about the standard ABI; add +abi to a library that has it");
        }
    }

    private static void requireOwnHeader(Invocation in) {
        if (!in.platform().hasOwnHeader()) {
            throw Stop.unsupported("the probe was built with the header of another library");
        }
    }
}
