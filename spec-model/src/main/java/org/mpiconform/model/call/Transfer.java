package org.mpiconform.model.call;

/** The family of a message, a one-sided call or a reduction. One rule and one lowering serve all calls of a family. */
public enum Transfer {
    NONE,

    /** A send that meets a posted receive. */
    SEND,
    /** A send that completes before the receive is posted. */
    BUFFERED_SEND,
    RECEIVE,
    MATCHED_RECEIVE,
    /** A send and a receive with one buffer. */
    REPLACE,
    PARTITIONED,

    PUT,
    GET,
    ACCUMULATE,
    /** An accumulate that also returns what the target held. */
    FETCH,
    COMPARE_AND_SWAP,

    REDUCE_LOCAL,
    REDUCE,
    ALLREDUCE,
    REDUCE_SCATTER,
    SCAN,
    EXSCAN;

    public boolean isMessage() {
        return compareTo(SEND) >= 0 && compareTo(PUT) < 0;
    }

    public boolean isOneSided() {
        return compareTo(PUT) >= 0 && !isReduction();
    }

    public boolean isReduction() {
        return compareTo(REDUCE_LOCAL) >= 0;
    }

    /** Whether it computes with the data. It is then given {@link Values}, since it cannot be repeated to trace bytes. */
    public boolean computes() {
        return compareTo(ACCUMULATE) >= 0;
    }
}
