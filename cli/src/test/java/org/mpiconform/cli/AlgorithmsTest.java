package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedTarget;

@EnabledOnOs(value = OS.LINUX, disabledReason = "the defects are those of Debian's builds")
class AlgorithmsTest {
    private static final String BRUCKS = "MPIR_CVAR_IALLGATHERV_INTRA_ALGORITHM=tsp_brucks";

    @TempDir
    Path folder;

    private RecordedTarget run(int status, String... arguments) {
        Cli cli = new Cli(folder);
        cli.run(arguments).exits(status);
        return ResultsReader.read(List.of(cli.out())).targets().get(0);
    }

    private void aFindingNamesItsSetting(String library) {
        RecordedTarget target =
                run(1, "--impl=" + library, "--algorithms", "--select=collective/algorithm-and-a-leading-gap");

        assertThat(target.cases().get("collective/algorithm-and-a-leading-gap").verdict())
                .isEqualTo(Verdict.PASS);
        assertThat(target.cases().keySet()).anyMatch(id -> id.contains("_ALGORITHM/sched_ring/"));
        assertThat(target.findings().values())
                .filteredOn(finding -> finding.settings().contains(BRUCKS))
                .isNotEmpty()
                .allSatisfy(finding -> {
                    assertThat(finding.summary()).endsWith("under " + BRUCKS);
                    assertThat(Programs.of(finding, target.tested()).text())
                            .contains(BRUCKS + " MPIR_CVAR_DEVICE_COLLECTIVES=none mpiexec");
                });
    }

    @Test
    @Needs(libraries = "mpich")
    void aFindingNamesItsSettingAndOnlyARunWithAlgorithmsIsHeldToIt() {
        aFindingNamesItsSetting("mpich");
        Cli cli = new Cli(folder);
        String baseline = folder.resolve("b").toString();
        cli.execute("baseline", cli.out().toString(), "--write", baseline).exits(0);

        Path again = folder.resolve("again");
        cli.execute("judge", cli.out().toString(), "--out", again.toString()).exits(1);

        assertThat(ResultsReader.read(List.of(again))
                        .targets()
                        .get(0)
                        .findings()
                        .values())
                .anyMatch(finding -> finding.settings().contains(BRUCKS));
        run(0, "--impl=mpich", "--select=collective/algorithm-and-a-leading-gap", "--baseline", baseline);
    }

    @Test
    @Needs(libraries = "ompi")
    void anAlgorithmThatDeclinesIsNotAtFault() {
        RecordedTarget target = run(0, "--impl=ompi", "--algorithms", "--select=collective/algorithm-in-place");
        String under = "algorithm/OMPI_MCA_coll_tuned_allgather_algorithm/%s/collective/algorithm-in-place";

        assertThat(target.cases().get(under.formatted("ring")).verdict()).isEqualTo(Verdict.PASS);
        assertThat(target.cases().get(under.formatted("two_proc")).reason())
                .contains("declines the call: MPI_ERR_UNSUPPORTED_OPERATION");
    }

    @Test
    @Needs(libraries = "ompi")
    void anAlgorithmUnderWhichTheLibraryDoesNotStartLeavesTheRunIncomplete() throws Exception {
        Path source = Files.writeString(folder.resolve("dies.c"), """
                #include <stdlib.h>
                __attribute__((constructor)) static void start(void) {
                    if (getenv("OMPI_MCA_coll_tuned_bcast_algorithm")) _Exit(1);
                }
                """);
        String shim = folder.resolve("dies.so").toString();
        RealLibrary.named("ompi", folder).compile(List.of("-shared", "-fPIC", source.toString(), "-o", shim));

        RecordedTarget target = run(
                3,
                "--impl=ompi",
                "--algorithms",
                "--env=LD_PRELOAD=" + shim,
                new Cli(folder).cases("case mine\nbcast(1, INT, 0)"));

        assertThat(target.cases()
                        .get("algorithm/OMPI_MCA_coll_tuned_bcast_algorithm/chain/mine")
                        .verdict())
                .isEqualTo(Verdict.ERROR);
    }

    @Test
    void aLibraryWithoutAlgorithmsSaysSo() {
        assertThat(new Cli(folder)
                        .run("--impl=java", "--algorithms", "--select=collective/algorithm-in-place")
                        .exits(0)
                        .out())
                .contains("names no algorithm");
    }

    @Tag("deep")
    @Test
    void currentReleasesHaveSuchFaultsToo() {
        aFindingNamesItsSetting("mpich@5.0.2");

        assertThat(run(1, "--impl=ompi@5.0.11", "--algorithms", "--select=collective/algorithm-in-place")
                        .findings()
                        .values())
                .anyMatch(finding -> finding.summary().matches(".*misplaces data.*coll_tuned_allgather_algorithm=.*"));
    }
}
