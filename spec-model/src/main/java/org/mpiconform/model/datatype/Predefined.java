package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** The predefined types: named ones (3.2.2), pairs (6.9.4), and those that are asked for by Fortran kind (19.1.9). */
public final class Predefined {
    private static final Value UNNAMED = new Value.Sym("UNNAMED");

    /** A named type is one object on each rank, which can take a name and attributes. */
    private final Map<String, Datatype> known = new HashMap<>(2);

    private Predefined() {}

    private static Datatype once(Invocation in, String key, Supplier<Datatype> make) {
        Map<String, Datatype> known = in.state(Predefined.class, Predefined::new).known;
        Datatype type = known.get(key);
        if (type == null) {
            type = make.get();
            known.put(key, type);
        }
        return type;
    }

    static Datatype named(Invocation in, String symbol) {
        Optional<Named> basic = Named.withSymbol(symbol);
        if (basic.isPresent()) {
            Named type = basic.get();
            return once(in, type.name(), () -> new Datatype(mapOf(in, type), Recipe.named(type.symbols()), false));
        }
        NamedPair pair = NamedPair.withSymbol(symbol)
                .orElseThrow(() -> Stop.erroneous(Clause.PREDEFINED, "DATATYPE_NULL is not a type"));
        return once(in, symbol, () -> {
            TypeMap map = pairOf(in, mapOf(in, pair.value()), mapOf(in, pair.index()));
            requirePresent(in, symbol);
            return new Datatype(map, Recipe.named(List.of(symbol)), true);
        });
    }

    private static TypeMap mapOf(Invocation in, Named type) {
        in.require(type.since(), () -> "MPI_" + type);
        if (type.isFortran()) {
            requireFortran(in);
        }
        Layout layout = in.platform()
                .layout(type)
                .orElseThrow(
                        () -> Stop.unsupported("the compiler has no type for MPI_" + type + ", which is optional"));
        requirePresent(in, type.name());
        return TypeMap.basic(
                new Basic(type.name(), type.family(), layout, type.externalSize()), new Value.Sym(type.name()));
    }

    private static void requireFortran(Invocation in) {
        if (!in.platform().withoutFortran().isEmpty()) {
            throw Stop.unsupported(in.platform().withoutFortran());
        }
    }

    private static void requirePresent(Invocation in, String symbol) {
        if (in.platform().absent().contains(symbol)) {
            throw Stop.unsupported("the library does not provide MPI_" + symbol + ", which is optional");
        }
    }

    /** Laid out like a C struct of the two. */
    private static TypeMap pairOf(Invocation in, TypeMap value, TypeMap index) {
        Whole offset =
                value.bounds().range().paddedTo(index.census().alignment()).high();
        TypeMap struct =
                TypeMap.of(List.of(Block.row(value, Whole.ZERO, 1), Block.row(index, offset, 1)), true, in.readings());
        return struct.with(new Bounds(struct.bounds().range(), struct.bounds().unpadded(), false, Clause.PAIR));
    }

    public static Answer valueIndex(Invocation in) {
        Datatype value = Datatype.of(in, "value_type");
        Datatype index = Datatype.of(in, "index_type");
        if (!isScalar(value, family -> family.isInteger() || family == Family.REAL)
                || !isScalar(index, Family::isInteger)) {
            throw Stop.unspecified(
                    Clause.VALUE_INDEX,
                    "only a predefined integer or real value and a predefined integer index are said to be acceptable");
        }
        List<Value> allowed = new ArrayList<>(List.of(Value.DATATYPE_NULL, UNNAMED));
        for (NamedPair pair : NamedPair.ALL) {
            if (value.symbols().contains(pair.value().name())
                    && index.symbols().contains(pair.index().name())) {
                in.keep(named(in, pair.symbol()));
                return Answer.of(Allowed.exactly(new Value.Sym(pair.symbol()), Clause.VALUE_INDEX));
            }
            if (storedAlike(in, pair.value(), value) && storedAlike(in, pair.index(), index)) {
                allowed.add(new Value.Sym(pair.symbol()));
            }
        }
        Value said = in.said("pair_type").filter(allowed::contains).orElse(UNNAMED);
        if (said.equals(UNNAMED)) {
            String key = in.argument("value_type") + "/" + in.argument("index_type");
            in.keep(once(in, key, () -> new Datatype(pairOf(in, value.map(), index.map()), Recipe.of(in), true)));
        } else if (!said.equals(Value.DATATYPE_NULL)) {
            in.keep(named(in, said.toString()));
        }
        return Answer.of(Allowed.oneOf(allowed, Clause.VALUE_INDEX));
    }

    private static boolean isScalar(Datatype type, Predicate<Family> test) {
        return type.isPredefined()
                && type.map().shape() instanceof Shape.Entry entry
                && test.test(entry.type().family());
    }

    private static boolean storedAlike(Invocation in, Named named, Datatype scalar) {
        Basic basic = ((Shape.Entry) scalar.map().shape()).type();
        return named.family() == basic.family() && in.platform().layout(named).equals(Optional.of(basic.layout()));
    }

    /** The text asks for a named type that matches, so a type of any language will do if its class and size are right. */
    public static Answer matchSize(Invocation in) {
        requireFortran(in);
        Family family = in.is("typeclass", "INTEGER")
                ? Family.SIGNED
                : Family.valueOf(in.argument("typeclass").toString());
        long size = in.number("size");
        List<Named> fitting = Arrays.stream(Named.values())
                .filter(type -> type.family() == family
                        && in.platform()
                                .layout(type)
                                .filter(layout -> layout.size() == size)
                                .isPresent())
                .toList();
        Named sized = fitting.stream()
                .filter(type -> type.origin() == Named.Origin.FORTRAN_SIZED)
                .findFirst()
                .orElseThrow(() -> Stop.erroneous(
                        Clause.MATCH_SIZE,
                        "the Fortran compiler has no " + in.argument("typeclass") + " of " + size + " bytes"));
        Basic basic = ((Shape.Entry) named(in, sized.name()).map().shape()).type();
        List<Value.Sym> allowed = fitting.stream()
                .flatMap(type -> type.symbols().stream())
                .map(Value.Sym::new)
                .toList();
        // Before the library has chosen, plans name the type by this step.
        in.keep(in.said("datatype")
                .filter(allowed::contains)
                .map(said -> named(in, said.toString()))
                .orElseGet(() ->
                        new Datatype(TypeMap.basic(basic, in.reference()), Recipe.named(sized.symbols()), false)));
        return Answer.of(Allowed.oneOf(allowed, Clause.MATCH_SIZE));
    }

    public static Answer f90(Invocation in) {
        requireFortran(in);
        boolean integer = in.call() == Call.F90_INTEGER;
        Value p = integer ? Value.UNDEFINED : in.argument("p");
        Value r = in.argument("r");
        if (p.equals(Value.UNDEFINED) && r.equals(Value.UNDEFINED)) {
            throw Stop.erroneous(Clause.F90, "precision and range cannot both be UNDEFINED");
        }
        long precision = p instanceof Value.Num n ? n.value() : 0;
        long range = r instanceof Value.Num n ? n.value() : 0;
        if (precision < 0 || range < 0) {
            throw Stop.unspecified(Clause.F90, "a negative precision or range");
        }
        Family family = integer ? Family.SIGNED : in.call() == Call.F90_REAL ? Family.REAL : Family.COMPLEX;
        Layout layout = in.platform()
                .selectedKind(family, precision, range)
                .orElseThrow(() ->
                        Stop.erroneous(Clause.F90, "the Fortran compiler has no kind with this precision and range"));
        String id = in.call().word() + "(" + (integer ? "" : p + ", ") + r + ")";
        int external =
                integer ? externalInteger(range) : externalReal(precision, range) * (family == Family.COMPLEX ? 2 : 1);
        TypeMap map = TypeMap.basic(new Basic(id, family, layout, external), in.reference());
        Answer answer = Measures.keep(in, map, Recipe.of(in), false);
        Datatype made = in.resolve(in.reference(), Datatype.class);
        Datatype earlier = in.state(Kinds.class, Kinds::new).byId.put(id, made);
        if (earlier != null) {
            earlier.becomeTwin();
            made.becomeTwin();
        }
        return answer;
    }

    /** The f90 types that one rank has asked for. */
    private static final class Kinds {
        final Map<String, Datatype> byId = new HashMap<>();
    }

    private static int externalInteger(long range) {
        return range > 38 ? 0 : range > 18 ? 16 : range > 9 ? 8 : range > 4 ? 4 : range > 2 ? 2 : 1;
    }

    private static int externalReal(long precision, long range) {
        if (precision > 33 || range > 4931) {
            return 0;
        }
        return precision > 15 || range > 307 ? 16 : precision > 6 || range > 37 ? 8 : 4;
    }
}
