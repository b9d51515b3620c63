package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/**
 * Envelope and contents (5.1.13). The standard's tables are for the plain constructors; for a large-count one it does
 * not say which array receives which number, so only the numbers as a whole are judged.
 */
public final class Decoding {
    private static final Allowed ERR_TYPE = Allowed.exactly(new Value.Sym("ERR_TYPE"), Clause.DECODE_LARGE);

    /** Whether the library's own envelope said that a type has large counts. */
    private final Map<Datatype, Boolean> saidLarge = new HashMap<>();

    private Decoding() {}

    public static Answer envelope(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        if (type.isCopy()) {
            return ofCopy(in, type, combinerOfCopy(type));
        }
        Recipe recipe = type.recipe();
        List<Allowed> outputs = new ArrayList<>();
        if (recipe.form() == Form.C) {
            outputs.addAll(Collections.nCopies(in.form() == Form.C ? 3 : 2, Allowed.unspecified(Clause.DECODE_LARGE)));
        } else {
            outputs.add(Allowed.exactly(recipe.integers().size(), Clause.ENVELOPE));
            outputs.add(Allowed.exactly(recipe.addresses().size(), Clause.ENVELOPE));
            if (in.form() == Form.C) {
                outputs.add(Allowed.exactly(0, Clause.ENVELOPE));
            }
        }
        outputs.add(Allowed.exactly(recipe.datatypes().size(), Clause.ENVELOPE));
        outputs.add(Allowed.exactly(recipe.combiner(), Clause.ENVELOPE));
        if (in.form() == Form.C) {
            in.saidNumber("num_large_counts")
                    .ifPresent(n ->
                            in.state(Decoding.class, Decoding::new).saidLarge.put(type, n > 0));
        }
        return unlessTooLarge(in, type, outputs);
    }

    public static Answer contents(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        Recipe recipe = type.recipe();
        if (recipe.call().isEmpty()) {
            throw Stop.erroneous(Clause.CONTENTS, "a named type has no contents");
        }
        if (in.number("spare") < 0) {
            throw Stop.erroneous(Clause.CONTENTS, "the arrays are shorter than the envelope says");
        }
        if (type.isCopy()) {
            return ofCopy(in, type, membersOfCopy(type));
        }
        List<Allowed> outputs = new ArrayList<>();
        if (recipe.form() == Form.C) {
            outputs.addAll(Collections.nCopies(in.form() == Form.C ? 2 : 1, Allowed.unspecified(Clause.DECODE_LARGE)));
            outputs.add(allNumbers(in, recipe));
        } else {
            outputs.add(numbers(in, recipe.integers()));
            outputs.add(numbers(in, recipe.addresses()));
            if (in.form() == Form.C) {
                outputs.add(numbers(in, List.of()));
            }
        }
        outputs.add(datatypes(in, recipe.datatypes()));
        return unlessTooLarge(in, type, outputs);
    }

    /** The type that was given to the constructor, at an index of the contents. */
    public static Datatype member(Invocation in) {
        Datatype type = Datatype.of(in, "datatype");
        if (type.isCopy()) {
            throw Stop.unspecified(Clause.FILE_VIEW_TYPES, "a type from a view may be made of any others");
        }
        if (in.number("index") < 0 || in.number("index") >= type.members().size()) {
            throw Stop.erroneous(Clause.CONTENTS, "the contents have no type at that index");
        }
        return type.members().get((int) in.number("index"));
    }

    /** A type from {@code MPI_File_get_view} can be decoded, but only the last output is at all constrained. */
    private static Answer ofCopy(Invocation in, Datatype type, Allowed last) {
        List<Allowed> outputs = new ArrayList<>(Collections.nCopies(
                in.call().outputs(in.form()).size() - 1, Allowed.unspecified(Clause.FILE_VIEW_TYPES)));
        outputs.add(last);
        Answer answer = new Answer(outputs, null, false).because(Clause.FILE_VIEW_TYPES);
        Datatype original = type;
        while (original.isCopy()) {
            original = original.recipe().datatypes().get(0);
        }
        return in.form() != Form.C && original.recipe().form() == Form.C ? answer.orRaising(ERR_TYPE) : answer;
    }

    private static Allowed combinerOfCopy(Datatype type) {
        boolean portable = Scaling.isPortable(type);
        // A derived type can have the very type map of a predefined one, which is then a fair thing to return.
        boolean mayBeNamed = !type.recipe().datatypes().get(0).isPredefined()
                && (type.isPair()
                        || type.map().shape() instanceof Shape.Entry
                        || (type.map().census().entries().equals(Whole.of(2))
                                && type.map().size().equals(type.map().extent())));
        return Allowed.such(
                portable ? "the combiner of a new, portable type" : "the combiner of a new type",
                combiner -> combiner instanceof Value.Sym
                        && (mayBeNamed || !combiner.toString().matches("NAMED|F90_.*|VALUE_INDEX"))
                        && (!portable || Scaling.isPortable(combiner)),
                portable
                        ? new Clause[] {Clause.FILE_VIEW_TYPES, Clause.FILE_VIEW_PORTABLE}
                        : new Clause[] {Clause.FILE_VIEW_TYPES});
    }

    private static Allowed membersOfCopy(Datatype type) {
        if (!Scaling.isPortable(type)) {
            return Allowed.unspecified(Clause.FILE_VIEW_TYPES);
        }
        return Allowed.such(
                "portable types",
                value -> value instanceof Value.Items members
                        && members.items().stream()
                                .allMatch(member -> !(member instanceof Value.Items fields)
                                        || fields.items().stream().limit(1).allMatch(Scaling::isPortable)),
                Clause.FILE_VIEW_PORTABLE);
    }

    private static Answer unlessTooLarge(Invocation in, Datatype type, List<Allowed> outputs) {
        Answer answer = new Answer(outputs, null, false);
        if (in.form() == Form.C || type.recipe().form() != Form.C) {
            return answer;
        }
        boolean beyondInt = type.recipe().integers().stream()
                .anyMatch(v -> v instanceof Value.Num n && n.value() != (int) n.value());
        Boolean large = in.state(Decoding.class, Decoding::new).saidLarge.get(type);
        if (beyondInt || Boolean.TRUE.equals(large)) {
            return Answer.raising(ERR_TYPE);
        }
        return large == null ? answer.orRaising(ERR_TYPE) : answer;
    }

    private static Allowed numbers(Invocation in, List<Value> values) {
        return Allowed.equivalentTo(new Value.Items(values), raw(in, values)::equals, Clause.CONTENTS);
    }

    /** Contents hold the library's own integers for the standard's constants. */
    private static Value.Items raw(Invocation in, List<Value> values) {
        List<Value> raw = new ArrayList<>(values);
        raw.replaceAll(v -> v instanceof Value.Sym s ? Value.of(in.platform().constant(s.name())) : v);
        return new Value.Items(raw);
    }

    /** The last array of numbers must hold whichever arguments the others do not. */
    private static Allowed allNumbers(Invocation in, Recipe recipe) {
        List<Value> arguments = Stream.concat(recipe.integers().stream(), recipe.addresses().stream())
                .toList();
        List<Value> elsewhere = new ArrayList<>();
        for (String output : in.form() == Form.C ? List.of("integers", "addresses") : List.of("integers")) {
            if (in.said(output).orElse(null) instanceof Value.Items array) {
                elsewhere.addAll(array.items());
            }
        }
        return Allowed.such(
                        () -> "with the other arrays, the numbers " + arguments,
                        last -> last instanceof Value.Items array
                                && tally(Stream.concat(elsewhere.stream(), array.items().stream()))
                                        .equals(tally(raw(in, arguments).items().stream())),
                        Clause.DECODE_LARGE,
                        Clause.CONTENTS)
                .stating(() -> new Demand.Shuffled(arguments));
    }

    private static Map<Value, Long> tally(Stream<Value> values) {
        return values.collect(Collectors.groupingBy(value -> value, Collectors.counting()));
    }

    /** A probe gives a named type by its name, any other as {@code [combiner, size, lb, extent, integers, addresses]}. */
    private static Allowed datatypes(Invocation in, List<Datatype> types) {
        List<Allowed> each = new ArrayList<>();
        List<Value> answers = new ArrayList<>();
        for (Datatype type : types) {
            Allowed allowed = describe(in, type);
            each.add(allowed);
            allowed.only().ifPresent(answers::add);
        }
        Predicate<Value> test = value -> admitsEach(each, value);
        if (answers.size() == each.size()) {
            return Allowed.equivalentTo(new Value.Items(answers), test, Clause.CONTENTS_TYPES);
        }
        return Allowed.such(() -> description(each), test, Clause.CONTENTS_TYPES)
                .statingEach(each);
    }

    private static Allowed describe(Invocation in, Datatype type) {
        Recipe recipe = type.recipe();
        if (type.isCopy()) {
            return Allowed.unspecified(Clause.FILE_VIEW_TYPES);
        }
        if (recipe.call().isEmpty()) {
            return Allowed.equivalentTo(
                    new Value.Sym(recipe.symbols().get(0)),
                    value -> recipe.symbols().contains(value.toString()),
                    Clause.CONTENTS_TYPES);
        }
        List<Allowed> parts = new ArrayList<>();
        parts.add(Allowed.exactly(recipe.combiner(), Clause.CONTENTS_TYPES));
        parts.add(Measures.size(in, Unit.BYTE, type.map(), in.platform().bits(Named.COUNT), Clause.CONTENTS_TYPES));
        parts.addAll(Measures.bounds(in, Unit.BYTE, type.map(), in.platform().bits(Named.AINT), Clause.CONTENTS_TYPES));
        for (List<Value> array : List.of(recipe.integers(), recipe.addresses())) {
            parts.add(recipe.form() == Form.C ? Allowed.unspecified() : numbers(in, array));
        }
        return Allowed.such(() -> description(parts), value -> admitsEach(parts, value), Clause.CONTENTS_TYPES)
                .statingEach(parts);
    }

    private static String description(List<Allowed> parts) {
        return parts.stream().map(Allowed::description).toList().toString();
    }

    private static boolean admitsEach(List<Allowed> parts, Value value) {
        if (!(value instanceof Value.Items array) || array.items().size() != parts.size()) {
            return false;
        }
        for (int i = 0; i < parts.size(); i++) {
            if (!parts.get(i).admits(array.items().get(i))) {
                return false;
            }
        }
        return true;
    }
}
