package org.mpiconform.model.collective;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.standard.Clause;

/**
 * {@code MPI_Comm_split_type} (7.4.2). Which ranks share a node is the library's to say: each rank names the first of its
 * part, and these must agree. The model learns it only afterwards, so it can plan no data for such a communicator.
 */
public final class Nodes {
    private Nodes() {}

    public static List<Answer> split(List<Invocation> ranks) {
        long[] said = ranks.stream()
                .mapToLong(in -> in.saidNumber("leader").orElse(0))
                .toArray();
        boolean agree = IntStream.range(0, said.length)
                .allMatch(rank -> said[rank] >= 0 && said[rank] <= rank && said[(int) said[rank]] == said[rank]);
        return ranks.stream()
                .map(in -> {
                    List<Integer> members = IntStream.range(0, said.length)
                            .filter(other -> !agree || said[other] == said[in.rank()])
                            .boxed()
                            .toList();
                    Communicator made =
                            new Communicator(members, List.of(), Optional.empty(), Communicator.Source.NODES);
                    in.keep(made);
                    List<Allowed> outputs = new ArrayList<>(
                            made.observedBy(in.rank(), Clause.COMM_SPLIT_TYPE).outputs());
                    outputs.add(Allowed.exactly(members.get(0), Clause.COMM_SPLIT_TYPE));
                    return Answer.of(outputs.toArray(Allowed[]::new));
                })
                .toList();
    }
}
