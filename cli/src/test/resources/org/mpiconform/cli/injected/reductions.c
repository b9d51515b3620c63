/* Reductions, scans and their operations. */
#include "inject.h"

#include <stdlib.h>
#include <string.h>

enum { SEGMENT = 65536 };

static void minloc_keeping_left(void *in, void *inout, int *count, MPI_Datatype *type) {
    struct {
        double value;
        int index;
    } *left = in, *right = inout;
    (void)type;
    for (int i = 0; i < *count; i++) {
        if (left[i].value <= right[i].value) {
            right[i].value = left[i].value;
            right[i].index = left[i].index;
        }
    }
}

int MPI_Allreduce(const void *input, void *output, int count, MPI_Datatype type, MPI_Op op, MPI_Comm comm) {
    static MPI_Op wrong = MPI_OP_NULL;
    if (active(minloc_tie_keeps_lower_rank) && op == MPI_MINLOC && type == MPI_DOUBLE_INT) {
        if (wrong == MPI_OP_NULL) {
            PMPI_Op_create(minloc_keeping_left, false, &wrong);
        }
        op = wrong;
    }
    return PMPI_Allreduce(input, output, count, type, op, comm);
}

static bool commutes(MPI_Op op) {
    int commute;
    PMPI_Op_commutative(op, &commute);
    return commute;
}

int MPI_Reduce(const void *input, void *output, int count, MPI_Datatype type, MPI_Op op, int root, MPI_Comm comm) {
    if (active(reduce_order_starts_at_root) && root > 0 && !is_inter(comm) && !commutes(op)) {
        MPI_Comm rotated;
        PMPI_Comm_split(comm, 0, (rank_in(comm) - root + size_of(comm)) % size_of(comm), &rotated);
        int error = PMPI_Reduce(input, output, count, type, op, 0, rotated);
        PMPI_Comm_free(&rotated);
        return error;
    }
    return PMPI_Reduce(input, output, count, type, op, root, comm);
}

int MPI_Reduce_scatter(const void *input, void *output, const int counts[], MPI_Datatype type, MPI_Op op,
                       MPI_Comm comm) {
    MPI_Count offset = 0, own = 0;
    if (active(reduce_scatter_overlap_not_moved) && input == MPI_IN_PLACE && output != MPI_BOTTOM) {
        int rank = rank_in(comm);
        own = counts[rank];
        for (int i = 0; i < rank; i++) {
            offset += counts[i];
        }
    }
    if (offset == 0 || offset >= own) {
        return PMPI_Reduce_scatter(input, output, counts, type, op, comm);
    }
    char *front = packed_copy(output, offset, type);
    int error = PMPI_Reduce_scatter(input, output, counts, type, op, comm);
    char *result = packed_copy(output, own, type);
    unpack_copy(front, output, offset, type);
    unpack_copy(result, (char *)output + offset * layout_of(type).extent, own, type);
    free(front);
    free(result);
    return error;
}

int MPI_Scan_c(const void *input, void *output, MPI_Count count, MPI_Datatype type, MPI_Op op, MPI_Comm comm) {
    if (active(scan_c_last_segment_not_combined) && !is_derived(type) && count * layout_of(type).extent > SEGMENT) {
        MPI_Count extent = layout_of(type).extent, rest = count % (SEGMENT / extent);
        count -= rest;
        if (input != MPI_IN_PLACE) {
            char *own = packed_copy((const char *)input + count * extent, rest, type);
            unpack_copy(own, (char *)output + count * extent, rest, type);
            free(own);
        }
    }
    return PMPI_Scan_c(input, output, count, type, op, comm);
}

static bool is_wide_integer(MPI_Datatype type) {
    return type == MPI_SHORT || type == MPI_UNSIGNED_SHORT || type == MPI_INT || type == MPI_UNSIGNED ||
           type == MPI_LONG || type == MPI_UNSIGNED_LONG || type == MPI_LONG_LONG || type == MPI_UNSIGNED_LONG_LONG ||
           type == MPI_INT16_T || type == MPI_UINT16_T || type == MPI_INT32_T || type == MPI_UINT32_T ||
           type == MPI_INT64_T || type == MPI_UINT64_T;
}

/* Stores left != right, on a little-endian machine. */
static void differ(void *in, void *inout, int *count, MPI_Datatype *type) {
    MPI_Count size = layout_of(*type).size;
    char *left = in, *right = inout;
    for (int i = 0; i < *count; i++, left += size, right += size) {
        bool different = memcmp(left, right, size) != 0;
        memset(right, 0, size);
        *right = different;
    }
}

static MPI_Op op_to_apply(MPI_Op op, MPI_Datatype type) {
    static MPI_Op wrong = MPI_OP_NULL;
    if (!active(lxor_compares_values) || op != MPI_LXOR || !is_wide_integer(type)) {
        return op;
    }
    if (wrong == MPI_OP_NULL) {
        PMPI_Op_create(differ, true, &wrong);
    }
    return wrong;
}

int MPI_Iallreduce(const void *input, void *output, int count, MPI_Datatype type, MPI_Op op, MPI_Comm comm,
                   MPI_Request *request) {
    return PMPI_Iallreduce(input, output, count, type, op_to_apply(op, type), comm, request);
}

int MPI_Reduce_local(const void *in, void *inout, int count, MPI_Datatype type, MPI_Op op) {
    return PMPI_Reduce_local(in, inout, count, type, op_to_apply(op, type));
}

/* Only a user's operation can take a derived type. */
static MPI_Datatype type_to_keep(MPI_Datatype type) {
    MPI_Datatype kept = type;
    if (active(persistent_user_op_gets_duplicate) && type != MPI_DATATYPE_NULL && is_derived(type)) {
        PMPI_Type_dup(type, &kept);
    }
    return kept;
}

/* The duplicate lives as long as the request. */
static int end_init(MPI_Datatype kept, MPI_Datatype given, const MPI_Request *request, int error) {
    if (kept != given && !error) {
        struct watch *watch = watch_request(*request, NULL, 0, given);
        watch->persistent = true;
        PMPI_Type_free(&watch->type);
        watch->type = kept;
    }
    return error;
}

int MPI_Allreduce_init(const void *input, void *output, int count, MPI_Datatype type, MPI_Op op, MPI_Comm comm,
                       MPI_Info info, MPI_Request *request) {
    MPI_Datatype kept = type_to_keep(type);
    return end_init(kept, type, request, PMPI_Allreduce_init(input, output, count, kept, op, comm, info, request));
}

int MPI_Reduce_init(const void *input, void *output, int count, MPI_Datatype type, MPI_Op op, int root, MPI_Comm comm,
                    MPI_Info info, MPI_Request *request) {
    MPI_Datatype kept = type_to_keep(type);
    return end_init(kept, type, request, PMPI_Reduce_init(input, output, count, kept, op, root, comm, info, request));
}
