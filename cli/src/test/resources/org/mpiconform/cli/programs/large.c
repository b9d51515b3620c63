/* Usage: large COUNT. Broadcasts that many numbers. */
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int count = atoi(argv[1]);
    MPI_Bcast(calloc(count, sizeof(double)), count, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    return MPI_Finalize();
}
