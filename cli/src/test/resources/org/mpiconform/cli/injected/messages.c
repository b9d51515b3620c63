/* Which bytes a send takes and a receive stores. */
#include "inject.h"

#include <stdlib.h>
#include <string.h>

/* The type to send in place of the given one. It goes back through release. */
static MPI_Datatype type_to_send(int count, MPI_Datatype type) {
    if (active(send_dense_in_memory_order)) {
        struct layout layout = layout_of(type);
        if (layout.combiner == MPI_COMBINER_INDEXED && layout.size > 0 && layout.size == layout.true_extent &&
            layout.size == layout.extent) {
            MPI_Datatype bytes;
            PMPI_Type_create_hindexed_block_c(1, layout.size, &layout.true_lb, MPI_BYTE, &bytes);
            PMPI_Type_commit(&bytes);
            return bytes;
        }
    }
    if (active(send_steps_by_upper_bound) && count > 1) {
        struct layout layout = layout_of(type);
        if (layout.lb < 0 && layout.lb + layout.extent > 0) {
            return with_bounds(type, 0, layout.lb + layout.extent);
        }
    }
    return type;
}

static void release(MPI_Datatype sent, MPI_Datatype given) {
    if (sent != given) {
        PMPI_Type_free(&sent);
    }
}

struct receive {
    void *buffer;
    int count;
    MPI_Datatype type;
    MPI_Comm comm;
    /* The entries before the message arrived, or null if the fault leaves this receive's data alone. */
    char *before;
};

static char *packed_entries(const struct receive *receive) {
    MPI_Count size = receive->count * layout_of(receive->type).size, position = 0;
    char *entries = allocate(size);
    PMPI_Pack_c(receive->buffer, receive->count, receive->type, entries, size, &position, receive->comm);
    return entries;
}

static struct receive begin_receive(void *buffer, int count, MPI_Datatype type, MPI_Comm comm) {
    struct receive receive = {buffer, count, type, comm, NULL};
    bool loses = (active(recv_partial_copy_lost) || active(recv_last_fragment_lost)) && has_holes(type);
    bool fills = active(recv_partial_copy_zero_filled) && layout_of(type).combiner == MPI_COMBINER_VECTOR;
    if ((loses || fills) && count > 0 && buffer != MPI_BOTTOM && layout_of(type).size > 0) {
        receive.before = packed_entries(&receive);
    }
    return receive;
}

static void corrupt_entries(const struct receive *receive, MPI_Count arrived) {
    MPI_Count size = layout_of(receive->type).size, position = 0;
    MPI_Count piece = active(recv_last_fragment_lost) ? FRAGMENT : size, rest = arrived % piece;
    char *entries = packed_entries(receive);
    if (active(recv_partial_copy_zero_filled)) {
        memset(entries + arrived, 0, rest == 0 ? 0 : size - rest);
    } else if (arrived > piece) {
        memcpy(entries + arrived - rest, receive->before + arrived - rest, rest);
    }
    PMPI_Unpack_c(entries, receive->count * size, &position, receive->buffer, receive->count, receive->type,
                  receive->comm);
    free(entries);
}

/* A fault in the data needs a status even where the program ignores it. */
static MPI_Status *status_for(const struct receive *receive, MPI_Status *given, MPI_Status *spare) {
    return given == MPI_STATUS_IGNORE && receive->before != NULL ? spare : given;
}

static int end_receive(const struct receive *receive, MPI_Status *status, int error) {
    if (!error && receive->before != NULL) {
        corrupt_entries(receive, bytes_in(status));
    }
    if (!error && status != MPI_STATUS_IGNORE) {
        corrupt_received_status(status, receive->count, receive->type, receive->comm);
    }
    free(receive->before);
    return error;
}

int MPI_Send(const void *buffer, int count, MPI_Datatype type, int destination, int tag, MPI_Comm comm) {
    MPI_Datatype sent = type_to_send(count, type);
    int error = PMPI_Send(buffer, count, sent, destination, tag, comm);
    release(sent, type);
    return error;
}

int MPI_Isend(const void *buffer, int count, MPI_Datatype type, int destination, int tag, MPI_Comm comm,
              MPI_Request *request) {
    MPI_Datatype sent = type_to_send(count, type);
    int error = PMPI_Isend(buffer, count, sent, destination, tag, comm, request);
    release(sent, type);
    return error;
}

int MPI_Recv(void *buffer, int count, MPI_Datatype type, int source, int tag, MPI_Comm comm, MPI_Status *status) {
    struct receive receive = begin_receive(buffer, count, type, comm);
    MPI_Status spare;
    status = status_for(&receive, status, &spare);
    return end_receive(&receive, status, PMPI_Recv(buffer, count, type, source, tag, comm, status));
}

int MPI_Sendrecv(const void *send_buffer, int send_count, MPI_Datatype send_type, int destination, int send_tag,
                 void *buffer, int count, MPI_Datatype type, int source, int tag, MPI_Comm comm, MPI_Status *status) {
    MPI_Datatype sent = type_to_send(send_count, send_type);
    struct receive receive = begin_receive(buffer, count, type, comm);
    MPI_Status spare;
    status = status_for(&receive, status, &spare);
    int error = PMPI_Sendrecv(send_buffer, send_count, sent, destination, send_tag, buffer, count, type, source, tag,
                              comm, status);
    release(sent, send_type);
    return end_receive(&receive, status, error);
}
