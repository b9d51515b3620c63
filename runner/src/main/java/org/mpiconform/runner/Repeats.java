package org.mpiconform.runner;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.reports.results.Finding;

/**
 * Learns which cases would only die again of a crash or hang that has been found. They are those with the call and all
 * the features of its smallest case, once most such cases have been seen to die.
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
        final List<String> features;
        final Set<Call> calls;
        int tried;
        int died;
        int passedOver;
        long unmatched;

        Rule(Symptom symptom, List<String> features, Set<Call> calls) {
            this.symptom = symptom;
            this.features = features;
            this.calls = calls;
        }

        boolean isMadeBy(Program program) {
            for (Step step : program.steps()) {
                if (calls.contains(step.call())) {
                    return true;
                }
            }
            return false;
        }

        /** A hang costs more than a crash, so less of a chance is worth less. */
        boolean holds() {
            return tried >= TRIED_FIRST && died * (symptom.isHang() ? 10L : 2L) >= tried;
        }
    }

    private final List<Rule> rules = new ArrayList<>();

    void add(Finding finding, List<String> features) {
        if (finding.shown()
                .failure()
                .filter(failed -> failed.how() != Outcome.How.ERROR)
                .isPresent()) {
            // The fault may be in this call alone, or in code that its whole family shares.
            Symptom symptom = Symptom.of(finding.shown());
            Set<Call> family = EnumSet.allOf(Call.class);
            family.removeIf(call -> !Symptom.family(call).equals(symptom.family()));
            rules.add(new Rule(
                    symptom, features, EnumSet.of(finding.shown().step().call())));
            rules.add(new Rule(symptom, features, family));
        }
    }

    /** The rules whose call and features a case has. */
    List<Rule> matching(Program program, Supplier<List<String>> features) {
        List<Rule> matching = new ArrayList<>();
        for (Rule rule : rules) {
            if (rule.unmatched++ < MOST_UNMATCHED && rule.isMadeBy(program)) {
                matching.add(rule);
            }
        }
        if (!matching.isEmpty()) {
            List<String> has = features.get();
            matching.removeIf(rule -> !has.containsAll(rule.features));
            matching.forEach(rule -> rule.unmatched = 0);
        }
        return matching;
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
            rules.forEach(rule -> rule.unmatched = symptoms.contains(rule.symptom) ? 0 : rule.unmatched);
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
