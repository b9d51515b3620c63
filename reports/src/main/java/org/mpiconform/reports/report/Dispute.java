package org.mpiconform.reports.report;

import java.util.List;
import java.util.Optional;
import org.mpiconform.model.standard.Question;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;

/** One place in one case where the readings of a question give different answers. */
record Dispute(Question question, RecordedTarget target, RecordedCase subject, RecordedObservation observation) {
    /** The ids of the readings that the answer fits. */
    List<String> fitting() {
        return observation.readings().stream()
                .filter(reading -> reading.question().equals(question.id()) && reading.fits())
                .map(RecordedObservation.Alternative::reading)
                .toList();
    }

    /** A fault can make an answer look like another reading, so a case with a violation counts for none. */
    boolean counts() {
        return subject.verdict() != Verdict.VIOLATION;
    }

    boolean shows(String reading) {
        return counts() && fitting().equals(List.of(reading));
    }

    private Optional<RecordedCase> caseOn(RecordedTarget other) {
        return Optional.ofNullable(other.cases().get(subject.id()))
                .filter(theirs -> theirs.text().equals(subject.text()));
    }

    /** The same place on another library, if that has answered there. */
    Optional<Dispute> on(RecordedTarget other) {
        return caseOn(other)
                .flatMap(theirs -> theirs.observations().stream()
                        .filter(observation::isAt)
                        .findFirst()
                        .map(answer -> new Dispute(question, other, theirs, answer)));
    }

    /** The case, and what each reading expects of it. */
    List<Block> statement() {
        List<Phrase> expected = observation.readings().stream()
                .filter(reading -> reading.question().equals(question.id()))
                .map(reading ->
                        Quoting.answer(reading.expected()).text(" under ").strong(reading.reading()))
                .toList();
        return List.of(
                Block.labelled("Case:", Phrase.ofCode(subject.id())),
                Quoting.upTo(subject.lines(), observation),
                new Block.Paragraph(Phrase.of(Quoting.call(observation) + Quoting.onRank(observation) + " is to give ")
                        .and(Phrase.joined(expected, "; "))
                        .text(".")));
    }

    Optional<Block.Listing> program(Reproducer reproducer) {
        return reproducer.program(subject.lines(), observation, target.tested());
    }

    /** What a library answered here, or why it did not. */
    Cell answerOf(RecordedTarget other) {
        return on(other)
                .map(Dispute::answer)
                .or(() -> caseOn(other).map(Dispute::noAnswer))
                .orElse(Cell.of(Cell.Tone.QUIET, "not run"));
    }

    private Cell answer() {
        return switch (observation.verdict()) {
            case UNSUPPORTED -> Cell.of(Cell.Tone.QUIET, "unsupported");
            case VIOLATION -> new Cell(Cell.Tone.BAD, Quoting.observed(observation));
            default -> new Cell(Cell.Tone.PLAIN, Quoting.observed(observation).text(bearing()));
        };
    }

    /** How the answer bears on the library's reading, unless it simply shows it. */
    private String bearing() {
        if (fitting().isEmpty()) {
            return observation.verdict() == Verdict.PASS && observation.note().isEmpty()
                    ? " (fits every reading)"
                    : " (counts for no reading)";
        }
        String fits = " (fits " + String.join(", ", fitting());
        if (!counts()) {
            return fits + "; not counted, since the library fails this case at "
                    + subject.with(Verdict.VIOLATION).stream()
                            .findFirst()
                            .map(Quoting::call)
                            .orElse("another call")
                    + ")";
        }
        return shows(target.stance(question.id()).reading()) ? "" : fits + ")";
    }

    private static Cell noAnswer(RecordedCase theirs) {
        return switch (theirs.verdict()) {
            case ERROR -> Cell.of(Cell.Tone.QUIET, "not run");
            case UNSUPPORTED -> Cell.of(Cell.Tone.QUIET, "unsupported");
            default ->
                theirs.observations().stream()
                        .filter(each -> each.failure().isPresent())
                        .findFirst()
                        .map(failed -> Cell.of(
                                failed.verdict() == Verdict.VIOLATION ? Cell.Tone.BAD : Cell.Tone.QUIET,
                                "no answer: " + failed.observed()))
                        .orElse(Cell.of(Cell.Tone.QUIET, "not reached"));
        };
    }
}
