package org.mpiconform.model.call;

import static org.mpiconform.model.call.Declaration.blindRead;
import static org.mpiconform.model.call.Declaration.call;
import static org.mpiconform.model.call.Declaration.collective;
import static org.mpiconform.model.call.Declaration.constructor;
import static org.mpiconform.model.call.Declaration.dataAccess;
import static org.mpiconform.model.call.Declaration.described;
import static org.mpiconform.model.call.Declaration.exchange;
import static org.mpiconform.model.call.Declaration.mover;
import static org.mpiconform.model.call.Declaration.typeMaker;
import static org.mpiconform.model.call.Declaration.viewField;
import static org.mpiconform.model.call.Declaration.windowMaker;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

/**
 * The table of calls. The parser, the printer, the protocol and the results file follow from it; a call also needs a
 * rule in the model and a handler in each probe.
 */
public enum Call {
    CONTIGUOUS(constructor("MPI_Type_contiguous", Clause.CONTIGUOUS, "count:COUNT oldtype:TYPE")),
    VECTOR(constructor("MPI_Type_vector", Clause.VECTOR, "count:COUNT blocklength:COUNT stride:COUNT oldtype:TYPE")),
    HVECTOR(constructor(
            "MPI_Type_create_hvector", Clause.HVECTOR, "count:COUNT blocklength:COUNT stride:BYTES oldtype:TYPE")),
    INDEXED_BLOCK(constructor(
                    "MPI_Type_create_indexed_block",
                    Clause.INDEXED_BLOCK,
                    "blocklength:COUNT displacements:COUNT[] oldtype:TYPE")
            .lengthAt(0)),
    HINDEXED_BLOCK(constructor(
                    "MPI_Type_create_hindexed_block",
                    Clause.HINDEXED_BLOCK,
                    "blocklength:COUNT displacements:DISPLACEMENT[] oldtype:TYPE")
            .lengthAt(0)),
    INDEXED(constructor("MPI_Type_indexed", Clause.INDEXED, "blocklengths:COUNT[] displacements:COUNT[] oldtype:TYPE")
            .lengthAt(0)),
    HINDEXED(constructor(
                    "MPI_Type_create_hindexed",
                    Clause.HINDEXED,
                    "blocklengths:COUNT[] displacements:DISPLACEMENT[] oldtype:TYPE")
            .lengthAt(0)),
    STRUCT(constructor(
                    "MPI_Type_create_struct",
                    Clause.STRUCT,
                    "blocklengths:COUNT[] displacements:DISPLACEMENT[] types:TYPE[]")
            .lengthAt(0)),
    SUBARRAY(constructor(
                    "MPI_Type_create_subarray",
                    Clause.SUBARRAY,
                    "sizes:COUNT[] subsizes:COUNT[] starts:COUNT[] order:ORDER oldtype:TYPE")
            .lengthAt(0)),
    DARRAY(constructor(
                    "MPI_Type_create_darray",
                    Clause.DARRAY,
                    "size:INT rank:INT gsizes:COUNT[] distribs:DISTRIBUTION[] dargs:DARG[] psizes:INT[] order:ORDER oldtype:TYPE")
            .lengthAt(2)),
    RESIZED(constructor("MPI_Type_create_resized", Clause.RESIZED, "oldtype:TYPE lb:DISPLACEMENT extent:BYTES")),
    DUP(typeMaker("MPI_Type_dup", Clause.DUP, "oldtype:TYPE")),
    F90_INTEGER(typeMaker("MPI_Type_create_f90_integer", Clause.F90, "r:INT")),
    F90_REAL(typeMaker("MPI_Type_create_f90_real", Clause.F90, "p:PRECISION r:PRECISION")),
    F90_COMPLEX(typeMaker("MPI_Type_create_f90_complex", Clause.F90, "p:PRECISION r:PRECISION")),
    MATCH_SIZE(call("MPI_Type_match_size", Clause.MATCH_SIZE, "typeclass:TYPECLASS size:INT", "datatype")
            .makes(Sort.TYPE)),
    VALUE_INDEX(call("MPI_Type_get_value_index", Clause.VALUE_INDEX, "value_type:TYPE index_type:TYPE", "pair_type")
            .makes(Sort.TYPE)
            .since(Edition.MPI_4_1)),

    GET_ADDRESS(
            call("MPI_Get_address", Clause.ADDRESS, "offset:BYTES", "address").makes(Sort.DISPLACEMENT)),
    AINT_ADD(call("MPI_Aint_add", Clause.ADDRESS, "base:DISPLACEMENT disp:BYTES", "address")
            .makes(Sort.DISPLACEMENT)),
    AINT_DIFF(call("MPI_Aint_diff", Clause.ADDRESS, "addr1:DISPLACEMENT addr2:DISPLACEMENT", "difference")
            .makes(Sort.BYTES)),

    TYPE_SIZE(call("MPI_Type_size", Clause.SIZE, "datatype:TYPE", "size")
            .withX()
            .withC()
            .inFortran()),
    TYPE_GET_EXTENT(call("MPI_Type_get_extent", Clause.BOUNDS, "datatype:TYPE", "lb extent")
            .withX()
            .withC()
            .inFortran()),
    TYPE_GET_TRUE_EXTENT(call("MPI_Type_get_true_extent", Clause.TRUE_BOUNDS, "datatype:TYPE", "true_lb true_extent")
            .withX()
            .withC()
            .inFortran()),
    TYPE_GET_ENVELOPE(call(
                    "MPI_Type_get_envelope",
                    Clause.ENVELOPE,
                    "datatype:TYPE",
                    "num_integers num_addresses num_datatypes combiner")
            .withC()
            .outputsInC("num_integers num_addresses num_large_counts num_datatypes combiner")
            .inFortran()),
    TYPE_GET_CONTENTS(
            call("MPI_Type_get_contents", Clause.CONTENTS, "datatype:TYPE spare:INT?", "integers addresses datatypes")
                    .withC()
                    .outputsInC("integers addresses large_counts datatypes")
                    .inFortran()),
    /** One of the types among the contents. */
    TYPE_MEMBER(typeMaker("MPI_Type_get_contents", Clause.CONTENTS_TYPES, "datatype:TYPE index:INT")),
    TYPE_COMMIT(call("MPI_Type_commit", Clause.COMMIT, "datatype:TYPE", "")),
    TYPE_FREE(call("MPI_Type_free", Clause.FREE, "datatype:TYPE", "datatype deleted")),

    TYPE_GET_NAME(call("MPI_Type_get_name", Clause.NAME, "datatype:TYPE", "type_name resultlen")
            .inFortran()),
    TYPE_SET_NAME(call("MPI_Type_set_name", Clause.NAME, "datatype:TYPE type_name:TEXT", "")),
    TYPE_CREATE_KEYVAL(call("MPI_Type_create_keyval", Clause.KEYVAL, "copy_fn:COPY_FN delete_fn:DELETE_FN", "keyval")
            .makes(Sort.KEYVAL)),
    TYPE_FREE_KEYVAL(call("MPI_Type_free_keyval", Clause.KEYVAL, "keyval:KEYVAL", "keyval")),
    TYPE_SET_ATTR(call("MPI_Type_set_attr", Clause.ATTRIBUTE, "datatype:TYPE keyval:KEYVAL value:BYTES", "deleted")
            .inFortran()),
    TYPE_GET_ATTR(call("MPI_Type_get_attr", Clause.ATTRIBUTE, "datatype:TYPE keyval:KEYVAL", "value")
            .inFortran()),
    TYPE_DELETE_ATTR(call("MPI_Type_delete_attr", Clause.ATTRIBUTE_DELETE, "datatype:TYPE keyval:KEYVAL", "deleted")),

    PACK_SIZE(call("MPI_Pack_size", Clause.PACK_SIZE, "incount:COUNT datatype:TYPE", "size")
            .withC()),
    PACK(mover(
                    "MPI_Pack",
                    Clause.PACK,
                    "incount:COUNT datatype:TYPE position:INT?",
                    "data increment pack_size leftover")
            .withC()),
    UNPACK(mover("MPI_Unpack", Clause.UNPACK, "outcount:COUNT datatype:TYPE position:INT?", "data leftover")
            .withC()),
    PACK_EXTERNAL_SIZE(call("MPI_Pack_external_size", Clause.EXTERNAL_SIZE, "incount:COUNT datatype:TYPE", "size")
            .withC()),
    PACK_EXTERNAL(mover(
                    "MPI_Pack_external",
                    Clause.EXTERNAL_PACK,
                    "incount:COUNT datatype:TYPE position:INT?",
                    "bytes position")
            .withC()),
    UNPACK_EXTERNAL(mover(
                    "MPI_Unpack_external",
                    Clause.EXTERNAL_UNPACK,
                    "outcount:COUNT datatype:TYPE position:INT?",
                    "bytes position")
            .withC()),

    SENDRECV(exchange("MPI_Sendrecv", Clause.PLACEMENT)
            .makes(Sort.STATUS)
            .withC()
            .inFortran()),
    /** Starts a send and a receive with duplicates of the types, frees the duplicates, and then waits. */
    SENDRECV_FREED(exchange("MPI_Isend and MPI_Irecv with freed types", Clause.FREE_IN_USE)
            .makes(Sort.STATUS)),
    /** Packs, sends the unit as {@code PACKED}, and receives it with a type. */
    SEND_PACKED(exchange("MPI_Sendrecv from MPI_PACKED", Clause.PACKED_MESSAGE).makes(Sort.STATUS)),
    /** Sends with a type, receives as {@code PACKED}, and unpacks. */
    RECV_PACKED(exchange("MPI_Sendrecv into MPI_PACKED", Clause.PACKED_MESSAGE)),
    PROBE(mover("MPI_Probe", Clause.PROBE, "sendcount:COUNT sendtype:TYPE", "").makes(Sort.STATUS)),

    STATUS_SET_ELEMENTS(call("MPI_Status_set_elements", Clause.SET_ELEMENTS, "datatype:TYPE count:COUNT", "")
            .makes(Sort.STATUS)
            .withX()
            .withC(Edition.MPI_4_1)),
    GET_COUNT(call("MPI_Get_count", Clause.COUNT, "status:STATUS datatype:TYPE", "count")
            .withC()
            .inFortran()),
    GET_ELEMENTS(call("MPI_Get_elements", Clause.ELEMENTS, "status:STATUS datatype:TYPE", "count")
            .withX()
            .withC()
            .inFortran()),
    STATUS_FIELDS(call("MPI_Status", Clause.STATUS_FIELDS, "status:STATUS", "source tag error")),
    /** Sets the flag, and asks {@code MPI_Test_cancelled} for it. */
    STATUS_SET_CANCELLED(call("MPI_Status_set_cancelled", Clause.SET_CANCELLED, "status:STATUS flag:INT", "flag")),
    /** Sets the fields of a new status with their setters; reads them with their getters, and then directly. */
    STATUS_SET_FIELDS(call(
                    "MPI_Status_set_source, _tag and _error",
                    Clause.SET_FIELDS,
                    "source:INT tag:INT error:INT",
                    "source tag error source_field tag_field error_field")
            .since(Edition.MPI_4_1)),

    /** Opens a scratch file that holds {@code size} bytes. */
    FILE_OPEN(call("MPI_File_open", Clause.FILE_OPEN, "amode:AMODE size:OFFSET", "")
            .makes(Sort.FILE)),
    FILE_CLOSE(call("MPI_File_close", Clause.FILE_CLOSE, "fh:FILE", "fh")),
    FILE_SYNC(call("MPI_File_sync", Clause.FILE_SYNC, "fh:FILE", "")),
    FILE_GET_SIZE(call("MPI_File_get_size", Clause.FILE_SIZE, "fh:FILE", "size")),
    FILE_SET_SIZE(call("MPI_File_set_size", Clause.FILE_SET_SIZE, "fh:FILE size:OFFSET", "data size")),
    FILE_SET_VIEW(call(
            "MPI_File_set_view",
            Clause.FILE_SET_VIEW,
            "fh:FILE disp:VIEW_START etype:TYPE filetype:TYPE datarep:TEXT",
            "")),
    FILE_GET_VIEW(call("MPI_File_get_view", Clause.FILE_GET_VIEW, "fh:FILE", "disp datarep")
            .makes(Sort.VIEW)
            .inFortran()),
    VIEW_ETYPE(viewField("etype")),
    VIEW_FILETYPE(viewField("filetype")),
    FILE_GET_TYPE_EXTENT(call("MPI_File_get_type_extent", Clause.FILE_TYPE_EXTENT, "fh:FILE datatype:TYPE", "extent")
            .withC()),
    FILE_GET_BYTE_OFFSET(call("MPI_File_get_byte_offset", Clause.FILE_OFFSET, "fh:FILE offset:OFFSET", "disp")),
    FILE_SEEK(call("MPI_File_seek", Clause.FILE_SEEK, "fh:FILE offset:OFFSET whence:WHENCE", "")),
    FILE_SEEK_SHARED(call("MPI_File_seek_shared", Clause.FILE_SEEK_SHARED, "fh:FILE offset:OFFSET whence:WHENCE", "")),
    FILE_GET_POSITION(call("MPI_File_get_position", Clause.FILE_POINTER, "fh:FILE", "offset")),
    FILE_GET_POSITION_SHARED(call("MPI_File_get_position_shared", Clause.FILE_SHARED_POINTER, "fh:FILE", "offset")),
    /** Starts two nonblocking reads, asks for the position, and only then waits. */
    FILE_POSITION_PENDING(blindRead("MPI_File_iread with a pending one", Clause.FILE_PENDING)),
    /** Reads without a status, and asks for the position. */
    FILE_READ_STATUS_IGNORE(blindRead("MPI_File_read with MPI_STATUS_IGNORE", Clause.FILE_STATUS_IGNORE)),
    FILE_READ(dataAccess("MPI_File_read")),
    FILE_READ_AT(dataAccess("MPI_File_read_at")),
    FILE_READ_ALL(dataAccess("MPI_File_read_all")),
    FILE_READ_AT_ALL(dataAccess("MPI_File_read_at_all")),
    FILE_READ_SHARED(dataAccess("MPI_File_read_shared")),
    FILE_READ_ORDERED(dataAccess("MPI_File_read_ordered")),
    FILE_IREAD(dataAccess("MPI_File_iread")),
    FILE_IREAD_AT(dataAccess("MPI_File_iread_at")),
    FILE_IREAD_ALL(dataAccess("MPI_File_iread_all")),
    FILE_IREAD_AT_ALL(dataAccess("MPI_File_iread_at_all")),
    FILE_IREAD_SHARED(dataAccess("MPI_File_iread_shared")),
    FILE_READ_ALL_BEGIN(dataAccess("MPI_File_read_all_begin")),
    FILE_READ_AT_ALL_BEGIN(dataAccess("MPI_File_read_at_all_begin")),
    FILE_READ_ORDERED_BEGIN(dataAccess("MPI_File_read_ordered_begin")),
    FILE_WRITE(dataAccess("MPI_File_write")),
    FILE_WRITE_AT(dataAccess("MPI_File_write_at")),
    FILE_WRITE_ALL(dataAccess("MPI_File_write_all")),
    FILE_WRITE_AT_ALL(dataAccess("MPI_File_write_at_all")),
    FILE_WRITE_SHARED(dataAccess("MPI_File_write_shared")),
    FILE_WRITE_ORDERED(dataAccess("MPI_File_write_ordered")),
    FILE_IWRITE(dataAccess("MPI_File_iwrite")),
    FILE_IWRITE_AT(dataAccess("MPI_File_iwrite_at")),
    FILE_IWRITE_ALL(dataAccess("MPI_File_iwrite_all")),
    FILE_IWRITE_AT_ALL(dataAccess("MPI_File_iwrite_at_all")),
    FILE_IWRITE_SHARED(dataAccess("MPI_File_iwrite_shared")),
    FILE_WRITE_ALL_BEGIN(dataAccess("MPI_File_write_all_begin")),
    FILE_WRITE_AT_ALL_BEGIN(dataAccess("MPI_File_write_at_all_begin")),
    FILE_WRITE_ORDERED_BEGIN(dataAccess("MPI_File_write_ordered_begin")),

    /** The memory starts {@code offset} bytes into a page. */
    WIN_CREATE(windowMaker("MPI_Win_create", Clause.WINDOW_CREATE, " offset:INT?")),
    WIN_ALLOCATE(windowMaker("MPI_Win_allocate", Clause.WINDOW_ALLOCATE, "")),
    WIN_ALLOCATE_SHARED(windowMaker("MPI_Win_allocate_shared", Clause.WINDOW_ALLOCATE_SHARED, "")),
    WIN_CREATE_DYNAMIC(call("MPI_Win_create_dynamic", Clause.WINDOW_DYNAMIC, "comm:COMM?", "")
            .makes(Sort.WINDOW)),
    /** The base is an offset in memory that the probe keeps for the window. */
    WIN_ATTACH(call("MPI_Win_attach", Clause.WINDOW_ATTACH, "win:WINDOW offset:BYTES size:BYTES", "")),
    WIN_DETACH(call("MPI_Win_detach", Clause.WINDOW_ATTACH, "win:WINDOW offset:BYTES", "")),
    WIN_FREE(call("MPI_Win_free", Clause.WINDOW_FREE, "win:WINDOW", "win deleted")),
    WIN_CREATE_KEYVAL(call(
                    "MPI_Win_create_keyval",
                    Clause.WINDOW_CACHING,
                    "copy_fn:WIN_COPY_FN delete_fn:WIN_DELETE_FN",
                    "keyval")
            .makes(Sort.WIN_KEYVAL)),
    WIN_FREE_KEYVAL(call("MPI_Win_free_keyval", Clause.WINDOW_CACHING, "keyval:WIN_KEYVAL", "keyval")),
    WIN_SET_ATTR(call("MPI_Win_set_attr", Clause.WINDOW_CACHING, "win:WINDOW keyval:WIN_KEYVAL value:BYTES", "deleted")
            .inFortran()),
    WIN_GET_ATTR(call("MPI_Win_get_attr", Clause.WINDOW_CACHING, "win:WINDOW keyval:WIN_KEYVAL", "value")
            .inFortran()),
    WIN_DELETE_ATTR(call("MPI_Win_delete_attr", Clause.WINDOW_CACHING, "win:WINDOW keyval:WIN_KEYVAL", "deleted")),
    WIN_GET_GROUP(call("MPI_Win_get_group", Clause.WINDOW_GROUP, "win:WINDOW", "comparison size rank")),
    WIN_SHARED_QUERY(call(
                    "MPI_Win_shared_query",
                    Clause.WINDOW_SHARED_QUERY,
                    "win:WINDOW rank:RANK",
                    "size disp_unit baseptr owner")
            .withC()),
    /** Between two fences. */
    PUT(mover(
                    "MPI_Put",
                    Clause.WINDOW_PUT,
                    "origin_count:COUNT origin_datatype:TYPE target_rank:RANK target_disp:BYTES target_count:COUNT target_datatype:TYPE win:WINDOW",
                    "data")
            .withC()),

    COMM_SPLIT(described(
                    Clause.COMM_SPLIT,
                    "newcomm size rank",
                    "MPI_Comm_split comm:COMM? color:COLOR key:INT >newcomm:COMM")
            .makes(Sort.COMM)),

    BCAST(collective(Flow.BROADCAST, Clause.BROADCAST, """
            MPI_Bcast
            <>buffer:BUFFER(count,datatype) count:COUNT datatype:TYPE
            root:RANK comm:COMM?
            """)),
    GATHER(collective(Flow.GATHER, Clause.GATHER, """
            MPI_Gather
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            root:RANK comm:COMM?
            """)),
    GATHERV(collective(Flow.GATHER, Clause.GATHER, """
            MPI_Gatherv
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcounts,displs,recvtype) recvcounts:COUNT[] displs:EXTENT_DISPL[] recvtype:TYPE
            root:RANK comm:COMM?
            """)),
    SCATTER(collective(Flow.SCATTER, Clause.SCATTER, """
            MPI_Scatter
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            root:RANK comm:COMM?
            """)),
    SCATTERV(collective(Flow.SCATTER, Clause.SCATTER, """
            MPI_Scatterv
            sendbuf:BUFFER(sendcounts,displs,sendtype) sendcounts:COUNT[] displs:EXTENT_DISPL[] sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            root:RANK comm:COMM?
            """)),
    ALLGATHER(collective(Flow.ALLGATHER, Clause.ALLGATHER, """
            MPI_Allgather
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            comm:COMM?
            """)),
    ALLGATHERV(collective(Flow.ALLGATHER, Clause.ALLGATHER, """
            MPI_Allgatherv
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcounts,displs,recvtype) recvcounts:COUNT[] displs:EXTENT_DISPL[] recvtype:TYPE
            comm:COMM?
            """)),
    ALLTOALL(collective(Flow.ALLTOALL, Clause.ALLTOALL, """
            MPI_Alltoall
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            comm:COMM?
            """)),
    ALLTOALLV(collective(Flow.ALLTOALL, Clause.ALLTOALL, """
            MPI_Alltoallv
            sendbuf:BUFFER(sendcounts,sdispls,sendtype) sendcounts:COUNT[] sdispls:EXTENT_DISPL[] sendtype:TYPE
            >recvbuf:BUFFER(recvcounts,rdispls,recvtype) recvcounts:COUNT[] rdispls:EXTENT_DISPL[] recvtype:TYPE
            comm:COMM?
            """)),
    ALLTOALLW(collective(Flow.ALLTOALL, Clause.ALLTOALL, """
            MPI_Alltoallw
            sendbuf:BUFFER(sendcounts,sdispls,sendtypes) sendcounts:COUNT[] sdispls:BYTE_DISPL[] sendtypes:TYPE[]
            >recvbuf:BUFFER(recvcounts,rdispls,recvtypes) recvcounts:COUNT[] rdispls:BYTE_DISPL[] recvtypes:TYPE[]
            comm:COMM?
            """)),

    /** Sums one integer of each rank. */
    ALLREDUCE_IN_PLACE(call("MPI_Allreduce with MPI_IN_PLACE", Clause.IN_PLACE, "value:INT", "sum")
            .inFortran()),
    SENDRECV_STATUS_IGNORE(call("MPI_Sendrecv with MPI_STATUS_IGNORE", Clause.STATUS_IGNORE, "", "sentinel")
            .inFortran()),

    /** The last step of every program, which cannot be written in a case: it frees what the case made. */
    END(call("MPI_Type_free", Clause.FREE, "", ""));

    // The declaration is filled in before the constant exists, and never changed after.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Declaration declaration;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Optional<Procedure> procedure;

    private final String word;
    private final boolean usesFile;
    private final boolean usesWindow;
    private final boolean usesSharedPointer;

    Call(Declaration declaration) {
        this.declaration = declaration;
        this.procedure = declaration.formals.map(
                formals -> new Procedure(declaration.cName, formals, Collections.unmodifiableMap(declaration.forms)));
        this.word = name().toLowerCase(Locale.ROOT);
        this.usesFile = declaration.cName.startsWith("MPI_File_");
        this.usesWindow = declaration.cName.startsWith("MPI_Win_") || declaration.cName.equals("MPI_Put");
        this.usesSharedPointer = usesFile && declaration.cName.matches(".*_(shared|ordered).*");
    }

    /** The name in the case language and the protocol. */
    public String word() {
        return word;
    }

    public String cName() {
        return declaration.cName;
    }

    /** Present for a call that is lowered to a program for each rank. Any other has a handler in each probe. */
    public Optional<Procedure> procedure() {
        return procedure;
    }

    /** Present for a collective that moves data. */
    public Optional<Flow> flow() {
        return declaration.flow;
    }

    /** The parameters for which a case may write {@code IN_PLACE} once. */
    public List<String> inPlaceOf() {
        return flow().flatMap(flow -> flow.inPlaceOf(procedure.orElseThrow()))
                .map(Formal::layout)
                .orElse(List.of());
    }

    /** The clause that defines the call, and that an error, a crash or a hang in a correct program breaks. */
    public Clause clause() {
        return declaration.clause;
    }

    public List<Parameter> parameters() {
        return declaration.parameters;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    public int positionOf(String parameter) {
        String[] names = declaration.names;
        for (int i = 0; i < names.length; i++) {
            if (names[i] == parameter) {
                return i;
            }
        }
        int position = List.of(names).indexOf(parameter);
        if (position < 0) {
            throw new IllegalArgumentException(word + " has no parameter " + parameter);
        }
        return position;
    }

    public List<String> outputs(Form form) {
        return form == Form.C ? declaration.outputsInC : declaration.outputs;
    }

    public Sort result() {
        return declaration.result;
    }

    /** The first edition that has this form of the call, if any has. */
    public Optional<Edition> since(Form form) {
        return Optional.ofNullable(declaration.forms.get(form));
    }

    /** Where C passes the common length of the arrays, which a case may leave out. */
    public OptionalInt lengthPosition() {
        return declaration.lengthPosition;
    }

    /** Whether the call needs a {@link Plan}. */
    public boolean movesData() {
        return declaration.movesData;
    }

    /** Whether this is one of the twelve constructors of derived types. */
    public boolean isConstructor() {
        return compareTo(DUP) <= 0;
    }

    public boolean sendsMessages() {
        return (compareTo(SENDRECV) >= 0 && compareTo(PROBE) <= 0)
                || this == SENDRECV_STATUS_IGNORE
                || flow().isPresent();
    }

    public Optional<Access> access() {
        return declaration.access;
    }

    /** The name after the dot, for a step that is written like {@code v.etype}; otherwise blank. */
    public String field() {
        return declaration.field;
    }

    public boolean usesFile() {
        return usesFile;
    }

    public boolean usesSharedPointer() {
        return usesSharedPointer;
    }

    /** Whether the probe can make the plain and the {@code _x} form in Fortran. */
    public boolean isInFortran() {
        return declaration.inFortran;
    }

    public boolean usesWindow() {
        return usesWindow;
    }
}
