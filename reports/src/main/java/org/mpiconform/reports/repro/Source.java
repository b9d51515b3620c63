package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import org.mpiconform.results.recorded.RecordedObservation;

/** The body of a program while it is being written, step by step, and what all languages have in common. */
abstract class Source {
    /** What an output holds before the call. */
    static final int UNSET = -99;

    private static final int SECONDS = 10;

    final Subject subject;

    private final Lines lines = new Lines();
    private final Map<String, Integer> namesTaken = new HashMap<>();
    private int index;

    private int checks;
    private int loops;
    private boolean tellsRanks;

    Source(Subject subject) {
        this.subject = subject;
    }

    /** One of two expressions. This and what follows up to the abstract methods is written as in C and Java. */
    String choice(String condition, String then, String otherwise) {
        return "(" + condition + " ? " + then + " : " + otherwise + ")";
    }

    String not(String condition) {
        return "!" + condition;
    }

    String assignment(String variable, String value) {
        return variable + " = " + value + ";";
    }

    String item(String array, String index) {
        return array + "[" + index + "]";
    }

    String loopHead(String counter, String from, String to) {
        return "for (long " + counter + " = " + from + "; " + counter + " < " + to + "; " + counter + "++) {";
    }

    String loopEnd() {
        return "}";
    }

    List<String> loop(String counter, String from, String to, List<String> body) {
        String head = loopHead(counter, from, to);
        return body.size() == 1 && head.endsWith("{") && !body.get(0).startsWith("for ")
                ? List.of(head.substring(0, head.length() - 1) + body.get(0))
                : enclosed(head, body, loopEnd());
    }

    /** A loop over a table of stretches, with places in {@code assignment} for both indexes; empty if that does not pay. */
    List<String> table(List<Demand.Stretch> stretches, String assignment) {
        return List.of();
    }

    /** Whether arrays can have the type of their data. */
    boolean hasTypedArrays() {
        return false;
    }

    /** Says how far apart the values of two ranks must be in typed arrays. */
    void stepBetweenRanks(long step) {}

    /** The first value of an element of a rank, by one of the functions that {@link Item} names. */
    String valueOf(String function, String rank, String index) {
        throw lacks();
    }

    /** Declares an array like that of a buffer, and returns its name. */
    String declareWanted(Buffer buffer) {
        throw lacks();
    }

    void releaseWanted(Buffer buffer, String name) {}

    String declareCounter(String name) {
        throw lacks();
    }

    /** Counts and prints the elements in which two arrays differ within a range. */
    String comparison(List<String> arraysAndRange, String count) {
        throw lacks();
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

    abstract String language();

    /** A value that is no array. */
    abstract String text(Value value);

    abstract String check(String observed, String condition);

    /** Prints a value without judging it. */
    abstract String show(String observed);

    abstract String say(String text);

    /** {@code choices} are the strings that are allowed. */
    abstract String checkText(String observed, String condition, List<Value> choices);

    /** Ends the program unless the library gives an earlier answer that it gave in the results. */
    void assume(RecordedObservation premise, String observed) {
        throw subject.unwritable("the answer is wrong only beside an earlier answer of the library");
    }

    /** What ends a line that is continued. */
    String continuation() {
        return "";
    }

    final void moveTo(int step) {
        index = step;
    }

    final void announce(String what) {
        line(say("expected: " + what + " completes"));
        checks++;
    }

    final boolean hasChecks() {
        return checks > 0;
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

    /** The counter of the next loop around statements. */
    final String nextCounter() {
        return loops == 0 ? "round" : "round_" + loops;
    }

    final void loop(String turns, Runnable body) {
        String head = loopHead(nextCounter(), "0", turns);
        loops++;
        lines.enclose(() -> line(head), body, () -> line(loopEnd()));
        loops--;
    }

    final List<String> guarded(String condition, List<String> body) {
        return condition.isEmpty() ? body : enclosed(opening(condition), body, closing());
    }

    static List<String> enclosed(String opening, List<String> body, String closing) {
        return body.isEmpty()
                ? body
                : Stream.of(Stream.of(opening), body.stream().map(line -> "    " + line), Stream.of(closing))
                        .flatMap(part -> part)
                        .toList();
    }

    final boolean isOutermost() {
        return lines.isOutermost();
    }

    final String body(String indent) {
        return lines.text(indent);
    }

    /** A name that no other variable has. Names in the case are not used, since they may mean something here. */
    final String fresh(String name) {
        int uses = namesTaken.merge(name, 1, Integer::sum);
        return uses == 1 ? name : name + "_" + uses;
    }

    final Value argument(int rank, String parameter) {
        return Subject.argument(step(), rank, parameter);
    }

    /** An expression that may differ between the ranks. */
    final String pick(IntFunction<String> expression) {
        int ranks = subject.ranks();
        List<String> all = IntStream.range(0, ranks).mapToObj(expression).toList();
        for (int by = 0; ranks > 1 && by < ranks; by++) {
            int shift = by;
            if (IntStream.range(0, ranks)
                    .allMatch(rank -> all.get(rank).equals(Integer.toString((rank + shift) % ranks)))) {
                return by == 0 ? rank() : neighbour(by);
            }
        }
        String picked = all.get(ranks - 1);
        for (int rank = ranks - 2; rank >= 0; rank--) {
            if (!all.get(rank).equals(all.get(ranks - 1))) {
                picked = choice(rank() + " == " + rank, all.get(rank), picked);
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

    /** Checks an output that is a number, a handle or a string. */
    final void expect(String output, IntFunction<Check> checks) {
        List<RecordedObservation> premises = subject.premises(index, output);
        premises.forEach(premise -> assume(premise, checks.apply(premise.rank()).observed()));
        if (premises.isEmpty()) {
            expectThat(output, rank -> statements(output, statable(rank, output), checks.apply(rank)));
        }
    }

    private List<String> statements(String output, Demand demand, Check check) {
        if (check.observed().isEmpty()) {
            return List.of();
        }
        Optional<String> condition = condition(demand, check.observed(), check.equality());
        if (condition.isEmpty()) {
            return subject.isDispute() && !check.isText() && subject.watches(index, output)
                    ? List.of(show(check.observed()))
                    : List.of();
        }
        List<Value> choices = demand.choices().stream()
                .flatMap(choice -> choice instanceof Demand.Exactly only ? Stream.of(only.value()) : Stream.empty())
                .toList();
        return guarded(
                check.guard(),
                List.of(
                        check.isText()
                                ? checkText(check.observed(), condition.get(), choices)
                                : check(check.observed(), condition.get())));
    }

    final Optional<String> test(Demand demand, String observed) {
        return condition(demand, observed, value -> observed + " == " + text(value))
                .map(condition -> check(observed, condition));
    }

    /** The items of an array are looked at only if there are as many as expected. */
    final List<String> counted(Demand demand, String count, IntFunction<List<String>> item) {
        return Demands.items(demand).stream()
                .flatMap(items -> Stream.concat(
                        Stream.of(check(count, count + " == " + items.size())),
                        guarded(
                                count + " == " + items.size(),
                                IntStream.range(0, items.size())
                                        .boxed()
                                        .flatMap(i -> item.apply(i).stream())
                                        .toList())
                                .stream()))
                .toList();
    }

    final List<String> numbers(Demand demand, String count, String array) {
        return counted(
                demand,
                count,
                i -> test(Demands.items(demand).orElseThrow().get(i), item(array, Integer.toString(i))).stream()
                        .toList());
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

    String neighbour(int by) {
        return subject.ranks() == 2 ? "(1 - " + rank() + ")" : "(" + rank() + " + " + by + ") % " + subject.ranks();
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

    final BadInput lacks() {
        return subject.unwritable("it needs " + language() + ", in which this " + step().word() + " is not written");
    }
}
