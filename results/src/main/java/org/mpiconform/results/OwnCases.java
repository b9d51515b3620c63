package org.mpiconform.results;

import org.mpiconform.results.text.Page;

/**
 * The cases that a run adds by itself: the plainest use of each facility, and {@code MPI_Finalize}. One is in the
 * results only if it has failed, whatever was selected, and so may be in every shard.
 */
public final class OwnCases {
    private static final String PREFIX = "mpi-conform/";

    private OwnCases() {}

    public static String id(String subject, int ranks) {
        return PREFIX + subject + "/" + Page.counted(ranks, "rank").replace(' ', '-');
    }

    public static boolean include(String caseId) {
        return caseId.startsWith(PREFIX);
    }
}
