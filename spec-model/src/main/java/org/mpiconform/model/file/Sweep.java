package org.mpiconform.model.file;

/** Goes through what a file or a buffer should hold after a call, which is too much to keep. */
interface Sweep {
    /** What is known of a byte. */
    enum Kind {
        UNDEFINED,
        /** Undefined, though the call writes it. */
        PADDING,
        /** A zero that a probe left as a hole in a new file. */
        HOLE,
        /** It has a value from before the call. */
        KEPT,
        /** The call gives it a value. */
        FRESH
    }

    /** Receives adjacent bytes of one kind. Those that have a value start at {@code index}, if values were asked for. */
    interface Visitor {
        void visit(long at, long length, Kind kind, byte[] values, int index);
    }

    void run(boolean withValues, Visitor visitor);
}
