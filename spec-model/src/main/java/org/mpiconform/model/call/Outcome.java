package org.mpiconform.model.call;

import java.util.List;

/** What a probe saw when one rank made one step. */
public sealed interface Outcome {
    /** The call succeeded. */
    record Returned(List<Value> outputs) implements Outcome {}

    /**
     * The call did not succeed.
     *
     * @param detail the error class, the signal, or the time limit
     * @param within the MPI function that was running, which may be one that prepares or observes the step
     */
    record Failed(How how, String detail, String within) implements Outcome {}

    /** The probe did not make the call. */
    record Skipped(String reason) implements Outcome {}

    /** The ways to fail. */
    enum How {
        ERROR,
        CRASH,
        HANG
    }
}
