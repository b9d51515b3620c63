package org.mpiconform.reports.report;

/** What every report, piece of evidence and reproducer says of itself, since it is read apart from the project. */
public final class Provenance {
    public static final String LINE =
            "A language model worked out the expected answers from the standard; the MPI Forum has not reviewed them.";

    private Provenance() {}
}
