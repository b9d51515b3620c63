package org.mpiconform.runner.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Question;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Judgement;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Stance;
import org.mpiconform.results.Verdict;

/**
 * Judges the observations of one case in order.
 *
 * <p>One fault makes one violation. Once the library has given a wrong or free size or bound, the case has
 * <i>diverged</i>: a later answer that fits either the standard or what follows from the library's own words is no new
 * violation, and is no evidence for a reading.
 */
public final class Judge {
    private static final String DISK_FULL =
            "the library found no room for a scratch file; give --io-dir a folder with space and quota";

    private final Model model;
    private final Case subject;
    private final Script script;
    private final Outcomes outcomes;
    private final List<Trace> standard;
    private final List<Observation> observations = new ArrayList<>();
    private final List<Evidence> evidence = new ArrayList<>();

    /** The traces whose readings fit the case's answers so far. */
    private List<Trace> live;

    private @Nullable List<Trace> followed;
    private boolean diverged;

    /** Whether an answer is right under no reading, and passes only because the program is erroneous under some. */
    private boolean excused;

    /** Up to this step, following the library's words gives the standard's own answers, and need not be worked out. */
    private int faithfulUntil;

    private Judge(Model model, Case subject, Script script, List<Trace> standard, Outcomes outcomes) {
        this.model = model;
        this.subject = subject;
        this.script = script;
        this.outcomes = outcomes;
        this.standard = standard;
        this.live = standard;
        this.faithfulUntil = standard.get(0).readings().isEmpty() ? Integer.MAX_VALUE : -1;
    }

    public static Judged judge(Model model, Case subject, Script script, Outcomes outcomes, String trouble) {
        return judge(model, subject, script, model.expect(script, outcomes), outcomes, trouble);
    }

    /** {@code standard} is what the model expects, given these outcomes. */
    public static Judged judge(
            Model model, Case subject, Script script, List<Trace> standard, Outcomes outcomes, String trouble) {
        Judge judge = new Judge(model, subject, script, standard, outcomes);
        judge.judgeSteps();
        Set<Question> asked = EnumSet.noneOf(Question.class);
        if (judge.observations.stream()
                        .allMatch(observation -> observation.verdict().compareTo(Verdict.PASS) >= 0)
                && !subject.erroneous()) {
            judge.standard.forEach(trace -> trace.readings().forEach(reading -> asked.add(reading.question())));
        }
        boolean diskFull = judge.observations.stream().anyMatch(observation -> observation.verdict() == Verdict.ERROR);
        // A wrong call may damage the probe. Its verdict stands if the probe crashed, or all calls were observed.
        boolean settled = !trouble.isEmpty()
                && judge.observations.stream().anyMatch(observation -> observation.verdict() == Verdict.VIOLATION)
                && (trouble.equals(Report.CRASHED_BETWEEN_CALLS)
                        || IntStream.range(0, subject.ranks())
                                .allMatch(rank -> outcomes.of(Math.max(0, script.length() - 1), rank)
                                        .isPresent()));
        CaseResult result = new CaseResult(subject, judge.observations, diskFull ? DISK_FULL : settled ? "" : trouble);
        // A fault can make an answer look like another reading, so a case with a violation speaks for none.
        return new Judged(
                result,
                result.with(Verdict.VIOLATION).isEmpty() ? judge.evidence : List.of(),
                asked,
                outcomes,
                judge.excused ? script : null);
    }

    private void judgeSteps() {
        int last = script.program().steps().size() - 1;
        for (int index = 0; index < script.length(); index++) {
            if (!judgeStep(index)) {
                return;
            }
        }
        if (script.length() == last) {
            judgeStep(last);
            return;
        }
        Stop stop = standard.stream()
                .flatMap(trace -> trace.stop().stream())
                .max(Comparator.comparing(Stop::why))
                .orElseThrow();
        observations.add(new Observation(
                script.program().steps().get(script.length()), 0, Observation.WHOLE, null, unjudged(stop)));
    }

    /** Returns whether every rank got through the step. */
    private boolean judgeStep(int index) {
        Step step = script.program().steps().get(index);
        boolean otherCause = false;
        boolean through = true;
        for (int rank = 0; rank < subject.ranks(); rank++) {
            Outcome seen = outcomes.of(index, rank).orElse(null);
            through &= seen instanceof Outcome.Returned;
            otherCause |= seen != null && !(seen instanceof Outcome.Returned) && !isHang(seen);
        }
        for (int rank = 0; rank < subject.ranks(); rank++) {
            Outcome seen = outcomes.of(index, rank).orElse(null);
            // A rank that waits for one that has failed is not to blame, and a quiet end is nothing to record.
            if (seen == null
                    || (otherCause && isHang(seen))
                    || (step.call() == Call.END && seen instanceof Outcome.Returned)) {
                continue;
            }
            boolean whole =
                    !(seen instanceof Outcome.Returned) || step.outputs().isEmpty();
            for (int output = 0; output < (whole ? 1 : step.outputs().size()); output++) {
                observe(index, step, rank, whole ? Observation.WHOLE : output, seen);
            }
        }
        return through;
    }

    private static boolean isHang(Outcome seen) {
        return seen instanceof Outcome.Failed failed && failed.how() == Outcome.How.HANG;
    }

    private void observe(int index, Step step, int rank, int output, Outcome seen) {
        Comparison plain = new Comparison(standard, index, step, rank, output, seen);
        if (step.call().usesFile()) {
            faithfulUntil = -1;
        } else if (step.call().result() == Sort.TYPE && !plain.all(Fit.RIGHT)) {
            faithfulUntil = Math.min(faithfulUntil, index);
        }
        Judgement judgement = judgement(plain, seen, index);
        Observation observation = new Observation(step, rank, output, seen, judgement);
        observations.add(observation);
        if (judgement.verdict() == Verdict.DISPUTED && !diverged) {
            Comparison deciding = plain.notWrongAmong(live).isEmpty() ? plain.against(followed()) : plain;
            // An answer that is only excused, by a reading under which the program is erroneous, does not speak for it.
            if (deciding.any(Fit.RIGHT)) {
                evidence.add(new Evidence(deciding.possible(), new Stance.Witness(subject, observation)));
            } else {
                excused = true;
            }
            List<Trace> remaining = plain.notWrongAmong(live);
            live = remaining.isEmpty() ? live : remaining;
        }
        if (step.call().result() == Sort.TYPE) {
            // The model's stand-in for free bounds is zero, and it has no use for free true bounds.
            boolean standIn = observation.value().equals(Optional.of(Value.of(0)))
                    || observation.outputName().startsWith("true");
            diverged |= !plain.any(Fit.RIGHT) && !(plain.all(Fit.FREE) && standIn);
        } else if (step.call().usesFile()) {
            diverged |= plain.all(Fit.WRONG);
        }
    }

    private Judgement judgement(Comparison plain, Outcome seen, int index) {
        if (subject.erroneous()) {
            Optional<Stop> stop = standard.get(0).stop();
            return Judgement.of(
                    Verdict.UNSPECIFIED,
                    stop.map(Stop::clauses).orElse(List.of()),
                    stop.map(Stop::reason).orElse(""));
        }
        if (plain.all(Fit.BEYOND)) {
            return unjudged(standard.get(0).stop().orElseThrow());
        }
        if (seen instanceof Outcome.Skipped skipped) {
            return Judgement.of(Verdict.UNSUPPORTED, List.of(), skipped.reason());
        }
        if (Resources.isDiskFull(script.program().steps().get(index).call(), seen)) {
            return Judgement.of(Verdict.ERROR, List.of(), DISK_FULL);
        }
        if (seen instanceof Outcome.Failed failed) {
            Optional<String> excuse = Resources.excuse(script, index, standard.get(0), failed);
            if (excuse.isPresent()) {
                return Judgement.of(Verdict.UNSUPPORTED, List.of(), excuse.get());
            }
        }
        if (!plain.any(Fit.WRONG) && !plain.any(Fit.RIGHT)) {
            return plain.simply(Verdict.UNSPECIFIED, "");
        }
        if (!plain.any(Fit.WRONG) && !plain.any(Fit.BEYOND)) {
            return plain.simply(Verdict.PASS, "");
        }
        if (!diverged && !plain.notWrongAmong(live).isEmpty()) {
            return plain.disputed();
        }
        return afterFollowing(plain, index <= faithfulUntil ? plain : plain.against(followed()));
    }

    private Judgement afterFollowing(Comparison plain, Comparison following) {
        if (following.any(Fit.RIGHT) && !diverged && !following.all(Fit.RIGHT)) {
            return following.disputed();
        }
        // Without divergence, what fits only a reading that the case has ruled out contradicts its bounds.
        if ((diverged && plain.any(Fit.RIGHT)) || following.any(Fit.RIGHT)) {
            return plain.simply(
                    Verdict.PASS, plain.any(Fit.RIGHT) ? "" : "it follows from an earlier answer of the library");
        }
        if (plain.excusedAmong(live) || following.excusedAmong(live)) {
            return plain.simply(
                    Verdict.UNSPECIFIED, "after the library's earlier answers, the standard no longer decides this");
        }
        return plain.violation(live);
    }

    private List<Trace> followed() {
        if (followed == null) {
            followed = model.follow(script, outcomes);
        }
        return followed;
    }

    /** A case that is correct where it was written can need more than this platform's compilers have. */
    private Judgement unjudged(Stop stop) {
        boolean unspecified =
                stop.why() == Stop.Why.UNSPECIFIED || (stop.why() == Stop.Why.ERRONEOUS && subject.erroneous());
        return Judgement.of(unspecified ? Verdict.UNSPECIFIED : Verdict.UNSUPPORTED, stop.clauses(), stop.reason());
    }
}
