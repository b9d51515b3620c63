package org.mpiconform.cases.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.Spelling;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Named;

/** Gives the terms of one case their meaning, and checks each argument against its parameter. */
final class Resolver {
    private final int ranks;
    private final Map<String, Sort> variables = new LinkedHashMap<>();

    Resolver(int ranks) {
        this.ranks = ranks;
    }

    void define(Term name, Expr.Apply call) {
        Sort sort = call.call().result();
        if (sort == Sort.NOTHING) {
            throw new BadInput(
                    name.place(),
                    call.call().word() + " makes nothing that a name could keep; state its answer with =>");
        }
        if (sort == Sort.TYPE && sort.symbols().contains(Vocabulary.constant(name.text()))) {
            throw new BadInput(name.place(), name.text() + " is the name of a predefined type; choose another");
        }
        variables.put(name.lowerCase(), sort);
    }

    Expr.Apply call(Term term) {
        if (term.kind() != Term.Kind.CALL) {
            throw term.isNot("a call");
        }
        Vocabulary.Meaning meaning = Vocabulary.call(term);
        Call call = meaning.call();
        List<Parameter> parameters = call.parameters();
        List<Term> given = new ArrayList<>(term.parts());
        List<Expr> arguments = new ArrayList<>();
        if (!parameters.isEmpty() && parameters.get(0).sort() == Sort.PLACEMENT) {
            boolean inPlace = !given.isEmpty() && isInPlace(given.get(0));
            given.subList(0, inPlace ? 1 : 0).clear();
            arguments.add(
                    inPlace
                            ? Expr.Constant.IN_PLACE
                            : new Expr.Constant(parameters.get(0).byDefault()));
            parameters = parameters.subList(1, parameters.size());
        }
        Term length = call.lengthPosition().isPresent() && given.size() == parameters.size() + 1
                ? given.remove(call.lengthPosition().getAsInt())
                : null;
        int replaced = call == Call.ABI_CONSTANT ? 0 : expandInPlace(call, given);
        Term comm = !given.isEmpty()
                        && !parameters.isEmpty()
                        && parameters.get(parameters.size() - 1).sort() == Sort.COMM
                        && isCommunicator(given.get(given.size() - 1))
                ? given.remove(given.size() - 1)
                : null;
        if (given.size() > parameters.size() - (comm == null ? 0 : 1)
                || (given.size() < parameters.size()
                        && !parameters.get(given.size()).optional())) {
            String names = parameters.stream()
                    .map(p -> p.optional() ? "[" + p.name() + "]" : p.name())
                    .collect(Collectors.joining(", "));
            throw new BadInput(
                    term.place(),
                    "expected " + call.word() + "(" + names + "), found "
                            + term.parts().size() + " argument" + (term.parts().size() == 1 ? "" : "s"));
        }
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Term written = i < given.size() ? given.get(i) : parameter.sort() == Sort.COMM ? comm : null;
            if (replaced > 0 && call.inPlaceOf().contains(parameter.name())) {
                arguments.add(Expr.Constant.IN_PLACE);
            } else {
                arguments.add(
                        written == null
                                ? new Expr.Constant(parameter.byDefault())
                                : argument(written, parameter, parameter.array(), meaning));
            }
        }
        // The arrays of a collective may be ignored, and have the length of a communicator; so the model checks those.
        for (int rank = 0; rank < ranks && call.lengthPosition().isPresent(); rank++) {
            checkLengths(given, parameters, length, rank);
        }
        return new Expr.Apply(call, meaning.form(), List.copyOf(arguments));
    }

    private static boolean isInPlace(Term term) {
        return term.kind() == Term.Kind.WORD && Vocabulary.constant(term.text()).equals(Value.IN_PLACE.name());
    }

    /** Repeats {@code IN_PLACE} for each argument that it stands for, and returns how many those are. */
    private static int expandInPlace(Call call, List<Term> given) {
        List<String> replaced = call.inPlaceOf();
        for (int i = 0; i < given.size(); i++) {
            Term term = given.get(i);
            if (isInPlace(term)) {
                if (replaced.isEmpty() || call.positionOf(replaced.get(0)) != i) {
                    throw new BadInput(
                            term.place(),
                            replaced.isEmpty()
                                    ? (call.parameters().stream().anyMatch(each -> each.sort() == Sort.PLACEMENT)
                                            ? "in " + call.word() + ", IN_PLACE comes first"
                                            : call.word() + " cannot be made in place")
                                    : "in " + call.word() + ", IN_PLACE stands for " + String.join(", ", replaced));
                }
                given.addAll(i, Collections.nCopies(replaced.size() - 1, term));
                return replaced.size();
            }
        }
        return 0;
    }

    private boolean isCommunicator(Term term) {
        return term.kind() == Term.Kind.WORD
                ? variables.get(term.lowerCase()) == Sort.COMM
                        || Vocabulary.constant(term.text()).equals(Value.COMM_WORLD.name())
                : term.kind() == Term.Kind.CALL
                        && !term.isPerRank()
                        && Vocabulary.call(term).call().result() == Sort.COMM;
    }

    private static void checkLengths(List<Term> given, List<Parameter> parameters, @Nullable Term length, int rank) {
        long common = -1;
        String setBy = "";
        if (length != null) {
            Term count = onRank(length, rank);
            if (count.kind() != Term.Kind.NUMBER || count.number() < 0) {
                throw count.isNot("the length of the arrays");
            }
            common = count.number();
            setBy = "the count is ";
        }
        for (int i = 0; i < given.size(); i++) {
            Term array = onRank(given.get(i), rank);
            if (parameters.get(i).array() && common < 0) {
                common = array.parts().size();
                setBy = parameters.get(i).name() + " has ";
            } else if (parameters.get(i).array() && array.parts().size() != common) {
                throw new BadInput(
                        array.place(),
                        "the length of " + parameters.get(i).name() + " is "
                                + array.parts().size() + ", but " + setBy + common);
            }
        }
    }

    private static Term onRank(Term term, int rank) {
        return term.isPerRank() && rank < term.parts().size()
                ? onRank(term.parts().get(rank), rank)
                : term;
    }

    private Expr perRank(Term term, Function<Term, Expr> each) {
        if (term.parts().size() != ranks) {
            throw new BadInput(
                    term.place(),
                    "per_rank has " + term.parts().size() + " values, but the case has " + ranks
                            + (ranks == 1 ? " rank" : " ranks"));
        }
        return new Expr.PerRank(term.parts().stream().map(each).toList());
    }

    private Expr argument(Term term, Parameter parameter, boolean array, Vocabulary.Meaning call) {
        if (term.isPerRank()) {
            return perRank(term, part -> argument(part, parameter, array, call));
        }
        Sort sort = parameter.sort();
        if (array && term.kind() != Term.Kind.ARRAY) {
            throw term.isNot("an array for " + parameter.name());
        }
        if (sort == Sort.AMODE && term.kind() == Term.Kind.ARRAY) {
            return new Expr.Array(term.parts().stream()
                    .map(mode -> word(mode, sort, parameter.name()))
                    .toList());
        }
        if (array) {
            return new Expr.Array(term.parts().stream()
                    .map(part -> argument(part, parameter, false, call))
                    .toList());
        }
        if (term.kind() == Term.Kind.NUMBER && sort.takesNumbers()) {
            return number(term, parameter, call);
        }
        if (term.kind() == Term.Kind.STRING && sort == Sort.TEXT) {
            return new Expr.Constant(new Value.Text(term.text()));
        }
        if (term.kind() == Term.Kind.WORD) {
            return word(term, sort, parameter.name());
        }
        if (term.kind() == Term.Kind.CALL && fits(Vocabulary.call(term).call().result(), sort)) {
            return call(term);
        }
        throw term.isNot(sort.description() + " for " + parameter.name());
    }

    private static Expr number(Term term, Parameter parameter, Vocabulary.Meaning call) {
        if (parameter.sort().isInt(call.form()) && term.number() != (int) term.number()) {
            Optional<Form> wider = Arrays.stream(Form.values())
                    .filter(form -> form.narrow() == call.form()
                            && !parameter.sort().isInt(form)
                            && call.call().since(form).isPresent())
                    .findFirst();
            throw new BadInput(
                    term.place(),
                    term.text() + " does not fit in the int " + parameter.name()
                            + wider.map(form -> "; use " + form.word(call.call().word()))
                                    .orElse(""));
        }
        return Expr.number(term.number());
    }

    private static boolean fits(@Nullable Sort made, Sort wanted) {
        return made == wanted || (made == Sort.BYTES && wanted == Sort.DISPLACEMENT);
    }

    private Expr word(Term term, Sort sort, String parameter) {
        Sort kept = variables.get(term.lowerCase());
        if (fits(kept, sort)) {
            return new Expr.Variable(term.lowerCase());
        }
        String constant =
                sort == Sort.ABI_NAME ? Vocabulary.standardName(term.text()) : Vocabulary.constant(term.text());
        if (sort.symbols().contains(constant)) {
            return Expr.symbol(constant);
        }
        if (kept != null) {
            throw new BadInput(
                    term.place(),
                    "expected " + sort.description() + " for " + parameter + ", but " + term.text() + " is "
                            + kept.description());
        }
        List<String> known = new ArrayList<>(variables.keySet().stream()
                .filter(name -> fits(variables.get(name), sort))
                .toList());
        known.addAll(sort.symbols());
        String near = Spelling.suggestion(constant, known);
        String typed = Cursor.shortened(term.text());
        throw new BadInput(
                term.place(),
                (sort == Sort.TYPE
                                ? "unknown type " + typed
                                : "expected " + sort.description() + " for " + parameter + ", found " + typed)
                        + near);
    }

    /** A value after {@code =>}. */
    Expr stated(Term term) {
        if (term.isPerRank()) {
            return perRank(term, this::stated);
        }
        return switch (term.kind()) {
            case NUMBER -> Expr.number(term.number());
            case STRING -> new Expr.Constant(new Value.Text(term.text()));
            case WORD -> {
                String constant = Vocabulary.constant(term.text());
                yield Expr.symbol(Named.withSymbol(constant).map(Named::name).orElse(constant));
            }
            case ARRAY -> new Expr.Array(term.parts().stream().map(this::stated).toList());
            case CALL -> {
                Expr.Apply call = call(term);
                if (call.call() == Call.GET_ADDRESS
                        && call.parts().get(0) instanceof Expr.Constant c
                        && c.value() instanceof Value.Num offset) {
                    yield new Expr.Constant(new Value.Address(offset.value()));
                }
                throw term.isNot("a value");
            }
        };
    }
}
