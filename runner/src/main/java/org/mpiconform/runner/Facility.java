package org.mpiconform.runner;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Step;

/** Something that a site's configuration can take away from a library, with its plainest use. */
enum Facility {
    MESSAGES("messages", "check the library's transports"),
    FILES("files", "give --io-dir a folder that all ranks see"),
    SHARED_POINTERS("shared file pointers", "give --io-dir a folder on a file system that has locks");

    final String title;
    final String remedy;

    Facility(String title, String remedy) {
        this.title = title;
        this.remedy = remedy;
    }

    /** The statements of the plainest use. */
    String trial(int ranks) {
        String offsets = IntStream.range(0, ranks)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", ", "per_rank(", ")"));
        return switch (this) {
            case MESSAGES -> "sendrecv(1, INT, 1, INT)";
            case FILES ->
                "f = file_open(RDWR, 64); file_write_at(f, " + offsets + ", 1, BYTE); file_read_at(f, 0, 1, BYTE)";
            case SHARED_POINTERS -> "f = file_open(RDWR, 64); file_write_shared(f, 1, BYTE)";
        };
    }

    boolean isNeededBy(Step step, int ranks) {
        Call call = step.call();
        return switch (this) {
            case MESSAGES -> ranks > 1 || call.sendsMessages();
            case FILES -> call.usesFile();
            case SHARED_POINTERS -> call.usesSharedPointer();
        };
    }
}
