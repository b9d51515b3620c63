package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.reports.document.Block;
import org.mpiconform.results.recorded.RecordedFinding;

/** Builds and runs a reproducer as its first comment says, with the wrappers and the launch settings of a run. */
record Workbench(Map<String, String> setup, Path folder) {
    private static final Pattern COMMANDS = Pattern.compile("(?m)^(?: \\*|!) {5}(mpi.*) && .*mpiexec -n (\\d+) .*$");
    private static final int MOST_SECONDS = 180;

    /** How a command ended. */
    record Ended(int status, String printed) {
        /** How both launchers report a rank that a signal has ended. */
        private static final Pattern SIGNAL = Pattern.compile("(?i)signal (\\d+)");

        private static final String SIGALRM = "14";

        /** The status with which a program in Java ends a hang. */
        private static final int HALTED = 3;

        /** To fail is not enough: the program must fail in the way that the finding's title says, and in its call. */
        boolean shows(RecordedFinding finding, Block.Listing program) {
            return status != 0
                    && finding.shown()
                            .failure()
                            .map(failed -> failsLike(failed, program))
                            .orElse(printed.contains("WRONG"));
        }

        private boolean failsLike(Outcome.Failed failed, Block.Listing program) {
            Optional<String> signal = SIGNAL.matcher(printed)
                    .results()
                    .map(match -> match.group(1))
                    .findFirst();
            boolean alarmed =
                    signal.equals(Optional.of(SIGALRM)) || (program.language().equals("java") && status == HALTED);
            // The other ranks may well get through the call.
            boolean unfinished = count("observed: it did") < count(" completes");
            return switch (failed.how()) {
                case HANG -> unfinished && alarmed;
                case CRASH ->
                    unfinished
                            && !alarmed
                            && (signal.isPresent() || !failed.detail().startsWith("SIG"));
                case ERROR -> (unfinished || printed.contains("WRONG: expected error")) && signal.isEmpty() && !alarmed;
            };
        }

        private long count(String words) {
            return Pattern.compile(words, Pattern.LITERAL)
                    .matcher(printed)
                    .results()
                    .count();
        }
    }

    /** Fails the test if the program builds with a warning, never ends, or leaves its scratch file. */
    Ended run(Block.Listing program) {
        try {
            Path place = Files.createTempDirectory(folder, "repro");
            Files.writeString(
                    place.resolve(Map.of("c", "repro.c", "fortran", "repro.F90")
                            .getOrDefault(program.language(), "Repro.java")),
                    program.text());
            Matcher commands = COMMANDS.matcher(program.text());
            assertThat(commands.find())
                    .as("the commands in%n%s", program.text())
                    .isTrue();
            Ended built = shell(withThisLibrary(commands.group(1), program), place);
            assertThat(built.status).as("%s%n%s", program.text(), built.printed).isZero();
            String executable = program.language().equals("java") ? java() : "./repro";
            Ended ended = shell(
                    "exec "
                            + setting("launcher")
                                    .replace("{np}", commands.group(2))
                                    .replace("{exe}", executable),
                    place);
            try (Stream<Path> left = Files.list(place)) {
                assertThat(left)
                        .as(program.text())
                        .noneMatch(file -> file.toString().endsWith(".tmp"));
            }
            return ended;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private String setting(String name) {
        return Objects.requireNonNull(setup.get(name), name);
    }

    /** The constants of {@code mpif.h} are parameters, of which a program uses few. */
    private String withThisLibrary(String commands, Block.Listing program) {
        String strict = " -Wall -Wextra -Werror ";
        String libraries = " -Wl,-rpath," + Path.of(setting("mpicc")).resolveSibling("../lib");
        if (program.language().equals("java")) {
            return Path.of(System.getProperty("java.home"), "bin/javac") + " -Xlint:all,-path -Werror -cp "
                    + setting("mpi-jar") + " Repro.java";
        }
        return commands.replace("mpicc ", setting("mpicc") + libraries + strict)
                .replace(
                        "mpifort ",
                        setting("mpicc").replace("mpicc", "mpifort")
                                + libraries
                                + (program.text().contains("mpif.h'") ? " -fallow-argument-mismatch " : strict));
    }

    private String java() {
        return Path.of(System.getProperty("java.home"), "bin/java") + " -Djava.library.path="
                + Path.of(setting("mpi-jar")).getParent() + ":" + System.getProperty("java.library.path") + " -cp "
                + setting("mpi-jar") + ":. Repro";
    }

    private Ended shell(String command, Path place) throws IOException, InterruptedException {
        Path log = place.resolve("printed");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", "ulimit -c 0; " + command)
                .directory(place.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // The wrappers from conda-forge name compilers that are not installed with them.
        builder.environment()
                .putAll(Map.of("MPICH_CC", "cc", "OMPI_CC", "cc", "MPICH_FC", "gfortran", "OMPI_FC", "gfortran"));
        setup.forEach((key, value) -> {
            if (key.startsWith("env.")) {
                // The run's own scratch folder is gone.
                builder.environment()
                        .put(key.substring("env.".length()), key.endsWith("_directory") ? place.toString() : value);
            }
        });
        Process process = builder.start();
        process.getOutputStream().close();
        if (!process.waitFor(MOST_SECONDS, TimeUnit.SECONDS)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError(command + " did not end in " + place);
        }
        return new Ended(process.exitValue(), Files.readString(log, StandardCharsets.ISO_8859_1));
    }
}
