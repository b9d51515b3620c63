package org.mpiconform.model.call;

import org.mpiconform.model.standard.Clause;

/** What kind of data access a call on a file is (14.4.1). The name of the call says it all. */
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

    static Access named(String cName) {
        return new Access(
                cName.contains("write"),
                cName.contains("_at")
                        ? Positioning.EXPLICIT
                        : cName.contains("_shared") || cName.contains("_ordered")
                                ? Positioning.SHARED
                                : Positioning.INDIVIDUAL,
                cName.contains("_all") || cName.contains("_ordered"),
                cName.startsWith("MPI_File_i")
                        ? Timing.NONBLOCKING
                        : cName.endsWith("_begin") ? Timing.SPLIT : Timing.BLOCKING);
    }

    /** The clause that sets this kind apart from the plainest. */
    Clause clause() {
        return switch (timing) {
            case NONBLOCKING -> Clause.FILE_NONBLOCKING;
            case SPLIT -> Clause.FILE_SPLIT;
            case BLOCKING -> writes ? Clause.FILE_WRITE : Clause.FILE_READ;
        };
    }
}
