package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;

/** The user's own launcher and flags. */
@Timeout(600)
class LauncherTest {
    @TempDir
    Path folder;

    /** The launcher keeps a log, has no standard input, and refuses a second launch at a time, named pipes and programs outside the shared folder. */
    private Cli.Ended runUnderLauncher(Cli cli, Results ordinary, String... arguments) throws IOException {
        Path shared = cli.subfolder("shared by $all");
        Spread.localSettings(ordinary).forEach(cli::with);
        String own = text(ordinary.only("target"), "setup/launcher").replace("-n {np} {exe}", "");
        RealLibrary.script(folder.resolve("my launcher"), """
                echo "$*" >>'%s'
                ! kill -0 "$(cat '%1$s.last')" 2>/dev/null || exit 9
                echo $$ >'%1$s.last'
                [ -z "$(find '%s' -type p)" ] || exit 9
                case $* in *'%2$s'/*/probe*) ;; *) exit 9 ;; esac
                exec %s -n "$@" </dev/null""".formatted(folder.resolve("log"), shared, own));
        List<String> all = new ArrayList<>(
                List.of("--launcher='" + folder.resolve("my launcher") + "' {np} {exe}", "--work-dir=" + shared));
        all.addAll(List.of(arguments));
        Cli.Ended ended = cli.run(all.toArray(String[]::new));
        assertThat(shared).isEmptyDirectory();
        return ended;
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi+romio"})
    void aLauncherGivesTheSameVerdictsAndGetsNoSettingsFromUs(String library) throws IOException {
        Results ordinary = Spread.onInstalled(library, folder);
        Cli cli = new Cli(folder);

        runUnderLauncher(cli, ordinary, "--impl=" + library, cli.cases(Spread.CASES));

        assertThat(cli.results().verdicts()).isEqualTo(ordinary.verdicts());
        assertThat(text(cli.results().only("target"), "setup/io")).isEqualTo("romio");
        assertThat(cli.results().only("target").path("setup").propertyNames()).doesNotContain("env.UCX_TLS");
    }

    @Test
    void casesShareLaunches() throws IOException {
        Cli cli = new Cli(folder);
        String cases = IntStream.range(0, 100)
                .mapToObj(i -> "case c" + i + "\nranks " + (1 + i % 2) + "\ntype_size(INT)\n")
                .collect(Collectors.joining());

        runUnderLauncher(cli, Spread.onInstalled("mpich", folder), "--impl=mpich", cli.cases(cases))
                .exits(0);

        // One finds the settings, and each number of ranks has one for its cases and one for MPI_Finalize.
        assertThat(Files.readAllLines(folder.resolve("log"))).hasSize(5);
    }

    @Test
    void aCrashUnderALauncherCostsOneCase() throws Exception {
        Cli cli = new Cli(folder);
        String fault = RealLibrary.named("mpich", folder).preloading("CRASH", folder);

        runUnderLauncher(
                        cli,
                        Spread.onInstalled("mpich", folder),
                        "--impl=mpich",
                        "--env=" + fault,
                        cli.cases(Spread.AROUND_A_FAULT))
                .exits(1);

        assertThat(cli.results().verdicts()).isEqualTo(Spread.ONLY_THE_STRUCK_FAIL);
    }

    @Test
    @Needs(libraries = "mpich")
    void whatAFailingLauncherSaysIsShown() throws IOException {
        Cli cli = new Cli(folder);
        RealLibrary.script(folder.resolve("refusing"), "echo 'no such partition'; exit 1");

        Cli.Ended run = cli.run(
                "--impl=mpich",
                "--launcher=" + folder.resolve("refusing") + " {np}",
                "--work-dir=" + folder,
                cli.cases(Spread.CASES));

        assertThat(run.exits(3).err()).contains("no such partition");
    }

    @Test
    void flagsAndLibrariesReachTheProbe() throws Exception {
        Cli cli = new Cli(folder);
        RealLibrary.named("mpich", folder).install("WRONG", folder.resolve("a tree"));

        cli.run(
                        "--impl=mpich",
                        "--cflags=-g",
                        "--libs=-L'" + folder.resolve("a tree/lib") + "' -lfault",
                        cli.cases(Spread.AROUND_A_FAULT))
                .exits(1);

        assertThat(cli.results().verdicts()).isEqualTo(Spread.ONLY_THE_STRUCK_FAIL);
        assertThat(text(cli.results().only("target"), "setup/mpicc")).endsWith(" -g");
    }

    @Test
    void aWrapperOfAnotherLibraryThanTheNameGetsAWarning() {
        Cli cli = new Cli(folder);
        String wrapper = RealLibrary.named("ompi", folder).mpicc();

        assertThat(cli.run("--impl=mpich", "--mpicc=" + wrapper, cli.cases("case any\ntype_size(INT)"))
                        .exits(0)
                        .err())
                .contains("belongs to Open MPI, not to MPICH");
    }

    @Test
    void targetsSideBySideGetTheVerdictsThatEachGetsAlone() {
        Map<String, Results> alone =
                Map.of("mpich", Spread.onInstalled("mpich", folder), "ompi", Spread.onInstalled("ompi", folder));
        Cli cli = new Cli(folder);

        cli.run("--impl=ompi,java,mpich", "--jobs=3", cli.cases(Spread.CASES)).exits(1);

        assertThat(cli.results().all("target"))
                .extracting(each -> text(each, "target"))
                .containsExactly("ompi", "java", "mpich");
        alone.forEach(
                (name, results) -> assertThat(cli.results().on(name).verdicts()).isEqualTo(results.verdicts()));
    }
}
