package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** Findings by libraries: which versions have a bug. */
final class FindingSection {
    private static final String LEGEND =
            "A finding is one cause, as far as experiments can tell; the worst come first, and a corner is one that"
                    + " only unusual types can meet. ✗ counts a library's cases in the finding, or says that it fails the smallest"
                    + " case in the same way. ✓ is a library that has passed the smallest case, and △ one that fails that case,"
                    + " or the finding's other cases, in some other way or under another finding. \"Fails 3 of 8 cases\" counts the finding's cases that a library fails for whatever cause.";

    private final List<RecordedTarget> targets;
    private final Reproducer reproducer;

    private FindingSection(List<RecordedTarget> targets, Reproducer reproducer) {
        this.targets = targets;
        this.reproducer = reproducer;
    }

    static List<Block> of(List<RecordedTarget> targets, Reproducer reproducer) {
        Map<String, List<Sighting>> byId = new TreeMap<>();
        targets.forEach(target -> target.findings()
                .forEach((id, finding) ->
                        byId.computeIfAbsent(id, key -> new ArrayList<>()).add(new Sighting(target, finding))));
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading("findings", "Findings")));
        targets.forEach(target -> blocks.addAll(ungrouped(target)));
        if (byId.isEmpty()) {
            blocks.add(Block.text("These results hold no findings."));
            return blocks;
        }
        blocks.add(Block.text(LEGEND));
        blocks.add(new Block.Table(
                Quoting.header("finding", targets),
                byId.values().stream()
                        .sorted(Comparator.comparing(FindingSection::worst, RecordedFinding.WORST_FIRST))
                        .map(new FindingSection(targets, reproducer)::row)
                        .toList()));
        return blocks;
    }

    /** A run that is cut short has recorded violations, and not yet their findings. */
    static List<Block> ungrouped(RecordedTarget target) {
        Set<String> grouped = target.findingsByCase().keySet();
        long count = target.cases().values().stream()
                .filter(each -> each.verdict() == Verdict.VIOLATION && !grouped.contains(each.id()))
                .count();
        return count == 0
                ? List.of()
                : List.of(new Block.Warning(
                        target.name() + " fails " + Page.counted(count, "case") + " that no finding here lists."));
    }

    private static RecordedFinding worst(List<Sighting> sightings) {
        return sightings.stream()
                .map(Sighting::finding)
                .min(RecordedFinding.WORST_FIRST)
                .orElseThrow();
    }

    static String rowId(String finding) {
        return Row.id("finding-" + finding);
    }

    private Row row(List<Sighting> sightings) {
        String id = sightings.get(0).finding().id();
        Set<String> cases = new LinkedHashSet<>();
        sightings.forEach(sighting -> cases.addAll(sighting.finding().cases()));
        List<Sighting> accused = new ArrayList<>(sightings);
        List<Elsewhere> others = new ArrayList<>();
        List<Cell> cells = new ArrayList<>();
        for (RecordedTarget target : targets) {
            RecordedFinding own = target.findings().get(id);
            if (own != null) {
                cells.add(Cell.of(Cell.Tone.BAD, Page.counted(own.cases().size(), "case")));
            } else {
                Elsewhere other = Elsewhere.of(target, sightings, cases);
                others.add(other);
                other.sighting().ifPresent(accused::add);
                cells.add(other.cell());
            }
        }
        return new Row(
                rowId(id),
                Phrase.EMPTY.strong(InWords.harm(worst(sightings))).text(" " + title(accused)),
                cells,
                FindingDetails.of(accused, others, cases, reproducer),
                cells.stream().anyMatch(cell -> cell.tone() == Cell.Tone.GOOD || cell.tone() == Cell.Tone.ODD));
    }

    /** Where the libraries' summaries differ, each with the libraries of which it is true. */
    static String title(List<Sighting> sightings) {
        Map<String, List<Sighting>> bySummary = sightings.stream()
                .collect(Collectors.groupingBy(
                        sighting -> sighting.finding().summary(), LinkedHashMap::new, Collectors.toList()));
        return bySummary.entrySet().stream()
                .map(entry -> (bySummary.size() > 1 ? "On " + FindingDetails.names(entry.getValue()) + ": " : "")
                        + entry.getKey())
                .collect(Collectors.joining(". "));
    }
}
