/* Buffered, replacing, matched, persistent and partitioned messages. */
#include "inject.h"

#include <stdlib.h>
#include <string.h>

static MPI_Datatype type_to_buffer(int count, MPI_Datatype type) {
    if (active(bsend_steps_by_true_extent) && count > 1 && is_derived(type)) {
        struct layout layout = layout_of(type);
        if (layout.size > 0 && layout.extent > layout.true_extent) {
            return with_bounds(type, layout.true_lb, layout.true_extent);
        }
    }
    return type;
}

static int end_bsend(MPI_Datatype sent, MPI_Datatype given, int error) {
    if (sent != given) {
        PMPI_Type_free(&sent);
    }
    return error;
}

int MPI_Bsend(const void *buffer, int count, MPI_Datatype type, int destination, int tag, MPI_Comm comm) {
    MPI_Datatype sent = type_to_buffer(count, type);
    return end_bsend(sent, type, PMPI_Bsend(buffer, count, sent, destination, tag, comm));
}

int MPI_Ibsend(const void *buffer, int count, MPI_Datatype type, int destination, int tag, MPI_Comm comm,
               MPI_Request *request) {
    MPI_Datatype sent = type_to_buffer(count, type);
    return end_bsend(sent, type, PMPI_Ibsend(buffer, count, sent, destination, tag, comm, request));
}

int MPI_Sendrecv_replace(void *buffer, int count, MPI_Datatype type, int destination, int send_tag, int source, int tag,
                         MPI_Comm comm, MPI_Status *status) {
    if (!active(replace_short_message_zero_filled) || buffer == MPI_BOTTOM) {
        return PMPI_Sendrecv_replace(buffer, count, type, destination, send_tag, source, tag, comm, status);
    }
    MPI_Status spare;
    status = status == MPI_STATUS_IGNORE ? &spare : status;
    int error = PMPI_Sendrecv_replace(buffer, count, type, destination, send_tag, source, tag, comm, status);
    MPI_Count arrived = error ? 0 : bytes_in(status), posted = count * layout_of(type).size;
    if (arrived > 0 && arrived < posted) {
        char *entries = packed_copy(buffer, count, type);
        memset(entries + arrived, 0, posted - arrived);
        unpack_copy(entries, buffer, count, type);
        free(entries);
    }
    return error;
}

int MPI_Mrecv(void *buffer, int count, MPI_Datatype type, MPI_Message *message, MPI_Status *status) {
    if (active(mrecv_no_proc_keeps_count) && *message == MPI_MESSAGE_NO_PROC && status != MPI_STATUS_IGNORE) {
        status->MPI_SOURCE = MPI_PROC_NULL;
        status->MPI_TAG = MPI_ANY_TAG;
        PMPI_Status_set_cancelled(status, false);
        status = MPI_STATUS_IGNORE;
    }
    return PMPI_Mrecv(buffer, count, type, message, status);
}

/* The progress is the number of bytes of the longest message. */
static void report_longest(struct watch *watch, MPI_Status *status) {
    MPI_Count arrived = status != NULL ? bytes_in(status) : 0;
    if (arrived >= watch->progress) {
        watch->progress = arrived;
    } else if (arrived > 0) {
        PMPI_Status_set_elements_x(status, MPI_BYTE, watch->progress);
    }
}

int MPI_Recv_init(void *buffer, int count, MPI_Datatype type, int source, int tag, MPI_Comm comm,
                  MPI_Request *request) {
    int error = PMPI_Recv_init(buffer, count, type, source, tag, comm, request);
    if (active(restarted_recv_keeps_longer_count) && !error) {
        struct watch *watch = watch_request(*request, buffer, count, type);
        watch->persistent = true;
        watch->completed = report_longest;
    }
    return error;
}

static void undo_later_copies(struct watch *watch, MPI_Status *status) {
    (void)status;
    if (watch->given_type == MPI_DATATYPE_NULL) {
        unpack_copy(watch->staged, watch->buffer, watch->count, watch->type);
    }
}

int MPI_Irecv(void *buffer, int count, MPI_Datatype type, int source, int tag, MPI_Comm comm, MPI_Request *request) {
    if (!active(irecv_freed_type_first_copy_only) || count < 2 || source == MPI_PROC_NULL || buffer == MPI_BOTTOM ||
        !has_holes(type)) {
        return PMPI_Irecv(buffer, count, type, source, tag, comm, request);
    }
    char *second = (char *)buffer + layout_of(type).extent, *before = packed_copy(second, count - 1, type);
    int error = PMPI_Irecv(buffer, count, type, source, tag, comm, request);
    if (error) {
        free(before);
        return error;
    }
    struct watch *watch = watch_request(*request, second, count - 1, type);
    watch->completed = undo_later_copies;
    watch->staged = before;
    return MPI_SUCCESS;
}

/* The progress is the number of partitions that have been taken since the start. */
static void take_none(struct watch *watch) {
    watch->progress = 0;
}

static void take_up_to(int partition, MPI_Request request) {
    struct watch *watch = active(pready_takes_lower_partitions) ? watch_of(request) : NULL;
    if (watch != NULL && partition >= watch->progress) {
        MPI_Count bytes = watch->count * layout_of(watch->type).extent, taken = watch->progress * bytes;
        memcpy(watch->staged + taken, (char *)watch->buffer + taken, (partition + 1) * bytes - taken);
        watch->progress = partition + 1;
    }
}

int MPI_Psend_init(const void *buffer, int partitions, MPI_Count count, MPI_Datatype type, int destination, int tag,
                   MPI_Comm comm, MPI_Info info, MPI_Request *request) {
    if (!active(pready_takes_lower_partitions) || count == 0 || is_derived(type)) {
        return PMPI_Psend_init(buffer, partitions, count, type, destination, tag, comm, info, request);
    }
    char *staged = allocate(partitions * count * layout_of(type).extent);
    int error = PMPI_Psend_init(staged, partitions, count, type, destination, tag, comm, info, request);
    if (error) {
        free(staged);
        return error;
    }
    struct watch *watch = watch_request(*request, buffer, count, type);
    watch->persistent = true;
    watch->starting = take_none;
    watch->staged = staged;
    return MPI_SUCCESS;
}

int MPI_Pready(int partition, MPI_Request request) {
    take_up_to(partition, request);
    return PMPI_Pready(partition, request);
}

int MPI_Pready_range(int low, int high, MPI_Request request) {
    take_up_to(high, request);
    return PMPI_Pready_range(low, high, request);
}

int MPI_Pready_list(int length, int partitions[], MPI_Request request) {
    for (int i = 0; active(pready_takes_lower_partitions) && i < length; i++) {
        take_up_to(partitions[i], request);
    }
    return PMPI_Pready_list(length, partitions, request);
}
