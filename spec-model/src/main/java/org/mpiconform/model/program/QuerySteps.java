package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/** The steps that look into a type or a status, and take more than one call. */
final class QuerySteps {
    private static final long MAX_CONTENTS = 1 << 22;
    private static final String TOO_LONG = "the arrays for the contents would be absurdly long";

    private QuerySteps() {}

    /** The arrays are as long as the envelope says, and hold garbage, as a caller's may. */
    static void contents(Emitter e) {
        List<Operand> envelope = new ArrayList<>(List.of(e.argument("datatype")));
        for (String array : List.of("integers", "addresses", "large_counts", "datatypes")) {
            envelope.add(lengthOf(e, array));
        }
        e.invoke(Auxiliary.ENVELOPE_OF, envelope.toArray(Operand[]::new));
        long spare = e.number("spare");
        for (String array : e.step().outputs()) {
            Operand room = lengthOf(e, array).plus(Operand.of(Math.max(0, spare)));
            e.add(new Instruction.RequireAtMost(Operand.ZERO, lengthOf(e, array), TOO_LONG));
            e.add(new Instruction.RequireAtMost(room, Operand.of(MAX_CONTENTS), TOO_LONG));
            e.add(new Instruction.Allocate(
                    (Operand.Variable) e.operand(e.procedure().formal(array)), room));
            e.choose("max_" + array, lengthOf(e, array).plus(Operand.of(spare)));
        }
        e.ownCall();
        for (String array : e.step().outputs()) {
            Formal formal = e.procedure().formal(array);
            Notation notation = switch (formal.sort()) {
                case TYPE -> Notation.TYPES;
                case ADDRESS -> Notation.ADDRESSES;
                default -> Notation.NUMBERS;
            };
            e.observe(array, notation, e.operand(formal), lengthOf(e, array));
        }
    }

    private static Operand lengthOf(Emitter e, String array) {
        return e.local("num_" + array, Sort.LARGE);
    }

    static void member(Emitter e) {
        Operand member = e.result("member", Sort.TYPE);
        e.invoke(Auxiliary.MEMBER_OF, e.argument("datatype"), e.argument("index"), member);
        e.handles.own(e.index(), member, Auxiliary.RELEASE);
        e.handles.needsCommit(member);
        e.add(new Instruction.Measure(member));
    }

    static void fileHandler(Emitter e) {
        Operand handler = e.local("errhandler", Sort.ERRHANDLER);
        e.invoke(Auxiliary.FILE_GET_ERRHANDLER, Operand.named("FILE_NULL"), handler);
        e.observe("errhandler", Notation.ABI_VALUE, handler);
    }

    static void typeToInt(Emitter e) {
        Operand number = e.local("number", Sort.INT);
        e.invoke(Auxiliary.TYPE_TOINT, e.argument("datatype"), number);
        e.observe("number", Notation.NUMBER, number);
    }

    static void statusFields(Emitter e) {
        Operand status = e.argument("status");
        Step maker = e.script.program().steps().get(((Value.Ref) e.value("status")).step());
        if (maker.arguments().get(e.rank).contains(new Value.Sym("PROC_NULL"))) {
            e.observe("source", Notation.CONSTANT, field(status, "source"), Operand.named("PROC_NULL"));
            e.observe("tag", Notation.CONSTANT, field(status, "tag"), Operand.named("ANY_TAG"));
        } else {
            e.observe("source", Notation.NUMBER, field(status, "source"));
            e.observe("tag", Notation.NUMBER, field(status, "tag"));
        }
        e.observe("error", Notation.ERROR_FIELD, field(status, "error"));
    }

    private static Operand field(Operand status, String name) {
        return new Operand.Field(status, name.toUpperCase(Locale.ROOT));
    }

    /** The answer starts as the wrong one, so that a call which leaves it alone is seen. */
    static void setCancelled(Emitter e) {
        Operand cancelled = e.assign(e.local("cancelled", Sort.LOGICAL), Operand.of(e.number("flag") == 0 ? 1 : 0));
        e.ownCall();
        e.invoke(Auxiliary.TEST_CANCELLED, e.argument("status"), cancelled);
        e.observe("flag", Notation.FLAG, cancelled);
    }

    static void setFields(Emitter e) {
        Operand status = e.local("status", Sort.STATUS);
        List<String> fields = List.of("source", "tag", "error");
        List<Procedure> setters =
                List.of(Auxiliary.STATUS_SET_SOURCE, Auxiliary.STATUS_SET_TAG, Auxiliary.STATUS_SET_ERROR);
        List<Procedure> getters =
                List.of(Auxiliary.STATUS_GET_SOURCE, Auxiliary.STATUS_GET_TAG, Auxiliary.STATUS_GET_ERROR);
        for (int i = 0; i < fields.size(); i++) {
            e.invoke(setters.get(i), status, e.argument(fields.get(i)));
        }
        for (int i = 0; i < fields.size(); i++) {
            Operand got = e.local(fields.get(i), Sort.INT);
            e.invoke(getters.get(i), status, got);
            e.observe(fields.get(i), Notation.NUMBER, got);
        }
        fields.forEach(name -> e.observe(name + "_field", Notation.NUMBER, field(status, name)));
    }
}
