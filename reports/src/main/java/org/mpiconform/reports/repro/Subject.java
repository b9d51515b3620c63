package org.mpiconform.reports.repro;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedObservation;

/** What a program is to do: the steps that it makes, and what the model demands of the outputs that it checks. */
final class Subject {
    private static final Demand UNCHECKED = new Demand.Anything();
    private static final Set<String> FAULTS = Set.of("SIGSEGV", "SIGBUS");

    final Case source;
    final Model model;
    final Program program;
    final Script script;

    /** The one observation that is checked; without it, all are. */
    final @Nullable RecordedObservation shown;

    private List<Trace> traces;
    private List<RecordedObservation> premises = List.of();
    private final int shownStep;
    private final int length;

    Subject(Case source, Model model, @Nullable RecordedObservation shown) {
        this.source = source;
        this.model = model;
        this.shown = shown;
        this.program = source.program();
        this.script = model.script(program);
        this.traces = model.expect(script, new Outcomes(program));
        this.shownStep = shown == null ? -1 : indexOf(shown.path());
        IntStream reached = traces.stream().mapToInt(trace -> trace.answers().size());
        int judged = Math.min(script.length(), (shown == null ? reached.min() : reached.max()).orElse(0));
        this.length = shown == null ? judged : Math.min(shownStep + 1, end());
        if (shown != null && (shown.rank() < 0 || shown.rank() >= ranks())) {
            throw unwritable("it has no rank " + shown.rank());
        }
        if (source.erroneous()) {
            throw unwritable("it is erroneous, so the standard expects nothing of it");
        }
        if (length > judged || length == 0) {
            throw unwritable(whyCut().orElse("it makes no call"));
        }
    }

    int indexOf(String path) {
        return IntStream.rangeClosed(0, end())
                .filter(index -> step(index).path().equals(path))
                .findFirst()
                .orElseThrow(() -> unwritable("it has no step " + path));
    }

    BadInput unwritable(String reason) {
        return new BadInput("cannot write " + source.id() + " as a program: " + reason);
    }

    private int end() {
        return program.steps().size() - 1;
    }

    /** Why the model says nothing of the last steps, if there are such. */
    Optional<String> whyCut() {
        return traces.stream()
                .filter(trace -> trace.stop().isPresent())
                .min(Comparator.comparingInt(trace -> trace.answers().size()))
                .flatMap(Trace::stop)
                .map(Stop::reason);
    }

    /** The number of steps that are made. */
    int length() {
        return length;
    }

    int ranks() {
        return program.ranks();
    }

    Step step(int index) {
        return program.steps().get(index);
    }

    List<Step> steps() {
        return program.steps().subList(0, length);
    }

    Plan plan(int step, int rank) {
        return Objects.requireNonNull(script.plans().get(step)).get(rank);
    }

    boolean isInC() {
        return !model.platform().isJavaBinding() && steps().stream().allMatch(step -> step.binding() == Binding.C);
    }

    boolean isDispute() {
        return shown != null && shown.verdict() == Verdict.DISPUTED;
    }

    /** Whether the observation is an error, a crash or a hang in this step. */
    boolean failsAt(int step) {
        return step == shownStep && shown != null && shown.failure().isPresent();
    }

    boolean showsCleanup() {
        return shownStep == end();
    }

    /** Where damaged memory comes to light varies, so such a program may crash in any call. */
    boolean crashesWhileFreeing() {
        return shown != null && shown.isCrashWhileFreeing();
    }

    /** Whether the observation is a crash in this step from touching memory that is not there. */
    boolean faultsAt(int step) {
        return failsAt(step)
                && failure().filter(failed -> FAULTS.contains(failed.detail())).isPresent();
    }

    boolean raisesIn(String function) {
        return failsWithin(function)
                && failure().filter(failed -> failed.how() == Outcome.How.ERROR).isPresent();
    }

    private Optional<Outcome.Failed> failure() {
        return shown == null ? Optional.empty() : shown.failure();
    }

    /** A crash may come out as wrong data in other memory, and a failure may lie in a call that only observes. */
    boolean watches(int step, String output) {
        int index = step(step).outputs().indexOf(output);
        if (index < 0 || shown == null || !premises(step, output).isEmpty()) {
            return index >= 0;
        }
        Call call = step(step).call();
        return step == shownStep
                && shown.failure()
                        .map(failure -> failure.how() == Outcome.How.CRASH
                                || !(call.movesData()
                                        || failure.within()
                                                .startsWith(step(step)
                                                        .form()
                                                        .narrow()
                                                        .cName(call.cName()))))
                        .orElseGet(() -> shown.step().equals(step(step).idOf(index)));
    }

    /** Under each combination of readings that reaches the step. */
    Stream<Answer> answers(int step, int rank) {
        return traces.stream()
                .filter(trace -> step < trace.answers().size())
                .map(trace -> trace.answers().get(step).get(rank));
    }

    private Stream<Allowed> allowed(int step, int rank, String output) {
        int index = step(step).outputs().indexOf(output);
        return answers(step, rank)
                .filter(answer -> !answer.mustRaise())
                .map(answer -> answer.outputs().get(index));
    }

    /** What any reading accepts, whether or not the program checks it. */
    Demand stated(int step, int rank, String output) {
        List<Demand> demands = allowed(step, rank, output).map(Allowed::demand).toList();
        return demands.isEmpty() ? UNCHECKED : Demand.either(demands);
    }

    /** What the program is to check. */
    Demand demand(int step, int rank, String output) {
        return watches(step, output) && !followsAChoice(step, output) ? stated(step, rank, output) : UNCHECKED;
    }

    boolean admits(int step, int rank, String output, Value value) {
        return allowed(step, rank, output).anyMatch(allowed -> allowed.admits(value));
    }

    /** The model answers these for the choice that it takes a library to make, and another may be as good. */
    private boolean followsAChoice(int step, String output) {
        Call call = step(step).call();
        if (call == Call.TYPE_GET_NAME || call == Call.TYPE_GET_ENVELOPE || call == Call.TYPE_GET_CONTENTS) {
            return IntStream.range(0, step)
                    .anyMatch(earlier -> (step(earlier).call() == Call.MATCH_SIZE && !output.matches("num_.*|combiner"))
                            || (step(earlier).call() == Call.VALUE_INDEX
                                    && stated(earlier, 0, "pair_type") instanceof Demand.Either));
        }
        boolean counts = call == Call.GET_COUNT || call == Call.GET_ELEMENTS;
        if (!counts && !(call.usesFile() && output.equals("data"))) {
            return false;
        }
        return IntStream.range(0, step).filter(this::isRace).anyMatch(race -> counts ? isShort(race) : !reads(race));
    }

    private boolean isRace(int step) {
        return step(step)
                        .call()
                        .access()
                        .filter(access -> access.positioning() == Access.Positioning.SHARED && !access.collective())
                        .isPresent()
                && IntStream.range(0, ranks()).anyMatch(rank -> stated(step, rank, "data") instanceof Demand.Either);
    }

    private boolean reads(int step) {
        return !step(step).call().access().orElseThrow().writes();
    }

    private boolean isShort(int step) {
        return IntStream.range(0, ranks())
                .boxed()
                .flatMap(rank -> answers(step, rank))
                .anyMatch(answer -> answer.grounds().contains(Clause.FILE_SHORT_READ));
    }

    /** Keeps to the readings that the library's other answers in the case show it to follow, where that matters. */
    void narrowBy(List<RecordedObservation> observations) {
        Premises picked = Premises.of(this, Objects.requireNonNull(shown), observations, traces);
        traces = picked.traces();
        premises = picked.answers();
    }

    List<RecordedObservation> premises(int step, String output) {
        return premises.stream()
                .filter(premise -> step(step).outputs().contains(output)
                        && premise.step()
                                .equals(step(step).idOf(step(step).outputs().indexOf(output))))
                .toList();
    }

    /** The clauses behind what is checked, the deciding ones first. */
    List<Clause> clauses() {
        if (shown != null) {
            return shown.clauses().stream()
                    .flatMap(id -> Clause.withId(id).stream())
                    .limit(1)
                    .toList();
        }
        int last = length - 1;
        return Stream.concat(
                        step(last).outputs().stream()
                                .flatMap(output -> allowed(last, 0, output))
                                .flatMap(allowed -> allowed.clauses().stream().limit(1)),
                        Stream.of(step(last).call().clause()))
                .limit(1)
                .toList();
    }

    boolean failsWithin(String function) {
        return failure()
                .filter(failure -> failure.within().startsWith(function))
                .isPresent();
    }

    boolean isVast() {
        return traces.stream().anyMatch(Trace::vast);
    }

    /** The size of the file after a step that changes it; zero if that is up to the library. */
    long fileSizeAfter(int step) {
        return stated(step, 0, "size").choices().stream()
                .mapToLong(choice -> choice instanceof Demand.Exactly only && only.value() instanceof Value.Num size
                        ? size.value()
                        : 0)
                .max()
                .orElse(0);
    }

    /** The most bytes that a file has at any time, as far as the model lays them out. */
    long mostFileBytes() {
        long most = 0;
        for (int index = 0; index < length; index++) {
            Step step = step(index);
            if (step.call() == Call.FILE_OPEN && argument(step, 0, "size") instanceof Value.Num size) {
                most = Math.max(most, size.value());
            } else if (step.call().usesFile()
                    && step.outputs().contains("data")
                    && step.outputs().contains("size")) {
                most = Math.max(most, fileSizeAfter(index));
            }
        }
        return most;
    }

    static Value argument(Step step, int rank, String parameter) {
        return step.arguments()
                .get(rank)
                .get(step.call().parameters().stream()
                        .map(Parameter::name)
                        .toList()
                        .indexOf(parameter));
    }
}
