package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.cli.needs.Needs;

/** A fresh baseline holds from run to run, although some wrong answers do not. */
class GateOnLibrariesTest {
    @TempDir
    Path folder;

    private String baselineHolds(int runs, String... options) throws IOException {
        Cli cli = new Cli(folder);
        Path baseline = folder.resolve("mpi.baseline");
        cli.run(options).exits(1);
        cli.execute("baseline", cli.out().toString(), "--write", baseline.toString())
                .exits(0);
        String[] gated = Stream.concat(Stream.of(options), Stream.of("--baseline=" + baseline))
                .toArray(String[]::new);
        for (int run = 0; run < runs; run++) {
            cli.run(gated).exits(0);
        }
        return Files.readString(baseline);
    }

    /** Open MPI leaves uninitialised bytes in a long double, and in MPICH either rank may be the first to crash, or to read. */
    @Tag("deep")
    @ParameterizedTest
    @CsvSource({
        "ompi, *external32*long-double*",
        "mpich, status/sweep/two-ranks/*pair*",
        "mpich, file/sweep/read-shared/?-ranks/*"
    })
    void onTheCasesThatVary(String library, String glob) throws IOException {
        Machine.THIS.require(library);

        baselineHolds(2, "--impl", library, "--select", glob);
    }

    @ParameterizedTest
    @CsvSource({"GARBAGE, at 1 garbage", "ERRATIC, at 1 anything"})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
    void oneRunRecognisesAnAnswerThatDependsOnTheLaunch(String fault, String pin) throws Exception {
        Path shim = folder.resolve("chance.so");
        String source = "src/test/resources/org/mpiconform/cli/chance.c";
        RealLibrary.named("mpich", folder)
                .compile(List.of("-D" + fault, "-shared", "-fPIC", source, "-o", shim.toString()));

        String baseline = baselineHolds(
                3,
                "--impl=mpich",
                "--env=LD_PRELOAD=" + shim,
                "--env=LAUNCHES=" + folder.resolve("launches"),
                new Cli(folder).cases("case a\ntype_size(INT)\ncase b\ntype_size(vector(2, 1, 3, INT))"));

        assertThat(baseline).containsPattern(pin + "|intermittent b");
    }

    @Test
    @Needs(libraries = "mpich")
    void onlyABaselineOfTheFirstReleaseMayLackTheWrongAnswersOfARace() throws IOException {
        String lacking = baselineHolds(0, "--impl=mpich", "--select=file/sweep/read-shared/3-ranks/vector/short")
                .replaceAll("(?m)^finding .*\n(  .*\n)*", "");
        Cli cli = new Cli(folder);
        Path baseline = folder.resolve("mpi.baseline");

        Files.writeString(baseline, lacking);
        cli.execute("diff", baseline.toString(), cli.out().toString()).exits(1);
        Files.writeString(baseline, lacking.replace("baseline 2", "baseline 1").replace("revision 2\n", ""));
        assertThat(cli.execute("diff", baseline.toString(), cli.out().toString())
                        .exits(0)
                        .out())
                .contains("newer than the baseline");
    }

    @Tag("deep")
    @ParameterizedTest
    @ValueSource(strings = {"ompi", "mpich"})
    void forTwentyWholeRunsOfWhichHalfAreOnABusyMachine(String library) throws IOException {
        Machine.THIS.require(library);
        baselineHolds(10, "--impl", library);

        AtomicBoolean busy = new AtomicBoolean(true);
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            new Thread(() -> {
                        while (busy.get()) {
                            Thread.onSpinWait();
                        }
                    })
                    .start();
        }
        try {
            for (int run = 0; run < 10; run++) {
                new Cli(folder)
                        .run("--impl", library, "--baseline=" + folder.resolve("mpi.baseline"))
                        .exits(0);
            }
        } finally {
            busy.set(false);
        }
    }
}
