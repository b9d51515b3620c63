package org.mpiconform.reference;

import java.util.Optional;

/** How the {@link Platform} stores each named basic type of MPI-5.0 §3.2.2. Synonyms are not repeated. */
public enum BasicType {
    CHAR(Element.uninterpreted(1)),
    SHORT(Element.signed(2)),
    INT(Element.signed(4)),
    LONG(Element.signed(8).externally(4)),
    LONG_LONG_INT(Element.signed(8)),
    SIGNED_CHAR(Element.signed(1)),
    UNSIGNED_CHAR(Element.unsigned(1)),
    UNSIGNED_SHORT(Element.unsigned(2)),
    UNSIGNED(Element.unsigned(4)),
    UNSIGNED_LONG(Element.unsigned(8).externally(4)),
    UNSIGNED_LONG_LONG(Element.unsigned(8)),
    FLOAT(Element.real(FloatFormat.BINARY32)),
    DOUBLE(Element.real(FloatFormat.BINARY64)),
    LONG_DOUBLE(Element.real(FloatFormat.X87_EXTENDED)),
    WCHAR(Element.uninterpreted(4).externally(2)),
    C_BOOL(Element.logical(1)),
    INT8_T(Element.signed(1)),
    INT16_T(Element.signed(2)),
    INT32_T(Element.signed(4)),
    INT64_T(Element.signed(8)),
    UINT8_T(Element.unsigned(1)),
    UINT16_T(Element.unsigned(2)),
    UINT32_T(Element.unsigned(4)),
    UINT64_T(Element.unsigned(8)),
    C_COMPLEX(Element.complex(FloatFormat.BINARY32)),
    C_DOUBLE_COMPLEX(Element.complex(FloatFormat.BINARY64)),
    C_LONG_DOUBLE_COMPLEX(Element.complex(FloatFormat.X87_EXTENDED)),
    BYTE(Element.UNTYPED),
    PACKED(Element.UNTYPED),
    AINT(Element.signed(8)),
    OFFSET(Element.signed(8)),
    COUNT(Element.signed(8)),
    CXX_BOOL(Element.logical(1)),
    CXX_FLOAT_COMPLEX(Element.complex(FloatFormat.BINARY32)),
    CXX_DOUBLE_COMPLEX(Element.complex(FloatFormat.BINARY64)),
    CXX_LONG_DOUBLE_COMPLEX(Element.complex(FloatFormat.X87_EXTENDED)),
    INTEGER(Element.signed(4)),
    REAL(Element.real(FloatFormat.BINARY32)),
    DOUBLE_PRECISION(Element.real(FloatFormat.BINARY64)),
    COMPLEX(Element.complex(FloatFormat.BINARY32)),
    DOUBLE_COMPLEX(Element.complex(FloatFormat.BINARY64)),
    LOGICAL(Element.logical(4)),
    CHARACTER(Element.uninterpreted(1)),
    INTEGER1(Element.signed(1)),
    INTEGER2(Element.signed(2)),
    INTEGER4(Element.signed(4)),
    INTEGER8(Element.signed(8)),
    INTEGER16(Element.signed(16)),
    LOGICAL1(Element.logical(1)),
    LOGICAL2(Element.logical(2)),
    LOGICAL4(Element.logical(4)),
    LOGICAL8(Element.logical(8)),
    LOGICAL16(Element.logical(16)),
    REAL4(Element.real(FloatFormat.BINARY32)),
    REAL8(Element.real(FloatFormat.BINARY64)),
    REAL16(Element.real(FloatFormat.BINARY128)),
    COMPLEX8(Element.complex(FloatFormat.BINARY32)),
    COMPLEX16(Element.complex(FloatFormat.BINARY64)),
    COMPLEX32(Element.complex(FloatFormat.BINARY128));

    @SuppressWarnings("ImmutableEnumChecker") // A record of ints and an enum.
    private final Element element;

    BasicType(Element element) {
        this.element = element;
    }

    /** Returns the name in the standard, such as {@code MPI_INT}. */
    public String mpiName() {
        return "MPI_" + name();
    }

    /** Returns the bytes that one value takes in memory. */
    public int size() {
        return element.size();
    }

    /** Returns the alignment in bytes. */
    public int alignment() {
        return element.alignment();
    }

    /** Returns the format of a real type, or of each part of a complex type. */
    public Optional<FloatFormat> floatFormat() {
        return element.floatFormat();
    }

    /** Returns whether a value is a real part followed by an imaginary part. */
    public boolean isComplex() {
        return element.parts() == 2;
    }

    Element element() {
        return element;
    }
}
