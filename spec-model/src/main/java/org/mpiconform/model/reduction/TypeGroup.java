package org.mpiconform.model.reduction;

import java.util.EnumSet;
import java.util.Optional;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.platform.Named;

/** The groups of predefined types by which 6.9.2 says what an operation allows. */
enum TypeGroup {
    C_INTEGER,
    FORTRAN_INTEGER,
    FLOATING_POINT,
    LOGICAL,
    COMPLEX,
    BYTE,
    MULTI_LANGUAGE,
    PAIR,
    NONE;

    static TypeGroup of(Datatype predefined) {
        if (predefined.isPair()) {
            return PAIR;
        }
        Basic type = predefined.map().census().types().get(0);
        Optional<Named> named = Named.withSymbol(type.id());
        return switch (type.family()) {
            case SIGNED, UNSIGNED ->
                named.filter(EnumSet.of(Named.AINT, Named.OFFSET, Named.COUNT)::contains)
                                .isPresent()
                        ? MULTI_LANGUAGE
                        : named.map(Named::isFortran).orElse(true) ? FORTRAN_INTEGER : C_INTEGER;
            case REAL -> FLOATING_POINT;
            case COMPLEX -> COMPLEX;
            case LOGICAL -> LOGICAL;
            case BYTE -> type.isPacked() ? NONE : BYTE;
            case CHARACTER -> NONE;
        };
    }
}
