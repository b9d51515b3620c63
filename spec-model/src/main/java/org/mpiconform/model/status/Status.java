package org.mpiconform.model.status;

import java.math.BigInteger;
import org.mpiconform.model.datatype.TypeMap;

/**
 * A status: so many basic elements of a signature.
 *
 * @param type the type that set the status; after a probe, the whole message
 * @param source the sender's rank; zero for a status that was set by hand
 */
public record Status(Origin origin, TypeMap type, BigInteger elements, int source) {
    /** The tag of every message. */
    static final int TAG = 7;

    /** What set a status. */
    public enum Origin {
        RECEIVE,
        PROBE,
        SET
    }
}
