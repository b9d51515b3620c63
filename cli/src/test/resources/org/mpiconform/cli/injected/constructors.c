/* Constructors build the right type first, which checks the arguments and serves for decoding. */
#include "inject.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static int *copy_of(const int values[], int count) {
    return memcpy(allocate(count * sizeof *values), values, count * sizeof *values);
}

int MPI_Type_vector(int count, int length, int stride, MPI_Datatype old, MPI_Datatype *type) {
    if (active(dense_vector_decoded_as_contiguous) && count > 1 && length > 1 && stride == length &&
        count <= INT_MAX / length) {
        return PMPI_Type_contiguous(count * length, old, type);
    }
    int error = PMPI_Type_vector(count, length, stride, old, type);
    if (active(vector_negative_stride_in_sizes) && !error && stride < 0) {
        struct layout layout = layout_of(old);
        if (layout.size != layout.extent) {
            MPI_Datatype wrong;
            PMPI_Type_create_hvector(count, length, stride * layout.size, old, &wrong);
            return substitute(type, wrong);
        }
    }
    return error;
}

int MPI_Type_create_hvector_c(MPI_Count count, MPI_Count length, MPI_Count stride, MPI_Datatype old,
                              MPI_Datatype *type) {
    int error = PMPI_Type_create_hvector_c(count, length, stride, old, type);
    if (active(hvector_c_stride_32_bits) && !error && stride != (int32_t)stride) {
        MPI_Datatype wrong;
        PMPI_Type_create_hvector_c(count, length, (int32_t)stride, old, &wrong);
        return substitute(type, wrong);
    }
    return error;
}

int MPI_Type_indexed(int count, const int lengths[], const int displacements[], MPI_Datatype old, MPI_Datatype *type) {
    int error = PMPI_Type_indexed(count, lengths, displacements, old, type);
    if (active(indexed_empty_block_in_bounds) && !error) {
        struct layout layout = layout_of(*type);
        MPI_Count step = layout_of(old).extent, extent = layout.extent;
        for (int i = 0; i < count; i++) {
            if (lengths[i] == 0 && displacements[i] * step - layout.lb > extent) {
                extent = displacements[i] * step - layout.lb;
            }
        }
        if (layout.size > 0 && extent != layout.extent) {
            return substitute(type, with_bounds(*type, layout.lb, extent));
        }
    }
    return error;
}

static int compare_addresses(const void *left, const void *right) {
    MPI_Aint a = *(const MPI_Aint *)left, b = *(const MPI_Aint *)right;
    return (a > b) - (a < b);
}

int MPI_Type_create_hindexed_block(int count, int length, const MPI_Aint displacements[], MPI_Datatype old,
                                   MPI_Datatype *type) {
    int error = PMPI_Type_create_hindexed_block(count, length, displacements, old, type);
    if (active(hindexed_block_sorted) && !error && count >= 3) {
        MPI_Aint *sorted = allocate(count * sizeof *sorted);
        memcpy(sorted, displacements, count * sizeof *sorted);
        qsort(sorted, count, sizeof *sorted, compare_addresses);
        MPI_Datatype wrong;
        PMPI_Type_create_hindexed_block(count, length, sorted, old, &wrong);
        free(sorted);
        return substitute(type, wrong);
    }
    return error;
}

static bool all_basic(int count, const int lengths[], const MPI_Datatype members[]) {
    for (int i = 0; i < count; i++) {
        struct layout layout = layout_of(members[i]);
        if (lengths[i] == 0 || layout.combiner != MPI_COMBINER_NAMED || layout.size == 0 ||
            layout.size != layout.extent) {
            return false;
        }
    }
    return true;
}

int MPI_Type_create_struct(int count, const int lengths[], const MPI_Aint displacements[], const MPI_Datatype members[],
                           MPI_Datatype *type) {
    int error = PMPI_Type_create_struct(count, lengths, displacements, members, type);
    if (active(struct_padded_for_last_member) && !error && count >= 3 && all_basic(count, lengths, members)) {
        struct layout layout = layout_of(*type);
        MPI_Count alignment = layout_of(members[count - 1]).size;
        MPI_Count extent = (layout.true_extent + alignment - 1) / alignment * alignment;
        if (extent < layout.extent) {
            return substitute(type, with_bounds(*type, layout.lb, extent));
        }
    }
    return error;
}

int MPI_Type_create_subarray(int dimensions, const int sizes[], const int subsizes[], const int starts[], int order,
                             MPI_Datatype old, MPI_Datatype *type) {
    int error = PMPI_Type_create_subarray(dimensions, sizes, subsizes, starts, order, old, type);
    if (active(subarray_middle_start_lost) && !error && order == MPI_ORDER_FORTRAN && dimensions >= 3 &&
        starts[1] > 0) {
        int *moved = copy_of(starts, dimensions);
        moved[1] = 0;
        MPI_Datatype wrong;
        PMPI_Type_create_subarray(dimensions, sizes, subsizes, moved, order, old, &wrong);
        free(moved);
        return substitute(type, wrong);
    }
    return error;
}

int MPI_Type_create_darray(int size, int rank, int dimensions, const int sizes[], const int distributions[],
                           const int arguments[], const int grid[], int order, MPI_Datatype old, MPI_Datatype *type) {
    int error =
        PMPI_Type_create_darray(size, rank, dimensions, sizes, distributions, arguments, grid, order, old, type);
    if (active(darray_grid_column_major) && !error && order == MPI_ORDER_FORTRAN && dimensions == 2) {
        int transposed = rank % grid[0] * grid[1] + rank / grid[0];
        MPI_Datatype wrong;
        PMPI_Type_create_darray(size, transposed, dimensions, sizes, distributions, arguments, grid, order, old,
                                &wrong);
        return substitute(type, wrong);
    }
    if (active(darray_partial_block_lost) && !error && dimensions > 0) {
        int slowest = order == MPI_ORDER_C ? 0 : dimensions - 1, block = arguments[slowest];
        if (distributions[slowest] == MPI_DISTRIBUTE_CYCLIC && block > 1 && sizes[slowest] > block &&
            sizes[slowest] % block != 0) {
            int *cut = copy_of(sizes, dimensions);
            cut[slowest] -= cut[slowest] % block;
            MPI_Datatype smaller;
            PMPI_Type_create_darray(size, rank, dimensions, cut, distributions, arguments, grid, order, old, &smaller);
            free(cut);
            struct layout layout = layout_of(*type);
            MPI_Datatype wrong = with_bounds(smaller, layout.lb, layout.extent);
            PMPI_Type_free(&smaller);
            return substitute(type, wrong);
        }
    }
    return error;
}

int MPI_Type_create_resized(MPI_Datatype old, MPI_Aint lb, MPI_Aint extent, MPI_Datatype *type) {
    int error = PMPI_Type_create_resized(old, lb, extent, type);
    if (active(resized_twice_adds_lower_bounds) && !error) {
        struct layout layout = layout_of(old);
        if (layout.combiner == MPI_COMBINER_RESIZED && layout.lb != 0) {
            return substitute(type, with_bounds(old, layout.lb + lb, extent));
        }
    }
    return error;
}
