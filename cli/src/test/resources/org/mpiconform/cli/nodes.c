/* Makes each rank seem to run on a node of its own. */
#include <mpi.h>
#include <stdio.h>

int MPI_Get_processor_name(char *name, int *length) {
    int rank;
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    *length = snprintf(name, MPI_MAX_PROCESSOR_NAME, "node%d", rank);
    return MPI_SUCCESS;
}
