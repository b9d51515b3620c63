package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A bundle's script on real libraries. */
@Timeout(600)
class BundleTest {
    @TempDir
    Path folder;

    private Cli cli;
    private Path bundle;
    private Results ordinary;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
        bundle = folder.resolve("my bundle=$1");
    }

    private void bundle(String library, String cases) {
        ordinary = Spread.onInstalled(library, folder);
        Spread.localSettings(ordinary).forEach(cli::with);
        cli.execute("bundle", bundle.toString(), cli.cases(cases)).exits(0);
    }

    private Spawned script(String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "sh",
                bundle.resolve("run.sh").toString(),
                "--cflags=-O0",
                "--mpicc",
                text(ordinary.only("target"), "setup/mpicc"),
                "--launcher",
                text(ordinary.only("target"), "setup/launcher")));
        command.addAll(List.of(options));
        return Spawned.start(cli, command);
    }

    private Cli.Ended judge(Path observations) {
        return cli.execute("judge", observations.toString(), "--out", cli.out().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi"})
    void aBundleGivesTheVerdictsOfAnOrdinaryRun(String library) throws Exception {
        bundle(library, Spread.CASES);

        script().exits(0);
        judge(bundle.resolve("observations.txt"));

        assertThat(cli.results().on(library).verdicts()).isEqualTo(ordinary.verdicts());
        assertThat(cli.results().observations("pairs")).isEqualTo(ordinary.observations("pairs"));
        assertThat(bundle).isDirectoryNotContaining("glob:**/.work*");
    }

    @Tag("deep")
    @ParameterizedTest
    @ValueSource(strings = {"CRASH", "HANG"})
    void aDeathCostsOneCaseWhichIsRunAgainAlone(String fault) throws Exception {
        bundle("mpich", Spread.AROUND_A_FAULT);

        script("--timeout=1", "--env", RealLibrary.named("mpich", folder).preloading(fault, folder))
                .exits(0);

        judge(bundle).exits(1);
        assertThat(cli.results().verdicts()).isEqualTo(Spread.ONLY_THE_STRUCK_FAIL);
        assertThat(text(cli.results().observation("struck", "violation"), "failure/how"))
                .isEqualToIgnoringCase(fault);
    }

    @Test
    void aRankThatIsKilledLeavesNoSharedMemory() throws Exception {
        bundle("mpich", "case only\ntype_size(vector(2, 1, 2, INT))");
        String shim = RealLibrary.named("mpich", folder).unruly(folder);

        try (Segments segments = new Segments()) {
            script("--env", shim, "--env", "UNRULY=kill", "--env", segments.setting())
                    .exits(0);

            segments.assertOnlyTheOlderOneIsLeft();
        }
        judge(bundle).exits(1);
    }

    @Test
    void damageThatAPassingCaseDoesIsAViolation() throws Exception {
        bundle("mpich", Spread.AROUND_A_FAULT);

        script("--env", RealLibrary.named("mpich", folder).preloading("DAMAGE", folder))
                .exits(0);

        judge(bundle).exits(1);
        assertThat(cli.results().verdicts()).containsEntry("struck", "pass").containsEntry("after", "violation");
        assertThat(cli.results().all("finding"))
                .allMatch(finding -> text(finding, "confirmed").equals("intermittent"));
    }

    @ParameterizedTest
    @CsvSource({
        "end-crash, type_size(INT), MPI_Finalize crashes",
        "open-crash, 'file_open(RDWR, 8)', MPI_File_open crashes",
        "once, type_size(SHORT), 'MPI_Type_size gives the wrong size, at times'"
    })
    void noFailureThatTheScriptSeesIsLost(String fault, String statement, String summary) throws Exception {
        bundle("mpich", "case only\n" + statement);

        script(RealLibrary.named("mpich", folder).regressing(fault, folder).toArray(String[]::new))
                .exits(0);

        judge(bundle).exits(1);
        assertThat(text(cli.results().only("finding"), "summary")).startsWith(summary);
    }

    @Test
    void aCaseThatStandsOutOnceIsRepeated() throws Exception {
        bundle("mpich", RegressionsTest.many(104, "pack(1, vector(2, 1, %d, INT))"));

        script(RealLibrary.named("mpich", folder).regressing("leak", folder).toArray(String[]::new))
                .exits(0);

        judge(bundle).exits(1);
        assertThat(cli.results().verdicts()).containsEntry("c103", "violation");
        assertThat(cli.results().all("finding"))
                .anyMatch(finding -> finding.at("/rate/runs").asInt() == 2000);
    }

    @Tag("deep")
    @Test
    void aStoppedScriptGoesOnAndBlamesNothingForTheStop() throws Exception {
        bundle("mpich", Spread.AROUND_A_FAULT.replace("case struck\n  type_size(vector(2, 1, 2, INT))\n", ""));
        RealLibrary mpich = RealLibrary.named("mpich", folder);
        Path mark = folder.resolve("hanging");
        cli.with("HANG_MARK", mark);
        try (Spawned first = script("--timeout=600", "--env", mpich.preloading("HANG", folder))) {
            first.await(() -> Files.exists(mark));
            first.process().destroy();
            first.exits(3);
        }
        assertThat(judge(bundle).exits(3).out()).contains("has not finished");
        assertThat(cli.results().verdicts()).containsEntry("after", "pass").containsEntry("struck-together", "error");
        Files.writeString(bundle.resolve("observations.txt"), "forward\t3\tdo", StandardOpenOption.APPEND);

        assertThat(script().exits(2)).contains("another bundle, library or options");
        assertThat(script("--env", mpich.preloading("NONE", folder)).exits(0)).doesNotContain("with 1 rank");

        judge(bundle).exits(0);
    }

    @Tag("deep")
    @Test
    void shardsAreOneRunAndAMissingOneIsNoticed() throws Exception {
        bundle("mpich", Spread.CASES);

        script("--shard=1/2").exits(0);
        assertThat(judge(bundle).exits(3).err()).contains("2/2");

        script("--shard=2/2").exits(0);
        judge(bundle);
        assertThat(cli.results().verdicts()).isEqualTo(ordinary.verdicts());
    }
}
