/* Collectives on inter-communicators and topologies, and collectives with requests. */
#include "inject.h"

#include <stdlib.h>
#include <string.h>

static int remote_size_of(MPI_Comm comm) {
    int size;
    PMPI_Comm_remote_size(comm, &size);
    return size;
}

static int topology_of(MPI_Comm comm) {
    int topology;
    PMPI_Topo_test(comm, &topology);
    return topology;
}

int MPI_Allgather(const void *input, int send_count, MPI_Datatype send_type, void *output, int count, MPI_Datatype type,
                  MPI_Comm comm) {
    if (active(inter_allgather_nothing_sent_nothing_stored) && send_count == 0 && count > 0 && output != MPI_BOTTOM &&
        is_inter(comm)) {
        MPI_Count total = (MPI_Count)count * remote_size_of(comm);
        char *before = packed_copy(output, total, type);
        int error = PMPI_Allgather(input, send_count, send_type, output, count, type, comm);
        unpack_copy(before, output, total, type);
        free(before);
        return error;
    }
    return PMPI_Allgather(input, send_count, send_type, output, count, type, comm);
}

int MPI_Alltoallv(const void *input, const int send_counts[], const int send_displs[], MPI_Datatype send_type,
                  void *output, const int counts[], const int displs[], MPI_Datatype type, MPI_Comm comm) {
    if (active(inter_alltoallv_local_size_blocks) && output != MPI_BOTTOM && is_inter(comm) &&
        remote_size_of(comm) > size_of(comm)) {
        int local = size_of(comm);
        MPI_Datatype lost;
        PMPI_Type_indexed(remote_size_of(comm) - local, counts + local, displs + local, type, &lost);
        PMPI_Type_commit(&lost);
        char *before = packed_copy(output, 1, lost);
        int error = PMPI_Alltoallv(input, send_counts, send_displs, send_type, output, counts, displs, type, comm);
        unpack_copy(before, output, 1, lost);
        free(before);
        PMPI_Type_free(&lost);
        return error;
    }
    return PMPI_Alltoallv(input, send_counts, send_displs, send_type, output, counts, displs, type, comm);
}

int MPI_Neighbor_allgather(const void *input, int send_count, MPI_Datatype send_type, void *output, int count,
                           MPI_Datatype type, MPI_Comm comm) {
    int dimensions = 0;
    if (active(grid_missing_neighbors_closed_up) && topology_of(comm) == MPI_CART) {
        PMPI_Cartdim_get(comm, &dimensions);
    }
    if (dimensions < 2) {
        return PMPI_Neighbor_allgather(input, send_count, send_type, output, count, type, comm);
    }
    int *counts = allocate(2 * dimensions * sizeof *counts), *displs = allocate(2 * dimensions * sizeof *displs);
    for (int i = 0, next = 0; i < 2 * dimensions; i++) {
        int neighbors[2];
        PMPI_Cart_shift(comm, i / 2, 1, &neighbors[0], &neighbors[1]);
        counts[i] = neighbors[i % 2] == MPI_PROC_NULL ? 0 : count;
        displs[i] = next;
        next += counts[i];
    }
    int error = PMPI_Neighbor_allgatherv(input, send_count, send_type, output, counts, displs, type, comm);
    free(counts);
    free(displs);
    return error;
}

/* The displacements with those of the first two like edges exchanged, which the caller frees. */
static int *exchanged_displs(const int counts[], const int displs[], MPI_Comm comm) {
    int in, out, weighted;
    PMPI_Dist_graph_neighbors_count(comm, &in, &out, &weighted);
    int *sources = allocate(2 * (in + out) * sizeof *sources), *weights = sources + in + out;
    PMPI_Dist_graph_neighbors(comm, in, sources, weights, out, sources + in, weights + in);
    int *exchanged = allocate(in * sizeof *exchanged);
    bool found = false;
    for (int i = 0; i < in; i++) {
        exchanged[i] = displs[i];
        for (int j = 0; j < i && !found; j++) {
            if (sources[j] == sources[i] && counts[j] == counts[i] && counts[i] > 0) {
                exchanged[i] = displs[j];
                exchanged[j] = displs[i];
                found = true;
            }
        }
    }
    free(sources);
    return exchanged;
}

int MPI_Neighbor_alltoallv(const void *input, const int send_counts[], const int send_displs[], MPI_Datatype send_type,
                           void *output, const int counts[], const int displs[], MPI_Datatype type, MPI_Comm comm) {
    int *exchanged = NULL;
    if (active(graph_repeated_edges_exchanged) && topology_of(comm) == MPI_DIST_GRAPH) {
        displs = exchanged = exchanged_displs(counts, displs, comm);
    }
    int error = PMPI_Neighbor_alltoallv(input, send_counts, send_displs, send_type, output, counts, displs, type, comm);
    free(exchanged);
    return error;
}

int MPI_Ialltoall(const void *input, int send_count, MPI_Datatype send_type, void *output, int count, MPI_Datatype type,
                  MPI_Comm comm, MPI_Request *request) {
    if (!active(second_ialltoall_sends_first_buffer) || input == MPI_IN_PLACE || input == MPI_BOTTOM ||
        send_count == 0 || is_inter(comm)) {
        return PMPI_Ialltoall(input, send_count, send_type, output, count, type, comm, request);
    }
    MPI_Count total = (MPI_Count)send_count * size_of(comm), bytes = send_count * layout_of(send_type).size;
    struct watch *earlier = watches;
    while (earlier != NULL && (earlier->comm != comm || earlier->count != total || earlier->given_type != send_type)) {
        earlier = earlier->next;
    }
    /* The earlier buffer may be gone before this request completes, so its data is copied. */
    char *staged = earlier != NULL ? packed_copy(earlier->buffer, total, send_type) : NULL;
    int error = staged != NULL ? PMPI_Ialltoall_c(staged, bytes, MPI_PACKED, output, count, type, comm, request)
                               : PMPI_Ialltoall(input, send_count, send_type, output, count, type, comm, request);
    if (error) {
        free(staged);
        return error;
    }
    struct watch *watch = watch_request(*request, input, total, send_type);
    watch->comm = comm;
    watch->staged = staged;
    return MPI_SUCCESS;
}

static void pack_at_first_start(struct watch *watch) {
    char *packed = packed_copy(watch->buffer, watch->count, watch->type);
    memcpy(watch->staged, packed, watch->count * layout_of(watch->type).size);
    free(packed);
    watch->starting = NULL;
}

int MPI_Allgather_init(const void *input, int send_count, MPI_Datatype send_type, void *output, int count,
                       MPI_Datatype type, MPI_Comm comm, MPI_Info info, MPI_Request *request) {
    if (!active(restarted_allgather_sends_old_data) || input == MPI_IN_PLACE || input == MPI_BOTTOM ||
        send_count == 0 || !has_holes(send_type)) {
        return PMPI_Allgather_init(input, send_count, send_type, output, count, type, comm, info, request);
    }
    MPI_Count bytes = send_count * layout_of(send_type).size;
    char *staged = allocate(bytes);
    int error = PMPI_Allgather_init_c(staged, bytes, MPI_PACKED, output, count, type, comm, info, request);
    if (error) {
        free(staged);
        return error;
    }
    struct watch *watch = watch_request(*request, input, send_count, send_type);
    watch->persistent = true;
    watch->starting = pack_at_first_start;
    watch->staged = staged;
    return MPI_SUCCESS;
}
