package org.mpiconform.runner.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Value;
import org.mpiconform.runner.MadeUp;

class AcquittalTest {
    private static Outcome said(long... outputs) {
        return new Outcome.Returned(
                Arrays.stream(outputs).<Value>mapToObj(Value::of).toList());
    }

    /** The outcomes go step by step, and within a step rank by rank. */
    private static boolean acquits(String text, Outcome... seen) {
        Program program = MadeUp.subject(text).program();
        Outcomes outcomes = new Outcomes(program);
        for (int i = 0; i < seen.length; i++) {
            outcomes.put(i / program.ranks(), i % program.ranks(), seen[i]);
        }
        return Acquittal.holds(Model.REFERENCE.expect(program), outcomes);
    }

    @Test
    void everyOutputMustBeRightHoweverLarge() {
        for (long count : List.of(2L, 1_000_000L)) {
            String text = "contiguous(" + count + ", INT)";
            long[] right = {4 * count, 0, 4 * count, 0, 4 * count};

            assertThat(acquits(text, said(right), said())).isTrue();
            for (int output = 0; output < right.length; output++) {
                long[] wrong = right.clone();
                wrong[output]++;
                assertThat(acquits(text, said(wrong), said())).isFalse();
            }
        }
    }

    @Test
    void everyRankMustGetToTheEnd() {
        String text = "ranks 2\ncontiguous(per_rank(1, 2), INT)";
        Outcome one = said(4, 0, 4, 0, 4);
        Outcome two = said(8, 0, 8, 0, 8);

        assertThat(acquits(text, one, two, said(), said())).isTrue();
        assertThat(acquits(text, one, one, said(), said())).isFalse();
        assertThat(acquits(text, one, two, said())).isFalse();
        assertThat(acquits(text, one, two, said(), MadeUp.CRASH)).isFalse();
    }

    @Test
    void anyOneReadingWillDo() {
        String text = "hvector(2, 1, 5, INT)";

        assertThat(acquits(text, said(8, 0, 12, 0, 9), said())).isTrue();
        assertThat(acquits(text, said(8, 0, 9, 0, 9), said())).isTrue();
        assertThat(acquits(text, said(8, 0, 10, 0, 9), said())).isFalse();
    }

    @Test
    void oneOutputLimitsAnother() {
        assertThat(acquits("pack(1, INT)", packed(6, 6), said())).isTrue();
        assertThat(acquits("pack(1, INT)", packed(6, 5), said())).isFalse();
    }

    @Test
    void aBoundIsPartOfItsRange() {
        assertThat(acquits("pack_size(1, INT)", said(4), said())).isTrue();
        assertThat(acquits("pack_size(1, INT)", said(3), said())).isFalse();
    }

    @Test
    void noNumberPassesForData() {
        for (long number : List.of(Long.MIN_VALUE, 0L, Long.MAX_VALUE)) {
            assertThat(acquits("pack(1, INT)", said(number, 4, 4, 0), said())).isFalse();
        }
    }

    private static Outcome packed(long increment, long bound) {
        Value moved = Value.list(Value.list(Value.of(0), Value.of(4), Value.of(0)));
        return new Outcome.Returned(List.of(moved, Value.of(increment), Value.of(bound), Value.of(0)));
    }

    @Test
    void anErroneousProgramIsNotAcquitted() {
        assertThat(acquits("contiguous(-1, INT)", said(0, 0, 0, 0, 0), said())).isFalse();
    }
}
