package org.mpiconform.reference;

/** The floating-point formats of the platform, all little-endian in memory. */
public enum FloatFormat {
    /** IEEE 754 single precision. */
    BINARY32(4),
    /** IEEE 754 double precision. */
    BINARY64(8),
    /** The 80-bit x87 format, followed by six bytes of padding. */
    X87_EXTENDED(16),
    /** IEEE 754 quadruple precision. */
    BINARY128(16);

    private final int size;

    FloatFormat(int size) {
        this.size = size;
    }

    /** Returns the bytes that one number takes in memory. */
    public int size() {
        return size;
    }
}
