#include "inject.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static enum fault chosen[2] = {no_fault, no_fault};

static enum fault named(const char *wanted) {
#define FAULT(name)                                                                                                    \
    if (strcmp(wanted, #name) == 0) {                                                                                  \
        return name;                                                                                                   \
    }
#include "faults.h"
#undef FAULT
    /* A misspelt name stops the program, or it would pass for a fault that went unnoticed. */
    fprintf(stderr, "MPI_FAULT: unknown fault %s; the names are in faults.tsv\n", wanted);
    exit(2);
}

/* MPI_FAULT names one fault, or two with a comma between them. */
__attribute__((constructor)) static void choose_faults(void) {
    char names[2][128];
    const char *wanted = getenv("MPI_FAULT");
    int count = wanted == NULL ? 0 : sscanf(wanted, "%127[^,],%127s", names[0], names[1]);
    for (int i = 0; i < count; i++) {
        chosen[i] = named(names[i]);
    }
}

bool active(enum fault fault) {
    return fault == chosen[0] || fault == chosen[1];
}

struct layout layout_of(MPI_Datatype type) {
    struct layout layout;
    MPI_Count integers, addresses, counts, types;
    PMPI_Type_get_envelope_c(type, &integers, &addresses, &counts, &types, &layout.combiner);
    PMPI_Type_size_c(type, &layout.size);
    PMPI_Type_get_extent_c(type, &layout.lb, &layout.extent);
    PMPI_Type_get_true_extent_c(type, &layout.true_lb, &layout.true_extent);
    return layout;
}

bool is_derived(MPI_Datatype type) {
    int combiner = layout_of(type).combiner;
    return combiner != MPI_COMBINER_NAMED && combiner != MPI_COMBINER_F90_INTEGER &&
           combiner != MPI_COMBINER_F90_REAL && combiner != MPI_COMBINER_F90_COMPLEX;
}

bool has_holes(MPI_Datatype type) {
    struct layout layout = layout_of(type);
    return is_derived(type) && layout.size > 0 && (layout.size < layout.extent || layout.size < layout.true_extent);
}

MPI_Datatype with_bounds(MPI_Datatype type, MPI_Count lb, MPI_Count extent) {
    MPI_Datatype resized;
    PMPI_Type_create_resized(type, lb, extent, &resized);
    PMPI_Type_commit(&resized);
    return resized;
}

MPI_Count bytes_in(const MPI_Status *status) {
    MPI_Count bytes;
    PMPI_Get_count_c(status, MPI_BYTE, &bytes);
    return bytes;
}

char *packed_copy(const void *buffer, MPI_Count count, MPI_Datatype type) {
    MPI_Count size = count * layout_of(type).size, position = 0;
    char *packed = allocate(size);
    if (size > 0) {
        PMPI_Pack_c(buffer, count, type, packed, size, &position, MPI_COMM_SELF);
    }
    return packed;
}

void unpack_copy(const char *packed, void *buffer, MPI_Count count, MPI_Datatype type) {
    MPI_Count size = count * layout_of(type).size, position = 0;
    if (size > 0) {
        PMPI_Unpack_c(packed, size, &position, buffer, count, type, MPI_COMM_SELF);
    }
}

bool is_inter(MPI_Comm comm) {
    int inter;
    PMPI_Comm_test_inter(comm, &inter);
    return inter;
}

int rank_in(MPI_Comm comm) {
    int rank;
    PMPI_Comm_rank(comm, &rank);
    return rank;
}

int world_rank(void) {
    int rank;
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

int size_of(MPI_Comm comm) {
    int size;
    PMPI_Comm_size(comm, &size);
    return size;
}

void *allocate(MPI_Count bytes) {
    void *memory = calloc(bytes > 0 ? (size_t)bytes : 1, 1);
    if (memory == NULL) {
        fprintf(stderr, "MPI_FAULT: cannot allocate %lld bytes\n", (long long)bytes);
        abort();
    }
    return memory;
}
