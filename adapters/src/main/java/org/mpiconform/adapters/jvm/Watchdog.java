package org.mpiconform.adapters.jvm;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reports a call that does not return, and ends the process. */
final class Watchdog {
    private static final int EXIT_REPORTED = 70;
    /** A short limit is one of processor time. Here it is kept by the clock, in a JVM that may be compiling, so it is longer. */
    private static final long CLOCK_PER_PROCESSOR = 10;

    private final OutputStream replies;
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, work -> {
        Thread thread = new Thread(work, "watchdog");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Future<?> pending;

    Watchdog(OutputStream replies) {
        this.replies = replies;
        timer.setRemoveOnCancelPolicy(true);
    }

    static Duration shortened(Duration limit, long processorMillis) {
        return processorMillis <= 0
                ? limit
                : Duration.ofMillis(Math.min(limit.toMillis(), CLOCK_PER_PROCESSOR * processorMillis));
    }

    void arm(Supplier<String> function, Duration limit) {
        pending = timer.schedule(
                () -> {
                    try {
                        replies.write(("\nhang watchdog " + function.get() + "\n").getBytes(StandardCharsets.US_ASCII));
                    } catch (IOException unheard) {
                        // The runner has gone, and only the ending is left to do.
                    }
                    Runtime.getRuntime().halt(EXIT_REPORTED);
                },
                limit.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    void disarm() {
        if (pending != null) {
            pending.cancel(false);
        }
    }
}
