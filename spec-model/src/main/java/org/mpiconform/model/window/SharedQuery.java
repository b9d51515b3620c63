package org.mpiconform.model.window;

import java.util.Arrays;
import java.util.List;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/**
 * {@code MPI_Win_shared_query} (12.2.3). A probe gives the pointer as its distance from that of the first segment with
 * memory. It also marks each rank's segment, and says whose mark it finds at the pointer.
 */
public final class SharedQuery {
    private static final Allowed FREE = Allowed.unspecified(Clause.WINDOW_SHARED_QUERY);

    private SharedQuery() {}

    public static List<Answer> query(List<Invocation> ranks) {
        Window window = Window.of(ranks);
        if (!window.isByNode()) {
            window.onTheWorld();
        }
        if (window.flavor == Window.Flavor.DYNAMIC) {
            throw Stop.erroneous(Clause.WINDOW_SHARED_QUERY, "a dynamic window has no segments");
        }
        if (window.flavor != Window.Flavor.SHARED) {
            ranks.get(0)
                    .require(
                            Clause.WINDOW_QUERY_FLAVORS.firstEdition(),
                            () -> "MPI_Win_shared_query on a window that is not shared");
        }
        return ranks.stream().map(in -> answer(in, window)).toList();
    }

    /** Only a shared window is sure to lie on one node. In another, the first rank on the caller's node may be a later one. */
    private static long lowestWithMemory(Invocation in, Window window) {
        int[] withMemory = window.group(in).stream()
                .mapToInt(Integer::intValue)
                .filter(i -> window.parts.get(i).size > 0)
                .toArray();
        long owner = in.saidNumber("owner").orElse(-1);
        boolean possible = window.flavor != Window.Flavor.SHARED
                && Arrays.stream(withMemory).anyMatch(i -> i == owner)
                && (owner <= in.rank() || window.part(in).size == 0);
        return possible ? owner : Arrays.stream(withMemory).findFirst().orElse(-1);
    }

    private static Answer answer(Invocation in, Window window) {
        boolean lowest = in.is("rank", "PROC_NULL");
        List<Integer> group = window.group(in);
        if (!lowest && (in.number("rank") < 0 || in.number("rank") >= in.ranks())) {
            throw Stop.erroneous(Clause.WINDOW_SHARED_QUERY, "the window has no rank " + in.number("rank"));
        }
        if (window.isByNode() && !lowest && in.number("rank") > 0) {
            throw Stop.unsupported("a node may have only one rank, so a query of its window names 0 or PROC_NULL");
        }
        // In the world, as the marks count.
        long rank = lowest ? lowestWithMemory(in, window) : group.get((int) in.number("rank"));
        if (rank < 0) {
            return Answer.of(Allowed.exactly(0, Clause.WINDOW_PROC_NULL), FREE, FREE, FREE);
        }
        Window.Part part = window.parts.get((int) rank);
        boolean shared = window.flavor == Window.Flavor.SHARED;
        Clause rule =
                lowest ? Clause.WINDOW_PROC_NULL : shared ? Clause.WINDOW_SHARED_QUERY : Clause.WINDOW_QUERY_FLAVORS;
        Allowed size =
                shared ? window.size(part, rule) : window.size(part, rule).or(Allowed.exactly(0));
        long given = in.saidNumber("size").orElse(part.size);
        part.reported = Math.max(part.reported, given);
        // For an empty segment the text promises only the size and some pointer.
        if (part.size == 0 || (!shared && given == 0)) {
            return Answer.of(size, FREE, FREE, FREE);
        }
        Allowed unit =
                part.unit > Integer.MAX_VALUE && in.form() == Form.PLAIN ? FREE : Allowed.exactly(part.unit, rule);
        List<Window.Part> earlier = window.parts.subList(0, (int) rank);
        long before = earlier.stream()
                .mapToLong(each -> Math.max(each.size, each.reported))
                .sum();
        return Answer.of(
                size,
                unit,
                shared && given == part.size && !window.isByNode()
                        ? Allowed.exactly(before, Clause.WINDOW_CONTIGUOUS)
                        : FREE,
                Allowed.oneOf(List.of(Value.of(rank), new Value.Sym("WIN_SEPARATE")), rule));
    }
}
