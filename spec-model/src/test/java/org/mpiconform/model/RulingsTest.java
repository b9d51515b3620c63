package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.sendrecv;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Readings;

/** Comparing combinations of readings, and judging with a question settled. */
class RulingsTest {
    private final Term elements = call(Call.GET_ELEMENTS, sendrecv(2, "2INT", 2, "2INT"), "2INT");

    @Test
    void readingsAgreeUnlessTheyAnswerOneQuestionDifferently() {
        assertThat(Readings.agree(Set.of(Reading.ONE, Reading.EXACT), Set.of(Reading.ONE, Reading.ACCESSED)))
                .isTrue();
        assertThat(Readings.agree(Set.of(Reading.ONE, Reading.EXACT), Set.of(Reading.TWO)))
                .isFalse();
    }

    @Test
    void aQuestionDecidesIfChangingItAloneChangesTheResult() {
        assertThat(Readings.deciding(List.of(
                        Map.entry(Set.of(Reading.ONE, Reading.ACCESSED), 1),
                        Map.entry(Set.of(Reading.ONE, Reading.REQUESTED), 1),
                        Map.entry(Set.of(Reading.TWO, Reading.ACCESSED), 2),
                        Map.entry(Set.of(Reading.TWO, Reading.REQUESTED), 2))))
                .containsExactly(Reading.ONE.question());
        assertThat(Readings.deciding(List.of(
                        Map.entry(Set.of(Reading.ONE, Reading.ACCESSED), 1), Map.entry(Set.of(Reading.TWO), 2))))
                .containsExactly(Reading.ONE.question());
    }

    @Test
    void aRulingLeavesOneReading() {
        Run run = Run.of(elements);
        Model ruled = new Model(ReferencePlatform.X86_64, Edition.LATEST, Set.of(Reading.ONE));
        assertThat(ruled.expect(run.script(), ruled.expect(run.program()), new Outcomes(run.program())))
                .map(Trace::readings)
                .containsExactly(Set.of(Reading.ONE));
    }

    @Test
    void whatWasPlannedHoldsUnlessTheLibraryHasAChoice() {
        Term size = call(Call.WIN_GET_ATTR, call(Call.WIN_ALLOCATE, 3, 1), "WIN_SIZE");
        for (Term last : List.of(elements, size, contiguous(-1, "INT"))) {
            Run run = Run.of(last);
            List<Trace> planned = Model.REFERENCE.expect(run.program());
            List<Trace> judged = Model.REFERENCE.expect(run.script(), planned, new Outcomes(run.program()));
            assertThat(judged).hasSameSizeAs(planned);
            assertThat(judged == planned).as("%s", last).isEqualTo(last.equals(elements));
        }
    }
}
