/* Usage: correct FILE, on three ranks. A correct program with much that could be taken for a mistake. */
#include <mpi.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

static int rank, size, numbers[64], others[64];
static double reals[64];

static void *exchange(void *comm) {
    long mine = rank, theirs;
    for (int i = 0; i < 20; i++) {
        MPI_Sendrecv(&mine, 1, MPI_LONG, (rank + 1) % size, 0, &theirs, 1, MPI_LONG, (rank + size - 1) % size, 0,
                     *(MPI_Comm *)comm, MPI_STATUS_IGNORE);
    }
    return NULL;
}

/* One tag carries different types, on two communicators in another order, and to wildcards. */
static void messages(MPI_Comm other) {
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Message message;
    if (rank == 0) {
        MPI_Isend(numbers, 3, MPI_INT, 1, 5, MPI_COMM_WORLD, &requests[0]);
        MPI_Isend(reals, 2, MPI_DOUBLE, 1, 5, other, &requests[1]);
        MPI_Waitall(2, requests, statuses);
        MPI_Ssend(reals, 2, MPI_DOUBLE, 2, 1, MPI_COMM_WORLD);
        MPI_Send(numbers, 2, MPI_INT, 2, 1, MPI_COMM_WORLD);
        MPI_Send(numbers, 2, MPI_INT, MPI_PROC_NULL, 1, MPI_COMM_WORLD);
    } else if (rank == 1) {
        MPI_Recv(reals, 2, MPI_DOUBLE, 0, 5, other, statuses);
        MPI_Recv(numbers, 8, MPI_INT, 0, 5, MPI_COMM_WORLD, statuses);
        MPI_Get_count(statuses, MPI_INT, others);
    } else {
        MPI_Recv(reals, 4, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, statuses);
        MPI_Mprobe(0, 1, MPI_COMM_WORLD, &message, statuses);
        MPI_Mrecv(numbers, 2, MPI_INT, &message, statuses);
    }
}

static void addresses(void) {
    int on_stack = 0;
    double *on_heap = calloc(2, sizeof *on_heap);
    MPI_Aint places[2];
    MPI_Datatype type;
    MPI_Get_address(&on_stack, &places[0]);
    MPI_Get_address(on_heap, &places[1]);
    MPI_Type_create_struct(2, (int[]){1, 2}, places, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
    MPI_Type_commit(&type);
    MPI_Bcast(MPI_BOTTOM, 1, type, 0, MPI_COMM_WORLD);
    MPI_Type_free(&type);
    free(on_heap);
}

/* What counts only at the root is garbage elsewhere. */
static void collectives(void) {
    int *garbage = (int *)(intptr_t)8, counts[] = {1, 2, 3}, starts[] = {0, 1, 3};
    MPI_Comm half, joined, ring;
    if (rank == 1) {
        MPI_Gatherv(MPI_IN_PLACE, -1, MPI_DATATYPE_NULL, numbers, counts, starts, MPI_INT, 1, MPI_COMM_WORLD);
    } else {
        MPI_Gatherv(numbers, rank + 1, MPI_INT, garbage, garbage, garbage, MPI_DATATYPE_NULL, 1, MPI_COMM_WORLD);
    }
    MPI_Scatter(numbers, rank ? -1 : 2, MPI_INT, others, 2, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Reduce(rank ? reals : MPI_IN_PLACE, reals + (rank ? 8 : 0), 4, MPI_DOUBLE, MPI_MAX, 0, MPI_COMM_WORLD);
    MPI_Comm_split(MPI_COMM_WORLD, rank == 0, 0, &half);
    MPI_Allgather(numbers, rank ? 2 : 1, MPI_INT, others, rank ? 2 : 1, MPI_INT, half);
    MPI_Intercomm_create(half, 0, MPI_COMM_WORLD, rank == 0, 0, &joined);
    MPI_Bcast(numbers, 3, MPI_INT, rank == 0 ? 0 : rank == 1 ? MPI_ROOT : MPI_PROC_NULL, joined);
    MPI_Cart_create(MPI_COMM_WORLD, 1, &size, (int[]){0}, 0, &ring);
    MPI_Neighbor_alltoall(numbers, 2, MPI_INT, others, 2, MPI_INT, ring);
}

static void window_and_file(const char *name) {
    int *memory;
    MPI_Win window;
    MPI_File file;
    MPI_Datatype share;
    MPI_Win_allocate(64, 4, MPI_INFO_NULL, MPI_COMM_WORLD, &memory, &window);
    MPI_Win_fence(0, window);
    MPI_Put(numbers, 2, MPI_INT, (rank + 1) % size, 3, 2, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, window);
    MPI_Accumulate(numbers, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_SUM, window);
    MPI_Win_unlock(0, window);
    MPI_Win_free(&window);
    MPI_Type_create_subarray(2, (int[]){4, 6}, (int[]){4, 2}, (int[]){0, 2 * rank}, MPI_ORDER_C, MPI_INT, &share);
    MPI_Type_commit(&share);
    MPI_File_open(MPI_COMM_WORLD, name, MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    MPI_File_set_view(file, 8, MPI_INT, share, "native", MPI_INFO_NULL);
    MPI_Type_free(&share);
    MPI_File_write_all(file, numbers, 8, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_sync(file);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_File_sync(file);
    MPI_File_read_at(file, 2, others, 4, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_close(&file);
}

int main(int argc, char **argv) {
    int provided;
    MPI_Comm comms[2];
    pthread_t thread;
    MPI_Init_thread(&argc, &argv, argc > 2 ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm_dup(MPI_COMM_WORLD, &comms[0]);
    MPI_Comm_dup(MPI_COMM_WORLD, &comms[1]);
    messages(comms[0]);
    addresses();
    collectives();
    if (argc > 2) {
        pthread_create(&thread, NULL, exchange, &comms[0]);
        exchange(&comms[1]);
        pthread_join(thread, NULL);
    } else {
        window_and_file(argv[1]);
    }
    return MPI_Finalize();
}
