package org.mpiconform.reference;

/** The kinds of message on a communicator. Each has its own context, so that none can match another. */
enum Traffic {
    /** Messages that the program sends. */
    USER(0),
    /** The data of collective operations. */
    COLLECTIVE(1),
    /** What the library's ranks tell each other. */
    OBJECTS(2),
    /** What pairs a partitioned send with its receive. */
    PARTITIONED(3),
    /** What the leaders of two groups tell each other to form an inter-communicator. */
    LEADERS(4);

    static final int CONTEXTS = values().length;

    private final int offset;

    Traffic(int offset) {
        this.offset = offset;
    }

    int in(int firstContext) {
        return firstContext + offset;
    }
}
