package org.mpiconform.reference;

import static org.mpiconform.reference.Parts.equal;
import static org.mpiconform.reference.Parts.typed;
import static org.mpiconform.reference.Parts.varying;
import static org.mpiconform.reference.Parts.whole;

import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * One rank's handle to a communicator. Only that rank's thread may use it, and every use after {@link #free} raises
 * {@code ERR_COMM}.
 *
 * <p>A collective never looks at an argument that matters only at the root, or that {@link Pointer#IN_PLACE} replaces.
 */
public final class Communicator {
    private final Endpoint endpoint;
    private final Patterns patterns = new Patterns(this::endpoint);
    private final boolean world;
    private boolean freed;

    Communicator(Endpoint endpoint, boolean world) {
        this.endpoint = endpoint;
        this.world = world;
    }

    /** Returns the caller's rank. */
    public int rank() {
        return endpoint().rank();
    }

    /** Returns the number of ranks. */
    public int size() {
        return endpoint().size();
    }

    /** Returns a communicator of the same ranks whose messages never match this one's. Collective. */
    public Communicator dup() {
        return new Communicator(endpoint().split(0, 0), false);
    }

    /**
     * Returns a communicator of the ranks with the caller's color, ordered by key and then by their rank here, or null
     * for the color {@link Mpi#UNDEFINED} (§7.4.2). Collective.
     */
    public @Nullable Communicator split(int color, int key) {
        Endpoint part = endpoint().split(color, key);
        return color == Mpi.UNDEFINED ? null : new Communicator(part, false);
    }

    /** Invalidates this handle; requests, files, windows and communicators made from it are unaffected (§7.4.3). */
    public void free() {
        requireLive();
        if (world) {
            throw new MpiException(ErrorClass.ERR_COMM, "the world communicator cannot be freed");
        }
        freed = true;
    }

    /** Copies the buffer into a message and returns without waiting for the receiver. */
    public void send(Pointer buffer, long count, Datatype datatype, int destination, int tag) {
        messages().send(new TypedBuffer(buffer, count, datatype), destination, tag);
    }

    /**
     * Waits for a matching message and stores it in the first entries of the buffer (§3.2.4). One that is too long is
     * consumed, leaves the buffer as it was, and raises {@code ERR_TRUNCATE}.
     */
    public Status recv(Pointer buffer, long count, Datatype datatype, int source, int tag) {
        return messages().receive(new TypedBuffer(buffer, count, datatype), source, tag);
    }

    /** Sends and then receives; nothing is sent if the arguments of the receive are wrong. */
    public Status sendrecv(
            Pointer sendBuffer,
            long sendCount,
            Datatype sendType,
            int destination,
            int sendTag,
            Pointer recvBuffer,
            long recvCount,
            Datatype recvType,
            int source,
            int recvTag) {
        TypedBuffer target = new TypedBuffer(recvBuffer, recvCount, recvType);
        TypedBuffer data = new TypedBuffer(sendBuffer, sendCount, sendType);
        return messages().sendThenReceive(target, source, recvTag, data, destination, sendTag);
    }

    /** Waits for a matching message and returns its status, leaving it to be received. */
    public Status probe(int source, int tag) {
        return messages().probe(source, tag);
    }

    /** Returns once every rank has called it. */
    public void barrier() {
        allreduceMin(0);
    }

    /** Returns the least of the values that the ranks pass. Collective. */
    public int allreduceMin(int value) {
        return Collections.min(endpoint().share(value));
    }

    /** Copies the root's buffer to every other rank (§6.4). */
    public void bcast(Pointer buffer, long count, Datatype datatype, int root) {
        patterns.bcast(whole(buffer, count, datatype), root).run();
    }

    /** The nonblocking form of {@link #bcast}. */
    public Request ibcast(Pointer buffer, long count, Datatype datatype, int root) {
        return patterns.bcast(whole(buffer, count, datatype), root).start();
    }

    /** The persistent form of {@link #bcast}. */
    public PersistentRequest bcastInit(Pointer buffer, long count, Datatype datatype, int root) {
        return new PersistentRequest(patterns.bcast(whole(buffer, count, datatype), root));
    }

    /** Stores every rank's data at the root, in rank order (§6.5). */
    public void gather(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        patterns.gather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype), root)
                .run();
    }

    /** The nonblocking form of {@link #gather}. */
    public Request igather(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return patterns.gather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype), root)
                .start();
    }

    /** The persistent form of {@link #gather}. */
    public PersistentRequest gatherInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return new PersistentRequest(
                patterns.gather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype), root));
    }

    /** Does {@link #gather} with a count and a displacement in extents for each rank (§6.5). */
    public void gatherv(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long @Nullable [] recvcounts,
            long @Nullable [] rdispls,
            @Nullable Datatype recvtype,
            int root) {
        patterns.gather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype), root)
                .run();
    }

    /** The nonblocking form of {@link #gatherv}. */
    public Request igatherv(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long @Nullable [] recvcounts,
            long @Nullable [] rdispls,
            @Nullable Datatype recvtype,
            int root) {
        return patterns.gather(
                        whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype), root)
                .start();
    }

    /** The persistent form of {@link #gatherv}. */
    public PersistentRequest gathervInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long @Nullable [] recvcounts,
            long @Nullable [] rdispls,
            @Nullable Datatype recvtype,
            int root) {
        return new PersistentRequest(patterns.gather(
                whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype), root));
    }

    /** Gives each rank its part of the root's buffer, in rank order (§6.6). */
    public void scatter(
            @Nullable Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        patterns.scatter(equal(sendbuf, sendcount, sendtype), whole(recvbuf, recvcount, recvtype), root)
                .run();
    }

    /** The nonblocking form of {@link #scatter}. */
    public Request iscatter(
            @Nullable Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return patterns.scatter(equal(sendbuf, sendcount, sendtype), whole(recvbuf, recvcount, recvtype), root)
                .start();
    }

    /** The persistent form of {@link #scatter}. */
    public PersistentRequest scatterInit(
            @Nullable Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return new PersistentRequest(
                patterns.scatter(equal(sendbuf, sendcount, sendtype), whole(recvbuf, recvcount, recvtype), root));
    }

    /** Does {@link #scatter} with a count and a displacement in extents for each rank (§6.6). */
    public void scatterv(
            @Nullable Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        patterns.scatter(varying(sendbuf, sendcounts, sdispls, sendtype), whole(recvbuf, recvcount, recvtype), root)
                .run();
    }

    /** The nonblocking form of {@link #scatterv}. */
    public Request iscatterv(
            @Nullable Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return patterns.scatter(
                        varying(sendbuf, sendcounts, sdispls, sendtype), whole(recvbuf, recvcount, recvtype), root)
                .start();
    }

    /** The persistent form of {@link #scatterv}. */
    public PersistentRequest scattervInit(
            @Nullable Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return new PersistentRequest(patterns.scatter(
                varying(sendbuf, sendcounts, sdispls, sendtype), whole(recvbuf, recvcount, recvtype), root));
    }

    /** Stores every rank's data at every rank, in rank order (§6.7). */
    public void allgather(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        patterns.allgather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #allgather}. */
    public Request iallgather(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        return patterns.allgather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .start();
    }

    /** The persistent form of {@link #allgather}. */
    public PersistentRequest allgatherInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        return new PersistentRequest(
                patterns.allgather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype)));
    }

    /** Does {@link #allgather} with a count and a displacement in extents for each rank (§6.7). */
    public void allgatherv(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        patterns.allgather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #allgatherv}. */
    public Request iallgatherv(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return patterns.allgather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype))
                .start();
    }

    /** The persistent form of {@link #allgatherv}. */
    public PersistentRequest allgathervInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return new PersistentRequest(patterns.allgather(
                whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype)));
    }

    /** Sends part j of rank i to part i of rank j (§6.8). */
    public void alltoall(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        patterns.alltoall(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #alltoall}. */
    public Request ialltoall(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        return patterns.alltoall(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype))
                .start();
    }

    /** The persistent form of {@link #alltoall}. */
    public PersistentRequest alltoallInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            Datatype recvtype) {
        return new PersistentRequest(
                patterns.alltoall(equal(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype)));
    }

    /** Does {@link #alltoall} with counts and displacements in extents for each rank (§6.8). */
    public void alltoallv(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        patterns.alltoall(
                        varying(sendbuf, sendcounts, sdispls, sendtype),
                        varying(recvbuf, recvcounts, rdispls, recvtype))
                .run();
    }

    /** The nonblocking form of {@link #alltoallv}. */
    public Request ialltoallv(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return patterns.alltoall(
                        varying(sendbuf, sendcounts, sdispls, sendtype),
                        varying(recvbuf, recvcounts, rdispls, recvtype))
                .start();
    }

    /** The persistent form of {@link #alltoallv}. */
    public PersistentRequest alltoallvInit(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype recvtype) {
        return new PersistentRequest(patterns.alltoall(
                varying(sendbuf, sendcounts, sdispls, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype)));
    }

    /** Does {@link #alltoall} with counts, displacements in bytes and types for each rank (§6.8). */
    public void alltoallw(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            Datatype @Nullable [] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        patterns.alltoall(
                        typed(sendbuf, sendcounts, sdispls, sendtypes), typed(recvbuf, recvcounts, rdispls, recvtypes))
                .run();
    }

    /** The nonblocking form of {@link #alltoallw}. */
    public Request ialltoallw(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            Datatype @Nullable [] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        return patterns.alltoall(
                        typed(sendbuf, sendcounts, sdispls, sendtypes), typed(recvbuf, recvcounts, rdispls, recvtypes))
                .start();
    }

    /** The persistent form of {@link #alltoallw}. */
    public PersistentRequest alltoallwInit(
            Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            Datatype @Nullable [] sendtypes,
            Pointer recvbuf,
            long[] recvcounts,
            long[] rdispls,
            Datatype[] recvtypes) {
        return new PersistentRequest(patterns.alltoall(
                typed(sendbuf, sendcounts, sdispls, sendtypes), typed(recvbuf, recvcounts, rdispls, recvtypes)));
    }

    Endpoint endpoint() {
        requireLive();
        return endpoint;
    }

    private PointToPoint messages() {
        return new PointToPoint(endpoint());
    }

    private void requireLive() {
        if (freed) {
            throw new MpiException(ErrorClass.ERR_COMM, "the communicator is used after it was freed");
        }
    }
}
