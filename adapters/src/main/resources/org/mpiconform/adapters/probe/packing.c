/* Pack and unpack, native and external32. The native format is seen only through calls with basic types. */
#include "probe.h"

typedef enum { PACKING, UNPACKING } direction;

/* The other half of a call: it moves the message between the packed buffer and plain memory, run by run. */
typedef struct {
    const plan *plan;
    direction way;
    unsigned char *plain, *aligned;
    int position;
} plain_side;

static void move_run(plain_side *side, int count, MPI_Datatype datatype) {
    const plan *p = side->plan;
    if (side->way == PACKING) {
        CALL(MPI_Pack, side->aligned, count, datatype, p->packed, (int)p->room, &side->position, MPI_COMM_WORLD);
    } else {
        CALL(MPI_Unpack, p->packed, (int)p->room, &side->position, side->aligned, count, datatype, MPI_COMM_WORLD);
    }
}

/* A signature is [count type size], or [count [signature...]]. */
static void move_signature(plain_side *side, const value *signature) {
    long long count = signature->items[0]->number;
    const value *body = signature->items[1];
    if (body->kind == LIST) {
        for (long long i = 0; i < count; i++) {
            for (size_t k = 0; k < body->length; k++) {
                move_signature(side, body->items[k]);
            }
        }
        return;
    }
    size_t bytes = (size_t)(count * signature->items[2]->number);
    memcpy(side->aligned, side->plain, bytes);
    move_run(side, (int)count, type_of(body));
    if (side->way == UNPACKING) {
        memcpy(side->plain, side->aligned, bytes);
    }
    side->plain += bytes;
}

/* Starts a packing unit, or the reading of one, with the bytes that come before the message. */
static plain_side start_unit(const plan *p, direction way, unsigned char *aligned, int before) {
    plain_side side = {p, way, way == PACKING ? p->source.origin : p->destination.origin, aligned, 0};
    if (before > 0) {
        move_run(&side, before, MPI_BYTE);
    }
    return side;
}

void pack_buffer(call_form form, const plan *p, long long count, MPI_Datatype datatype, long long *position) {
    int small = (int)*position;
    MPI_Count large = *position;
    if (form == FORM_C) {
        CALL_C(MPI_Pack, buffer_of(&p->source), count, datatype, p->packed, p->room, &large, MPI_COMM_WORLD);
    } else {
        CALL(MPI_Pack, buffer_of(&p->source), (int)count, datatype, p->packed, (int)p->room, &small, MPI_COMM_WORLD);
    }
    *position = form == FORM_C ? large : small;
}

void unpack_buffer(call_form form, const plan *p, long long count, MPI_Datatype datatype, long long *position) {
    void *buffer = buffer_of(&p->destination);
    int small = (int)*position;
    MPI_Count large = *position;
    if (form == FORM_C) {
        CALL_C(MPI_Unpack, p->packed, p->room, &large, buffer, count, datatype, MPI_COMM_WORLD);
    } else {
        CALL(MPI_Unpack, p->packed, (int)p->room, &small, buffer, (int)count, datatype, MPI_COMM_WORLD);
    }
    *position = form == FORM_C ? large : small;
}

/* A program may count on no less room than MPI_Pack_size asks for. */
static int packed_size(const plan *p, long long count, MPI_Datatype datatype, long long before) {
    int size = -POISON;
    CALL(MPI_Pack_size, (int)count, datatype, MPI_COMM_WORLD, &size);
    if (size > p->room - before) {
        skip("MPI_Pack_size asks for more room than the buffer has");
    }
    return size;
}

static void pack(const step *s) {
    plan p = read_plan(s);
    MPI_Datatype datatype = committed_type(s, 1);
    unsigned char *aligned = scratch((size_t)p.room);
    long long start = 0, end = 0, unpacked = 0;
    require_within(&p.source, number(s, 0), datatype);
    int bound = packed_size(&p, number(s, 0), datatype, number(s, 2));
    while (next_pass(&p)) {
        start = end = start_unit(&p, PACKING, aligned, integer(s, 2)).position;
        pack_buffer(s->form, &p, number(s, 0), datatype, &end);
        plain_side side = start_unit(&p, UNPACKING, aligned, integer(s, 2));
        move_signature(&side, p.signature);
        unpacked = side.position;
    }
    put_moves(&p);
    put_number(end - start);
    put_count(bound);
    put_number(end - unpacked);
}

static void unpack(const step *s) {
    plan p = read_plan(s);
    MPI_Datatype datatype = committed_type(s, 1);
    unsigned char *aligned = scratch((size_t)p.room);
    long long end = 0, unpacked = 0;
    require_within(&p.destination, number(s, 0), datatype);
    while (next_pass(&p)) {
        plain_side side = start_unit(&p, PACKING, aligned, integer(s, 2));
        move_signature(&side, p.signature);
        end = side.position;
        unpacked = start_unit(&p, UNPACKING, aligned, integer(s, 2)).position;
        unpack_buffer(s->form, &p, number(s, 0), datatype, &unpacked);
    }
    put_moves(&p);
    put_number(end - unpacked);
}

/* The packed bytes are the destination. */
static void pack_external(const step *s) {
    plan p = read_plan(s);
    MPI_Datatype datatype = committed_type(s, 1);
    void *in = buffer_of(&p.source), *out = p.destination.origin;
    MPI_Aint small = (MPI_Aint)number(s, 2);
    MPI_Count large = number(s, 2);
    require_within(&p.source, number(s, 0), datatype);
    load_plan(&p);
    if (s->form == FORM_C) {
        CALL_C(MPI_Pack_external, "external32", in, number(s, 0), datatype, out, p.room, &large);
    } else {
        CALL(MPI_Pack_external, "external32", in, integer(s, 0), datatype, out, (MPI_Aint)p.room, &small);
    }
    put_image(&p.destination);
    put_number(s->form == FORM_C ? large : small);
}

/* The packed bytes are the source. */
static void unpack_external(const step *s) {
    plan p = read_plan(s);
    MPI_Datatype datatype = committed_type(s, 1);
    void *in = p.source.origin, *out = buffer_of(&p.destination);
    MPI_Aint small = (MPI_Aint)number(s, 2);
    MPI_Count large = number(s, 2);
    require_within(&p.destination, number(s, 0), datatype);
    load_plan(&p);
    if (s->form == FORM_C) {
        CALL_C(MPI_Unpack_external, "external32", in, p.room, &large, out, number(s, 0), datatype);
    } else {
        CALL(MPI_Unpack_external, "external32", in, (MPI_Aint)p.room, &small, out, integer(s, 0), datatype);
    }
    put_image(&p.destination);
    put_number(s->form == FORM_C ? large : small);
}

const handler packing_handlers[] = {{"pack", pack},
                                    {"unpack", unpack},
                                    {"pack_external", pack_external},
                                    {"unpack_external", unpack_external},
                                    {NULL, NULL}};
