package org.mpiconform.model.call;

import static org.mpiconform.model.call.Procedure.Trait.LOCAL;
import static org.mpiconform.model.call.Procedure.Trait.ROUTINE;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.model.standard.Edition;

/** The procedures that no case names. They prepare, complete and observe those that it does. */
public final class Auxiliary {
    /** The parameters after the buffer of a partitioned call, with a place for the name of the peer. */
    static final String PARTITIONS =
            "partitions:INT count:LARGE datatype:TYPE %s:RANK tag:TAG comm:COMM info:INFO >request:REQUEST";

    private static final List<Procedure> ALL = new ArrayList<>();

    public static final Procedure COMM_SIZE = add("MPI_Comm_size comm:COMM >size:INT");
    public static final Procedure COMM_RANK = add("MPI_Comm_rank comm:COMM >rank:INT");
    public static final Procedure COMM_FREE = add("MPI_Comm_free -comm:COMM");
    public static final Procedure COMM_GROUP = add("MPI_Comm_group comm:COMM >group:GROUP");
    public static final Procedure GROUP_COMPARE = add("MPI_Group_compare group1:GROUP group2:GROUP >result:COMPARISON");
    public static final Procedure GROUP_SIZE = add("MPI_Group_size group:GROUP >size:INT");
    public static final Procedure GROUP_RANK = add("MPI_Group_rank group:GROUP >rank:INT");
    public static final Procedure GROUP_FREE = add("MPI_Group_free -group:GROUP");

    public static final Procedure START = add("MPI_Start <>request:REQUEST");
    public static final Procedure WAIT = add("MPI_Wait <>request:REQUEST >status:STATUS");
    public static final Procedure REQUEST_FREE = add("MPI_Request_free -request:REQUEST");
    public static final Procedure MPROBE =
            add("MPI_Mprobe source:RANK tag:TAG comm:COMM >message:MESSAGE >status:STATUS");
    public static final Procedure BUFFER_ATTACH = add("MPI_Buffer_attach buffer:BUFFER size:INT");
    public static final Procedure BUFFER_DETACH = add("MPI_Buffer_detach >buffer:POINTER >size:INT");
    public static final Procedure PRECV_INIT =
            since(Edition.MPI_4_0, "MPI_Precv_init >buf:BUFFER " + PARTITIONS.formatted("source"));
    public static final Procedure PREADY = since(Edition.MPI_4_0, "MPI_Pready partition:INT request:REQUEST");
    public static final Procedure OP_FREE = add("MPI_Op_free -op:OP");

    public static final Procedure TEST_CANCELLED = add("MPI_Test_cancelled status:STATUS <>flag:LOGICAL");
    public static final Procedure STATUS_SET_SOURCE = since41("MPI_Status_set_source >status:STATUS source:INT");
    public static final Procedure STATUS_SET_TAG = since41("MPI_Status_set_tag <>status:STATUS tag:INT");
    public static final Procedure STATUS_SET_ERROR = since41("MPI_Status_set_error <>status:STATUS error:INT");
    public static final Procedure STATUS_GET_SOURCE = since41("MPI_Status_get_source status:STATUS >source:INT");
    public static final Procedure STATUS_GET_TAG = since41("MPI_Status_get_tag status:STATUS >tag:INT");
    public static final Procedure STATUS_GET_ERROR = since41("MPI_Status_get_error status:STATUS >error:INT");

    public static final Procedure WIN_FENCE = add("MPI_Win_fence assert:INT win:WINDOW");
    public static final Procedure WIN_POST = add("MPI_Win_post group:GROUP assert:INT win:WINDOW");
    public static final Procedure WIN_START = add("MPI_Win_start group:GROUP assert:INT win:WINDOW");
    public static final Procedure WIN_COMPLETE = add("MPI_Win_complete win:WINDOW");
    public static final Procedure WIN_WAIT = add("MPI_Win_wait win:WINDOW");
    public static final Procedure WIN_LOCK = add("MPI_Win_lock lock_type:LOCK_TYPE rank:RANK assert:INT win:WINDOW");
    public static final Procedure WIN_UNLOCK = add("MPI_Win_unlock rank:RANK win:WINDOW");
    public static final Procedure WIN_LOCK_ALL = add("MPI_Win_lock_all assert:INT win:WINDOW");
    public static final Procedure WIN_UNLOCK_ALL = add("MPI_Win_unlock_all win:WINDOW");
    public static final Procedure WIN_FLUSH = add("MPI_Win_flush rank:RANK win:WINDOW");
    public static final Procedure WIN_SYNC = add("MPI_Win_sync win:WINDOW");
    public static final Procedure WIN_SET_ERRHANDLER = add("MPI_Win_set_errhandler win:WINDOW errhandler:ERRHANDLER");

    public static final Procedure FILE_GET_ERRHANDLER = add("MPI_File_get_errhandler file:FILE >errhandler:ERRHANDLER");
    public static final Procedure TYPE_TOINT =
            add("MPI_Type_toint datatype:TYPE =number:INT", Procedure.Trait.STANDARD_ABI);

    /** The lengths of a type's contents, by whichever form of the call can decode every type. */
    public static final Procedure ENVELOPE_OF = add(
            "envelope_of datatype:TYPE >integers:LARGE >addresses:LARGE >large_counts:LARGE >datatypes:LARGE", ROUTINE);

    /** One of the types among the contents. The others are freed. */
    public static final Procedure MEMBER_OF = add("member_of datatype:TYPE index:INT >member:TYPE", ROUTINE);

    /** Frees a type that the library has returned, if it is derived. */
    public static final Procedure RELEASE = add("release -datatype:TYPE", ROUTINE);

    /** Packs values of one basic type, which start {@code at} bytes into memory without gaps and need not be aligned. */
    public static final Procedure PACK_BASIC = add(
            "pack_basic values:BUFFER <>at:INT count:INT datatype:TYPE size:INT >packed:BUFFER room:INT <>position:INT",
            ROUTINE,
            LOCAL);

    public static final Procedure UNPACK_BASIC = add(
            "unpack_basic >values:BUFFER <>at:INT count:INT datatype:TYPE size:INT packed:BUFFER room:INT <>position:INT",
            ROUTINE,
            LOCAL);

    /** All ranks call it, and each learns the address that another has passed. */
    public static final Procedure ADDRESS_AT = add("address_at base:BUFFER rank:RANK >address:AINT", ROUTINE);

    /** Tells the functions of user operations where the entries of one copy lie. The size of a real is negative. */
    public static final Procedure OPERATE_ON =
            add("operate_on datatype:TYPE extent:AINT entries:INT offsets:AINT[] sizes:INT[]", ROUTINE);

    /** Gives the step up unless all ranks can share memory. */
    public static final Procedure REQUIRE_ONE_NODE = add("require_one_node", ROUTINE);

    private Auxiliary() {}

    private static Procedure add(String description, Procedure.Trait... traits) {
        ALL.add(Procedure.of(description, traits));
        return ALL.get(ALL.size() - 1);
    }

    private static Procedure since41(String description) {
        return since(Edition.MPI_4_1, description);
    }

    private static Procedure since(Edition edition, String description) {
        ALL.add(Procedure.of(description, edition));
        return ALL.get(ALL.size() - 1);
    }

    static List<Procedure> all() {
        return List.copyOf(ALL);
    }
}
