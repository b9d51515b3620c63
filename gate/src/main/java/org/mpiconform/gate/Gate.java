package org.mpiconform.gate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.recorded.Part;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** How a run differs from a baseline. */
public record Gate(List<Change> changes) {
    private static final int CASES_SHOWN = 3;

    /** Throws {@link BadInput} if a complete run has nothing in common with the baseline, or its ranks lie otherwise. */
    public static Gate of(Baseline baseline, Results run) {
        boolean ended = run.failed().isEmpty() && run.parts().stream().allMatch(Part::ended);
        List<Change> changes = new ArrayList<>();
        for (RecordedTarget target : run.targets()) {
            Known known = baseline.targets.get(target.name());
            Optional.ofNullable(known)
                    .flatMap(own -> own.otherPlacement(target.tested()))
                    .ifPresent(why -> {
                        throw new BadInput(why);
                    });
            changes.addAll(known == null ? TargetGate.unknown(target) : new TargetGate(known, target).changes(ended));
        }
        if (ended && run.gapsWithinShards().isEmpty() && baseline.lostIn(run).isEmpty()) {
            requireOverlap(baseline, run);
        }
        if (ended) {
            baseline.lostIn(run)
                    .forEach(name -> changes.add(
                            new Change(Change.Kind.NOT_RUN, name, "", List.of(), "the library is not installed")));
        }
        return new Gate(changes);
    }

    private static void requireOverlap(Baseline baseline, Results run) {
        List<RecordedTarget> named = run.targets().stream()
                .filter(target -> baseline.targets.containsKey(target.name()))
                .toList();
        if (named.isEmpty()) {
            throw new BadInput(
                    "there is nothing to compare: the baseline has " + String.join(", ", baseline.targets.keySet())
                            + " and the run has "
                            + run.targets().stream().map(RecordedTarget::name).collect(Collectors.joining(", "))
                            + "; targets are matched by the name given to --impl");
        }
        if (named.stream()
                .allMatch(target -> Collections.disjoint(
                        target.cases().keySet(),
                        Objects.requireNonNull(baseline.targets.get(target.name()))
                                .cases
                                .keySet()))) {
            throw new BadInput(
                    "there is nothing to compare: the two have no case in common; run the same case files and selection");
        }
    }

    public boolean fails() {
        return changes.stream().anyMatch(change -> change.kind().fails());
    }

    /** Whether an update of the baseline would take in anything that is reported. */
    public boolean hasNews() {
        return fails() || changes.stream().anyMatch(change -> change.kind() == Change.Kind.NEWER);
    }

    /** The changes by kind, and in each kind by cause, with a few cases of each. */
    public String text() {
        return text(CASES_SHOWN);
    }

    /** The same with one case of each cause. */
    public String briefText() {
        return text(1);
    }

    private String text(int casesShown) {
        Map<Heading, List<Change>> groups = new LinkedHashMap<>();
        changes.stream().sorted(Comparator.comparing(Change::kind)).forEach(change -> {
            for (String cause : change.causes().isEmpty() ? List.of("") : change.causes()) {
                groups.computeIfAbsent(new Heading(change.kind(), change.target(), cause), key -> new ArrayList<>())
                        .add(change);
            }
        });
        Page page = new Page();
        groups.forEach((heading, group) -> write(page, heading, group, casesShown));
        return page.toString();
    }

    private record Heading(Change.Kind kind, String target, String cause) {}

    private static void write(Page page, Heading heading, List<Change> group, int casesShown) {
        String head = heading.kind.phrase() + ": " + heading.target + ": ";
        if (heading.cause.isEmpty()) {
            group.forEach(change -> page.line(head + line(change)));
            return;
        }
        page.line(head + heading.cause + ", " + Page.counted(group.size(), "case"));
        group.stream().limit(casesShown).forEach(change -> page.line("    " + line(change)));
        if (group.size() > casesShown && casesShown > 1) {
            page.line("    and " + (group.size() - casesShown) + " more");
        }
    }

    private static String line(Change change) {
        return Stream.of(change.subject(), change.detail())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(": "));
    }

    /** Such as {@code 2 new, 41 fixed}. */
    public String counts() {
        Map<Change.Kind, Integer> counts = new EnumMap<>(Change.Kind.class);
        changes.stream()
                .filter(change -> change.kind().fails())
                .forEach(change -> counts.merge(change.kind(), 1, Integer::sum));
        return counts.isEmpty()
                ? "nothing is new, changed, fixed or no longer run"
                : counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey().phrase())
                        .collect(Collectors.joining(", "));
    }
}
