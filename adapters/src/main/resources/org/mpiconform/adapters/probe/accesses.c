/* Reads and writes. Each is made once, since it may move a file pointer, with values that the plan gives. */
#include "probe.h"

typedef struct {
    plan plan;
    scratch_file *file;
    int writes;
    void *buffer;
    long long count;
    MPI_Datatype datatype;
    MPI_Status *status;
} transfer;

/* The count and the datatype are the last arguments before the plan. */
static transfer begin(const step *s, int writes) {
    transfer a;
    a.plan = read_plan(s);
    a.file = file_of(s);
    a.writes = writes;
    a.buffer = buffer_of(writes ? &a.plan.source : &a.plan.destination);
    a.count = number(s, s->count - 3);
    a.datatype = committed_type(s, s->count - 2);
    a.status = &s->made->status;
    require_within(writes ? &a.plan.source : &a.plan.destination, a.count, a.datatype);
    load_plan(&a.plan);
    if (writes) {
        before_change(a.file);
    } else {
        a.file->was_read = 1;
        agree_to_go_on();
    }
    return a;
}

static void finish(const transfer *a) {
    if (a->writes) {
        after_change(a->file);
    } else {
        put_image(&a->plan.destination);
    }
}

/* The arguments that come before the buffer. */
#define POINTER a.file->handle
#define AT a.file->handle, number(s, 1)

#define BLOCKING(name, writes, where)                                                                                  \
    static void file_##name(const step *s) {                                                                           \
        transfer a = begin(s, writes);                                                                                 \
        CALL_IN_FORM(s, MPI_File_##name, where, a.buffer, a.count, a.datatype, a.status);                              \
        finish(&a);                                                                                                    \
    }

#define NONBLOCKING(name, writes, where)                                                                               \
    static void file_##name(const step *s) {                                                                           \
        transfer a = begin(s, writes);                                                                                 \
        MPI_Request request = MPI_REQUEST_NULL;                                                                        \
        CALL_IN_FORM(s, MPI_File_##name, where, a.buffer, a.count, a.datatype, &request);                              \
        CALL(MPI_Wait, &request, a.status);                                                                            \
        finish(&a);                                                                                                    \
    }

#define SPLIT(name, writes, where)                                                                                     \
    static void file_##name##_begin(const step *s) {                                                                   \
        transfer a = begin(s, writes);                                                                                 \
        CALL_IN_FORM(s, MPI_File_##name##_begin, where, a.buffer, a.count, a.datatype);                                \
        CALL(MPI_File_##name##_end, a.file->handle, a.buffer, a.status);                                               \
        finish(&a);                                                                                                    \
    }

#if MPI_SINCE(3, 1)
#define NONBLOCKING_COLLECTIVE NONBLOCKING
#else
#define NONBLOCKING_COLLECTIVE(name, writes, where)                                                                    \
    static void file_##name(const step *s) {                                                                           \
        (void)s;                                                                                                       \
        skip("the library has no nonblocking collective I/O");                                                         \
    }
#endif

#define ACCESSES(verb, writes)                                                                                         \
    BLOCKING(verb, writes, POINTER)                                                                                    \
    BLOCKING(verb##_at, writes, AT)                                                                                    \
    BLOCKING(verb##_all, writes, POINTER)                                                                              \
    BLOCKING(verb##_at_all, writes, AT)                                                                                \
    BLOCKING(verb##_shared, writes, POINTER)                                                                           \
    BLOCKING(verb##_ordered, writes, POINTER)                                                                          \
    NONBLOCKING(i##verb, writes, POINTER)                                                                              \
    NONBLOCKING(i##verb##_at, writes, AT)                                                                              \
    NONBLOCKING(i##verb##_shared, writes, POINTER)                                                                     \
    NONBLOCKING_COLLECTIVE(i##verb##_all, writes, POINTER)                                                             \
    NONBLOCKING_COLLECTIVE(i##verb##_at_all, writes, AT)                                                               \
    SPLIT(verb##_all, writes, POINTER)                                                                                 \
    SPLIT(verb##_at_all, writes, AT)                                                                                   \
    SPLIT(verb##_ordered, writes, POINTER)

ACCESSES(read, 0)
ACCESSES(write, 1)

/* Room for the values of a named type. It outlives the step, since a read may still be pending after an error. */
static void *blind_buffer(const step *s, int which) {
    static fenced buffers[2];
    int size = 0;
    CALL(MPI_Type_size, type(s, 2), &size);
    fence(&buffers[which], (size_t)integer(s, 1) * (size_t)size);
    file_of(s)->was_read = 1;
    return buffers[which].start;
}

static void file_position_pending(const step *s) {
    MPI_Request requests[2];
    MPI_Offset offset = -POISON;
    for (int i = 0; i < 2; i++) {
        void *buffer = blind_buffer(s, i);
        CALL(MPI_File_iread, file_of(s)->handle, buffer, integer(s, 1), type(s, 2), &requests[i]);
    }
    CALL(MPI_File_get_position, file_of(s)->handle, &offset);
    for (int i = 0; i < 2; i++) {
        CALL(MPI_Wait, &requests[i], MPI_STATUS_IGNORE);
    }
    put_number(offset);
}

static void file_read_status_ignore(const step *s) {
    MPI_Offset offset = -POISON;
    void *buffer = blind_buffer(s, 0);
    CALL(MPI_File_read, file_of(s)->handle, buffer, integer(s, 1), type(s, 2), MPI_STATUS_IGNORE);
    CALL(MPI_File_get_position, file_of(s)->handle, &offset);
    put_number(offset);
}

#define HANDLERS(verb)                                                                                                 \
    HANDLER(file_##verb), HANDLER(file_##verb##_at), HANDLER(file_##verb##_all), HANDLER(file_##verb##_at_all),        \
        HANDLER(file_##verb##_shared), HANDLER(file_##verb##_ordered), HANDLER(file_i##verb),                          \
        HANDLER(file_i##verb##_at), HANDLER(file_i##verb##_shared), HANDLER(file_i##verb##_all),                       \
        HANDLER(file_i##verb##_at_all), HANDLER(file_##verb##_all_begin), HANDLER(file_##verb##_at_all_begin),         \
        HANDLER(file_##verb##_ordered_begin)

const handler access_handlers[] = {
    HANDLERS(read), HANDLERS(write), HANDLER(file_position_pending), HANDLER(file_read_status_ignore), {NULL, NULL}};
