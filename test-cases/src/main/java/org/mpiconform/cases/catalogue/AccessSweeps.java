package org.mpiconform.cases.catalogue;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;

/** Kind of access, crossed with shape of view, the place of the file's end, the type in memory and the number of ranks. */
final class AccessSweeps {
    /** In a template {@code T} is one element. Each buffer has six. */
    private record Memory(String name, int count, String template) {}

    private static final Memory PLAIN = new Memory("plain", 6, "T");
    private static final List<Memory> DERIVED = List.of(
            new Memory("contiguous", 3, "contiguous(2, T)"),
            new Memory("vector", 2, "vector(3, 1, 2, T)"),
            new Memory("reordered", 2, "indexed([1,2], [4,1], T)"),
            new Memory("resized", 6, "resized(T, -16, 48)"));
    static final List<Call> ACCESSES = Arrays.stream(Call.values())
            .filter(call -> call.access().isPresent())
            .toList();
    private static final List<Call> MAIN =
            List.of(Call.FILE_READ, Call.FILE_READ_ALL, Call.FILE_WRITE, Call.FILE_WRITE_ALL);
    private static final List<ViewShape> FEW =
            ViewShape.named("bytes", "ints", "vector", "leading-hole", "derived-etype");

    private final Sweep sweep;

    private AccessSweeps(Sweep sweep) {
        this.sweep = sweep;
    }

    static void addTo(Sweep sweep) {
        AccessSweeps sweeps = new AccessSweeps(sweep);
        ViewShape.ALL.forEach(sweeps::alone);
        for (Call call : ACCESSES) {
            sweeps.variants(call);
            for (int ranks = 2; ranks <= 4; ranks++) {
                sweeps.together(call, ranks);
            }
        }
    }

    static Access kind(Call call) {
        return call.access().orElseThrow();
    }

    /** A wait for data that never comes costs a process and a time limit, so few such reads meet the end of the file. */
    private static boolean mayHang(Call call) {
        return !kind(call).writes() && kind(call).timing() != Access.Timing.BLOCKING;
    }

    static String id(Call call, Object... parts) {
        return "file/sweep/" + Sweep.slug(call.word().substring("file_".length()))
                + Arrays.stream(parts).map(part -> "/" + part).collect(Collectors.joining());
    }

    /** Every access meets every view, and every end in a few views; the main ones meet all ends and types in all views. */
    private void alone(ViewShape shape) {
        Map<String, Long> ends = shape.ends(sweep);
        for (Call call : ACCESSES) {
            boolean main = MAIN.contains(call);
            ends.forEach((end, size) -> {
                boolean few = FEW.contains(shape);
                boolean wanted = main || few || end.equals("far") || end.equals("after-etype");
                boolean costly = mayHang(call)
                        && !end.equals("far")
                        && !shape.name().equals("ints")
                        && !(few && end.equals("after-etype"));
                if (wanted && !costly) {
                    add(call, shape, end, size, PLAIN);
                }
                if (end.equals("far") ? main || few : end.equals("after-etype") && main) {
                    DERIVED.forEach(memory -> add(call, shape, end, size, memory));
                }
            });
        }
    }

    private void add(Call call, ViewShape shape, String end, long size, Memory memory) {
        String type = memory.template.replace("T", shape.element());
        boolean made = type.contains("(");
        sweep.add(
                id(call, shape.name(), end, memory.name),
                open(call, size),
                shape.set(),
                Sweep.when(made, "t = " + type),
                access(
                        call,
                        "",
                        Long.toString(shape.etypesPerElement(sweep)),
                        Integer.toString(memory.count),
                        made ? "t" : type));
    }

    static String open(Call call, long size) {
        return "f = file_open(" + (kind(call).writes() ? "RDWR" : "RDONLY") + ", " + size + ")";
    }

    /** The access at an offset, its status, and where it leaves both pointers. */
    static String access(Call call, String form, String offset, String count, String type) {
        Access.Positioning positioning = kind(call).positioning();
        String shared = positioning == Access.Positioning.SHARED ? "_shared" : "";
        boolean explicit = positioning == Access.Positioning.EXPLICIT;
        return Sweep.when(explicit, "file_get_position(f)\n")
                + Sweep.when(!explicit && !offset.equals("0"), "file_seek" + shared + "(f, " + offset + ", SEEK_SET)\n")
                + "s = " + call.word() + form + "(f, " + Sweep.when(explicit, offset + ", ") + count + ", " + type
                + ")\n"
                + "get_count(s, " + type + ")\nget_elements(s, " + type + ")\nfile_get_position(f)"
                + Sweep.when(!shared.isEmpty(), "\nfile_get_position_shared(f)");
    }

    private void variants(Call call) {
        for (ViewShape shape : ViewShape.named("ints", "vector")) {
            String start = open(call, 200) + "\n" + shape.set();
            sweep.add(id(call, shape.name(), "zero-count"), start, access(call, "", "1", "0", "INT"));
            sweep.add(
                    id(call, shape.name(), "empty-type"),
                    start,
                    "t = contiguous(0, INT)",
                    access(call, "", "1", "2", "t"));
            sweep.add(id(call, shape.name(), "large-count"), start, access(call, "_c", "1", "5", "INT"));
            sweep.add(
                    id(call, shape.name(), "twice"),
                    start,
                    access(call, "", "0", "3", "INT"),
                    access(call, "", "0", "4", "INT"));
            sweep.add(
                    id(call, shape.name(), "bottom"),
                    start,
                    "t = hindexed([2,1], [get_address(16), get_address(0)], INT)",
                    access(call, "", "1", "1", "t"));
            sweep.add(
                    id(call, shape.name(), "external32"),
                    start.replace("native", "external32"),
                    "t = vector(2, 1, 2, INT)",
                    access(call, "", "1", "2", "t"));
        }
        sweep.add(id(call, "bytes", "pair"), open(call, 200), access(call, "", "4", "2", "DOUBLE_INT"));
        sweep.add(
                id(call, "bytes", "struct"),
                open(call, 200),
                "t = struct([1,1], [0,8], [CHAR, DOUBLE])",
                access(call, "", "4", "2", "t"));
        if (MAIN.contains(call)) {
            sweep.add(
                    id(call, "vector", "long"),
                    open(call, 70_000),
                    ViewShape.named("vector").get(0).set(),
                    access(call, "", "1", "5000", "INT"));
        }
    }

    /** Ranks that share a pointer have one view; the others have views that interleave. */
    private void together(Call call, int ranks) {
        boolean shared = kind(call).positioning() == Access.Positioning.SHARED;
        Map<String, String> views = new LinkedHashMap<>();
        if (shared) {
            views.put("ints", "4, INT, INT");
            views.put("vector", "0, INT, vector(2, 1, 3, INT)");
        } else {
            views.put(
                    "displaced", Sweep.perRank(ranks, rank -> 4 * rank) + ", INT, resized(INT, 0, " + 4 * ranks + ")");
            views.put(
                    "columns",
                    "0, INT, subarray([2," + 2 * ranks + "], [2,2], [0,"
                            + Sweep.perRank(ranks, rank -> 2 * (ranks - 1 - rank)) + "], C, INT)");
            views.put(
                    "mixed",
                    "8, INT, " + "subarray([" + (ranks + 2) + "], [" + Sweep.perRank(ranks, rank -> rank == 0 ? 2 : 1)
                            + "], [" + Sweep.perRank(ranks, rank -> rank == 0 ? 0 : rank + 2) + "], C, INT)");
        }
        views.forEach((name, view) -> {
            String set = "file_set_view(f, " + view + ", \"native\")";
            String head = "ranks " + ranks + "\n";
            String offset = shared ? "1" : Sweep.perRank(ranks, rank -> rank % 2);
            sweep.add(
                    id(call, ranks + "-ranks", name, "far"),
                    head + open(call, 400),
                    set,
                    access(call, "", offset, Sweep.perRank(ranks, rank -> 3 + rank), "INT"));
            if (ranks == 3 && name.equals(shared ? "ints" : "displaced")) {
                sweep.add(
                        id(call, "3-ranks", name, "large-count"),
                        head + open(call, 400),
                        set,
                        access(call, "_c", offset, Sweep.perRank(ranks, rank -> 3 + rank), "INT"));
            }
            if (ranks == 2) {
                sweep.add(
                        id(call, "2-ranks", name, "one-idle"),
                        head + open(call, 400),
                        set,
                        "t = vector(2, 1, 2, INT)",
                        access(call, "", "0", "per_rank(0, 2)", "t"));
            }
            if (ranks < 4 && !mayHang(call)) {
                sweep.add(
                        id(call, ranks + "-ranks", name, "short"),
                        head + open(call, 20),
                        set,
                        access(call, "", "0", "4", "INT"));
            }
        });
    }
}
