package org.mpiconform.model.call;

import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;

/** What an argument or a result can be. */
public enum Sort {
    /** A C {@code int} in every form of the call. */
    INT("an integer"),
    /** A C {@code int}, or an {@code MPI_Count} in the large forms. */
    COUNT("an integer"),
    /** An {@code MPI_Aint} that is not an address. */
    BYTES("a number of bytes"),
    /** An {@code MPI_Aint} that may be an absolute address. */
    DISPLACEMENT("a displacement"),
    /** An {@code MPI_Offset}. */
    OFFSET("an integer"),
    VIEW_START("a number of bytes or DISPLACEMENT_CURRENT", "DISPLACEMENT_CURRENT"),
    /** One mode, or an array of them. */
    AMODE(
            "an access mode such as RDWR or [WRONLY, CREATE]",
            "RDONLY",
            "RDWR",
            "WRONLY",
            "CREATE",
            "EXCL",
            "APPEND",
            "SEQUENTIAL"),
    WHENCE("SEEK_SET, SEEK_CUR or SEEK_END", "SEEK_SET", "SEEK_CUR", "SEEK_END"),
    PRECISION("an integer or UNDEFINED", "UNDEFINED"),
    DARG("an integer or DFLT", "DFLT"),
    ORDER("C or FORTRAN", "C", "FORTRAN"),
    DISTRIBUTION("BLOCK, CYCLIC or NONE", "BLOCK", "CYCLIC", "NONE"),
    TYPECLASS("INTEGER, REAL or COMPLEX", "INTEGER", "REAL", "COMPLEX"),
    COPY_FN(
            "TYPE_DUP_FN, TYPE_NULL_COPY_FN, ADD_ONE_FN or DECLINE_FN",
            "TYPE_DUP_FN",
            "TYPE_NULL_COPY_FN",
            "ADD_ONE_FN",
            "DECLINE_FN"),
    DELETE_FN("TYPE_NULL_DELETE_FN or RECORD_FN", "TYPE_NULL_DELETE_FN", "RECORD_FN"),
    TEXT("a string in double quotes"),
    TYPE("a type"),
    STATUS("a status"),
    KEYVAL("a keyval"),
    FILE("a file"),
    VIEW("a view"),
    WINDOW("a window"),
    WIN_KEYVAL("a window's keyval", "WIN_BASE", "WIN_SIZE", "WIN_DISP_UNIT", "WIN_CREATE_FLAVOR", "WIN_MODEL"),
    WIN_COPY_FN("WIN_DUP_FN or WIN_NULL_COPY_FN", "WIN_DUP_FN", "WIN_NULL_COPY_FN"),
    WIN_DELETE_FN("WIN_NULL_DELETE_FN or RECORD_FN", "WIN_NULL_DELETE_FN", "RECORD_FN"),
    RANK("a rank or PROC_NULL", "PROC_NULL"),
    /** Where a block of a collective starts, in extents of its type. A C {@code int}, or an {@code MPI_Aint} in the large forms. */
    EXTENT_DISPL("an integer"),
    /** The same in bytes. */
    BYTE_DISPL("a number of bytes"),
    COLOR("an integer or UNDEFINED", "UNDEFINED"),
    COMM("a communicator", "COMM_WORLD"),
    BUFFER("a buffer"),
    REQUEST("a request"),
    INFO("hints"),
    NOTHING("nothing");

    private static final List<String> TYPES = Stream.of(
                    Named.allSymbols().stream(),
                    NamedPair.ALL.stream().map(NamedPair::symbol),
                    Stream.of(Value.DATATYPE_NULL.name()))
            .flatMap(symbols -> symbols)
            .toList();

    private final String description;
    private final String symbols;

    Sort(String description, String... symbols) {
        this.description = description;
        this.symbols = String.join(" ", symbols);
    }

    public String description() {
        return description;
    }

    /** The constants of this sort. */
    public List<String> symbols() {
        if (this == TYPE) {
            return TYPES;
        }
        return symbols.isEmpty() ? List.of() : List.of(symbols.split(" "));
    }

    public boolean takesNumbers() {
        return switch (this) {
            case INT,
                    COUNT,
                    BYTES,
                    DISPLACEMENT,
                    OFFSET,
                    VIEW_START,
                    RANK,
                    PRECISION,
                    DARG,
                    EXTENT_DISPL,
                    BYTE_DISPL,
                    COLOR -> true;
            default -> false;
        };
    }

    /** Whether a number of this sort is passed as a C {@code int}. */
    public boolean isInt(Form form) {
        return switch (this) {
            case COUNT, EXTENT_DISPL, BYTE_DISPL -> !form.isWide();
            case INT, RANK, PRECISION, DARG, COLOR -> true;
            default -> false;
        };
    }
}
