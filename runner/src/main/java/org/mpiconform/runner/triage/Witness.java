package org.mpiconform.runner.triage;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Size;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.results.Harm;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.runner.bench.Symptom;

/** A shrunk case that fails, with what it needs in order to. One cause can have several. */
final class Witness {
    /** A witness can be explained only by one that comes before it here. */
    static final Comparator<Witness> GENERAL_FIRST = Comparator.comparingInt(
                    (Witness each) -> each.trigger().core().size())
            .thenComparing(each -> !each.symptom.kind().equals(Symptom.WRONG))
            .thenComparing(each -> Sketch.of(each.subject()).map(Size::of).orElse(Size.UNMEASURED))
            .thenComparing(Witness::id);

    /** The one to show comes first. */
    static final Comparator<Witness> WORST_FIRST = Comparator.comparing(
                    (Witness each) -> Harm.of(each.shown.recorded()))
            .thenComparing(each -> !each.trigger().isOrdinary())
            .thenComparing(GENERAL_FIRST);

    final Symptom symptom;
    final Observation shown;

    /** The ids of the cases that have come to it. */
    final Set<String> cases = new LinkedHashSet<>();

    /** What also fails in its earlier steps, or in the work on which its call rests. */
    final Set<Witness> underlying = new LinkedHashSet<>();

    private final Experiment.Result result;
    private final boolean steady;
    private final String id;

    /** {@code steady} says that the case has failed by itself, so that experiments on it mean something. */
    Witness(Experiment.Result result, boolean steady) {
        this.shown = result.shown();
        this.symptom = Symptom.of(shown);
        this.result = result;
        this.steady = steady;
        this.id = Naming.id(result.trigger(), shown, Recurrence.ALWAYS);
    }

    String id() {
        return id;
    }

    boolean isSteady() {
        return steady;
    }

    Case subject() {
        return result.subject();
    }

    Trigger trigger() {
        return result.trigger();
    }

    String workaround() {
        return result.workaround();
    }

    /** Blank unless it crashes in a library's own code. */
    String site() {
        return result.site();
    }

    /** Whether it divides by zero or meets an illegal instruction, which damage from elsewhere seldom brings about. */
    boolean traps() {
        return !site().isEmpty()
                && shown.failure()
                        .filter(failed -> failed.detail().matches("SIGFPE|SIGILL"))
                        .isPresent();
    }
}
