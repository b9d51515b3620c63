package org.mpiconform.model.platform;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.mpiconform.model.standard.Edition;

/** The named basic types, with their sizes in external32 (14.5.2). */
public enum Named {
    CHAR(Origin.C, Family.CHARACTER, 1),
    SHORT(Origin.C, Family.SIGNED, 2),
    INT(Origin.C, Family.SIGNED, 4),
    LONG(Origin.C, Family.SIGNED, 4),
    LONG_LONG_INT(Origin.C, Family.SIGNED, 8),
    SIGNED_CHAR(Origin.C, Family.SIGNED, 1),
    UNSIGNED_CHAR(Origin.C, Family.UNSIGNED, 1),
    UNSIGNED_SHORT(Origin.C, Family.UNSIGNED, 2),
    UNSIGNED(Origin.C, Family.UNSIGNED, 4),
    UNSIGNED_LONG(Origin.C, Family.UNSIGNED, 4),
    UNSIGNED_LONG_LONG(Origin.C, Family.UNSIGNED, 8),
    FLOAT(Origin.C, Family.REAL, 4),
    DOUBLE(Origin.C, Family.REAL, 8),
    LONG_DOUBLE(Origin.C, Family.REAL, 16),
    WCHAR(Origin.C, Family.CHARACTER, 2),
    C_BOOL(Origin.C, Family.LOGICAL, 1),
    INT8_T(Origin.C, Family.SIGNED, 1),
    INT16_T(Origin.C, Family.SIGNED, 2),
    INT32_T(Origin.C, Family.SIGNED, 4),
    INT64_T(Origin.C, Family.SIGNED, 8),
    UINT8_T(Origin.C, Family.UNSIGNED, 1),
    UINT16_T(Origin.C, Family.UNSIGNED, 2),
    UINT32_T(Origin.C, Family.UNSIGNED, 4),
    UINT64_T(Origin.C, Family.UNSIGNED, 8),
    C_COMPLEX(Origin.C, Family.COMPLEX, 8),
    C_DOUBLE_COMPLEX(Origin.C, Family.COMPLEX, 16),
    C_LONG_DOUBLE_COMPLEX(Origin.C, Family.COMPLEX, 32),
    BYTE(Origin.C, Family.BYTE, 1),
    PACKED(Origin.C, Family.BYTE, 1),
    AINT(Origin.C, Family.SIGNED, 8),
    OFFSET(Origin.C, Family.SIGNED, 8),
    COUNT(Origin.C, Family.SIGNED, 8),
    CXX_BOOL(Origin.CXX, Family.LOGICAL, 1),
    CXX_FLOAT_COMPLEX(Origin.CXX, Family.COMPLEX, 8),
    CXX_DOUBLE_COMPLEX(Origin.CXX, Family.COMPLEX, 16),
    CXX_LONG_DOUBLE_COMPLEX(Origin.CXX, Family.COMPLEX, 32),
    INTEGER(Origin.FORTRAN, Family.SIGNED, 4),
    REAL(Origin.FORTRAN, Family.REAL, 4),
    DOUBLE_PRECISION(Origin.FORTRAN, Family.REAL, 8),
    COMPLEX(Origin.FORTRAN, Family.COMPLEX, 8),
    DOUBLE_COMPLEX(Origin.FORTRAN, Family.COMPLEX, 16),
    LOGICAL(Origin.FORTRAN, Family.LOGICAL, 4),
    CHARACTER(Origin.FORTRAN, Family.CHARACTER, 1),
    INTEGER1(Origin.FORTRAN_SIZED, Family.SIGNED, 1),
    INTEGER2(Origin.FORTRAN_SIZED, Family.SIGNED, 2),
    INTEGER4(Origin.FORTRAN_SIZED, Family.SIGNED, 4),
    INTEGER8(Origin.FORTRAN_SIZED, Family.SIGNED, 8),
    INTEGER16(Origin.FORTRAN_SIZED, Family.SIGNED, 16),
    REAL2(Origin.FORTRAN_SIZED, Family.REAL, 2),
    REAL4(Origin.FORTRAN_SIZED, Family.REAL, 4),
    REAL8(Origin.FORTRAN_SIZED, Family.REAL, 8),
    REAL16(Origin.FORTRAN_SIZED, Family.REAL, 16),
    COMPLEX4(Origin.FORTRAN_SIZED, Family.COMPLEX, 4),
    COMPLEX8(Origin.FORTRAN_SIZED, Family.COMPLEX, 8),
    COMPLEX16(Origin.FORTRAN_SIZED, Family.COMPLEX, 16),
    COMPLEX32(Origin.FORTRAN_SIZED, Family.COMPLEX, 32),
    LOGICAL1(Origin.FORTRAN_SIZED, Family.LOGICAL, 1),
    LOGICAL2(Origin.FORTRAN_SIZED, Family.LOGICAL, 2),
    LOGICAL4(Origin.FORTRAN_SIZED, Family.LOGICAL, 4),
    LOGICAL8(Origin.FORTRAN_SIZED, Family.LOGICAL, 8),
    LOGICAL16(Origin.FORTRAN_SIZED, Family.LOGICAL, 16);

    /** The language whose compiler decides the layout. */
    public enum Origin {
        C,
        CXX,
        FORTRAN,
        /** An optional Fortran type that has its size in its name. */
        FORTRAN_SIZED
    }

    private static final Map<String, Named> SYNONYMS = Map.of("LONG_LONG", LONG_LONG_INT, "C_FLOAT_COMPLEX", C_COMPLEX);
    private static final Map<String, Named> BY_SYMBOL = bySymbol();
    private static final Map<Named, List<String>> SYMBOLS = symbolsOfEach();

    private final Origin origin;
    private final Family family;
    private final int externalSize;

    Named(Origin origin, Family family, int externalSize) {
        this.origin = origin;
        this.family = family;
        this.externalSize = externalSize;
    }

    private static Map<String, Named> bySymbol() {
        Map<String, Named> all = new LinkedHashMap<>();
        for (Named type : values()) {
            all.put(type.name(), type);
        }
        all.putAll(new TreeMap<>(SYNONYMS));
        return Collections.unmodifiableMap(all);
    }

    public static Optional<Named> withSymbol(String symbol) {
        return Optional.ofNullable(BY_SYMBOL.get(symbol));
    }

    /** The names of all these types without {@code MPI_}, synonyms included. */
    public static Set<String> allSymbols() {
        return BY_SYMBOL.keySet();
    }

    /** This type's name and its synonym, if it has one. */
    public List<String> symbols() {
        return Objects.requireNonNull(SYMBOLS.get(this));
    }

    private static Map<Named, List<String>> symbolsOfEach() {
        Map<Named, List<String>> all = new EnumMap<>(Named.class);
        for (Named type : values()) {
            all.put(type, List.of(type.name()));
        }
        SYNONYMS.forEach((synonym, type) -> all.put(type, List.of(type.name(), synonym)));
        return all;
    }

    public Origin origin() {
        return origin;
    }

    public boolean isFortran() {
        return origin == Origin.FORTRAN || origin == Origin.FORTRAN_SIZED;
    }

    public Family family() {
        return family;
    }

    public int externalSize() {
        return externalSize;
    }

    public Edition since() {
        return origin == Origin.FORTRAN_SIZED && family == Family.LOGICAL ? Edition.MPI_5_0 : Edition.MPI_3_1;
    }
}
