package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.List;

/** Runs an MPI program with one thread for each rank. Worlds are independent and can run at the same time. */
public final class World {
    private final Network network;
    private final List<Thread> threads = new ArrayList<>();
    private final List<Throwable> failures = new ArrayList<>();

    private World(int size) {
        network = new Network(size);
    }

    /**
     * Runs the program on {@code size} ranks and waits for them all.
     *
     * <p>If a rank throws, the others are interrupted and can no longer wait in an MPI call. The first failure is then
     * rethrown, inside an {@link MpiException} if it is checked. Interrupting the caller aborts the ranks in the same
     * way, and raises {@code ERR_OTHER} without waiting for them.
     */
    public static void run(int size, RankProgram program) {
        if (size < 1) {
            throw new MpiException(ErrorClass.ERR_ARG, "a world cannot have " + size + " ranks");
        }
        World world = new World(size);
        world.start(program);
        world.join();
        world.rethrowFirstFailure();
    }

    /** Holds the lock so that an early failure finds every thread started, and so able to be interrupted. */
    private synchronized void start(RankProgram program) {
        int context = network.newContext();
        for (int rank = 0; rank < network.size(); rank++) {
            Communicator communicator = new Communicator(Endpoint.inWorld(network, context, rank), true);
            Thread thread = new Thread(() -> runRank(program, communicator), "mpi-rank-" + rank);
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }
    }

    private void runRank(RankProgram program, Communicator communicator) {
        try {
            program.run(communicator);
        } catch (Throwable failure) {
            abort(failure);
        } finally {
            network.finish(communicator.rank());
        }
    }

    private synchronized void abort(Throwable failure) {
        failures.add(failure);
        network.abort();
        threads.forEach(Thread::interrupt);
    }

    private void join() {
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException interruption) {
            abort(interruption);
            Thread.currentThread().interrupt();
            throw new MpiException(ErrorClass.ERR_OTHER, "interrupted while waiting for the ranks", interruption);
        }
    }

    private synchronized void rethrowFirstFailure() {
        if (failures.isEmpty()) {
            return;
        }
        Throwable first = failures.get(0);
        if (first instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        if (first instanceof Error error) {
            throw error;
        }
        throw new MpiException(ErrorClass.ERR_OTHER, "a rank threw " + first, first);
    }

    /** What each rank runs. */
    @FunctionalInterface
    public interface RankProgram {
        /** Runs one rank, given its handle to the world communicator. */
        void run(Communicator world) throws Exception;
    }
}
