package org.mpiconform.runner.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.Model;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.runner.MadeUp;

class ConfirmedTest {
    private final Confirmed confirmed = new Confirmed(Model.REFERENCE);
    private final Finding large = MadeUp.finding("a", MadeUp.CRASH, "pack(3, vector(2, 1, -1, INT))");
    private final Finding small = MadeUp.finding("a", MadeUp.CRASH, "pack(1, vector(2, 1, -1, INT))");

    @Test
    void aSmallerCaseTakesThePlaceOfItsFindingAndIsNoNews() {
        assertThat(confirmed.add(large)).isTrue();
        assertThat(confirmed.add(small)).isFalse();

        assertThat(confirmed.all()).containsExactly(small);
    }

    @Test
    void aSmallerCaseThatFailsOnlyAtTimesDoesNot() {
        confirmed.add(large);
        confirmed.add(new Finding(
                small.id(),
                small.summary(),
                Finding.Confirmation.INTERMITTENT,
                small.blames(),
                small.trial(),
                small.shown(),
                small.cases(),
                List.of(),
                "",
                Recurrence.ALWAYS));

        assertThat(confirmed.all()).containsExactly(large);
    }

    @Test
    void whatAnEarlierFindingExplainsIsKeptButIsNoNews() {
        Finding special = MadeUp.finding("b", MadeUp.CRASH, "pack(1, dup(vector(2, 1, -1, INT)))");
        confirmed.add(small);

        assertThat(confirmed.add(special)).isFalse();
        assertThat(confirmed.all()).containsExactly(small, special);
        assertThat(confirmed.causes()).isEqualTo(1);
    }
}
