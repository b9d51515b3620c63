package org.mpiconform.reference;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The predefined Fortran types chosen by precision, range or size (MPI-5.0 §19.1.9). */
public final class FortranTypes {
    private static final Map<Request, Datatype> HANDLES = new ConcurrentHashMap<>();

    private FortranTypes() {}

    /** Returns the type of {@code selected_int_kind(range)}; equal arguments give the same handle. */
    public static Datatype integer(int range) {
        Platform.IntegerKind kind = Platform.INTEGER_KINDS.stream()
                .filter(candidate -> range != Mpi.UNDEFINED && candidate.range() >= range)
                .findFirst()
                .orElseThrow(() -> new MpiException(ErrorClass.ERR_ARG, "no integer kind has range " + range));
        return handle(Combiner.F90_INTEGER, Element.signed(kind.kind()), range);
    }

    /** Returns the type of {@code selected_real_kind(precision, range)}; one may be {@link Mpi#UNDEFINED}. */
    public static Datatype real(int precision, int range) {
        return handle(Combiner.F90_REAL, Element.real(selectedFormat(precision, range)), precision, range);
    }

    /** Returns the complex type whose parts are {@link #real} with the same arguments. */
    public static Datatype complex(int precision, int range) {
        return handle(Combiner.F90_COMPLEX, Element.complex(selectedFormat(precision, range)), precision, range);
    }

    /** Returns the named type of that class and size in bytes, such as {@code MPI_REAL8}. */
    public static Datatype matchSize(TypeClass typeClass, int size) {
        return Predefined.byName("MPI_" + typeClass + size)
                .orElseThrow(() -> new MpiException(ErrorClass.ERR_ARG, "no " + typeClass + " has " + size + " bytes"));
    }

    /** UNDEFINED is negative, so every kind satisfies it. */
    private static FloatFormat selectedFormat(int precision, int range) {
        if (precision == Mpi.UNDEFINED && range == Mpi.UNDEFINED) {
            throw new MpiException(ErrorClass.ERR_ARG, "precision and range are both undefined; give at least one");
        }
        return Platform.REAL_KINDS.stream()
                .filter(kind -> kind.precision() >= precision && kind.range() >= range)
                .findFirst()
                .orElseThrow(() -> new MpiException(
                        ErrorClass.ERR_ARG, "no real kind has precision " + precision + " and range " + range))
                .format();
    }

    /** The external32 thresholds of §19.1.9.1 are those of this platform's kinds, so both sizes are the same. */
    private static Datatype handle(Combiner combiner, Element element, int... arguments) {
        return HANDLES.computeIfAbsent(
                new Request(combiner, Arrays.stream(arguments).boxed().toList()),
                unused -> new Datatype(
                        element, Recipe.of(combiner).integers(arguments).from(), ""));
    }

    private record Request(Combiner combiner, List<Integer> arguments) {}
}
