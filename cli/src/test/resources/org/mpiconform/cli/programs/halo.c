/* Usage: halo ITERATIONS [WIDTH]. Exchanges a column round the ring, with another tag each time, and prints the time.
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Datatype column;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int iterations = atoi(argv[1]), n = argc > 2 ? atoi(argv[2]) : 4;
    double *grid = calloc((size_t)n * n, sizeof *grid), start = MPI_Wtime();
    MPI_Type_vector(n, 1, n, MPI_DOUBLE, &column);
    MPI_Type_commit(&column);
    for (int i = 0; i < iterations; i++) {
        MPI_Request requests[2];
        MPI_Status statuses[2];
        MPI_Irecv(grid, 1, column, (rank + size - 1) % size, i % 30000, MPI_COMM_WORLD, &requests[0]);
        MPI_Isend(grid + n - 1, 1, column, (rank + 1) % size, i % 30000, MPI_COMM_WORLD, &requests[1]);
        MPI_Waitall(2, requests, statuses);
        for (int j = n; j < n * n - n; j++) {
            grid[j] = (grid[j - n] + grid[j + n]) / 2;
        }
    }
    if (rank == 0) {
        printf("seconds %f\n", MPI_Wtime() - start);
    }
    MPI_Type_free(&column);
    free(grid);
    return MPI_Finalize();
}
