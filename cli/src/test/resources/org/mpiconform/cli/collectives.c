/* Faults in collectives and in long buffers, put into a library through the profiling interface. */
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

static int fault(const char *name) {
    return strcmp(getenv("FAULT"), name) == 0;
}

int MPI_Gather(const void *send, int sendcount, MPI_Datatype sendtype, void *recv, int recvcount, MPI_Datatype recvtype,
               int root, MPI_Comm comm) {
    int rank, size, code = PMPI_Gather(send, sendcount, sendtype, recv, recvcount, recvtype, root, comm);
    PMPI_Comm_rank(comm, &rank);
    PMPI_Comm_size(comm, &size);
    if (fault("swap") && rank == root && size > 1 && recvtype == MPI_INT && recvcount > 0) {
        int *blocks = recv, first = blocks[0];
        blocks[0] = blocks[recvcount];
        blocks[recvcount] = first;
    }
    if (fault("scribble") && sendtype == MPI_INT && sendcount > 0) {
        *(int *)(size_t)send = 0;
    }
    return code;
}

int MPI_Bcast(void *buffer, int count, MPI_Datatype type, int root, MPI_Comm comm) {
    MPI_Aint lb, extent;
    PMPI_Type_get_extent(type, &lb, &extent);
    if (fault("stray") && count > 0 && extent > 1 << 30) {
        ((char *)buffer)[1 << 29] = 1;
    }
    return PMPI_Bcast(buffer, count, type, root, comm);
}
