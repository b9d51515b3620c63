package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Document;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** One page for those who use a site's libraries: what to avoid, and what to do instead. */
public final class Advisory {
    private Advisory() {}

    public static Document of(Results results) {
        List<RecordedTarget> targets = Quoting.byRelease(results).stream()
                .filter(target -> !target.isBuiltIn() || results.targets().size() == 1)
                .toList();
        List<Block> blocks = new ArrayList<>(Coverage.warnings(results, targets));
        blocks.add(Block.text("These are the known ways in which a correct program with ordinary datatypes goes wrong,"
                + " the worst first. What is not listed may still be wrong. Each remedy was tried on one small case,"
                + " so test it in your program."));
        targets.forEach(target -> blocks.addAll(advice(target)));
        blocks.add(Block.text(Provenance.LINE));
        return new Document("What to avoid in MPI", blocks);
    }

    private static List<Block> advice(RecordedTarget target) {
        Map<Boolean, List<RecordedFinding>> corner = target.worstFirst().stream()
                .collect(
                        Collectors.partitioningBy(finding -> finding.diagnosis().needsCorner()));
        List<RecordedFinding> ordinary = Objects.requireNonNull(corner.get(false));
        List<RecordedFinding> corners = Objects.requireNonNull(corner.get(true));
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(
                Row.id("library-" + target.name()), target.tested().described())));
        blocks.addAll(FindingSection.ungrouped(target));
        blocks.add(
                ordinary.isEmpty()
                        ? Block.text("Nothing that ordinary types can meet was found in "
                                + Page.counted(target.judged().count(), "judged case") + ".")
                        : new Block.Table(
                                List.of("avoid", "harm", "instead"),
                                ordinary.stream()
                                        .map(finding -> row(finding, target.tested()))
                                        .toList()));
        if (!corners.isEmpty()) {
            blocks.add(new Block.Fold(
                    Page.counted(corners.size(), "more finding") + " that only unusual types can meet",
                    List.of(new Block.Bullets(corners.stream()
                            .map(finding -> Phrase.of(finding.summary()))
                            .toList()))));
        }
        return blocks;
    }

    private static Row row(RecordedFinding finding, Tested tested) {
        return Row.of(
                Phrase.of(finding.summary()),
                List.of(
                        Cell.plain(finding.harm().word()),
                        Cell.plain(KnownIssues.workaround(finding, tested).orElse("no remedy is known"))));
    }
}
