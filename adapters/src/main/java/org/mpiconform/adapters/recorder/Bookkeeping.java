package org.mpiconform.adapters.recorder;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Edition;

/** The procedures that take no datatype, and that the recorder must see in order to understand those that do. */
final class Bookkeeping {
    private static final String COMM = "scope_of(COMMUNICATOR, KEY(MPI_Comm, a[%d]))";
    private static final String NEW_COMM = "*POINTER(MPI_Comm, a[%d])";

    private Bookkeeping() {}

    static Stream<Wrapped> all() {
        String matched =
                "matched_message(*POINTER(MPI_Message, a[%d]), " + COMM.formatted(2) + ", (int)a[0], (int)a[1]);";
        String operation = "name_operation(*POINTER(MPI_Op, a[2]), (int)a[1] ? \"COMMUTING\" : \"NOT_COMMUTING\");";
        return Stream.of(
                duplicate("MPI_Comm_dup", 2, 1, Edition.MPI_3_1),
                duplicate("MPI_Comm_dup_with_info", 3, 2, Edition.MPI_3_1),
                duplicate("MPI_Comm_idup", 3, 1, Edition.MPI_3_1),
                duplicate("MPI_Comm_idup_with_info", 4, 2, Edition.MPI_4_0),
                derived("MPI_Comm_split", 4),
                derived("MPI_Comm_split_type", 5),
                derived("MPI_Comm_create", 3),
                derived("MPI_Comm_create_group", 4),
                derived("MPI_Cart_create", 6),
                derived("MPI_Cart_sub", 3),
                derived("MPI_Graph_create", 6),
                derived("MPI_Dist_graph_create", 9),
                derived("MPI_Dist_graph_create_adjacent", 10),
                derived("MPI_Intercomm_merge", 3),
                // Its two groups have different parents.
                after("MPI_Intercomm_create", 6, "made_communicator(" + NEW_COMM.formatted(5) + ", 3);"),
                before("MPI_Comm_free", 1, forget("COMMUNICATOR", "MPI_Comm")),
                before("MPI_Comm_disconnect", 1, forget("COMMUNICATOR", "MPI_Comm")),
                before("MPI_File_close", 1, forget("FILE_HANDLE", "MPI_File")),
                before("MPI_Win_free", 1, forget("WINDOW", "MPI_Win")),
                before("MPI_Cancel", 1, "cancelled();"),
                after("MPI_Op_create", 3, operation),
                new Wrapped("MPI_Op_create_c", Edition.MPI_4_0, words(3), "", "", operation),
                after("MPI_Mprobe", 5, matched.formatted(3)),
                after("MPI_Improbe", 6, "if (*POINTER(int, a[3])) " + matched.formatted(4)),
                epoch("MPI_Win_fence", 2, "FENCE"),
                epoch("MPI_Win_lock", 4, "LOCK"),
                epoch("MPI_Win_lock_all", 2, "FLUSH"),
                epoch("MPI_Win_start", 3, "PSCW"),
                after("MPI_File_open", 5, """
                        scope *parent = %s;
                        new_scope(FILE_HANDLE, KEY(MPI_File, *POINTER(MPI_File, a[4])), parent, next_sibling(parent->id, 1))
                            ->mode = (int)a[2];
                        """.formatted(COMM.formatted(0))),
                after("MPI_File_get_view", 5, """
                        const scope *file = scope_of(FILE_HANDLE, KEY(MPI_File, a[0]));
                        returned_type(*POINTER(MPI_Datatype, a[2]), file->etype);
                        returned_type(*POINTER(MPI_Datatype, a[3]), file->filetype);
                        """));
    }

    private static List<Boolean> words(int count) {
        return Collections.nCopies(count, false);
    }

    private static Wrapped before(String name, int parameters, String statement) {
        return new Wrapped(name, Edition.MPI_3_1, words(parameters), "", statement, "");
    }

    private static Wrapped after(String name, int parameters, String statement) {
        return new Wrapped(name, Edition.MPI_3_1, words(parameters), "", "", statement);
    }

    private static String forget(String kind, String type) {
        return "if (a[0]) forget(%s, KEY(%2$s, *POINTER(%2$s, a[0])));".formatted(kind, type);
    }

    /** The first parameter is the parent, and the last the new communicator. */
    private static Wrapped derived(String name, int parameters) {
        return after(
                name,
                parameters,
                "made_communicator(" + NEW_COMM.formatted(parameters - 1) + ", " + COMM.formatted(0) + "->id);");
    }

    private static Wrapped duplicate(String name, int parameters, int made, Edition since) {
        String statement = "duplicated_communicator(" + NEW_COMM.formatted(made) + ", " + COMM.formatted(0) + ");";
        return new Wrapped(name, since, words(parameters), "", "", statement);
    }

    /** The last parameter is the window. */
    private static Wrapped epoch(String name, int parameters, String kind) {
        return after(
                name,
                parameters,
                "scope_of(WINDOW, KEY(MPI_Win, a[%d]))->epoch = \"%s\";".formatted(parameters - 1, kind));
    }
}
