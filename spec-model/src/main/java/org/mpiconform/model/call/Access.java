package org.mpiconform.model.call;

import org.mpiconform.model.standard.Clause;

/** What kind of data access a call on a file is (14.4.1). */
public record Access(boolean writes, Positioning positioning, boolean collective, Timing timing) {
    /** Where the access starts. */
    public enum Positioning {
        INDIVIDUAL,
        EXPLICIT,
        SHARED
    }

    /** A case makes the call that completes a nonblocking or split access along with the one that starts it. */
    public enum Timing {
        BLOCKING,
        NONBLOCKING,
        SPLIT
    }

    /** The clause that sets this kind apart from the plainest. */
    Clause clause() {
        return switch (timing) {
            case NONBLOCKING -> Clause.FILE_NONBLOCKING;
            case SPLIT -> Clause.FILE_SPLIT;
            case BLOCKING -> writes ? Clause.FILE_WRITE : Clause.FILE_READ;
        };
    }

    /** The name in C, less the {@code _begin} or {@code _end} of a split access. */
    String stem() {
        return "MPI_File_" + (timing == Timing.NONBLOCKING ? "i" : "") + (writes ? "write" : "read")
                + switch (positioning) {
                    case INDIVIDUAL -> collective ? "_all" : "";
                    case EXPLICIT -> collective ? "_at_all" : "_at";
                    case SHARED -> collective ? "_ordered" : "_shared";
                };
    }
}
