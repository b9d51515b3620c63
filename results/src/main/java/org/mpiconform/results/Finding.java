package org.mpiconform.results;

import java.util.List;
import java.util.Locale;
import org.mpiconform.cases.Case;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedFinding;

/**
 * One cause of violations, while triage works on it.
 *
 * @param trial what came of the smallest case
 * @param shown the violation in the smallest case
 * @param cases the ids of the cases that fail for this cause
 * @param settings the environment variables, as {@code NAME=value}, that choose the algorithm in which the fault lies
 * @param printed what the library printed when the smallest case failed alone
 */
public record Finding(
        String id,
        String summary,
        Confirmation confirmed,
        Blame blames,
        CaseResult trial,
        Observation shown,
        List<String> cases,
        List<String> settings,
        String printed,
        Recurrence recurrence,
        Diagnosis diagnosis) {

    /** Whether the smallest case failed again alone, in a fresh process. */
    public enum Confirmation {
        YES("confirmed in a fresh process"),
        INTERMITTENT("intermittent"),
        NO("not confirmed");

        private final String phrase;

        Confirmation(String phrase) {
            this.phrase = phrase;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String phrase() {
            return phrase;
        }
    }

    /** Whose fault it is. */
    public enum Blame {
        LIBRARY,
        /** The user's Fortran compiler or flags do not match the library's. */
        TOOLCHAIN,
        /** A binding outside the standard. */
        BINDING;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Case smallest() {
        return trial.subject();
    }

    public Clause clause() {
        return shown.judgement().clauses().get(0);
    }

    /** What the results file keeps of it. */
    public RecordedFinding recorded(String target) {
        return new RecordedFinding(
                target,
                id,
                summary,
                Harm.of(shown.recorded()),
                confirmed,
                blames,
                clause().id(),
                new CaseText(smallest().text()),
                shown.recorded(),
                trial.recordedObservations(),
                printed,
                cases,
                settings,
                recurrence,
                diagnosis);
    }

    public Finding withCases(List<String> others) {
        return new Finding(
                id, summary, confirmed, blames, trial, shown, others, settings, printed, recurrence, diagnosis);
    }

    public Finding printing(String words) {
        return new Finding(id, summary, confirmed, blames, trial, shown, cases, settings, words, recurrence, diagnosis);
    }

    public Finding recurring(Recurrence how) {
        return new Finding(id, summary, confirmed, blames, trial, shown, cases, settings, printed, how, diagnosis);
    }

    /** For a fault that needs an algorithm, which the first of some settings chooses. */
    public Finding under(List<String> chosen) {
        String value = chosen.get(0).replaceFirst(".*?=", "").replace('_', '-');
        String title = summary + ", under " + chosen.get(0);
        return new Finding(
                id + "-" + value,
                title,
                confirmed,
                blames,
                trial,
                shown,
                cases,
                chosen,
                printed,
                recurrence,
                diagnosis);
    }
}
