package org.mpiconform.runner.triage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.runner.MadeUp.CRASH;
import static org.mpiconform.runner.MadeUp.WRONG;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.runner.MadeUp;

class CausalTestTest {
    private static final Outcome TRAP = new Outcome.Failed(Outcome.How.CRASH, "SIGFPE", "MPI_Something");

    private static Witness witness(String statement, Outcome seen, String site, Trait... needs) {
        Finding made = MadeUp.finding("any", seen, statement.split(";"));
        Trigger trigger = new Trigger(Stream.of(needs).map(Feature::of).toList());
        return new Witness(new Experiment.Result(made.smallest(), made.shown(), trigger, "", site), true);
    }

    /** How many causes they have, in whichever order they were found. */
    private static int causes(Witness... witnesses) {
        List<Witness> reversed = new ArrayList<>(List.of(witnesses));
        Collections.reverse(reversed);
        List<List<Witness>> causes = CausalTest.causes(List.of(witnesses));
        assertThat(CausalTest.causes(reversed)).isEqualTo(causes);
        return causes.size();
    }

    @Test
    void trapsAreOneCauseAtOneInstructionAndTwoAtTwo() {
        Witness mixed = witness("pack(1, FLOAT_INT)", TRAP, "lib+0x1", Trait.MIXED);

        assertThat(causes(mixed, witness("pack(1, contiguous(0, INT))", TRAP, "lib+0x1", Trait.EMPTY)))
                .isOne();
        assertThat(causes(mixed, witness("pack(2, FLOAT_INT)", TRAP, "lib+0x2", Trait.MIXED, Trait.COPIES)))
                .isEqualTo(2);
    }

    @Test
    void badAddressesInOneCopyLoopAreOneCauseOnlyWithOneTrigger() {
        assertThat(causes(
                        witness("pack(1, FLOAT_INT)", CRASH, "lib+0x1", Trait.ABSOLUTE),
                        witness("pack(2, INT)", CRASH, "lib+0x1", Trait.NEGATIVE_EXTENT)))
                .isEqualTo(2);
    }

    @Test
    void aRareTriggerExplainsWhatElseNeedsItButACommonOneDoesNot() {
        Witness special = witness("pack(9, INT)", WRONG, "", Trait.GAPS, Trait.UNEVEN, Trait.MISALIGNED);

        assertThat(causes(witness("pack(1, INT)", WRONG, "", Trait.UNEVEN), special))
                .isOne();
        assertThat(causes(witness("pack(1, INT)", WRONG, "", Trait.GAPS), special))
                .isEqualTo(2);
    }

    @Test
    void anotherCallIsAnotherCauseUnlessItRestsOnTheFirst() {
        Witness packing = witness("pack(1, INT)", WRONG, "", Trait.NEGATIVE_STRIDE);
        Witness gathering = witness("allgather(1, INT, 1, INT)", WRONG, "", Trait.NEGATIVE_STRIDE);
        Witness unrelated = witness("alltoall(1, INT, 1, INT)", CRASH, "", Trait.IN_PLACE);
        assertThat(causes(packing, gathering, unrelated)).isEqualTo(3);

        gathering.underlying.add(packing);
        unrelated.underlying.add(packing);

        assertThat(causes(packing, gathering, unrelated)).isEqualTo(2);
    }

    @Test
    void aCrashUnderneathDoesNotExplainLostDataThatNeedsMore() {
        Witness unpacking = witness("unpack(1, INT)", CRASH, "", Trait.EMPTY);
        Witness losing = witness("allgather(1, INT, 1, INT)", WRONG, "", Trait.EMPTY, Trait.ZERO_COUNT);
        losing.underlying.add(unpacking);

        assertThat(causes(unpacking, losing)).isEqualTo(2);
    }

    @Test
    void aFailureThatSeemsToNeedNothingDoesNotExplainOneThatNeedsSomethingRare() {
        assertThat(causes(witness("pack(1, INT)", WRONG, ""), witness("pack(2, INT)", WRONG, "", Trait.LARGE)))
                .isEqualTo(2);
    }

    @Test
    void twoWaysToOneTriggerAreOneCause() {
        Witness copies = witness("pack(2, INT)", WRONG, "", Trait.STRUCT, Trait.COPIES);

        assertThat(causes(copies, witness("pack(1, INT)", WRONG, "", Trait.STRUCT, Trait.RANKS)))
                .isOne();
        assertThat(causes(copies, witness("pack(1, INT)", WRONG, "", Trait.VECTOR, Trait.RANKS)))
                .isEqualTo(2);
    }

    @Test
    void anIdHasNoPhraseInItAndNoOrderOfTheTypesThatWillDo() {
        Observation shown = MadeUp.finding("any", WRONG, "pack(1, INT)").shown();
        Function<Feature, String> id = need -> Naming.id(new Trigger(List.of(need)), shown, Recurrence.ALWAYS);

        // printf 'copy\nwrong\n\ntrue true\nGAPS' | sha256sum
        assertThat(id.apply(Feature.of(Trait.GAPS))).isEqualTo("copy-69b2412e");
        assertThat(id.apply(Feature.of(Trait.BASIC, "MPI_REAL16", "MPI_INTEGER16")))
                .isEqualTo(id.apply(Feature.of(Trait.BASIC, "MPI_INTEGER16", "MPI_REAL16")));
    }
}
