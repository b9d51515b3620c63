package org.mpiconform.runner.preflight;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;

/** The plainest use of one facility on some number of ranks. A bundle must choose these before any has run. */
public final class Rehearsal {
    public final Facility facility;
    final int ranks;

    /** The first step of the case that needs it. */
    public final Step step;

    private Rehearsal(Facility facility, int ranks, Step step) {
        this.facility = facility;
        this.ranks = ranks;
        this.step = step;
    }

    public static List<Rehearsal> neededBy(Program program) {
        Map<Facility, Rehearsal> needed = new LinkedHashMap<>();
        for (Step step : program.steps()) {
            for (Facility facility : Facility.values()) {
                if (facility.isNeededBy(step, program.ranks())) {
                    needed.putIfAbsent(facility, new Rehearsal(facility, program.ranks(), step));
                }
            }
        }
        return List.copyOf(needed.values());
    }

    public String id() {
        return "t" + facility.name().toLowerCase(Locale.ROOT) + "-" + ranks;
    }

    public Case subject() {
        return facility.trial(ranks);
    }
}
