package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Notation;
import org.mpiconform.model.program.Operand;
import org.mpiconform.model.rule.Demand;

/** How a program in C checks each kind of output that is not data. */
final class CObservations {
    /** A library may cut a name that is longer than this. */
    private static final int SAFE_NAME = 63;

    private static final List<String> RETURNED = List.of("combiner", "size", "lb", "extent", "integers", "addresses");

    private final CSource c;

    CObservations(CSource c) {
        this.c = c;
    }

    Check check(int rank, Instruction.Observe observe) {
        List<Operand> a = observe.operands();
        if (observe.notation() == Notation.SENTINEL) {
            return Check.NONE;
        }
        String first = a.get(0) instanceof Operand.Variable variable && variable.sort() == Sort.ATTRIBUTE
                ? asNumber(variable)
                : c.text(a.get(0));
        Check check = switch (observe.notation()) {
            case FLAG -> Check.of(c, "!!" + first);
            case HANDLE ->
                Check.of(
                        "(" + first + " == " + c.text(a.get(1)) + ")",
                        value -> first
                                + (new Operand.Constant(value).equals(a.get(1)) ? " == " : " != ")
                                + c.text(a.get(1)));
            case ABI_VALUE -> Check.of(c, asNumber(a.get(0)));
            case COMBINER -> Check.of(first, value -> first + " == MPI_COMBINER_" + value);
            case TEXT -> Check.ofText(first, value -> sameText(first, (Value.Text) value));
            case ERROR_FIELD -> Check.of(first, unchanged -> first + " == 0x55555555");
            case DISTANCE -> distance(c.text(a.get(0)), c.term(a.get(1)));
            case OWNER -> owner(a).when(first + " > 0");
            default ->
                observe.output().equals("resultlen")
                        ? Check.of(first, value -> first + " == " + atMost(((Value.Num) value).value()))
                        : Check.of(c, first);
        };
        return c.call() == Call.WIN_SHARED_QUERY ? ofSegment(rank, observe.output(), check) : check;
    }

    private String asNumber(Operand attribute) {
        c.include("stdint");
        return "(intptr_t)" + c.text(attribute);
    }

    private String sameText(String observed, Value.Text text) {
        return text.text().length() < SAFE_NAME
                ? "!strcmp(" + observed + ", " + c.text(text) + ")"
                : "!strncmp(" + observed + ", " + c.text(text) + ", "
                        + atMost(text.text().length()) + ")";
    }

    private static String atMost(long length) {
        return length < SAFE_NAME
                ? Long.toString(length)
                : "(MPI_MAX_OBJECT_NAME > " + length + " ? " + length + " : MPI_MAX_OBJECT_NAME - 1)";
    }

    private Check distance(String pointer, String known) {
        String distance = "(unsigned char *)" + pointer + " - " + known;
        return Check.of(distance, value -> (value instanceof Value.Sym ? pointer : distance) + " == " + c.text(value));
    }

    private Check owner(List<Operand> a) {
        String mark = c.text(a.get(1)) + "[0] - 1";
        return Check.of(mark, value -> (value instanceof Value.Sym ? c.text(a.get(2)) : mark) + " == " + c.text(value));
    }

    /** Of a segment that the library does not give, or rounds up, less can be said. */
    private Check ofSegment(int rank, String output, Check check) {
        String size = c.text(observation("size").operands().get(0));
        boolean shared =
                c.subject.step(((Value.Ref) c.argument(rank, "win")).step()).call() == Call.WIN_ALLOCATE_SHARED;
        if (output.equals("disp_unit") && !shared) {
            return check.when(size + " > 0");
        }
        long least = c.subject.stated(c.index(), rank, "size") instanceof Demand.Between range ? range.least() : 0;
        return output.equals("baseptr") ? check.when(size + " == " + least) : check;
    }

    private Instruction.Observe observation(String output) {
        return c.instructions()
                .flatMap(each -> each instanceof Instruction.Observe observe ? Stream.of(observe) : Stream.empty())
                .filter(observe -> observe.output().equals(output))
                .findFirst()
                .orElseThrow();
    }

    /** Writes the checks of an output that takes more than one condition, and returns whether it is such. */
    boolean write(Joint joint) {
        Instruction.Observe first = (Instruction.Observe) joint.first();
        String output = first.output();
        List<Operand> a = first.operands();
        switch (first.notation()) {
            case DELETIONS ->
                c.expectThat(
                        output,
                        rank -> c.recordsDeletions()
                                ? c.numbers(c.demand(rank, output), "deletions", "deleted")
                                : List.of());
            case NUMBERS, ADDRESSES ->
                c.expectThat(
                        output,
                        rank -> c.demand(rank, output) instanceof Demand.Shuffled all
                                ? shuffled(all)
                                : c.numbers(c.demand(rank, output), c.text(a.get(1)), c.text(a.get(0))));
            case TYPES ->
                c.expectThat(output, rank -> types(c.demand(rank, output), c.text(a.get(1)), c.text(a.get(0))));
            case AT_LEAST -> {
                if (c.checks(output)) {
                    c.expectThat(output, rank -> {
                        List<Operand> own =
                                joint.on(rank, Instruction.Observe.class).operands();
                        return List.of(c.check(c.text(a.get(0)), c.text(a.get(0)) + " >= " + c.text(own.get(1))));
                    });
                }
            }
            case TYPE_NAME -> {
                // A library need not have a type for every pair.
                if (c.call() != Call.VALUE_INDEX
                        || !(c.subject.stated(c.index(), 0, output) instanceof Demand.Either)) {
                    return false;
                }
                c.stopIf(c.text(a.get(0)) + " == MPI_DATATYPE_NULL");
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private List<String> shuffled(Demand.Shuffled all) {
        List<List<Operand>> arrays = c.step().outputs().stream()
                .map(this::observation)
                .filter(observe -> observe.notation() != Notation.TYPES)
                .map(Instruction.Observe::operands)
                .toList();
        int count = all.values().size();
        String total = arrays.stream().map(array -> c.text(array.get(1))).collect(Collectors.joining(" + "));
        List<String> body = new ArrayList<>(List.of(
                all.values().stream()
                        .map(c::text)
                        .collect(Collectors.joining(", ", "const long long numbers[] = {", "};")),
                "int surplus = 0;",
                "for (int i = 0; i < " + count + "; i++) surplus -= numbers[i] == numbers[k];"));
        arrays.forEach(array -> body.add("for (int i = 0; i < " + c.text(array.get(1)) + "; i++) surplus += "
                + c.text(array.get(0)) + "[i] == numbers[k];"));
        body.add(c.check("surplus", "surplus == 0"));
        List<String> lines = new ArrayList<>(List.of(
                "/* The standard does not say which array has which number. */",
                c.check(total, total + " == " + count)));
        lines.addAll(Source.enclosed("for (int k = 0; k < " + count + "; k++) {", body, "}"));
        return lines;
    }

    private List<String> types(Demand demand, String count, String array) {
        return c.counted(demand, count, i -> {
            Demand type = Demands.items(demand).orElseThrow().get(i);
            String item = array + "[" + i + "]";
            return Demands.items(type)
                    .map(fields -> Source.enclosed("{", returned(item, fields), "}"))
                    .orElseGet(() -> c.test(type, item).stream().toList());
        });
    }

    /** A type among the contents that is not named. */
    private List<String> returned(String type, List<Demand> fields) {
        c.use("release");
        Function<String, Demand> field = name -> fields.get(RETURNED.indexOf(name));
        List<String> lines = new ArrayList<>(List.of("envelope inner = decode(" + type + ");"));
        c.condition(field.apply("combiner"), "inner.combiner", value -> "inner.combiner == MPI_COMBINER_" + value)
                .ifPresent(condition -> lines.add(c.check("inner.combiner", condition)));
        lines.addAll(List.of(
                "MPI_Count size;",
                "MPI_Aint lb, extent;",
                "MPI_Type_size_x(" + type + ", &size);",
                "MPI_Type_get_extent(" + type + ", &lb, &extent);"));
        Stream.of("size", "lb", "extent")
                .forEach(name -> c.test(field.apply(name), name).ifPresent(lines::add));
        if (Demands.items(field.apply("integers")).isPresent()) {
            lines.addAll(
                    List.of(
                            "int its_integers[inner.integers + 1];",
                            "MPI_Aint its_addresses[inner.addresses + 1];",
                            "MPI_Datatype its_types[inner.datatypes + 1];",
                            "MPI_Type_get_contents(" + type
                                    + ", inner.integers, inner.addresses, inner.datatypes, its_integers, its_addresses, its_types);"));
            Stream.of("integers", "addresses")
                    .forEach(name -> lines.addAll(c.numbers(field.apply(name), "inner." + name, "its_" + name)));
            lines.add("for (int i = 0; i < inner.datatypes; i++) release(&its_types[i]);");
        }
        lines.add("release(&" + type + ");");
        return lines;
    }
}
