package org.mpiconform.model.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Readings;

/** One step as one rank makes it. Arguments are named as in the table of calls. */
public final class Invocation {
    private final Execution execution;
    private final int index;
    private final int rank;
    private final Step step;
    private final List<Value> arguments;

    Invocation(Execution execution, int index, int rank) {
        this.execution = execution;
        this.index = index;
        this.rank = rank;
        this.step = execution.program.steps().get(index);
        this.arguments = step.arguments().get(rank);
    }

    public Call call() {
        return step.call();
    }

    public Form form() {
        return step.form();
    }

    public Platform platform() {
        return execution.platform;
    }

    public Readings readings() {
        return execution.readings;
    }

    public boolean following() {
        return execution.following;
    }

    public int rank() {
        return rank;
    }

    /** On a platform that is a Java binding, every call goes through it. */
    public Binding binding() {
        return step.binding() == Binding.C && execution.throughJava ? Binding.JAVA : step.binding();
    }

    public int ranks() {
        return execution.program.ranks();
    }

    public Edition edition() {
        return execution.edition;
    }

    /** This rank's answer under a rule that takes the step on all ranks at once. The first rank applies it. */
    public Answer together(Function<List<Invocation>, List<Answer>> rule) {
        if (rank == 0) {
            execution.joint.put(
                    index,
                    rule.apply(IntStream.range(0, ranks())
                            .mapToObj(each -> new Invocation(execution, index, each))
                            .toList()));
        }
        List<Answer> answers = execution.joint.get(index);
        if (answers == null) {
            throw Stop.unsupported("the first rank has stopped");
        }
        return answers.get(rank);
    }

    /** The same step on the rank whose messages arrive here. */
    public Invocation previousRank() {
        int ranks = execution.program.ranks();
        return new Invocation(execution, index, (rank + ranks - 1) % ranks);
    }

    public void require(Edition edition, Supplier<String> what) {
        if (!execution.edition.includes(edition)) {
            throw Stop.unsupported(what.get() + " needs " + edition + "; judged as " + execution.edition);
        }
    }

    public Value argument(String name) {
        return arguments().get(step.call().positionOf(name));
    }

    /** In the order of the call's parameters. */
    public List<Value> arguments() {
        return arguments;
    }

    public List<Value> array(String name) {
        return ((Value.Items) argument(name)).items();
    }

    public long number(String name) {
        return number(argument(name));
    }

    public long number(Value value) {
        return value instanceof Value.Num n ? n.value() : resolve(value, Long.class);
    }

    public long[] numbers(String name) {
        List<Value> values = array(name);
        long[] numbers = new long[values.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = number(values.get(i));
        }
        return numbers;
    }

    public boolean is(String name, String symbol) {
        return argument(name) instanceof Value.Sym given && given.name().equals(symbol);
    }

    /** What the step that {@code reference} names made on this rank. */
    public <T> T resolve(Value reference, Class<T> type) {
        return type.cast(execution.made[((Value.Ref) reference).step() * ranks() + rank]);
    }

    public void keep(Object result) {
        execution.made[index * ranks() + rank] = result;
    }

    /** How later steps refer to what this one makes. */
    public Value reference() {
        return new Value.Ref(index);
    }

    /** This rank's one instance of a kind of state. */
    public <T> T state(Class<T> type, Supplier<T> initial) {
        for (Execution.State state : execution.states) {
            if (state.rank() == rank && state.type() == type) {
                return type.cast(state.value());
            }
        }
        T value = initial.get();
        execution.states.add(new Execution.State(rank, type, value));
        return value;
    }

    /** What the library gave for an output, if it has run the step. */
    public Optional<Value> said(String output) {
        execution.listened = true;
        if (execution.said.of(index, rank).orElse(null) instanceof Outcome.Returned returned) {
            return Optional.of(returned.outputs().get(step.outputs().indexOf(output)));
        }
        return Optional.empty();
    }

    public OptionalLong saidNumber(String output) {
        return said(output).orElse(null) instanceof Value.Num n ? OptionalLong.of(n.value()) : OptionalLong.empty();
    }

    public void need(Plan plan) {
        List<Plan> plans = execution.plans.computeIfAbsent(index, i -> new ArrayList<>(1));
        plans.add(plan);
        Widths.requireAddressable(platform(), plan.source().span());
        Widths.requireAddressable(platform(), plan.destination().span());
        execution.capacity.require(plans);
    }

    /** For a write that takes about so many bytes of a disk. */
    public void needDisk(long bytes) {
        execution.capacity.requireDisk(bytes);
    }

    /** Gives the plan that this rank has asked for another image, and returns whether the probe was given that one. */
    public boolean needImage(Value image) {
        List<Plan> own = Objects.requireNonNull(execution.plans.get(index));
        own.set(rank, own.get(rank).withImage(image));
        List<Plan> given = execution.given.getOrDefault(index, List.of());
        return given.size() <= rank || given.get(rank).image().equals(image);
    }

    /** The plan that the probe was given for this step; while planning, the one that this rank has just asked for. */
    public Plan givenPlan() {
        List<Plan> given = execution.given.getOrDefault(index, List.of());
        if (given.size() > rank) {
            return given.get(rank);
        }
        List<Plan> own = Objects.requireNonNull(execution.plans.get(index));
        return own.get(own.size() - 1);
    }

    /** The width of an output that is {@code plain} in the plain form of the call and {@code MPI_Count} in the others. */
    public int bits(Named plain) {
        return width(form() == Form.PLAIN ? plain : Named.COUNT);
    }

    /** The width of an integer type of C, for which a binding of Java says what it has. */
    public int width(Named integer) {
        return execution.throughJava && form() == Form.PLAIN
                ? Integer.SIZE
                : platform().bits(integer);
    }

    /** A number, or {@code MPI_UNDEFINED} if a signed output of that many bits cannot hold it. */
    public Allowed fitting(Whole value, int bits, Clause overflow, Clause... clauses) {
        if (value.bitLength() >= bits) {
            return Allowed.exactly(Value.UNDEFINED, overflow);
        }
        long number = value.longValue();
        return number == execution.undefined
                ? Allowed.exactly(Value.UNDEFINED, clauses)
                : Allowed.exactly(number, clauses);
    }
}
