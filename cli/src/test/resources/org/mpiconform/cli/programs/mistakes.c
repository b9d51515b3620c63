/* Usage: mistakes WHICH, on two ranks. Each has one mistake, on the lines that are marked with its name. */
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define IS(name) (strcmp(argv[1], name) == 0)

int main(int argc, char **argv) {
    int rank, numbers[16] = {0};
    float reals[16] = {0};
    MPI_Datatype type;
    MPI_Comm world = MPI_COMM_WORLD;
    MPI_File file;
    MPI_Status status;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(world, &rank);
    if (IS("swapped") && rank == 0) {
        MPI_Send(numbers, 4, MPI_INT, 1, 0, world); /* swapped */
        MPI_Send(reals, 4, MPI_FLOAT, 1, 0, world); /* swapped */
    } else if (IS("swapped")) {
        MPI_Recv(reals, 4, MPI_FLOAT, 0, 0, world, &status); /* swapped */
        MPI_Recv(numbers, 4, MPI_INT, 0, 0, world, &status); /* swapped */
    } else if (IS("truncated") && rank == 0) {
        MPI_Send(numbers, 8, MPI_INT, 1, 0, world); /* truncated */
    } else if (IS("truncated")) {
        MPI_Recv(numbers, 4, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, world, &status); /* truncated */
    } else if (IS("overlap") && rank == 0) {
        MPI_Send(numbers, 4, MPI_INT, 1, 0, world); /* overlap */
    } else if (IS("overlap")) {
        MPI_Type_vector(2, 2, 1, MPI_INT, &type);
        MPI_Type_commit(&type);
        MPI_Recv(numbers, 1, type, 0, 0, world, &status); /* overlap */
    } else if (IS("uncommitted")) {
        MPI_Type_contiguous(2, MPI_INT, &type);
        MPI_Bcast(numbers, 1, type, 0, world); /* uncommitted */
    } else if (IS("gathered")) {
        MPI_Gather(numbers, 2, MPI_INT, reals, 2, MPI_FLOAT, 0, world); /* gathered */
    } else if (IS("decreasing")) {
        MPI_Type_create_indexed_block(2, 1, (int[]){1, 0}, MPI_INT, &type);
        MPI_Type_commit(&type);
        MPI_File_open(world, argv[2], MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
        MPI_File_set_view(file, 0, MPI_INT, type, "native", MPI_INFO_NULL); /* decreasing */
        MPI_File_close(&file);
    } else if (IS("pair")) {
        MPI_Sendrecv(numbers, 2, MPI_2INT, rank, 0, numbers + 8, 2, MPI_2INT, rank, 0, world, &status);
        MPI_Get_elements(&status, MPI_2INT, numbers); /* pair */
    } else if (IS("hang")) {
        MPI_Recv(numbers, 4, MPI_INT, 1 - rank, 0, world, &status); /* hang */
    } else if (IS("crash")) {
        MPI_Allreduce(MPI_IN_PLACE, numbers, 4, MPI_INT, MPI_SUM, world);
        MPI_Barrier(world);
        abort();
    }
    return MPI_Finalize();
}
