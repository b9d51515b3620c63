package org.mpiconform.cases.catalogue;

import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;

/** The collectives that move data, between two groups of unequal size and between neighbors. */
final class TopologySweeps {
    /** Rank 0 faces ranks 1 and 2. */
    static final String INTER = "c = intercomm_create(comm_split(per_rank(0, 1, 1), 0))";

    static final List<String> INTER_ROOTS =
            List.of("per_rank(ROOT, 0, 0)", "per_rank(0, ROOT, PROC_NULL)", "per_rank(1, PROC_NULL, ROOT)");

    /** Only the larger group sends anything. */
    private static final String ONE_WAY = "/one-way";

    /** A communicator, and for each rank the number of blocks that it sends and receives. */
    private record Shape(String name, String statement, List<Integer> outgoing, List<Integer> incoming) {
        static Shape grid(String name, int ranks, int dimensions, String arguments) {
            List<Integer> neighbors = Collections.nCopies(ranks, 2 * dimensions);
            return new Shape(name, "c = cart_create(" + arguments + ")", neighbors, neighbors);
        }

        static Shape graph(String name, List<List<Integer>> sources, List<List<Integer>> destinations) {
            return new Shape(
                    name,
                    "c = dist_graph_create_adjacent(" + Sweep.perRank(sources.size(), sources::get) + ", "
                            + Sweep.perRank(sources.size(), destinations::get) + ")",
                    destinations.stream().map(List::size).toList(),
                    sources.stream().map(List::size).toList());
        }
    }

    private static final Shape TWO_GROUPS = new Shape("inter", INTER, List.of(2, 1, 1), List.of(2, 1, 1));

    private static final List<Shape> TOPOLOGIES = List.of(
            Shape.grid("line", 2, 1, "[2], [0]"),
            Shape.grid("ring-of-1", 1, 1, "[1], [1]"),
            Shape.grid("ring-of-2", 2, 1, "[2], [1]"),
            Shape.grid("ring-of-3", 3, 1, "[3], [1]"),
            Shape.grid("plane", 2, 2, "[1,2], [0,0]"),
            Shape.grid("cylinder", 4, 2, "[2,2], [0,1]"),
            Shape.graph("one-way", List.of(List.of(), List.of(0)), List.of(List.of(1), List.of())),
            Shape.graph(
                    "parallel-edges", List.of(List.of(1, 0), List.of(0, 0)), List.of(List.of(1, 0, 1), List.of(0))));

    private final Sweep sweep;
    private final Call call;
    private final Form form;

    private TopologySweeps(Sweep sweep, Call call, Form form) {
        this.sweep = sweep;
        this.call = call;
        this.form = form;
    }

    static void addTo(Sweep sweep) {
        for (Call call : Call.values()) {
            for (Form form : Form.values()) {
                if (call.flow().isPresent() && call.since(form).isPresent()) {
                    new TopologySweeps(sweep, call, form).all();
                }
            }
        }
    }

    private void all() {
        boolean rooted = call.flow().orElseThrow().hasRoot();
        boolean usual = !form.isWide() && form.timing() != Form.Timing.PERSISTENT;
        if (call.isNeighborhood()) {
            (usual ? TOPOLOGIES : TOPOLOGIES.subList(0, form.isWide() ? 1 : 3))
                    .forEach(shape -> add(shape, "", 1, "vector(2, 1, 2, INT)", ""));
        } else if (!form.isWide()) {
            for (int root = 0; root < (rooted && usual ? INTER_ROOTS.size() : 1); root++) {
                add(TWO_GROUPS, rooted ? "/root-" + root : "", 1, "vector(2, 1, 2, INT)", INTER_ROOTS.get(root));
            }
        }
        if (usual && !rooted && !call.isNeighborhood()) {
            add(TWO_GROUPS, ONE_WAY, 1, "vector(2, 1, 2, INT)", "");
        }
        if (usual) {
            Shape shape = call.isNeighborhood() ? TOPOLOGIES.get(0) : TWO_GROUPS;
            add(shape, "/shifted", 1, "hindexed([2], [8], INT)", INTER_ROOTS.get(0));
            add(shape, "/12000-ints", 6000, "vector(2, 1, 2, INT)", INTER_ROOTS.get(0));
        }
    }

    /** Pairs of integers are sent, and received as copies of a type. Displacements fall, and leave gaps. */
    private void add(Shape shape, String what, long copies, String type, String root) {
        Procedure procedure = call.procedure().orElseThrow();
        int ranks = shape.outgoing.size();
        Stream<String> arguments = call.parameters().stream().map(parameter -> {
            boolean receives = procedure.destination().layout().contains(parameter.name());
            long extent = receives ? sweep.extentOf(type) : Integer.BYTES;
            return Sweep.perRank(ranks, rank -> {
                long count = what.equals(ONE_WAY) && receives != (rank == 0) ? 0 : receives ? copies : 2 * copies;
                IntFunction<Object> item = later -> switch (parameter.sort()) {
                    case TYPE -> receives ? "t" : "INT";
                    case COUNT -> count;
                    case EXTENT_DISPL -> later * (count + 1);
                    case BYTE_DISPL -> later * (count + 1) * extent;
                    case ROOT -> root;
                    default -> "c";
                };
                int blocks = (receives ? shape.incoming : shape.outgoing).get(rank);
                return parameter.array()
                        ? IntStream.range(0, blocks)
                                .mapToObj(block -> item.apply(blocks - 1 - block))
                                .toList()
                        : item.apply(0);
            });
        });
        sweep.add(
                "collective/sweep/" + Sweep.slug(form.word(call.word())) + "/" + shape.name + what,
                "ranks " + ranks,
                shape.statement,
                "t = " + type,
                arguments.collect(Collectors.joining(", ", form.word(call.word()) + "(", ")")));
    }
}
