/* Gets, accumulates, atomic operations and window names. */
#include "inject.h"

#include <string.h>

struct target {
    int count;
    MPI_Datatype type;
    bool owned;
};

/* A displacement counts whole units, so the type carries the shift. */
static struct target target_to_get(int rank, MPI_Aint disp, int count, MPI_Datatype type, MPI_Win window) {
    struct target target = {count, type, false};
    int unit = active(get_unit_power_of_two) ? gathered_unit(window, rank) : 0, rounded = unit;
    while ((rounded & (rounded - 1)) != 0) {
        rounded &= rounded - 1;
    }
    MPI_Aint shift = disp * (rounded - unit);
    if (shift != 0 && count > 0 && layout_of(type).true_lb + disp * rounded >= 0) {
        target = (struct target){1, MPI_DATATYPE_NULL, true};
        PMPI_Type_create_hindexed_block(1, count, &shift, type, &target.type);
        PMPI_Type_commit(&target.type);
    }
    return target;
}

static int end_get(struct target *target, int error) {
    if (target->owned) {
        PMPI_Type_free(&target->type);
    }
    return error;
}

int MPI_Get(void *buffer, int count, MPI_Datatype type, int rank, MPI_Aint disp, int target_count,
            MPI_Datatype target_type, MPI_Win window) {
    struct target target = target_to_get(rank, disp, target_count, target_type, window);
    return end_get(&target, PMPI_Get(buffer, count, type, rank, disp, target.count, target.type, window));
}

int MPI_Rget(void *buffer, int count, MPI_Datatype type, int rank, MPI_Aint disp, int target_count,
             MPI_Datatype target_type, MPI_Win window, MPI_Request *request) {
    struct target target = target_to_get(rank, disp, target_count, target_type, window);
    return end_get(&target, PMPI_Rget(buffer, count, type, rank, disp, target.count, target.type, window, request));
}

int MPI_Raccumulate(const void *buffer, int count, MPI_Datatype type, int rank, MPI_Aint disp, int target_count,
                    MPI_Datatype target_type, MPI_Op op, MPI_Win window, MPI_Request *request) {
    if (active(raccumulate_with_holes_replaces) && has_holes(target_type)) {
        op = MPI_REPLACE;
    }
    return PMPI_Raccumulate(buffer, count, type, rank, disp, target_count, target_type, op, window, request);
}

int MPI_Get_accumulate(const void *buffer, int count, MPI_Datatype type, void *result, int result_count,
                       MPI_Datatype result_type, int rank, MPI_Aint disp, int target_count, MPI_Datatype target_type,
                       MPI_Op op, MPI_Win window) {
    if (active(dynamic_get_accumulate_fetches_after) && op != MPI_NO_OP &&
        (target_count > 1 || is_derived(target_type)) && flavor_of(window) == MPI_WIN_FLAVOR_DYNAMIC) {
        int error = PMPI_Accumulate(buffer, count, type, rank, disp, target_count, target_type, op, window);
        if (error) {
            return error;
        }
        op = MPI_NO_OP;
    }
    return PMPI_Get_accumulate(buffer, count, type, result, result_count, result_type, rank, disp, target_count,
                               target_type, op, window);
}

static bool is_64_bit_integer(MPI_Datatype type) {
    return (type == MPI_LONG || type == MPI_UNSIGNED_LONG || type == MPI_LONG_LONG || type == MPI_UNSIGNED_LONG_LONG ||
            type == MPI_INT64_T || type == MPI_UINT64_T || type == MPI_AINT || type == MPI_OFFSET ||
            type == MPI_COUNT) &&
           layout_of(type).size == 8;
}

int MPI_Fetch_and_op(const void *buffer, void *result, MPI_Datatype type, int rank, MPI_Aint disp, MPI_Op op,
                     MPI_Win window) {
    if (active(fetch_and_add_carry_lost) && op == MPI_SUM && is_64_bit_integer(type)) {
        return PMPI_Get_accumulate(buffer, 2, MPI_UINT32_T, result, 2, MPI_UINT32_T, rank, disp, 2, MPI_UINT32_T, op,
                                   window);
    }
    return PMPI_Fetch_and_op(buffer, result, type, rank, disp, op, window);
}

int MPI_Compare_and_swap(const void *buffer, const void *compare, void *result, MPI_Datatype type, int rank,
                         MPI_Aint disp, MPI_Win window) {
    if (active(swap_of_equal_values_skipped) && rank != MPI_PROC_NULL &&
        memcmp(buffer, compare, layout_of(type).size) == 0) {
        return MPI_SUCCESS;
    }
    return PMPI_Compare_and_swap(buffer, compare, result, type, rank, disp, window);
}

int MPI_Win_set_name(MPI_Win window, const char *name) {
    if (active(window_name_leading_spaces_lost)) {
        name += strspn(name, " ");
    }
    return PMPI_Win_set_name(window, name);
}
