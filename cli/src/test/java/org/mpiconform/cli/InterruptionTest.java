package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cli.needs.Needs;

/** A run in a process of its own, stopped while one rank is stuck in the library and the other waits for it. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
@Needs(programs = "setsid")
@Timeout(300)
class InterruptionTest {
    private static final long POLL_MILLIS = 20;

    private final List<ProcessHandle> started = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void endWhatAFailedTestLeaves() {
        started.stream().flatMap(ProcessHandle::descendants).forEach(ProcessHandle::destroyForcibly);
        started.forEach(ProcessHandle::destroyForcibly);
    }

    /** A terminal sends Ctrl-C to the whole process group; a batch system may signal the one process. */
    @ParameterizedTest(name = "{1} on {0}")
    @CsvSource({"mpich, INT, true", "ompi, INT, true", "ompi, TERM, false"})
    void aSignalLeavesTheFinishedCasesAndNothingElse(String library, String signal, boolean wholeGroup)
            throws Exception {
        Cli cli = new Cli(folder);
        Process run = startAndAwaitHang(cli, library);
        run.descendants().forEach(started::add);
        assertThat(started).as("the run, a launcher and two ranks").hasSizeGreaterThanOrEqualTo(4);

        RealLibrary.succeed(List.of("sh", "-c", "kill -s " + signal + " -- " + (wholeGroup ? "-" : "") + run.pid()));

        assertThat(run.waitFor()).isEqualTo(3);
        assertThat(Files.readString(folder.resolve("printed")))
                .contains("interrupted", "--resume")
                .doesNotContain("Exception");
        // A process that has died, but that nobody has waited for yet, has no command any more.
        while (started.stream().anyMatch(p -> p.isAlive() && p.info().command().isPresent())) {
            Thread.sleep(POLL_MILLIS);
        }
        assertThat(cli.subfolder("tmp")).isEmptyDirectory();
        assertThat(cli.results().verdicts()).containsOnlyKeys("finished");
        assertThat(cli.results().all("end")).isEmpty();
    }

    private Process startAndAwaitHang(Cli cli, String library) throws Exception {
        String fault = RealLibrary.named(library, folder).preloading("HANG", folder);
        Path mark = folder.resolve("hanging");
        String cases = cli.cases("""
                case finished
                  type_size(INT)
                case stuck
                  ranks 2
                  type_size(vector(2, 1, 2, INT))
                """);
        // A build that runs in the background has SIGINT ignored, and would hand that down.
        ProcessBuilder builder = new ProcessBuilder(
                        "setsid",
                        "env",
                        "--default-signal=INT",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "run",
                        "--impl=" + library,
                        "--env=" + fault,
                        "--env=HANG_MARK=" + mark,
                        "--timeout=600",
                        "--out=" + cli.out(),
                        cases)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("printed").toFile());
        builder.environment().putAll(cli.environment());
        Process run = builder.start();
        started.add(run.toHandle());
        while (run.isAlive() && !Files.exists(mark)) {
            Thread.sleep(POLL_MILLIS);
        }
        assertThat(mark).as(Files.readString(folder.resolve("printed"))).exists();
        return run;
    }
}
