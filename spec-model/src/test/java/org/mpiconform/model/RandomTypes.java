package org.mpiconform.model;

import static org.mpiconform.model.PlainTypes.mapOf;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.darray;
import static org.mpiconform.model.Term.dup;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.hindexedBlock;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.indexed;
import static org.mpiconform.model.Term.indexedBlock;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.subarray;
import static org.mpiconform.model.Term.vector;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.definition.Entry;

/** Correct nested types that are rich in corners: zeros, negative strides and extents, misalignment, empty members. */
final class RandomTypes {
    private static final List<String> LEAVES = List.of(
            "CHAR",
            "SHORT",
            "INT",
            "INT",
            "FLOAT",
            "LONG",
            "DOUBLE",
            "LONG_DOUBLE",
            "C_DOUBLE_COMPLEX",
            "2INT",
            "SHORT_INT",
            "DOUBLE_INT");
    private static final int MOST_ENTRIES = 60;
    private static final int FARTHEST = 5000;

    private final Random random;

    RandomTypes(Random random) {
        this.random = random;
    }

    Term next() {
        return derived(random.nextInt(4));
    }

    /** The naive model pays for every entry, so large types are drawn again. */
    private Term derived(int depth) {
        while (true) {
            Term type = constructor(depth);
            List<Entry> all = mapOf(type).all();
            if (all.size() <= MOST_ENTRIES
                    && all.stream().allMatch(entry -> Math.abs(entry.displacement()) < FARTHEST)) {
                return type.call() != Call.DUP && random.nextInt(8) == 0 ? type.large() : type;
            }
        }
    }

    private Object old(int depth) {
        return depth == 0 ? pick(LEAVES) : derived(depth - 1);
    }

    private Term constructor(int depth) {
        int n = (int) count();
        return switch (random.nextInt(14)) {
            case 0 -> contiguous(count(), old(depth));
            case 1 -> vector(count(), count(), extents(), old(depth));
            case 2 -> hvector(count(), count(), bytes(), old(depth));
            case 3 -> indexed(several(n, this::count), several(n, this::extents), old(depth));
            case 4 -> hindexed(several(n, this::count), several(n, this::bytes), old(depth));
            case 5 -> indexedBlock(count(), several(n, this::extents), old(depth));
            case 6 -> hindexedBlock(count(), several(n, this::bytes), old(depth));
            case 7, 8 ->
                struct(
                        several(n, this::count),
                        several(n, this::bytes),
                        several(n, () -> old(random.nextInt(depth + 1))).toArray());
            case 9 -> someSubarray(withExtent(old(depth)));
            case 10 -> someDarray(withExtent(old(depth)));
            case 11 -> dup(old(depth));
            default -> resized(old(depth), bytes(), bytes());
        };
    }

    /** An array's upper marker needs the extent of its element, which 5.1.6 does not give for an empty map. */
    private Object withExtent(Object type) {
        return mapOf(type).all().isEmpty() ? resized(type, bytes(), bytes()) : type;
    }

    private Term someSubarray(Object old) {
        List<Long> sizes = several(random.nextInt(1, 4), () -> random.nextLong(1, 5));
        List<Long> subsizes = new ArrayList<>();
        List<Long> starts = new ArrayList<>();
        for (long size : sizes) {
            long subsize = random.nextLong(1, size + 1);
            subsizes.add(subsize);
            starts.add(random.nextLong(size - subsize + 1));
        }
        return subarray(sizes, subsizes, starts, order(), old);
    }

    private Term someDarray(Object old) {
        List<Long> gsizes = several(random.nextInt(1, 4), () -> random.nextLong(1, 10));
        List<String> distribs = several(gsizes.size(), () -> pick(List.of("BLOCK", "CYCLIC", "CYCLIC", "NONE")));
        List<Object> dargs = new ArrayList<>();
        List<Long> psizes = new ArrayList<>();
        long size = 1;
        for (int i = 0; i < gsizes.size(); i++) {
            long psize = distribs.get(i).equals("NONE") ? 1 : random.nextLong(1, 4);
            long least = distribs.get(i).equals("BLOCK") ? (gsizes.get(i) + psize - 1) / psize : 1;
            dargs.add(random.nextInt(3) == 0 ? "DFLT" : least + random.nextInt(4));
            psizes.add(psize);
            size *= psize;
        }
        return darray(size, random.nextLong(size), gsizes, distribs, dargs, psizes, order(), old);
    }

    private String order() {
        return random.nextBoolean() ? "C" : "FORTRAN";
    }

    private long count() {
        return random.nextInt(12) == 0 ? 0 : random.nextLong(1, 4);
    }

    private long extents() {
        return random.nextLong(-5, 8);
    }

    private long bytes() {
        return switch (random.nextInt(6)) {
            case 0 -> 0;
            case 1, 2 -> random.nextLong(-20, 40);
            default -> 8 * random.nextLong(-8, 16);
        };
    }

    private static <T> List<T> several(int count, Supplier<T> each) {
        return Stream.generate(each).limit(count).toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
