package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code mpi-conform run} on a machine without MPI: the model and the Java library, which share no code, agree. */
class BuiltInCatalogueTest {
    /** Why a case may be beyond the built-in implementation. */
    private static final List<String> GOOD_REASONS = List.of(
            "the case is about the standard ABI.*",
            "the compiler has no type for MPI_(REAL2|COMPLEX4), which is optional",
            "the built-in implementation has no Fortran interface",
            "a call that moves more than 256 MiB on a rank needs run --large");

    private static Cli cli;
    private static Cli.Ended run;
    private static Results results;

    @BeforeAll
    static void runEverything(@TempDir Path folder) {
        cli = new Cli(folder).withoutMpi();
        run = cli.run("--thorough");
        results = Results.outline(cli.resultsFile());
    }

    @Test
    void noCaseIsAViolationOrAnError() {
        assertThat(results.all("case"))
                .filteredOn(each -> List.of("violation", "error").contains(text(each, "verdict")))
                .extracting(each -> text(each, "case"))
                .as(run.out())
                .isEmpty();
        assertThat(results.all("warning")).isEmpty();
        run.exits(0);
    }

    @Test
    void everyListedCaseIsJudgedOnce() {
        List<String> listed = cli.execute("list", "cases")
                .out()
                .lines()
                .map(line -> line.split("\t")[0])
                .sorted()
                .toList();

        assertThat(results.verdicts().keySet().stream().sorted().toList())
                .isNotEmpty()
                .isEqualTo(listed);
        assertThat(results.only("end").path("cases").asInt()).isEqualTo(listed.size());
    }

    @Test
    void aCaseIsUnsupportedOnlyForAGoodReason() {
        assertThat(results.all("case"))
                .filteredOn(each -> text(each, "verdict").equals("unsupported"))
                .filteredOn(each -> GOOD_REASONS.stream().noneMatch(text(each, "reason")::matches))
                .extracting(each -> text(each, "case") + ": " + text(each, "reason"))
                .isEmpty();
    }

    @Test
    void itFollowsOneReadingOfEachQuestion() {
        assertThat(results.only("profile").path("readings").properties())
                .isNotEmpty()
                .noneMatch(reading -> reading.getValue().asString().equals("inconsistent"));
        assertThat(text(results.only("profile"), "readings/pair-elements")).isEqualTo("two");
    }

    @Test
    void theReportSaysHowToAddARealLibrary() {
        assertThat(run.out()).contains("only the built-in one", "apt-get install mpich", "apt-get install openmpi-bin");
        assertThat(run.err()).isEmpty();
    }
}
