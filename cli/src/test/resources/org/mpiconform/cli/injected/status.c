/* What a status holds, and how it is decoded. */
#include "inject.h"

#include <limits.h>
#include <stdint.h>

static bool is_padded_pair(MPI_Datatype type) {
    return type == MPI_DOUBLE_INT || type == MPI_LONG_INT || type == MPI_SHORT_INT || type == MPI_LONG_DOUBLE_INT;
}

int MPI_Get_count(const MPI_Status *status, MPI_Datatype type, int *count) {
    int error = PMPI_Get_count(status, type, count);
    if (error) {
        return error;
    }
    if (active(count_partial_struct_rounded_down) && *count == MPI_UNDEFINED) {
        struct layout layout = layout_of(type);
        MPI_Count whole = layout.size > 0 ? bytes_in(status) / layout.size : 0;
        if (layout.combiner == MPI_COMBINER_STRUCT && whole > 0 && whole <= INT_MAX) {
            *count = (int)whole;
        }
    }
    if (active(count_empty_type_undefined) && layout_of(type).size == 0) {
        *count = MPI_UNDEFINED;
    }
    if (active(count_pair_by_extent) && *count > 1 && is_padded_pair(type)) {
        *count = (int)(bytes_in(status) / layout_of(type).extent);
    }
    if (active(count_saturates) && *count == MPI_UNDEFINED) {
        MPI_Count large;
        PMPI_Get_count_c(status, type, &large);
        if (large > INT_MAX) {
            *count = INT_MAX;
        }
    }
    return MPI_SUCCESS;
}

int MPI_Get_count_c(const MPI_Status *status, MPI_Datatype type, MPI_Count *count) {
    int error = PMPI_Get_count_c(status, type, count);
    if (active(count_c_limited_to_int) && !error && *count > INT_MAX) {
        *count = MPI_UNDEFINED;
    }
    return error;
}

/* The block length of a vector of a basic type, and one for any other type. */
static int basic_block_length(MPI_Datatype type) {
    MPI_Count integers, addresses, counts, types;
    int combiner, arguments[3];
    PMPI_Type_get_envelope_c(type, &integers, &addresses, &counts, &types, &combiner);
    if (combiner != MPI_COMBINER_VECTOR || counts > 0) {
        return 1;
    }
    MPI_Aint unused;
    MPI_Datatype old;
    PMPI_Type_get_contents(type, 3, 0, 1, arguments, &unused, &old);
    if (is_derived(old)) {
        PMPI_Type_free(&old);
        return 1;
    }
    return arguments[1] > 0 ? arguments[1] : 1;
}

int MPI_Get_elements(const MPI_Status *status, MPI_Datatype type, int *elements) {
    int error = PMPI_Get_elements(status, type, elements);
    if (error) {
        return error;
    }
    if (active(elements_wrap) && *elements == MPI_UNDEFINED) {
        MPI_Count large;
        PMPI_Get_elements_x(status, type, &large);
        if (large > INT_MAX) {
            *elements = (int)(large & INT_MAX);
        }
    }
    if (active(elements_complex_twice) && type == MPI_C_LONG_DOUBLE_COMPLEX && *elements > 0 &&
        *elements <= INT_MAX / 2) {
        *elements *= 2;
    }
    if (active(elements_partial_block_lost) && *elements > 0) {
        *elements -= *elements % basic_block_length(type);
    }
    return MPI_SUCCESS;
}

int MPI_Get_elements_x(const MPI_Status *status, MPI_Datatype type, MPI_Count *elements) {
    int error = PMPI_Get_elements_x(status, type, elements);
    if (active(elements_x_partial_undefined) && !error && *elements > 0 && is_derived(type) &&
        bytes_in(status) < layout_of(type).size) {
        *elements = MPI_UNDEFINED;
    }
    return error;
}

int MPI_Status_set_elements(MPI_Status *status, MPI_Datatype type, int elements) {
    int error = PMPI_Status_set_elements(status, type, elements);
    if (active(set_elements_bytes_32_bits) && !error && !is_derived(type)) {
        return PMPI_Status_set_elements_x(status, MPI_BYTE, (uint32_t)bytes_in(status));
    }
    return error;
}

int MPI_Probe(int source, int tag, MPI_Comm comm, MPI_Status *status) {
    int error = PMPI_Probe(source, tag, comm, status);
    if (active(probe_counts_first_fragment) && !error && status != MPI_STATUS_IGNORE && bytes_in(status) > FRAGMENT) {
        PMPI_Status_set_elements_x(status, MPI_BYTE, FRAGMENT);
    }
    return error;
}

void corrupt_received_status(MPI_Status *status, int count, MPI_Datatype type, MPI_Comm comm) {
    if (active(empty_message_loses_source) && bytes_in(status) == 0 && is_derived(type)) {
        int rank;
        PMPI_Comm_rank(comm, &rank);
        if (status->MPI_SOURCE != rank) {
            status->MPI_SOURCE = MPI_PROC_NULL;
        }
    }
    if (active(short_message_counted_as_posted)) {
        struct layout layout = layout_of(type);
        MPI_Count bytes = bytes_in(status);
        if (layout.combiner == MPI_COMBINER_RESIZED && bytes > 0 && bytes % layout.size == 0) {
            PMPI_Status_set_elements_x(status, MPI_BYTE, count * layout.size);
        }
    }
}
