package org.mpiconform.cases.catalogue;

import java.util.List;
import org.mpiconform.cases.Selection;

/**
 * The cases of the catalogue that have been seen to damage the memory of some library's process, or to leave a message in it. Each runs in a process
 * of its own, so that no later case fails for it. This decides no verdict.
 */
public final class DamagingCases {
    private static final List<String> PATTERNS = List.of(
            "file/sweep/*/external32",
            "file/found/external32-*",
            "collective/*empty-type",
            "collective/sweep/*alltoall*/in-place/type/backward",
            "reduction/*/type/backward",
            "reduction/sweep/reduce-scatter-block/*type/m*",
            "reduction/sweep/*scatter/in-place/200000-ints",
            "reduction/*/type/shifted*",
            "reduction/*/type/far-below-zero",
            "reduction/user-operation-far-from-the-origin",
            "*/type-freed-before-start",
            "message/sweep/isendrecv*",
            "one-sided/table/get-accumulate/*-int",
            "one-sided/*/type/pair*");

    private DamagingCases() {}

    public static boolean include(String caseId) {
        return PATTERNS.stream().anyMatch(glob -> Selection.matches(glob, caseId));
    }
}
