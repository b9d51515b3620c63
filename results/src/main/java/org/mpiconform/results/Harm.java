package org.mpiconform.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Set;
import org.mpiconform.results.recorded.RecordedObservation;

/** What a fault does to a program, the worst first. */
public enum Harm {
    /** A call succeeds, and leaves wrong data in memory or in a file. */
    WRONG_DATA,
    CRASH,
    HANG,
    /** A call succeeds, and gives a wrong size, count, position or name. */
    WRONG_ANSWER,
    ERROR;

    private static final Set<String> DATA = Set.of("data", "bytes", "result", "sendbuf", "inbuf", "sum");

    public static Harm of(RecordedObservation shown) {
        boolean damagesFile = shown.output().equals("size") && shown.call().matches("file_i?write.*");
        return shown.failure()
                .map(failed -> valueOf(failed.how().name()))
                .orElse(DATA.contains(shown.output()) || damagesFile ? WRONG_DATA : WRONG_ANSWER);
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
