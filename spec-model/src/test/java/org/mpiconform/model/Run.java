package org.mpiconform.model;

import static org.mpiconform.model.Term.call;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.AssertProvider;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.definition.Entry;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.model.rule.Expectation;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Reading;

/** Builds a program from terms, and asks the model about its last statement. */
final class Run implements AssertProvider<RunAssert> {
    private final List<Term> statements;
    private final int ranks;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Term, Integer> stepOf = new IdentityHashMap<>();
    private final Program program;
    private final Outcomes said;
    private Model model = Model.REFERENCE;
    private Set<Reading> readings = Set.of();
    private boolean following;
    private int rank;

    private Run(int ranks, Term... statements) {
        this.ranks = ranks;
        this.statements = List.of(statements);
        this.statements.forEach(this::step);
        steps.add(new Step("end", 1, Call.END, Form.PLAIN, Collections.nCopies(ranks, List.of())));
        program = new Program(ranks, List.copyOf(steps));
        said = new Outcomes(program);
    }

    static Run of(Term... statements) {
        return new Run(1, statements);
    }

    static Run onRanks(int ranks, Term... statements) {
        return new Run(ranks, statements);
    }

    Run atRank(int asked) {
        rank = asked;
        return this;
    }

    Run judgedAs(Edition edition) {
        model = new Model(model.platform(), edition);
        return this;
    }

    Run with(Capacity capacity) {
        model = model.with(capacity);
        return this;
    }

    Run on(Platform platform) {
        model = new Model(platform, model.edition());
        return this;
    }

    /** Every other question keeps its literal reading. */
    Run under(Reading... chosen) {
        readings = Set.of(chosen);
        return this;
    }

    /** Tells the model what a library gave for a call. */
    Run where(Term call, Object... outputs) {
        said.put(
                stepOf.get(call),
                rank,
                new Outcome.Returned(Stream.of(outputs).map(Run::value).toList()));
        return this;
    }

    /** Takes the library's sizes and bounds at their word. */
    Run following() {
        following = true;
        return this;
    }

    Program program() {
        return program;
    }

    List<Trace> traces() {
        return following ? model.follow(script(), said) : model.expect(script(), said);
    }

    Script script() {
        return model.script(program);
    }

    Plan plan() {
        return script().plans().get(last()).get(rank);
    }

    Trace trace() {
        return traces().stream()
                .filter(trace -> trace.readings().containsAll(readings))
                .filter(trace -> trace.readings().stream().allMatch(one -> readings.contains(one) || isLiteral(one)))
                .findFirst()
                .orElseThrow(() -> new AssertionError(this + " does not depend on " + readings));
    }

    private static boolean isLiteral(Reading reading) {
        return reading.question().readings().get(0) == reading;
    }

    Expectation expectation() {
        Trace trace = trace();
        if (trace.answers().size() < last()) {
            throw new AssertionError(this + " stops before its last call: " + trace.stop());
        }
        Expectation expectation = trace.at(last(), rank);
        return said.of(last(), rank).map(expectation::beside).orElse(expectation);
    }

    Answer answer() {
        Expectation expectation = expectation();
        if (expectation instanceof Answer answer) {
            return answer;
        }
        throw new AssertionError(this + " has no answer: " + expectation);
    }

    List<String> outputs() {
        return steps.get(last()).outputs();
    }

    Allowed allowed(String output) {
        return answer().outputs().get(outputs().indexOf(output));
    }

    private int last() {
        return steps.size() - 2;
    }

    /** The literal type map of a type. */
    static TypeMap typeMap(Object type) {
        return Model.REFERENCE
                .typeMaps(of(call(Call.TYPE_SIZE, type)).program)
                .get(0)
                .getValue();
    }

    static List<Entry> entries(Object type) {
        List<Entry> entries = new ArrayList<>();
        typeMap(type).shape().walk(0, (basic, displacement) -> entries.add(PlainTypes.entry(basic.id(), displacement)));
        return entries;
    }

    private int step(Term term) {
        if (!stepOf.containsKey(term)) {
            List<List<Value>> arguments = IntStream.range(0, ranks)
                    .mapToObj(each -> argumentsOf(term, each))
                    .toList();
            stepOf.put(term, steps.size());
            steps.add(new Step(
                    Integer.toString(steps.size() + 1), 1, term.call(), term.form(), arguments, term.binding()));
        }
        return stepOf.get(term);
    }

    private List<Value> argumentsOf(Term term, int onRank) {
        return IntStream.range(0, term.call().parameters().size())
                .mapToObj(i -> i < term.arguments().size()
                        ? argument(term.arguments().get(i), onRank)
                        : term.call().parameters().get(i).byDefault())
                .toList();
    }

    private Value argument(Object argument, int onRank) {
        if (argument instanceof Term term) {
            return new Value.Ref(step(term));
        }
        if (argument instanceof Term.PerRank perRank) {
            return argument(perRank.values().get(onRank), onRank);
        }
        if (argument instanceof List<?> list) {
            return new Value.Items(
                    list.stream().map(item -> argument(item, onRank)).toList());
        }
        return value(argument);
    }

    /** A string stands for the constant of that name. */
    static Value value(Object plain) {
        if (plain instanceof Number number) {
            return Value.of(number.longValue());
        }
        if (plain instanceof List<?> list) {
            return new Value.Items(list.stream().map(Run::value).toList());
        }
        return plain instanceof String name ? new Value.Sym(name) : (Value) plain;
    }

    @Override
    public RunAssert assertThat() {
        return new RunAssert(this);
    }

    @Override
    public String toString() {
        return statements.stream().map(Term::toString).collect(Collectors.joining("; "));
    }
}
