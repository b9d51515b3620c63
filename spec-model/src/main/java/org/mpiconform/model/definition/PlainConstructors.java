package org.mpiconform.model.definition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/** The constructors of 5.1.2 to 5.1.7. A duplicate has the map of its original (5.1.10). */
public final class PlainConstructors {
    private PlainConstructors() {}

    /** One dimension of a subarray. */
    public record Section(long size, long subsize, long start) {}

    /** One dimension of a darray as a cyclic distribution, and the place {@code r} of the process in it. */
    public record Distribution(long darg, long gsize, long r, long psize) {
        /** The default block is as long as it must be for one round to cover the array. */
        public static long block(long gsize, long psize) {
            return (gsize + psize - 1) / psize;
        }
    }

    /** {@code datatype.constructor.struct}, 5.1.2: block i is that many copies of its type, from its displacement on. */
    public static PlainTypeMap struct(List<Long> lengths, List<Long> displacements, List<PlainTypeMap> types) {
        List<Entry> all = new ArrayList<>();
        for (int i = 0; i < lengths.size(); i++) {
            all.addAll(types.get(i).copies(lengths.get(i), displacements.get(i)));
        }
        return new PlainTypeMap(all);
    }

    /** {@code datatype.constructor.hindexed}, 5.1.2. With equal lengths it is the hindexed block. */
    public static PlainTypeMap hindexed(List<Long> lengths, List<Long> displacements, PlainTypeMap old) {
        return struct(lengths, displacements, Collections.nCopies(lengths.size(), old));
    }

    /** {@code datatype.constructor.indexed}, 5.1.2. With equal lengths it is the indexed block. */
    public static PlainTypeMap indexed(List<Long> lengths, List<Long> displacements, PlainTypeMap old) {
        return hindexed(
                lengths,
                displacements.stream().map(extents -> extents * old.step()).toList(),
                old);
    }

    /** {@code datatype.constructor.hvector}, 5.1.2. */
    public static PlainTypeMap hvector(long count, long length, long stride, PlainTypeMap old) {
        List<Long> starts =
                LongStream.range(0, count).map(block -> block * stride).boxed().toList();
        return hindexed(Collections.nCopies(starts.size(), length), starts, old);
    }

    /** {@code datatype.constructor.vector}, 5.1.2. */
    public static PlainTypeMap vector(long count, long length, long stride, PlainTypeMap old) {
        return hvector(count, length, stride * old.step(), old);
    }

    /** {@code datatype.constructor.resized}, 5.1.7: new markers take the place of the old ones. */
    public static PlainTypeMap resized(PlainTypeMap old, long lb, long extent) {
        List<Entry> all = new ArrayList<>(List.of(Entry.marker(Entry.LB, lb)));
        all.addAll(old.entries());
        all.add(Entry.marker(Entry.UB, lb + extent));
        return new PlainTypeMap(all);
    }

    /** {@code datatype.constructor.subarray}, 5.1.3. The dimension that varies fastest comes first. */
    public static PlainTypeMap subarray(List<Section> dimensions, PlainTypeMap old) {
        PlainTypeMap map = old;
        for (Section each : dimensions) {
            long ex = map.extent();
            map = resized(new PlainTypeMap(map.copies(each.subsize, each.start * ex)), 0, each.size * ex);
        }
        return map;
    }

    /** 5.1.4: processes lie in their grid in row-major order, whatever the order of the array. */
    public static List<Long> coordinates(long rank, List<Long> psizes) {
        List<Long> r = new ArrayList<>();
        long size = psizes.stream().reduce(1L, (a, b) -> a * b);
        long rest = rank;
        for (long psize : psizes) {
            size /= psize;
            r.add(rest / size);
            rest %= size;
        }
        return r;
    }

    /** {@code datatype.constructor.darray}, 5.1.4. The dimension that varies fastest comes first. */
    public static PlainTypeMap darray(List<Distribution> dimensions, PlainTypeMap old) {
        PlainTypeMap map = old;
        for (Distribution each : dimensions) {
            map = cyclic(each.darg, each.gsize, each.r, each.psize, map);
        }
        return map;
    }

    private static PlainTypeMap cyclic(long darg, long gsize, long r, long psize, PlainTypeMap old) {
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
        return resized(new PlainTypeMap(entries), 0, gsize * ex);
    }
}
