package org.mpiconform.reference;

import static org.mpiconform.reference.Parts.equal;
import static org.mpiconform.reference.Parts.typed;
import static org.mpiconform.reference.Parts.varying;
import static org.mpiconform.reference.Parts.whole;

/**
 * The calls of a {@link Communicator} that move data along the edges of its topology (MPI-5.0 §8.6 to §8.8). The part
 * of a missing neighbor keeps its place in a buffer, and is neither read nor written.
 */
public sealed interface NeighborCollectives permits Communicator {
    /** Sends the same data to every destination, and stores one part from each source (§8.6.1). */
    default void neighborAllgather(
            Pointer sendbuf, long sendcount, Datatype sendtype, Pointer recvbuf, long recvcount, Datatype recvtype) {
        toAllNeighbors(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #neighborAllgather}. */
    default Request ineighborAllgather(
            Pointer sendbuf, long sendcount, Datatype sendtype, Pointer recvbuf, long recvcount, Datatype recvtype) {
        return toAllNeighbors(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .start();
    }

    /** The persistent form of {@link #neighborAllgather}. */
    default PersistentRequest neighborAllgatherInit(
            Pointer sendbuf, long sendcount, Datatype sendtype, Pointer recvbuf, long recvcount, Datatype recvtype) {
        return new PersistentRequest(
                toAllNeighbors(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype)));
    }

    /** Does {@link #neighborAllgather} with a count and a displacement in extents for each source (§8.6.1). */
    default void neighborAllgatherv(
            Pointer sendbuf,
            long sendcount,
            Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        toAllNeighbors(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #neighborAllgatherv}. */
    default Request ineighborAllgatherv(
            Pointer sendbuf,
            long sendcount,
            Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return toAllNeighbors(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype))
                .start();
    }

    /** The persistent form of {@link #neighborAllgatherv}. */
    default PersistentRequest neighborAllgathervInit(
            Pointer sendbuf,
            long sendcount,
            Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return new PersistentRequest(
                toAllNeighbors(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype)));
    }

    /** Sends one part to each destination, and stores one part from each source (§8.6.2). */
    default void neighborAlltoall(
            Pointer sendbuf, long sendcount, Datatype sendtype, Pointer recvbuf, long recvcount, Datatype recvtype) {
        toEachNeighbor(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #neighborAlltoall}. */
    default Request ineighborAlltoall(
            Pointer sendbuf, long sendcount, Datatype sendtype, Pointer recvbuf, long recvcount, Datatype recvtype) {
        return toEachNeighbor(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .start();
    }

    /** The persistent form of {@link #neighborAlltoall}. */
    default PersistentRequest neighborAlltoallInit(
            Pointer sendbuf, long sendcount, Datatype sendtype, Pointer recvbuf, long recvcount, Datatype recvtype) {
        return new PersistentRequest(
                toEachNeighbor(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype)));
    }

    /** Does {@link #neighborAlltoall} with counts and displacements in extents for each neighbor (§8.6.2). */
    default void neighborAlltoallv(
            Pointer sendbuf,
            long[] sendcounts,
            long[] sdispls,
            Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        toEachNeighbor(varying(sendbuf, sendcounts, sdispls, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #neighborAlltoallv}. */
    default Request ineighborAlltoallv(
            Pointer sendbuf,
            long[] sendcounts,
            long[] sdispls,
            Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return toEachNeighbor(
                        varying(sendbuf, sendcounts, sdispls, sendtype),
                        varying(recvbuf, recvcounts, rdispls, recvtype))
                .start();
    }

    /** The persistent form of {@link #neighborAlltoallv}. */
    default PersistentRequest neighborAlltoallvInit(
            Pointer sendbuf,
            long[] sendcounts,
            long[] sdispls,
            Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return new PersistentRequest(toEachNeighbor(
                varying(sendbuf, sendcounts, sdispls, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype)));
    }

    /** Does {@link #neighborAlltoall} with counts, displacements in bytes and types for each neighbor (§8.6.2). */
    default void neighborAlltoallw(
            Pointer sendbuf,
            long[] sendcounts,
            long[] sdispls,
            Datatype[] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        toEachNeighbor(typed(sendbuf, sendcounts, sdispls, sendtypes), typed(recvbuf, recvcounts, rdispls, recvtypes))
                .run();
    }

    /** The nonblocking form of {@link #neighborAlltoallw}. */
    default Request ineighborAlltoallw(
            Pointer sendbuf,
            long[] sendcounts,
            long[] sdispls,
            Datatype[] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        return toEachNeighbor(
                        typed(sendbuf, sendcounts, sdispls, sendtypes), typed(recvbuf, recvcounts, rdispls, recvtypes))
                .start();
    }

    /** The persistent form of {@link #neighborAlltoallw}. */
    default PersistentRequest neighborAlltoallwInit(
            Pointer sendbuf,
            long[] sendcounts,
            long[] sdispls,
            Datatype[] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        return new PersistentRequest(toEachNeighbor(
                typed(sendbuf, sendcounts, sdispls, sendtypes), typed(recvbuf, recvcounts, rdispls, recvtypes)));
    }

    private Exchange toAllNeighbors(Parts send, Parts receive) {
        Communicator self = (Communicator) this;
        return self.topology().allgather(self.endpoint(), send, receive);
    }

    private Exchange toEachNeighbor(Parts send, Parts receive) {
        Communicator self = (Communicator) this;
        return self.topology().alltoall(self.endpoint(), send, receive);
    }
}
