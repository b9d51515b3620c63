package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.recorded.RecordedTarget;

/** Clauses by libraries, with those by which no case was judged. */
final class ClauseSection {
    private ClauseSection() {}

    static String rowId(String clause) {
        return Row.id("clause-" + clause);
    }

    static List<Block> of(List<RecordedTarget> targets) {
        List<Map<String, ClauseTally>> tallies =
                targets.stream().map(ClauseTally::of).toList();
        return List.of(
                new Block.Heading("clauses", "Clauses"),
                Block.text("The cases with an answer that rests on each clause: ✓ all get it right, ✗ so many violate"
                        + " the clause, △ so many get it wrong or fail to give it, which is held against another clause,"
                        + " or most fail before they come to it; ◆ so many are disputed."),
                new Block.Table(
                        Quoting.header("clause", targets),
                        Arrays.stream(Clause.values())
                                .map(clause -> row(clause, targets, tallies))
                                .toList()));
    }

    private static Row row(Clause clause, List<RecordedTarget> targets, List<Map<String, ClauseTally>> tallies) {
        List<Cell> cells = new ArrayList<>();
        Map<String, List<Sighting>> findings = new TreeMap<>();
        for (int i = 0; i < targets.size(); i++) {
            RecordedTarget target = targets.get(i);
            ClauseTally tally = tallies.get(i).get(clause.id());
            if (tally == null) {
                boolean applies = target.tested().edition().includes(clause.firstEdition());
                cells.add(Cell.of(Cell.Tone.QUIET, applies ? "none judged" : "since " + clause.firstEdition()));
                continue;
            }
            cells.add(tally.cell());
            tally.findings()
                    .forEach(id -> findings.computeIfAbsent(id, key -> new ArrayList<>())
                            .add(new Sighting(
                                    target,
                                    Objects.requireNonNull(target.findings().get(id)))));
        }
        return new Row(
                rowId(clause.id()),
                Phrase.ofCode(clause.id()),
                cells,
                details(clause, targets, findings),
                cells.stream()
                                .map(Cell::tone)
                                .filter(tone -> tone != Cell.Tone.QUIET)
                                .distinct()
                                .count()
                        > 1);
    }

    private static List<Block> details(
            Clause clause, List<RecordedTarget> targets, Map<String, List<Sighting>> findings) {
        List<Block> details = new ArrayList<>(List.of(new Block.Paragraph(Phrase.of(clause.paraphrase() + " See ")
                .and(Quoting.citation(clause, Quoting.newestEdition(targets)))
                .text(", " + clause.section().title() + "."))));
        clause.whyUnobservable().ifPresent(why -> details.add(Block.text("No case can show it: " + why + ".")));
        if (!findings.isEmpty()) {
            details.add(Block.text("The cases that fail are in these findings:"));
            details.add(new Block.Bullets(findings.entrySet().stream()
                    .map(entry -> Phrase.EMPTY.link(
                            FindingSection.title(entry.getValue()), "#" + FindingSection.rowId(entry.getKey())))
                    .toList()));
        }
        return details;
    }
}
