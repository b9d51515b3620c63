package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Lowering;
import org.mpiconform.model.program.Notation;
import org.mpiconform.model.program.Operand;
import org.mpiconform.results.Observation;

/** Writes the programs that the ranks run as one, in any language. What only a probe needs is left out. */
abstract class Printer extends Source {
    private final Map<Object, String> names = new HashMap<>();
    private final Map<Operand, Buffer> buffers = new LinkedHashMap<>();
    private List<Joint> current = List.of();

    /** What is added to the rank that data tells, so that each round has other data. */
    private String round = "";

    Printer(Subject subject) {
        super(subject);
    }

    /** Declares variables that are yet to be set. */
    abstract void declare(List<Operand.Variable> variables);

    abstract void invoke(Joint invoke);

    abstract void allocate(Joint allocate);

    abstract void createFile(Joint create);

    abstract void barrier();

    /** What a rank checks of an observation that is no buffer. */
    abstract Check check(int rank, Instruction.Observe observe);

    /** An operand that is no constant, variable or sum. */
    abstract String compound(Operand operand);

    /** Declares an array for a buffer, and returns its name. */
    abstract String declareArray(Buffer buffer, String name);

    void observeData(Joint observe, Buffer buffer) {
        buffer.expectOrigins(observe, round);
    }

    void load(Joint load, Buffer source) {
        throw lacks();
    }

    void fill(Joint fill, Buffer buffer) {
        throw lacks();
    }

    void collect(Joint collect, Buffer buffer) {
        throw lacks();
    }

    void store(Joint store) {
        throw lacks();
    }

    void observeOtherwise(Joint observe) {
        String output = ((Instruction.Observe) observe.first()).output();
        if (checks(output)) {
            expect(output, rank -> {
                Instruction.Observe own = observe.on(rank, Instruction.Observe.class);
                return own.notation() == Notation.LITERAL || own.notation() == Notation.VALUES
                        ? Check.NONE
                        : whenPresent(own, check(rank, own));
            });
        }
    }

    List<Instruction> spelledOut(Instruction.Measure measure) {
        return measure.spelledOut(Form.X);
    }

    void endStep() {}

    /** Writes each step in turn, and what cleans up. */
    final void walk() {
        Script script = new Script(subject.program, subject.length(), subject.script.plans());
        List<List<List<Instruction>>> programs =
                ranks().mapToObj(rank -> Lowering.of(script, rank)).toList();
        if (subject.crashesWhileFreeing()) {
            announce("the program");
        }
        for (int index = 0; index <= subject.length(); index++) {
            int at = index;
            current = Joint.of(programs.stream().map(steps -> steps.get(at)).toList());
            if (index < subject.length()) {
                step(index);
            }
        }
        if (subject.showsCleanup() && !subject.crashesWhileFreeing()) {
            announce(subject.failsWithin(Observation.FINALIZE) ? Observation.FINALIZE : "freeing the handles");
        }
        if (!hasChecks()) {
            throw subject.unwritable(
                    subject.whyCut().orElse("the standard fixes no answer that a program could check"));
        }
        line("");
        print(current);
    }

    private void step(int index) {
        moveTo(index);
        buffers.clear();
        // Where some error is permitted, the program checks the one that is returned.
        boolean announced = (subject.failsAt(index) && !(mayRaise() && subject.raisesIn(call().cName())))
                || (subject.shown == null
                        && index == subject.length() - 1
                        && !hasChecks()
                        && step().outputs().isEmpty()
                        && subject.whyCut().isEmpty());
        if (announced) {
            announce(step().form().cName(call().cName()));
        }
        print(current);
        endStep();
        // The next statement may start only when this one has ended on every rank.
        if (call().usesSharedPointer() && index < subject.length() - 1) {
            barrier();
        }
        if (announced) {
            line(say("observed: it did"));
        }
    }

    final void print(List<Joint> joints) {
        for (int i = 0; i < joints.size(); i++) {
            Joint joint = joints.get(i);
            if (joint.first() instanceof Instruction.Passes) {
                List<Joint> observations = joints.stream()
                        .skip(i + 1L)
                        .takeWhile(next -> next.first() instanceof Instruction.Observe)
                        .toList();
                passes(joint, observations);
                i += observations.size();
            } else if (joint.first() instanceof Instruction.Invoke invoke && invoke.own() && handlesErrors()) {
                List<Joint> rest = joints.subList(i + 1, joints.size());
                declareFor(joint);
                invokeOrRaise(joint, () -> print(rest));
                return;
            } else {
                print(joint);
            }
        }
    }

    /** Whether the standard permits or demands an error of this step's call, which the program then looks at. */
    private boolean handlesErrors() {
        return mayRaise()
                && !call().movesData()
                && !call().usesWindow()
                && (!call().usesFile() || call().result() == Sort.FILE);
    }

    /** {@code then} looks at the outputs of a success. */
    void invokeOrRaise(Joint invoke, Runnable then) {
        throw lacks();
    }

    private void print(Joint joint) {
        Instruction first = joint.first();
        if (first instanceof Instruction.Invoke) {
            declareFor(joint);
            invoke(joint);
        } else if (first instanceof Instruction.Measure) {
            print(Joint.of(ranks().mapToObj(rank -> spelledOut(joint.on(rank, Instruction.Measure.class)))
                    .toList()));
        } else if (first instanceof Instruction.Observe) {
            observe(joint);
        } else if (first instanceof Instruction.Only only && isNeeded(only)) {
            print(joint.body());
        } else if (first instanceof Instruction.Cleanup) {
            cleanUp(joint);
        } else if (first instanceof Instruction.Assign) {
            assign(joint);
        } else if (first instanceof Instruction.Reserve reserve) {
            Buffer buffer = new Buffer(this, joint);
            buffers.put(reserve.buffer(), buffer);
            bind(reserve.buffer(), buffer.name());
            if (reserve.use() == Instruction.Use.DESTINATION && !isTraced() && checksData()) {
                buffer.fill("");
            }
        } else if (first instanceof Instruction.Load load) {
            load(joint, buffer(load.buffer()));
        } else if (first instanceof Instruction.Fill fill) {
            fill(joint, buffer(fill.buffer()));
        } else if (first instanceof Instruction.Collect collect) {
            collect(joint, buffer(collect.buffer()));
        } else if (first instanceof Instruction.Overwrite overwrite) {
            buffer(overwrite.buffer()).overwrite();
        } else if (first instanceof Instruction.Allocate) {
            allocate(joint);
        } else if (first instanceof Instruction.Store) {
            store(joint);
        } else if (first instanceof Instruction.CreateFile) {
            createFile(joint);
        } else if (first instanceof Instruction.Repeat) {
            declareFor(joint);
            loop(
                    pick(rank -> Long.toString(
                            joint.on(rank, Instruction.Repeat.class).times())),
                    () -> print(joint.body()));
        } else if (first instanceof Instruction.Agree agree && agree.barrier()) {
            barrier();
        }
    }

    /** A failure may lie in a call that only observes. */
    private boolean isNeeded(Instruction.Only only) {
        return !only.outputs().isEmpty()
                && (checks(only.outputs().toArray(String[]::new))
                        || (subject.failsAt(index())
                                && !subject.failsWithin(step().form().narrow().cName(call().cName()))));
    }

    /** A type that the library has returned takes many lines to free, so a finding's program leaves it. */
    private void cleanUp(Joint cleanup) {
        boolean returned = cleanup.first().body().get(0) instanceof Instruction.Invoke invoke
                && invoke.procedure().is(Procedure.Trait.ROUTINE);
        if (!returned || (freesReturnedTypes() && (subject.shown == null || subject.showsCleanup()))) {
            print(Joint.of(ranks().mapToObj(rank -> cleanup.has(rank)
                                    && cleanup.on(rank, Instruction.Cleanup.class)
                                                    .before()
                                            >= subject.length()
                            ? cleanup.first().body()
                            : List.<Instruction>of())
                    .toList()));
        }
    }

    boolean freesReturnedTypes() {
        return false;
    }

    void assign(Joint assign) {
        declareFor(assign);
        onEach(assign, rank -> {
            Instruction.Assign own = assign.on(rank, Instruction.Assign.class);
            return assignment(text(own.variable()), converted(own.value(), own.variable()));
        });
    }

    /** An operand as a variable of that sort takes it. */
    String converted(Operand value, Operand.Variable variable) {
        return text(value);
    }

    /** A program knows what should arrive, so it needs only as many passes as there must be. */
    private void passes(Joint passes, List<Joint> observations) {
        int least = ((Instruction.Passes) passes.first()).least();
        Runnable pass = () -> {
            if (checksData()) {
                buffers.values().forEach(buffer -> buffer.fill(round));
            }
            List<Joint> body = passes.body();
            int read = (int) body.stream()
                    .takeWhile(joint -> !(joint.first() instanceof Instruction.Read))
                    .count();
            print(body.subList(0, read));
            print(observations);
            print(body.subList(read, body.size()));
        };
        if (least == 1) {
            pass.run();
            return;
        }
        declareFor(passes);
        round = " + " + subject.ranks() + " * " + nextCounter();
        loop(Integer.toString(least), pass);
        round = "";
    }

    private void observe(Joint joint) {
        joint.all(Instruction.Observe.class).stream()
                .filter(each -> each.notation() == Notation.ORIGINS || each.notation() == Notation.IMAGE)
                .findFirst()
                .ifPresentOrElse(
                        data -> {
                            if (checks(data.output())) {
                                observeData(joint, buffer(data.operands().get(0)));
                            }
                        },
                        () -> observeOtherwise(joint));
    }

    private Check whenPresent(Instruction.Observe observe, Check check) {
        return observe.present().map(flag -> check.ifFound(this, text(flag))).orElse(check);
    }

    /** Whether the step checks what a buffer holds. */
    boolean checksData() {
        return instructions()
                .anyMatch(each -> each instanceof Instruction.Observe observe
                        && (observe.notation() == Notation.ORIGINS || observe.notation() == Notation.IMAGE)
                        && checks(observe.output()));
    }

    /** Those of this step on all ranks, less what is inside them. */
    final Stream<Instruction> instructions() {
        return current.stream().flatMap(joint -> joint.all(Instruction.class).stream());
    }

    private boolean isTraced() {
        return instructions().anyMatch(Instruction.Passes.class::isInstance);
    }

    /** The one rank whose data arrives at another in this step, or {@link Instruction.Passes#ANY}. */
    final int senderTo(int rank) {
        return current.stream()
                .filter(joint -> joint.first() instanceof Instruction.Passes)
                .mapToInt(joint -> joint.on(rank, Instruction.Passes.class).sender())
                .findFirst()
                .orElse(Instruction.Passes.ANY);
    }

    final Buffer buffer(Operand variable) {
        return Objects.requireNonNull(buffers.get(variable));
    }

    final List<Buffer> buffers() {
        return List.copyOf(buffers.values());
    }

    /** Writes a statement for the ranks that have an instruction. */
    final void onEach(Joint joint, IntFunction<String> statement) {
        byRank(rank -> joint.has(rank) ? List.of(statement.apply(rank)) : List.of());
    }

    private Object key(Operand.Variable variable) {
        return variable.isKept() ? variable.slot() : index() + " " + variable.name();
    }

    final boolean isBound(Operand.Variable variable) {
        return names.containsKey(key(variable));
    }

    /** Says what stands for a variable from here on. */
    final String bind(Operand.Variable variable, String text) {
        names.put(key(variable), text);
        return text;
    }

    /** Declares the variables that an instruction is the first to set, outside any block that it opens. */
    final void declareFor(Joint joint) {
        Map<Object, Operand.Variable> fresh = new LinkedHashMap<>();
        joint.all(Instruction.class).stream()
                .flatMap(Printer::setBy)
                .filter(variable -> !isBound(variable))
                .forEach(variable -> fresh.putIfAbsent(key(variable), variable));
        declare(new ArrayList<>(fresh.values()));
    }

    private static Stream<Operand.Variable> setBy(Instruction instruction) {
        Stream<Operand> operands = instruction instanceof Instruction.Invoke invoke
                ? invoke.operands().stream()
                : instruction instanceof Instruction.Assign assign ? Stream.of(assign.variable()) : Stream.empty();
        return Stream.concat(
                operands.filter(Operand.Variable.class::isInstance).map(Operand.Variable.class::cast),
                instruction.body().stream().flatMap(Printer::setBy));
    }

    final String text(Operand operand) {
        if (operand instanceof Operand.Constant constant) {
            return text(constant.value());
        } else if (operand instanceof Operand.Variable variable) {
            return Objects.requireNonNull(names.get(key(variable)), variable.name());
        } else if (operand instanceof Operand.Sum sum) {
            return text(sum.left()) + (sum.subtracts() ? " - " : " + ") + enclosed(text(sum.right()));
        }
        return compound(operand);
    }

    /** Fortran allows no sign after an operator. */
    private static String enclosed(String term) {
        return term.startsWith("-") ? "(" + term + ")" : term;
    }

    final IntStream ranks() {
        return IntStream.range(0, subject.ranks());
    }
}
