package org.mpiconform.adapters.protocol;

import java.util.Collections;
import java.util.List;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;

/**
 * What came of one case.
 *
 * @param first whether no other case had run in the process, so that none can have damaged it
 * @param survived whether every process came to the end of the case, if only by abandoning a call that crashed
 * @param site the file and offset of the instruction at which a rank crashed; blank if none did, or in the C library
 * @param trouble why the outcomes are incomplete through no fault that can be laid on a call; blank if they are not
 */
public record Report(Outcomes outcomes, boolean first, boolean survived, String trouble, String site) {
    /** The trouble when a rank has crashed by itself, and nobody has ended it. */
    public static final String CRASHED_BETWEEN_CALLS = "the probe crashed outside the calls of the case";

    /**
     * A report that is still to be filled in. It is made while its program is in the processor's cache.
     *
     * @param widths the number of outputs of each step
     */
    @SuppressWarnings("ArrayRecordComponent") // Blanks are never compared.
    record Blank(Program program, int[] widths, Outcomes outcomes) {
        static Blank of(Program program) {
            int[] widths = new int[program.steps().size()];
            for (int step = 0; step < widths.length; step++) {
                widths[step] = program.steps().get(step).outputs().size();
            }
            return new Blank(program, widths, new Outcomes(program));
        }

        boolean fits(int step, Outcome outcome) {
            return step >= 0
                    && step < widths.length
                    && (!(outcome instanceof Outcome.Returned returned)
                            || returned.outputs().size() == widths[step]);
        }
    }

    /** What a probe runs when it is told to finalize: one step. */
    static Program finalizing(int ranks) {
        return new Program(
                ranks, List.of(new Step("end", 0, Call.END, Form.PLAIN, Collections.nCopies(ranks, List.of()))));
    }

    /** Puts the ranks' reports together, and gives a death the place where it happened. */
    static Report of(Blank blank, List<RankReport> ranks, long serial, boolean silent) {
        Outcomes outcomes = blank.outcomes;
        String trouble = "";
        boolean done = true;
        for (int rank = 0; rank < ranks.size(); rank++) {
            RankReport report = ranks.get(rank);
            if (report.serial != serial) {
                trouble = "the probe ended before the case began";
                continue;
            }
            done &= report.done;
            trouble = report.trouble.isEmpty() ? trouble : report.trouble;
            for (RankReport.Finished each : report.outcomes) {
                if (blank.fits(each.step(), each.outcome())) {
                    outcomes.put(each.step(), rank, each.outcome());
                } else {
                    trouble = "the probe's reply does not fit the case";
                }
            }
        }
        if (trouble.isEmpty() && !done) {
            trouble = placeDeath(blank.program, ranks, outcomes, silent);
        }
        return new Report(
                outcomes,
                ranks.get(0).earlier == 0,
                done && trouble.isEmpty(),
                trouble,
                ranks.stream()
                        .map(report -> report.site)
                        .filter(site -> !site.isEmpty())
                        .findFirst()
                        .orElse(""));
    }

    /**
     * A rank that crashed is blamed, and not those that waited for it or were ended with it. Without a crash, the first
     * rank that is inside a call is.
     */
    private static String placeDeath(Program program, List<RankReport> ranks, Outcomes outcomes, boolean silent) {
        List<RankReport> crashed = ranks.stream()
                .filter(r -> r.death != null && r.death.how() == Outcome.How.CRASH)
                .toList();
        boolean hung = silent || (crashed.isEmpty() && ranks.stream().anyMatch(r -> r.death != null));
        for (RankReport report : crashed.isEmpty() ? ranks : crashed) {
            Outcome.Failed death = report.death;
            boolean inCall = death == null
                    || !(death.within().equals(RankReport.IN_PROBE)
                            || death.within().equals(RankReport.IN_AGREEMENT));
            if (inCall && report.open >= 0 && report.open < program.steps().size()) {
                Step step = program.steps().get(report.open);
                String call = step.form().narrow().cName(step.call().cName());
                if (wasKilled(report)) {
                    break;
                }
                outcomes.put(
                        report.open,
                        ranks.indexOf(report),
                        death != null
                                ? death
                                : new Outcome.Failed(
                                        hung ? Outcome.How.HANG : Outcome.How.CRASH, hung ? "" : "killed", call));
                return "";
            }
        }
        if (!hung && !crashed.isEmpty() && crashed.stream().noneMatch(Report::wasKilled)) {
            return CRASHED_BETWEEN_CALLS;
        }
        return hung
                ? "the probe hung outside the calls of the case"
                : "the probe died outside the calls of the case, or was killed";
    }

    private static boolean wasKilled(RankReport report) {
        return report.death != null && report.death.detail().equals("SIGKILL");
    }
}
