package org.mpiconform.model.status;

import java.util.List;
import java.util.function.Function;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;

/**
 * The statuses of ranks that have raced to the end of a file, where the data does not tell which came first. They took
 * their turns in one order (14.4.4), so a count that one rank gives rules out orders for all.
 */
public final class RacedStatuses {
    /** For each order that is still possible, the statuses by rank. */
    private List<List<Status>> orders;

    public RacedStatuses(List<List<Status>> orders) {
        this.orders = orders;
    }

    Status of(int rank) {
        return orders.get(0).get(rank);
    }

    /** What {@code rule} allows under an order that explains the library's count, if there is one. */
    Answer counted(Invocation in, Function<Status, Answer> rule) {
        List<List<Status>> fitting = orders.stream()
                .filter(order -> in.said("count")
                        .filter(rule.apply(order.get(in.rank())).outputs().get(0)::admits)
                        .isPresent())
                .toList();
        if (!fitting.isEmpty()) {
            orders = fitting;
        }
        return rule.apply(of(in.rank()));
    }
}
