package org.mpiconform.results;

import java.util.List;
import org.mpiconform.cases.catalogue.Revisions;

/**
 * The command that wrote a results file.
 *
 * @param revision of the catalogue and the rules by which it judged
 */
public record Origin(String version, int revision, List<String> command, String started) {
    /** A command of this release. */
    public Origin(String version, List<String> command, String started) {
        this(version, Revisions.CURRENT, command, started);
    }
}
