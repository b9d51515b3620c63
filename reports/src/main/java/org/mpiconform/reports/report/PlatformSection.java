package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.mpiconform.cases.Architecture;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;

/** Where targets ran on different processors: how their types differ, and the findings that depend on the processor. */
final class PlatformSection {
    private PlatformSection() {}

    static List<Block> of(List<RecordedTarget> targets) {
        List<RecordedTarget> real = targets.stream()
                .filter(target ->
                        !target.isBuiltIn() && !target.tested().platform().isJavaBinding())
                .toList();
        if (real.stream().map(PlatformSection::processor).distinct().count() < 2) {
            return List.of();
        }
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Heading("platforms", "What differs by platform"),
                Block.text("The types of C that are not laid out alike, as size/alignment in bytes."),
                new Block.Table(Quoting.header("type", real), layouts(real))));
        List<Row> findings = real.stream()
                .flatMap(target -> target.worstFirst().stream().map(finding -> new Sighting(target, finding)))
                .sorted(Comparator.comparing(Sighting::finding, RecordedFinding.WORST_FIRST))
                .flatMap(sighting -> row(sighting, real).stream())
                .toList();
        blocks.add(Block.text(
                findings.isEmpty()
                        ? "No library was seen to have a finding on one processor and not on another."
                        : "The findings whose smallest case the same release passes on another processor."));
        if (!findings.isEmpty()) {
            blocks.add(new Block.Table(List.of("finding", "seen on", "absent on"), findings));
        }
        return blocks;
    }

    private static List<Object> processor(RecordedTarget target) {
        Platform platform = target.tested().platform();
        return List.of(Architecture.like(platform), platform.littleEndian());
    }

    private static List<Row> layouts(List<RecordedTarget> targets) {
        Map<String, Function<Platform, String>> facts = new LinkedHashMap<>();
        facts.put("byte order", platform -> platform.littleEndian() ? "little-endian" : "big-endian");
        Arrays.stream(Named.values())
                .filter(type -> type.origin() == Named.Origin.C)
                .forEach(type -> facts.put(
                        "MPI_" + type,
                        platform -> platform.layout(type)
                                .map(layout -> layout.size() + "/" + layout.alignment()
                                        + (type == Named.LONG_DOUBLE ? " " + TestedSection.format(layout) : ""))
                                .orElse("–")));
        return facts.entrySet().stream()
                .map(fact -> Row.of(
                        Phrase.of(fact.getKey()),
                        targets.stream()
                                .map(target -> Cell.plain(
                                        fact.getValue().apply(target.tested().platform())))
                                .toList()))
                .filter(row -> row.cells().stream().distinct().count() > 1)
                .toList();
    }

    /** Only the first target of a release that has the finding gets a row. */
    private static Optional<Row> row(Sighting sighting, List<RecordedTarget> targets) {
        RecordedFinding finding = sighting.finding();
        Map<Boolean, List<RecordedTarget>> having = targets.stream()
                .filter(other -> other.release().equals(sighting.target().release()))
                .collect(Collectors.partitioningBy(other -> other.findings().containsKey(finding.id())));
        List<RecordedTarget> seen = Objects.requireNonNull(having.get(true));
        List<RecordedTarget> absent = Objects.requireNonNull(having.get(false)).stream()
                .filter(other -> seen.stream().noneMatch(each -> processor(each).equals(processor(other))))
                .filter(other -> Elsewhere.of(other, List.of(sighting), Set.copyOf(finding.cases()))
                        .passes())
                .toList();
        return absent.isEmpty() || !seen.get(0).name().equals(sighting.target().name())
                ? Optional.empty()
                : Optional.of(Row.of(
                        Phrase.of(InWords.harm(finding) + ": ")
                                .link(finding.summary(), "#" + FindingSection.rowId(finding.id())),
                        List.of(names(Cell.Tone.BAD, seen), names(Cell.Tone.GOOD, absent))));
    }

    private static Cell names(Cell.Tone tone, List<RecordedTarget> targets) {
        return Cell.of(tone, targets.stream().map(RecordedTarget::name).collect(Collectors.joining(", ")));
    }
}
