package org.mpiconform.reports.repro;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Lowering;
import org.mpiconform.model.program.Operand;

/** Writes the programs that the ranks run for one step as one piece of C. What only a probe needs is left out. */
final class CInstructions {
    private final CSource c;
    private final List<List<Instruction>> programs;
    private final Map<Operand, String> names = new HashMap<>();
    private final Map<Operand, CArray> arrays = new LinkedHashMap<>();

    CInstructions(CSource c) {
        this.c = c;
        this.programs = ranks().mapToObj(rank -> Lowering.of(c.subject.script, c.index(), rank))
                .toList();
    }

    private IntStream ranks() {
        return IntStream.range(0, c.subject.ranks());
    }

    private static <T> Stream<T> only(Class<T> kind, List<Instruction> program) {
        return program.stream().filter(kind::isInstance).map(kind::cast);
    }

    void write() {
        c.commitAll(rank -> only(Instruction.Commit.class, programs.get(rank))
                .map(Instruction.Commit::type)
                .toList());
        programs.stream()
                .flatMap(program -> only(Instruction.Reserve.class, program))
                .map(Instruction.Reserve::buffer)
                .distinct()
                .sorted(Comparator.comparingInt(Operand.Local::slot))
                .forEach(buffer -> arrays.put(
                        buffer,
                        new CArray(
                                c,
                                buffer.name(),
                                rank -> only(Instruction.Reserve.class, programs.get(rank))
                                        .filter(reserve -> reserve.buffer().equals(buffer))
                                        .findFirst())));
        calls(rank -> programs.get(rank).stream()
                .takeWhile(each -> !(each instanceof Instruction.Passes))
                .toList());
        only(Instruction.Passes.class, programs.get(0)).findFirst().ifPresentOrElse(this::passes, () -> observe(""));
        calls(rank -> programs.get(rank).stream()
                .dropWhile(each -> !(each instanceof Instruction.Passes))
                .toList());
        arrays.values().forEach(CArray::release);
    }

    /** A program knows what should arrive, so it needs only as many passes as there must be. */
    private void passes(Instruction.Passes passes) {
        String round = passes.least() > 1 ? " + " + c.subject.ranks() + " * round" : "";
        Runnable pass = () -> {
            arrays.values().forEach(array -> array.fill(round));
            calls(rank -> only(Instruction.Passes.class, programs.get(rank))
                    .findFirst()
                    .orElseThrow()
                    .body());
            observe(round);
        };
        if (round.isEmpty()) {
            pass.run();
        } else {
            c.block("for (int round = 0; round < " + passes.least() + "; round++) {", pass);
        }
    }

    /** A rank makes the first so many of the calls that any makes. */
    private void calls(IntFunction<List<Instruction>> part) {
        List<List<Instruction.Invoke>> calls = ranks().mapToObj(
                        rank -> only(Instruction.Invoke.class, part.apply(rank)).toList())
                .toList();
        for (int position = 0;
                position < calls.stream().mapToInt(List::size).max().orElse(0);
                position++) {
            int at = position;
            List<Integer> callers =
                    ranks().filter(rank -> calls.get(rank).size() > at).boxed().toList();
            IntFunction<Instruction.Invoke> invoke =
                    rank -> calls.get(callers.contains(rank) ? rank : callers.get(callers.size() - 1))
                            .get(at);
            Instruction.Invoke first = invoke.apply(0);
            List<Formal> formals = first.procedure().formals(first.form());
            String arguments = IntStream.range(0, formals.size())
                    .mapToObj(i -> argument(
                            formals.get(i),
                            first.form(),
                            rank -> invoke.apply(rank).operands().get(i)))
                    .collect(Collectors.joining(", "));
            c.byRank(rank -> callers.contains(rank) ? List.of(first.cName() + "(" + arguments + ");") : List.of());
        }
    }

    private String argument(Formal formal, Form form, IntFunction<Operand> operand) {
        if (formal.sort() == Sort.BUFFER) {
            return c.pick(rank -> Optional.ofNullable(arrays.get(operand.apply(rank)))
                    .map(array -> array.argument(rank))
                    .orElseGet(() -> text(operand.apply(rank))));
        }
        if (formal.array()) {
            return array(formal, formal.cType(form), operand);
        }
        if (formal.direction() == Formal.Direction.IN || operand.apply(0).equals(Operand.STATUS_IGNORE)) {
            return c.pick(rank -> text(operand.apply(rank)));
        }
        return "&" + names.computeIfAbsent(operand.apply(0), output -> declare(formal, form, output));
    }

    private String declare(Formal formal, Form form, Operand output) {
        if (!(output instanceof Operand.Local local)) {
            String name =
                    c.keep(c.declare(formal.cType(form), formal.sort().name().toLowerCase(Locale.ROOT), ""));
            return formal.sort() == Sort.STATUS ? name : c.own(name);
        }
        return formal.sort().takesNumbers()
                ? c.output(formal.cType(form), local.name())
                : c.declare(formal.cType(form), local.name(), "");
    }

    /** It is a variable, since a nonblocking call may read it until it completes. */
    private String array(Formal formal, String type, IntFunction<Operand> operand) {
        List<String> items = ranks().mapToObj(
                        rank -> ((Operand.Given) operand.apply(rank)).value() instanceof Value.Items list
                                ? list.items().stream().map(c::text).collect(Collectors.joining(", ", "{", "}"))
                                : "")
                .toList();
        if (Set.copyOf(items).size() == 1) {
            return items.get(0).isEmpty() ? "NULL" : c.declare(type, formal.name(), "[] = " + items.get(0));
        }
        return c.declare(
                type + " *",
                formal.name(),
                " = " + c.pick(rank -> items.get(rank).isEmpty() ? "NULL" : "(" + type + "[])" + items.get(rank)));
    }

    private String text(Operand operand) {
        return operand instanceof Operand.Given given
                ? c.text(given.value())
                : Objects.requireNonNull(names.get(operand));
    }

    private void observe(String round) {
        for (String output : c.step().outputs()) {
            List<Instruction.Observe> ranks = programs.stream()
                    .flatMap(program -> only(Instruction.Observe.class, program)
                            .filter(each -> each.output().equals(output)))
                    .toList();
            Optional<Operand> variable = ranks.stream()
                    .map(Instruction.Observe::operand)
                    .filter(each -> names.containsKey(each) || arrays.containsKey(each))
                    .findFirst();
            variable.ifPresent(operand -> {
                if (arrays.containsKey(operand)) {
                    arrays.get(operand).expect(output, round);
                } else if (ranks.get(0).sort() == Sort.COMM) {
                    c.expect(
                            output,
                            "(" + text(operand) + " == MPI_COMM_NULL)",
                            value -> text(operand) + (value.toString().equals("VALID") ? " != " : " == ")
                                    + "MPI_COMM_NULL");
                } else {
                    c.expect(output, text(operand));
                }
            });
        }
    }
}
