package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.results.Observation;
import org.mpiconform.results.recorded.RecordedObservation;

/** The body of a program while it is being written, step by step, and what all languages have in common. */
abstract class Source {
    /** What an output holds before the call. */
    static final int UNSET = -99;

    private static final int SECONDS = 10;

    final Subject subject;

    private final Lines lines = new Lines();
    private final Map<String, Integer> namesTaken = new HashMap<>();
    private final Map<Integer, String> made = new HashMap<>();

    /** For each rank, the derived types that it has yet to commit, and the handles that it has yet to free. */
    private final List<Set<String>> uncommitted = new ArrayList<>();

    private final List<Map<String, Step>> owned = new ArrayList<>();
    private int index;

    private int checks;
    private boolean tellsRanks;

    Source(Subject subject) {
        this.subject = subject;
        for (int rank = 0; rank < subject.ranks(); rank++) {
            uncommitted.add(new HashSet<>());
            owned.add(new LinkedHashMap<>());
        }
    }

    /** An expression that is {@code then} on one rank. This and the next four are written as in C and Java. */
    String onRank(int rank, String then, String otherwise) {
        return "(rank == " + rank + " ? " + then + " : " + otherwise + ")";
    }

    String opening(String condition) {
        return "if (" + condition + ") {";
    }

    String closing() {
        return "}";
    }

    String or() {
        return " || ";
    }

    String and() {
        return " && ";
    }

    /** A value that is neither an array nor a reference. */
    abstract String constant(Value value);

    abstract String check(String observed, String condition);

    /** Prints a value without judging it. */
    abstract String show(String observed);

    abstract String say(String text);

    abstract String commit(String type);

    /** Ends the program unless the library gives an earlier answer that it gave in the results. */
    void assume(RecordedObservation premise, String observed) {
        throw subject.unwritable("the answer is wrong only beside an earlier answer of the library");
    }

    /** What ends a line that is continued. */
    String continuation() {
        return "";
    }

    /** Writes each step in turn. */
    final void walk(Runnable writer) {
        if (subject.crashesWhileFreeing()) {
            announce("the program");
        }
        for (index = 0; index < subject.length(); index++) {
            // Where some error is permitted, the program checks the one that is returned.
            boolean announced = (subject.failsAt(index) && !(mayRaise() && subject.raisesIn(call().cName())))
                    || (subject.shown == null
                            && index == subject.length() - 1
                            && checks == 0
                            && step().outputs().isEmpty()
                            && subject.whyCut().isEmpty());
            if (announced) {
                announce(step().form().cName(step().call().cName()));
            }
            writer.run();
            if (announced) {
                line(say("observed: it did"));
            }
        }
        if (subject.showsCleanup() && !subject.crashesWhileFreeing()) {
            announce(subject.failsWithin(Observation.FINALIZE) ? Observation.FINALIZE : "freeing the handles");
        }
        if (checks == 0) {
            throw subject.unwritable(
                    subject.whyCut().orElse("the standard fixes no answer that a program could check"));
        }
    }

    private void announce(String what) {
        line(say("expected: " + what + " completes"));
        checks++;
    }

    final int index() {
        return index;
    }

    final Step step() {
        return subject.step(index);
    }

    final Call call() {
        return step().call();
    }

    final boolean tellsRanks() {
        return tellsRanks;
    }

    final String rank() {
        tellsRanks = true;
        return "rank";
    }

    final void line(String text) {
        lines.add(text, continuation());
    }

    /** Leaves out the test if nothing depends on it. */
    final void when(String condition, Runnable body) {
        lines.enclose(() -> line(opening(condition)), body, () -> line(closing()));
    }

    final void block(String head, Runnable body) {
        lines.enclose(() -> line(head), body, () -> line(closing()));
    }

    final String body(String indent) {
        return lines.text(indent);
    }

    /** A name that no other variable has. Names in the case are not used, since they may mean something here. */
    final String fresh(String name) {
        int uses = namesTaken.merge(name, 1, Integer::sum);
        return uses == 1 ? name : name + "_" + uses;
    }

    /** Names what this step makes. */
    final String keep(String name) {
        made.put(index, name);
        return name;
    }

    /** The same for a new handle, which is freed at the end. */
    final String own(String name) {
        owned.forEach(handles -> handles.put(name, step()));
        if (call().isConstructor() || call() == Call.TYPE_MEMBER) {
            for (int rank = 0; rank < subject.ranks(); rank++) {
                // A duplicate of a committed type must not need a commit.
                if (call() != Call.DUP || uncommitted.get(rank).contains(text(argument(rank, "oldtype")))) {
                    uncommitted.get(rank).add(name);
                }
            }
        }
        return name;
    }

    final String newType() {
        String name = keep(fresh(call().word().replaceAll("_?(size|index)$", "") + "_type"));
        return call().isConstructor() ? own(name) : name;
    }

    final void disown(String parameter) {
        IntStream.range(0, subject.ranks()).forEach(rank -> owned.get(rank).remove(text(argument(rank, parameter))));
    }

    /** Frees what is left, the newest first. */
    final void release(BiFunction<String, Step, String> statement) {
        byRank(rank -> {
            List<String> statements = new ArrayList<>();
            owned.get(rank).forEach((name, maker) -> statements.add(0, statement.apply(name, maker)));
            return statements.stream().filter(each -> !each.isEmpty()).toList();
        });
    }

    final Value argument(int rank, String parameter) {
        return Subject.argument(step(), rank, parameter);
    }

    final String text(Value value) {
        return value instanceof Value.Ref reference
                ? Objects.requireNonNull(made.get(reference.step()))
                : constant(value);
    }

    /** An argument, which may differ between the ranks. */
    final String given(String parameter) {
        return pick(rank -> text(argument(rank, parameter)));
    }

    /** The same for a type, which is committed first. */
    final String committed(String parameter) {
        commitAll(rank -> List.of(argument(rank, parameter)));
        return given(parameter);
    }

    /** Commits those of each rank's types that need it. */
    final void commitAll(IntFunction<List<Value>> types) {
        byRank(rank -> types.apply(rank).stream()
                .map(this::text)
                .filter(uncommitted.get(rank)::remove)
                .map(this::commit)
                .toList());
    }

    final String pick(IntFunction<String> expression) {
        String last = expression.apply(subject.ranks() - 1);
        String picked = last;
        for (int rank = subject.ranks() - 2; rank >= 0; rank--) {
            String own = expression.apply(rank);
            if (!own.equals(last)) {
                tellsRanks = true;
                picked = onRank(rank, own, picked);
            }
        }
        return picked;
    }

    /** Writes each rank's statements, once where they are the same. */
    final void byRank(IntFunction<List<String>> statements) {
        Map<List<String>, List<Integer>> groups = new LinkedHashMap<>();
        IntStream.range(0, subject.ranks())
                .forEach(rank -> groups.computeIfAbsent(statements.apply(rank), key -> new ArrayList<>())
                        .add(rank));
        groups.forEach((group, ranks) -> {
            if (groups.size() == 1) {
                group.forEach(this::line);
            } else if (!group.isEmpty()) {
                when(
                        ranks.stream().map(each -> rank() + " == " + each).collect(Collectors.joining(or())),
                        () -> group.forEach(this::line));
            }
        });
    }

    final Demand demand(int rank, String output) {
        return subject.demand(index, rank, output);
    }

    /** Whether any of these outputs is looked at on some rank. */
    final boolean checks(String... outputs) {
        return Arrays.stream(outputs)
                .anyMatch(output -> (subject.isDispute() && subject.watches(index, output))
                        || IntStream.range(0, subject.ranks())
                                .anyMatch(rank -> !(demand(rank, output) instanceof Demand.Anything)));
    }

    /** Checks an output that is a number or a handle. */
    final void expect(String output, String observed) {
        expect(output, observed, value -> observed + " == " + text(value));
    }

    /** The same where {@code equality} says how to tell a value. */
    final void expect(String output, String observed, Function<Value, String> equality) {
        List<RecordedObservation> premises = subject.premises(index, output);
        if (!premises.isEmpty()) {
            premises.forEach(premise -> assume(premise, observed));
            return;
        }
        expectThat(
                output,
                rank -> condition(statable(rank, output), observed, equality)
                        .map(condition -> List.of(check(observed, condition)))
                        .orElse(
                                subject.isDispute() && subject.watches(index, output)
                                        ? List.of(show(observed))
                                        : List.of()));
    }

    /** Writes the statements that check an output on each rank. */
    final void expectThat(String output, IntFunction<List<String>> statements) {
        if (subject.watches(index, output)) {
            int before = lines.size();
            byRank(statements);
            checks += lines.size() > before ? 1 : 0;
        }
    }

    /** Counts a check that a writer has made by itself. */
    final void checked() {
        checks++;
    }

    /** A predicate of the model is tried on each constant that the output can be. */
    private Demand statable(int rank, String output) {
        Demand demand = demand(rank, output);
        if (!(demand instanceof Demand.Opaque)) {
            return demand;
        }
        List<Demand> admitted = (output.equals("combiner")
                        ? Constants.COMBINERS.stream()
                        : Stream.<Value>of(Value.UNDEFINED))
                .filter(value -> subject.admits(index, rank, output, value))
                .<Demand>map(Demand.Exactly::new)
                .toList();
        return admitted.isEmpty() ? demand : Demand.either(admitted);
    }

    /** Empty if there is nothing to test. */
    final Optional<String> condition(Demand demand, String observed, Function<Value, String> equality) {
        List<String> choices = new ArrayList<>();
        for (Demand choice : demand.choices()) {
            if (choice instanceof Demand.Exactly exactly) {
                choices.add(equality.apply(exactly.value()));
            } else if (choice instanceof Demand.Between range) {
                String least = observed + " >= " + text(Value.of(range.least()));
                choices.add(
                        range.most() == Long.MAX_VALUE
                                ? least
                                : "(" + least + and() + observed + " <= " + text(Value.of(range.most())) + ")");
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(choices.stream().distinct().collect(Collectors.joining(or())));
    }

    final String next() {
        return subject.ranks() == 1 ? "0" : pickNeighbour(1);
    }

    final String previous() {
        return subject.ranks() == 1 ? "0" : pickNeighbour(subject.ranks() - 1);
    }

    String pickNeighbour(int by) {
        return subject.ranks() == 2 ? "1 - " + rank() : "(" + rank() + " + " + by + ") % " + subject.ranks();
    }

    /** The number of lines so far. */
    final int length() {
        return lines.size();
    }

    final boolean mayRaise() {
        return IntStream.range(0, subject.ranks())
                .boxed()
                .flatMap(rank -> subject.answers(index(), rank))
                .anyMatch(answer -> answer.error() != null);
    }

    /** How long the program may take before it counts as hanging. */
    final int seconds() {
        return subject.isVast() ? 6 * SECONDS : SECONDS;
    }

    final BadInput lacks(String language) {
        return subject.unwritable("it needs " + language + ", in which this " + step().word() + " is not written");
    }
}
