package org.mpiconform.model.platform;

/**
 * How a compiler stores a basic type.
 *
 * @param digits the binary digits of a floating-point significand, which tell its format; zero for other types
 * @param alignmentVaries whether Fortran aligns the type differently in different kinds of structure
 */
public record Layout(int size, int alignment, int digits, boolean alignmentVaries) {
    private static final int X87_DIGITS = 64;

    public static Layout of(int size, int alignment, int digits) {
        return new Layout(size, alignment, digits, false);
    }

    /** Whether this is the 80-bit format, whose storage ends in padding. */
    public boolean isX87() {
        return digits == X87_DIGITS;
    }

    public boolean isDoubleDouble() {
        return digits == DoubleDouble.DIGITS;
    }

    /** The layout of a complex number with two parts like this. */
    public Layout doubled() {
        return new Layout(2 * size, alignment, digits, alignmentVaries);
    }
}
