package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The mailboxes of one world. One lock covers them all, which is what lets a deadlock be recognised. */
final class Network {
    private final Lock lock = new ReentrantLock();
    /** One for each rank, so that a message wakes only its receiver. */
    private final List<Condition> arrivals = new ArrayList<>();

    private final List<Mailbox> mailboxes = new ArrayList<>();
    /** Whether a rank is waiting and has seen every change that concerns it. */
    private final boolean[] stuck;

    private final boolean[] finished;
    private final AtomicInteger nextContext = new AtomicInteger();
    private volatile boolean aborted;

    Network(int size) {
        stuck = new boolean[size];
        finished = new boolean[size];
        for (int rank = 0; rank < size; rank++) {
            mailboxes.add(new Mailbox());
            arrivals.add(lock.newCondition());
        }
    }

    int size() {
        return stuck.length;
    }

    /** Reserves a context for each kind of {@link Traffic}, and returns the first. */
    int newContext() {
        return nextContext.getAndAdd(Traffic.CONTEXTS);
    }

    void post(int destination, Message message) {
        locked(() -> {
            if (mailboxes.get(destination).deliver(message)) {
                acknowledge(message);
            }
            wake(destination);
        });
    }

    /** Posts a receive, which has the first claim on messages from now on. */
    Mailbox.Slot expect(int rank, Predicate<Message> wanted) {
        Mailbox.Slot slot = underLock(() -> mailboxes.get(rank).expect(wanted));
        slot.message().ifPresent(this::acknowledge);
        return slot;
    }

    /** Waits for the oldest wanted message, so that messages from one sender never overtake each other. */
    Message take(int rank, Predicate<Message> wanted) {
        return await(rank, () -> mailboxes.get(rank).remove(wanted));
    }

    /** Does {@link #take} without waiting. */
    Optional<Message> poll(int rank, Predicate<Message> wanted) {
        return underLock(() -> mailboxes.get(rank).remove(wanted));
    }

    Message peek(int rank, Predicate<Message> wanted) {
        return await(rank, () -> mailboxes.get(rank).find(wanted));
    }

    /** Tells a synchronous sender that a receive has started on its message. */
    void acknowledge(Message message) {
        update(message::release);
    }

    /** Changes state that ranks wait for, and wakes the ranks that the change returns. */
    void update(Supplier<List<Integer>> change) {
        locked(() -> change.get().forEach(this::wake));
    }

    /** Waits until there is a result. It may depend only on mailboxes and on what {@link #update} changes. */
    <T> T await(int rank, Supplier<Optional<T>> result) {
        lock.lock();
        try {
            Optional<T> found = result.get();
            while (found.isEmpty()) {
                sleep(rank);
                found = result.get();
            }
            return found.get();
        } finally {
            lock.unlock();
        }
    }

    /** Ends a wait, or a program's polling loop, once another rank has failed. */
    void requireRunning(int rank) {
        if (aborted) {
            throw new MpiException(ErrorClass.ERR_PROC_ABORTED, "rank " + rank + " waits in an aborted world");
        }
    }

    void finish(int rank) {
        locked(() -> {
            finished[rank] = true;
            arrivals.forEach(Condition::signalAll);
        });
    }

    void abort() {
        locked(() -> {
            aborted = true;
            arrivals.forEach(Condition::signalAll);
        });
    }

    private void wake(int rank) {
        stuck[rank] = false;
        arrivals.get(rank).signalAll();
    }

    @SuppressWarnings("WaitNotInLoop") // The loop is in await.
    private void sleep(int rank) {
        requireRunning(rank);
        stuck[rank] = true;
        try {
            if (IntStream.range(0, stuck.length).allMatch(other -> stuck[other] || finished[other])) {
                throw new MpiException(
                        ErrorClass.ERR_OTHER,
                        "deadlock: rank " + rank + " waits, and every other rank waits too or has finished");
            }
            arrivals.get(rank).await();
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            ErrorClass errorClass = aborted ? ErrorClass.ERR_PROC_ABORTED : ErrorClass.ERR_OTHER;
            throw new MpiException(errorClass, "rank " + rank + " was interrupted", interruption);
        } finally {
            stuck[rank] = false;
        }
    }

    private <T> T underLock(Supplier<T> query) {
        lock.lock();
        try {
            return query.get();
        } finally {
            lock.unlock();
        }
    }

    private void locked(Runnable action) {
        lock.lock();
        try {
            action.run();
        } finally {
            lock.unlock();
        }
    }
}
