package org.mpiconform.adapters.builtin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.mpiconform.adapters.jvm.Interpreter;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Combiner;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Distribution;
import org.mpiconform.reference.Envelope;
import org.mpiconform.reference.FortranTypes;
import org.mpiconform.reference.LargeTypes;
import org.mpiconform.reference.Order;
import org.mpiconform.reference.Predefined;
import org.mpiconform.reference.TypeClass;
import org.mpiconform.reference.Types;

/** Making and decoding types. */
final class TypeHandlers {
    /** The arrays of {@code MPI_Type_get_contents}, cut to the lengths of the envelope. */
    private record Contents(Value integers, Value addresses, Value largeCounts, List<Datatype> datatypes) {}

    private TypeHandlers() {}

    static List<Value> construct(Arguments a) {
        Datatype made = a.plain() ? plain(a) : large(a);
        a.state().own(made);
        return keptWithMeasures(a.state(), made);
    }

    static List<Value> keptWithMeasures(CaseState state, Datatype made) {
        state.keep(made);
        List<Value> measures = new ArrayList<>(List.of(CaseState.count(made.sizeLarge())));
        measures.addAll(JavaHandlers.bounds(state, made.extent()));
        measures.addAll(JavaHandlers.bounds(state, made.trueExtent()));
        return measures;
    }

    private static Datatype plain(Arguments a) {
        return switch (a.call()) {
            case CONTIGUOUS -> Types.contiguous(a.integer(0), a.type(1));
            case VECTOR -> Types.vector(a.integer(0), a.integer(1), a.integer(2), a.type(3));
            case HVECTOR -> Types.hvector(a.integer(0), a.integer(1), a.number(2), a.type(3));
            case INDEXED -> Types.indexed(a.integers(0), a.integers(1), a.type(2));
            case HINDEXED -> Types.hindexed(a.integers(0), a.longs(1), a.type(2));
            case INDEXED_BLOCK -> Types.indexedBlock(a.integer(0), a.integers(1), a.type(2));
            case HINDEXED_BLOCK -> Types.hindexedBlock(a.integer(0), a.longs(1), a.type(2));
            case STRUCT -> Types.struct(a.integers(0), a.longs(1), members(a));
            case SUBARRAY ->
                Types.subarray(a.integers(0), a.integers(1), a.integers(2), Order.valueOf(a.word(3)), a.type(4));
            case DARRAY ->
                Types.darray(
                        a.integer(0),
                        a.integer(1),
                        a.integers(2),
                        distributions(a),
                        a.integers(4),
                        a.integers(5),
                        Order.valueOf(a.word(6)),
                        a.type(7));
            case RESIZED -> Types.resized(a.type(0), a.number(1), a.number(2));
            case F90_INTEGER -> FortranTypes.integer(a.integer(0));
            case F90_REAL -> FortranTypes.real(a.integer(0), a.integer(1));
            case F90_COMPLEX -> FortranTypes.complex(a.integer(0), a.integer(1));
            default -> a.type(0).dup();
        };
    }

    private static Datatype large(Arguments a) {
        return switch (a.call()) {
            case CONTIGUOUS -> LargeTypes.contiguous(a.number(0), a.type(1));
            case VECTOR -> LargeTypes.vector(a.number(0), a.number(1), a.number(2), a.type(3));
            case HVECTOR -> LargeTypes.hvector(a.number(0), a.number(1), a.number(2), a.type(3));
            case INDEXED -> LargeTypes.indexed(a.longs(0), a.longs(1), a.type(2));
            case HINDEXED -> LargeTypes.hindexed(a.longs(0), a.longs(1), a.type(2));
            case INDEXED_BLOCK -> LargeTypes.indexedBlock(a.number(0), a.longs(1), a.type(2));
            case HINDEXED_BLOCK -> LargeTypes.hindexedBlock(a.number(0), a.longs(1), a.type(2));
            case STRUCT -> LargeTypes.struct(a.longs(0), a.longs(1), members(a));
            case SUBARRAY ->
                LargeTypes.subarray(a.longs(0), a.longs(1), a.longs(2), Order.valueOf(a.word(3)), a.type(4));
            case DARRAY ->
                LargeTypes.darray(
                        a.integer(0),
                        a.integer(1),
                        a.longs(2),
                        distributions(a),
                        a.integers(4),
                        a.integers(5),
                        Order.valueOf(a.word(6)),
                        a.type(7));
            default -> LargeTypes.resized(a.type(0), a.number(1), a.number(2));
        };
    }

    private static Datatype[] members(Arguments a) {
        return a.list(2).stream().map(a::typeOf).toArray(Datatype[]::new);
    }

    private static Distribution[] distributions(Arguments a) {
        return a.list(3).stream()
                .map(value -> Distribution.valueOf(value.toString()))
                .toArray(Distribution[]::new);
    }

    static List<Value> lookUp(Arguments a) {
        Optional<Datatype> found = a.call() == Call.MATCH_SIZE
                ? Optional.of(FortranTypes.matchSize(TypeClass.valueOf(a.word(0)), a.integer(1)))
                : Predefined.valueIndex(a.type(0), a.type(1));
        found.ifPresent(a.state()::keep);
        return List.of(found.map(type -> symbolOf(type).orElse(new Value.Sym("UNNAMED")))
                .orElse(Value.DATATYPE_NULL));
    }

    /** By the handle, since a name can be changed. */
    private static Optional<Value> symbolOf(Datatype type) {
        if (type.envelopeLarge().combiner() != Combiner.NAMED) {
            return Optional.empty();
        }
        return Predefined.names().stream()
                .filter(name -> Predefined.byName(name).equals(Optional.of(type)))
                .findFirst()
                .map(name -> new Value.Sym(JavaGreeting.symbol(name)));
    }

    static List<Value> envelope(Arguments a) {
        Envelope e = a.plain() ? a.type(0).envelope() : a.type(0).envelopeLarge();
        return inForm(
                a,
                Value.of(e.integers()),
                Value.of(e.addresses()),
                Value.of(e.largeCounts()),
                Value.of(e.datatypes()),
                new Value.Sym(e.combiner().name()));
    }

    static List<Value> contents(Arguments a) {
        Contents contents = contents(a.state(), a.type(0), a.plain(), a.integer(1));
        Value datatypes = new Value.Items(contents.datatypes.stream()
                .map(type -> describe(a.state(), type))
                .toList());
        free(contents);
        return inForm(a, contents.integers, contents.addresses, contents.largeCounts, datatypes);
    }

    static List<Value> member(Arguments a) {
        List<Datatype> members = contents(a.state(), a.type(0), false, 0).datatypes;
        members.forEach(a.state()::own);
        if (a.integer(1) < 0 || a.integer(1) >= members.size()) {
            throw new Interpreter.Skip("the envelope counts no type at that index");
        }
        return keptWithMeasures(a.state(), members.get(a.integer(1)));
    }

    /** Only the large form has the third output. */
    private static List<Value> inForm(Arguments a, Value... outputs) {
        return IntStream.range(0, outputs.length)
                .filter(i -> i != 2 || !a.plain())
                .mapToObj(i -> outputs[i])
                .toList();
    }

    private static Contents contents(CaseState state, Datatype type, boolean plain, int spare) {
        Envelope e = type.envelopeLarge();
        IntUnaryOperator room = needed -> Math.max(0, needed + Math.min(spare, 1 << 20));
        int[] integers = new int[room.applyAsInt(e.integers())];
        long[] addresses = new long[room.applyAsInt(e.addresses())];
        long[] large = new long[room.applyAsInt(e.largeCounts())];
        Datatype[] datatypes = new Datatype[room.applyAsInt(e.datatypes())];
        if (plain) {
            type.contents(integers, addresses, datatypes);
        } else {
            type.contentsLarge(integers, addresses, large, datatypes);
        }
        return new Contents(
                Value.numbers(
                        Arrays.stream(integers, 0, e.integers()).asLongStream().toArray()),
                new Value.Items(Arrays.stream(addresses, 0, e.addresses())
                        .mapToObj(state::aint)
                        .toList()),
                Value.numbers(Arrays.copyOf(large, e.largeCounts())),
                Arrays.asList(datatypes).subList(0, e.datatypes()));
    }

    private static Value describe(CaseState state, Datatype type) {
        return symbolOf(type).orElseGet(() -> {
            Contents inner = contents(state, type, false, 0);
            free(inner);
            List<Value> bounds = JavaHandlers.bounds(state, type.extent());
            return Value.list(
                    new Value.Sym(type.envelopeLarge().combiner().name()),
                    CaseState.count(type.sizeLarge()),
                    bounds.get(0),
                    bounds.get(1),
                    inner.integers,
                    inner.addresses);
        });
    }

    private static void free(Contents contents) {
        contents.datatypes.stream().filter(type -> !type.isPredefined()).forEach(Datatype::free);
    }
}
