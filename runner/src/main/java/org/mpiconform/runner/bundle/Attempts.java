package org.mpiconform.runner.bundle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The times that a bundle's script ran one case, and the one that counts. The rules are those of pending.awk. */
final class Attempts {
    private @Nullable Attempt forward;
    private @Nullable Attempt settled;
    private @Nullable Repetition repetition;
    private final List<Attempt> amongOthers = new ArrayList<>(2);
    private boolean killedBefore;

    void add(Repetition repeated) {
        repetition = repeated;
    }

    Optional<Repetition> repetition() {
        return Optional.ofNullable(repetition);
    }

    /** A death that the probe did not report may be the scheduler's doing. */
    List<Attempt> others() {
        return amongOthers.stream()
                .filter(each -> !each.equals(settled) && !each.state().equals("killed"))
                .distinct()
                .toList();
    }

    void add(String pass, Attempt attempt) {
        if (!pass.equals("alone")) {
            amongOthers.add(attempt);
        }
        switch (pass) {
            case "forward" -> forward = attempt;
            case "backward" -> settled = attempt.isDone() && attempt.equals(forward) ? forward : settled;
            default -> {
                boolean killed = attempt.state().equals("killed");
                settled = !killed || killedBefore ? attempt : settled;
                killedBefore |= killed;
            }
        }
    }

    /** The run alone if there was one; otherwise the two that agree. */
    Optional<Attempt> settled() {
        return Optional.ofNullable(settled);
    }
}
