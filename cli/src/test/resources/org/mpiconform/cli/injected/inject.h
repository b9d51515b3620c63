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

/* The entries of a buffer in packed form, which the caller frees. */
char *packed_copy(const void *buffer, MPI_Count count, MPI_Datatype type);
void unpack_copy(const char *packed, void *buffer, MPI_Count count, MPI_Datatype type);

/* What a fault remembers about a request, until the request is freed. */
struct watch {
    MPI_Request request;
    bool persistent;
    /* Either may be null. The status is null if the program ignores it. */
    void (*starting)(struct watch *watch);
    void (*completed)(struct watch *watch, MPI_Status *status);
    void *buffer;
    MPI_Count count, progress;
    MPI_Comm comm;
    /* The program's handle, which is null once the program has freed it. */
    MPI_Datatype given_type;
    /* The watch owns these two. */
    MPI_Datatype type;
    char *staged;
    struct watch *next;
};

extern struct watch *watches;
struct watch *watch_request(MPI_Request request, const void *buffer, MPI_Count count, MPI_Datatype type);
struct watch *watch_of(MPI_Request request);

int flavor_of(MPI_Win window);

/* The displacement unit of a rank, or zero if the units of this window were not gathered. */
int gathered_unit(MPI_Win window, int rank);

bool is_inter(MPI_Comm comm);
int rank_in(MPI_Comm comm);
int world_rank(void);
int size_of(MPI_Comm comm);
void *allocate(MPI_Count bytes);

#pragma GCC visibility pop

#endif
