package org.mpiconform.cases.catalogue;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mpiconform.model.file.View;

/**
 * A view with a name for ids.
 *
 * @param element a type with the signature of one etype, for buffers
 */
record ViewShape(String name, long displacement, String etype, String filetype, String element) {
    private static final String RECORD = "struct([1,1], [0,8], [DOUBLE, INT])";

    static final List<ViewShape> ALL = List.of(
            new ViewShape("bytes", 0, "BYTE", "BYTE", "INT"),
            new ViewShape("byte-holes", 2, "BYTE", "vector(2, 3, 5, BYTE)", "SHORT"),
            ofInts("ints", 0, "INT"),
            ofInts("displaced", 10, "INT"),
            ofInts("contiguous", 0, "contiguous(3, INT)"),
            ofInts("vector", 0, "vector(2, 1, 3, INT)"),
            ofInts("blocks", 12, "vector(2, 2, 3, INT)"),
            ofInts("trailing-hole", 0, "resized(INT, 0, 8)"),
            ofInts("leading-hole", 0, "resized(indexed([2], [1], INT), 0, 12)"),
            ofInts("shifted", 0, "indexed([1,2], [2,4], INT)"),
            ofInts("lower-bound", 0, "resized(indexed([1], [2], INT), 4, 16)"),
            ofInts("empty-blocks", 4, "indexed([0,1,0,2,0], [0,0,1,2,5], INT)"),
            ofInts("subarray", 0, "subarray([3,4], [2,2], [1,1], C, INT)"),
            ofInts("darray", 0, "darray(2, 1, [7], [CYCLIC], [2], [2], C, INT)"),
            ofInts("nested", 0, "hvector(2, 1, 20, vector(2, 1, 2, INT))"),
            new ViewShape("doubles", 4, "DOUBLE", "vector(2, 2, 3, DOUBLE)", "DOUBLE"),
            new ViewShape("derived-etype", 0, "contiguous(2, INT)", "vector(2, 2, 4, INT)", "contiguous(2, INT)"),
            new ViewShape("padded-etype", 0, "resized(INT, 0, 8)", "vector(2, 1, 2, resized(INT, 0, 8))", "INT"),
            new ViewShape("records", 8, RECORD, "vector(2, 1, 2, " + RECORD + ")", RECORD));

    private static ViewShape ofInts(String name, long displacement, String filetype) {
        return new ViewShape(name, displacement, "INT", filetype, "INT");
    }

    static List<ViewShape> named(String... names) {
        return ALL.stream().filter(shape -> List.of(names).contains(shape.name)).toList();
    }

    /** The statement that sets the view of {@code f}; none for the default view. */
    String set() {
        return name.equals("bytes")
                ? ""
                : "file_set_view(f, " + displacement + ", " + etype + ", " + filetype + ", \"native\")";
    }

    private View view(Sweep sweep) {
        String statement =
                "file_set_view(file_open(RDWR, 0), " + displacement + ", " + etype + ", " + filetype + ", \"native\")";
        return sweep.traces(statement).get(0).views().get(0);
    }

    /** How many etypes one element is. */
    long etypesPerElement(Sweep sweep) {
        return etype.equals("BYTE") ? sweep.mapOf(element).size().longValue() : 1;
    }

    /** Sizes of the file, by where they put its end among the first five elements. Equal ones are left out. */
    Map<String, Long> ends(Sweep sweep) {
        View view = view(sweep);
        long unit = etypesPerElement(sweep);
        long bytes = unit * view.etypeSize();
        Map<String, Long> ends = new LinkedHashMap<>();
        ends.put("far", view.positionOf(24 * unit, 0));
        ends.put("empty", 0L);
        ends.put("at-displacement", displacement);
        ends.put("after-etype", view.positionOf(2 * unit, bytes - 1) + 1);
        ends.put("before-etype", view.positionOf(3 * unit, 0));
        ends.put("inside-etype", view.positionOf(2 * unit, bytes / 2));
        for (long element = 1; element < 5; element++) {
            long end = view.positionOf(element * unit, bytes - 1) + 1;
            if (view.positionOf((element + 1) * unit, 0) > end + 1) {
                ends.putIfAbsent("in-hole", end + 1);
            }
        }
        Set<Long> seen = new HashSet<>();
        ends.values().removeIf(size -> !seen.add(size));
        return ends;
    }
}
