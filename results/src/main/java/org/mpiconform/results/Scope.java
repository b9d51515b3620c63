package org.mpiconform.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.mpiconform.cases.Selection;

/**
 * What a run was asked to cover, which tells a case that was left out from one that has gone.
 *
 * @param files the names of the case files, without their folders; none for the catalogue
 * @param everyTarget whether the choice of libraries was left to the run
 */
public record Scope(
        List<String> files, @JsonProperty("select") List<String> globs, Shard shard, boolean everyTarget) {
    /** Stands for the file of a case from the catalogue. */
    public static final String CATALOGUE = "";

    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public boolean covers(String file, String caseId) {
        return (files.isEmpty() ? file.equals(CATALOGUE) : files.contains(file))
                && shard.holds(caseId)
                && (globs.isEmpty() || globs.stream().anyMatch(glob -> Selection.matches(glob, caseId)));
    }

    public Scope inShard(Shard other) {
        return new Scope(files, globs, other, everyTarget);
    }
}
