package org.mpiconform.model.call;

import java.util.Optional;

/** What a probe saw of one program. A step that a rank did not finish, through no fault of its own, has no outcome. */
public final class Outcomes {
    private final Outcome[][] byStep;

    public Outcomes(Program program) {
        byStep = new Outcome[program.steps().size()][program.ranks()];
    }

    public void put(int step, int rank, Outcome outcome) {
        byStep[step][rank] = outcome;
    }

    public Optional<Outcome> of(int step, int rank) {
        return Optional.ofNullable(byStep[step][rank]);
    }

    /** Whether some rank crashed or hung. */
    public boolean hasDeath() {
        for (Outcome[] ranks : byStep) {
            for (Outcome outcome : ranks) {
                if (outcome instanceof Outcome.Failed failed && failed.how() != Outcome.How.ERROR) {
                    return true;
                }
            }
        }
        return false;
    }
}
