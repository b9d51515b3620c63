package org.mpiconform.model.collective;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Communicators that have neighbors (8.5), and inter-communicators (6.2.2). */
public final class Topologies {
    private Topologies() {}

    private static List<Answer> each(
            List<Invocation> ranks, BiFunction<Invocation, List<Invocation>, Communicator> make) {
        Answer[] answers = new Answer[ranks.size()];
        for (List<Invocation> group : Communicator.groupsOfAll(ranks)) {
            for (Invocation in : group) {
                Communicator made = make.apply(in, group);
                in.keep(made);
                answers[in.rank()] = made.observedBy(in.rank(), in.call().clause());
            }
        }
        return List.of(answers);
    }

    /** Ranks are numbered in row-major order. Each dimension has the neighbor below, and then the one above. */
    public static List<Answer> grid(List<Invocation> ranks) {
        return each(ranks, (in, group) -> {
            long[] dims = in.numbers("dims");
            long[] periods = in.numbers("periods");
            double points = Arrays.stream(dims).asDoubleStream().reduce(1, (a, b) -> a * b);
            if (Arrays.stream(dims).anyMatch(length -> length < 1)
                    || points > group.size()
                    || !Arrays.equals(dims, group.get(0).numbers("dims"))
                    || !Arrays.equals(periods, group.get(0).numbers("periods"))) {
                throw Stop.erroneous(Clause.CARTESIAN, "the ranks must name one grid, with a rank for each point");
            }
            if (points < group.size()) {
                throw Stop.unsupported("a grid must have a point for each rank");
            }
            List<Integer> neighbors = new ArrayList<>();
            int rank = group.indexOf(in);
            int stride = group.size();
            for (int d = 0; d < dims.length; d++) {
                int length = (int) dims[d];
                stride /= length;
                int coordinate = rank / stride % length;
                for (int next : List.of(coordinate - 1, coordinate + 1)) {
                    int wrapped = Math.floorMod(next, length);
                    neighbors.add(wrapped != next && periods[d] == 0 ? -1 : rank + (wrapped - coordinate) * stride);
                }
            }
            return Communicator.of(in).with(new Neighbors(neighbors, neighbors, true));
        });
    }

    public static List<Answer> graph(List<Invocation> ranks) {
        return each(ranks, (in, group) -> {
            List<Integer> sources = neighbors(in, "sources", group.size());
            for (Invocation other : group) {
                if (Collections.frequency(neighbors(other, "destinations", group.size()), group.indexOf(in))
                        != Collections.frequency(sources, group.indexOf(other))) {
                    throw Stop.erroneous(
                            Clause.GRAPH,
                            "ranks " + other.rank() + " and " + in.rank() + " disagree about the edges between them");
                }
            }
            return Communicator.of(in).with(new Neighbors(sources, neighbors(in, "destinations", group.size()), false));
        });
    }

    private static List<Integer> neighbors(Invocation in, String parameter, int size) {
        if (Arrays.stream(in.numbers(parameter)).anyMatch(rank -> rank < 0 || rank >= size)) {
            throw Stop.erroneous(Clause.GRAPH, "one of the " + parameter + " is no rank of the communicator");
        }
        return Arrays.stream(in.numbers(parameter)).mapToObj(rank -> (int) rank).toList();
    }

    /** The first rank of each part is its leader. */
    public static List<Answer> join(List<Invocation> ranks) {
        List<Communicator> parts =
                ranks.stream().map(Communicator::of).distinct().toList();
        if (parts.size() != 2
                || !parts.stream().allMatch(part -> part.source() == Communicator.Source.SPLIT_OF_THE_WORLD)
                || ranks.stream().map(in -> in.argument("comm")).distinct().count() > 1) {
            throw Stop.unsupported("intercomm_create takes a comm_split of the world into two parts");
        }
        return each(ranks, (in, group) -> {
            Communicator own = Communicator.of(in);
            return new Communicator(
                    own.members(),
                    parts.get(1 - parts.indexOf(own)).members(),
                    Optional.empty(),
                    Communicator.Source.OTHER);
        });
    }
}
