package org.mpiconform.model.status;

import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.TypeMap;

/**
 * A status: so many basic elements of a signature.
 *
 * @param type the type that set the status; after a probe, the whole message
 * @param source the sender's rank; zero if there was no message
 * @param doubtful how many more elements may have been counted, of an etype that the end of a file cuts
 */
public record Status(Origin origin, TypeMap type, Whole elements, int source, int doubtful) {
    public Status(Origin origin, TypeMap type, Whole elements, int source) {
        this(origin, type, elements, source, 0);
    }

    /** The tag of every message. */
    static final int TAG = 7;

    /** What set a status. */
    public enum Origin {
        RECEIVE,
        /** A receive that a wait completed. */
        WAIT,
        /** A receive from {@code MPI_PROC_NULL}. */
        NULL_PROCESS,
        PROBE,
        SET,
        FILE,
        /** A read that met the end of the file. */
        END_OF_FILE
    }
}
