package org.mpiconform.model.datatype;

import java.util.List;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.standard.Clause;

/** Size (5.1.5), extent (5.1.7) and true extent (5.1.8), as queries and as what making a type observes. */
public final class Measures {
    private Measures() {}

    public static Answer size(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        return Answer.of(size(in, Unit.of(in, type), type.map(), in.bits(Named.INT), origin(type)));
    }

    public static Answer extent(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        return new Answer(bounds(in, Unit.of(in, type), type.map(), in.bits(Named.AINT), origin(type)), null, false);
    }

    public static Answer trueExtent(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        return new Answer(
                trueBounds(in, Unit.of(in, type), type.map(), in.bits(Named.AINT), origin(type)), null, false);
    }

    /** A length that belongs to a type, in the unit of the call's binding. */
    public static Allowed length(
            Invocation in, Datatype type, Whole bytes, int bits, Clause overflow, Clause... clauses) {
        return Unit.of(in, type).count(in, bytes, bits, overflow, clauses);
    }

    private static Clause origin(Datatype type) {
        return type.isCopy()
                ? Clause.FILE_VIEW_TYPES
                : type.recipe().call().map(Call::clause).orElse(type.isPair() ? Clause.PAIR : Clause.PREDEFINED);
    }

    /** A type that the library returned. Whatever is wrong with it is wrong with that call. */
    public static Answer ofReturnedType(Invocation in, Datatype type) {
        return new Answer(
                ofNewType(in, type).outputs().stream()
                        .map(allowed -> allowed.because(in.call().clause()))
                        .toList(),
                null,
                false);
    }

    /** Keeps a new type for later steps, and answers for its size and bounds. */
    static Answer keep(Invocation in, TypeMap map, Recipe recipe, boolean pair) {
        Datatype standard = new Datatype(map, recipe, pair);
        in.keep(in.following() ? new Datatype(followed(in, standard), recipe, pair) : standard);
        return ofNewType(in, standard);
    }

    private static Answer ofNewType(Invocation in, Datatype type) {
        TypeMap map = type.map();
        int bits = in.width(Named.AINT);
        Unit unit = Unit.of(in, type);
        Clause origin = in.call().clause();
        List<Allowed> bounds = bounds(in, unit, map, bits, origin);
        List<Allowed> trueBounds = trueBounds(in, unit, map, bits, origin);
        Answer answer = Answer.of(
                size(in, unit, map, in.width(Named.COUNT), origin),
                bounds.get(0),
                bounds.get(1),
                trueBounds.get(0),
                trueBounds.get(1));
        // No memory could hold such a type, so refusing it is a resource error (2.8).
        return map.fits(in.platform().bits(Named.AINT))
                ? answer
                : answer.orRaising(Allowed.such("any error", error -> true, Clause.BOUNDS_OVERFLOW));
    }

    static Allowed size(Invocation in, Unit unit, TypeMap map, int bits, Clause origin) {
        return unit.count(in, map.size(), bits, Clause.SIZE_OVERFLOW, Clause.SIZE, origin);
    }

    static List<Allowed> bounds(Invocation in, Unit unit, TypeMap map, int bits, Clause origin) {
        Bounds bounds = map.bounds();
        if (!bounds.specified()) {
            return List.of(Allowed.unspecified(bounds.rule()), Allowed.unspecified(bounds.rule()));
        }
        Clause[] clauses = bounds.rule() == origin ? new Clause[] {origin} : new Clause[] {bounds.rule(), origin};
        return lowAndExtent(in, unit, bounds.range(), bits, Clause.BOUNDS_OVERFLOW, clauses);
    }

    private static List<Allowed> trueBounds(Invocation in, Unit unit, TypeMap map, int bits, Clause origin) {
        Range range = map.trueBounds();
        if (range == null) {
            return List.of(Allowed.unspecified(Clause.EMPTY_BOUNDS), Allowed.unspecified(Clause.EMPTY_BOUNDS));
        }
        List<Allowed> literal =
                lowAndExtent(in, unit, range, bits, Clause.TRUE_BOUNDS_OVERFLOW, Clause.TRUE_BOUNDS, origin);
        if (map.reach().equals(range)) {
            return literal;
        }
        List<Allowed> counted =
                lowAndExtent(in, unit, map.reach(), bits, Clause.TRUE_BOUNDS_OVERFLOW, Clause.TRUE_BOUNDS, origin);
        return List.of(literal.get(0).or(counted.get(0)), literal.get(1).or(counted.get(1)));
    }

    private static List<Allowed> lowAndExtent(
            Invocation in, Unit unit, Range range, int bits, Clause overflow, Clause... clauses) {
        // Where the extent overflows, a wrong lower bound is most likely that overflow.
        Allowed low = Addresses.isAbsolute(range.low())
                ? Allowed.exactly(Addresses.observable(range.low().longValue()), clauses)
                : unit.count(in, range.low(), bits, overflow, range.fits(bits) ? clauses : new Clause[] {overflow});
        return List.of(low, unit.count(in, range.extent(), bits, overflow, clauses));
    }

    /** The map that follows from what the library said. */
    private static TypeMap followed(Invocation in, Datatype type) {
        TypeMap map = type.map();
        int unit = Unit.of(in, type).bytes();
        if (unit == 0) {
            return map;
        }
        Range reach = said(in, unit, "true_lb", "true_extent", map.reach());
        return new TypeMap(
                map.shape(),
                map.census(),
                said(in, unit, "size", map.size()),
                map.bounds()
                        .asReported(said(in, unit, "lb", "extent", map.bounds().range())),
                map.trueBounds() == null ? null : reach,
                reach);
    }

    private static Range said(Invocation in, int unit, String low, String extent, Range otherwise) {
        return Range.of(said(in, unit, low, otherwise.low()), said(in, unit, extent, otherwise.extent()));
    }

    private static Whole said(Invocation in, int unit, String output, Whole otherwise) {
        Value value = in.said(output).orElse(Value.UNDEFINED);
        if (value instanceof Value.Address address) {
            return Whole.of(Addresses.ANCHOR + address.offset());
        }
        return value instanceof Value.Num n ? Whole.of(n.value()).multiply(unit) : otherwise;
    }
}
