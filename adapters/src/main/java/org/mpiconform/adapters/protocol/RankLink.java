package org.mpiconform.adapters.protocol;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The two threads that serve one rank's streams, so that neither side ever waits for the other's pipe to drain. */
final class RankLink {
    private static final byte[] NO_MORE = new byte[0];

    private final BlockingQueue<byte[]> requests = new LinkedBlockingQueue<>();
    private final BlockingQueue<List<RankReport>> reports = new LinkedBlockingQueue<>();

    /** The reader's own. It hands them over together when it runs out of input, since waking a thread is dear. */
    private final List<RankReport> finished = new ArrayList<>();

    /** The taker's own. */
    private final Deque<RankReport> arrived = new ArrayDeque<>();

    private final List<String> greeting = new CopyOnWriteArrayList<>();
    private final CountDownLatch greeted = new CountDownLatch(1);
    private final boolean forking;
    private final Runnable onDeath;
    private final WireWriter unsent = new WireWriter();
    private volatile boolean ready;
    private volatile long lastHeard = System.nanoTime();

    RankLink(boolean forking, Runnable onDeath) {
        this.forking = forking;
        this.onDeath = onDeath;
    }

    void start(OutputStream out, InputStream in) {
        daemon(() -> write(out));
        daemon(() -> read(in));
    }

    private static void daemon(Runnable work) {
        Thread thread = new Thread(work, "probe-link");
        thread.setDaemon(true);
        thread.start();
    }

    /** What is appended here goes out with the next {@link #flush}. */
    WireWriter unsent() {
        return unsent;
    }

    void flush() {
        if (unsent.size() > 0) {
            requests.add(unsent.drain());
        }
    }

    void send(String line) {
        unsent.raw(line);
        flush();
    }

    void stopSending() {
        requests.add(NO_MORE);
    }

    private void write(OutputStream out) {
        try {
            OutputStream buffered = new BufferedOutputStream(out, 1 << 15);
            for (byte[] next = requests.take(); next.length > 0; next = requests.take()) {
                buffered.write(next);
                if (requests.isEmpty()) {
                    buffered.flush();
                }
            }
            buffered.flush();
        } catch (IOException | InterruptedException gone) {
            // The reader sees the end of the probe, and reports it.
        }
    }

    private void read(InputStream in) {
        RankReport current = new RankReport(-1, 0);
        try (in) {
            Lines lines = new Lines(in, this::handOver, () -> lastHeard = System.nanoTime());
            while (lines.advance()) {
                WireReader line = lines.line();
                if (!line.isAtEnd()) {
                    current = ready ? take(line, current) : greet(line.raw(), current);
                }
                if (current.death != null && (!forking || current.serial < 0)) {
                    break;
                }
            }
        } catch (IOException closed) {
            // The same as the end of the stream.
        } catch (IllegalArgumentException garbled) {
            current.trouble = "the probe's reply was garbled: " + garbled.getMessage();
        }
        onDeath.run();
        finished.add(current);
        // Whoever waits for a later case must also learn that it will not come.
        finished.add(new RankReport(-1, 0));
        handOver();
        greeted.countDown();
    }

    private void handOver() {
        if (!finished.isEmpty()) {
            reports.add(List.copyOf(finished));
            finished.clear();
        }
    }

    private RankReport greet(String line, RankReport current) {
        ready = line.equals("ready");
        if (ready) {
            greeted.countDown();
        } else {
            greeting.add(line);
        }
        return current;
    }

    private RankReport take(WireReader line, RankReport current) {
        String word = line.skips('a', 't') ? "at" : line.skips('o', 'k') ? "ok" : line.text();
        if (word.equals("begin")) {
            return new RankReport(line.number(), line.number());
        }
        if (!word.equals("renewed")) {
            current.add(word, line);
            if (!current.done) {
                return current;
            }
        }
        finished.add(current);
        return new RankReport(-1, 0);
    }

    /** Empty if the rank ended, or is still silent after that long. */
    List<String> awaitGreeting(Duration patience) throws InterruptedException {
        return greeted.await(patience.toMillis(), TimeUnit.MILLISECONDS) && ready ? List.copyOf(greeting) : List.of();
    }

    Optional<RankReport> poll(Duration patience) throws InterruptedException {
        if (arrived.isEmpty()) {
            arrived.addAll(
                    Objects.requireNonNullElse(reports.poll(patience.toMillis(), TimeUnit.MILLISECONDS), List.of()));
        }
        return Optional.ofNullable(arrived.poll());
    }

    long lastHeard() {
        return lastHeard;
    }
}
