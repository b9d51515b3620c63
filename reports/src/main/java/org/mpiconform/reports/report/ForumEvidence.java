package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Section;
import org.mpiconform.reports.console.Shell;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Document;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.reports.recorded.RecordedStance;
import org.mpiconform.reports.recorded.RecordedTarget;
import org.mpiconform.reports.recorded.Results;
import org.mpiconform.reports.results.Stance;

/** A question for the MPI Forum, under the headings of its issue template. It takes no side unless it is given one. */
public final class ForumEvidence {
    private static final int MOST_SOURCES = 12;

    private final Question question;
    private final Optional<Reading> proposed;
    private final Results results;
    private final List<RecordedTarget> targets;
    private final List<Block> blocks = new ArrayList<>();

    private ForumEvidence(Question question, Optional<Reading> proposed, Results results) {
        this.question = question;
        this.proposed = proposed;
        this.results = results;
        this.targets = results.targets();
    }

    /** Throws {@link BadInput} if the results were judged with the question settled, and so do not say who follows what. */
    public static Document of(Question question, Optional<Reading> proposed, Results results, Reproducer reproducer) {
        for (RecordedTarget target : results.targets()) {
            if (target.tested().model().rulings().stream().anyMatch(reading -> reading.question() == question)) {
                throw new BadInput(target.name() + " was judged with " + question.id()
                        + " settled; 'mpi-conform judge' without --reading opens it again");
            }
        }
        ForumEvidence evidence = new ForumEvidence(question, proposed, results);
        evidence.blocks.addAll(DifferenceReport.incomplete(results.gaps()));
        evidence.problem(reproducer);
        evidence.proposal();
        evidence.changes();
        evidence.implementations();
        evidence.users();
        evidence.references();
        return new Document(question.text(), evidence.blocks);
    }

    private void heading(String text) {
        blocks.add(new Block.Heading(Row.id(text), text));
    }

    private List<Clause> clauses() {
        return Stream.concat(
                        question.clauses().stream(),
                        question.readings().stream().map(Reading::clause))
                .distinct()
                .toList();
    }

    private static String name(RecordedTarget target) {
        return target.tested().library() + " (" + target.name()
                + target.tested().parts() + ")";
    }

    private void problem(Reproducer reproducer) {
        heading("Problem");
        blocks.add(Block.text(question.text() + " These statements of the standard, paraphrased, bear on it:"));
        blocks.add(new Block.Table(
                Stream.concat(Stream.of("statement"), editions().map(Edition::toString))
                        .toList(),
                clauses().stream().map(ForumEvidence::clauseRow).toList()));
        blocks.add(Block.text("They have been read in these ways:"));
        blocks.add(new Block.Bullets(question.readings().stream()
                .map(reading -> Quoting.reading(reading, Edition.LATEST))
                .toList()));
        List<Dispute> disputes = Dispute.about(question, targets);
        for (Dispute dispute : disputes) {
            blocks.addAll(dispute.statement());
            dispute.program(reproducer).ifPresent(blocks::add);
        }
        blocks.add(
                Block.text(
                        disputes.isEmpty()
                                ? "No answer in these results tells the readings apart."
                                : "The libraries answered as follows. The reading is the one that fits all of a library's answers, in every case that was run."));
        List<String> header = new ArrayList<>(List.of("library", "claims"));
        disputes.forEach(dispute -> header.add(dispute.subject().id()));
        header.add("reading");
        blocks.add(new Block.Table(
                header,
                targets.stream().map(target -> answers(target, disputes)).toList()));
    }

    /** The model was not checked against the text of MPI-4.0. */
    private static Stream<Edition> editions() {
        return Arrays.stream(Edition.values()).filter(edition -> edition != Edition.MPI_4_0);
    }

    private static Row clauseRow(Clause clause) {
        Section section = clause.section();
        return Row.of(
                Phrase.of(clause.paraphrase()),
                editions()
                        .map(edition -> edition.includes(clause.since())
                                ? new Cell(
                                        Cell.Tone.PLAIN,
                                        Phrase.EMPTY.link("§" + section.number(edition), section.link(edition)))
                                : Cell.plain("absent"))
                        .toList());
    }

    private Row answers(RecordedTarget target, List<Dispute> disputes) {
        List<Cell> cells =
                new ArrayList<>(List.of(Cell.plain("MPI-" + target.tested().claimed())));
        disputes.forEach(dispute -> cells.add(dispute.answerOf(target)));
        cells.add(Cell.plain(target.stance(question.id()).reading()));
        return Row.of(Phrase.of(name(target)), cells);
    }

    private List<Reading> candidates() {
        return proposed.map(List::of).orElse(question.readings());
    }

    private void proposal() {
        heading("Proposal");
        blocks.add(proposed.<Block>map(reading -> new Block.Paragraph(
                        Phrase.of("Adopt the reading ").strong(reading.id()).text(". " + reading.statement())))
                .orElse(Block.text(
                        "Say which of these readings is meant, or that each is permitted. This note takes no side.")));
    }

    private void changes() {
        heading("Changes to the Text");
        blocks.add(new Block.Bullets(candidates().stream()
                .map(reading -> Phrase.of("For ")
                        .strong(reading.id())
                        .text(", add to ")
                        .and(Quoting.citation(reading.clause(), Edition.LATEST))
                        .text(" (" + reading.clause().section().title() + ") a sentence to this effect: "
                                + reading.statement()))
                .toList()));
    }

    private String names(Predicate<RecordedStance> test) {
        List<String> names = targets.stream()
                .filter(target -> test.test(target.stance(question.id())))
                .map(ForumEvidence::name)
                .toList();
        return names.isEmpty() ? "none" : String.join("; ", names);
    }

    private void implementations() {
        heading("Impact on Implementations");
        blocks.add(new Block.Table(
                List.of("if the reading is", "would have to change", "already fit it"),
                question.readings().stream()
                        .map(reading -> Row.of(
                                Phrase.EMPTY.strong(reading.id()),
                                List.of(
                                        Cell.plain(names(stance -> !stance.canBePartOf(question.id(), reading.id()))),
                                        Cell.plain(names(stance -> stance.isDetermined()
                                                && stance.canBePartOf(question.id(), reading.id()))))))
                        .toList()));
        if (targets.stream().anyMatch(target -> !target.stance(question.id()).isDetermined())) {
            blocks.add(Block.text(
                    "These results do not show the reading of " + names(stance -> !stance.isDetermined()) + "."));
        }
    }

    private void users() {
        heading("Impact on Users");
        Set<String> stances = targets.stream()
                .map(target -> target.stance(question.id()))
                .filter(RecordedStance::isDetermined)
                .map(RecordedStance::reading)
                .collect(Collectors.toSet());
        String today = stances.size() > 1 || stances.contains(Stance.INCONSISTENT)
                ? "A program that depends on the answer is not portable today: no one reading describes the libraries tested."
                : stances.isEmpty()
                        ? "These results do not show whether a program that depends on the answer is portable today."
                        : "The libraries whose reading is known agree, but the text does not promise that they will.";
        blocks.add(Block.text(
                today + " After a ruling, such a program may behave differently on a library that has to change."));
    }

    private void references() {
        heading("References and Pull Requests");
        List<Phrase> references = new ArrayList<>(Quoting.links(targets.stream()
                .flatMap(target -> target.cases().values().stream())
                .filter(each -> each.observations().stream().anyMatch(o -> o.disputes(question.id())))
                .flatMap(each -> each.lines().sources().stream())
                .distinct()
                .limit(MOST_SOURCES)));
        results.parts()
                .forEach(part -> references.add(
                        Phrase.of("Measured with mpi-conform " + part.origin().version() + ": ")
                                .code(Shell.command(part.origin().command()))));
        blocks.add(new Block.Bullets(references));
    }
}
