package org.mpiconform.reports.results;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a run was asked to cover, which tells a case that was left out from one that has gone.
 *
 * @param files the names of the case files, without their folders; none for the catalogue
 * @param everyTarget whether the choice of libraries was left to the run
 */
public record Scope(List<String> files, List<String> globs, Shard shard, boolean everyTarget) {
    /** Stands for the file of a case from the catalogue. */
    public static final String CATALOGUE = "";

    public static final Scope ALL_CASES = new Scope(List.of(), List.of(), Shard.WHOLE, false);

    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public boolean covers(String file, String caseId) {
        return (files.isEmpty() ? file.equals(CATALOGUE) : files.contains(file))
                && shard.holds(caseId)
                && (globs.isEmpty() || globs.stream().anyMatch(glob -> matches(glob, caseId)));
    }

    /** As {@code --select} does. Each star but the last takes as little as it can, so no glob takes long. */
    private static boolean matches(String glob, String id) {
        List<String> parts = Stream.of(glob.split("\\*", -1))
                .map(part -> Pattern.quote(part).replace("?", "\\E.\\Q"))
                .toList();
        StringBuilder pattern = new StringBuilder(parts.get(0));
        for (int i = 1; i < parts.size(); i++) {
            pattern.append(i == parts.size() - 1 ? ".*" + parts.get(i) : "(?>.*?" + parts.get(i) + ")");
        }
        return id.matches(pattern.toString());
    }

    public Scope inShard(Shard other) {
        return new Scope(files, globs, other, everyTarget);
    }
}
