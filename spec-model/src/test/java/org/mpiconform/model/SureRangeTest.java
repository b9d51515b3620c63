package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;

/** A campaign passes a number within this range without a further look, so too wide a range would hide violations. */
class SureRangeTest {
    private static List<Long> range(Allowed allowed) {
        return List.of(allowed.leastForSure(), allowed.mostForSure());
    }

    @Test
    void itIsAllThatANumberOrAnIntervalAllows() {
        assertThat(range(Allowed.exactly(7))).containsExactly(7L, 7L);
        assertThat(range(Allowed.between(-3, 5))).containsExactly(-3L, 5L);
        assertThat(range(Allowed.atLeast(4))).containsExactly(4L, Long.MAX_VALUE);
    }

    @Test
    void itIsEveryNumberWhereTheStandardSaysNothing() {
        assertThat(range(Allowed.unspecified())).containsExactly(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    @Test
    void itIsEmptyForAnyOtherDemand() {
        assertThat(Stream.of(
                        Allowed.exactly(Value.UNDEFINED),
                        Allowed.exactly(1).or(Allowed.exactly(3)),
                        Allowed.such("nothing", value -> false)))
                .allMatch(allowed -> allowed.leastForSure() > allowed.mostForSure());
    }
}
