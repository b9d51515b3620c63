package org.mpiconform.reference;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The mailboxes of one world. One lock covers them all, which is what lets a deadlock be recognised. */
final class Network {
    private final List<Deque<Message>> mailboxes = new ArrayList<>();
    /** Whether a rank is waiting and has seen everything in its mailbox. */
    private final boolean[] stuck;

    private final boolean[] finished;
    private int nextContext;
    private boolean aborted;

    Network(int size) {
        stuck = new boolean[size];
        finished = new boolean[size];
        for (int rank = 0; rank < size; rank++) {
            mailboxes.add(new ArrayDeque<>());
        }
    }

    int size() {
        return stuck.length;
    }

    /** Reserves two contexts: the one returned for point-to-point messages, and the next for collectives. */
    synchronized int newContext() {
        nextContext += 2;
        return nextContext;
    }

    synchronized void post(int destination, Message message) {
        mailboxes.get(destination).add(message);
        stuck[destination] = false;
        notifyAll();
    }

    synchronized Message take(int rank, Predicate<Message> wanted) {
        Message message = peek(rank, wanted);
        mailboxes.get(rank).remove(message);
        return message;
    }

    /** Waits for the oldest wanted message, so that messages from one sender never overtake each other. */
    synchronized Message peek(int rank, Predicate<Message> wanted) {
        while (true) {
            for (Message message : mailboxes.get(rank)) {
                if (wanted.test(message)) {
                    return message;
                }
            }
            if (aborted) {
                throw new MpiException(ErrorClass.ERR_PROC_ABORTED, "rank " + rank + " waits in an aborted world");
            }
            stuck[rank] = true;
            try {
                if (IntStream.range(0, stuck.length).allMatch(other -> stuck[other] || finished[other])) {
                    throw new MpiException(
                            ErrorClass.ERR_OTHER,
                            "deadlock: rank " + rank + " waits, and every other rank waits too or has finished");
                }
                wait();
            } catch (InterruptedException interruption) {
                Thread.currentThread().interrupt();
                ErrorClass errorClass = aborted ? ErrorClass.ERR_PROC_ABORTED : ErrorClass.ERR_OTHER;
                throw new MpiException(errorClass, "rank " + rank + " was interrupted", interruption);
            } finally {
                stuck[rank] = false;
            }
        }
    }

    synchronized void finish(int rank) {
        finished[rank] = true;
        notifyAll();
    }

    synchronized void abort() {
        aborted = true;
        notifyAll();
    }
}
