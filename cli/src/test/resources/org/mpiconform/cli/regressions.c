/* Regressions that are easy to miss, through the profiling interface. FAULT names one. */
#define _POSIX_C_SOURCE 200809L
#include <fcntl.h>
#include <mpi.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int is(const char *name) {
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static int one_in(unsigned n) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (now.tv_nsec * 0x9E3779B97F4A7C15ull >> 33) % n == 0;
}

/* True once among all processes: for the one that makes the file that MARK names. */
static int first_time(void) {
    return open(getenv("MARK"), O_CREAT | O_EXCL, 0600) >= 0;
}

static int is_vector(MPI_Datatype type) {
    int integers, addresses, datatypes, combiner;
    PMPI_Type_get_envelope(type, &integers, &addresses, &datatypes, &combiner);
    return combiner == MPI_COMBINER_VECTOR;
}

int MPI_Type_commit(MPI_Datatype *type) {
    static int commits;
    if (is("no-memory")) {
        return MPI_ERR_NO_MEM;
    }
    return is("leak") && ++commits > 100 ? MPI_ERR_INTERN : PMPI_Type_commit(type);
}

static int damaged;

int MPI_Type_size(MPI_Datatype type, int *size) {
    int code = PMPI_Type_size(type, size);
    if (damaged) {
        raise(SIGSEGV);
    }
    damaged = is("wrong-and-damaging") && is_vector(type);
    if (damaged || (is("flaky") && one_in(200)) || (is("once") && type == MPI_SHORT && first_time())) {
        ++*size;
    }
    return code;
}

int MPI_Type_size_x(MPI_Datatype type, MPI_Count *size) {
    int code = PMPI_Type_size_x(type, size);
    while (is("huge-hang") && *size >= 1LL << 31) {
        pause();
    }
    return code;
}

int MPI_File_open(MPI_Comm comm, const char *name, int mode, MPI_Info info, MPI_File *file) {
    if (is("open-crash")) {
        raise(SIGSEGV);
    }
    return is("open-error") ? MPI_ERR_IO : PMPI_File_open(comm, name, mode, info, file);
}

static int duplicated;

int MPI_Type_dup(MPI_Datatype type, MPI_Datatype *copy) {
    duplicated = 1;
    return PMPI_Type_dup(type, copy);
}

int MPI_Finalize(void) {
    int rank;
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (is("end-crash") || (is("end-crash-after-dup") && duplicated) || (is("end-crash-on-rank-1") && rank == 1)) {
        raise(SIGSEGV);
    }
    while (is("end-hang")) {
        pause();
    }
    return PMPI_Finalize();
}
