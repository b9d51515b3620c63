package org.mpiconform.adapters.protocol;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.Target;
import org.mpiconform.model.call.Script;

/** One launch of a probe. Cases are submitted ahead and their reports taken in order, until the probe dies. */
public final class Session implements AutoCloseable {
    private static final Duration QUIT = Duration.ofSeconds(1);
    private static final Duration POLL = Duration.ofMillis(20);

    /** A probe reports its own hangs; this much later, it is past doing so. */
    private static final Duration BEYOND_LIMIT = Duration.ofSeconds(5);

    /** Each hand-over wakes a thread and the probe, so requests wait until they nearly fill a pipe. */
    private static final int CHUNK = 60_000;

    private record Pending(Report.Blank blank, long serial, Duration limit) {}

    private final Connection connection;
    private final boolean forking;
    private final List<RankLink> links = new ArrayList<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final AtomicBoolean ended = new AtomicBoolean();
    private final Greeting greeting;
    private long serial;
    private boolean usable = true;

    public Session(Target target, int ranks, boolean forking) {
        this.connection = target.connect(ranks, forking);
        this.forking = forking;
        for (int rank = 0; rank < ranks; rank++) {
            RankLink link = new RankLink(forking, () -> ended.set(true));
            link.start(connection.requests(rank), connection.replies(rank));
            links.add(link);
        }
        try {
            greeting = greet(target);
            connection.started();
        } catch (CannotRun e) {
            kill();
            throw e;
        }
    }

    private Greeting greet(Target target) {
        Greeting first = null;
        for (RankLink link : links) {
            List<String> lines = new ArrayList<>(uninterrupted(() -> link.awaitGreeting(target.startLimit())));
            if (lines.isEmpty()) {
                String how = ended.get()
                        ? "ended before it was ready"
                        : "was not ready after the " + target.startLimit().toSeconds() + " s of --start-timeout";
                throw new CannotRun("the probe " + how + " on " + links.size()
                        + (links.size() == 1 ? " rank" : " ranks") + printedOrNothing());
            }
            if (first == null) {
                lines.addAll(target.compilerFacts());
                first = parse(lines);
            }
        }
        return Objects.requireNonNull(first);
    }

    private Greeting parse(List<String> lines) {
        try {
            Greeting parsed = Greeting.parse(lines);
            if (parsed.ranks() != links.size()) {
                throw new CannotRun("the launcher started " + parsed.ranks() + " ranks in place of " + links.size()
                        + "; it probably belongs to another MPI library");
            }
            return parsed;
        } catch (IllegalArgumentException e) {
            throw new CannotRun("the probe's greeting was garbled: " + e.getMessage() + printedOrNothing(), e);
        }
    }

    private String printedOrNothing() {
        String printed = printed().strip();
        return printed.isEmpty() ? "" : "; it printed:\n" + printed;
    }

    public Greeting greeting() {
        return greeting;
    }

    public String printed() {
        return connection.printed();
    }

    /** False once the probe has died; the cases that were waiting must then be submitted to another session. */
    public boolean isUsable() {
        return usable && !connection.wasDisplaced();
    }

    public boolean isForking() {
        return forking;
    }

    /** In a forking session, the next case gets a process in which no other has run. */
    public void renew() {
        links.forEach(link -> link.unsent().raw("renew\n"));
    }

    /** In a forking session, has the process from which copies are made use a file once. */
    public void warm() {
        if (forking) {
            links.forEach(link -> link.send("warm\n"));
        }
    }

    public void submit(Script script, Limits limits) {
        pending.add(new Pending(Report.Blank.of(script.program()), ++serial, limits.perStep(script)));
        for (int rank = 0; rank < links.size(); rank++) {
            Requests.appendCase(links.get(rank).unsent(), script, rank, serial, limits);
        }
        if (links.get(0).unsent().size() >= CHUNK) {
            flush();
        }
    }

    private void flush() {
        links.forEach(RankLink::flush);
    }

    /** The report of the oldest case that has been submitted. */
    public Report take() {
        flush();
        Pending next = pending.remove();
        long since = System.nanoTime();
        boolean silent = false;
        List<RankReport> reports = new ArrayList<>(links.size());
        for (RankLink link : links) {
            Optional<RankReport> report = uninterrupted(() -> link.poll(POLL));
            while (report.isEmpty()) {
                long quiet = System.nanoTime()
                        - Math.max(
                                since,
                                links.stream()
                                        .mapToLong(RankLink::lastHeard)
                                        .max()
                                        .orElseThrow());
                silent |= quiet > next.limit.plus(BEYOND_LIMIT).toNanos();
                if (silent || ended.get()) {
                    kill();
                }
                report = uninterrupted(() -> link.poll(POLL));
            }
            reports.add(report.get());
        }
        for (RankReport report : reports) {
            if (usable && (report.serial != next.serial || (!report.done && (ended.get() || !forking)))) {
                kill();
            }
        }
        return Report.of(next.blank, reports, next.serial, silent);
    }

    /**
     * Has an idle probe that does not fork call {@code MPI_Finalize}, and ends it. The report is that of {@link
     * Report#finalizing}.
     */
    public Report finish(Duration limit) {
        pending.add(new Pending(Report.Blank.of(Report.finalizing(links.size())), ++serial, limit));
        links.forEach(link -> Requests.appendFinalize(link.unsent(), serial, limit));
        Report report = take();
        if (usable) {
            connection.awaitEnd(QUIT);
        }
        kill();
        return report;
    }

    /** Ends the probe without {@code MPI_Finalize}, which a damaged library may never leave. */
    public void kill() {
        usable = false;
        links.forEach(RankLink::stopSending);
        connection.close();
    }

    @Override
    public void close() {
        if (usable && pending.isEmpty()) {
            links.forEach(link -> link.send("quit\n"));
            connection.awaitEnd(QUIT);
        }
        kill();
    }

    /** Something that waits. */
    private interface Wait<T> {
        T get() throws InterruptedException;
    }

    private static <T> T uninterrupted(Wait<T> wait) {
        try {
            return wait.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotRun("interrupted", e);
        }
    }
}
