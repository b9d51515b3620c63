package org.mpiconform.reference;

import static org.mpiconform.reference.Parts.equal;
import static org.mpiconform.reference.Parts.varying;
import static org.mpiconform.reference.Parts.whole;

import org.jspecify.annotations.Nullable;

/** The calls of a {@link Communicator} that move data from or to one root (MPI-5.0 §6.4 to §6.6). */
public sealed interface RootedCollectives permits Communicator {
    /** Copies the root's buffer to every other rank (§6.4). */
    default void bcast(Pointer buffer, long count, Datatype datatype, int root) {
        patterns().bcast(whole(buffer, count, datatype), root).run();
    }

    /** The nonblocking form of {@link #bcast}. */
    default Request ibcast(Pointer buffer, long count, Datatype datatype, int root) {
        return patterns().bcast(whole(buffer, count, datatype), root).start();
    }

    /** The persistent form of {@link #bcast}. */
    default PersistentRequest bcastInit(Pointer buffer, long count, Datatype datatype, int root) {
        return new PersistentRequest(patterns().bcast(whole(buffer, count, datatype), root));
    }

    /** Stores every rank's data at the root, in rank order (§6.5). */
    default void gather(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        patterns()
                .gather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype), root)
                .run();
    }

    /** The nonblocking form of {@link #gather}. */
    default Request igather(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return patterns()
                .gather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype), root)
                .start();
    }

    /** The persistent form of {@link #gather}. */
    default PersistentRequest gatherInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return new PersistentRequest(
                patterns().gather(whole(sendbuf, sendcount, sendtype), equal(recvbuf, recvcount, recvtype), root));
    }

    /** Does {@link #gather} with a count and a displacement in extents for each rank (§6.5). */
    default void gatherv(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long @Nullable [] recvcounts,
            long @Nullable [] rdispls,
            @Nullable Datatype recvtype,
            int root) {
        patterns()
                .gather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype), root)
                .run();
    }

    /** The nonblocking form of {@link #gatherv}. */
    default Request igatherv(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long @Nullable [] recvcounts,
            long @Nullable [] rdispls,
            @Nullable Datatype recvtype,
            int root) {
        return patterns()
                .gather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype), root)
                .start();
    }

    /** The persistent form of {@link #gatherv}. */
    default PersistentRequest gathervInit(
            Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            @Nullable Pointer recvbuf,
            long @Nullable [] recvcounts,
            long @Nullable [] rdispls,
            @Nullable Datatype recvtype,
            int root) {
        return new PersistentRequest(patterns()
                .gather(whole(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, rdispls, recvtype), root));
    }

    /** Gives each rank its part of the root's buffer, in rank order (§6.6). */
    default void scatter(
            @Nullable Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        patterns()
                .scatter(equal(sendbuf, sendcount, sendtype), whole(recvbuf, recvcount, recvtype), root)
                .run();
    }

    /** The nonblocking form of {@link #scatter}. */
    default Request iscatter(
            @Nullable Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return patterns()
                .scatter(equal(sendbuf, sendcount, sendtype), whole(recvbuf, recvcount, recvtype), root)
                .start();
    }

    /** The persistent form of {@link #scatter}. */
    default PersistentRequest scatterInit(
            @Nullable Pointer sendbuf,
            long sendcount,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return new PersistentRequest(
                patterns().scatter(equal(sendbuf, sendcount, sendtype), whole(recvbuf, recvcount, recvtype), root));
    }

    /** Does {@link #scatter} with a count and a displacement in extents for each rank (§6.6). */
    default void scatterv(
            @Nullable Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        patterns()
                .scatter(varying(sendbuf, sendcounts, sdispls, sendtype), whole(recvbuf, recvcount, recvtype), root)
                .run();
    }

    /** The nonblocking form of {@link #scatterv}. */
    default Request iscatterv(
            @Nullable Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return patterns()
                .scatter(varying(sendbuf, sendcounts, sdispls, sendtype), whole(recvbuf, recvcount, recvtype), root)
                .start();
    }

    /** The persistent form of {@link #scatterv}. */
    default PersistentRequest scattervInit(
            @Nullable Pointer sendbuf,
            long @Nullable [] sendcounts,
            long @Nullable [] sdispls,
            @Nullable Datatype sendtype,
            Pointer recvbuf,
            long recvcount,
            @Nullable Datatype recvtype,
            int root) {
        return new PersistentRequest(patterns()
                .scatter(varying(sendbuf, sendcounts, sdispls, sendtype), whole(recvbuf, recvcount, recvtype), root));
    }

    private Patterns patterns() {
        return new Patterns(((Communicator) this).endpoint());
    }
}
