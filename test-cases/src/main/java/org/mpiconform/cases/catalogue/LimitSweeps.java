package org.mpiconform.cases.catalogue;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Array constructors whose arguments are at the limit of an int. The sums and products in their definitions then exceed
 * an int, though every size and bound fits an address.
 */
final class LimitSweeps {
    private static final long MAX = Integer.MAX_VALUE;
    private static final long HALF = 1L << 30;

    private record Distribution(String name, String kind, String darg) {}

    private static final List<Distribution> DISTRIBUTIONS = List.of(
            new Distribution("block", "BLOCK", "DFLT"),
            new Distribution("block-half", "BLOCK", Long.toString(HALF)),
            new Distribution("block-max", "BLOCK", Long.toString(MAX)),
            new Distribution("cyclic", "CYCLIC", "DFLT"),
            new Distribution("cyclic-half", "CYCLIC", Long.toString(HALF)),
            new Distribution("cyclic-max", "CYCLIC", Long.toString(MAX)),
            new Distribution("undistributed", "NONE", "DFLT"));
    private static final Map<String, Long> GSIZES = new TreeMap<>(Map.of("ten", 10L, "max", MAX));
    private static final Map<String, Long> PSIZES = new TreeMap<>(Map.of("one", 1L, "two", 2L, "four", 4L, "max", MAX));

    private LimitSweeps() {}

    static void addTo(Sweep sweep) {
        for (Distribution distribution : DISTRIBUTIONS) {
            GSIZES.forEach((length, gsize) -> PSIZES.forEach((grid, psize) -> {
                if (gsize == MAX || psize == MAX || !distribution.darg.equals("DFLT")) {
                    String id = distribution.name + "/" + length + "-over-" + grid;
                    darrays(sweep, id + "/first", distribution, gsize, psize, 0);
                    darrays(sweep, id + "/last", distribution, gsize, psize, psize - 1);
                }
            }));
        }
        subarrays(sweep, "all", MAX, 0);
        subarrays(sweep, "first", 1, 0);
        subarrays(sweep, "last", 1, MAX - 1);
        subarrays(sweep, "upper-half", MAX - HALF, HALF);
    }

    private static void darrays(Sweep sweep, String id, Distribution how, long gsize, long psize, long rank) {
        String start = "darray(" + psize + ", " + rank + ", ";
        String line = start + "[" + gsize + "], [" + how.kind + "], [" + how.darg + "], [" + psize + "], C, CHAR)";
        if (sweep.correct(line)) {
            sweep.add("datatype/sweep/limit/darray/" + id + "/line", line);
            sweep.add(
                    "datatype/sweep/limit/darray/" + id + "/plane",
                    start + "[3," + gsize + "], [NONE," + how.kind + "], [DFLT," + how.darg + "], [1," + psize
                            + "], FORTRAN, INT)");
        }
    }

    private static void subarrays(Sweep sweep, String name, long subsize, long start) {
        String id = "datatype/sweep/limit/subarray/" + name;
        sweep.add(id + "/line", "subarray([" + MAX + "], [" + subsize + "], [" + start + "], C, CHAR)");
        sweep.add(id + "/plane", "subarray([3," + MAX + "], [2," + subsize + "], [1," + start + "], FORTRAN, INT)");
    }
}
