package org.mpiconform.adapters;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;

/** The streams of a running probe: two for each rank, apart from what the library prints. */
public interface Connection extends AutoCloseable {
    OutputStream requests(int rank);

    /** Ends when the probe has ended. */
    InputStream replies(int rank);

    /** The end of what the library and its launcher have printed. */
    String printed();

    /** Called once all ranks have started. */
    default void started() {}

    /** Whether the probe was ended while it was idle, to make room for another. */
    default boolean wasDisplaced() {
        return false;
    }

    /** Waits for a probe that has been told to quit. */
    void awaitEnd(Duration patience);

    /** Ends every process of the probe, at once. May be called from any thread, and again. */
    @Override
    void close();
}
