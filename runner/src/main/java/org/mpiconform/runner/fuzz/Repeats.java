package org.mpiconform.runner.fuzz;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.triage.Findings;

/**
 * Learns which cases would only die again of a crash or hang that has been found, or of an error in a collective,
 * which also ends the processes. They are those with its call and
 * its trigger, once most such cases have been seen to die.
 */
final class Repeats {
    private static final int TRIED_FIRST = 12;
    /** A few still run, so that the rule stays true. */
    private static final int ONE_IN = 64;

    /** A rare death costs less than looking out for it, so a rule rests after this many cases until the death comes again. */
    private static final int MOST_UNMATCHED = 2000;

    /** A rule that does not hold after that many cases is given up. */
    private static final int MOST_TRIED_IN_VAIN = 1000;

    /** One finding's cases that make one of some calls. */
    static final class Rule {
        final Symptom symptom;
        final Trigger trigger;
        final Set<Call> calls;
        int tried;
        int died;
        int passedOver;

        /** The number of the case that last matched, or died so. */
        long lastMet;

        Rule(Symptom symptom, Trigger trigger, Set<Call> calls) {
            this.symptom = symptom;
            this.trigger = trigger;
            this.calls = calls;
        }

        /** A hang costs more than a crash, so less of a chance is worth less. */
        boolean holds() {
            return tried >= TRIED_FIRST && died * (symptom.isHang() ? 10L : 2L) >= tried;
        }
    }

    private final List<Rule> rules = new ArrayList<>();

    /** The calls of all rules that are awake, and perhaps of some that have since come to rest. */
    private final Set<Call> watched = EnumSet.noneOf(Call.class);

    private long cases;

    void add(Findings.Pattern pattern) {
        if (pattern.shown()
                .failure()
                .filter(failed -> failed.how() != Outcome.How.ERROR
                        || pattern.shown().step().call().isCollective())
                .isPresent()) {
            // The fault may be in this call alone, or in code that its whole family shares.
            Symptom symptom = pattern.symptom();
            Set<Call> family = EnumSet.allOf(Call.class);
            family.removeIf(call -> !Symptom.family(call).equals(symptom.family()));
            for (Set<Call> calls : List.of(EnumSet.of(pattern.shown().step().call()), family)) {
                Rule rule = new Rule(symptom, pattern.trigger().roughly(), calls);
                rules.add(rule);
                wake(rule);
            }
        }
    }

    private void wake(Rule rule) {
        rule.lastMet = cases;
        watched.addAll(rule.calls);
    }

    private boolean isAwake(Rule rule) {
        return cases - rule.lastMet <= MOST_UNMATCHED;
    }

    /** The rules whose call and features a case has. */
    List<Rule> matching(Program program, Supplier<List<Feature>> features) {
        if (++cases % MOST_UNMATCHED == 0) {
            watched.clear();
            rules.stream().filter(this::isAwake).forEach(rule -> watched.addAll(rule.calls));
        }
        if (watched.isEmpty()) {
            return List.of();
        }
        List<Rule> matching = new ArrayList<>();
        for (Step step : program.steps()) {
            if (watched.contains(step.call())) {
                for (Rule rule : rules) {
                    if (isAwake(rule) && rule.calls.contains(step.call()) && !matching.contains(rule)) {
                        matching.add(rule);
                    }
                }
            }
        }
        if (!matching.isEmpty()) {
            List<Feature> has = features.get();
            matching.removeIf(rule -> !rule.trigger.isMetBy(has));
            matching.forEach(this::wake);
        }
        return matching.isEmpty() ? List.of() : matching;
    }

    static boolean skips(List<Rule> matching) {
        for (Rule rule : matching) {
            if (rule.holds()) {
                return ++rule.passedOver % ONE_IN != 0;
            }
        }
        return false;
    }

    void learn(List<Rule> matching, Set<Symptom> symptoms) {
        if (!symptoms.isEmpty()) {
            for (Rule rule : rules) {
                if (symptoms.contains(rule.symptom)) {
                    wake(rule);
                }
            }
        }
        for (Rule rule : matching) {
            rule.tried++;
            rule.died += symptoms.contains(rule.symptom) ? 1 : 0;
            if (rule.tried >= MOST_TRIED_IN_VAIN && !rule.holds()) {
                rules.remove(rule);
            }
        }
    }
}
