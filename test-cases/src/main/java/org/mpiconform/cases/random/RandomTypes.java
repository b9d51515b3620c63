package org.mpiconform.cases.random;

import static org.mpiconform.cases.random.Draft.call;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;
import org.mpiconform.model.standard.Edition;

/** Nested types from every constructor and every kind of predefined type, rich in corner values. */
final class RandomTypes {
    private static final List<Call> CONSTRUCTORS =
            Arrays.stream(Call.values()).filter(Call::isConstructor).toList();
    private static final List<String> PLAIN = List.of("INT", "DOUBLE", "CHAR", "SHORT", "FLOAT");
    private static final List<String> NAMED = Sort.TYPE.symbols().stream()
            .filter(symbol -> Named.withSymbol(symbol)
                    .filter(type -> type != Named.PACKED
                            && type.since() == Edition.MPI_3_1
                            && Architecture.REFERENCE.layout(type).isPresent())
                    .isPresent())
            .toList();
    private static final List<String> PAIRS =
            NamedPair.ALL.stream().map(NamedPair::symbol).toList();
    private static final List<Expr> BY_KIND = List.of(
            call(Call.F90_INTEGER, 4),
            call(Call.F90_REAL, 15, 307),
            call(Call.F90_COMPLEX, 6, 37),
            call(Call.MATCH_SIZE, "REAL", 8));
    private static final List<String> DISTRIBUTIONS = List.of("BLOCK", "CYCLIC", "CYCLIC", "NONE");
    private static final int MOST_ENTRIES = 48;

    private final Architecture architecture;
    private final Dice dice;
    /** Whether entries should not overlap, so that the type can be written to. */
    private final boolean apart;

    /** The predefined types to build from; if none, all. */
    private final List<String> leaves;

    RandomTypes(Architecture architecture, Dice dice, boolean apart) {
        this(architecture, dice, apart, List.of());
    }

    RandomTypes(Architecture architecture, Dice dice, boolean apart, List<String> leaves) {
        this.architecture = architecture;
        this.dice = dice;
        this.apart = apart;
        this.leaves = leaves;
    }

    /** A type whose copies do not overlap, and on which all readings agree. It may be a predefined one. */
    Made writable() {
        Made made = over(leaf(), dice.between(0, 2));
        List<TypeMap> maps = mapsOf(architecture, made.expr());
        if (maps.size() != 1 || !isSound(maps.get(0))) {
            return writable();
        }
        TypeMap map = maps.get(0);
        long low = map.trueBounds() == null ? 0 : map.trueBounds().low().longValue();
        long high =
                map.trueBounds() == null ? 0 : low + map.trueBounds().extent().longValue();
        long extent = map.extent().longValue();
        Made tight = new Made(
                made.expr(),
                made.kind(),
                low,
                high,
                extent,
                map.census().entries().longValue());
        if (Math.abs(extent) >= high - low && high > low) {
            return tight;
        }
        return new Made(
                call(Call.RESIZED, made.expr(), dice.oneIn(2) ? 0 : low, tight.unit()),
                "resized",
                low,
                high,
                tight.unit(),
                tight.entries());
    }

    /** Whether no entries overlap; and, for a type that is computed with, whether all are aligned. */
    private boolean isSound(TypeMap map) {
        Set<Long> taken = new HashSet<>();
        boolean[] sound = {
            leaves.isEmpty() || map.extent().longValue() % map.census().alignment() == 0
        };
        map.shape().walk(0, (basic, at) -> {
            sound[0] &= LongStream.range(at, at + basic.layout().size()).allMatch(taken::add)
                    && (leaves.isEmpty() || at % basic.layout().alignment() == 0);
            return sound[0];
        });
        return sound[0];
    }

    private Made named(String symbol) {
        return predefined(Expr.symbol(symbol), NamedPair.withSymbol(symbol).isPresent() ? "pair" : "basic");
    }

    private Made predefined(Expr type, String kind) {
        TypeMap map = architecture.once(
                List.of(RandomTypes.class, type),
                () -> mapOf(architecture, type).orElseThrow());
        return new Made(
                type,
                kind,
                0,
                map.extent().longValue(),
                map.extent().longValue(),
                map.census().entries().longValue());
    }

    /** By the literal formulas. */
    static Optional<TypeMap> mapOf(Architecture architecture, Expr type) {
        return mapsOf(architecture, type).stream().findFirst();
    }

    private static List<TypeMap> mapsOf(Architecture architecture, Expr type) {
        Draft draft = new Draft(1);
        draft.add(Call.TYPE_SIZE, type);
        return architecture.model().typeMaps(draft.toCase("type").program()).stream()
                .map(Map.Entry::getValue)
                .toList();
    }

    Made leaf() {
        if (!leaves.isEmpty()) {
            return named(dice.of(leaves));
        }
        int roll = dice.between(1, 100);
        return roll == 100
                ? predefined(dice.of(BY_KIND), "kind")
                : named(dice.of(roll <= 80 ? PLAIN : roll <= 90 ? PAIRS : NAMED));
    }

    Made derived() {
        return over(leaf(), dice.between(1, 3));
    }

    Made over(Made base, int levels) {
        Made made = base;
        for (int level = 0; level < levels && made.entries() <= MOST_ENTRIES; level++) {
            made = construct(dice.novel(made.kind(), CONSTRUCTORS), made);
        }
        return made;
    }

    /** A type whose signature is that of some copies of another, whose extent may be up to 48 bytes. */
    Expr overOnly(Expr element) {
        Made old = new Made(element, "etype", 0, 48, 48, 1);
        return construct(
                        dice.novel(
                                old.kind(),
                                CONSTRUCTORS.stream()
                                        .filter(constructor -> constructor != Call.STRUCT)
                                        .toList()),
                        old)
                .expr();
    }

    private int count() {
        return dice.oneIn(14) ? 0 : dice.between(1, dice.oneIn(3) ? 4 : 2);
    }

    private Made construct(Call constructor, Made old) {
        return switch (constructor) {
            case CONTIGUOUS -> {
                int count = count();
                yield old.spread(call(constructor, count, old.expr()), 0, 0, count, count);
            }
            case VECTOR, HVECTOR -> strided(constructor, old);
            case SUBARRAY, DARRAY -> array(constructor, old);
            case RESIZED -> resized(old);
            case DUP ->
                new Made(call(constructor, old.expr()), "dup", old.low(), old.high(), old.extent(), old.entries());
            case STRUCT -> struct(old);
            default -> listed(constructor, old);
        };
    }

    /** Now and then off the alignment. */
    private long bytes(long units, Made old) {
        return units * old.unit() + (dice.oneIn(12) ? dice.between(1, 3) * Long.signum(units) : 0);
    }

    private Made strided(Call constructor, Made old) {
        int count = count();
        int length = count();
        long steps = (apart || !dice.oneIn(4) ? length + dice.between(0, 3) : dice.between(0, length))
                * (dice.oneIn(4) ? -1L : 1);
        long stride = constructor == Call.VECTOR ? steps : bytes(steps, old);
        long last = Math.max(0, count - 1) * stride * (constructor == Call.VECTOR ? old.extent() : 1);
        return old.spread(call(constructor, count, length, stride, old.expr()), 0, last, length, (long) count * length);
    }

    /** Where blocks of these lengths start: adjacent or with gaps, and now and then shuffled or on top of each other. */
    private long[] starts(long[] lengths) {
        int[] order = new int[lengths.length];
        boolean shuffled = dice.oneIn(3);
        for (int i = 0; i < order.length; i++) {
            int place = shuffled ? dice.between(0, i) : i;
            System.arraycopy(order, place, order, place + 1, i - place);
            order[place] = i;
        }
        long[] starts = new long[lengths.length];
        long next = dice.oneIn(3) ? dice.between(-4, 3) : 0;
        for (int block : order) {
            starts[block] = next;
            next += !apart && dice.oneIn(8) ? 0 : lengths[block] + (dice.oneIn(2) ? 0 : dice.between(1, 2));
        }
        return starts;
    }

    private Made listed(Call constructor, Made old) {
        boolean equal = constructor == Call.INDEXED_BLOCK || constructor == Call.HINDEXED_BLOCK;
        boolean inBytes = constructor == Call.HINDEXED || constructor == Call.HINDEXED_BLOCK;
        long common = count();
        long[] lengths = new long[count()];
        long longest = 0;
        long copies = 0;
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = equal ? common : count();
            longest = Math.max(longest, lengths[i]);
            copies += lengths[i];
        }
        long[] displacements = starts(lengths);
        long least = 0;
        long most = 0;
        for (int i = 0; i < lengths.length; i++) {
            long at = displacements[i] * (inBytes ? old.unit() : old.extent());
            least = Math.min(least, at);
            most = Math.max(most, at);
            displacements[i] = inBytes ? bytes(displacements[i], old) : displacements[i];
        }
        return old.spread(
                call(constructor, equal ? common : lengths, displacements, old.expr()), least, most, longest, copies);
    }

    private Made struct(Made old) {
        List<Made> members = new ArrayList<>();
        members.add(old);
        for (int more = dice.between(0, 2); more > 0; more--) {
            members.add(dice.between(0, members.size()), dice.oneIn(4) ? over(leaf(), 1) : leaf());
        }
        Expr[] types = new Expr[members.size()];
        long[] lengths = new long[types.length];
        long[] slots = new long[types.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = members.get(i).expr();
            lengths[i] = dice.oneIn(2) ? 1L : count();
            slots[i] = Math.max(1, lengths[i]) * members.get(i).unit() / Integer.BYTES;
        }
        long[] displacements = starts(slots);
        long low = 0;
        long high = 0;
        long entries = 0;
        for (int i = 0; i < types.length; i++) {
            long start = displacements[i] * Integer.BYTES;
            long alignment = dice.oneIn(8) ? 1 : Math.min(members.get(i).unit(), Long.BYTES);
            displacements[i] = Math.floorDiv(start - members.get(i).low() + alignment - 1, alignment) * alignment;
            low = Math.min(low, start);
            high = Math.max(high, start + (slots[i] + 1) * Integer.BYTES);
            entries += lengths[i] * members.get(i).entries();
        }
        return new Made(call(Call.STRUCT, lengths, displacements, types), "struct", low, high, high - low, entries);
    }

    private Made resized(Made old) {
        long lb = dice.oneIn(2) ? 0 : bytes(dice.between(-2, 2), old);
        long extent = !apart && dice.oneIn(4)
                ? Integer.BYTES * (long) dice.between(0, 2)
                : bytes(dice.between(1, 3) * (dice.oneIn(6) ? -1L : 1), old);
        return new Made(
                call(Call.RESIZED, old.expr(), lb, extent),
                "resized",
                Math.min(old.low(), Math.min(lb, lb + extent)),
                Math.max(old.high(), Math.max(lb, lb + extent)),
                extent,
                old.entries());
    }

    private Made array(Call constructor, Made old) {
        int dimensions = dice.oneIn(8) ? 3 : dice.between(1, 2);
        long[] sizes = new long[dimensions];
        long[] parts = new long[dimensions];
        long[] starts = new long[dimensions];
        long[] grid = new long[dimensions];
        String[] distributions = new String[dimensions];
        Object[] dargs = new Object[dimensions];
        long elements = 1;
        int processes = 1;
        for (int i = 0; i < dimensions; i++) {
            int size = dice.between(1, elements > 4 ? 2 : 5);
            int part = dice.between(1, size);
            distributions[i] = dice.of(DISTRIBUTIONS);
            int across = distributions[i].equals("NONE") ? 1 : dice.between(1, 3);
            dargs[i] = dice.oneIn(2)
                    ? "DFLT"
                    : distributions[i].equals("BLOCK")
                            ? (size + across - 1) / across + dice.between(0, 1)
                            : dice.between(1, 3);
            sizes[i] = size;
            parts[i] = part;
            starts[i] = constructor == Call.SUBARRAY ? dice.between(0, size - part) : 0;
            grid[i] = across;
            elements *= size;
            processes *= across;
        }
        String order = dice.oneIn(2) ? "C" : "FORTRAN";
        Expr.Apply made = constructor == Call.SUBARRAY
                ? call(constructor, sizes, parts, starts, order, old.expr())
                : call(
                        constructor,
                        processes,
                        dice.between(0, processes - 1),
                        sizes,
                        distributions,
                        dargs,
                        grid,
                        order,
                        old.expr());
        return old.spread(made, 0, 0, elements, (elements + 1) / 2);
    }
}
