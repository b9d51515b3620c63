/* Packing, natively and in external32. */
#include "inject.h"

#include <stdint.h>
#include <string.h>

int MPI_Pack(const void *buffer, int count, MPI_Datatype type, void *unit, int room, int *position, MPI_Comm comm) {
    if (active(pack_dense_ignores_true_lb)) {
        struct layout layout = layout_of(type);
        bool dense = layout.size == layout.extent && layout.size == layout.true_extent;
        if (dense && layout.true_lb > 0 && layout.true_lb <= 64) {
            buffer = (const char *)buffer - layout.true_lb;
        }
    }
    int error = PMPI_Pack(buffer, count, type, unit, room, position, comm);
    if (active(pack_empty_resets_position) && !error && count == 0) {
        *position = 0;
    }
    return error;
}

int MPI_Unpack(const void *unit, int size, int *position, void *buffer, int count, MPI_Datatype type, MPI_Comm comm) {
    int error = PMPI_Unpack(unit, size, position, buffer, count, type, comm);
    if (active(unpack_position_by_extent) && !error && count > 1 && has_holes(type)) {
        struct layout layout = layout_of(type);
        MPI_Count padding = layout.lb + layout.extent - (layout.true_lb + layout.true_extent);
        if (padding > 0) {
            *position += (int)padding;
        }
    }
    return error;
}

int MPI_Unpack_c(const void *unit, MPI_Count size, MPI_Count *position, void *buffer, MPI_Count count,
                 MPI_Datatype type, MPI_Comm comm) {
    if (active(unpack_c_steps_by_true_extent) && count > 1) {
        struct layout layout = layout_of(type);
        if (layout.combiner == MPI_COMBINER_RESIZED && layout.size > 0 && layout.extent > layout.true_extent) {
            MPI_Datatype tight = with_bounds(type, layout.true_lb, layout.true_extent);
            int error = PMPI_Unpack_c(unit, size, position, buffer, count, tight, comm);
            PMPI_Type_free(&tight);
            return error;
        }
    }
    return PMPI_Unpack_c(unit, size, position, buffer, count, type, comm);
}

int MPI_Pack_size_c(MPI_Count count, MPI_Datatype type, MPI_Comm comm, MPI_Count *size) {
    int error = PMPI_Pack_size_c(count, type, comm, size);
    if (active(pack_size_c_32_bits) && !error && *size > 0) {
        *size = (uint32_t)*size;
    }
    return error;
}

int MPI_Pack_external_size_c(const char *representation, MPI_Count count, MPI_Datatype type, MPI_Count *size) {
    if (active(external_size_one_copy_of_struct) && count > 1 && layout_of(type).combiner == MPI_COMBINER_STRUCT) {
        count = 1;
    }
    return PMPI_Pack_external_size_c(representation, count, type, size);
}

static void exchange_parts(char *value) {
    char real[4];
    memcpy(real, value, 4);
    memcpy(value, value + 4, 4);
    memcpy(value + 4, real, 4);
}

int MPI_Pack_external(const char *representation, const void *buffer, int count, MPI_Datatype type, void *unit,
                      MPI_Aint room, MPI_Aint *position) {
    if (active(external_position_aligned) && *position % 4 != 0 && is_derived(type)) {
        MPI_Aint aligned = (*position + 3) / 4 * 4, size;
        PMPI_Pack_external_size(representation, count, type, &size);
        if (aligned + size <= room) {
            *position = aligned;
        }
    }
    int error = PMPI_Pack_external(representation, buffer, count, type, unit, room, position);
    if (active(external_complex_parts_exchanged) && !error && type == MPI_C_FLOAT_COMPLEX) {
        for (MPI_Aint i = 1; i <= count; i++) {
            exchange_parts((char *)unit + *position - 8 * i);
        }
    }
    return error;
}

int MPI_Unpack_external(const char *representation, const void *unit, MPI_Aint size, MPI_Aint *position, void *buffer,
                        int count, MPI_Datatype type) {
    int error = PMPI_Unpack_external(representation, unit, size, position, buffer, count, type);
    if (active(external_long_not_sign_extended) && !error && type == MPI_LONG) {
        long *values = buffer;
        for (int i = 0; i < count; i++) {
            values[i] = (uint32_t)values[i];
        }
    }
    return error;
}
