/*
 * A profiling layer that gives MPICH 4 the one fault of faults.tsv that MPI_FAULT names. Without that variable every
 * call passes through unchanged. Build it with `mpicc.mpich -std=c99 -shared -fPIC *.c` and load it with LD_PRELOAD.
 *
 * Some faults rely on MPICH packing without a header, and on its statuses holding a number of bytes.
 */
#ifndef INJECT_H
#define INJECT_H

#include <mpi.h>
#include <stdbool.h>

/* A preloaded library must not capture the program's own symbols. */
#pragma GCC visibility push(hidden)

enum fault {
    no_fault,
#define FAULT(name) name,
#include "faults.h"
#undef FAULT
};

bool active(enum fault fault);

/* The bytes that an imagined transport moves at a time. */
enum { FRAGMENT = 8192 };

struct layout {
    int combiner;
    MPI_Count size, lb, extent, true_lb, true_extent;
};

struct layout layout_of(MPI_Datatype type);
bool is_derived(MPI_Datatype type);
bool has_holes(MPI_Datatype type);

/* A committed copy of the type with other bounds, which the caller frees. */
MPI_Datatype with_bounds(MPI_Datatype type, MPI_Count lb, MPI_Count extent);

/* Replaces *type by a wrong one that still decodes as *type did, so that decoding does not give the fault away. */
int substitute(MPI_Datatype *type, MPI_Datatype wrong);

MPI_Count bytes_in(const MPI_Status *status);
void corrupt_received_status(MPI_Status *status, int count, MPI_Datatype type, MPI_Comm comm);

int world_rank(void);
int size_of(MPI_Comm comm);
void *allocate(MPI_Count bytes);

#pragma GCC visibility pop

#endif
