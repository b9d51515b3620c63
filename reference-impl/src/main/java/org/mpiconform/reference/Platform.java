package org.mpiconform.reference;

import java.nio.ByteOrder;
import java.util.List;

/** The simulated machine: little-endian LP64 x86-64. {@link BasicType} describes its named types. */
public final class Platform {
    /** The byte order of memory. */
    public static final ByteOrder BYTE_ORDER = ByteOrder.LITTLE_ENDIAN;

    /** The Fortran integer kinds, narrowest first. */
    public static final List<IntegerKind> INTEGER_KINDS = List.of(
            new IntegerKind(1, 2),
            new IntegerKind(2, 4),
            new IntegerKind(4, 9),
            new IntegerKind(8, 18),
            new IntegerKind(16, 38));

    /** The Fortran logical kinds; each is also its size in bytes. */
    public static final List<Integer> LOGICAL_KINDS = List.of(1, 2, 4, 8, 16);

    /** The Fortran real kinds, least precise first. */
    public static final List<RealKind> REAL_KINDS = List.of(
            new RealKind(4, 6, 37, FloatFormat.BINARY32),
            new RealKind(8, 15, 307, FloatFormat.BINARY64),
            new RealKind(10, 18, 4931, FloatFormat.X87_EXTENDED),
            new RealKind(16, 33, 4931, FloatFormat.BINARY128));

    private Platform() {}

    /**
     * A Fortran integer kind.
     *
     * @param kind the kind number, which is also the size and the alignment in bytes
     * @param range the decimal exponent range
     */
    public record IntegerKind(int kind, int range) {}

    /**
     * A Fortran real kind.
     *
     * @param kind the kind number
     * @param precision the decimal precision
     * @param range the decimal exponent range
     * @param format the format, whose size is also the alignment
     */
    public record RealKind(int kind, int precision, int range, FloatFormat format) {}
}
