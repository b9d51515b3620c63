package org.mpiconform.model.reduction;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Element;
import org.mpiconform.model.call.Places;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Values;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Buffer;
import org.mpiconform.model.transfer.Plans;

/**
 * A datatype as an operation sees it: elements at some offsets in each copy.
 *
 * @param base the predefined type of the elements; for a user's operation, the type itself
 */
public record Elements(Datatype base, TypeMap map, Element element, List<Long> offsets) {
    private static final int MOST_WALKED = 1 << 20;
    private static final int MOST_UNEVEN = 1 << 12;
    private static final int MOST_MIXED = 64;

    /** A probe reads a buffer of values in one piece. */
    private static final long LONGEST_SPAN = 1L << 28;

    /** For a reduction, whose predefined operations take only predefined types (6.9.1). */
    static Elements ofReduction(Invocation in, Operator op) {
        Datatype type = Datatype.of(in, "datatype");
        if (op.isUsers()) {
            return ofUser(in, type);
        }
        if (op == Operator.REPLACE || op == Operator.NO_OP) {
            throw Stop.erroneous(Clause.ACCUMULATE, op + " is only for one-sided calls");
        }
        if (!type.isPredefined()) {
            throw Stop.erroneous(Clause.OPERATION, "a predefined operation takes no derived type in a reduction");
        }
        return of(in, type, op);
    }

    /** For a type that is built from one predefined type (12.3.4). */
    public static Elements of(Invocation in, Datatype type, Operator op) {
        Datatype base = baseOf(type);
        if (!op.allows(TypeGroup.of(base))) {
            throw Stop.erroneous(op.clause(), op + " is not defined for this type");
        }
        List<Element.Field> fields = fields(base.map());
        List<Long> entries = displacements(type.trustedMap());
        int each = base.isPair() ? 2 : 1;
        return new Elements(
                base,
                type.map(),
                new Element(
                        fields,
                        List.of(new Span(0, base.map().extent().longValue())),
                        in.platform().littleEndian()),
                IntStream.range(0, entries.size() / each)
                        .mapToObj(i -> entries.get(i * each))
                        .toList());
    }

    private static Datatype baseOf(Datatype type) {
        Set<Datatype> seen = new LinkedHashSet<>(List.of(type));
        for (Deque<Datatype> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
            Datatype next = open.pop();
            if (!next.isPredefined()) {
                next.members().stream().filter(seen::add).forEach(open::add);
            }
        }
        List<Datatype> bases = seen.stream().filter(Datatype::isPredefined).toList();
        if (bases.isEmpty()) {
            throw Stop.unspecified(Clause.ACCUMULATE, "the type is built from no predefined type");
        }
        if (bases.stream().anyMatch(base -> !areAlike(base, bases.get(0)))) {
            throw Stop.erroneous(Clause.ACCUMULATE, "the type is built from several predefined types");
        }
        return bases.get(0);
    }

    /** Whether two predefined types are the same, on any ranks. */
    public static boolean areAlike(Datatype one, Datatype other) {
        return one.map().census().equals(other.map().census())
                && one.map().census().types().equals(other.map().census().types());
    }

    /** Whether a compare-and-swap takes these (12.3.4.4). */
    public boolean areComparable() {
        return Operator.BAND.allows(TypeGroup.of(base)) || TypeGroup.of(base) == TypeGroup.LOGICAL;
    }

    private static Elements ofUser(Invocation in, Datatype type) {
        TypeMap map = type.trustedMap();
        if (map.census()
                .any(basic -> basic.family() == Family.SIGNED
                        ? basic.size() < Short.BYTES || basic.size() > Long.BYTES
                        : basic.family() != Family.REAL || basic.size() < Float.BYTES || basic.size() > Double.BYTES)) {
            throw Stop.unsupported("ADD_FN and COMPOSE_FN take signed integers of 2 to 8 bytes and reals of 4 or 8");
        }
        List<Long> entries = displacements(map);
        boolean mixed = map.census().types().size() > 1;
        if (entries.size() > (mixed ? MOST_MIXED : MOST_UNEVEN)) {
            throw Stop.unsupported("the type of a user's operation may have " + MOST_UNEVEN + " entries, or "
                    + MOST_MIXED + " if they are mixed; use a larger count");
        }
        List<Element.Field> fields = mixed
                ? fields(map)
                : fields(map.census().types().stream().findFirst().orElse(null), 0);
        List<Span> storage = fields.stream()
                .map(field -> new Span(field.offset(), field.offset() + field.size()))
                .toList();
        return new Elements(
                type, map, new Element(fields, storage, in.platform().littleEndian()), mixed ? List.of(0L) : entries);
    }

    private static List<Long> displacements(TypeMap map) {
        if (map.census().entries().compareTo(Whole.of(MOST_WALKED)) > 0) {
            throw Stop.unsupported("the type of an operation may have " + MOST_WALKED + " entries; use a larger count");
        }
        List<Long> entries = new ArrayList<>();
        map.shape().walk(0, (type, displacement) -> entries.add(displacement));
        return entries;
    }

    private static List<Element.Field> fields(TypeMap map) {
        List<Element.Field> fields = new ArrayList<>();
        map.shape().walk(0, (type, displacement) -> fields.addAll(fields(type, displacement)));
        return fields;
    }

    private static List<Element.Field> fields(@Nullable Basic type, long offset) {
        if (type == null) {
            return List.of();
        }
        Element.Kind kind = switch (type.family()) {
            case SIGNED -> Element.Kind.SIGNED;
            case REAL, COMPLEX -> Element.Kind.REAL;
            case LOGICAL -> Element.Kind.LOGICAL;
            case UNSIGNED, CHARACTER, BYTE -> Element.Kind.UNSIGNED;
        };
        int size = type.size() / type.parts();
        List<Element.Field> fields = IntStream.range(0, type.parts())
                .mapToObj(part -> new Element.Field(
                        offset + (long) part * size, size, kind, type.layout().digits()))
                .toList();
        if (!fields.get(0).hasKnownFormat()) {
            throw Stop.unsupported("the model cannot compute with this platform's " + type.id());
        }
        return fields;
    }

    /** Of so many copies, which start that far into a buffer. */
    public Places places(long start, long copies) {
        Places places = Places.of(start, copies, map.extent().longValue(), offsets);
        if (places.offsets().size() > MOST_UNEVEN) {
            throw Stop.unsupported("the type of an operation may have " + MOST_UNEVEN
                    + " elements that are unevenly spaced; use a larger count");
        }
        return places;
    }

    /** A poisoned buffer for so many copies. */
    public Values.Part part(int slot, String parameter, long copies) {
        Arena arena = Buffer.at(Whole.ZERO, copies, map).arena();
        if (arena.absolute()) {
            throw Stop.unsupported("the buffers of an operation cannot have absolute addresses here");
        }
        return Values.Part.blank(slot, parameter, whole(arena.span()), element);
    }

    public static Arena whole(Span span) {
        if (span.length() > LONGEST_SPAN) {
            throw Stop.unsupported("a buffer of an operation may span " + (LONGEST_SPAN >> 20) + " MiB at most");
        }
        return new Arena(span, false);
    }

    Values.Operands operands() {
        List<Long> sizes = new ArrayList<>();
        map.shape()
                .walk(0, (type, at) -> sizes.add((long) (type.family() == Family.REAL ? -type.size() : type.size())));
        return new Values.Operands(map.extent().longValue(), displacements(map), sizes);
    }

    /** Asks for the memory of a call that computes. A probe has it as the literal reading lays it out. */
    public static void need(Invocation in, Values values, Optional<Plan.Role> role) {
        in.need(Plans.computing(values, role));
        if (!in.givenPlan().values().equals(values)) {
            throw Stop.unspecified(Clause.BOUNDS, "where the elements lie depends on how the bounds are read");
        }
    }
}
