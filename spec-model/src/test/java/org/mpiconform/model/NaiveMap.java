package org.mpiconform.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * A type map as 5.1 writes it: a plain list of entries, markers among them. It shares nothing with the model, not even
 * the sizes of the basic types, so that their agreement means something.
 */
record NaiveMap(List<Entry> all) {
    static final String LB = "lb_marker";
    static final String UB = "ub_marker";

    /** On x86-64 Linux. */
    private static final Map<String, Integer> SIZES = Map.of(
            "CHAR", 1,
            "SHORT", 2,
            "INT", 4,
            "FLOAT", 4,
            "REAL", 4,
            "LONG", 8,
            "DOUBLE", 8,
            "LONG_DOUBLE", 16,
            "C_DOUBLE_COMPLEX", 16);

    record Entry(String type, long displacement) {
        boolean isMarker() {
            return type.equals(LB) || type.equals(UB);
        }

        int size() {
            return isMarker() ? 0 : SIZES.get(type);
        }

        /** A complex number is aligned like its parts, any other type to its size. */
        int alignment() {
            return type.equals("C_DOUBLE_COMPLEX") ? 8 : size();
        }

        Entry movedBy(long bytes) {
            return new Entry(type, displacement + bytes);
        }

        @Override
        public String toString() {
            return "(" + type + ", " + displacement + ")";
        }
    }

    List<Entry> entries() {
        return all.stream().filter(entry -> !entry.isMarker()).toList();
    }

    List<String> signature() {
        return entries().stream().map(Entry::type).toList();
    }

    long size() {
        return all.stream().mapToLong(Entry::size).sum();
    }

    /** 5.1.6. */
    long lb() {
        return markers(LB).min().orElseGet(this::trueLb);
    }

    /** 5.1.6. */
    long ub() {
        return markers(UB).max().orElseGet(() -> trueUb() + epsilon());
    }

    long extent() {
        return ub() - lb();
    }

    /** 5.1.8. */
    long trueLb() {
        return entries().stream().mapToLong(Entry::displacement).min().orElseThrow();
    }

    long trueUb() {
        return entries().stream()
                .mapToLong(entry -> entry.displacement() + entry.size())
                .max()
                .orElseThrow();
    }

    private LongStream markers(String kind) {
        return all.stream().filter(entry -> entry.type().equals(kind)).mapToLong(Entry::displacement);
    }

    private long epsilon() {
        long alignment = all.stream().mapToLong(Entry::alignment).max().orElseThrow();
        return Math.floorMod(lb() - trueUb(), alignment);
    }

    /** The distance between copies. A map with nothing in it has no extent, but then there is nothing to place. */
    long step() {
        return all.isEmpty() ? 0 : extent();
    }

    /** Copies one extent apart, the first moved by {@code start} bytes. */
    List<Entry> copies(long count, long start) {
        List<Entry> copies = new ArrayList<>();
        long step = step();
        for (long copy = 0; copy < count; copy++) {
            for (Entry entry : all) {
                copies.add(entry.movedBy(start + copy * step));
            }
        }
        return copies;
    }

    /** The buffer that a count and this type describe (5.1.11). */
    NaiveMap times(long count) {
        return new NaiveMap(copies(count, 0));
    }

    /** The address of every byte of every entry, in the order of the map. */
    List<Long> bytes() {
        return all.stream()
                .flatMap(entry -> LongStream.range(entry.displacement(), entry.displacement() + entry.size())
                        .boxed())
                .toList();
    }

    boolean overlaps() {
        Set<Long> seen = new HashSet<>();
        return !bytes().stream().allMatch(seen::add);
    }
}
