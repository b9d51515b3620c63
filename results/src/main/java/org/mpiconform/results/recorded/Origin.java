package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.catalogue.Revisions;

/**
 * The command that wrote a results file.
 *
 * @param revision of the catalogue and the rules by which it judged
 */
@JsonTypeName("run")
public record Origin(
        Format format,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String version,
        @JsonSetter(nulls = Nulls.AS_EMPTY) int revision,
        List<String> command,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String started)
        implements Line {
    /** The version of the file's format. It is checked as soon as it is read, since the other fields depend on it. */
    public record Format(@JsonValue long number) {
        private static final long CURRENT = 1;

        public Format {
            if (number != CURRENT) {
                throw new BadInput("these results have format " + number + ", and this mpi-conform reads format "
                        + CURRENT + (number > CURRENT ? "; use a newer one" : ""));
            }
        }
    }

    public Origin {
        revision = Math.max(revision, Revisions.FIRST);
    }

    /** A command of this release. */
    public Origin(String version, List<String> command, String started) {
        this(new Format(Format.CURRENT), version, Revisions.CURRENT, command, started);
    }
}
