package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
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
import org.mpiconform.results.Stance;
import org.mpiconform.results.recorded.RecordedStance;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** A question for the MPI Forum, under the headings of its issue template. It takes no side unless it is given one. */
public final class ForumEvidence {
    private final Question question;
    private final Optional<Reading> proposed;
    private final Results results;
    private final List<RecordedTarget> targets;
    private final Debate debate;
    private final List<Block> blocks = new ArrayList<>();

    private ForumEvidence(Question question, Optional<Reading> proposed, Results results) {
        this.question = question;
        this.proposed = proposed;
        this.results = results;
        this.targets =
                results.targets().stream().filter(target -> !target.isBuiltIn()).toList();
        this.debate = new Debate(question, targets);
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
        evidence.blocks.add(Block.text(Provenance.LINE));
        evidence.blocks.addAll(Coverage.warnings(results, evidence.targets));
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
        blocks.add(Block.text("They can be read in these ways:"));
        blocks.add(new Block.Bullets(question.readings().stream()
                .map(reading -> Quoting.reading(reading, Edition.LATEST))
                .toList()));
        List<Dispute> disputes = debate.examples();
        for (Dispute dispute : disputes) {
            blocks.addAll(dispute.statement());
            dispute.program(reproducer).ifPresent(blocks::add);
        }
        blocks.add(Block.text(
                disputes.isEmpty()
                        ? "No answer in these results tells the readings apart."
                        : "The libraries answered as follows. A library's reading is the one that fits its answers in all"
                                + " the cases that were run and in which it has no violation."));
        if (!targets.isEmpty()) {
            List<String> header = new ArrayList<>(List.of("library", "claims"));
            disputes.forEach(dispute -> header.add(dispute.subject().id()));
            header.add("reading");
            blocks.add(new Block.Table(
                    header,
                    targets.stream().map(target -> answers(target, disputes)).toList()));
        }
        blocks.addAll(debate.reservations());
        if (targets.size() < results.targets().size()) {
            blocks.add(
                    Block.text("The implementation that is built into mpi-conform is left out. It was written with the"
                            + " expected answers, so it is no evidence of how libraries read the text."));
        }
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
                        .map(edition -> edition.includes(clause.firstEdition())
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

    private RecordedStance stance(RecordedTarget target) {
        return target.stance(question.id());
    }

    private String names(Predicate<RecordedStance> test, Function<RecordedTarget, String> remark) {
        List<String> names = targets.stream()
                .filter(target -> test.test(stance(target)))
                .map(target -> name(target) + remark.apply(target))
                .toList();
        return names.isEmpty() ? "none of those tested" : String.join("; ", names);
    }

    private Row impact(Reading reading) {
        Predicate<RecordedStance> fits = stance -> stance.canBePartOf(question.id(), reading.id());
        return Row.of(
                Phrase.EMPTY.strong(reading.id()),
                List.of(
                        Cell.plain(names(fits.negate(), target -> "")),
                        Cell.plain(names(fits.and(RecordedStance::isDetermined), target -> {
                            long exceptions = debate.exceptions(target, reading.id());
                            return exceptions == 0
                                    ? ""
                                    : ", except in " + Page.counted(exceptions, "case") + " that it fails";
                        }))));
    }

    private void implementations() {
        heading("Impact on Implementations");
        blocks.add(new Block.Table(
                List.of("if the reading is", "would have to change", "already fit it"),
                question.readings().stream().map(this::impact).toList()));
        if (targets.stream().anyMatch(target -> !stance(target).isDetermined())) {
            blocks.add(Block.text("These results do not show the reading of "
                    + names(stance -> !stance.isDetermined(), target -> "") + "."));
        }
    }

    private void users() {
        heading("Impact on Users");
        blocks.add(Block.text(today()
                + " After a ruling, a program that depends on the answer may behave differently on a library that has to"
                + " change."));
    }

    private String today() {
        List<String> readings = targets.stream()
                .map(this::stance)
                .filter(RecordedStance::isDetermined)
                .map(RecordedStance::reading)
                .toList();
        if (readings.contains(Stance.INCONSISTENT) || Set.copyOf(readings).size() > 1) {
            return "A program that depends on the answer is not portable today: no one reading is that of all the"
                    + " libraries tested.";
        }
        return readings.size() < 2
                ? "These results do not show whether libraries agree: it takes the readings of two."
                : "The libraries whose reading is known agree, but the text does not promise that they will.";
    }

    private void references() {
        heading("References and Pull Requests");
        List<Phrase> references = new ArrayList<>(
                Quoting.links(debate.all().flatMap(dispute -> dispute.subject().lines().sources().stream())));
        results.parts()
                .forEach(part -> references.add(
                        Phrase.of("Measured with mpi-conform " + part.origin().version() + ": ")
                                .code(Shell.command(part.origin().command()))));
        blocks.add(new Block.Bullets(references));
    }
}
