/*
 * Gives a library one fault, through the profiling interface. -DFAULT=... chooses what MPI_Type_size does with a vector
 * on the last rank; or, with NO_MESSAGES, makes every MPI_Sendrecv fail.
 */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum fault { NONE, WRONG, ERROR, CRASH, HANG, WAIT, DAMAGE, NO_MESSAGES };

static int damaged;

static int strikes(MPI_Datatype datatype) {
    int integers, addresses, datatypes, combiner, rank, ranks;
    PMPI_Type_get_envelope(datatype, &integers, &addresses, &datatypes, &combiner);
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    PMPI_Comm_size(MPI_COMM_WORLD, &ranks);
    return combiner == MPI_COMBINER_VECTOR && rank == ranks - 1;
}

/* Makes the file that HANG_MARK names, for a test that waits until the probe is stuck. WAIT ends when it is removed. */
static void hang(void) {
    const char *mark = getenv("HANG_MARK") ? getenv("HANG_MARK") : "";
    if (*mark) {
        fclose(fopen(mark, "w"));
    }
    while (FAULT != WAIT || access(mark, F_OK) == 0) {
    }
}

int MPI_Type_size(MPI_Datatype datatype, int *size) {
    int code = PMPI_Type_size(datatype, size);
    if (damaged) {
        raise(SIGSEGV);
    }
    switch (strikes(datatype) ? FAULT : NONE) {
    case WRONG:
        ++*size;
        break;
    case ERROR:
        return MPI_ERR_INTERN;
    case CRASH:
        raise(SIGSEGV);
        break;
    case HANG:
    case WAIT:
        hang();
        break;
    case DAMAGE:
        damaged = 1;
        break;
    default:
        break;
    }
    return code;
}

int MPI_Sendrecv(const void *out, int out_count, MPI_Datatype out_type, int to, int out_tag, void *in, int in_count,
                 MPI_Datatype in_type, int from, int in_tag, MPI_Comm comm, MPI_Status *status) {
    if (FAULT == NO_MESSAGES) {
        return MPI_ERR_OTHER;
    }
    return PMPI_Sendrecv(out, out_count, out_type, to, out_tag, in, in_count, in_type, from, in_tag, comm, status);
}
