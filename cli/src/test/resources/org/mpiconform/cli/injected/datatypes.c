/* Sizes, bounds, decoding, names and attributes of datatypes. */
#include "inject.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static int original_key = MPI_KEYVAL_INVALID;

static int free_original(MPI_Datatype type, int key, void *original, void *state) {
    (void)type, (void)key, (void)state;
    int error = PMPI_Type_free(original);
    free(original);
    return error;
}

int substitute(MPI_Datatype *type, MPI_Datatype wrong) {
    if (original_key == MPI_KEYVAL_INVALID) {
        PMPI_Type_create_keyval(MPI_TYPE_NULL_COPY_FN, free_original, &original_key, NULL);
    }
    MPI_Datatype *original = allocate(sizeof *original);
    *original = *type;
    *type = wrong;
    return PMPI_Type_set_attr(wrong, original_key, original);
}

static MPI_Datatype original_of(MPI_Datatype type) {
    MPI_Datatype *original;
    int found = 0;
    if (original_key != MPI_KEYVAL_INVALID && type != MPI_DATATYPE_NULL) {
        PMPI_Type_get_attr(type, original_key, &original, &found);
    }
    return found ? *original : type;
}

int MPI_Type_get_envelope(MPI_Datatype type, int *integers, int *addresses, int *types, int *combiner) {
    return PMPI_Type_get_envelope(original_of(type), integers, addresses, types, combiner);
}

int MPI_Type_get_envelope_c(MPI_Datatype type, MPI_Count *integers, MPI_Count *addresses, MPI_Count *counts,
                            MPI_Count *types, int *combiner) {
    return PMPI_Type_get_envelope_c(original_of(type), integers, addresses, counts, types, combiner);
}

int MPI_Type_get_contents(MPI_Datatype type, int max_integers, int max_addresses, int max_types, int integers[],
                          MPI_Aint addresses[], MPI_Datatype types[]) {
    int error =
        PMPI_Type_get_contents(original_of(type), max_integers, max_addresses, max_types, integers, addresses, types);
    if (active(contents_default_darg_resolved) && !error && layout_of(type).combiner == MPI_COMBINER_DARRAY) {
        int dimensions = integers[2];
        int *distributions = integers + 3 + dimensions, *arguments = distributions + dimensions;
        for (int i = 0; i < dimensions; i++) {
            if (distributions[i] == MPI_DISTRIBUTE_CYCLIC && arguments[i] == MPI_DISTRIBUTE_DFLT_DARG) {
                arguments[i] = 1;
            }
        }
    }
    return error;
}

int MPI_Type_get_contents_c(MPI_Datatype type, MPI_Count max_integers, MPI_Count max_addresses, MPI_Count max_counts,
                            MPI_Count max_types, int integers[], MPI_Aint addresses[], MPI_Count counts[],
                            MPI_Datatype types[]) {
    return PMPI_Type_get_contents_c(original_of(type), max_integers, max_addresses, max_counts, max_types, integers,
                                    addresses, counts, types);
}

int MPI_Type_size(MPI_Datatype type, int *size) {
    int error = PMPI_Type_size(type, size);
    if (active(size_saturates) && !error && *size == MPI_UNDEFINED) {
        *size = INT_MAX;
    }
    return error;
}

int MPI_Type_get_true_extent_x(MPI_Datatype type, MPI_Count *true_lb, MPI_Count *true_extent) {
    int error = PMPI_Type_get_true_extent_x(type, true_lb, true_extent);
    if (active(true_extent_x_from_marker) && !error) {
        struct layout layout = layout_of(type);
        if (layout.size > 0 && layout.lb < *true_lb) {
            *true_extent += *true_lb - layout.lb;
            *true_lb = layout.lb;
        }
    }
    return error;
}

int MPI_Type_dup(MPI_Datatype old, MPI_Datatype *type) {
    int error = PMPI_Type_dup(old, type);
    if (active(dup_inherits_name) && !error && is_derived(old)) {
        char name[MPI_MAX_OBJECT_NAME];
        int length;
        PMPI_Type_get_name(old, name, &length);
        PMPI_Type_set_name(*type, name);
    }
    return error;
}

int MPI_Type_set_name(MPI_Datatype type, const char *name) {
    if (active(name_cut_one_short) && strlen(name) >= MPI_MAX_OBJECT_NAME - 1) {
        char cut[MPI_MAX_OBJECT_NAME - 1] = {0};
        memcpy(cut, name, sizeof cut - 1);
        return PMPI_Type_set_name(type, cut);
    }
    return PMPI_Type_set_name(type, name);
}

int MPI_Type_set_attr(MPI_Datatype type, int key, void *value) {
    if (active(same_attribute_value_not_deleted)) {
        void *old;
        int found;
        if (PMPI_Type_get_attr(type, key, &old, &found) == MPI_SUCCESS && found && old == value) {
            return MPI_SUCCESS;
        }
    }
    return PMPI_Type_set_attr(type, key, value);
}
