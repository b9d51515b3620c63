/* Sends a row backwards to the next rank. */
#include <mpi.h>

int main(int argc, char **argv) {
    char row[] = "SECRET42", flipped[8];
    int rank, size;
    MPI_Datatype backwards;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Type_vector(8, 1, -1, MPI_CHAR, &backwards);
    MPI_Type_commit(&backwards);
    int next = (rank + 1) % size, last = (rank + size - 1) % size;
    MPI_Sendrecv(row + 7, 1, backwards, next, 0, flipped, 8, MPI_CHAR, last, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Type_free(&backwards);
    return MPI_Finalize();
}
