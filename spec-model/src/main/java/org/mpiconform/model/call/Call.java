package org.mpiconform.model.call;

import static org.mpiconform.model.call.Access.Positioning.EXPLICIT;
import static org.mpiconform.model.call.Access.Positioning.INDIVIDUAL;
import static org.mpiconform.model.call.Access.Positioning.SHARED;
import static org.mpiconform.model.call.Access.Timing.BLOCKING;
import static org.mpiconform.model.call.Access.Timing.NONBLOCKING;
import static org.mpiconform.model.call.Access.Timing.SPLIT;
import static org.mpiconform.model.call.Declaration.blindRead;
import static org.mpiconform.model.call.Declaration.call;
import static org.mpiconform.model.call.Declaration.collective;
import static org.mpiconform.model.call.Declaration.communicatorMaker;
import static org.mpiconform.model.call.Declaration.composite;
import static org.mpiconform.model.call.Declaration.constructor;
import static org.mpiconform.model.call.Declaration.exchange;
import static org.mpiconform.model.call.Declaration.local;
import static org.mpiconform.model.call.Declaration.message;
import static org.mpiconform.model.call.Declaration.neighborhood;
import static org.mpiconform.model.call.Declaration.oneSided;
import static org.mpiconform.model.call.Declaration.read;
import static org.mpiconform.model.call.Declaration.reduction;
import static org.mpiconform.model.call.Declaration.send;
import static org.mpiconform.model.call.Declaration.typeMaker;
import static org.mpiconform.model.call.Declaration.viewField;
import static org.mpiconform.model.call.Declaration.windowMaker;
import static org.mpiconform.model.call.Declaration.write;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Declaration.Property;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

/**
 * The table of what a case can call, in the order of simplicity within each area. {@link Formal#parse} has the syntax of
 * the descriptions. Besides its row, a call needs only a rule in the model.
 */
public enum Call {
    CONTIGUOUS(constructor(Clause.CONTIGUOUS, "MPI_Type_contiguous count:COUNT oldtype:TYPE")
            .withC()),
    VECTOR(constructor(Clause.VECTOR, "MPI_Type_vector count:COUNT blocklength:COUNT stride:COUNT oldtype:TYPE")
            .withC()),
    HVECTOR(constructor(
                    Clause.HVECTOR, "MPI_Type_create_hvector count:COUNT blocklength:COUNT stride:BYTES oldtype:TYPE")
            .withC()),
    INDEXED_BLOCK(constructor(Clause.INDEXED_BLOCK, """
            MPI_Type_create_indexed_block count:COUNT=#displacements blocklength:COUNT displacements:COUNT[]
            oldtype:TYPE
            """).withC()),
    HINDEXED_BLOCK(constructor(Clause.HINDEXED_BLOCK, """
            MPI_Type_create_hindexed_block count:COUNT=#displacements blocklength:COUNT displacements:DISPLACEMENT[]
            oldtype:TYPE
            """).withC()),
    INDEXED(constructor(Clause.INDEXED, """
            MPI_Type_indexed count:COUNT=#blocklengths blocklengths:COUNT[] displacements:COUNT[] oldtype:TYPE
            """).withC()),
    HINDEXED(constructor(Clause.HINDEXED, """
            MPI_Type_create_hindexed count:COUNT=#blocklengths blocklengths:COUNT[] displacements:DISPLACEMENT[]
            oldtype:TYPE
            """).withC()),
    STRUCT(constructor(Clause.STRUCT, """
            MPI_Type_create_struct count:COUNT=#blocklengths blocklengths:COUNT[] displacements:DISPLACEMENT[]
            types:TYPE[]
            """).withC()),
    SUBARRAY(constructor(Clause.SUBARRAY, """
            MPI_Type_create_subarray ndims:INT=#sizes sizes:COUNT[] subsizes:COUNT[] starts:COUNT[] order:ORDER
            oldtype:TYPE
            """).withC()),
    DARRAY(constructor(Clause.DARRAY, """
            MPI_Type_create_darray size:INT rank:INT ndims:INT=#gsizes gsizes:COUNT[] distribs:DISTRIBUTION[]
            dargs:DARG[] psizes:INT[] order:ORDER oldtype:TYPE
            """).withC()),
    RESIZED(constructor(Clause.RESIZED, "MPI_Type_create_resized oldtype:TYPE lb:DISPLACEMENT extent:BYTES")
            .withC()),
    DUP(constructor(Clause.DUP, "MPI_Type_dup oldtype:TYPE")),
    F90_INTEGER(typeMaker(Clause.F90, "MPI_Type_create_f90_integer r:INT")),
    F90_REAL(typeMaker(Clause.F90, "MPI_Type_create_f90_real p:PRECISION r:PRECISION")),
    F90_COMPLEX(typeMaker(Clause.F90, "MPI_Type_create_f90_complex p:PRECISION r:PRECISION")),
    MATCH_SIZE(local(Clause.MATCH_SIZE, "MPI_Type_match_size typeclass:TYPECLASS size:INT *datatype:TYPE")),
    VALUE_INDEX(local(Clause.VALUE_INDEX, "MPI_Type_get_value_index value_type:TYPE index_type:TYPE *pair_type:TYPE")
            .since(Edition.MPI_4_1)),

    /** Of a place in the one block of memory where all absolute addresses lie. */
    GET_ADDRESS(local(Clause.ADDRESS, "MPI_Get_address location:BUFFER *address:DISPLACEMENT/ADDRESS")
            .spelled("offset:BYTES")),
    AINT_ADD(local(Clause.ADDRESS, "MPI_Aint_add base:DISPLACEMENT disp:BYTES =address:DISPLACEMENT/ADDRESS")
            .with(Procedure.Trait.AFTER_3_0)),
    AINT_DIFF(local(Clause.ADDRESS, "MPI_Aint_diff addr1:DISPLACEMENT addr2:DISPLACEMENT =difference:BYTES/AINT")
            .with(Procedure.Trait.AFTER_3_0)),

    TYPE_SIZE(local(Clause.SIZE, "MPI_Type_size datatype:TYPE >size:COUNT")
            .withX()
            .withC()
            .inFortran()),
    TYPE_GET_EXTENT(local(Clause.BOUNDS, "MPI_Type_get_extent datatype:TYPE >lb:DISPLACEMENT >extent:BYTES")
            .withX()
            .withC()
            .inFortran()),
    TYPE_GET_TRUE_EXTENT(local(Clause.TRUE_BOUNDS, """
            MPI_Type_get_true_extent datatype:TYPE >true_lb:DISPLACEMENT >true_extent:BYTES
            """).withX().withC().inFortran()),
    TYPE_GET_ENVELOPE(local(Clause.ENVELOPE, """
            MPI_Type_get_envelope datatype:TYPE
            >num_integers:COUNT >num_addresses:COUNT >num_large_counts:COUNT+ >num_datatypes:COUNT >combiner:COMBINER
            """).withC().inFortran()),
    /** The arrays are longer by {@code spare} than the envelope says. */
    TYPE_GET_CONTENTS(local(Clause.CONTENTS, """
            MPI_Type_get_contents datatype:TYPE
            max_integers:COUNT max_addresses:COUNT max_large_counts:COUNT+ max_datatypes:COUNT
            >integers:INT[] >addresses:ADDRESS[] >large_counts:LARGE[]+ >datatypes:TYPE[]
            """)
            .spelled("datatype:TYPE spare:INT?")
            .withC()
            .inFortran()),
    /** One of the types among the contents. */
    TYPE_MEMBER(composite("MPI_Type_get_contents", Clause.CONTENTS_TYPES, "datatype:TYPE index:INT", "")
            .measured()),
    TYPE_COMMIT(local(Clause.COMMIT, "MPI_Type_commit <>datatype:TYPE").observing("")),
    TYPE_FREE(local(Clause.FREE, "MPI_Type_free -datatype:TYPE").observing("datatype deleted")),

    TYPE_GET_NAME(local(Clause.NAME, "MPI_Type_get_name datatype:TYPE >type_name:NAME >resultlen:INT")
            .inFortran()),
    TYPE_SET_NAME(local(Clause.NAME, "MPI_Type_set_name datatype:TYPE type_name:TEXT")),
    TYPE_CREATE_KEYVAL(local(Clause.KEYVAL, """
            MPI_Type_create_keyval copy_fn:COPY_FN delete_fn:DELETE_FN *keyval:KEYVAL state:EXTRA_STATE=EXTRA_STATE
            """)),
    TYPE_FREE_KEYVAL(local(Clause.KEYVAL, "MPI_Type_free_keyval -keyval:KEYVAL")),
    TYPE_SET_ATTR(local(Clause.ATTRIBUTE, "MPI_Type_set_attr datatype:TYPE keyval:KEYVAL value:BYTES/ATTRIBUTE")
            .observing("deleted")
            .inFortran()),
    TYPE_GET_ATTR(
            local(Clause.ATTRIBUTE, "MPI_Type_get_attr datatype:TYPE keyval:KEYVAL >value:ATTRIBUTE >flag:LOGICAL")
                    .observing("value")
                    .inFortran()),
    TYPE_DELETE_ATTR(local(Clause.ATTRIBUTE_DELETE, "MPI_Type_delete_attr datatype:TYPE keyval:KEYVAL")
            .observing("deleted")),

    PACK_SIZE(local(Clause.PACK_SIZE, "MPI_Pack_size incount:COUNT datatype:TYPE! comm:COMM=COMM_WORLD >size:COUNT")
            .withC()),
    PACK(local(Clause.PACK, """
            MPI_Pack inbuf:BUFFER(incount,datatype) incount:COUNT datatype:TYPE
            >outbuf:BUFFER outsize:COUNT <>position:COUNT comm:COMM=COMM_WORLD
            """)
            .spelled("incount:COUNT datatype:TYPE position:INT?")
            .moving("data increment pack_size leftover")
            .withC()),
    UNPACK(local(Clause.UNPACK, """
            MPI_Unpack inbuf:BUFFER insize:COUNT <>position:COUNT
            >outbuf:BUFFER(outcount,datatype) outcount:COUNT datatype:TYPE comm:COMM=COMM_WORLD
            """)
            .spelled("outcount:COUNT datatype:TYPE position:INT?")
            .moving("data leftover")
            .withC()),
    PACK_EXTERNAL_SIZE(local(Clause.EXTERNAL_SIZE, """
            MPI_Pack_external_size datarep:TEXT=external32 incount:COUNT datatype:TYPE! >size:BYTES
            """).withC()),
    PACK_EXTERNAL(local(Clause.EXTERNAL_PACK, """
            MPI_Pack_external datarep:TEXT=external32 inbuf:BUFFER(incount,datatype) incount:COUNT datatype:TYPE
            >outbuf:BUFFER outsize:BYTES <>position:BYTES
            """)
            .spelled("incount:COUNT datatype:TYPE position:INT?")
            .moving("bytes position")
            .withC()),
    UNPACK_EXTERNAL(local(Clause.EXTERNAL_UNPACK, """
            MPI_Unpack_external datarep:TEXT=external32 inbuf:BUFFER insize:BYTES <>position:BYTES
            >outbuf:BUFFER(outcount,datatype) outcount:COUNT datatype:TYPE
            """)
            .spelled("outcount:COUNT datatype:TYPE position:INT?")
            .moving("bytes position")
            .withC()),

    /** Each rank sends to the next, and receives from the one before. */
    SENDRECV(call(Clause.PLACEMENT, """
            MPI_Sendrecv
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE dest:RANK=NEXT sendtag:TAG=7
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE source:RANK=PREVIOUS recvtag:TAG=7
            comm:COMM=COMM_WORLD *status:STATUS
            """)
            .moving("data")
            .with(Property.SENDS_MESSAGES)
            .withC()
            .nonblocking(Edition.MPI_4_0)
            .inFortran()),
    /** Starts a send and a receive with duplicates of the types, frees the duplicates, and then waits. */
    SENDRECV_FREED(exchange("MPI_Isend and MPI_Irecv with freed types", Clause.FREE_IN_USE)
            .makes(Sort.STATUS)
            .judging("MPI_Isend MPI_Irecv")),
    /** Packs, sends the unit as {@code PACKED}, and receives it with a type. */
    SEND_PACKED(exchange("MPI_Sendrecv from MPI_PACKED", Clause.PACKED_MESSAGE).makes(Sort.STATUS)),
    /** Sends with a type, receives as {@code PACKED}, and unpacks. */
    RECV_PACKED(exchange("MPI_Sendrecv into MPI_PACKED", Clause.PACKED_MESSAGE)),
    /** Of a message that the rank before sends. */
    PROBE(call(Clause.PROBE, "MPI_Probe source:RANK=ANY_SOURCE tag:TAG=ANY_TAG comm:COMM=COMM_WORLD *status:STATUS")
            .spelled("sendcount:COUNT sendtype:TYPE")
            .moving("")
            .with(Property.SENDS_MESSAGES)),

    STATUS_SET_ELEMENTS(call(Clause.SET_ELEMENTS, "MPI_Status_set_elements *status:STATUS datatype:TYPE! count:COUNT")
            .observing("")
            .withX()
            .withC(Edition.MPI_4_1)),
    GET_COUNT(local(Clause.COUNT, "MPI_Get_count status:STATUS datatype:TYPE! >count:COUNT")
            .withC()
            .inFortran()),
    GET_ELEMENTS(local(Clause.ELEMENTS, "MPI_Get_elements status:STATUS datatype:TYPE! >count:COUNT")
            .withX()
            .withC()
            .inFortran()),
    STATUS_FIELDS(composite("MPI_Status", Clause.STATUS_FIELDS, "status:STATUS", "source tag error")),
    /** Sets the flag, and asks {@code MPI_Test_cancelled} for it. */
    STATUS_SET_CANCELLED(call(Clause.SET_CANCELLED, "MPI_Status_set_cancelled <>status:STATUS flag:INT/LOGICAL")
            .observing("flag")),
    /** Sets the fields of a new status with their setters; reads them with their getters, and then directly. */
    STATUS_SET_FIELDS(composite(
                    "MPI_Status_set_source, _tag and _error",
                    Clause.SET_FIELDS,
                    "source:INT tag:INT error:INT",
                    "source tag error source_field tag_field error_field")
            .since(Edition.MPI_4_1)),

    /** Opens a scratch file that holds {@code size} bytes. */
    FILE_OPEN(call(Clause.FILE_OPEN, """
            MPI_File_open comm:COMM=COMM_WORLD filename:TEXT amode:AMODE info:INFO=INFO_NULL *fh:FILE
            """)
            .spelled("amode:AMODE size:OFFSET")
            .observing("")
            .with(Property.COLLECTIVE)),
    FILE_CLOSE(call(Clause.FILE_CLOSE, "MPI_File_close -fh:FILE")),
    FILE_SYNC(call(Clause.FILE_SYNC, "MPI_File_sync fh:FILE")),
    FILE_GET_SIZE(call(Clause.FILE_SIZE, "MPI_File_get_size fh:FILE >size:OFFSET")),
    FILE_SET_SIZE(
            call(Clause.FILE_SET_SIZE, "MPI_File_set_size fh:FILE size:OFFSET").observing("data size")),
    FILE_SET_VIEW(call(Clause.FILE_SET_VIEW, """
            MPI_File_set_view fh:FILE disp:VIEW_START etype:TYPE! filetype:TYPE! datarep:TEXT info:INFO=INFO_NULL
            """).with(Property.COLLECTIVE)),
    FILE_GET_VIEW(call(Clause.FILE_GET_VIEW, """
            MPI_File_get_view fh:FILE >disp:OFFSET >etype:TYPE >filetype:TYPE >datarep:DATAREP
            """)
            .observing("disp datarep")
            .makes(Sort.VIEW)
            .inFortran()),
    VIEW_ETYPE(viewField("etype")),
    VIEW_FILETYPE(viewField("filetype")),
    FILE_GET_TYPE_EXTENT(call(Clause.FILE_TYPE_EXTENT, "MPI_File_get_type_extent fh:FILE datatype:TYPE! >extent:BYTES")
            .withC()),
    FILE_GET_BYTE_OFFSET(call(Clause.FILE_OFFSET, "MPI_File_get_byte_offset fh:FILE offset:OFFSET >disp:OFFSET")),
    FILE_SEEK(call(Clause.FILE_SEEK, "MPI_File_seek fh:FILE offset:OFFSET whence:WHENCE")),
    FILE_SEEK_SHARED(call(Clause.FILE_SEEK_SHARED, "MPI_File_seek_shared fh:FILE offset:OFFSET whence:WHENCE")
            .with(Property.SHARED_POINTER)),
    FILE_GET_POSITION(call(Clause.FILE_POINTER, "MPI_File_get_position fh:FILE >offset:OFFSET")),
    FILE_GET_POSITION_SHARED(call(Clause.FILE_SHARED_POINTER, "MPI_File_get_position_shared fh:FILE >offset:OFFSET")
            .with(Property.SHARED_POINTER)),
    /** Starts two nonblocking reads, asks for the position, and only then waits. */
    FILE_POSITION_PENDING(blindRead("MPI_File_iread with a pending one", Clause.FILE_PENDING)),
    /** Reads without a status, and asks for the position. */
    FILE_READ_STATUS_IGNORE(blindRead("MPI_File_read with MPI_STATUS_IGNORE", Clause.FILE_STATUS_IGNORE)),
    FILE_READ(read(INDIVIDUAL, false, BLOCKING)),
    FILE_READ_AT(read(EXPLICIT, false, BLOCKING)),
    FILE_READ_ALL(read(INDIVIDUAL, true, BLOCKING)),
    FILE_READ_AT_ALL(read(EXPLICIT, true, BLOCKING)),
    FILE_READ_SHARED(read(SHARED, false, BLOCKING)),
    FILE_READ_ORDERED(read(SHARED, true, BLOCKING)),
    FILE_IREAD(read(INDIVIDUAL, false, NONBLOCKING)),
    FILE_IREAD_AT(read(EXPLICIT, false, NONBLOCKING)),
    FILE_IREAD_ALL(read(INDIVIDUAL, true, NONBLOCKING)),
    FILE_IREAD_AT_ALL(read(EXPLICIT, true, NONBLOCKING)),
    FILE_IREAD_SHARED(read(SHARED, false, NONBLOCKING)),
    FILE_READ_ALL_BEGIN(read(INDIVIDUAL, true, SPLIT)),
    FILE_READ_AT_ALL_BEGIN(read(EXPLICIT, true, SPLIT)),
    FILE_READ_ORDERED_BEGIN(read(SHARED, true, SPLIT)),
    FILE_WRITE(write(INDIVIDUAL, false, BLOCKING)),
    FILE_WRITE_AT(write(EXPLICIT, false, BLOCKING)),
    FILE_WRITE_ALL(write(INDIVIDUAL, true, BLOCKING)),
    FILE_WRITE_AT_ALL(write(EXPLICIT, true, BLOCKING)),
    FILE_WRITE_SHARED(write(SHARED, false, BLOCKING)),
    FILE_WRITE_ORDERED(write(SHARED, true, BLOCKING)),
    FILE_IWRITE(write(INDIVIDUAL, false, NONBLOCKING)),
    FILE_IWRITE_AT(write(EXPLICIT, false, NONBLOCKING)),
    FILE_IWRITE_ALL(write(INDIVIDUAL, true, NONBLOCKING)),
    FILE_IWRITE_AT_ALL(write(EXPLICIT, true, NONBLOCKING)),
    FILE_IWRITE_SHARED(write(SHARED, false, NONBLOCKING)),
    FILE_WRITE_ALL_BEGIN(write(INDIVIDUAL, true, SPLIT)),
    FILE_WRITE_AT_ALL_BEGIN(write(EXPLICIT, true, SPLIT)),
    FILE_WRITE_ORDERED_BEGIN(write(SHARED, true, SPLIT)),

    /** The memory starts {@code offset} bytes into a page. */
    WIN_CREATE(windowMaker(Clause.WINDOW_CREATE, """
            MPI_Win_create base:BUFFER size:BYTES/AINT disp_unit:COUNT/DISP_UNIT info:INFO=INFO_NULL comm:COMM?
            """)
            .spelled("size:BYTES disp_unit:COUNT offset:INT? comm:COMM?")
            .withC()),
    WIN_ALLOCATE(windowMaker(Clause.WINDOW_ALLOCATE, """
            MPI_Win_allocate size:BYTES/AINT disp_unit:COUNT/DISP_UNIT info:INFO=INFO_NULL comm:COMM? >baseptr:POINTER
            """).withC()),
    WIN_ALLOCATE_SHARED(windowMaker(Clause.WINDOW_ALLOCATE_SHARED, """
            MPI_Win_allocate_shared size:BYTES/AINT disp_unit:COUNT/DISP_UNIT info:INFO=INFO_NULL comm:COMM?
            >baseptr:POINTER
            """).withC()),
    WIN_CREATE_DYNAMIC(windowMaker(Clause.WINDOW_DYNAMIC, "MPI_Win_create_dynamic info:INFO=INFO_NULL comm:COMM?")),
    /** The base is an offset in memory that the probe keeps for the window. */
    WIN_ATTACH(call(Clause.WINDOW_ATTACH, "MPI_Win_attach win:WINDOW base:BUFFER size:BYTES")
            .spelled("win:WINDOW offset:BYTES size:BYTES")),
    WIN_DETACH(
            call(Clause.WINDOW_ATTACH, "MPI_Win_detach win:WINDOW base:BUFFER").spelled("win:WINDOW offset:BYTES")),
    WIN_FREE(call(Clause.WINDOW_FREE, "MPI_Win_free -win:WINDOW").observing("win deleted")),
    WIN_CREATE_KEYVAL(call(Clause.WINDOW_CACHING, """
            MPI_Win_create_keyval copy_fn:WIN_COPY_FN delete_fn:WIN_DELETE_FN *keyval:WIN_KEYVAL
            state:EXTRA_STATE=EXTRA_STATE
            """)),
    WIN_FREE_KEYVAL(call(Clause.WINDOW_CACHING, "MPI_Win_free_keyval -keyval:WIN_KEYVAL")),
    WIN_SET_ATTR(call(Clause.WINDOW_CACHING, "MPI_Win_set_attr win:WINDOW keyval:WIN_KEYVAL value:BYTES/ATTRIBUTE")
            .observing("deleted")
            .inFortran()),
    WIN_GET_ATTR(call(Clause.WINDOW_CACHING, """
            MPI_Win_get_attr win:WINDOW keyval:WIN_KEYVAL >value:ATTRIBUTE >flag:LOGICAL
            """).observing("value").inFortran()),
    WIN_DELETE_ATTR(call(Clause.WINDOW_CACHING, "MPI_Win_delete_attr win:WINDOW keyval:WIN_KEYVAL")
            .observing("deleted")),
    WIN_GET_NAME(call(Clause.WINDOW_NAME, "MPI_Win_get_name win:WINDOW >win_name:NAME >resultlen:INT")),
    WIN_SET_NAME(call(Clause.WINDOW_NAME, "MPI_Win_set_name win:WINDOW win_name:TEXT")),
    WIN_GET_GROUP(call(Clause.WINDOW_GROUP, "MPI_Win_get_group win:WINDOW >group:GROUP")
            .observing("comparison size rank")),
    WIN_SHARED_QUERY(call(Clause.WINDOW_SHARED_QUERY, """
            MPI_Win_shared_query win:WINDOW rank:RANK >size:AINT >disp_unit:DISP_UNIT >baseptr:POINTER
            """)
            .observing("size disp_unit baseptr owner")
            .withC()),
    PUT(oneSided(Transfer.PUT, Clause.WINDOW_PUT, "MPI_Put " + Shared.ORIGIN + Shared.TARGET + "win:WINDOW")
            .withC()),

    COMM_SPLIT(communicatorMaker(Clause.COMM_SPLIT, "MPI_Comm_split comm:COMM? color:COLOR key:INT")),
    /** The world, split into the ranks that can share memory. */
    COMM_SPLIT_TYPE(communicatorMaker(
                    Clause.COMM_SPLIT_TYPE,
                    "MPI_Comm_split_type comm:COMM=COMM_WORLD split_type:SPLIT_TYPE=COMM_TYPE_SHARED key:INT=0 info:INFO=INFO_NULL")
            .observing("newcomm size rank leader")),

    BCAST(collective(Flow.BROADCAST, Clause.BROADCAST, """
            MPI_Bcast
            <>buffer:BUFFER(count,datatype) count:COUNT datatype:TYPE
            root:ROOT comm:COMM?
            """).inFortran()),
    GATHER(collective(Flow.GATHER, Clause.GATHER, """
            MPI_Gather
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            root:ROOT comm:COMM?
            """).inFortran()),
    GATHERV(collective(Flow.GATHER, Clause.GATHER, """
            MPI_Gatherv
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcounts,displs,recvtype) recvcounts:COUNT[] displs:EXTENT_DISPL[] recvtype:TYPE
            root:ROOT comm:COMM?
            """).inFortran()),
    SCATTER(collective(Flow.SCATTER, Clause.SCATTER, """
            MPI_Scatter
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            root:ROOT comm:COMM?
            """).inFortran()),
    SCATTERV(collective(Flow.SCATTER, Clause.SCATTER, """
            MPI_Scatterv
            sendbuf:BUFFER(sendcounts,displs,sendtype) sendcounts:COUNT[] displs:EXTENT_DISPL[] sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            root:ROOT comm:COMM?
            """).inFortran()),
    ALLGATHER(collective(Flow.ALLGATHER, Clause.ALLGATHER, """
            MPI_Allgather
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            comm:COMM?
            """).inFortran()),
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
            """).inFortran()),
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

    /** Joins the two parts of a split. */
    INTERCOMM_CREATE(communicatorMaker(Clause.INTER_COMMUNICATOR, """
            MPI_Intercomm_create comm:COMM? local_leader:INT=0 peer_comm:COMM=COMM_WORLD remote_leader:INT tag:TAG=7
            """).spelled("comm:COMM?")),
    CART_CREATE(communicatorMaker(
            Clause.CARTESIAN, "MPI_Cart_create comm:COMM? ndims:INT=#dims dims:INT[] periods:INT[] reorder:INT=0")),
    DIST_GRAPH_CREATE_ADJACENT(communicatorMaker(Clause.GRAPH, """
            MPI_Dist_graph_create_adjacent comm:COMM?
            indegree:INT=#sources sources:INT[] sourceweights:WEIGHTS=UNWEIGHTED
            outdegree:INT=#destinations destinations:INT[] destweights:WEIGHTS=UNWEIGHTED
            info:INFO=INFO_NULL reorder:INT=0
            """)),
    NEIGHBOR_ALLGATHER(neighborhood(Flow.ALLGATHER, Clause.NEIGHBOR_GATHER, """
            MPI_Neighbor_allgather
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            """)),
    NEIGHBOR_ALLGATHERV(neighborhood(Flow.ALLGATHER, Clause.NEIGHBOR_GATHER, """
            MPI_Neighbor_allgatherv
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcounts,displs,recvtype) recvcounts:COUNT[] displs:EXTENT_DISPL[] recvtype:TYPE
            """)),
    NEIGHBOR_ALLTOALL(neighborhood(Flow.ALLTOALL, Clause.NEIGHBOR_ALLTOALL, """
            MPI_Neighbor_alltoall
            sendbuf:BUFFER(sendcount,sendtype) sendcount:COUNT sendtype:TYPE
            >recvbuf:BUFFER(recvcount,recvtype) recvcount:COUNT recvtype:TYPE
            """)),
    NEIGHBOR_ALLTOALLV(neighborhood(Flow.ALLTOALL, Clause.NEIGHBOR_ALLTOALL, """
            MPI_Neighbor_alltoallv
            sendbuf:BUFFER(sendcounts,sdispls,sendtype) sendcounts:COUNT[] sdispls:EXTENT_DISPL[] sendtype:TYPE
            >recvbuf:BUFFER(recvcounts,rdispls,recvtype) recvcounts:COUNT[] rdispls:EXTENT_DISPL[] recvtype:TYPE
            """)),
    NEIGHBOR_ALLTOALLW(neighborhood(Flow.ALLTOALL, Clause.NEIGHBOR_ALLTOALL, """
            MPI_Neighbor_alltoallw
            sendbuf:BUFFER(sendcounts,sdispls,sendtypes) sendcounts:COUNT[] sdispls:BYTE_DISPL/AINT[] sendtypes:TYPE[]
            >recvbuf:BUFFER(recvcounts,rdispls,recvtypes) recvcounts:COUNT[] rdispls:BYTE_DISPL/AINT[] recvtypes:TYPE[]
            """)),

    RECV(message(Transfer.RECEIVE, Clause.PLACEMENT, """
            MPI_Recv >buf:BUFFER count:COUNT datatype:TYPE source:RANK tag:TAG comm:COMM >status:STATUS
            """)
            .nonblocking(Edition.MPI_3_1)
            .persistent(Edition.MPI_3_1)),
    MRECV(message(Transfer.MATCHED_RECEIVE, Clause.MATCHED_RECEIVE, """
            MPI_Mrecv >buf:BUFFER count:COUNT datatype:TYPE <>message:MESSAGE >status:STATUS
            """).nonblocking(Edition.MPI_3_1)),
    SEND(send(Transfer.SEND, Clause.SEND_MODES, "MPI_Send")),
    SSEND(send(Transfer.SEND, Clause.SEND_MODES, "MPI_Ssend")),
    RSEND(send(Transfer.SEND, Clause.SEND_MODES, "MPI_Rsend")),
    BSEND(send(Transfer.BUFFERED_SEND, Clause.SEND_BUFFERED, "MPI_Bsend")),
    SENDRECV_REPLACE(message(Transfer.REPLACE, Clause.SEND_REPLACE, """
            MPI_Sendrecv_replace <>buf:BUFFER count:COUNT datatype:TYPE dest:RANK sendtag:TAG source:RANK recvtag:TAG
            comm:COMM >status:STATUS
            """)
            .spelled("count:COUNT datatype:TYPE peer:PEER?")
            .nonblocking(Edition.MPI_4_0)),
    /** With {@code MPI_Precv_init} on the other side. The counts are those of one partition. */
    PSEND_INIT(call(Clause.PARTITIONED, "MPI_Psend_init buf:BUFFER " + Auxiliary.PARTITIONS.formatted("dest"))
            .spelled(
                    "sendparts:INT sendcount:COUNT/LARGE sendtype:TYPE recvparts:INT recvcount:COUNT/LARGE recvtype:TYPE")
            .moving("data")
            .as(Transfer.PARTITIONED)
            .with(Property.SENDS_MESSAGES)
            .judging("MPI_Precv_init")
            .since(Edition.MPI_4_0)),

    OP_CREATE(call(Clause.USER_OPERATION, "MPI_Op_create user_fn:USER_FN commute:INT *op:OP")),
    REDUCE_LOCAL(call(Clause.REDUCE_LOCAL, "MPI_Reduce_local inbuf:BUFFER <>inoutbuf:BUFFER " + Shared.OPERANDS)
            .moving("data inbuf")
            .as(Transfer.REDUCE_LOCAL)
            .withC()),
    ALLREDUCE(reduction(Transfer.ALLREDUCE, Clause.ALLREDUCE, "MPI_Allreduce", Shared.OPERANDS)
            .inFortran()),
    REDUCE(reduction(Transfer.REDUCE, Clause.REDUCE, "MPI_Reduce", Shared.OPERANDS + " root:ROOT")
            .inFortran()),
    SCAN(reduction(Transfer.SCAN, Clause.SCAN, "MPI_Scan", Shared.OPERANDS).inFortran()),
    EXSCAN(reduction(Transfer.EXSCAN, Clause.EXSCAN, "MPI_Exscan", Shared.OPERANDS)),
    REDUCE_SCATTER_BLOCK(reduction(
            Transfer.REDUCE_SCATTER,
            Clause.REDUCE_SCATTER,
            "MPI_Reduce_scatter_block",
            "recvcount:COUNT datatype:TYPE op:OP")),
    REDUCE_SCATTER(reduction(
            Transfer.REDUCE_SCATTER,
            Clause.REDUCE_SCATTER,
            "MPI_Reduce_scatter",
            "recvcounts:COUNT[] datatype:TYPE op:OP")),

    RPUT(oneSided(Transfer.PUT, Clause.WINDOW_PUT, "MPI_Rput " + Shared.ORIGIN + Shared.TARGET + Shared.REQUEST)
            .withC()),
    GET(oneSided(Transfer.GET, Clause.WINDOW_GET, "MPI_Get >" + Shared.ORIGIN + Shared.TARGET + "win:WINDOW")
            .withC()),
    RGET(oneSided(Transfer.GET, Clause.WINDOW_GET, "MPI_Rget >" + Shared.ORIGIN + Shared.TARGET + Shared.REQUEST)
            .withC()),
    ACCUMULATE(oneSided(
                    Transfer.ACCUMULATE,
                    Clause.ACCUMULATE,
                    "MPI_Accumulate " + Shared.ORIGIN + Shared.TARGET + "op:OP win:WINDOW")
            .withC()),
    RACCUMULATE(oneSided(
                    Transfer.ACCUMULATE,
                    Clause.ACCUMULATE,
                    "MPI_Raccumulate " + Shared.ORIGIN + Shared.TARGET + "op:OP " + Shared.REQUEST)
            .withC()),
    GET_ACCUMULATE(oneSided(
                    Transfer.FETCH,
                    Clause.FETCH,
                    "MPI_Get_accumulate " + Shared.ORIGIN + Shared.RESULT + Shared.TARGET + "op:OP win:WINDOW")
            .withC()),
    RGET_ACCUMULATE(oneSided(
                    Transfer.FETCH,
                    Clause.FETCH,
                    "MPI_Rget_accumulate " + Shared.ORIGIN + Shared.RESULT + Shared.TARGET + "op:OP " + Shared.REQUEST)
            .withC()),
    FETCH_AND_OP(oneSided(Transfer.FETCH, Clause.FETCH, """
            MPI_Fetch_and_op origin_addr:BUFFER >result_addr:BUFFER datatype:TYPE
            target_rank:RANK target_disp:BYTES/AINT op:OP win:WINDOW
            """)),
    COMPARE_AND_SWAP(oneSided(Transfer.COMPARE_AND_SWAP, Clause.COMPARE_AND_SWAP, """
            MPI_Compare_and_swap origin_addr:BUFFER compare_addr:BUFFER >result_addr:BUFFER datatype:TYPE
            target_rank:RANK target_disp:BYTES/AINT win:WINDOW
            """)),

    /** Says what else happens while each later message or collective is under way. It makes no call itself. */
    MEANWHILE(composite("a choice for later calls", Clause.MESSAGE_NONBLOCKING, "event:MEANWHILE", "")),
    /** Sums one integer of each rank. */
    ALLREDUCE_IN_PLACE(composite("MPI_Allreduce with MPI_IN_PLACE", Clause.IN_PLACE, "value:INT", "sum")
            .inFortran()),
    SENDRECV_STATUS_IGNORE(composite("MPI_Sendrecv with MPI_STATUS_IGNORE", Clause.STATUS_IGNORE, "", "sentinel")
            .with(Property.SENDS_MESSAGES)
            .inFortran()),

    /** The last step of every program, which cannot be written in a case: it frees what the case made. */
    ABI_CONSTANT(composite("mpi.h", Clause.ABI_VALUES, "name:ABI_NAME", "value")),
    /** The number of the default error handler for files. */
    ABI_FILE_ERRHANDLER(composite("MPI_File_get_errhandler", Clause.ABI_FILE_HANDLER, "", "errhandler")),
    TYPE_TOINT(composite("MPI_Type_toint", Clause.ABI_SERIALIZATION, "datatype:TYPE", "number")),

    END(composite("MPI_Type_free", Clause.FREE, "", ""));

    /** Parameters that several calls have. */
    private static final class Shared {
        static final String ORIGIN =
                "origin_addr:BUFFER(origin_count,origin_datatype) origin_count:COUNT origin_datatype:TYPE ";
        static final String RESULT =
                ">result_addr:BUFFER(result_count,result_datatype) result_count:COUNT result_datatype:TYPE ";
        static final String TARGET =
                "target_rank:RANK target_disp:BYTES/AINT target_count:COUNT target_datatype:TYPE! ";
        static final String REQUEST = "win:WINDOW >request:REQUEST";
        static final String OPERANDS = "count:COUNT datatype:TYPE op:OP";

        private Shared() {}
    }

    // These are filled in before the constant exists, and never changed after.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Declaration declaration;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Optional<Procedure> procedure;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Parameter> parameters;

    private final OptionalInt lengthPosition;
    private final String word;
    private final boolean usesFile;
    private final boolean usesWindow;

    Call(Declaration declaration) {
        this.declaration = declaration;
        this.procedure = declaration.description.isEmpty()
                ? Optional.empty()
                : Optional.of(new Procedure(declaration.description, declaration.forms, declaration.traits));
        this.parameters = declaration.spelled.stream().map(Formal::parameter).toList();
        int[] lengths = IntStream.range(0, declaration.formals.size())
                .filter(i -> declaration.formals.get(i).fixed().startsWith(Formal.LENGTH_OF))
                .toArray();
        this.lengthPosition = lengths.length == 1 ? OptionalInt.of(lengths[0]) : OptionalInt.empty();
        this.word = name().toLowerCase(Locale.ROOT);
        this.usesFile = has(declaration, Sort.FILE) || has(declaration, Sort.VIEW);
        this.usesWindow = has(declaration, Sort.WINDOW) || has(declaration, Sort.WIN_KEYVAL);
    }

    private static boolean has(Declaration declaration, Sort sort) {
        return declaration.formals.stream().anyMatch(formal -> formal.sort() == sort);
    }

    /** The name in the case language. */
    public String word() {
        return word;
    }

    /** The name in C; for a call that takes several procedures, a phrase. */
    public String cName() {
        return declaration.title;
    }

    /** Empty for a call that takes several. */
    public Optional<Procedure> procedure() {
        return procedure;
    }

    /** The names in C of the procedures whose results one form of it is judged by. */
    public List<String> judged(Form form) {
        return Stream.concat(procedure.stream().map(own -> own.name(form)), declaration.judged.stream())
                .toList();
    }

    /** What completes a split access. */
    public Optional<Procedure> end() {
        return declaration.end;
    }

    /** Present for a collective that moves data. */
    public Optional<Flow> flow() {
        return declaration.flow;
    }

    public boolean isNeighborhood() {
        return declaration.properties.contains(Property.NEIGHBORHOOD);
    }

    public Transfer transfer() {
        return declaration.transfer;
    }

    /** Whether the ranks of a communicator move or reduce data in it. */
    public boolean isCollective() {
        return flow().isPresent() || (transfer().isReduction() && transfer() != Transfer.REDUCE_LOCAL);
    }

    /** The parameters for which a case may write {@code IN_PLACE} once. */
    public List<String> inPlaceOf() {
        return flow().filter(flow -> !isNeighborhood())
                .flatMap(flow -> flow.inPlaceOf(procedure.orElseThrow()))
                .map(Formal::layout)
                .orElse(List.of());
    }

    /** The clause that defines the call, and that an error, a crash or a hang in a correct program breaks. */
    public Clause clause() {
        return declaration.clause;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    public int positionOf(String parameter) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).name().equals(parameter)) {
                return i;
            }
        }
        throw new IllegalArgumentException(word + " has no parameter " + parameter);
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
        return lengthPosition;
    }

    /** Whether the call needs a {@link Plan}. */
    public boolean movesData() {
        return declaration.properties.contains(Property.MOVES_DATA);
    }

    /** Whether this is one of the twelve constructors of derived types. */
    public boolean isConstructor() {
        return declaration.properties.contains(Property.CONSTRUCTOR);
    }

    /** Whether it makes a type, whose size and bounds are its outputs. */
    public boolean isMeasured() {
        return declaration.properties.contains(Property.MEASURED);
    }

    /** Whether all ranks must be ready before any makes it. A call that moves data sees to that itself. */
    public boolean waitsForAll() {
        return declaration.properties.contains(Property.COLLECTIVE);
    }

    public boolean sendsMessages() {
        return declaration.properties.contains(Property.SENDS_MESSAGES);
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
        return declaration.properties.contains(Property.SHARED_POINTER);
    }

    /** Whether the probe can make it in Fortran, in the forms of MPI-3.1. */
    public boolean isInFortran() {
        return declaration.properties.contains(Property.IN_FORTRAN);
    }

    public boolean usesWindow() {
        return usesWindow;
    }
}
