package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** The command line in a process of its own, for tests that signal it. */
record Spawned(Process process, Path printed) implements AutoCloseable {
    private static final long POLL_MILLIS = 50;

    static Spawned start(Cli cli, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return start(cli, command);
    }

    static Spawned start(Cli cli, List<String> command) throws IOException {
        Path printed = Files.createTempFile(cli.subfolder("printed"), "", "");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(printed.toFile());
        builder.environment().putAll(cli.environment());
        return new Spawned(builder.start(), printed);
    }

    /** The test's own time limit ends the wait. */
    static void until(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** Fails if the process ends first. */
    void await(Callable<Boolean> condition) throws Exception {
        until(() -> !process.isAlive() || condition.call());
        assertThat(process.isAlive()).as(Files.readString(printed)).isTrue();
    }

    /** Returns what it printed. */
    String exits(int status) throws IOException, InterruptedException {
        int ended = process.waitFor();
        assertThat(ended).as(Files.readString(printed)).isEqualTo(status);
        return Files.readString(printed);
    }

    /** Lets a call that waits for a file to go return, each time it is made, until the run has ended. */
    void release(Path mark) throws IOException, InterruptedException {
        do {
            Files.deleteIfExists(mark);
        } while (!process.waitFor(20, TimeUnit.MILLISECONDS));
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
