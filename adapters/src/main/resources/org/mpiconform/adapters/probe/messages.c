/* Each rank sends to the next and receives from the one before. */
#include "probe.h"

enum { TAG = 7 };

/* One side of a message. */
typedef struct {
    void *buffer;
    long long count;
    MPI_Datatype datatype;
} side;

static int next(void) {
    return (rank + 1) % ranks;
}

static int previous(void) {
    return (rank + ranks - 1) % ranks;
}

static side read_side(const step *s, size_t first, const arena *a) {
    side result = {buffer_of(a), number(s, first), committed_type(s, first + 1)};
    require_within(a, result.count, result.datatype);
    return result;
}

static side packed_side(const plan *p, long long bytes) {
    return (side){p->packed, bytes, MPI_PACKED};
}

static MPI_Status *poisoned_status(const step *s) {
    return memset(&s->made->status, POISON, sizeof(MPI_Status));
}

static void exchange(const step *s, side out, side in) {
    if (s->form == FORM_C) {
        CALL_C(MPI_Sendrecv, out.buffer, out.count, out.datatype, next(), TAG, in.buffer, in.count, in.datatype,
               previous(), TAG, MPI_COMM_WORLD, poisoned_status(s));
    } else {
        CALL_IN_BINDING(MPI_Sendrecv, out.buffer, (int)out.count, out.datatype, next(), TAG, in.buffer, (int)in.count,
                        in.datatype, previous(), TAG, MPI_COMM_WORLD, poisoned_status(s));
    }
}

static void typed_pass(const step *s, const plan *p, side out, side in) {
    (void)p;
    exchange(s, out, in);
}

static void freed_pass(const step *s, const plan *p, side out, side in) {
    MPI_Request receive, send;
    (void)p;
    CALL(MPI_Type_dup, in.datatype, &in.datatype);
    CALL(MPI_Type_dup, out.datatype, &out.datatype);
    CALL(MPI_Irecv, in.buffer, (int)in.count, in.datatype, previous(), TAG, MPI_COMM_WORLD, &receive);
    CALL(MPI_Type_free, &in.datatype);
    CALL(MPI_Isend, out.buffer, (int)out.count, out.datatype, next(), TAG, MPI_COMM_WORLD, &send);
    CALL(MPI_Type_free, &out.datatype);
    CALL(MPI_Wait, &receive, poisoned_status(s));
    CALL(MPI_Wait, &send, MPI_STATUS_IGNORE);
}

static void packed_send_pass(const step *s, const plan *p, side out, side in) {
    long long position = 0;
    pack_buffer(FORM_PLAIN, p, out.count, out.datatype, &position);
    exchange(s, packed_side(p, position), in);
}

static void packed_receive_pass(const step *s, const plan *p, side out, side in) {
    long long position = 0;
    exchange(s, out, packed_side(p, p->room));
    unpack_buffer(FORM_PLAIN, p, in.count, in.datatype, &position);
}

static void transfer(const step *s, void (*pass)(const step *, const plan *, side, side)) {
    plan p = read_plan(s);
    side out = read_side(s, 0, &p.source), in = read_side(s, 2, &p.destination);
    while (next_pass(&p)) {
        agree_to_go_on();
        pass(s, &p, out, in);
    }
    put_moves(&p);
}

static void sendrecv(const step *s) {
    transfer(s, typed_pass);
}

static void sendrecv_freed(const step *s) {
    transfer(s, freed_pass);
}

static void send_packed(const step *s) {
    transfer(s, packed_send_pass);
}

static void recv_packed(const step *s) {
    transfer(s, packed_receive_pass);
}

/* The message is then received as MPI_PACKED, which matches anything, and dropped. */
static void probe(const step *s) {
    plan p = read_plan(s);
    side out = read_side(s, 0, &p.source);
    MPI_Request send;
    next_pass(&p);
    agree_to_go_on();
    CALL(MPI_Isend, out.buffer, (int)out.count, out.datatype, next(), TAG, MPI_COMM_WORLD, &send);
    CALL(MPI_Probe, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, poisoned_status(s));
    CALL(MPI_Recv, p.packed, (int)p.room, MPI_PACKED, previous(), TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    CALL(MPI_Wait, &send, MPI_STATUS_IGNORE);
}

static void allreduce_in_place(const step *s) {
    int sum = integer(s, 0);
    CALL_IN_BINDING(MPI_Allreduce, MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    put_number(sum);
}

/* Each message has another tag than the last, so that a status that is written looks different. */
static void sendrecv_status_ignore(const step *s) {
    static int tag;
    int nothing = 0, written = 0;
    (void)s;
    tag = tag % 1000 + 1;
    CALL_IN_BINDING(MPI_Sendrecv, &nothing, 1, MPI_INT, next(), tag, &written, 1, MPI_INT, previous(), tag,
                    MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    put_word(written ? "WRITTEN" : "UNCHANGED");
}

const handler message_handlers[] = {{"sendrecv", sendrecv},
                                    {"sendrecv_freed", sendrecv_freed},
                                    {"send_packed", send_packed},
                                    {"recv_packed", recv_packed},
                                    {"probe", probe},
                                    HANDLER(allreduce_in_place),
                                    HANDLER(sendrecv_status_ignore),
                                    {NULL, NULL}};
