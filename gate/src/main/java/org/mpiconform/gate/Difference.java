package org.mpiconform.gate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/**
 * What has changed from one run, or a baseline, to another run.
 *
 * @param pairs a line for each library that is compared
 * @param gaps why either run is incomplete
 */
public record Difference(List<String> pairs, Gate gate, List<String> gaps) {
    /** Targets are matched by name. If that leaves one on each side, such as two versions of a library, they are compared. */
    public static Difference between(Path before, Path after) {
        if (Baseline.isAt(after)) {
            throw new BadInput(after + ": this is a baseline, which can be OLD but not NEW");
        }
        List<String> gaps = new ArrayList<>();
        Baseline old = Baseline.isAt(before) ? Baseline.read(before) : asBaseline(before, gaps);
        Results now = ResultsReader.read(List.of(after));
        gaps.addAll(now.gaps());
        Set<String> onlyOld = new TreeSet<>(old.targets.keySet());
        List<String> onlyNew = new ArrayList<>();
        now.targets().stream()
                .map(RecordedTarget::name)
                .filter(name -> !onlyOld.remove(name))
                .forEach(onlyNew::add);
        if (onlyOld.size() == 1 && onlyNew.size() == 1) {
            old.rename(onlyOld.iterator().next(), onlyNew.get(0));
            onlyOld.clear();
        }
        List<String> pairs = new ArrayList<>();
        for (RecordedTarget target : now.targets()) {
            Known known = old.targets.get(target.name());
            if (known != null) {
                pairs.add(target.name() + ": " + known.library + " -> " + Known.describe(target.tested()));
            }
        }
        if (pairs.isEmpty() && gaps.isEmpty()) {
            throw new BadInput(before + " has " + String.join(", ", onlyOld) + " and " + after + " has "
                    + String.join(", ", onlyNew) + ": there is no target to compare");
        }
        onlyOld.forEach(name -> pairs.add(name + ": only in " + before));
        return new Difference(pairs, Gate.of(old, now), gaps);
    }

    private static Baseline asBaseline(Path path, List<String> gaps) {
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
