package org.mpiconform.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.cases.Selection;
import org.mpiconform.cases.catalogue.CoveringArray;

/**
 * What a run was asked to cover, which tells a case that was left out from one that has gone.
 *
 * @param files the names of the case files, without their folders; none for the catalogue
 * @param everyTarget whether the choice of libraries was left to the run
 */
public record Scope(
        List<String> files,
        @JsonProperty("select") List<String> globs,
        Shard shard,
        boolean everyTarget,
        @Omissible List<Extra> with) {
    /** What an option adds to a default run. */
    public enum Extra {
        THOROUGH,
        ALGORITHMS
    }

    /** Starts the id of a case that was run under a setting. Its name and value follow, and then the case's own id. */
    public static final String UNDER_SETTING = "algorithm/";

    /** Stands for the file of a case from the catalogue. */
    public static final String CATALOGUE = "";

    public static Scope of(List<String> files, List<String> globs, Shard shard, boolean everyTarget) {
        return new Scope(files, globs, shard, everyTarget, List.of());
    }

    public Scope and(Extra extra, boolean wanted) {
        List<Extra> more = Stream.concat(with.stream(), Stream.of(extra)).toList();
        return wanted ? new Scope(files, globs, shard, everyTarget, more) : this;
    }

    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public boolean covers(String file, String caseId) {
        String[] parts = caseId.split("/", 4);
        if (caseId.startsWith(UNDER_SETTING) && parts.length == 4) {
            return with.contains(Extra.ALGORITHMS) && covers(file, parts[3]);
        }
        if (file.equals(CATALOGUE) && CoveringArray.mayLeaveOut(caseId) && !with.contains(Extra.THOROUGH)) {
            return false;
        }
        return (files.isEmpty() ? file.equals(CATALOGUE) : files.contains(file))
                && shard.holds(caseId)
                && (globs.isEmpty() || globs.stream().anyMatch(glob -> Selection.matches(glob, caseId)));
    }

    public Scope inShard(Shard other) {
        return new Scope(files, globs, other, everyTarget, with);
    }
}
