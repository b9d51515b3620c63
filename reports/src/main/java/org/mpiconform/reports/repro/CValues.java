package org.mpiconform.reports.repro;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Element;
import org.mpiconform.model.call.Places;
import org.mpiconform.model.call.Values;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.rule.Demand;

/** How a program in C gives values to a call that computes, and checks its results. */
final class CValues {
    private final CSource c;

    CValues(CSource c) {
        this.c = c;
    }

    void fill(Joint joint, Buffer buffer) {
        c.include("string");
        c.line("memset(%1$s + %2$s, 0x55, %3$s - %2$s);".formatted(buffer.name(), "(" + buffer.low + ")", buffer.high));
        c.byRank(rank -> {
            Instruction.Fill own = joint.on(rank, Instruction.Fill.class);
            Values.Part part = own.part();
            return !joint.has(rank)
                    ? List.of()
                    : forEach(
                            part.filled(),
                            eachField(
                                    part.element(),
                                    f -> Stream.of(c.assignment(
                                            field(buffer, part.filled(), part.element(), f),
                                            value(part.element(), f, part.cycle(), part.filled(), own.step())))));
        });
    }

    void collect(Joint joint, Buffer buffer) {
        String output = ((Instruction.Collect) joint.first()).part().output();
        if (!c.checks(output)) {
            return;
        }
        c.use("compare-value");
        String count = c.declare("long", "wrong_elements", " = 0");
        c.expectThat(output, rank -> {
            if (!joint.has(rank) || !(c.demand(rank, output) instanceof Demand.Cycle cycle)) {
                return List.of();
            }
            Instruction.Collect own = joint.on(rank, Instruction.Collect.class);
            Values.Part part = own.part();
            List<String> lines = new ArrayList<>(forEach(
                    part.collected(),
                    eachField(
                            part.element(),
                            f -> Stream.of("COMPARE_VALUE(" + buffer.name() + ", "
                                    + (part.truth() ? "!!" : "") + field(buffer, part.collected(), part.element(), f)
                                    + ", ("
                                    + value(part.element(), f, cycle.values(), part.collected(), own.step()) + "), "
                                    + count
                                    + ");"))));
            Stream.of(part.collected(), part.filled())
                    .distinct()
                    .forEach(places -> lines.addAll(forEach(
                            places,
                            part.element().storage().stream()
                                    .map(span -> "memset(" + buffer.name() + " + " + offset(places, span.low())
                                            + ", 0x55, " + span.length() + ");")
                                    .toList())));
            lines.add("COMPARE_REST(" + String.join(", ", buffer.name(), buffer.low, buffer.high, count) + ");");
            lines.add(c.check(count, count + " == 0"));
            return lines;
        });
    }

    private static List<String> eachField(Element element, IntFunction<Stream<String>> statements) {
        return IntStream.range(0, element.fields().size())
                .boxed()
                .flatMap(statements::apply)
                .toList();
    }

    private List<String> forEach(Places places, List<String> body) {
        return places.count() == 0 ? List.of() : c.loop("i", "0", Long.toString(places.count()), body);
    }

    /** In bytes, of a place in element i. */
    private static String offset(Places places, long within) {
        int each = places.offsets().size();
        long first = places.first() + within;
        String copies = each == 1
                ? places.stride() + " * i"
                : "i / " + each + " * " + places.stride() + " + "
                        + places.offsets().stream()
                                .map(String::valueOf)
                                .collect(Collectors.joining(", ", "(long[]){", "}"))
                        + "[i % " + each + "]";
        return "(" + copies + (first == 0 ? "" : first < 0 ? " - " + -first : " + " + first) + ")";
    }

    private String field(Buffer buffer, Places places, Element element, int index) {
        Element.Field field = element.fields().get(index);
        boolean array = element.fields().size() == 1
                && places.offsets().size() == 1
                && places.first() == 0
                && places.stride() == field.size();
        return array
                ? "((" + type(field) + " *)" + buffer.name() + ")[i]"
                : "*(" + type(field) + " *)(" + buffer.name() + " + " + offset(places, field.offset()) + ")";
    }

    private String type(Element.Field field) {
        if (field.kind() == Element.Kind.REAL) {
            return field.isX87() || field.isDoubleDouble()
                    ? "long double"
                    : Map.of(Float.BYTES, "float", Double.BYTES, "double")
                            .getOrDefault(field.size(), "_Float" + Byte.SIZE * field.size());
        }
        c.include("stdint");
        boolean signed = field.kind() == Element.Kind.SIGNED;
        return field.size() > Long.BYTES
                ? (signed ? "__int128_t" : "__uint128_t")
                : (signed ? "int" : "uint") + Byte.SIZE * field.size() + "_t";
    }

    /** Of element i in this round. */
    private String value(Element element, int index, List<List<BigInteger>> cycle, Places places, int step) {
        Element.Field field = element.fields().get(index);
        String table = cycle.stream()
                .limit(step == 0 ? places.count() : Values.PERIOD)
                .map(value -> literal(field, value.get(index)))
                .collect(Collectors.joining(", ", "(" + type(field) + "[]){", "}"));
        String turn = step == 0 ? "i" : step == 1 ? "(i + round)" : "(i + " + step + " * round)";
        return table + "[" + turn + (step == 0 && places.count() <= Values.PERIOD ? "" : " % " + Values.PERIOD) + "]";
    }

    private static String literal(Element.Field field, BigInteger number) {
        if (number.abs().bitLength() < Long.SIZE) {
            return number.toString();
        }
        if (field.kind() == Element.Kind.REAL) {
            return number + ".0L";
        }
        return field.size() == Long.BYTES
                ? number + "u"
                : (number.signum() < 0 ? "-" : "") + "(__int128_t)((__uint128_t)"
                        + number.abs().shiftRight(Long.SIZE) + "u << 64 | "
                        + Long.toUnsignedString(number.abs().longValue()) + "u)";
    }
}
