package org.mpiconform.cases.catalogue;

import java.util.List;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;

/** Views with data below the lower bound or above the upper one, crossed with what is done through them. */
final class OutsideBoundsSweeps {
    private static final String BEHIND = "resized(INT, 4, 12)";
    private static final List<ViewShape> SHAPES = List.of(
            new ViewShape("below-lower-bound", 0, "INT", BEHIND, "INT"),
            new ViewShape("across-lower-bound", 8, "INT", "resized(vector(2, 1, 2, INT), 4, 16)", "INT"),
            new ViewShape("dense-below-lower-bound", 0, "INT", "resized(contiguous(2, INT), 16, 8)", "INT"),
            new ViewShape("above-upper-bound", 0, "INT", "resized(indexed([1], [3], INT), 0, 8)", "INT"),
            new ViewShape("across-upper-bound", 4, "INT", "resized(indexed([1,1], [2,4], INT), 0, 16)", "INT"),
            new ViewShape("etype-below-lower-bound", 0, BEHIND, BEHIND, "INT"),
            new ViewShape("overlapping-tiles", 0, "INT", "resized(vector(2, 1, 2, INT), 0, 8)", "INT"));

    private static final List<Call> ACCESSES = List.of(
            Call.FILE_READ,
            Call.FILE_READ_ALL,
            Call.FILE_READ_AT,
            Call.FILE_READ_SHARED,
            Call.FILE_WRITE,
            Call.FILE_WRITE_ALL,
            Call.FILE_WRITE_AT,
            Call.FILE_WRITE_SHARED);

    private OutsideBoundsSweeps() {}

    static void addTo(Sweep sweep) {
        for (ViewShape shape : SHAPES) {
            queries(sweep, shape);
            for (Call call : ACCESSES) {
                String start = AccessSweeps.open(call, 200) + "\n" + shape.set();
                if (sweep.correct(start)) {
                    sweep.add(
                            AccessSweeps.id(call, shape.name(), "twice"),
                            start,
                            AccessSweeps.access(call, "", "0", "3", "INT"),
                            AccessSweeps.access(call, "", isExplicit(call) ? "3" : "0", "4", "INT"));
                }
            }
        }
        ACCESSES.stream()
                .filter(call -> AccessSweeps.kind(call).positioning() != Access.Positioning.SHARED)
                .forEach(call -> sweep.add(
                        AccessSweeps.id(call, "2-ranks", "outside-bounds"),
                        "ranks 2",
                        AccessSweeps.open(call, 200),
                        "file_set_view(f, 0, INT, resized(indexed([1], [per_rank(0, 3)], INT), 4, 8), \"native\")",
                        AccessSweeps.access(call, "", "1", "per_rank(3, 4)", "INT")));
    }

    private static boolean isExplicit(Call call) {
        return AccessSweeps.kind(call).positioning() == Access.Positioning.EXPLICIT;
    }

    private static void queries(Sweep sweep, ViewShape shape) {
        String start = "f = file_open(RDONLY, 48)\n" + shape.set();
        sweep.add("file/sweep/byte-offset/" + shape.name(), start, ViewSweeps.byteOffsets(0, 1, 2, 3, 4, 7));
        sweep.add("file/sweep/get-view/" + shape.name(), start, "v = file_get_view(f)", "pack(2, v.filetype)");
        sweep.add("file/sweep/seek-end/" + shape.name(), start, "file_seek(f, 0, SEEK_END)", "file_get_position(f)");
    }
}
