package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.rule.Demand;

/** Envelope and contents. */
final class CDecoding {
    private static final List<String> RETURNED = List.of("combiner", "size", "lb", "extent", "integers", "addresses");

    private final CSource c;

    CDecoding(CSource c) {
        this.c = c;
    }

    void write() {
        if (c.call() == Call.TYPE_GET_ENVELOPE) {
            envelope();
        } else {
            contents();
        }
    }

    private void envelope() {
        List<String> outputs = c.step().outputs().subList(0, c.step().outputs().size() - 1);
        List<String> counts = c.outputs(c.wide("int"), outputs.toArray(String[]::new));
        String combiner = c.output("int", "combiner");
        c.makeOrRaise(List.of(c.given("datatype"), "&" + String.join(", &", counts), "&" + combiner), () -> {
            IntStream.range(0, counts.size()).forEach(i -> c.expect(outputs.get(i), counts.get(i)));
            c.expect("combiner", combiner, value -> combiner + " == MPI_COMBINER_" + value);
        });
    }

    private static String typeOf(String array) {
        return switch (array) {
            case "integers" -> "int";
            case "addresses" -> "MPI_Aint";
            case "large_counts" -> "MPI_Count";
            default -> "MPI_Datatype";
        };
    }

    /** The arrays are as long as the envelope says, and hold garbage, as a caller's may. */
    private void contents() {
        c.use("decode");
        c.include("string");
        String envelope = c.declare("envelope", "lengths", " = envelope_of(" + c.given("datatype") + ")");
        String spare = c.given("spare").equals("0") ? "" : " + " + c.given("spare");
        Map<String, String> arrays = new LinkedHashMap<>();
        for (String output : c.step().outputs()) {
            String array = c.declare(typeOf(output), output, "[" + envelope + "." + output + spare + " + 1]");
            c.invoke("memset", array, "0x55", "sizeof " + array);
            arrays.put(output, array);
        }
        List<String> arguments = new ArrayList<>(List.of(c.given("datatype")));
        arrays.keySet().forEach(output -> arguments.add(envelope + "." + output + spare));
        arguments.addAll(arrays.values());
        c.makeOrRaise(
                arguments,
                () -> arrays.forEach((output, array) -> c.expectThat(output, rank -> {
                    Demand demand = c.demand(rank, output);
                    if (demand instanceof Demand.Shuffled all) {
                        return shuffled(all, envelope, arrays);
                    }
                    return counted(
                            demand,
                            envelope + "." + output,
                            output.equals("datatypes") ? datatypes(demand, array) : c.itemChecks(demand, array));
                })));
    }

    /** The items are looked at only if there are as many as expected. */
    private List<String> counted(Demand demand, String count, List<String> checks) {
        List<String> lines = new ArrayList<>();
        Demands.items(demand).ifPresent(items -> {
            lines.add(c.check(count, count + " == " + items.size()));
            lines.addAll(within(c.opening(count + " == " + items.size()), checks));
        });
        return lines;
    }

    private static List<String> within(String opening, List<String> body) {
        return body.isEmpty()
                ? body
                : Stream.of(Stream.of(opening), body.stream().map(line -> "    " + line), Stream.of("}"))
                        .flatMap(part -> part)
                        .toList();
    }

    private List<String> shuffled(Demand.Shuffled all, String envelope, Map<String, String> arrays) {
        List<String> outputs = arrays.keySet().stream()
                .filter(output -> !output.equals("datatypes"))
                .toList();
        String total = outputs.stream().map(output -> envelope + "." + output).collect(Collectors.joining(" + "));
        List<String> lines = new ArrayList<>(List.of(
                "/* The standard does not say which array has which number. */",
                c.check(total, total + " == " + all.values().size())));
        List<String> body = new ArrayList<>(List.of(
                "int surplus = 0;",
                "for (int i = 0; i < " + all.values().size() + "; i++) surplus -= numbers[i] == numbers[k];"));
        outputs.forEach(output -> body.add("for (int i = 0; i < " + envelope + "." + output + "; i++) surplus += "
                + arrays.get(output) + "[i] == numbers[k];"));
        body.add(c.check("surplus", "surplus == 0"));
        body.add(
                0,
                "const long long numbers[] = {"
                        + all.values().stream().map(c::text).collect(Collectors.joining(", ")) + "};");
        lines.addAll(within("for (int k = 0; k < " + all.values().size() + "; k++) {", body));
        return lines;
    }

    private List<String> datatypes(Demand demand, String array) {
        List<String> lines = new ArrayList<>();
        List<Demand> types = Demands.items(demand).orElse(List.of());
        for (int i = 0; i < types.size(); i++) {
            String type = array + "[" + i + "]";
            Optional<List<Demand>> fields = Demands.items(types.get(i));
            if (fields.isPresent()) {
                lines.addAll(within("{", returned(type, fields.get())));
            } else {
                c.test(types.get(i), type).ifPresent(lines::add);
            }
        }
        return lines;
    }

    /** A type among the contents that is not named. */
    private List<String> returned(String type, List<Demand> fields) {
        Function<String, Demand> field = name -> fields.get(RETURNED.indexOf(name));
        List<String> lines = new ArrayList<>(List.of("envelope inner = envelope_of(" + type + ");"));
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
                    .forEach(name -> lines.addAll(counted(
                            field.apply(name), "inner." + name, c.itemChecks(field.apply(name), "its_" + name))));
            lines.add("for (int i = 0; i < inner.datatypes; i++) release(&its_types[i]);");
        }
        c.use("release");
        lines.add("release(&" + type + ");");
        return lines;
    }
}
