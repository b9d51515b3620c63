package org.mpiconform.model.rule;

import java.util.List;
import java.util.Locale;
import org.mpiconform.model.standard.Clause;

/** The model has nothing to say about a step, nor about those after it. */
public record Stop(Why why, String reason, List<Clause> clauses) implements Expectation {
    /** Why not. */
    public enum Why {
        ERRONEOUS,
        UNSPECIFIED,
        UNSUPPORTED
    }

    /** Carries a stop out of a rule. */
    public static final class Signal extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient Stop stop;

        private Signal(Stop stop) {
            super(stop.reason, null, false, false);
            this.stop = stop;
        }

        public Stop stop() {
            return stop;
        }
    }

    public static Signal erroneous(Clause broken, String reason) {
        return new Signal(new Stop(Why.ERRONEOUS, reason, List.of(broken)));
    }

    public static Signal unspecified(Clause nearest, String reason) {
        return new Signal(new Stop(Why.UNSPECIFIED, reason, List.of(nearest)));
    }

    public static Signal unsupported(String reason) {
        return new Signal(new Stop(Why.UNSUPPORTED, reason, List.of()));
    }

    @Override
    public String describe(int output) {
        return "anything (" + why.name().toLowerCase(Locale.ROOT) + ": " + reason + ")";
    }

    @Override
    public List<Clause> clauses(int output) {
        return clauses;
    }
}
