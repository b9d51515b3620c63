package org.mpiconform.runner.judge;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.mpiconform.model.standard.Question;
import org.mpiconform.results.Stance;

class ProfilerTest {
    private static Stance stance(Question question, Answers... cases) {
        Profiler profiler = new Profiler();
        for (Answers answers : cases) {
            profiler.add(answers.judged());
        }
        return profiler.profile().get(question);
    }

    /** 12 if every constructor pads, and 9 if only a struct does. */
    private static Answers misalignedExtent(long extent) {
        return Answers.to("hvector(2, 1, 5, INT)").says(8, 0, extent, 0, 9);
    }

    /** Ten longs are 40 bytes in external32. */
    private static Answers externalSize(long size) {
        return Answers.to("pack_external_size(10, LONG)").says(size);
    }

    @Test
    void aQuestionThatNoAnswerTouchesIsUndetermined() {
        assertThat(stance(Question.PAIR_ELEMENTS, misalignedExtent(9)).reading())
                .isEqualTo("undetermined");
    }

    @Test
    void answersThatAgreeGiveTheirReadingAndOneWitness() {
        Stance stance = stance(Question.PAIR_ELEMENTS, Answers.pairsCountedAs(2), Answers.pairsCountedAs(2));

        assertThat(stance.reading()).isEqualTo("one");
        assertThat(stance.witnesses())
                .extracting(w -> w.observation().observed())
                .containsExactly("2");
    }

    @Test
    void answersThatConflictAreInconsistentAndBothAreShown() {
        Stance stance = stance(Question.PAIR_ELEMENTS, Answers.pairsCountedAs(4), Answers.pairsCountedAs(2));

        assertThat(stance.reading()).isEqualTo("inconsistent");
        assertThat(stance.witnesses())
                .extracting(w -> w.observation().observed())
                .containsExactly("4", "2");
    }

    @Test
    void aConflictLeavesOtherQuestionsAlone() {
        Stance stance = stance(
                Question.ALIGNMENT_PADDING, Answers.pairsCountedAs(4), Answers.pairsCountedAs(2), misalignedExtent(9));

        assertThat(stance.reading()).isEqualTo("struct-only");
    }

    @Test
    void aViolationIsNoEvidence() {
        assertThat(stance(Question.ALIGNMENT_PADDING, misalignedExtent(10), misalignedExtent(12))
                        .reading())
                .isEqualTo("every-constructor");
    }

    @Test
    void whatFollowsAWrongExtentIsNoEvidence() {
        Answers diverged = Answers.to("t = contiguous(1, INT)", "hvector(2, 1, 5, t)")
                .says(4, 0, 7, 0, 4)
                .says(8, 0, 12, 0, 9);

        assertThat(stance(Question.ALIGNMENT_PADDING, diverged).reading()).isEqualTo("undetermined");
    }

    @Test
    void aLibraryThatNeverUsesAFreedomFollowsTheStrictReading() {
        assertThat(stance(Question.EXTERNAL32_SIZE, externalSize(40)).reading()).isEqualTo("exact");
    }

    @Test
    void usingAFreedomOnlySometimesIsNotInconsistent() {
        assertThat(stance(Question.EXTERNAL32_SIZE, externalSize(40), externalSize(80))
                        .reading())
                .isEqualTo("upper-bound");
    }
}
