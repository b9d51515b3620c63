package org.mpiconform.gate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/**
 * What has changed from one run or baseline to another.
 *
 * @param pairs a line for each library that is compared
 * @param gaps why either run is incomplete
 */
public record Difference(List<String> pairs, Gate gate, List<String> gaps) {
    /** Targets are matched by name. If that leaves one on each side, such as two versions of a library, they are compared. */
    public static Difference between(Path before, Path after) {
        List<String> gaps = new ArrayList<>();
        Baseline old = asBaseline(before, gaps);
        if (Baseline.isAt(after)) {
            Baseline now = Baseline.read(after);
            Map<String, String> libraries = new LinkedHashMap<>();
            now.targets.forEach((name, known) -> libraries.put(name, known.library));
            return new Difference(pair(old, libraries, before, after, gaps), changes(old, now), gaps);
        }
        Results now = ResultsReader.read(List.of(after));
        gaps.addAll(now.gaps());
        Map<String, String> libraries = new LinkedHashMap<>();
        now.targets().forEach(target -> libraries.put(target.name(), Known.describe(target.tested())));
        // What another placement changes is a fair thing to ask.
        old.targets.values().forEach(known -> known.placement = Optional.empty());
        return new Difference(pair(old, libraries, before, after, gaps), Gate.of(old, now), gaps);
    }

    /** From one target of a run or a baseline to another. */
    public static Difference within(Path path, String before, String after) {
        List<String> gaps = new ArrayList<>();
        Baseline both = asBaseline(path, gaps);
        Known old = targetOf(both, before, path);
        Known now = targetOf(both, after, path);
        return new Difference(
                List.of(before + " -> " + after + ": " + old.library + " -> " + now.library),
                new Gate(BaselineDifference.of(after, old, now)),
                gaps);
    }

    private static Known targetOf(Baseline baseline, String name, Path path) {
        Known known = baseline.targets.get(name);
        if (known == null) {
            throw new BadInput(
                    path + " has no target " + name + "; it has " + String.join(", ", baseline.targets.keySet()));
        }
        return known;
    }

    private static Gate changes(Baseline old, Baseline now) {
        List<Change> changes = new ArrayList<>();
        now.targets.forEach((name, known) -> Optional.ofNullable(old.targets.get(name))
                .ifPresentOrElse(
                        was -> changes.addAll(BaselineDifference.of(name, was, known)),
                        () -> changes.add(
                                new Change(Change.Kind.NOTE, name, "", List.of(), "only the new baseline has it"))));
        return new Gate(changes);
    }

    /** {@code libraries} are those of the new side, by the names of their targets. */
    private static List<String> pair(
            Baseline old, Map<String, String> libraries, Path before, Path after, List<String> gaps) {
        Set<String> onlyOld = new TreeSet<>(old.targets.keySet());
        List<String> onlyNew = libraries.keySet().stream()
                .filter(name -> !onlyOld.remove(name))
                .toList();
        if (onlyOld.size() == 1 && onlyNew.size() == 1) {
            old.rename(onlyOld.iterator().next(), onlyNew.get(0));
            onlyOld.clear();
        }
        List<String> pairs = new ArrayList<>();
        libraries.forEach((name, library) -> Optional.ofNullable(old.targets.get(name))
                .ifPresent(known -> pairs.add(name + ": " + known.library + " -> " + library)));
        if (pairs.isEmpty() && gaps.isEmpty()) {
            throw new BadInput(before + " has " + String.join(", ", onlyOld) + " and " + after + " has "
                    + String.join(", ", onlyNew) + ": there is no target to compare");
        }
        onlyOld.forEach(name -> pairs.add(name + ": only in " + before));
        return pairs;
    }

    private static Baseline asBaseline(Path path, List<String> gaps) {
        if (Baseline.isAt(path)) {
            return Baseline.read(path);
        }
        Results results = ResultsReader.read(List.of(path));
        gaps.addAll(results.gaps());
        Baseline baseline = new Baseline();
        baseline.accept(List.of(results));
        return baseline;
    }

    public String text() {
        Page page = new Page();
        pairs.forEach(pair -> page.line("== " + pair));
        return page + gate.text() + "In all: " + gate.counts() + ".\n";
    }
}
