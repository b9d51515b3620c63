package org.mpiconform.model.standard;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The procedures of MPI-5.0 that take a datatype, less their large-count forms and the conversions of handles. */
public final class TypedProcedures {
    private static final String COLLECTIVES = """
            Bcast Gather Gatherv Scatter Scatterv Allgather Allgatherv Alltoall Alltoallv Alltoallw
            Reduce Allreduce Reduce_scatter_block Reduce_scatter Scan Exscan
            Neighbor_allgather Neighbor_allgatherv Neighbor_alltoall Neighbor_alltoallv Neighbor_alltoallw
            """;

    private static final String OTHERS = """
            Send Bsend Ssend Rsend Recv Isend Ibsend Issend Irsend Irecv Mrecv Imrecv
            Send_init Bsend_init Ssend_init Rsend_init Recv_init Psend_init Precv_init
            Sendrecv Sendrecv_replace Isendrecv Isendrecv_replace Get_count Get_elements Status_set_elements
            Type_contiguous Type_vector Type_create_hvector Type_indexed Type_create_hindexed
            Type_create_indexed_block Type_create_hindexed_block Type_create_struct Type_create_subarray
            Type_create_darray Type_create_resized Type_dup Type_commit Type_free Type_size Type_get_extent
            Type_get_true_extent Type_get_envelope Type_get_contents Type_get_value_index
            Type_set_attr Type_get_attr Type_delete_attr Type_set_name Type_get_name
            Pack Unpack Pack_size Pack_external Unpack_external Pack_external_size Reduce_local
            Put Get Accumulate Get_accumulate Fetch_and_op Compare_and_swap Rput Rget Raccumulate Rget_accumulate
            File_set_view File_get_type_extent
            File_read File_read_at File_read_all File_read_at_all File_read_shared File_read_ordered
            File_iread File_iread_at File_iread_all File_iread_at_all File_iread_shared
            File_read_all_begin File_read_at_all_begin File_read_ordered_begin
            File_write File_write_at File_write_all File_write_at_all File_write_shared File_write_ordered
            File_iwrite File_iwrite_at File_iwrite_all File_iwrite_at_all File_iwrite_shared
            File_write_all_begin File_write_at_all_begin File_write_ordered_begin
            """;

    /** By their names in C. */
    public static final List<String> ALL = Stream.concat(
                    words(OTHERS),
                    words(COLLECTIVES)
                            .flatMap(name -> Stream.of(name, "I" + name.toLowerCase(Locale.ROOT), name + "_init")))
            .map(name -> "MPI_" + name)
            .toList();

    private TypedProcedures() {}

    private static Stream<String> words(String text) {
        return Stream.of(text.strip().split("\\s+"));
    }
}
