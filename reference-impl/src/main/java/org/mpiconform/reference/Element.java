package org.mpiconform.reference;

import java.util.Optional;

/** How one basic value is stored: as one scalar part, or two for a complex number. */
record Element(Kind kind, int parts, int partSize, int externalPartSize) {
    /** A byte of MPI_BYTE or MPI_PACKED, which can stand for a part of anything. */
    static final Element UNTYPED = new Element(Kind.UNTYPED, 1, 1, 1);

    enum Kind {
        SIGNED,
        UNSIGNED,
        UNINTERPRETED,
        UNTYPED,
        LOGICAL,
        IEEE,
        X87
    }

    static Element signed(int size) {
        return new Element(Kind.SIGNED, 1, size, size);
    }

    static Element unsigned(int size) {
        return new Element(Kind.UNSIGNED, 1, size, size);
    }

    /** A character, which has no arithmetic. */
    static Element uninterpreted(int size) {
        return new Element(Kind.UNINTERPRETED, 1, size, size);
    }

    static Element logical(int size) {
        return new Element(Kind.LOGICAL, 1, size, size);
    }

    static Element real(FloatFormat format) {
        return new Element(format == FloatFormat.X87_EXTENDED ? Kind.X87 : Kind.IEEE, 1, format.size(), format.size());
    }

    static Element complex(FloatFormat format) {
        return new Element(real(format).kind, 2, format.size(), format.size());
    }

    Element externally(int size) {
        return new Element(kind, parts, partSize, size);
    }

    /** This value as it lies in an external32 file. */
    Element inExternal32() {
        return new Element(kind, parts, externalPartSize, externalPartSize);
    }

    boolean isSameInExternal32() {
        return partSize == 1 && externalPartSize == 1 && kind != Kind.LOGICAL;
    }

    int size() {
        return parts * partSize;
    }

    int externalSize() {
        return parts * externalPartSize;
    }

    int alignment() {
        return partSize;
    }

    boolean isInteger() {
        return kind == Kind.SIGNED || kind == Kind.UNSIGNED;
    }

    /** Whether §6.9.2 defines a minimum and a maximum. */
    boolean isOrdered() {
        return isInteger() || (parts == 1 && floatFormat().isPresent());
    }

    Optional<FloatFormat> floatFormat() {
        return switch (kind) {
            case X87 -> Optional.of(FloatFormat.X87_EXTENDED);
            case IEEE ->
                Optional.of(
                        switch (partSize) {
                            case 4 -> FloatFormat.BINARY32;
                            case 8 -> FloatFormat.BINARY64;
                            default -> FloatFormat.BINARY128;
                        });
            default -> Optional.empty();
        };
    }
}
