package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.reports.recorded.RecordedCase;
import org.mpiconform.reports.recorded.RecordedObservation;
import org.mpiconform.reports.recorded.RecordedTarget;
import org.mpiconform.reports.results.Verdict;

/** Clauses by libraries, with those that no case reaches. */
final class ClauseSection {
    private ClauseSection() {}

    /** The cases that rest on one clause on one library, by their gravest verdict under it. */
    private static final class Count {
        final Map<Verdict, Integer> cases = new EnumMap<>(Verdict.class);

        int of(Verdict verdict) {
            return cases.getOrDefault(verdict, 0);
        }

        Cell cell() {
            int judged = of(Verdict.VIOLATION) + of(Verdict.DISPUTED) + of(Verdict.PASS);
            if (of(Verdict.VIOLATION) > 0) {
                return Cell.of(Cell.Tone.BAD, of(Verdict.VIOLATION) + " of " + judged);
            }
            if (of(Verdict.DISPUTED) > 0) {
                return Cell.of(Cell.Tone.OPEN, of(Verdict.DISPUTED) + " of " + judged);
            }
            if (judged > 0) {
                return Cell.of(Cell.Tone.GOOD, Integer.toString(judged));
            }
            return Cell.of(Cell.Tone.QUIET, of(Verdict.UNSPECIFIED) > 0 ? "only recorded" : "unsupported");
        }
    }

    static String rowId(String clause) {
        return Row.id("clause-" + clause);
    }

    static List<Block> of(List<RecordedTarget> targets) {
        List<Map<String, Count>> counts =
                targets.stream().map(ClauseSection::count).toList();
        return List.of(
                new Block.Heading("clauses", "Clauses"),
                Block.text("The cases that were judged by each clause: ✓ all pass, ✗ so many violate it, ◆ so many are"
                        + " disputed."),
                new Block.Table(
                        Quoting.header("clause", targets),
                        Arrays.stream(Clause.values())
                                .map(clause -> row(clause, targets, counts))
                                .toList()));
    }

    private static Map<String, Count> count(RecordedTarget target) {
        Map<String, Count> counts = new HashMap<>();
        Map<String, Verdict> gravest = new HashMap<>();
        for (RecordedCase result : target.cases().values()) {
            gravest.clear();
            for (RecordedObservation observation : result.observations()) {
                List<String> clauses = observation.clauses();
                // A violation breaks the clause that decides, and not those that lead to it.
                int named = observation.verdict() == Verdict.VIOLATION ? Math.min(1, clauses.size()) : clauses.size();
                for (int i = 0; i < named; i++) {
                    gravest.merge(clauses.get(i), observation.verdict(), (a, b) -> a.compareTo(b) <= 0 ? a : b);
                }
            }
            gravest.forEach((clause, verdict) ->
                    counts.computeIfAbsent(clause, key -> new Count()).cases.merge(verdict, 1, Integer::sum));
        }
        return counts;
    }

    private static Row row(Clause clause, List<RecordedTarget> targets, List<Map<String, Count>> counts) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            Count count = counts.get(i).get(clause.id());
            boolean applies = targets.get(i).tested().edition().includes(clause.firstEdition());
            cells.add(
                    count != null
                            ? count.cell()
                            : Cell.of(Cell.Tone.QUIET, applies ? "no case" : "since " + clause.firstEdition()));
        }
        List<Block> details = new ArrayList<>(List.of(new Block.Paragraph(Phrase.of(clause.paraphrase() + " See ")
                .and(Quoting.citation(clause, Quoting.newestEdition(targets)))
                .text(", " + clause.section().title() + "."))));
        clause.whyUnobservable().ifPresent(why -> details.add(Block.text("No case can show it: " + why + ".")));
        Map<String, Phrase> findings = new TreeMap<>();
        targets.stream()
                .flatMap(target -> target.findings().values().stream())
                .filter(finding -> finding.clause().equals(clause.id()))
                .forEach(finding -> findings.putIfAbsent(
                        finding.id(), Phrase.EMPTY.link(finding.summary(), "#" + FindingSection.rowId(finding.id()))));
        if (!findings.isEmpty()) {
            details.add(new Block.Bullets(List.copyOf(findings.values())));
        }
        return new Row(
                rowId(clause.id()),
                Phrase.ofCode(clause.id()),
                cells,
                details,
                cells.stream()
                                .map(Cell::tone)
                                .filter(tone -> tone != Cell.Tone.QUIET)
                                .distinct()
                                .count()
                        > 1);
    }
}
