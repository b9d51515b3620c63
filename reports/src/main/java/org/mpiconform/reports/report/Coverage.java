package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mpiconform.cases.random.RandomCases;
import org.mpiconform.reports.document.Block;
import org.mpiconform.results.Scope;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;

/** What results leave out, which a reader must know before all else. */
public final class Coverage {
    private Coverage() {}

    /** Why the run is incomplete, and which targets were given less than the catalogue. */
    static List<Block> warnings(Results results, List<RecordedTarget> targets) {
        List<Block> blocks = new ArrayList<>();
        results.gaps().forEach(gap -> blocks.add(new Block.Warning("These results are incomplete: " + gap + ".")));
        Map<String, List<String>> names = new LinkedHashMap<>();
        targets.forEach(target -> selection(target)
                .ifPresent(selection -> names.computeIfAbsent(selection, key -> new ArrayList<>())
                        .add(target.name())));
        names.forEach((selection, some) -> blocks.add(
                new Block.Warning("Only a selection was run on " + String.join(", ", some) + ": " + selection + ".")));
        return blocks;
    }

    /** The cases that a target was given, unless that was the whole catalogue. A missing shard is a gap instead. */
    public static Optional<String> selection(RecordedTarget target) {
        List<Scope> scopes = target.scopes();
        return scopes.isEmpty()
                        || scopes.stream()
                                .anyMatch(scope ->
                                        scope.files().isEmpty() && scope.globs().isEmpty())
                ? Optional.empty()
                : Optional.of(scopes.stream().map(Coverage::inWords).distinct().collect(Collectors.joining("; ")));
    }

    private static String inWords(Scope scope) {
        if (scope.files().equals(List.of(RandomCases.FILE))) {
            return "random cases, of which the results keep and count only some that failed";
        }
        return "the cases of " + (scope.files().isEmpty() ? "the catalogue" : String.join(", ", scope.files()))
                + (scope.globs().isEmpty() ? "" : " that match " + String.join(" or ", scope.globs()));
    }
}
