package org.mpiconform.reports.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reports.report.MadeUp.answer;
import static org.mpiconform.reports.report.MadeUp.fitting;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.Sample;
import org.mpiconform.results.Stance;
import org.mpiconform.results.Verdict;

class ForumEvidenceTest {
    private static final Question QUESTION = Question.PAIR_ELEMENTS;
    private static final Reading LITERAL = QUESTION.readings().get(0);
    private static final Reading OTHER = QUESTION.readings().get(1);
    private static final String CODE = "s = sendrecv(1, 2INT, 1, 2INT)\nget_elements(s, 2INT)\nget_count(s, 2INT)";

    private static String evidence(MadeUp... libraries) {
        return ForumEvidence.of(QUESTION, Optional.empty(), MadeUp.results(libraries), new Programs())
                .markdown();
    }

    private static MadeUp following(MadeUp library, Reading reading) {
        return library.ran("x", CODE, fitting("2", "get_elements", reading == LITERAL ? 2 : 1, reading))
                .follows(reading, "x");
    }

    @Test
    void ourOwnImplementationIsNoEvidence() {
        MadeUp own = following(new MadeUp("mine", "Built-in Java implementation"), LITERAL);

        assertThat(evidence(own, following(new MadeUp("a"), OTHER), following(new MadeUp("b"), OTHER)))
                .contains("whose reading is known agree", "is left out")
                .doesNotContain("not portable", "(mine)");
    }

    @Test
    void oneLibraryAgreesWithNone() {
        assertThat(evidence(following(new MadeUp("a"), OTHER))).contains("do not show whether libraries agree");
    }

    @Test
    void librariesThatDifferAreNotPortable() {
        assertThat(evidence(following(new MadeUp("a"), OTHER), following(new MadeUp("b"), LITERAL)))
                .contains("not portable today");
    }

    @Test
    void theSameAnswersUnderDifferentLabelsAreExplained() {
        MadeUp failing = following(new MadeUp("a"), OTHER)
                .ran(
                        "y",
                        CODE,
                        fitting("2", "get_elements", 2, LITERAL),
                        answer("3", "get_count", 7, Verdict.VIOLATION, Clause.SIZE));
        MadeUp inconsistent = following(new MadeUp("b"), OTHER)
                .ran("y", CODE, fitting("2", "get_elements", 2, LITERAL))
                .takes(QUESTION.id(), Stance.INCONSISTENT, "x", "y");

        assertThat(evidence(failing, inconsistent))
                .contains(
                        "| `1` | `2` (fits " + LITERAL.id()
                                + "; not counted, since the library fails this case at get_count) | " + OTHER.id(),
                        "| `1` (fits " + OTHER.id() + ") | `2` (fits " + LITERAL.id() + ") | inconsistent",
                        "does not fit the answers of a in 1 case",
                        "(a), except in 1 case that it fails");
    }

    @Test
    void eachLibrarysReadingIsShownByAnAnswer() {
        MadeUp apart = new MadeUp("b")
                .ran("y", CODE, fitting("2", "get_elements", 2, LITERAL))
                .follows(LITERAL, "y");

        assertThat(evidence(following(new MadeUp("a"), OTHER), apart))
                .contains("| `1` | – not run | " + OTHER.id(), "| – not run | `2` | " + LITERAL.id());
    }

    @Test
    void noSourceIsLeftOut() {
        MadeUp library = new MadeUp("a");
        IntStream.range(0, 20)
                .forEach(i -> library.ran(
                        "x" + i,
                        "source https://example.org/" + i + "\n" + CODE,
                        fitting("2", "get_elements", 1, OTHER)));

        assertThat(evidence(library).lines().filter(line -> line.startsWith("- [https://example.org/")))
                .hasSize(20);
    }

    private static String ofSample(String question, Optional<Reading> proposed) {
        return ForumEvidence.of(
                        Question.withId(question).orElseThrow(), proposed, Sample.read(Sample.RESULTS), new Programs())
                .markdown();
    }

    @Test
    void evidenceFollowsTheForumsTemplateAndTakesNoSideUnlessAsked() {
        String neutral = ofSample("pair-elements", Optional.empty());

        assertThat(neutral.lines().filter(line -> line.startsWith("## ")))
                .containsExactly(
                        "## Problem",
                        "## Proposal",
                        "## Changes to the Text",
                        "## Impact on Implementations",
                        "## Impact on Users",
                        "## References and Pull Requests");
        assertThat(neutral)
                .contains("§5.9.4", "§6.9.4", "takes no side", "| Open MPI v4.1.4 (ompi) | MPI-3.1 | `2` | one |")
                .contains("| **two** | Open MPI v4.1.4 (ompi) | MPICH 4.0.2 (mpich) |", "issues/2366");
        assertThat(ofSample("pair-elements", Optional.of(Reading.ONE)))
                .contains("Adopt the reading **one**")
                .doesNotContain("takes no side", "For **two**");
    }

    @Test
    void evidenceSaysWhenTheResultsHoldNone() {
        assertThat(ofSample("nested-padding", Optional.empty()))
                .contains("No answer in these results tells the readings apart");
    }
}
