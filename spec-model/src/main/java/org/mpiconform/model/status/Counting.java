package org.mpiconform.model.status;

import java.util.List;
import java.util.function.Function;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Signatures;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** {@code MPI_Get_count}, {@code MPI_Get_elements} and {@code MPI_Status_set_elements}. */
public final class Counting {
    private Counting() {}

    public static Answer setElements(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        TypeMap map = type.trustedMap();
        Whole elements = Whole.of(Constructors.count(in, "count"));
        if (elements.signum() > 0 && type.isPair() && in.readings().follow(Reading.ONE)) {
            if (!type.isPredefined()) {
                throw Stop.unspecified(Clause.DUP, "whether a duplicate of a pair is still one element");
            }
            elements = elements.multiply(2);
        }
        if (map.census().isEmpty() && elements.signum() > 0) {
            throw Stop.erroneous(Clause.SET_ELEMENTS, "an empty type has no elements to count");
        }
        long widest = map.census().types().stream().mapToLong(Basic::size).max().orElse(0);
        if (elements.multiply(widest).max(map.size()).bitLength()
                >= in.platform().bits(Named.COUNT) - 1) {
            throw Stop.unspecified(Clause.SET_ELEMENTS, "no memory or file could hold so many bytes");
        }
        in.keep(new Status(Status.Origin.SET, map, elements, 0));
        return Answer.of();
    }

    private static Answer counted(Invocation in, Function<Status, Answer> rule) {
        Status status = Fields.unlessCancelled(in);
        return in.resolve(in.argument("status"), Object.class) instanceof RacedStatuses raced
                ? raced.counted(in, rule)
                : rule.apply(status);
    }

    public static Answer count(Invocation in) {
        return counted(in, status -> count(in, status));
    }

    private static Answer count(Invocation in, Status status) {
        TypeMap map = decodingType(in, status).map();
        if (map.census().isEmpty()) {
            return Answer.of(Allowed.exactly(0, Clause.COUNT_EMPTY_TYPE));
        }
        if (status.doubtful() > 0) {
            return roughly(status, map.census().entries().longValue(), Clause.COUNT);
        }
        Whole entries = map.census().entries();
        if (!status.elements().isMultipleOf(entries)) {
            return Answer.of(Allowed.exactly(Value.UNDEFINED, clauses(status, Clause.COUNT_PARTIAL)));
        }
        return Answer.of(in.fitting(
                status.elements().divide(entries),
                in.bits(Named.INT),
                Clause.COUNT_OVERFLOW,
                clauses(status, Clause.COUNT)));
    }

    public static Answer elements(Invocation in) {
        return counted(in, status -> elements(in, status));
    }

    private static Answer elements(Invocation in, Status status) {
        Datatype type = decodingType(in, status);
        Whole elements = status.elements();

        if (status.doubtful() > 0) {
            return type.isPair()
                    ? Answer.of(Allowed.unspecified(Clause.FILE_SHORT_READ))
                    : roughly(status, 1, Clause.ELEMENTS);
        }
        if (elements.signum() > 0 && type.isPair() && in.readings().follow(Reading.ONE)) {
            if (!type.isPredefined()) {
                // A duplicate is derived, yet has exactly the properties of the original (5.1.10).
                return Answer.of(Allowed.oneOf(
                        List.of(Value.of(elements.longValue() / 2), Value.of(elements.longValue())),
                        Clause.ELEMENTS,
                        Clause.DUP));
            }
            checkWholePairs(elements);
            elements = elements.divide(Whole.of(2));
        }
        return Answer.of(
                in.fitting(elements, in.bits(Named.INT), Clause.ELEMENTS_OVERFLOW, clauses(status, Clause.ELEMENTS)));
    }

    /** An etype that is cut may count or not, or make the count undefined. */
    private static Answer roughly(Status status, long unit, Clause rule) {
        long least = status.elements().longValue();
        Allowed range =
                Allowed.between(least / unit, (least + status.doubtful() + unit - 1) / unit, clauses(status, rule));
        return Answer.of(range.or(Allowed.exactly(Value.UNDEFINED)));
    }

    private static void checkWholePairs(Whole elements) {
        if (!elements.isMultipleOf(Whole.of(2))) {
            throw Stop.erroneous(Clause.MATCHING, "the message ends inside a pair, which is one element");
        }
    }

    static Clause[] clauses(Status status, Clause rule) {
        return switch (status.origin()) {
            case RECEIVE, WAIT -> new Clause[] {rule};
            case NULL_PROCESS -> new Clause[] {Clause.NULL_PROCESS, rule};
            case PROBE -> new Clause[] {rule, Clause.PROBE};
            case SET -> new Clause[] {Clause.SET_ELEMENTS, rule};
            case FILE -> new Clause[] {Clause.FILE_STATUS, rule};
            case END_OF_FILE -> new Clause[] {Clause.FILE_SHORT_READ, rule};
        };
    }

    private static Datatype decodingType(Invocation in, Status status) {
        Datatype type = Datatype.of(in, "datatype");
        TypeMap map = type.trustedMap();
        if (status.origin() != Status.Origin.PROBE) {
            if (!Signatures.same(map, status.type())) {
                throw Stop.erroneous(
                        Clause.STATUS_TYPE, "the type has another signature than the one that set the status");
            }
        } else if (map.census().any(Basic::isPacked) && !status.type().census().any(Basic::isPacked)) {
            throw Stop.unspecified(Clause.PACKED_MESSAGE, "the packed length of a message is opaque");
        } else if (map.census().isEmpty() && status.elements().signum() > 0) {
            throw Stop.unspecified(
                    Clause.COUNT_EMPTY_TYPE,
                    "an empty type could not receive the message, though a count is named for it");
        } else if (!map.census().isEmpty() && !Signatures.copiesStartWith(map, status.type())) {
            throw Stop.erroneous(Clause.PROBE, "the type could not receive the message");
        }
        return type;
    }
}
