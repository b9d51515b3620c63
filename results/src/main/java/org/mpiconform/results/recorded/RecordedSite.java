package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.mpiconform.results.Omissible;

/**
 * What has come of the operations that a user's program makes at one call site.
 *
 * @param site file and line, or else symbol and offset
 * @param frames its callers, up to the first in the program itself, if it lies in a library
 * @param reason for an error, what is wrong; else why it is not judged, or on what it depends
 * @param otherSites those that take part in an error
 * @param notes how its cases differ from what the program did
 */
@JsonTypeName("site")
public record RecordedSite(
        String target,
        String site,
        String call,
        Outcome outcome,
        @Omissible List<String> frames,
        @Omissible String reason,
        @Omissible String clause,
        @Omissible List<String> otherSites,
        @Omissible List<String> findings,
        @Omissible List<String> questions,
        @Omissible List<String> notes,
        @Omissible List<String> cases)
        implements Line {
    /** How a note starts which says that a case is smaller than the operation. */
    public static final String SCALED = "scaled down";

    public static final Comparator<RecordedSite> WORST_FIRST = Comparator.comparing(RecordedSite::outcome);

    /** The gravest first. */
    public enum Outcome {
        PROGRAM_ERROR,
        LIBRARY_DEFECT,
        READING_DEPENDENT,
        NOT_JUDGED,
        CLEAN;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public boolean isProblem() {
            return this == PROGRAM_ERROR || this == LIBRARY_DEFECT;
        }
    }
}
