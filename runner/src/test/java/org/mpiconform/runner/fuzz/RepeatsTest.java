package org.mpiconform.runner.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.runner.MadeUp.CRASH;
import static org.mpiconform.runner.MadeUp.WRONG;
import static org.mpiconform.runner.MadeUp.finding;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Program;
import org.mpiconform.results.Finding;
import org.mpiconform.runner.MadeUp;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.triage.Findings;

class RepeatsTest {
    private static final String PACK = "pack_external(1, INT)";
    private static final String UNPACK = "unpack_external(1, INT)";
    private static final List<Feature> FEATURES = List.of(Feature.of(Trait.STRUCT));

    private final Repeats repeats = new Repeats();
    private Set<Symptom> death = Set.of();

    private void found(Outcome seen) {
        Finding finding = finding("known", seen, PACK);
        death = Set.of(Symptom.of(finding.shown()));
        repeats.add(new Findings.Pattern(Symptom.of(finding.shown()), finding.shown(), new Trigger(FEATURES)));
    }

    /** Offers a case so many times, and returns how often it ran. Every n-th run dies; none if n is 0. */
    private int offer(String line, List<Feature> features, int times, int n) {
        Program program = MadeUp.subject(line).program();
        int ran = 0;
        for (int i = 0; i < times; i++) {
            List<Repeats.Rule> rules = repeats.matching(program, () -> features);
            if (!Repeats.skips(rules)) {
                repeats.learn(rules, n > 0 && ran % n == 0 ? death : Set.of());
                ran++;
            }
        }
        return ran;
    }

    @Test
    void aSureCrashRunsOnceInSixtyFourTimes() {
        found(CRASH);

        assertThat(offer(PACK, FEATURES, 12, 1)).isEqualTo(12);
        assertThat(offer(PACK, List.of(Feature.of(Trait.VECTOR), Feature.of(Trait.STRUCT)), 640, 1))
                .isEqualTo(10);
    }

    @Test
    void aCaseWithoutTheCallOrTheFeaturesIsNeverSkipped() {
        found(CRASH);
        offer(PACK, FEATURES, 12, 1);

        assertThat(offer("pack(1, INT)", FEATURES, 100, 0)).isEqualTo(100);
        assertThat(offer(PACK, List.of(Feature.of(Trait.VECTOR)), 100, 0)).isEqualTo(100);
    }

    @Test
    void aRelatedCallThatLivesIsNotSkippedWithTheOneThatCrashes() {
        found(CRASH);
        offer(UNPACK, FEATURES, 100, 0);
        offer(PACK, FEATURES, 12, 1);

        assertThat(offer(PACK, FEATURES, 640, 1)).isEqualTo(10);
        assertThat(offer(UNPACK, FEATURES, 100, 0)).isEqualTo(100);
    }

    @Test
    void aRelatedCallThatCrashesTooIsSkipped() {
        found(CRASH);
        offer(UNPACK, FEATURES, 12, 1);

        assertThat(offer(UNPACK, FEATURES, 640, 1)).isEqualTo(10);
    }

    @Test
    void aCrashInOneOfFiveCasesIsNoReasonToSkip() {
        found(CRASH);

        assertThat(offer(PACK, FEATURES, 500, 5)).isEqualTo(500);
    }

    @Test
    void aHangInOneOfFiveCasesIs() {
        found(new Outcome.Failed(Outcome.How.HANG, "2", "MPI_Something"));
        offer(PACK, FEATURES, 12, 5);

        assertThat(offer(PACK, FEATURES, 640, 5)).isEqualTo(10);
    }

    @Test
    void aRuleThatLongFailsToHoldIsGivenUp() {
        found(CRASH);
        offer(PACK, FEATURES, 1000, 0);

        assertThat(offer(PACK, FEATURES, 3000, 1)).isEqualTo(3000);
    }

    @Test
    void aWrongAnswerCostsNoProcessAndIsNeverSkipped() {
        found(WRONG);

        assertThat(offer(PACK, FEATURES, 100, 1)).isEqualTo(100);
    }
}
