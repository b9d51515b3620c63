package org.mpiconform.cases.catalogue;

import java.util.List;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;

/** Ranks with an empty filetype: how it is made, crossed with which ranks have it and the kind of access. */
final class EmptyViewSweeps {
    /** In a template {@code WITH} is one on a rank with a share, and zero on the others; {@code WITHOUT} is the reverse. */
    private record Filetype(String name, String template) {}

    /** For each rank, whether it has a share. */
    private record Shares(String name, List<Boolean> ranks) {
        String pick(Object with, Object without) {
            return Sweep.perRank(ranks.size(), rank -> ranks.get(rank) ? with : without);
        }
    }

    private static final Filetype PLAIN = new Filetype("contiguous", "contiguous(WITH, INT)");
    private static final List<Filetype> FILETYPES = List.of(
            PLAIN,
            new Filetype("indexed", "indexed([WITH,WITH], [0,2], INT)"),
            new Filetype("resized", "resized(contiguous(WITH, INT), 0, 8)"),
            new Filetype("darray", "darray(3, WITHOUT, [1,2], [BLOCK,NONE], [DFLT,DFLT], [3,1], C, INT)"));

    private static final Shares LAST = new Shares("last-of-2", List.of(true, false));
    private static final List<Shares> SHARES = List.of(
            LAST,
            new Shares("first-of-2", List.of(false, true)),
            new Shares("middle-of-3", List.of(true, false, true)),
            new Shares("alone", List.of(false)));

    private static final List<Call> MAIN = List.of(Call.FILE_READ_ALL, Call.FILE_WRITE_ALL);

    private EmptyViewSweeps() {}

    static void addTo(Sweep sweep) {
        for (Filetype filetype : FILETYPES) {
            for (Shares shares : SHARES) {
                MAIN.forEach(call -> access(sweep, call, filetype, shares));
            }
            queries(sweep, filetype);
        }
        AccessSweeps.ACCESSES.stream()
                .filter(call -> AccessSweeps.kind(call).positioning() != Access.Positioning.SHARED)
                .forEach(call -> access(sweep, call, PLAIN, LAST));
    }

    private static String set(Filetype filetype, Shares shares) {
        String type = filetype.template.replace("WITHOUT", shares.pick(0, 1)).replace("WITH", shares.pick(1, 0));
        return "file_set_view(f, " + Sweep.perRank(shares.ranks.size(), rank -> 48 * rank) + ", INT, " + type
                + ", \"native\")";
    }

    private static void access(Sweep sweep, Call call, Filetype filetype, Shares shares) {
        sweep.add(
                AccessSweeps.id(call, "empty-view", filetype.name, shares.name),
                "ranks " + shares.ranks.size(),
                AccessSweeps.open(call, 200),
                set(filetype, shares),
                AccessSweeps.access(call, "", "0", shares.pick(4, 0), "INT"));
    }

    private static void queries(Sweep sweep, Filetype filetype) {
        String id = "/empty-view/" + filetype.name;
        String start = "ranks 2\nf = file_open(RDWR, 200)\n" + set(filetype, LAST);
        sweep.add("file/sweep/get-view" + id, start, "v = file_get_view(f)", "type_size(v.filetype)");
        sweep.add(
                "file/sweep/seek" + id,
                start,
                "file_seek(f, " + LAST.pick(3, 0) + ", SEEK_SET)",
                "file_get_position(f)");
        sweep.add(
                "file/sweep/set-again" + id,
                start,
                "file_set_view(f, per_rank(0, 8), INT, INT, \"native\")",
                "file_write_all(f, 2, INT)");
    }
}
