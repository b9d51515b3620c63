package org.mpiconform.reports.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.reports.report.InWords;
import org.mpiconform.results.Stance;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedObservation.Alternative;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** The readings that the libraries follow, and the evidence where they part. */
final class ReadingsText {
    private static final int LONGEST_VALUE = 60;

    /** An answer that shows how a target reads a question. */
    private record Witness(RecordedCase subject, RecordedObservation answer) {}

    private ReadingsText() {}

    static void write(Page page, List<RecordedTarget> targets) {
        List<Question> asked = Arrays.stream(Question.values())
                .filter(q -> targets.stream().anyMatch(t -> t.stance(q.id()).isDetermined()))
                .toList();
        if (asked.isEmpty()) {
            return;
        }
        asked.forEach(question -> dispute(page, question, targets));
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("readings"), targets.stream().map(target -> target.name()))
                .toList());
        for (Question question : asked) {
            rows.add(Stream.concat(
                            Stream.of(question.id()),
                            targets.stream()
                                    .map(target -> target.stance(question.id()).reading()))
                    .toList());
        }
        page.gap().table(0, rows);
    }

    /** The results name only the cases. Of two answers that conflict, the second must fit other readings than the first. */
    private static List<Witness> witnesses(RecordedTarget target, Question question) {
        List<Witness> witnesses = new ArrayList<>();
        Set<List<Boolean>> shown = new HashSet<>();
        for (String id : target.stance(question.id()).witnesses()) {
            Stream.ofNullable(target.cases().get(id))
                    .flatMap(subject -> subject.observations().stream()
                            .filter(answer -> answer.disputes(question.id()))
                            .map(answer -> new Witness(subject, answer)))
                    .min(Comparator.comparing(
                                    (Witness each) -> !fits(each, question).contains(false))
                            .thenComparing(each -> shown.contains(fits(each, question)))
                            .thenComparing(each -> each.answer.readings().size()))
                    .ifPresent(clearest -> {
                        witnesses.add(clearest);
                        shown.add(fits(clearest, question));
                    });
        }
        return witnesses;
    }

    private static List<Boolean> fits(Witness witness, Question question) {
        return readings(witness.answer, question).map(Alternative::fits).toList();
    }

    private static Stream<Alternative> readings(RecordedObservation answer, Question question) {
        return answer.readings().stream().filter(each -> each.question().equals(question.id()));
    }

    private static void dispute(Page page, Question question, List<RecordedTarget> targets) {
        Map<String, List<Witness>> byPlace = targets.stream()
                .flatMap(target -> witnesses(target, question).stream())
                .collect(Collectors.groupingBy(
                        each -> each.subject.id() + " " + each.answer.step(), LinkedHashMap::new, Collectors.toList()));
        if (byPlace.isEmpty()) {
            return;
        }
        page.gap().line("disputed   " + question.id() + ": " + question.text());
        byPlace.values().forEach(answers -> evidence(page, question, answers));
        Edition edition = targets.stream()
                .map(target -> target.tested().edition())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        for (Reading reading : question.readings()) {
            String followers = targets.stream()
                    .filter(t -> t.stance(question.id()).reading().equals(reading.id()))
                    .map(t -> t.name())
                    .collect(Collectors.joining(", "));
            page.line("  reading   " + reading.id() + (reading.ground() == Reading.Ground.PRACTICE ? " (practice)" : "")
                            + ": " + reading.clause().id() + ", "
                            + reading.clause().section().citation(edition)
                            + (followers.isEmpty() ? "" : "; followed by " + followers))
                    .wrapped(12, reading.statement() + " " + reading.argument());
        }
        targets.stream()
                .filter(target -> target.stance(question.id()).reading().equals(Stance.INCONSISTENT))
                .forEach(target -> page.line(
                        "  " + target.name() + " is inconsistent: no one reading fits its answers in these cases"));
    }

    private static void evidence(Page page, Question question, List<Witness> witnesses) {
        Witness first = witnesses.get(0);
        Case subject = first.subject.lines().parse(first.subject.id());
        page.line("      # " + subject.id());
        FindingText.program(
                page,
                subject,
                first.answer,
                Math.min(
                        FindingText.statementOf(first.answer),
                        subject.statements().size()));
        String what = FindingText.outputOf(first.answer);
        Map<String, String> expected =
                readings(first.answer, question).collect(Collectors.toMap(Alternative::reading, Alternative::expected));
        page.line("  expected  " + what
                + question.readings().stream()
                        .map(reading -> Page.shortened(expected.getOrDefault(reading.id(), "anything"), LONGEST_VALUE)
                                + " under '" + reading.id() + "'")
                        .collect(Collectors.joining(", ")));
        page.line("  observed  " + what
                + witnesses.stream()
                        .map(each -> Page.shortened(InWords.observed(each.answer), LONGEST_VALUE) + " on "
                                + each.subject.target())
                        .collect(Collectors.joining(", ")));
    }
}
