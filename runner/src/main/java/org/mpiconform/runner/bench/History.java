package org.mpiconform.runner.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.Case;

/** The cases that one process has run so far. A value stays as it is when the process runs more. */
public final class History {
    /** A process that fuzzes may run millions. */
    private static final int MAX_REMEMBERED = 20_000;

    /** Those that did not fail. It is shared with the later histories of the process, which append to it. */
    private final List<Case> sound;

    private final int length;
    private final @Nullable String failed;

    History() {
        this(new ArrayList<>(), null);
    }

    private History(List<Case> sound, @Nullable String failed) {
        this.sound = sound;
        this.length = sound.size();
        this.failed = failed;
    }

    /** The history after one more case. It may be asked once. */
    History after(Trial trial) {
        if (trial.subject().erroneous() || trial.died() || !trial.symptoms().isEmpty()) {
            return new History(sound, trial.subject().id());
        }
        List<Case> kept = length < MAX_REMEMBERED ? sound : new ArrayList<>(sound.subList(length / 2, length));
        kept.add(trial.subject());
        return new History(kept, failed);
    }

    /** The cases that did not fail, in order. */
    public List<Case> sound() {
        return List.copyOf(sound.subList(0, length));
    }

    /** The id of the last case that failed, and so may have damaged the process. */
    public Optional<String> lastFailed() {
        return Optional.ofNullable(failed);
    }
}
