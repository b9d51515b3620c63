package org.mpiconform.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.recorder.Application;
import org.mpiconform.cases.BadInput;

/**
 * Runs a user's command under the recorder. Ctrl-C or SIGTERM ends the program, which may hang, and not this command:
 * that goes on to judge what was recorded, and exits when it is {@linkplain #close closed}.
 */
final class RecordedRun implements AutoCloseable {
    private final Surroundings surroundings;
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private volatile boolean interrupted;

    RecordedRun(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    /** Returns what went wrong with the program, if anything did. */
    Optional<String> record(List<String> command, Path preload, Path folder, Optional<Duration> limit) {
        try {
            Application application = Application.start(command, surroundings.environment(), preload, folder);
            Thread hook = new Thread(() -> stopAndAwait(application), "interruption");
            Runtime.getRuntime().addShutdownHook(hook);
            OptionalInt code = application.await(limit);
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                interrupted = true;
            }
            return code.isEmpty() || interrupted
                    ? Optional.of("the program was stopped before it ended")
                    : failure(Integer.toString(code.getAsInt()));
        } catch (IOException e) {
            throw new BadInput("cannot run " + command.get(0) + ": "
                    + String.valueOf(e.getMessage()).replaceFirst(".*, ", ""));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotRun("interrupted", e);
        }
    }

    static Optional<String> failure(String code) {
        return code.equals("0") ? Optional.empty() : Optional.of("the program ended with exit code " + code);
    }

    private void stopAndAwait(Application application) {
        try {
            surroundings.complain("\nmpi-conform: the program is stopped; judging what it has recorded");
            application.stop();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Runtime.getRuntime().halt(status.join());
    }

    /** After that no other hook can be added. */
    boolean wasInterrupted() {
        return interrupted;
    }

    int exit(int code) {
        surroundings.out().flush();
        status.complete(code);
        return code;
    }

    @Override
    public void close() {
        exit(Exit.INCOMPLETE);
    }
}
