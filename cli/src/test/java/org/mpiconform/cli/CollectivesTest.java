package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;

/** Collectives on a real library that has been given a fault. */
@Needs(libraries = "mpich")
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
class CollectivesTest {
    @TempDir
    Path folder;

    private RecordedTarget run(String fault, String statements) throws Exception {
        Path shim = folder.resolve("collectives.so");
        RealLibrary.named("mpich", folder)
                .compile(List.of(
                        "-shared",
                        "-fPIC",
                        "src/test/resources/org/mpiconform/cli/collectives.c",
                        "-o",
                        shim.toString()));
        Cli cli = new Cli(folder);
        cli.run(
                        "--impl=mpich",
                        "--env=LD_PRELOAD=" + shim,
                        "--env=FAULT=" + fault,
                        cli.cases("case mine\n" + statements))
                .exits(1);
        return ResultsReader.read(List.of(cli.out())).targets().get(0);
    }

    private static RecordedFinding onlyFinding(RecordedTarget target) {
        assertThat(target.findings()).hasSize(1);
        return target.findings().values().iterator().next();
    }

    @Test
    void aGatherThatSwapsTwoRanksIsShrunkAndItsProgramNamesTheElement() throws Exception {
        RecordedTarget target =
                run("swap", "ranks 3\ngather(5, vector(2, 1, 3, INT), 10, INT, 2, comm_split(0, per_rank(2, 1, 0)))");
        RecordedFinding finding = onlyFinding(target);
        Block.Listing program = Programs.of(finding, target.tested());
        Workbench.Ended ended = new Workbench(target.tested().setup(), folder).run(program);

        assertThat(finding.smallest().parse("the results").text()).contains("ranks 2", "gather(1, INT, 1, INT, 0)");
        assertThat(finding.shown().note()).isEqualTo("byte 0 should hold byte 0 of rank 0 but holds byte 0 of rank 1");
        assertThat(ended.shows(finding, program)).as(ended.printed()).isTrue();
        assertThat(ended.printed()).contains("recv[0] is 2000, expected 1000");
    }

    @Test
    void aSendBufferMustStayAsItWas() throws Exception {
        assertThat(onlyFinding(run("scribble", "gather(1, INT, 1, INT, 0)")).summary())
                .isEqualTo("MPI_Gather changes its send buffer");
    }

    @Test
    void aStrayWriteFarFromEveryEntryIsSeen() throws Exception {
        assertThat(onlyFinding(run("stray", "bcast(1, hvector(2, 1, 4294967296, INT), 0)"))
                        .shown()
                        .note())
                .isEqualTo("byte 536870912 should stay untouched but holds garbage");
    }
}
