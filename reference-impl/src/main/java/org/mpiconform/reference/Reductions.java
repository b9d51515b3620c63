package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/** The calls of a {@link Communicator} that combine the ranks' data with an {@link Op} (MPI-5.0 §6.9 to §6.11). */
public sealed interface Reductions permits Communicator {
    /** Combines every rank's data in rank order, and stores the result at the root (§6.9.1). */
    default void reduce(
            @Nullable Pointer sendbuf,
            @Nullable Pointer recvbuf,
            long count,
            @Nullable Datatype datatype,
            @Nullable Op op,
            int root) {
        patterns(sendbuf, recvbuf, datatype, op).reduce(count, root).run();
    }

    /** The nonblocking form of {@link #reduce}. */
    default Request ireduce(
            @Nullable Pointer sendbuf,
            @Nullable Pointer recvbuf,
            long count,
            @Nullable Datatype datatype,
            @Nullable Op op,
            int root) {
        return patterns(sendbuf, recvbuf, datatype, op).reduce(count, root).start();
    }

    /** The persistent form of {@link #reduce}. */
    default PersistentRequest reduceInit(
            @Nullable Pointer sendbuf,
            @Nullable Pointer recvbuf,
            long count,
            @Nullable Datatype datatype,
            @Nullable Op op,
            int root) {
        return new PersistentRequest(patterns(sendbuf, recvbuf, datatype, op).reduce(count, root));
    }

    /** Does {@link #reduce} with the result at every rank (§6.9.6). */
    default void allreduce(Pointer sendbuf, Pointer recvbuf, long count, Datatype datatype, Op op) {
        patterns(sendbuf, recvbuf, datatype, op).allreduce(count).run();
    }

    /** The nonblocking form of {@link #allreduce}. */
    default Request iallreduce(Pointer sendbuf, Pointer recvbuf, long count, Datatype datatype, Op op) {
        return patterns(sendbuf, recvbuf, datatype, op).allreduce(count).start();
    }

    /** The persistent form of {@link #allreduce}. */
    default PersistentRequest allreduceInit(Pointer sendbuf, Pointer recvbuf, long count, Datatype datatype, Op op) {
        return new PersistentRequest(patterns(sendbuf, recvbuf, datatype, op).allreduce(count));
    }

    /** Combines vectors of one block for each rank, and gives each rank its block of the result (§6.10.1). */
    default void reduceScatterBlock(
            Pointer sendbuf, @Nullable Pointer recvbuf, long recvcount, Datatype datatype, Op op) {
        patterns(sendbuf, recvbuf, datatype, op).reduceScatterBlock(recvcount).run();
    }

    /** The nonblocking form of {@link #reduceScatterBlock}. */
    default Request ireduceScatterBlock(
            Pointer sendbuf, @Nullable Pointer recvbuf, long recvcount, Datatype datatype, Op op) {
        return patterns(sendbuf, recvbuf, datatype, op)
                .reduceScatterBlock(recvcount)
                .start();
    }

    /** The persistent form of {@link #reduceScatterBlock}. */
    default PersistentRequest reduceScatterBlockInit(
            Pointer sendbuf, @Nullable Pointer recvbuf, long recvcount, Datatype datatype, Op op) {
        return new PersistentRequest(patterns(sendbuf, recvbuf, datatype, op).reduceScatterBlock(recvcount));
    }

    /** Does {@link #reduceScatterBlock} with a count for each rank (§6.10.2). */
    default void reduceScatter(
            Pointer sendbuf, @Nullable Pointer recvbuf, long[] recvcounts, Datatype datatype, Op op) {
        patterns(sendbuf, recvbuf, datatype, op).reduceScatter(recvcounts).run();
    }

    /** The nonblocking form of {@link #reduceScatter}. */
    default Request ireduceScatter(
            Pointer sendbuf, @Nullable Pointer recvbuf, long[] recvcounts, Datatype datatype, Op op) {
        return patterns(sendbuf, recvbuf, datatype, op)
                .reduceScatter(recvcounts)
                .start();
    }

    /** The persistent form of {@link #reduceScatter}. */
    default PersistentRequest reduceScatterInit(
            Pointer sendbuf, @Nullable Pointer recvbuf, long[] recvcounts, Datatype datatype, Op op) {
        return new PersistentRequest(patterns(sendbuf, recvbuf, datatype, op).reduceScatter(recvcounts));
    }

    /** Gives each rank the combined data of the ranks up to and including itself (§6.11.1). */
    default void scan(Pointer sendbuf, Pointer recvbuf, long count, Datatype datatype, Op op) {
        patterns(sendbuf, recvbuf, datatype, op).scan(count).run();
    }

    /** The nonblocking form of {@link #scan}. */
    default Request iscan(Pointer sendbuf, Pointer recvbuf, long count, Datatype datatype, Op op) {
        return patterns(sendbuf, recvbuf, datatype, op).scan(count).start();
    }

    /** The persistent form of {@link #scan}. */
    default PersistentRequest scanInit(Pointer sendbuf, Pointer recvbuf, long count, Datatype datatype, Op op) {
        return new PersistentRequest(patterns(sendbuf, recvbuf, datatype, op).scan(count));
    }

    /** Gives each rank the combined data of the ranks below it; rank 0 gets nothing (§6.11.2). */
    default void exscan(Pointer sendbuf, @Nullable Pointer recvbuf, long count, Datatype datatype, Op op) {
        patterns(sendbuf, recvbuf, datatype, op).exscan(count).run();
    }

    /** The nonblocking form of {@link #exscan}. */
    default Request iexscan(Pointer sendbuf, @Nullable Pointer recvbuf, long count, Datatype datatype, Op op) {
        return patterns(sendbuf, recvbuf, datatype, op).exscan(count).start();
    }

    /** The persistent form of {@link #exscan}. */
    default PersistentRequest exscanInit(
            Pointer sendbuf, @Nullable Pointer recvbuf, long count, Datatype datatype, Op op) {
        return new PersistentRequest(patterns(sendbuf, recvbuf, datatype, op).exscan(count));
    }

    private ReductionPatterns patterns(
            @Nullable Pointer sendbuf, @Nullable Pointer recvbuf, @Nullable Datatype datatype, @Nullable Op op) {
        return new ReductionPatterns(((Communicator) this).endpoint(), sendbuf, recvbuf, datatype, op);
    }
}
