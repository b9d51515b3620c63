package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/**
 * The calls of a {@link Window} that move data (MPI-5.0 §12.3). A target buffer starts at the target's base plus the
 * displacement in the target's units. Data to be sent is copied in the call.
 */
public sealed interface WindowTransfers permits Window {
    /** Stores the origin's entries in the first entries of the target (§12.3.1). */
    default void put(
            Pointer origin,
            long originCount,
            Datatype originType,
            int targetRank,
            long targetDisplacement,
            long targetCount,
            Datatype targetType) {
        at(targetRank, targetDisplacement, targetCount, targetType)
                .put(new TypedBuffer(origin, originCount, originType));
    }

    /** The form of {@link #put} that returns a request; it needs a lock on the target (§12.3.5). */
    default Request rput(
            Pointer origin,
            long originCount,
            Datatype originType,
            int targetRank,
            long targetDisplacement,
            long targetCount,
            Datatype targetType) {
        return underLock(
                targetRank,
                () -> put(origin, originCount, originType, targetRank, targetDisplacement, targetCount, targetType));
    }

    /** Stores the target's entries in the first entries of the origin (§12.3.2). */
    default void get(
            Pointer origin,
            long originCount,
            Datatype originType,
            int targetRank,
            long targetDisplacement,
            long targetCount,
            Datatype targetType) {
        at(targetRank, targetDisplacement, targetCount, targetType)
                .get(new TypedBuffer(origin, originCount, originType));
    }

    /** The form of {@link #get} that returns a request; it needs a lock on the target (§12.3.5). */
    default Request rget(
            Pointer origin,
            long originCount,
            Datatype originType,
            int targetRank,
            long targetDisplacement,
            long targetCount,
            Datatype targetType) {
        return underLock(
                targetRank,
                () -> get(origin, originCount, originType, targetRank, targetDisplacement, targetCount, targetType));
    }

    /** Combines the origin into the target atomically; both are built from one predefined type (§12.3.4). */
    default void accumulate(
            Pointer origin,
            long originCount,
            Datatype originType,
            int targetRank,
            long targetDisplacement,
            long targetCount,
            Datatype targetType,
            Op op) {
        at(targetRank, targetDisplacement, targetCount, targetType).accumulate(origin, originCount, originType, op);
    }

    /** The form of {@link #accumulate} that returns a request; it needs a lock on the target (§12.3.5). */
    default Request raccumulate(
            Pointer origin,
            long originCount,
            Datatype originType,
            int targetRank,
            long targetDisplacement,
            long targetCount,
            Datatype targetType,
            Op op) {
        return underLock(
                targetRank,
                () -> accumulate(
                        origin, originCount, originType, targetRank, targetDisplacement, targetCount, targetType, op));
    }

    /** Does {@link #accumulate} and fetches what the target held; {@link Op#NO_OP} ignores the origin (§12.3.4). */
    default void getAccumulate(
            @Nullable Pointer origin,
            long originCount,
            @Nullable Datatype originType,
            Pointer result,
            long resultCount,
            Datatype resultType,
            int targetRank,
            long targetDisplacement,
            long targetCount,
            Datatype targetType,
            Op op) {
        at(targetRank, targetDisplacement, targetCount, targetType)
                .getAccumulate(
                        Parts.whole(origin, originCount, originType),
                        originType,
                        new TypedBuffer(result, resultCount, resultType),
                        resultType,
                        op);
    }

    /** The form of {@link #getAccumulate} that returns a request; it needs a lock on the target (§12.3.5). */
    default Request rgetAccumulate(
            @Nullable Pointer origin,
            long originCount,
            @Nullable Datatype originType,
            Pointer result,
            long resultCount,
            Datatype resultType,
            int targetRank,
            long targetDisplacement,
            long targetCount,
            Datatype targetType,
            Op op) {
        return underLock(
                targetRank,
                () -> getAccumulate(
                        origin,
                        originCount,
                        originType,
                        result,
                        resultCount,
                        resultType,
                        targetRank,
                        targetDisplacement,
                        targetCount,
                        targetType,
                        op));
    }

    /** Does {@link #getAccumulate} on one value of a predefined type (§12.3.4). */
    default void fetchAndOp(
            @Nullable Pointer origin,
            Pointer result,
            Datatype datatype,
            int targetRank,
            long targetDisplacement,
            Op op) {
        at(targetRank, targetDisplacement, 1, datatype).fetchAndOp(origin, result, op);
    }

    /** Fetches one integer, logical or byte, and replaces it if it has the same bits as {@code compare} (§12.3.4). */
    default void compareAndSwap(
            Pointer origin,
            Pointer compare,
            Pointer result,
            Datatype datatype,
            int targetRank,
            long targetDisplacement) {
        at(targetRank, targetDisplacement, 1, datatype).compareAndSwap(origin, compare, result);
    }

    private Transfers at(int rank, long displacement, long count, Datatype type) {
        return new Transfers((Window) this, rank, displacement, count, type);
    }

    private Request underLock(int rank, Runnable transfer) {
        ((Window) this).epochs().requireLocked(rank);
        transfer.run();
        return Request.done();
    }
}
