package org.mpiconform.reference;

import java.util.Set;

/** The groups of predefined types by which §6.9.2 and §6.9.4 say where an operation applies. */
enum TypeGroup {
    C_INTEGER,
    FORTRAN_INTEGER,
    FLOATING_POINT,
    LOGICAL,
    COMPLEX,
    BYTE,
    MULTI_LANGUAGE,
    PAIR,
    /** Characters, packed data and derived types. */
    NONE;

    private static final Set<Datatype> FORTRAN_INTEGERS = Set.of(
            Predefined.INTEGER,
            Predefined.INTEGER1,
            Predefined.INTEGER2,
            Predefined.INTEGER4,
            Predefined.INTEGER8,
            Predefined.INTEGER16);
    private static final Set<Datatype> MULTI_LANGUAGE_TYPES =
            Set.of(Predefined.AINT, Predefined.OFFSET, Predefined.COUNT);

    static TypeGroup of(Datatype type) {
        Element element = type.element().orElse(null);
        if (element == null) {
            return type.isPredefined() ? PAIR : NONE;
        }
        return switch (element.kind()) {
            case SIGNED, UNSIGNED -> ofInteger(type);
            case IEEE, X87 -> element.parts() == 2 ? COMPLEX : FLOATING_POINT;
            case LOGICAL -> LOGICAL;
            case UNTYPED -> type.equals(Predefined.BYTE) ? BYTE : NONE;
            case UNINTERPRETED -> NONE;
        };
    }

    boolean isInteger() {
        return this == C_INTEGER || this == FORTRAN_INTEGER || this == MULTI_LANGUAGE;
    }

    private static TypeGroup ofInteger(Datatype type) {
        if (FORTRAN_INTEGERS.contains(type) || type.envelope().combiner() == Combiner.F90_INTEGER) {
            return FORTRAN_INTEGER;
        }
        return MULTI_LANGUAGE_TYPES.contains(type) ? MULTI_LANGUAGE : C_INTEGER;
    }
}
