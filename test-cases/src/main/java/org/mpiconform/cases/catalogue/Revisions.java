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
    private static final Map<Integer, List<String>> ADDED = Map.of(
            2,
            List.of(
                    "collective/*",
                    "reduction/*",
                    "one-sided/*",
                    "message/*",
                    "size/*",
                    "abi/*",
                    "window/group/*",
                    "window/sweep/by-node/*",
                    "datatype/found/darray-block-beyond-an-int",
                    "datatype/found/darray-cycle-beyond-an-int",
                    "datatype/found/darray-of-the-longest-array",
                    "datatype/found/name-of-a-resized-type",
                    "datatype/name-of-a-duplicate",
                    "datatype/name/duplicate-of-named",
                    "datatype/name/every-constructor",
                    "datatype/name/unnamed-predefined",
                    "datatype/sweep/limit/*",
                    "file/found/current-displacement-twice",
                    "file/found/overlapping-tiles",
                    "file/half-of-the-ranks-write-nothing",
                    "file/lower-bound-behind-the-data",
                    "file/sweep/*/*-lower-bound*",
                    "file/sweep/*/*-upper-bound*",
                    "file/sweep/*/empty-view/*",
                    "file/sweep/*/overlapping-tiles*",
                    "file/sweep/*/sequential/*",
                    "file/sweep/*/outside-bounds",
                    "file/sweep/filetype-*/resized.higher/int",
                    "file/view-type-name"));

    private Revisions() {}

    public static int of(String caseId) {
        return ADDED.entrySet().stream()
                .filter(added -> added.getValue().stream().anyMatch(glob -> Selection.matches(glob, caseId)))
                .mapToInt(Map.Entry::getKey)
                .max()
                .orElse(FIRST);
    }
}
