package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The steps of the collective calls on one file or window, over its own duplicate of a communicator. A step that fails
 * on one rank fails on all, so that none is left waiting and they stay in the same state.
 */
final class Collective {
    private final Endpoint endpoint;

    Collective(Communicator communicator) {
        communicator.endpoint().requireIntra("this call");
        this.endpoint = communicator.dup().endpoint();
    }

    Endpoint endpoint() {
        return endpoint;
    }

    int rank() {
        return endpoint.rank();
    }

    int size() {
        return endpoint.size();
    }

    int[] worldRanks() {
        return endpoint.worldRanks();
    }

    /** Runs the step on every rank, and returns the results in rank order. */
    <T> List<T> gather(String call, Supplier<T> step) {
        return exchange(call, () -> List.of(step.get()));
    }

    /** Runs the step on every rank, and returns once all have finished it. */
    void each(String call, Runnable step) {
        exchange(call, () -> {
            step.run();
            return List.of();
        });
    }

    /** Returns once every rank has made the same call. */
    void meet(String call) {
        exchange(call, List::of);
    }

    /** Runs the step on rank 0 as soon as it gets here, and gives every rank the result. */
    <T> T fromRoot(String call, Supplier<T> step) {
        return this.<T>exchange(call, () -> rank() == 0 ? List.of(step.get()) : List.of())
                .get(0);
    }

    /** Runs the step on rank 0 as soon as it gets here, and returns once it has finished. */
    void onRoot(String call, Runnable step) {
        each(call, rank() == 0 ? step : () -> {});
    }

    /** Runs the step on every rank, and requires the same result from all. */
    void agree(String call, String what, Supplier<?> step) {
        requireSame(what, gather(call, step));
    }

    static void requireSame(String what, List<?> values) {
        if (values.stream().distinct().count() > 1) {
            throw new MpiException(ErrorClass.ERR_NOT_SAME, "the ranks differ in " + what + ": " + values);
        }
    }

    private <T> List<T> exchange(String call, Supplier<List<T>> step) {
        Outcome<T> own;
        try {
            own = new Outcome<>(call, step.get(), null);
        } catch (MpiException failure) {
            own = new Outcome<>(call, List.of(), failure);
        }
        List<Outcome<T>> outcomes = endpoint.share(own);
        if (own.failure() != null) {
            throw own.failure();
        }
        requireSame(
                "their collective call", outcomes.stream().map(Outcome::call).toList());
        List<T> results = new ArrayList<>();
        for (int other = 0; other < outcomes.size(); other++) {
            MpiException failure = outcomes.get(other).failure();
            if (failure != null) {
                throw new MpiException(
                        failure.errorClass(), call + " failed on rank " + other + ": " + failure.problem(), failure);
            }
            results.addAll(outcomes.get(other).results());
        }
        return results;
    }

    private record Outcome<T>(
            String call, List<T> results, @Nullable MpiException failure) {}
}
