package org.mpiconform.reports.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reports.report.MadeUp.answer;
import static org.mpiconform.reports.report.MadeUp.crash;
import static org.mpiconform.reports.report.MadeUp.report;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedObservation;

class FindingSectionTest {
    private static final String SMALLEST = "type_size(INT)";
    private static final String LARGER = "type_size(FLOAT)";
    private static final RecordedObservation RIGHT = answer("1", "type_size", 4, Verdict.PASS, Clause.SIZE);
    private static final RecordedObservation WRONG = answer("1", "type_size", 5, Verdict.VIOLATION, Clause.SIZE);

    private final MadeUp accused = new MadeUp("a").has("f", "The size is wrong", SMALLEST, WRONG, "x", "y", "z");
    private final MadeUp other = new MadeUp("b");

    private String cell() {
        return MadeUp.cells(report(accused, other), "finding-f").get(1);
    }

    @Test
    void passingSomeOfItsCasesDoesNotMakeAFindingAbsent() {
        other.ran("x", LARGER, RIGHT);
        assertThat(cell()).isEqualTo("– not tried; passes 1 case");

        other.ran("y", LARGER, WRONG).ran("z", LARGER, WRONG);
        assertThat(cell()).isEqualTo("△ not tried; fails 2 of 3 cases");
    }

    @Test
    void withoutATrialAFindingIsGoneOnlyIfEachOfItsCasesPasses() {
        MadeUp older = new MadeUp("old", "MPI 1.0").has("f", "The size is wrong", SMALLEST, WRONG, "x", "y");
        MadeUp newer = new MadeUp("new", "MPI 2.0").ran("x", LARGER, RIGHT);
        assertThat(report(older, newer)).contains("0 of that version's are gone");
        assertThat(report(older, newer.skipped("y", "no Fortran"))).contains("0 of that version's are gone");
        assertThat(report(older, newer.ran("y", LARGER, RIGHT))).contains("1 of that version's are gone");
    }

    @Test
    void passingItsSmallestCaseDoes() {
        other.tried("f", SMALLEST, RIGHT);
        assertThat(cell()).isEqualTo("✓ absent");
    }

    @Test
    void aCaseWithTheSameCallsIsAsGoodAsATrial() {
        other.ran("x", SMALLEST, RIGHT);
        assertThat(cell()).isEqualTo("✓ absent");
    }

    @Test
    void aTrialOfAnotherSmallestCaseShowsNothing() {
        other.tried("f", LARGER, RIGHT);
        assertThat(cell()).isEqualTo("– not tried");
    }

    @Test
    void theCasesThatFailAllTheSameAreCounted() {
        other.tried("f", SMALLEST, RIGHT).ran("x", LARGER, RIGHT).ran("y", LARGER, WRONG);
        assertThat(cell()).isEqualTo("✓ absent; fails 1 of 2 cases");

        other.ran("z", LARGER, WRONG);
        assertThat(cell()).isEqualTo("△ smallest passes; fails 2 of 3 cases");
    }

    @Test
    void anAnswerThatIsNotJudgedIsNoPass() {
        other.tried(
                "f",
                SMALLEST,
                answer("1.1", "dup", 4, Verdict.PASS, Clause.SIZE),
                answer("1", "type_size", 5, Verdict.UNSPECIFIED));
        assertThat(cell()).isEqualTo("– not judged");
    }

    @Test
    void onePassDoesNotRuleOutAnIntermittentFault() {
        accused.has("f", "The size is wrong", Recurrence.atRate(1, 200), SMALLEST, WRONG, "x");
        other.tried("f", SMALLEST, RIGHT);
        assertThat(cell()).isEqualTo("– passed once");
        assertThat(report(accused)).contains("intermittent, in 1 of 200 runs");
    }

    @Test
    void aFaultThatNeedsEarlierCasesIsNotRuledOutWithoutThem() {
        Recurrence after = new Recurrence(List.of(new Recurrence.Earlier(new CaseText("dup(INT)"), 100)), null);
        accused.has("f", "The size is wrong", after, SMALLEST, WRONG, "x");
        other.ran("x", SMALLEST, RIGHT);

        assertThat(cell()).isEqualTo("– not tried; passes 1 case");
        assertThat(report(accused)).containsSubsequence("100 times", "dup(INT)", "Then:", SMALLEST);
    }

    @Test
    void aLibraryThatFailsTheSmallestCaseAlikeIsAccusedAndGetsAProgram() {
        other.ran("x", LARGER, RIGHT).tried("f", SMALLEST, WRONG);
        assertThat(cell()).isEqualTo("✗ smallest case");
        assertThat(report(accused, other)).containsSubsequence("As a program for b", "Seen with MPI of b: 5.");
    }

    @Test
    void oneThatFailsItOtherwiseIsNot() {
        other.tried("f", SMALLEST, crash("1", "type_size", "MPI_Type_size", Clause.SIZE));
        assertThat(cell()).isEqualTo("△ fails otherwise");
        assertThat(report(accused, other))
                .contains("On b, the smallest case of a fails at step 1, type_size")
                .doesNotContain("As a program for b");
    }

    @Test
    void eachAccusedLibraryHasItsOwnTitleAndProgram() {
        other.has("f", "A float is too large", LARGER, WRONG, "x");
        MadeUp third = new MadeUp("c").tried("f", SMALLEST, RIGHT);
        String report = report(accused, other, third);

        assertThat(report)
                .contains(" On a: The size is wrong. On b: A float is too large](#finding-f)")
                .containsSubsequence(
                        "As a program for a",
                        "MPI_Type_size(MPI_INT",
                        "As a program for b",
                        "A float is too large.",
                        "MPI_Type_size(MPI_FLOAT");
        assertThat(MadeUp.cells(report, "finding-f").get(2)).isEqualTo("– not tried");
    }

    @Test
    void aKnownIssueIsLinkedOnlyForItsOwnLibrary() {
        String known = "datatype/pack-size-overflow";

        assertThat(report(new MadeUp("a", "Open MPI v1.0").has("f", "Wrong", SMALLEST, WRONG, known)))
                .contains("**Reported upstream:** [https://github.com/open-mpi/ompi/issues/14004]");
        assertThat(report(new MadeUp("a", "MPICH 1.0").has("f", "Wrong", SMALLEST, WRONG, known)))
                .doesNotContain("Reported upstream");
    }

    @Test
    void violationsWithoutAFindingAreNotPassedOver() {
        assertThat(report(other.ran("x", LARGER, WRONG))).contains("b fails 1 case that no finding here lists");
    }

    @Test
    void theProgramForAStrayAccessHasBuffersThatEndWhereTheProbesDo() {
        other.has(
                "g",
                "It crashes",
                "pack_external(1, INT)",
                crash("1", "pack_external", "MPI_Pack_external", Clause.EXTERNAL_PACK),
                "x");
        assertThat(report(other))
                .contains(
                        "*send = allocate_fenced(",
                        "*recv = allocate_fenced(",
                        "PROT_NONE",
                        "MPI_Pack_external(\"external32\", send, 1, MPI_INT, recv");
    }
}
