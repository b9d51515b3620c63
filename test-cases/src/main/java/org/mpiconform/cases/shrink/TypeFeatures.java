package org.mpiconform.cases.shrink;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;

/** What is special about the types of a case. */
final class TypeFeatures {
    private static final int ENTRIES_LOOKED_AT = 64;
    private static final int HUGE_BITS = 62;

    private TypeFeatures() {}

    static Set<Trait> of(TypeMap map) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        BiConsumer<Boolean, Trait> note = (present, trait) -> {
            if (present) {
                traits.add(trait);
            }
        };
        Range entries = map.trueBounds();
        int bits = map.size().max(map.extent().abs()).bitLength();
        note.accept(map.census().types().size() > 1, Trait.MIXED);
        note.accept(entries == null, Trait.EMPTY);
        note.accept(bits >= Integer.SIZE, Trait.LARGE);
        note.accept(bits > HUGE_BITS, Trait.HUGE);
        note.accept(map.bounds().marked(), Trait.MARKERS);
        note.accept(map.extent().signum() < 0, Trait.NEGATIVE_EXTENT);
        if (entries != null) {
            note.accept(map.extent().signum() == 0, Trait.ZERO_EXTENT);
            note.accept(map.size().compareTo(entries.extent()) > 0, Trait.OVERLAP);
            note.accept(map.size().compareTo(entries.extent().max(map.extent())) < 0, Trait.GAPS);
            note.accept(map.extent().longValue() % map.census().alignment() != 0, Trait.MISALIGNED);
            List<Long> places = new ArrayList<>();
            map.shape().walk(0, (type, displacement) -> {
                note.accept(displacement % type.layout().alignment() != 0, Trait.MISALIGNED);
                places.add(displacement);
                return places.size() < ENTRIES_LOOKED_AT;
            });
            places.add(places.get(0) + map.extent().longValue());
            long size = map.census().types().get(0).size();
            note.accept(
                    !traits.contains(Trait.MIXED) && places.stream().anyMatch(at -> (at - places.get(0)) % size != 0),
                    Trait.UNEVEN);
        }
        return traits;
    }

    static Set<Trait> ofBlocks(List<Value> displacements) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if (displacements.size() > 2) {
            traits.add(Trait.THREE_BLOCKS);
        }
        for (int i = 1; i < displacements.size(); i++) {
            if (displacements.get(i) instanceof Value.Num later
                    && displacements.get(i - 1) instanceof Value.Num earlier
                    && later.value() < earlier.value()) {
                traits.add(Trait.OUT_OF_ORDER);
            }
        }
        return traits;
    }

    /** The numbers that constructors are given by themselves, but for the plainest. A stride is given in bytes. */
    static Stream<Feature> values(Program program, Trace trace) {
        List<Feature> values = new ArrayList<>();
        for (Step step : program.steps()) {
            List<Value> arguments = step.arguments().get(0);
            for (int i = 0; i < arguments.size(); i++) {
                String name = step.call().parameters().get(i).name();
                if (step.call().isConstructor()
                        && arguments.get(i) instanceof Value.Num n
                        && (n.value() < 0 || n.value() > 2)) {
                    boolean strided = step.call() == Call.VECTOR && name.equals(Feature.STRIDE);
                    long unit = strided ? extent(arguments.get(arguments.size() - 1), trace) : 1;
                    values.add(Feature.of(Trait.EXACT, name + "=" + n.value() * unit));
                }
            }
        }
        return values.stream();
    }

    /** Zero where it is not known. */
    private static long extent(Value type, Trace trace) {
        if (type instanceof Value.Ref made && made.step() < trace.answers().size()) {
            List<Allowed> measures = trace.answers().get(made.step()).get(0).outputs();
            return measures.size() > 2 && measures.get(2).only().orElse(type) instanceof Value.Num n ? n.value() : 0;
        }
        return Named.withSymbol(type.toString())
                .map(Architecture.REFERENCE::size)
                .orElse(0);
    }
}
