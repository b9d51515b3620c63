package org.mpiconform.reports.results;

import java.util.List;
import java.util.Locale;
import org.mpiconform.cases.Case;
import org.mpiconform.model.standard.Clause;

/**
 * One cause of violations.
 *
 * @param shown the violation in the smallest case
 * @param cases the ids of the cases that fail for this cause
 * @param printed what the library printed when the smallest case failed alone
 */
public record Finding(
        String id,
        String summary,
        Confirmation confirmed,
        Case smallest,
        Observation shown,
        List<String> cases,
        String printed) {
    /** Whether the smallest case failed again alone, in a fresh process. */
    public enum Confirmation {
        YES,
        INTERMITTENT,
        NO;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Clause clause() {
        return shown.judgement().clauses().get(0);
    }
}
