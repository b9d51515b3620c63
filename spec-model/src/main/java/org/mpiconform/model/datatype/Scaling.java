package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.standard.Readings;

/** The layout of a type in a file whose basic types have other sizes than in memory (14.5.1). */
public final class Scaling {
    private static final Set<Call> PORTABLE = EnumSet.of(
            Call.CONTIGUOUS, Call.VECTOR, Call.INDEXED, Call.INDEXED_BLOCK, Call.SUBARRAY, Call.DARRAY, Call.DUP);

    private final ToIntFunction<Basic> sizeInFile;
    private final Map<Datatype, TypeMap> scaled = new HashMap<>();

    private Scaling(ToIntFunction<Basic> sizeInFile) {
        this.sizeInFile = sizeInFile;
    }

    /** Whether all the displacements of a type count extents of one predefined type (2.4). */
    public static boolean isPortable(Datatype type) {
        return type.isPredefined()
                || ((type.isCopy() || PORTABLE.contains(type.recipe().call().orElseThrow()))
                        && isPortable(type.recipe().datatypes().get(0)));
    }

    static boolean isPortable(Value combiner) {
        return Arrays.stream(Call.values())
                .noneMatch(call -> call.isConstructor()
                        && !PORTABLE.contains(call)
                        && call.name().equals(combiner.toString()));
    }

    /**
     * The map that the same calls would make where basic types have these sizes and no alignment. Empty if that is up to
     * the library: for a type that is not portable, unless its displacements and its markers come out as in memory.
     */
    public static Optional<TypeMap> of(Datatype type, ToIntFunction<Basic> sizeInFile) {
        TypeMap inMemory = type.map();
        TypeMap inFile = new Scaling(sizeInFile).map(type);
        boolean fixed = (isPortable(type) && inMemory.census().types().size() <= 1)
                || (inMemory.bounds().marked()
                        && inMemory.bounds().range().equals(inFile.bounds().range())
                        && sameDisplacements(inMemory.shape(), inFile.shape()));
        return fixed && !inMemory.census().any(basic -> sizeInFile.applyAsInt(basic) == 0 || basic.isOptional())
                ? Optional.of(inFile)
                : Optional.empty();
    }

    private TypeMap map(Datatype type) {
        TypeMap map = scaled.get(type);
        if (map == null) {
            map = type.isCopy()
                    ? map(type.recipe().datatypes().get(0))
                    : type.isPredefined()
                            ? predefined(type.map())
                            : Constructors.build(
                                    Objects.requireNonNull(type.recipe().invocation()),
                                    type.recipe().datatypes().stream()
                                            .map(this::map)
                                            .toList());
            scaled.put(type, map);
        }
        return map;
    }

    private TypeMap predefined(TypeMap map) {
        List<Block> members = new ArrayList<>();
        map.shape().walk(0, (type, displacement) -> {
            Basic stored = new Basic(
                    type.id(), type.family(), Layout.of(sizeInFile.applyAsInt(type), 1, 0), type.externalSize());
            Whole offset = members.isEmpty() ? Whole.ZERO : members.get(0).old().size();
            return members.add(Block.row(TypeMap.basic(stored, new Value.Sym(type.id())), offset, 1));
        });
        return TypeMap.of(members, true, Readings.literal());
    }

    private static boolean sameDisplacements(Shape one, Shape other) {
        if (one instanceof Shape.Repeat a && other instanceof Shape.Repeat b) {
            return a.count() == b.count()
                    && a.offset() == b.offset()
                    && (a.count() == 1 || a.stride() == b.stride())
                    && sameDisplacements(a.body(), b.body());
        }
        if (one instanceof Shape.Sequence a && other instanceof Shape.Sequence b) {
            return a.members().size() == b.members().size()
                    && IntStream.range(0, a.members().size())
                            .allMatch(i -> sameDisplacements(
                                    a.members().get(i), b.members().get(i)));
        }
        return one instanceof Shape.Entry && other instanceof Shape.Entry;
    }
}
