package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.results.Sample;

/** The start script with little address space, without locks, and with nowhere to print. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "it uses /dev/full, ulimit -v and LD_PRELOAD")
@Timeout(300)
class LoginNodeTest {
    private static final String PLAIN = "case plain\n  type_size(INT)\n";

    private static Path script;

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeAll
    static void unpack(@TempDir Path home) throws Exception {
        script = Unpacked.into(home);
    }

    @BeforeEach
    void start() {
        cli = new Cli(folder).with("JAVA_HOME", System.getProperty("java.home"));
        cli.cases(PLAIN);
    }

    /** In the command, {@code "$0"} is the script. */
    private Spawned shell(String command) throws IOException {
        return Spawned.start(cli, List.of("sh", "-c", "cd \"$1\" && " + command, script.toString(), folder.toString()));
    }

    private String exits(int status, String command) throws Exception {
        try (Spawned run = shell(command)) {
            String printed = run.exits(status);
            assertThat(printed).doesNotContain("internal error", "\tat ");
            return printed;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version >/dev/full", "list questions >&-", "run --impl=java my.mpic >/dev/full"})
    void aFailedWriteToStandardOutputIsNoSuccess(String command) throws Exception {
        assertThat(exits(3, "\"$0\" " + command)).contains("cannot write to standard output");
    }

    @Test
    @Needs(libraries = "mpich")
    void fourGigabytesOfAddressSpaceAreEnoughAndTheRanksDoNotSeeHow() throws Exception {
        RealLibrary library = RealLibrary.named("mpich", folder);
        RealLibrary.script(folder.resolve("bin/mpiexec"), "env >>seen; exec " + library.mpiexec() + " \"$@\"");
        RealLibrary.script(folder.resolve("bin/mpicc"), "exec " + library.mpicc() + " \"$@\"");

        exits(
                0,
                "unset MALLOC_ARENA_MAX; ulimit -v 4000000 && \"$0\" run --impl=java,mpich --prefix=. --out=out my.mpic");

        assertThat(cli.results().on("mpich").verdicts()).containsEntry("plain", "pass");
        assertThat(folder.resolve("seen")).content().doesNotContain("MALLOC_ARENA_MAX");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ulimit -c 0; ulimit -v 400000;", "JAVA_TOOL_OPTIONS=-Xmx1k", "MPI_CONFORM_JAR=my.mpic"})
    void aJavaThatCannotStartIsNoViolation(String setting) throws Exception {
        assertThat(exits(3, setting + " \"$0\" --version")).contains("Java cannot start");
    }

    private void withoutLocks() throws Exception {
        Path shim = folder.resolve("nolocks.so");
        RealLibrary.succeed(List.of(
                "cc",
                "-shared",
                "-fPIC",
                "src/test/resources/org/mpiconform/cli/nolocks.c",
                "-o",
                shim.toString(),
                "-ldl"));
        cli.with("LD_PRELOAD", shim);
    }

    @Tag("deep")
    @Test
    @Needs(libraries = "mpich")
    void withoutLocksTwoRunsShareACacheAndOneReplacesEarlierResults() throws Exception {
        cli.execute("judge", Sample.RESULTS, "--out=" + cli.out());
        withoutLocks();
        cli.with("MPI_CONFORM_CACHE", folder.resolve("cache"));
        String run = "\"$0\" run --impl=mpich --cflags=-O0 my.mpic --out=";

        exits(0, "{ " + run + "other & } && " + run + "out && wait $!");

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("plain", "pass"));
    }

    @Test
    @Needs(libraries = "mpich")
    void withoutLocksARunDoesNotTakeAnothersResultsForItsOwn() throws Exception {
        String fault = RealLibrary.named("mpich", folder).preloading("WAIT", folder);
        withoutLocks();
        Path mark = folder.resolve("hanging");
        Files.writeString(folder.resolve("slow.mpic"), "case slow\n  type_size(vector(2, 1, 2, INT))\n");

        try (Spawned first = shell("\"$0\" run --impl=mpich slow.mpic --out=out --timeout=100 --env=" + fault
                + " --env=HANG_MARK=" + mark)) {
            first.await(() -> Files.exists(mark));
            exits(0, "\"$0\" run --impl=java my.mpic --out=out");
            first.release(mark);
            assertThat(first.exits(3)).contains("another run has replaced it");
        }

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("plain", "pass"));
    }
}
