package org.mpiconform.runner.preflight;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.text.Page;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.judge.Judged;

/** Tries the plainest use of each facility first, so that a site's configuration is not taken for a bug. */
public final class Preflight {

    private final Bench bench;
    private final List<String> warnings;
    private final List<Judged> violations = new ArrayList<>();

    public Preflight(Bench bench, List<String> warnings) {
        this.bench = bench;
        this.warnings = warnings;
    }

    /** Two copies in a row must work, since the second meets whatever the first left in shared memory. */
    public void checkForking() {
        for (int copy = 0; copy < 2 && bench.isForking(); copy++) {
            if (failure(bench.alone(Facility.MESSAGES.trial(1))).isPresent()) {
                bench.stopForking();
            }
        }
    }

    /** What keeps cases of one number of ranks from being run. */
    public final class Obstacles {
        private final int ranks;
        private final Map<Facility, Optional<String>> tried = new EnumMap<>(Facility.class);
        private final Set<Call> clear = EnumSet.noneOf(Call.class);

        private Obstacles(int ranks) {
            this.ranks = ranks;
            try {
                tried.put(Facility.MESSAGES, loss(Facility.MESSAGES, ranks));
            } catch (CannotRun e) {
                warnings.add("no case was run" + onRanks() + ": " + e.getMessage());
            }
        }

        private String onRanks() {
            return " on " + Page.counted(ranks, "rank");
        }

        /** Whether it is known, with no further trial, that there are none. */
        public boolean areRuledOut(Program program) {
            for (Step step : program.steps()) {
                if (!clear.contains(step.call())) {
                    return false;
                }
            }
            return true;
        }

        /** The result of a case that cannot be run, or nothing. */
        public Optional<CaseResult> to(Case subject, Program program) {
            if (tried.isEmpty()) {
                return Optional.of(new CaseResult(subject, List.of(), "the probe does not start" + onRanks()));
            }
            for (Step step : program.steps()) {
                if (!clear.contains(step.call())) {
                    Optional<String> reason = Arrays.stream(Facility.values())
                            .filter(facility -> facility.isNeededBy(step, ranks))
                            .flatMap(facility -> tried.computeIfAbsent(facility, f -> loss(f, ranks)).stream())
                            .findFirst();
                    if (reason.isPresent()) {
                        return Optional.of(CaseResult.unsupported(subject, step, reason.get()));
                    }
                    clear.add(step.call());
                }
            }
            return Optional.empty();
        }
    }

    /** The trials that have crashed since this was last asked. */
    public List<Judged> takeViolations() {
        List<Judged> taken = List.copyOf(violations);
        violations.clear();
        return taken;
    }

    public Obstacles obstacles(int ranks) {
        return new Obstacles(ranks);
    }

    /** Why a facility cannot be tested, if it cannot. */
    private Optional<String> loss(Facility facility, int ranks) {
        Case trial = facility.trial(ranks);
        if (failure(bench.together(List.of(trial)).get(0)).isEmpty()) {
            if (facility == Facility.FILES && ranks == 1) {
                bench.warmFiles();
            }
            return Optional.empty();
        }
        // A busy machine must not cost an area, so a failure gets a second, patient try.
        Trial patient = bench.launched(trial, bench.patientLimit());
        boolean crashed = facility.crashesIn(patient.judged().result());
        if (crashed) {
            violations.add(patient.judged());
        }
        Optional<String> reason = failure(patient).map(failure -> facility.loss(ranks, failure, crashed));
        reason.ifPresent(why -> warnings.add(facility.warning(why)));
        if (reason.isEmpty()
                && ranks == 1
                && bench.isForking()
                && failure(bench.alone(trial)).isPresent()) {
            bench.stopForking();
        }
        return reason;
    }

    private static Optional<String> failure(Trial trial) {
        CaseResult result = trial.judged().result();
        if (!result.trouble().isEmpty()) {
            return Optional.of("trouble: " + result.trouble());
        }
        return Facility.failureIn(result);
    }
}
