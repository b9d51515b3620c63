package org.mpiconform.model.call;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mpiconform.model.abi.AbiValues;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;

/**
 * What an argument or a result can be. Each sort has its type in C, and after a slash that of the large-count forms. Then
 * come its constants: {@code C=ORDER_C} is one that a case spells otherwise than the standard does, and those after a
 * semicolon cannot be written in a case. A name in lower case is a function that programs bring along.
 */
public enum Sort {
    INT("an integer", "int"),
    COUNT("an integer", "int/MPI_Count"),
    /** Bytes that are no address. */
    BYTES("a number of bytes", "MPI_Aint/MPI_Count"),
    /** Bytes that may be an absolute address. */
    DISPLACEMENT("a displacement", "MPI_Aint/MPI_Count"),
    OFFSET("an integer", "MPI_Offset"),
    VIEW_START("a number of bytes or DISPLACEMENT_CURRENT", "MPI_Offset", "DISPLACEMENT_CURRENT"),
    /** One mode, or an array of them. */
    AMODE(
            "an access mode such as RDWR or [WRONLY, CREATE]",
            "int",
            "RDONLY=MODE_RDONLY RDWR=MODE_RDWR WRONLY=MODE_WRONLY CREATE=MODE_CREATE EXCL=MODE_EXCL APPEND=MODE_APPEND"
                    + " SEQUENTIAL=MODE_SEQUENTIAL"),
    WHENCE("SEEK_SET, SEEK_CUR or SEEK_END", "int", "SEEK_SET SEEK_CUR SEEK_END"),
    PRECISION("an integer or UNDEFINED", "int", "UNDEFINED"),
    DARG("an integer or DFLT", "int", "DFLT=DISTRIBUTE_DFLT_DARG"),
    ORDER("C or FORTRAN", "int", "C=ORDER_C FORTRAN=ORDER_FORTRAN"),
    DISTRIBUTION(
            "BLOCK, CYCLIC or NONE", "int", "BLOCK=DISTRIBUTE_BLOCK CYCLIC=DISTRIBUTE_CYCLIC NONE=DISTRIBUTE_NONE"),
    TYPECLASS(
            "INTEGER, REAL or COMPLEX",
            "int",
            "INTEGER=TYPECLASS_INTEGER REAL=TYPECLASS_REAL COMPLEX=TYPECLASS_COMPLEX"),
    COPY_FN(
            "TYPE_DUP_FN, TYPE_NULL_COPY_FN, ADD_ONE_FN or DECLINE_FN",
            "MPI_Type_copy_attr_function *",
            "TYPE_DUP_FN TYPE_NULL_COPY_FN ADD_ONE_FN=add_one DECLINE_FN=decline"),
    DELETE_FN(
            "TYPE_NULL_DELETE_FN or RECORD_FN",
            "MPI_Type_delete_attr_function *",
            "TYPE_NULL_DELETE_FN RECORD_FN=record_type"),
    TEXT("a string in double quotes", "char *"),
    TYPE("a type", "MPI_Datatype", "; DATATYPE_NULL"),
    STATUS("a status", "MPI_Status", "; STATUS_IGNORE"),
    KEYVAL("a keyval", "int", "; KEYVAL_INVALID"),
    FILE("a file", "MPI_File", "; FILE_NULL"),
    /** The two types that {@code MPI_File_get_view} returns. */
    VIEW("a view", ""),
    WINDOW("a window", "MPI_Win", "; WIN_NULL"),
    WIN_KEYVAL(
            "a window's keyval", "int", "WIN_BASE WIN_SIZE WIN_DISP_UNIT WIN_CREATE_FLAVOR WIN_MODEL; KEYVAL_INVALID"),
    WIN_COPY_FN("WIN_DUP_FN or WIN_NULL_COPY_FN", "MPI_Win_copy_attr_function *", "WIN_DUP_FN WIN_NULL_COPY_FN"),
    WIN_DELETE_FN(
            "WIN_NULL_DELETE_FN or RECORD_FN",
            "MPI_Win_delete_attr_function *",
            "WIN_NULL_DELETE_FN RECORD_FN=record_win"),
    RANK("a rank or PROC_NULL", "int", "PROC_NULL; ANY_SOURCE"),
    /** Where a block of a collective starts, in extents of its type. */
    EXTENT_DISPL("an integer", "int/MPI_Aint"),
    /** The same in bytes. */
    BYTE_DISPL("a number of bytes", "int/MPI_Aint"),
    COLOR("an integer or UNDEFINED", "int", "UNDEFINED"),
    COMM("a communicator", "MPI_Comm", "COMM_WORLD; COMM_NULL"),
    ROOT("a rank, ROOT or PROC_NULL", "int", "ROOT PROC_NULL"),
    OP("an operation", "MPI_Op", "SUM PROD MAX MIN LAND LOR LXOR BAND BOR BXOR MAXLOC MINLOC REPLACE NO_OP; OP_NULL"),
    USER_FN("ADD_FN or COMPOSE_FN", "MPI_User_function *", "ADD_FN=add_entries COMPOSE_FN=compose_entries"),

    ABI_NAME("a handle or a constant of the standard ABI, without MPI_", ""),
    // These have no type in C, since they say how a program surrounds the call. The first constant is the default.
    PEER("RING or PROC_NULL", "", "RING PROC_NULL"),
    EPOCH("FENCE, LOCK, FLUSH or PSCW", "", "FENCE LOCK FLUSH PSCW"),
    PASSIVE_EPOCH("LOCK or FLUSH", "", "LOCK FLUSH"),
    MEANWHILE("NOTHING, EARLIER_CALL, LATER_CALL or FREE_TYPES", "", "NOTHING EARLIER_CALL LATER_CALL FREE_TYPES"),
    /** Comes first in a reduction, where a case writes {@code IN_PLACE} or nothing. */
    PLACEMENT("IN_PLACE", "", "SEPARATE"),

    // A case never writes the rest.
    AINT("a number of bytes", "MPI_Aint"),
    ADDRESS("an address", "MPI_Aint"),
    LARGE("an integer", "MPI_Count"),
    DISP_UNIT("a displacement unit", "int/MPI_Aint"),
    BYTE("a byte", "unsigned char"),
    /** What Fortran's {@code INTEGER} is in C. */
    FINT("an integer", "MPI_Fint"),
    LOGICAL("a truth value", "int"),
    TAG("a tag", "int", "; ANY_TAG"),
    COMBINER("a combiner", "int"),
    FLAVOR("a window's flavor", "int", "; WIN_FLAVOR_CREATE WIN_FLAVOR_ALLOCATE WIN_FLAVOR_SHARED WIN_FLAVOR_DYNAMIC"),
    MODEL("a memory model", "int", "; WIN_UNIFIED WIN_SEPARATE"),
    COMPARISON("the result of a comparison", "int", "; IDENT SIMILAR UNEQUAL"),
    BUFFER("a buffer", "void *", "; BOTTOM IN_PLACE"),
    /** Memory that the library gives. */
    POINTER("a pointer", "unsigned char *"),
    ATTRIBUTE("the value of an attribute", "void *"),
    EXTRA_STATE("what a callback is given", "void *"),
    NAME("the name of an object", "char *"),
    DATAREP("the name of a data representation", "char *"),
    GROUP("a group", "MPI_Group", "; GROUP_NULL"),
    MESSAGE("a matched message", "MPI_Message", "; MESSAGE_NULL"),
    SPLIT_TYPE("a way to split a communicator", "int", "; COMM_TYPE_SHARED"),
    LOCK_TYPE("a kind of lock", "int", "; LOCK_SHARED"),
    WEIGHTS("the weights of edges", "int *", "; UNWEIGHTED"),
    REQUEST("a request", "MPI_Request", "; REQUEST_NULL"),
    INFO("hints", "MPI_Info", "; INFO_NULL"),
    ERRHANDLER("an error handler", "MPI_Errhandler", "; ERRHANDLER_NULL ERRORS_RETURN"),
    NOTHING("nothing", "");

    private static final List<String> TYPES = Stream.of(
                    Named.allSymbols().stream(),
                    NamedPair.ALL.stream().map(NamedPair::symbol),
                    Stream.of(Value.DATATYPE_NULL.name()))
            .flatMap(symbols -> symbols)
            .toList();

    private final String description;
    private final String narrow;
    private final String wide;

    /** The standard's names, by the spelling in cases. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<String, String> written = new LinkedHashMap<>();

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> unwritten;

    Sort(String description, String cTypes) {
        this(description, cTypes, "");
    }

    Sort(String description, String cTypes, String constants) {
        this.description = description;
        this.narrow = cTypes.replaceFirst("/.*", "");
        this.wide = cTypes.replaceFirst(".*/", "");
        Declaration.words(constants.replaceFirst(";.*", ""))
                .forEach(word -> written.put(word.replaceFirst("=.*", ""), word.replaceFirst(".*=", "")));
        this.unwritten = Declaration.words(constants.replaceFirst("[^;]*;?", ""));
    }

    public String description() {
        return description;
    }

    /** The constants of this sort, as a case writes them. */
    public List<String> symbols() {
        return switch (this) {
            case TYPE -> TYPES;
            case ABI_NAME -> AbiValues.ALL.stream().map(AbiValues.Row::name).toList();
            default -> List.copyOf(written.keySet());
        };
    }

    /** The standard's name for what a case writes, without {@code MPI_}. */
    public String standardName(String symbol) {
        return written.getOrDefault(symbol, symbol);
    }

    /** The same for a constant of any sort that the contents of a type may hold. */
    public static String standardNameInContents(String symbol) {
        return ORDER.standardName(DISTRIBUTION.standardName(DARG.standardName(symbol)));
    }

    /** The standard's names of all its constants, but for those of the predefined types. */
    public List<String> constants() {
        List<String> names = new ArrayList<>(isChoice() ? List.of() : written.values());
        names.addAll(unwritten);
        return names;
    }

    /** Whether it is no argument of MPI's, but chooses how a program surrounds the call. */
    public boolean isChoice() {
        return narrow.isEmpty() && !written.isEmpty();
    }

    /** Whether it is a handle or a key, which has a {@link #nullName}. */
    public boolean isHandle() {
        return switch (this) {
            case TYPE, KEYVAL, FILE, WINDOW, WIN_KEYVAL, COMM, GROUP, OP, REQUEST, MESSAGE, INFO, ERRHANDLER -> true;
            default -> false;
        };
    }

    public String nullName() {
        return unwritten.get(0);
    }

    /** For a string that a call returns, the constant that says how much room it needs. */
    public String longest() {
        return this == NAME ? "MPI_MAX_OBJECT_NAME" : "MPI_MAX_DATAREP_STRING";
    }

    public boolean isReturnedText() {
        return this == NAME || this == DATAREP;
    }

    public String cType(Form form) {
        return form.isWide() ? wide : narrow;
    }

    /** The type in Fortran of a sort that is an integer there. */
    public String fortranNumber(Form form) {
        return switch (cType(form)) {
            case "MPI_Count" -> "integer(MPI_COUNT_KIND)";
            case "MPI_Offset" -> "integer(MPI_OFFSET_KIND)";
            case "MPI_Aint", "void *", "unsigned char *" -> "integer(MPI_ADDRESS_KIND)";
            default -> "integer";
        };
    }

    /** Whether a case may write a number. */
    public boolean takesNumbers() {
        return switch (this) {
            case INT,
                    COUNT,
                    BYTES,
                    DISPLACEMENT,
                    OFFSET,
                    VIEW_START,
                    RANK,
                    ROOT,
                    PRECISION,
                    DARG,
                    EXTENT_DISPL,
                    BYTE_DISPL,
                    COLOR -> true;
            default -> false;
        };
    }

    /** Whether a number that a case writes is passed as a C {@code int}. */
    public boolean isInt(Form form) {
        return takesNumbers() && cType(form).equals("int");
    }
}
