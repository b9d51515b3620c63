package org.mpiconform.reference;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The collective, nonblocking and split forms of an access, and which are active on one rank's handle to a file. */
final class FileOperations {
    private final Collective group;
    private int activeRequests;
    private @Nullable Split split;

    FileOperations(Collective group) {
        this.group = group;
    }

    /** Each rank moves its own data and raises its own errors; then it waits for the others. */
    Status collective(String call, Supplier<Status> access) {
        requireNoSplit();
        try {
            return access.get();
        } finally {
            group.meet(call);
        }
    }

    Request nonblocking(Status status) {
        activeRequests++;
        return new Request(status, () -> activeRequests--);
    }

    /** §14.6.5: the call is local, so it cannot wait for the others. */
    Request nonblockingCollective(Supplier<Status> access) {
        requireNoSplit();
        return nonblocking(access.get());
    }

    /** §14.4.5 lets the begin call do all the work. */
    void begin(String call, Supplier<Status> access) {
        split = new Split(call, collective(call + "Begin", access));
    }

    Status end(String call) {
        Split begun = split;
        if (begun == null || !begun.call().equals(call)) {
            throw new MpiException(ErrorClass.ERR_REQUEST, call + "End does not follow " + call + "Begin");
        }
        split = null;
        return begun.status();
    }

    void requireNoSplit() {
        if (split != null) {
            throw new MpiException(
                    ErrorClass.ERR_REQUEST, "a split collective is active; call " + split.call() + "End first");
        }
    }

    void requireIdle() {
        requireNoSplit();
        if (activeRequests > 0) {
            throw new MpiException(ErrorClass.ERR_REQUEST, "await the file's active requests first: " + activeRequests);
        }
    }

    private record Split(String call, Status status) {}
}
