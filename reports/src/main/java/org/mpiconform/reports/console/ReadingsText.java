package org.mpiconform.reports.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Stance;
import org.mpiconform.results.TargetResult;
import org.mpiconform.results.text.Page;

/** The readings that the libraries follow, and the evidence where they part. */
final class ReadingsText {
    private static final int LONGEST_VALUE = 60;

    private ReadingsText() {}

    static void write(Page page, List<TargetResult> targets) {
        List<Question> asked = Arrays.stream(Question.values())
                .filter(q ->
                        targets.stream().anyMatch(t -> !stance(t, q).reading().equals(Stance.UNDETERMINED)))
                .toList();
        if (asked.isEmpty()) {
            return;
        }
        asked.forEach(question -> dispute(page, question, targets));
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of("readings"),
                        targets.stream().map(target -> target.tested().name()))
                .toList());
        for (Question question : asked) {
            rows.add(Stream.concat(
                            Stream.of(question.id()),
                            targets.stream()
                                    .map(target -> stance(target, question).reading()))
                    .toList());
        }
        page.gap().table(0, rows);
    }

    private static Stance stance(TargetResult target, Question question) {
        return Objects.requireNonNull(target.profile().get(question));
    }

    private static void dispute(Page page, Question question, List<TargetResult> targets) {
        Map<String, List<Map.Entry<TargetResult, Stance.Witness>>> byPlace = new LinkedHashMap<>();
        for (TargetResult target : targets) {
            for (Stance.Witness witness : stance(target, question).witnesses()) {
                byPlace.computeIfAbsent(
                                witness.subject().id() + " "
                                        + witness.observation().id(),
                                place -> new ArrayList<>())
                        .add(Map.entry(target, witness));
            }
        }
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
                    .filter(t -> stance(t, question).reading().equals(reading.id()))
                    .map(t -> t.tested().name())
                    .collect(Collectors.joining(", "));
            page.line("  reading   " + reading.id() + (reading.ground() == Reading.Ground.PRACTICE ? " (practice)" : "")
                            + ": " + reading.clause().id() + ", "
                            + reading.clause().section().citation(edition)
                            + (followers.isEmpty() ? "" : "; followed by " + followers))
                    .wrapped(12, reading.statement() + " " + reading.argument());
        }
        targets.stream()
                .filter(target -> stance(target, question).reading().equals(Stance.INCONSISTENT))
                .forEach(target -> page.line("  " + target.tested().name()
                        + " is inconsistent: no one reading fits its answers in these cases"));
    }

    private static void evidence(Page page, Question question, List<Map.Entry<TargetResult, Stance.Witness>> answers) {
        Stance.Witness first = answers.get(0).getValue();
        Observation observation = first.observation();
        page.line("      # " + first.subject().id());
        FindingText.program(
                page,
                first.subject(),
                observation,
                observation.step().call() == Call.END
                        ? first.subject().statements().size()
                        : observation.step().statement());
        String what = observation.step().outputs().size() > 1 ? observation.outputName() + " " : "";
        page.line("  expected  " + what
                + question.readings().stream()
                        .map(reading -> Page.shortened(
                                        observation.judgement().byReading().getOrDefault(reading, "anything"),
                                        LONGEST_VALUE)
                                + " under '" + reading.id() + "'")
                        .collect(Collectors.joining(", ")));
        page.line("  observed  " + what
                + answers.stream()
                        .map(answer ->
                                Page.shortened(answer.getValue().observation().observed(), LONGEST_VALUE) + " on "
                                        + answer.getKey().tested().name())
                        .collect(Collectors.joining(", ")));
    }
}
