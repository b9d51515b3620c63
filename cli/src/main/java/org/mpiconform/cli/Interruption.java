package org.mpiconform.cli;

import java.util.function.Function;
import java.util.function.Supplier;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.host.LocalHost;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.results.json.ResultsFile;

/** On Ctrl-C or SIGTERM: keeps the finished results, ends the probes, removes temporary files, and exits as incomplete. */
final class Interruption {
    private Interruption() {}

    static <T> T guard(Surroundings surroundings, Host host, ResultsFile results, Runnable keep, Supplier<T> work) {
        return guard(surroundings, host, results, keep, "", work);
    }

    /** {@code advice} ends the message. */
    static <T> T guard(
            Surroundings surroundings, Host host, ResultsFile results, Runnable keep, String advice, Supplier<T> work) {
        return guard(() -> stop(surroundings, host, results, keep, advice), work);
    }

    /** For a command that looks at libraries and writes no results. */
    static <T> T withLibraries(Surroundings surroundings, Function<Libraries, T> work) {
        try (LocalHost host = new LocalHost(surroundings.environment())) {
            return guard(
                    () -> halt(surroundings, host, ""), () -> work.apply(new Libraries(host, surroundings::complain)));
        }
    }

    private static <T> T guard(Runnable stop, Supplier<T> work) {
        Thread hook = new Thread(stop, "interruption");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.get();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                awaitHalt(hook);
            }
        }
    }

    /** What the run makes of its probes being killed must not be reported. */
    private static void awaitHalt(Thread hook) {
        try {
            do {
                hook.join();
                Thread.sleep(10);
            } while (!Thread.currentThread().isInterrupted());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void stop(Surroundings surroundings, Host host, ResultsFile results, Runnable keep, String advice) {
        try {
            keep.run();
            results.close();
        } catch (ResultsFile.Unwritable e) {
            surroundings.complain("mpi-conform: " + e.getMessage());
        } finally {
            halt(
                    surroundings,
                    host,
                    results.hasBegun() ? "; the finished cases are in " + results.path() + advice : "");
        }
    }

    private static void halt(Surroundings surroundings, Host host, String kept) {
        try {
            host.close();
        } finally {
            surroundings.complain("\nmpi-conform: interrupted" + kept);
            Runtime.getRuntime().halt(Exit.INCOMPLETE);
        }
    }
}
