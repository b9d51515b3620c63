package org.mpiconform.model.call;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/** What a probe saw of one program. A step that a rank did not finish, through no fault of its own, has no outcome. */
public final class Outcomes {
    private final Outcome[] byStepAndRank;
    private final int ranks;

    public Outcomes(Program program) {
        ranks = program.ranks();
        byStepAndRank = new Outcome[program.steps().size() * ranks];
    }

    public void put(int step, int rank, Outcome outcome) {
        byStepAndRank[step * ranks + Objects.checkIndex(rank, ranks)] = outcome;
    }

    public Optional<Outcome> of(int step, int rank) {
        return Optional.ofNullable(byStepAndRank[step * ranks + Objects.checkIndex(rank, ranks)]);
    }

    public boolean areSameAs(Outcomes others) {
        return Arrays.equals(byStepAndRank, others.byStepAndRank);
    }

    /** Whether some rank crashed or hung. */
    public boolean hasDeath() {
        return has(Outcome.How.CRASH) || has(Outcome.How.HANG);
    }

    public boolean has(Outcome.How how) {
        for (Outcome outcome : byStepAndRank) {
            if (outcome instanceof Outcome.Failed failed && failed.how() == how) {
                return true;
            }
        }
        return false;
    }
}
