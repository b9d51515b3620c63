package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.Stance;
import org.mpiconform.results.recorded.RecordedTarget;

/** Questions by libraries: the reading that each follows. */
final class QuestionSection {
    private QuestionSection() {}

    static List<Block> of(List<RecordedTarget> targets, Reproducer reproducer) {
        return List.of(
                new Block.Heading("questions", "Open questions"),
                Block.text("An answer that fits a reading, from the text or from practice, is no violation."
                        + " ◆ marks a reading other than the literal one, and △ a library that no one reading fits."
                        + " Only the cases in which a library has no violation count for its reading."),
                new Block.Table(
                        Quoting.header("question", targets),
                        Arrays.stream(Question.values())
                                .map(question -> row(question, targets, reproducer))
                                .toList()));
    }

    private static Row row(Question question, List<RecordedTarget> targets, Reproducer reproducer) {
        Edition edition = Quoting.newestEdition(targets);
        List<Block> details = new ArrayList<>(List.of(new Block.Bullets(question.readings().stream()
                .map(reading -> Quoting.reading(reading, edition))
                .toList())));
        Debate debate = new Debate(question, targets);
        for (Dispute dispute : debate.examples()) {
            details.addAll(dispute.statement());
            details.add(new Block.Table(
                    Quoting.header("library", targets),
                    List.of(Row.of(
                            Phrase.of("observed"),
                            targets.stream().map(dispute::answerOf).toList()))));
            dispute.program(reproducer)
                    .ifPresent(program -> details.add(new Block.Fold("As a program", List.of(program))));
        }
        details.addAll(debate.reservations());
        List<Cell> cells =
                targets.stream().map(target -> stance(question, target)).toList();
        return new Row(
                Row.id("question-" + question.id()),
                Phrase.ofCode(question.id()).text(": " + question.text()),
                cells,
                details,
                cells.stream()
                                .filter(cell -> cell.tone() != Cell.Tone.QUIET)
                                .distinct()
                                .count()
                        > 1);
    }

    /** The reading that a library follows. */
    private static Cell stance(Question question, RecordedTarget target) {
        Optional<Reading> ruling = target.tested().model().rulings().stream()
                .filter(reading -> reading.question() == question)
                .findFirst();
        if (ruling.isPresent()) {
            return Cell.of(Cell.Tone.QUIET, "ruled " + ruling.get().id());
        }
        String reading = target.stance(question.id()).reading();
        return Cell.of(
                switch (reading) {
                    case Stance.UNDETERMINED -> Cell.Tone.QUIET;
                    case Stance.INCONSISTENT -> Cell.Tone.ODD;
                    default -> reading.equals(question.readings().get(0).id()) ? Cell.Tone.PLAIN : Cell.Tone.OPEN;
                },
                reading);
    }
}
