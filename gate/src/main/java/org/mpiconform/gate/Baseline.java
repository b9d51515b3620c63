package org.mpiconform.gate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mpiconform.results.Scope;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** The failures and readings that have been accepted, for each target. */
public final class Baseline {
    /** The version of the file's format. The first had no revisions. */
    public static final int FORMAT = 2;

    final NavigableMap<String, Known> targets = new TreeMap<>();

    /** The comments that belong to no entry. */
    final List<String> remarks = new ArrayList<>();

    /** Throws {@link BadInput} if the file cannot be read, or is no baseline. */
    public static Baseline read(Path file) {
        return BaselineReader.read(file);
    }

    /** Whether a file looks like a baseline, and not like results. */
    static boolean isAt(Path path) {
        return BaselineReader.recognises(path);
    }

    /** Lets what is known of one target stand for another. */
    void rename(String from, String to) {
        targets.put(to, Objects.requireNonNull(targets.remove(from)));
    }

    /**
     * Accepts what these complete runs found, and leaves alone what they did not cover.
     *
     * @return what people had written on the entries that are gone
     */
    public List<String> accept(List<Results> runs) {
        Map<String, List<RecordedTarget>> byName = runs.stream()
                .flatMap(run -> run.targets().stream())
                .collect(Collectors.groupingBy(RecordedTarget::name, TreeMap::new, Collectors.toList()));
        int revision = runs.stream().mapToInt(Results::revision).min().orElseThrow();
        List<String> dropped = new ArrayList<>();
        byName.forEach((name, repeats) -> dropped.addAll(
                new Acceptance(name, targets.computeIfAbsent(name, key -> new Known()), repeats, revision).apply()));
        for (String lost : lostIn(runs.get(0))) {
            Known known = Objects.requireNonNull(targets.get(lost));
            if (!byName.containsKey(lost)) {
                dropped.addAll(Acceptance.written(lost, known.findings, known.readings));
                targets.remove(lost);
            }
        }
        return dropped;
    }

    /** The targets that a run lacks although it took every library that it could find. */
    List<String> lostIn(Results run) {
        boolean everyTarget = run.targets().stream()
                .flatMap(target -> target.scopes().stream())
                .anyMatch(Scope::everyTarget);
        return targets.keySet().stream()
                .filter(name -> everyTarget
                        && run.targets().stream()
                                .noneMatch(target -> target.name().equals(name)))
                .toList();
    }

    /** Such as {@code ompi: 3 findings in 41 cases, 2 readings}. */
    public List<String> summary() {
        return targets.entrySet().stream()
                .map(target -> {
                    Known known = target.getValue();
                    long varying =
                            known.pins.values().stream().filter(Pin::varies).count();
                    return target.getKey() + ": " + Page.counted(known.findings.size(), "finding") + " in "
                            + known.pins.size() + " of " + Page.counted(known.cases.size(), "case")
                            + (varying == 0 ? "" : " (" + varying + " with answers that vary)") + ", "
                            + Page.counted(known.readings.size(), "reading");
                })
                .toList();
    }

    public String text() {
        return BaselineWriter.text(this);
    }

    public boolean has(String target, String finding) {
        Known known = targets.get(target);
        return known != null && known.findings.containsKey(finding);
    }
}
