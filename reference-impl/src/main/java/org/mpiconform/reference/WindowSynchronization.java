package org.mpiconform.reference;

/**
 * The calls of a {@link Window} that open and close epochs (MPI-5.0 §12.5). Assertions are in {@link Mpi}. Under a lock
 * or after a start, an access is complete when its call returns, so a flush only checks that it is allowed.
 */
public sealed interface WindowSynchronization permits Window {
    /** Does {@link #fence(int)} without assertions. */
    default void fence() {
        fence(0);
    }

    /** Carries out the accesses since the last fence, and allows more (§12.5.1). Collective. */
    default void fence(int assertions) {
        epochs().fence(assertions);
    }

    /** Exposes the caller's memory to the group, without waiting (§12.5.2). */
    default void post(Group group, int assertions) {
        epochs().post(group, assertions);
    }

    /** Waits until every member of the group has posted, and allows accesses to them (§12.5.2). */
    default void start(Group group, int assertions) {
        epochs().start(group, assertions);
    }

    /** Closes the epoch of {@link #start}, without waiting (§12.5.2). */
    default void complete() {
        epochs().complete();
    }

    /** Does what {@code MPI_Win_wait} does: waits until every origin named in {@link #post} has completed. */
    default void await() {
        epochs().await();
    }

    /** Waits for a lock of type {@link Mpi#LOCK_EXCLUSIVE} or {@link Mpi#LOCK_SHARED} on a rank (§12.5.3). */
    default void lock(int lockType, int rank, int assertions) {
        epochs().lock(lockType, rank, assertions);
    }

    /** Releases what {@link #lock} acquired. */
    default void unlock(int rank) {
        epochs().unlock(rank);
    }

    /** Waits for a shared lock on every rank (§12.5.3). */
    default void lockAll(int assertions) {
        epochs().lockAll(assertions);
    }

    /** Releases what {@link #lockAll} acquired. */
    default void unlockAll() {
        epochs().unlockAll();
    }

    /** Completes the accesses to a locked rank at both ends (§12.5.4). */
    default void flush(int rank) {
        epochs().requireLocked(rank);
    }

    /** Does {@link #flush} for every locked rank. */
    default void flushAll() {
        flush(Mpi.PROC_NULL);
    }

    /** Completes the accesses to a locked rank at the origin (§12.5.4). */
    default void flushLocal(int rank) {
        flush(rank);
    }

    /** Does {@link #flushLocal} for every locked rank. */
    default void flushLocalAll() {
        flushAll();
    }

    /** Orders the caller's loads and stores of window memory (§12.5.4). */
    default void sync() {
        epochs().sync();
    }

    private Epochs epochs() {
        return ((Window) this).epochs();
    }
}
