package org.mpiconform.reference;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The named predefined datatypes (MPI-5.0 §3.2.2 and §6.9.4). A constant is its MPI name without {@code MPI_}, with a
 * leading 2 spelt {@code TWO_}. A synonym is the same handle as the type that it stands for.
 */
public final class Predefined {
    private static final Map<String, Datatype> BY_NAME = new LinkedHashMap<>();

    public static final Datatype CHAR = basic(BasicType.CHAR);
    public static final Datatype SHORT = basic(BasicType.SHORT);
    public static final Datatype INT = basic(BasicType.INT);
    public static final Datatype LONG = basic(BasicType.LONG);
    public static final Datatype LONG_LONG_INT = basic(BasicType.LONG_LONG_INT);
    public static final Datatype SIGNED_CHAR = basic(BasicType.SIGNED_CHAR);
    public static final Datatype UNSIGNED_CHAR = basic(BasicType.UNSIGNED_CHAR);
    public static final Datatype UNSIGNED_SHORT = basic(BasicType.UNSIGNED_SHORT);
    public static final Datatype UNSIGNED = basic(BasicType.UNSIGNED);
    public static final Datatype UNSIGNED_LONG = basic(BasicType.UNSIGNED_LONG);
    public static final Datatype UNSIGNED_LONG_LONG = basic(BasicType.UNSIGNED_LONG_LONG);
    public static final Datatype FLOAT = basic(BasicType.FLOAT);
    public static final Datatype DOUBLE = basic(BasicType.DOUBLE);
    public static final Datatype LONG_DOUBLE = basic(BasicType.LONG_DOUBLE);
    public static final Datatype WCHAR = basic(BasicType.WCHAR);
    public static final Datatype C_BOOL = basic(BasicType.C_BOOL);
    public static final Datatype INT8_T = basic(BasicType.INT8_T);
    public static final Datatype INT16_T = basic(BasicType.INT16_T);
    public static final Datatype INT32_T = basic(BasicType.INT32_T);
    public static final Datatype INT64_T = basic(BasicType.INT64_T);
    public static final Datatype UINT8_T = basic(BasicType.UINT8_T);
    public static final Datatype UINT16_T = basic(BasicType.UINT16_T);
    public static final Datatype UINT32_T = basic(BasicType.UINT32_T);
    public static final Datatype UINT64_T = basic(BasicType.UINT64_T);
    public static final Datatype C_COMPLEX = basic(BasicType.C_COMPLEX);
    public static final Datatype C_DOUBLE_COMPLEX = basic(BasicType.C_DOUBLE_COMPLEX);
    public static final Datatype C_LONG_DOUBLE_COMPLEX = basic(BasicType.C_LONG_DOUBLE_COMPLEX);
    public static final Datatype BYTE = basic(BasicType.BYTE);
    public static final Datatype PACKED = basic(BasicType.PACKED);
    public static final Datatype AINT = basic(BasicType.AINT);
    public static final Datatype OFFSET = basic(BasicType.OFFSET);
    public static final Datatype COUNT = basic(BasicType.COUNT);
    public static final Datatype CXX_BOOL = basic(BasicType.CXX_BOOL);
    public static final Datatype CXX_FLOAT_COMPLEX = basic(BasicType.CXX_FLOAT_COMPLEX);
    public static final Datatype CXX_DOUBLE_COMPLEX = basic(BasicType.CXX_DOUBLE_COMPLEX);
    public static final Datatype CXX_LONG_DOUBLE_COMPLEX = basic(BasicType.CXX_LONG_DOUBLE_COMPLEX);
    public static final Datatype INTEGER = basic(BasicType.INTEGER);
    public static final Datatype REAL = basic(BasicType.REAL);
    public static final Datatype DOUBLE_PRECISION = basic(BasicType.DOUBLE_PRECISION);
    public static final Datatype COMPLEX = basic(BasicType.COMPLEX);
    public static final Datatype DOUBLE_COMPLEX = basic(BasicType.DOUBLE_COMPLEX);
    public static final Datatype LOGICAL = basic(BasicType.LOGICAL);
    public static final Datatype CHARACTER = basic(BasicType.CHARACTER);
    public static final Datatype INTEGER1 = basic(BasicType.INTEGER1);
    public static final Datatype INTEGER2 = basic(BasicType.INTEGER2);
    public static final Datatype INTEGER4 = basic(BasicType.INTEGER4);
    public static final Datatype INTEGER8 = basic(BasicType.INTEGER8);
    public static final Datatype INTEGER16 = basic(BasicType.INTEGER16);
    public static final Datatype LOGICAL1 = basic(BasicType.LOGICAL1);
    public static final Datatype LOGICAL2 = basic(BasicType.LOGICAL2);
    public static final Datatype LOGICAL4 = basic(BasicType.LOGICAL4);
    public static final Datatype LOGICAL8 = basic(BasicType.LOGICAL8);
    public static final Datatype LOGICAL16 = basic(BasicType.LOGICAL16);
    public static final Datatype REAL4 = basic(BasicType.REAL4);
    public static final Datatype REAL8 = basic(BasicType.REAL8);
    public static final Datatype REAL16 = basic(BasicType.REAL16);
    public static final Datatype COMPLEX8 = basic(BasicType.COMPLEX8);
    public static final Datatype COMPLEX16 = basic(BasicType.COMPLEX16);
    public static final Datatype COMPLEX32 = basic(BasicType.COMPLEX32);

    public static final Datatype LONG_LONG = named("MPI_LONG_LONG", LONG_LONG_INT);
    public static final Datatype C_FLOAT_COMPLEX = named("MPI_C_FLOAT_COMPLEX", C_COMPLEX);

    public static final Datatype FLOAT_INT = pair("MPI_FLOAT_INT", FLOAT, INT);
    public static final Datatype DOUBLE_INT = pair("MPI_DOUBLE_INT", DOUBLE, INT);
    public static final Datatype LONG_INT = pair("MPI_LONG_INT", LONG, INT);
    public static final Datatype SHORT_INT = pair("MPI_SHORT_INT", SHORT, INT);
    public static final Datatype LONG_DOUBLE_INT = pair("MPI_LONG_DOUBLE_INT", LONG_DOUBLE, INT);
    public static final Datatype TWO_INT = pair("MPI_2INT", INT, INT);
    public static final Datatype TWO_REAL = pair("MPI_2REAL", REAL, REAL);
    public static final Datatype TWO_DOUBLE_PRECISION =
            pair("MPI_2DOUBLE_PRECISION", DOUBLE_PRECISION, DOUBLE_PRECISION);
    public static final Datatype TWO_INTEGER = pair("MPI_2INTEGER", INTEGER, INTEGER);

    private Predefined() {}

    /** Returns the type with an MPI name such as {@code MPI_2INT}, if the platform has it. */
    public static Optional<Datatype> byName(String mpiName) {
        return Optional.ofNullable(BY_NAME.get(mpiName));
    }

    /** Returns every name that {@link #byName} knows, synonyms included. */
    public static List<String> names() {
        return List.copyOf(BY_NAME.keySet());
    }

    /**
     * Returns the predefined pair of a value and an index (§6.9.4). Besides the named pairs there is one for every
     * predefined integer or real value with every predefined integer index.
     */
    public static Optional<Datatype> valueIndex(Datatype value, Datatype index) {
        return PairTypes.find(value, index);
    }

    private static Datatype basic(BasicType type) {
        Recipe recipe = Recipe.of(Combiner.NAMED).from();
        return named(type.mpiName(), new Datatype(type.element(), recipe, type.mpiName()));
    }

    private static Datatype pair(String name, Datatype value, Datatype index) {
        return named(name, PairTypes.defineNamed(name, value, index));
    }

    private static Datatype named(String name, Datatype datatype) {
        BY_NAME.put(name, datatype);
        return datatype;
    }
}
