package org.mpiconform.reports.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.recorded.RecordedCase;
import org.mpiconform.reports.recorded.RecordedObservation;
import org.mpiconform.reports.recorded.RecordedTarget;
import org.mpiconform.reports.results.Stance;
import org.mpiconform.reports.results.Verdict;

/** One place in one case where the readings of a question give different answers. */
record Dispute(Question question, RecordedTarget target, RecordedCase subject, RecordedObservation observation) {
    /** Those that turn on one question alone first, then those on which every reading has something to say, then those written for people, then the short. */
    private static final Comparator<Dispute> CLEAREST_FIRST = Comparator.comparingInt(
                    (Dispute dispute) -> dispute.observation.readings().size())
            .thenComparing(dispute -> dispute.observation.readings().stream()
                    .anyMatch(reading -> reading.expected().startsWith("anything")))
            .thenComparing(dispute -> !dispute.subject.lines().hasTitle())
            .thenComparingInt(dispute -> dispute.subject.lines().code().length());

    /** The clearest case for a question, then any more that it takes to show a library inconsistent. */
    static List<Dispute> about(Question question, List<RecordedTarget> targets) {
        Map<String, Dispute> chosen = new LinkedHashMap<>();
        targets.stream()
                .flatMap(target -> witnesses(question, target))
                .min(CLEAREST_FIRST)
                .or(() -> targets.stream()
                        .flatMap(target -> target.cases().values().stream()
                                .filter(each -> each.verdict() == Verdict.DISPUTED)
                                .flatMap(each -> in(question, target, each)))
                        .min(CLEAREST_FIRST))
                .ifPresent(clearest -> chosen.put(clearest.subject.id(), clearest));
        targets.stream()
                .filter(target -> target.stance(question.id()).reading().equals(Stance.INCONSISTENT))
                .flatMap(target -> witnesses(question, target))
                .forEach(dispute -> chosen.putIfAbsent(dispute.subject.id(), dispute));
        return List.copyOf(chosen.values());
    }

    private static Stream<Dispute> witnesses(Question question, RecordedTarget target) {
        return target.stance(question.id()).witnesses().stream()
                .flatMap(id -> Stream.ofNullable(target.cases().get(id)))
                .flatMap(subject -> in(question, target, subject));
    }

    private static Stream<Dispute> in(Question question, RecordedTarget target, RecordedCase subject) {
        return subject.observations().stream()
                .filter(observation -> observation.disputes(question.id()))
                .map(observation -> new Dispute(question, target, subject, observation))
                .min(CLEAREST_FIRST)
                .stream();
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
                new Block.Paragraph(Phrase.of(Quoting.what(observation) + " is to give ")
                        .and(Phrase.joined(expected, "; "))
                        .text(".")));
    }

    Optional<Block.Listing> program(Reproducer reproducer) {
        return reproducer.program(subject.lines(), observation, target.tested());
    }

    /** What a library answered here, or how it failed before it could. */
    Cell answerOf(RecordedTarget other) {
        RecordedCase theirs = other.cases().get(subject.id());
        if (theirs == null || theirs.observations().isEmpty() || !theirs.text().equals(subject.text())) {
            return Cell.of(Cell.Tone.QUIET, "not run");
        }
        RecordedObservation answer = theirs.observations().stream()
                .filter(observation::isAt)
                .findFirst()
                .orElse(theirs.observations().get(theirs.observations().size() - 1));
        return switch (answer.verdict()) {
            case UNSUPPORTED -> Cell.of(Cell.Tone.QUIET, "unsupported");
            case VIOLATION -> new Cell(Cell.Tone.BAD, Quoting.observed(answer));
            default ->
                answer.isAt(observation) || answer.failure().isPresent()
                        ? new Cell(Cell.Tone.PLAIN, Quoting.observed(answer))
                        : Cell.of(Cell.Tone.QUIET, "not reached");
        };
    }

    /** The reading that a library follows. */
    static Cell stance(Question question, RecordedTarget target) {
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
