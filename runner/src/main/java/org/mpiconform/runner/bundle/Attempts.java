package org.mpiconform.runner.bundle;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The times that a bundle's script ran one case, and the one that counts. The rules are those of pending.awk. */
final class Attempts {
    private @Nullable Attempt forward;
    private @Nullable Attempt settled;
    private boolean killedBefore;

    void add(String pass, Attempt attempt) {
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
