package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;

/** The commands on findings that need no library, on results of the first release. */
class FindingCommandsTest {
    private static final String FINDING = "pack-size-5b1a9a25";

    @TempDir
    Path folder;

    @Test
    void oldResultsGetAHarmAndAreListedByIt() {
        List<String> harms = new Cli(folder)
                .execute("list", "findings", Sample.RESULTS)
                .exits(0)
                .out()
                .lines()
                .map(line -> line.split(" ", 2)[0])
                .distinct()
                .toList();

        assertThat(harms).startsWith("wrong-data").contains("wrong-answer");
        assertThat(List.of("wrong-data", "crash", "hang", "wrong-answer", "error"))
                .containsSubsequence(harms);
    }

    @Test
    void anIssueWithoutTheLibrarySaysThatItsProgramWasNotRun() {
        Cli.Ended issue = new Cli(folder)
                .withoutMpi()
                .execute("issue", FINDING, Sample.RESULTS)
                .exits(0);

        assertThat(issue.out())
                .contains("The program was not run", "MPI_Pack_size(")
                .doesNotContain("exit status");
        assertThat(issue.err()).contains("lacks its output");
    }

    @Test
    void aMistypedIdGetsTheRightOne() {
        assertThat(new Cli(folder)
                        .execute("explain", "pack-size-5b1a9a26", Sample.RESULTS)
                        .exits(2)
                        .err())
                .contains("did you mean " + FINDING);
    }

    @Test
    void diffTakesTwoTargetsOfOneRunAndTwoBaselines() throws Exception {
        Cli cli = new Cli(folder);
        assertThat(cli.execute("diff", Sample.RESULTS, "mpich", "ompi").exits(1).out())
                .containsPattern("new: ompi: .*" + FINDING)
                .contains("fixed: ompi", "pair-elements: was two, is one");
        assertThat(cli.execute("diff", Sample.RESULTS, "mpich", "impi").exits(2).err())
                .contains("it has mpich, ompi");

        cli.execute("diff", Sample.FIRST_BASELINE, Sample.BASELINE).exits(0);
        String later = folder.resolve("later.baseline").toString();
        String fixed = cli.judged(new Sample().answering("size/packed-overflow", "1", "\"UNDEFINED\""), "fixed");
        cli.execute("baseline", fixed, "--write", later).exits(0);

        assertThat(cli.execute("diff", Sample.BASELINE, later).exits(1).out()).contains("In all: 1 fixed.");
    }

    @Test
    void underABaselineOnlyChangesArePrinted() {
        Cli cli = new Cli(folder);
        String[] judge = {"judge", Sample.RESULTS, "--out", cli.out().toString(), "--baseline", Sample.BASELINE};

        assertThat(cli.execute(judge).exits(0).out())
                .contains("The gate passes")
                .doesNotContain(FINDING);
    }
}
