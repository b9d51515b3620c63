package org.mpiconform.adapters.recorder;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;

/** A user's command, run as it is with the recorder preloaded. Its input and output are the user's. */
public final class Application {
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final Process process;
    private volatile boolean stopped;

    private Application(Process process) {
        this.process = process;
    }

    /** Throws {@link IOException} if the command cannot be started. */
    public static Application start(List<String> command, Map<String, String> environment, Path preload, Path recording)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().merge("LD_PRELOAD", preload.toString(), (own, added) -> added + ":" + own);
        builder.environment()
                .put(RecorderSources.FOLDER_VARIABLE, recording.toAbsolutePath().toString());
        return new Application(builder.start());
    }

    /** Its exit code; empty if it was stopped, or had to be after that time. */
    public OptionalInt await(Optional<Duration> limit) throws InterruptedException {
        if (limit.isPresent() && !process.waitFor(limit.get().toMillis(), TimeUnit.MILLISECONDS)) {
            stop();
        }
        int status = process.waitFor();
        return stopped ? OptionalInt.empty() : OptionalInt.of(status);
    }

    /** A launcher is first asked to end its ranks, which may be on other machines. */
    public void stop() throws InterruptedException {
        stopped = true;
        List<ProcessHandle> all = process.descendants().toList();
        process.destroy();
        process.waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS);
        all.forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
