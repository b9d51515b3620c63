package org.mpiconform.runner;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;

/** The preflight of a bundle, whose trials must all be chosen before any has run. */
public final class Trials {
    /** The plainest use of one facility on some number of ranks. */
    public static final class Trial {
        final Facility facility;
        final int ranks;

        /** The first step of the case that needs it. */
        final Step step;

        private Trial(Facility facility, int ranks, Step step) {
            this.facility = facility;
            this.ranks = ranks;
            this.step = step;
        }

        public String id() {
            return "t" + facility.name().toLowerCase(Locale.ROOT) + "-" + ranks;
        }

        public Case subject() {
            return CaseParser.parse("preflight", "case preflight\nranks " + ranks + "\n" + facility.trial(ranks))
                    .get(0);
        }
    }

    private Trials() {}

    public static List<Trial> neededBy(Program program) {
        Map<Facility, Trial> needed = new LinkedHashMap<>();
        for (Step step : program.steps()) {
            for (Facility facility : Facility.values()) {
                if (facility.isNeededBy(step, program.ranks())) {
                    needed.putIfAbsent(facility, new Trial(facility, program.ranks(), step));
                }
            }
        }
        return List.copyOf(needed.values());
    }
}
