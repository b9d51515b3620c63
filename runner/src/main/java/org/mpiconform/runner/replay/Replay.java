package org.mpiconform.runner.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Place;
import org.mpiconform.cases.Statement;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.runner.judge.Judge;
import org.mpiconform.runner.judge.Judged;

/** Rebuilds what the probe reported of a recorded case, and has it judged. */
final class Replay {
    private final Tested tested;
    private final Model planner;

    /** {@code tested} has the model that is to judge. */
    Replay(Tested tested) {
        this.tested = tested;
        this.planner = new Model(tested.platform(), tested.ranAs());
    }

    /** Throws {@link BadInput} if the observations are not those of the case. */
    Judged judge(Case parsed, List<RecordedObservation> observations, String trouble) {
        Case subject = withLines(parsed, observations);
        Program program = subject.program();
        Map<String, Integer> indexes = new HashMap<>();
        program.steps().forEach(step -> indexes.put(step.path(), indexes.size()));
        Outcomes outcomes = new Outcomes(program);
        Map<List<Integer>, List<RecordedObservation>> byCall = new LinkedHashMap<>();
        for (RecordedObservation each : observations) {
            Integer index = indexes.get(each.path());
            if (index == null || each.rank() >= program.ranks()) {
                throw misfit(subject, each);
            }
            byCall.computeIfAbsent(List.of(index, each.rank()), key -> new ArrayList<>())
                    .add(each);
        }
        byCall.forEach((key, outputs) -> outcome(subject, program.steps().get(key.get(0)), outputs)
                .ifPresent(outcome -> outcomes.put(key.get(0), key.get(1), outcome)));
        observations.stream()
                .filter(each -> each.seen() == null)
                .findFirst()
                .ifPresent(unmade -> skipFirstUnmade(program, outcomes, unmade));
        return Judge.judge(tested.model(), subject, script(program), outcomes, trouble);
    }

    /** The lines are those of the file that was run, which had comments and other cases. */
    private static Case withLines(Case parsed, List<RecordedObservation> observations) {
        Map<String, Integer> lines = new HashMap<>();
        observations.forEach(each -> lines.put(each.path().split("\\.", 2)[0], each.line()));
        List<Statement> statements = new ArrayList<>();
        for (Statement statement : parsed.statements()) {
            Place place = statement.place();
            int line = lines.getOrDefault(Integer.toString(statements.size() + 1), place.line());
            statements.add(new Statement(
                    statement.name(),
                    statement.call(),
                    statement.stated(),
                    new Place(place.file(), line, place.column())));
        }
        return parsed.withStatements(statements);
    }

    private static Optional<Outcome> outcome(Case subject, Step step, List<RecordedObservation> outputs) {
        RecordedObservation first = outputs.get(0);
        if (!(first.seen() instanceof Outcome.Returned)) {
            return Optional.ofNullable(first.seen());
        }
        List<RecordedObservation> valued =
                outputs.stream().filter(each -> each.value().isPresent()).toList();
        if (!valued.stream().map(RecordedObservation::output).toList().equals(step.outputs())) {
            throw misfit(subject, first);
        }
        return Optional.of(new Outcome.Returned(
                valued.stream().flatMap(each -> each.value().stream()).toList()));
    }

    private static BadInput misfit(Case subject, RecordedObservation observation) {
        return new BadInput("step " + observation.step() + " on rank " + observation.rank()
                + " does not fit the text of " + subject.id());
    }

    /** The model that judges now may allow the call at which the run stopped. */
    private void skipFirstUnmade(Program program, Outcomes outcomes, RecordedObservation unmade) {
        String reason = tested.edition() == tested.ranAs()
                ? unmade.note()
                : "the library was run as " + tested.ranAs() + ", and this call was not made";
        IntStream.range(0, program.steps().size())
                .filter(step -> outcomes.of(step, 0).isEmpty())
                .findFirst()
                .ifPresent(step -> outcomes.put(step, 0, new Outcome.Skipped(reason)));
    }

    /** What was observed of memory can only be read by the plans with which the calls were made. */
    private Script script(Program program) {
        Script made = planner.script(program);
        if (tested.edition() == tested.ranAs()) {
            return made;
        }
        Script possible = tested.model().script(program);
        Map<Integer, List<Plan>> plans = new HashMap<>(possible.plans());
        plans.putAll(made.plans());
        return new Script(program, Math.max(made.length(), possible.length()), plans);
    }
}
