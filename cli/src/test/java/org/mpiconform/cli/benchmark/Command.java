package org.mpiconform.cli.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A command as a user starts it, and what it has cost. It runs whole, or in turns between which its JVM is stopped. */
final class Command implements AutoCloseable {
    private static final long TURN_MILLIS = 800;

    /** What the JVM has set going, such as a launch, is still its cost. A turn ends when this long passes nearly idle. */
    private static final long QUIET_MILLIS = 100;

    private static final double QUIET_SECONDS = 0.015;
    private static final int MOST_WAITS = 600;

    private final ProcessBuilder builder;
    private final Path printed;
    private final Map<String, Long> counts = new HashMap<>();
    /** Sends the signals, without the cost of a process for each. */
    private final Writer shell = new ProcessBuilder("sh").start().outputWriter();

    private Process process;
    private Cost cost = Cost.NONE;
    private double wall;

    Command(ProcessBuilder builder, Path printed) throws IOException {
        this.builder = builder.redirectErrorStream(true).redirectOutput(printed.toFile());
        this.printed = printed;
    }

    Command whole() throws Exception {
        try (this.shell) {
            runFor(Long.MAX_VALUE);
        }
        return this;
    }

    void takeTurn() throws Exception {
        if (!hasEnded()) {
            runFor(TURN_MILLIS);
            awaitQuiet();
        }
    }

    private void awaitQuiet() throws Exception {
        for (int i = 0; i < MOST_WAITS; i++) {
            Cost after = Cost.of(() -> Thread.sleep(QUIET_MILLIS));
            cost = cost.plus(after);
            if (after.ofOthers() <= QUIET_SECONDS) {
                return;
            }
        }
        throw new IllegalStateException("the machine has been busy for a minute; the benchmark needs an idle one");
    }

    private void runFor(long millis) throws Exception {
        Cost turn = Cost.of(() -> {
            if (process == null) {
                process = builder.start();
            } else {
                signal("CONT");
            }
            if (!process.waitFor(millis, TimeUnit.MILLISECONDS)) {
                signal("STOP");
            }
        });
        cost = cost.plus(turn);
        wall += turn.wall();
        if (!process.isAlive()) {
            readCounts();
        }
    }

    private void signal(String name) throws Exception {
        if (process.isAlive()) {
            shell.write("kill -s " + name + " " + process.pid() + "\n");
            shell.flush();
        }
    }

    private void readCounts() throws IOException {
        if (process.exitValue() > 1) {
            throw new IllegalStateException(builder.command() + " failed:\n" + Files.readString(printed));
        }
        List<String[]> table = Files.readAllLines(printed).stream()
                .dropWhile(line -> !line.startsWith("target "))
                .limit(2)
                .map(line -> line.split(" +"))
                .toList();
        for (int i = 1; i < table.get(0).length; i++) {
            counts.put(table.get(0)[i], Long.parseLong(table.get(1)[i]));
        }
    }

    boolean hasEnded() {
        return !counts.isEmpty();
    }

    /** A column of the table with which the command has ended. */
    long count(String column) {
        return counts.get(column);
    }

    double cpu() {
        return cost.ofOthers();
    }

    /** Without the time for which it stood. */
    double wall() {
        return wall;
    }

    /** A command that is left half done must not stay stopped. */
    @Override
    public void close() throws Exception {
        if (process != null) {
            process.destroy();
            signal("CONT");
        }
        shell.close();
    }
}
