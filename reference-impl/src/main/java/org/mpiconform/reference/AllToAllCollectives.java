package org.mpiconform.reference;

import static org.mpiconform.reference.Parts.equal;
import static org.mpiconform.reference.Parts.typed;
import static org.mpiconform.reference.Parts.varying;
import static org.mpiconform.reference.Parts.whole;

import org.jspecify.annotations.Nullable;

/** The calls of a {@link Communicator} that move data from every rank to every rank (MPI-5.0 §6.7, §6.8). */
public sealed interface AllToAllCollectives permits Communicator {
    /** Stores every rank's data at every rank, in rank order (§6.7). */
    default void allgather(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        patterns()
                .allgather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #allgather}. */
    default Request iallgather(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        return patterns()
                .allgather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .start();
    }

    /** The persistent form of {@link #allgather}. */
    default PersistentRequest allgatherInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        return new PersistentRequest(
                patterns().allgather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype)));
    }

    /** Does {@link #allgather} with a count and a displacement in extents for each rank (§6.7). */
    default void allgatherv(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        patterns()
                .allgather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #allgatherv}. */
    default Request iallgatherv(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return patterns()
                .allgather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype))
                .start();
    }

    /** The persistent form of {@link #allgatherv}. */
    default PersistentRequest allgathervInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return new PersistentRequest(patterns()
                .allgather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype)));
    }

    /** Sends part j of rank i to part i of rank j (§6.8). */
    default void alltoall(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        patterns()
                .alltoall(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #alltoall}. */
    default Request ialltoall(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        return patterns()
                .alltoall(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .start();
    }

    /** The persistent form of {@link #alltoall}. */
    default PersistentRequest alltoallInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        return new PersistentRequest(
                patterns().alltoall(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype)));
    }

    /** Does {@link #alltoall} with counts and displacements in extents for each rank (§6.8). */
    default void alltoallv(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        patterns()
                .alltoall(
                        varying(sendbuf, sendcounts, sdispls, sendtype),
                        varying(recvbuf, recvcounts, rdispls, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #alltoallv}. */
    default Request ialltoallv(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return patterns()
                .alltoall(
                        varying(sendbuf, sendcounts, sdispls, sendtype),
                        varying(recvbuf, recvcounts, rdispls, recvtype))
                .start();
    }

    /** The persistent form of {@link #alltoallv}. */
    default PersistentRequest alltoallvInit(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return new PersistentRequest(patterns()
                .alltoall(
                        varying(sendbuf, sendcounts, sdispls, sendtype),
                        varying(recvbuf, recvcounts, rdispls, recvtype)));
    }

    /** Does {@link #alltoall} with counts, displacements in bytes and types for each rank (§6.8). */
    default void alltoallw(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            Datatype @Nullable [] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        patterns()
                .alltoall(
                        typed(sendbuf, sendcounts, sdispls, sendtypes), typed(recvbuf, recvcounts, rdispls, recvtypes))
                .run();
    }

    /** The nonblocking form of {@link #alltoallw}. */
    default Request ialltoallw(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            Datatype @Nullable [] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        return patterns()
                .alltoall(
                        typed(sendbuf, sendcounts, sdispls, sendtypes), typed(recvbuf, recvcounts, rdispls, recvtypes))
                .start();
    }

    /** The persistent form of {@link #alltoallw}. */
    default PersistentRequest alltoallwInit(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            Datatype @Nullable [] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        return new PersistentRequest(patterns()
                .alltoall(
                        typed(sendbuf, sendcounts, sdispls, sendtypes),
                        typed(recvbuf, recvcounts, rdispls, recvtypes)));
    }

    private Patterns patterns() {
        return new Patterns(((Communicator) this).endpoint());
    }
}
