package org.mpiconform.cases.catalogue;

import java.util.List;
import java.util.Map;
import org.mpiconform.cases.Selection;

/**
 * Which release added each case of the catalogue. A gate excuses a case that its baseline could not have seen, and no
 * other. The revision goes up with each release that adds cases or judges by new clauses.
 */
public final class Revisions {
    public static final int FIRST = 1;
    public static final int CURRENT = 2;

    /** For each later revision, patterns for the ids of the cases that it added or edited. */
    private static final Map<Integer, List<String>> ADDED = Map.of(2, List.of());

    private Revisions() {}

    public static int of(String caseId) {
        return ADDED.entrySet().stream()
                .filter(added -> added.getValue().stream().anyMatch(glob -> Selection.matches(glob, caseId)))
                .mapToInt(Map.Entry::getKey)
                .max()
                .orElse(FIRST);
    }
}
