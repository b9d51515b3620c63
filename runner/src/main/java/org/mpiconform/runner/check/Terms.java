package org.mpiconform.runner.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;

/** Turns the arguments of recorded calls into expressions of the case language. */
final class Terms {
    static final Expr WORLD = new Expr.Constant(Value.COMM_WORLD);
    static final Expr INT = Expr.symbol("INT");

    private static final int MAX_DEPTH = 90;

    private final Model model;
    private final Map<String, Expr> types = new HashMap<>();
    private final Map<Expr, Optional<TypeMap>> maps = new HashMap<>();

    /** The types that stand for others, which were too long to record or lie too far apart in memory. */
    private final Set<Expr> altered = new HashSet<>();

    private int depth;

    Terms(Model model) {
        this.model = model;
    }

    static Expr.Apply call(Call call, Form form, Object... arguments) {
        List<Expr> parts = new ArrayList<>();
        for (Object each : arguments) {
            parts.add(each instanceof Expr expr ? expr : Expr.number(((Number) each).longValue()));
        }
        call.parameters().stream().skip(parts.size()).forEach(rest -> parts.add(new Expr.Constant(rest.byDefault())));
        return new Expr.Apply(call, form, parts);
    }

    /** One for each rank. */
    static Expr perRank(List<Expr> alternatives) {
        return Set.copyOf(alternatives).size() == 1 ? alternatives.get(0) : new Expr.PerRank(alternatives);
    }

    /** The call of an operation, with the recorded arguments unless {@code given} has others. */
    Expr.Apply apply(Op op, Map<String, Expr> given) {
        return new Expr.Apply(
                op.call,
                op.form,
                op.call.parameters().stream()
                        .map(parameter -> given.containsKey(parameter.name())
                                ? Objects.requireNonNull(given.get(parameter.name()))
                                : parameter.optional() && !op.has(parameter.name())
                                        ? new Expr.Constant(parameter.byDefault())
                                        : argument(op, parameter.name()))
                        .toList());
    }

    /** A type that describes a buffer comes with addresses that a case can have. */
    Expr argument(Op op, String name) {
        String word = op.get(name);
        if (word.startsWith("[") || word.startsWith("<")) {
            return new Expr.Array(
                    Rank.items(word).stream().map(item -> term(op.rank, item)).toList());
        }
        if (name.endsWith("datarep") && !word.equals("?")) {
            return new Expr.Constant(new Value.Text(word));
        }
        Expr term = term(op.rank, word);
        return op.call.movesData() && word.startsWith("$") && !name.startsWith("view_")
                ? near(term, fromBottom(op, name))
                : term;
    }

    private static boolean fromBottom(Op op, String type) {
        List<Formal> buffers = op.call.procedure().orElseThrow().formals(op.form).stream()
                .filter(formal -> formal.sort() == Sort.BUFFER)
                .toList();
        return !type.startsWith("target")
                && buffers.stream()
                        .filter(buffer -> buffer.layout().contains(type) || buffers.size() == 1)
                        .anyMatch(buffer -> op.is(buffer.name(), "BOTTOM"));
    }

    private Expr near(Expr type, boolean absolute) {
        Expr near = FarBlocks.broughtNear(type, absolute, this::map);
        if (!near.equals(type)) {
            altered.add(near);
        }
        return near;
    }

    private Expr term(Rank rank, String word) {
        if (word.startsWith("$")) {
            return type(rank, word.substring(1).replace("!", ""));
        }
        if (word.endsWith("COMMUTING")) {
            boolean commutes = word.equals("COMMUTING");
            return call(Call.OP_CREATE, Form.PLAIN, Expr.symbol(commutes ? "ADD_FN" : "COMPOSE_FN"), commutes ? 1 : 0);
        }
        if (word.matches("-?\\d{1,19}")) {
            return Expr.number(new BigInteger(word).longValue());
        }
        if (!word.matches("\\w+")) {
            throw new NotJudged("an argument is invalid or freed, or comes from a call that is not recorded");
        }
        return Expr.symbol(word);
    }

    private Expr type(Rank rank, String id) {
        Expr known = types.get(id);
        if (known != null) {
            return known;
        }
        Op made = rank.types.get(id);
        if (made == null) {
            throw new NotJudged("its type comes from a site that has made more types than are recorded");
        }
        try {
            if (++depth > MAX_DEPTH) {
                throw new NotJudged("its type is nested more than " + MAX_DEPTH + " deep");
            }
            Expr.Apply type = apply(made, Map.of());
            if (made.isCut() || isAltered(type)) {
                altered.add(type);
            }
            types.put(id, type);
            return type;
        } finally {
            depth--;
        }
    }

    /** Whether a call is given a type that only stands for the program's. */
    boolean isAltered(Expr expr) {
        return altered.contains(expr)
                || expr.parts().stream()
                        .anyMatch(part -> altered.contains(part)
                                || (!(part instanceof Expr.Apply apply
                                                && apply.call().result() == Sort.TYPE)
                                        && isAltered(part)));
    }

    /** Empty if the model has none. */
    Optional<TypeMap> map(Expr type) {
        return maps.computeIfAbsent(type, key -> {
            Case query = new Sketch(1, List.of(call(Call.TYPE_SIZE, Form.PLAIN, type))).toCase("type");
            try {
                return model
                        .typeMaps(CaseParser.parse("type", query.text()).get(0).program())
                        .stream()
                        .findFirst()
                        .map(Map.Entry::getValue)
                        .filter(map -> map.fits(Long.SIZE));
            } catch (BadInput beyondLimits) {
                return Optional.empty();
            }
        });
    }

    /** A count and a type with the signature of others, and if it can be, without their gaps and overlaps. */
    List<Expr> flat(Expr count, Expr type) {
        return map(type)
                .filter(map -> map.census().types().size() == 1)
                .filter(map ->
                        Named.withSymbol(map.census().types().get(0).id()).isPresent())
                .flatMap(map -> Optional.of(map.census().entries().multiply(numberOf(count)))
                        .filter(entries -> entries.bitLength() < Integer.SIZE)
                        .map(entries -> List.<Expr>of(
                                Expr.number(entries.longValue()),
                                Expr.symbol(map.census().types().get(0).id()))))
                .orElse(List.of(count, type));
    }

    /** Zero for what is no number. */
    static long numberOf(Expr expr) {
        return expr instanceof Expr.Constant c && c.value() instanceof Value.Num n ? n.value() : 0;
    }
}
