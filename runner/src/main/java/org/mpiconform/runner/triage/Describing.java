package org.mpiconform.runner.triage;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.platform.NamedPair;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;

/** Puts what is known of a fault into a finding. */
public final class Describing {
    private static final int LINES_QUOTED = 5;

    /** The deaths in which a library says why. After the others, only its launcher speaks. */
    private static final Set<String> ABORTS = Set.of("SIGABRT", "exit", "killed");

    private Describing() {}

    /** {@code trial} is a run of the witness that is {@code shown}, or of one of its cases. */
    static Finding finding(
            String id, Trial trial, Witness shown, List<Witness> members, Finding.Confirmation confirmed) {
        Observation violation = shown.symptom
                .in(trial.judged())
                .orElseGet(() -> trial.judged().violations().get(0));
        String title = Naming.title(shown.trigger(), violation);
        Set<String> ids = new HashSet<>(Set.of(shown.id()));
        boolean ordinary = members.stream().anyMatch(each -> each.trigger().isOrdinary());
        Diagnosis diagnosis = new Diagnosis(
                ordinary ? Diagnosis.Reach.ORDINARY : Diagnosis.Reach.CORNER,
                shown.trigger().told().stream().map(Feature::phrase).toList(),
                members.stream()
                        .flatMap(each -> involved(each.trigger(), each.subject(), each.shown))
                        .distinct()
                        .toList(),
                shown.workaround(),
                trial.site(),
                members.stream()
                        .filter(each -> ids.add(each.id()))
                        .map(each -> Naming.title(each.trigger(), each.shown))
                        .filter(other -> !other.equals(title))
                        .distinct()
                        .toList());
        List<String> cases =
                members.stream().flatMap(each -> each.cases.stream()).distinct().toList();
        return finding(
                        id,
                        title + Naming.when(confirmed, Recurrence.ALWAYS),
                        confirmed,
                        trial.judged().result(),
                        violation,
                        diagnosis)
                .printing(lastWords(trial, violation))
                .withCases(cases);
    }

    /** A finding, still without its cases, that takes more than one run of its smallest case. */
    static Finding recurring(
            Trial trial, Symptom symptom, Model model, Finding.Confirmation confirmed, Recurrence recurrence) {
        Observation shown = symptom.in(trial.judged()).orElseThrow();
        Trigger trigger =
                shown.step().call() == Call.END ? Trigger.NONE : new Trigger(Features.of(trial.subject(), model));
        return untested(trigger, confirmed, trial.judged().result(), shown, recurrence)
                .printing(lastWords(trial, shown));
    }

    /** The same where no experiment can be made, so that all features of the case stand for its trigger. */
    public static Finding untested(
            Trigger features,
            Finding.Confirmation confirmed,
            CaseResult trial,
            Observation shown,
            Recurrence recurrence) {
        Diagnosis diagnosis = new Diagnosis(
                features.isOrdinary() ? Diagnosis.Reach.ORDINARY : Diagnosis.Reach.CORNER,
                List.of(),
                involved(Trigger.NONE, trial.subject(), shown).toList(),
                "",
                "",
                List.of());
        return finding(
                        Naming.id(features, shown, recurrence),
                        Naming.title(features, shown) + Naming.when(confirmed, recurrence),
                        confirmed,
                        trial,
                        shown,
                        diagnosis)
                .recurring(recurrence);
    }

    private static Finding finding(
            String id,
            String title,
            Finding.Confirmation confirmed,
            CaseResult trial,
            Observation shown,
            Diagnosis diagnosis) {
        return new Finding(
                id,
                title,
                confirmed,
                Finding.Blame.LIBRARY,
                new CaseResult(trial.subject().withId("finding/" + id), trial.observations(), trial.trouble()),
                shown,
                List.of(),
                List.of(),
                "",
                Recurrence.ALWAYS,
                diagnosis);
    }

    /** The names in C of the failing call, and of what the trigger names. */
    private static Stream<String> involved(Trigger trigger, Case subject, Observation shown) {
        Stream<String> named = trigger.told().stream()
                .filter(need ->
                        need.trait() == Trait.CALL || need.trait() == Trait.OPERATION || need.trait() == Trait.BASIC)
                .flatMap(need -> need.names().stream());
        Stream<String> calls = subject.program().steps().stream()
                .filter(step -> step.path().equals(shown.step().path())
                        || (step.call() == Call.RESIZED && trigger.has(Trait.MARKERS))
                        || (step.call() != Call.CONTIGUOUS
                                && !Features.impliedBy(step).isEmpty()
                                && trigger.needs().containsAll(Features.impliedBy(step))))
                .filter(step -> step.call().procedure().isPresent())
                .map(step -> step.form().narrow().cName(step.call().cName()));
        Stream<String> pairs = subject.statements().stream()
                .flatMap(statement -> statement.call().all())
                .filter(part -> trigger.has(Trait.PAIR)
                        && NamedPair.withSymbol(part.toString()).isPresent())
                .map(pair -> "MPI_" + pair);
        boolean external =
                trigger.has(Trait.EXTERNAL32) || shown.step().call().word().contains("external");
        return Stream.of(calls, named, pairs, Stream.of("external32").filter(name -> external))
                .flatMap(some -> some)
                .distinct();
    }

    private static String lastWords(Trial trial, Observation shown) {
        return shown.failure()
                        .filter(failed -> ABORTS.contains(failed.detail()))
                        .isPresent()
                ? trial.printed()
                        .lines()
                        .filter(line -> line.chars().anyMatch(Character::isLetter))
                        .limit(LINES_QUOTED)
                        .collect(Collectors.joining("\n"))
                : "";
    }
}
