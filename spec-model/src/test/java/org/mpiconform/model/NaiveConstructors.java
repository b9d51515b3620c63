package org.mpiconform.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.mpiconform.model.NaiveMap.Entry;

/** The twelve constructors, written out entry by entry from the formulas of 5.1.2 to 5.1.10. */
final class NaiveConstructors {
    private final List<Object> arguments;

    private NaiveConstructors(Term term) {
        arguments = term.arguments();
    }

    static NaiveMap mapOf(Object type) {
        if (type instanceof Term term) {
            return new NaiveConstructors(term).construct(term);
        }
        // The pairs are laid out like C structures (6.9.4).
        return new NaiveMap(
                switch ((String) type) {
                    case "2INT" -> List.of(new Entry("INT", 0), new Entry("INT", 4));
                    case "SHORT_INT" -> List.of(new Entry("SHORT", 0), new Entry("INT", 4));
                    case "DOUBLE_INT" -> List.of(new Entry("DOUBLE", 0), new Entry("INT", 8));
                    default -> List.of(new Entry((String) type, 0));
                });
    }

    private NaiveMap construct(Term term) {
        return switch (term.call()) {
            case CONTIGUOUS -> type(1).times(number(0));
            case VECTOR -> vector(type(3), type(3).step());
            case HVECTOR -> vector(type(3), 1);
            case INDEXED -> blocks(numbers(0), numbers(1), type(2), type(2).step());
            case HINDEXED -> blocks(numbers(0), numbers(1), type(2), 1);
            case INDEXED_BLOCK -> equalBlocks(type(2), type(2).step());
            case HINDEXED_BLOCK -> equalBlocks(type(2), 1);
            case STRUCT -> struct();
            case SUBARRAY -> subarray();
            case DARRAY -> darray();
            case RESIZED -> between(number(1), type(0).all(), number(1) + number(2));
            case DUP -> type(0);
            default -> throw new IllegalArgumentException(term + " is not a constructor");
        };
    }

    private NaiveMap vector(NaiveMap old, long unit) {
        List<Long> starts =
                LongStream.range(0, number(0)).map(i -> i * number(2)).boxed().toList();
        return blocks(Collections.nCopies(starts.size(), number(1)), starts, old, unit);
    }

    private NaiveMap equalBlocks(NaiveMap old, long unit) {
        return blocks(Collections.nCopies(list(1).size(), number(0)), numbers(1), old, unit);
    }

    private static NaiveMap blocks(List<Long> lengths, List<Long> displacements, NaiveMap old, long unit) {
        List<Entry> all = new ArrayList<>();
        for (int i = 0; i < lengths.size(); i++) {
            all.addAll(old.copies(lengths.get(i), displacements.get(i) * unit));
        }
        return new NaiveMap(all);
    }

    private NaiveMap struct() {
        List<Entry> all = new ArrayList<>();
        for (int i = 0; i < list(0).size(); i++) {
            all.addAll(
                    mapOf(list(2).get(i)).copies(numbers(0).get(i), numbers(1).get(i)));
        }
        return new NaiveMap(all);
    }

    /** The formulas of subarray and darray range over the old type's predefined entries, so its markers go too. */
    private static NaiveMap between(long lb, List<Entry> entries, long ub) {
        List<Entry> all = new ArrayList<>(List.of(new Entry(NaiveMap.LB, lb)));
        all.addAll(new NaiveMap(entries).entries());
        all.add(new Entry(NaiveMap.UB, ub));
        return new NaiveMap(all);
    }

    /** 5.1.3. */
    private NaiveMap subarray() {
        NaiveMap map = type(4);
        for (int i : fastestFirst(list(0).size(), arguments.get(3))) {
            long ex = map.extent();
            map = between(
                    0,
                    map.copies(numbers(1).get(i), numbers(2).get(i) * ex),
                    numbers(0).get(i) * ex);
        }
        return map;
    }

    /** 5.1.4. */
    private NaiveMap darray() {
        List<Long> psizes = numbers(5);
        long[] r = new long[psizes.size()];
        long rank = number(1);
        long size = number(0);
        for (int i = 0; i < r.length; i++) {
            size /= psizes.get(i);
            r[i] = rank / size;
            rank %= size;
        }
        NaiveMap map = type(7);
        for (int i : fastestFirst(r.length, arguments.get(6))) {
            long gsize = numbers(2).get(i);
            long darg = darg(list(3).get(i), list(4).get(i), gsize, psizes.get(i));
            map = cyclic(darg, gsize, r[i], psizes.get(i), map);
        }
        return map;
    }

    private static long darg(Object distribution, Object given, long gsize, long psize) {
        if (distribution.equals("NONE")) {
            return gsize;
        }
        if (given instanceof Number number) {
            return number.longValue();
        }
        return distribution.equals("BLOCK") ? (gsize + psize - 1) / psize : 1;
    }

    private static NaiveMap cyclic(long darg, long gsize, long r, long psize, NaiveMap old) {
        long nblocks = (gsize + darg - 1) / darg;
        long count = nblocks / psize + (r < nblocks % psize ? 1 : 0);
        long inLastCycle = gsize % (psize * darg);
        long last = inLastCycle - darg * r;
        if (inLastCycle == 0 || last > darg || last <= 0) {
            last = darg;
        }
        long ex = old.extent();
        List<Entry> entries = new ArrayList<>();
        for (long block = 0; block < count; block++) {
            entries.addAll(old.copies(block == count - 1 ? last : darg, r * darg * ex + psize * darg * ex * block));
        }
        return between(0, entries, gsize * ex);
    }

    private static List<Integer> fastestFirst(int dimensions, Object order) {
        List<Integer> indices = new ArrayList<>();
        for (int i = 0; i < dimensions; i++) {
            indices.add(order.equals("FORTRAN") ? i : dimensions - 1 - i);
        }
        return indices;
    }

    private NaiveMap type(int position) {
        return mapOf(arguments.get(position));
    }

    private long number(int position) {
        return ((Number) arguments.get(position)).longValue();
    }

    private List<?> list(int position) {
        return (List<?>) arguments.get(position);
    }

    private List<Long> numbers(int position) {
        return list(position).stream().map(n -> ((Number) n).longValue()).toList();
    }
}
