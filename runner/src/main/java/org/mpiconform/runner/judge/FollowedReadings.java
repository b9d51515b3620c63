package org.mpiconform.runner.judge;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Judgement;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Stance;
import org.mpiconform.results.Verdict;

/**
 * Holds a library to the readings that its answers show. A program that is erroneous under one reading may do anything
 * on a library that follows that reading, and on no other.
 */
public final class FollowedReadings {
    private final Model model;
    private final Set<Reading> followed = EnumSet.noneOf(Reading.class);

    public FollowedReadings(Model model, Map<Question, Stance> profile) {
        this.model = model;
        profile.forEach((question, stance) -> question.readings().stream()
                .filter(reading -> reading.id().equals(stance.reading()))
                .forEach(followed::add));
    }

    /** The case with a violation where only a reading that the library does not follow would excuse its answer. */
    public Judged applyTo(Judged judged) {
        Script script = judged.excused();
        Outcomes outcomes = judged.outcomes();
        if (script == null || outcomes == null) {
            return judged;
        }
        CaseResult open = judged.result();
        Set<Reading> rulings = new HashSet<>(model.rulings());
        open.with(Verdict.DISPUTED)
                .forEach(each -> each.judgement().byReading().keySet().stream()
                        .filter(followed::contains)
                        .forEach(rulings::add));
        List<Observation> wrong = Judge.judge(
                        new Model(model.platform(), model.edition(), rulings, model.capacity()),
                        open.subject(),
                        script,
                        outcomes,
                        open.trouble())
                .result()
                .with(Verdict.VIOLATION);
        List<Observation> observations = open.observations().stream()
                .map(each -> wrong.stream()
                        .filter(ruled -> each.verdict() == Verdict.DISPUTED
                                && ruled.id().equals(each.id())
                                && ruled.rank() == each.rank())
                        .findFirst()
                        .map(ruled -> violation(each, ruled.judgement()))
                        .orElse(each))
                .toList();
        return observations.equals(open.observations())
                ? judged
                : new Judged(
                        new CaseResult(open.subject(), observations, open.trouble()),
                        List.of(),
                        Set.of(),
                        outcomes,
                        null);
    }

    private Observation violation(Observation disputed, Judgement ruled) {
        Judgement open = disputed.judgement();
        String shown = open.byReading().keySet().stream()
                .filter(followed::contains)
                .map(reading -> reading.question().id() + "=" + reading.id())
                .collect(Collectors.joining(" and "));
        return new Observation(
                disputed.step(),
                disputed.rank(),
                disputed.output(),
                disputed.seen(),
                new Judgement(
                        Verdict.VIOLATION,
                        ruled.clauses(),
                        ruled.expected() + " (the library's answers in other cases show " + shown
                                + ", under which this program is correct)",
                        ruled.note(),
                        open.byReading(),
                        open.fitting()));
    }
}
