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
import java.util.stream.Stream;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.reports.console.Page;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.reports.recorded.RecordedCase;
import org.mpiconform.reports.recorded.RecordedFinding;
import org.mpiconform.reports.recorded.RecordedObservation;
import org.mpiconform.reports.recorded.RecordedTarget;
import org.mpiconform.reports.results.Finding;
import org.mpiconform.reports.results.Tested;
import org.mpiconform.reports.results.Verdict;

/** Findings by libraries: which versions have a bug. */
final class FindingSection {
    private static final int CASES_NAMED = 5;

    private record Sighting(RecordedTarget target, RecordedFinding finding) {}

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
        byId.values().forEach(all -> all.sort(Comparator.comparing(Sighting::finding, RecordedFinding.CLEAREST_FIRST)));
        Block heading = new Block.Heading("findings", "Findings");
        if (byId.isEmpty()) {
            return List.of(heading, Block.text("There are no findings."));
        }
        Comparator<RecordedFinding> order = Comparator.comparing(
                        (RecordedFinding finding) ->
                                Clause.withId(finding.clause()).orElse(null),
                        Comparator.nullsLast(Comparator.<Clause>naturalOrder()))
                .thenComparing(RecordedFinding::summary);
        return List.of(
                heading,
                Block.text("A finding is one cause of violations. ✗ counts the cases that it fails; ✓ is a library that"
                        + " gets some of those cases right, and △ one that fails them for another cause."),
                new Block.Table(
                        Quoting.header("finding", targets),
                        byId.values().stream()
                                .sorted(Comparator.comparing(all -> all.get(0).finding, order))
                                .map(new FindingSection(targets, reproducer)::row)
                                .toList()));
    }

    static String rowId(String finding) {
        return Row.id("finding-" + finding);
    }

    private Row row(List<Sighting> sightings) {
        RecordedFinding clearest = sightings.get(0).finding;
        Set<String> cases = new LinkedHashSet<>();
        sightings.forEach(sighting -> cases.addAll(sighting.finding.cases()));
        List<Cell> cells = targets.stream()
                .map(target -> cell(target, clearest.id(), cases))
                .toList();
        return new Row(
                rowId(clearest.id()),
                Phrase.of(clearest.summary()),
                cells,
                details(sightings, cases),
                cells.stream().anyMatch(cell -> cell.tone() == Cell.Tone.GOOD || cell.tone() == Cell.Tone.ODD));
    }

    private static Cell cell(RecordedTarget target, String id, Set<String> cases) {
        RecordedFinding own = target.findings().get(id);
        if (own != null) {
            return Cell.of(Cell.Tone.BAD, Page.counted(own.cases().size(), "case"));
        }
        List<Verdict> verdicts = cases.stream()
                .flatMap(each -> Stream.ofNullable(target.cases().get(each)))
                .map(RecordedCase::verdict)
                .toList();
        if (verdicts.contains(Verdict.PASS) || verdicts.contains(Verdict.DISPUTED)) {
            return Cell.of(Cell.Tone.GOOD, "absent");
        }
        return verdicts.contains(Verdict.VIOLATION)
                ? Cell.of(Cell.Tone.ODD, "other fault")
                : Cell.of(Cell.Tone.QUIET, "not tested");
    }

    private List<Block> details(List<Sighting> sightings, Set<String> cases) {
        Sighting clearest = sightings.get(0);
        RecordedFinding finding = clearest.finding;
        Tested tested = clearest.target.tested();
        List<Block> blocks = new ArrayList<>(List.of(Quoting.clause(finding.clause(), tested.edition())));
        sightings.stream()
                .collect(Collectors.groupingBy(
                        sighting -> Quoting.upTo(sighting.finding.smallest(), sighting.finding.shown()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((listing, alike) -> {
                    blocks.add(listing);
                    blocks.add(new Block.Table(
                            List.of(Quoting.what(alike.get(0).finding.shown()), "expected", "observed", "status"),
                            alike.stream().map(FindingSection::answer).toList()));
                });
        sightings.stream()
                .filter(sighting -> !sighting.finding.printed().isEmpty())
                .forEach(sighting -> blocks.add(new Block.Fold(
                        "What the library printed",
                        List.of(new Block.Listing(
                                "text", sighting.target.name() + ": " + sighting.finding.printed())))));
        blocks.addAll(Layouts.of(finding.smallest(), finding.shown(), tested.model()));
        reproducer
                .program(finding, tested)
                .ifPresent(program -> blocks.add(new Block.Fold("As a program", List.of(program))));
        blocks.addAll(references(sightings));
        blocks.add(Block.labelled(
                "Finding:",
                Phrase.ofCode(finding.id())
                        .text(", in ")
                        .and(Phrase.joined(
                                cases.stream()
                                        .limit(CASES_NAMED)
                                        .map(Phrase::ofCode)
                                        .toList(),
                                ", "))
                        .text(cases.size() > CASES_NAMED ? " and " + (cases.size() - CASES_NAMED) + " more" : "")));
        return blocks;
    }

    private static Row answer(Sighting sighting) {
        RecordedFinding finding = sighting.finding;
        RecordedObservation shown = finding.shown();
        boolean varies = sighting.target.varies(finding);
        return Row.of(
                Phrase.of(sighting.target.name()),
                List.of(
                        new Cell(Cell.Tone.PLAIN, Quoting.answer(shown.expected())),
                        new Cell(
                                Cell.Tone.PLAIN,
                                Quoting.observed(shown).text(shown.note().isEmpty() ? "" : ": " + shown.note())),
                        Cell.plain(finding.confirmed().phrase()
                                + (varies ? "; answers vary from run to run" : "")
                                + (finding.blames() == Finding.Blame.LIBRARY
                                        ? ""
                                        : "; a fault of the " + finding.blames().word()))));
    }

    /** A case's source may be about another library, so it is not called this finding's report. */
    private static List<Block> references(List<Sighting> sightings) {
        List<Phrase> upstream = Quoting.links(
                sightings.stream().flatMap(sighting -> Ledger.links(sighting.finding.id(), sighting.target.tested())));
        List<Phrase> related = new ArrayList<>(Quoting.links(sightings.stream()
                .flatMap(sighting -> sighting.finding.cases().stream()
                        .flatMap(id -> Stream.ofNullable(sighting.target.cases().get(id))))
                .flatMap(each -> each.lines().sources().stream())));
        related.removeAll(upstream);
        List<Block> blocks = new ArrayList<>();
        if (!upstream.isEmpty()) {
            blocks.add(Block.labelled("Reported upstream:", Phrase.joined(upstream, ", ")));
        }
        if (!related.isEmpty()) {
            blocks.add(Block.labelled("Sources of its cases:", Phrase.joined(related, ", ")));
        }
        return blocks;
    }
}
