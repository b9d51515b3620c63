/* The memory of a call that moves data. It is reserved by span, and touched only where the plan says. */
#include "probe.h"

enum { OUTSIDE = 0x33, ALIGNMENT = 64, LONGEST_CLEARED = 1 << 26 };

static storage storages[BUFFERS];
static fenced packed_pages;

/*
 * [low high absolute], and then the stretches [low high...] if not all is to be touched. A relative arena grows to the
 * pages that hold it, so that all up to the guards is watched.
 */
arena read_arena(const value *v, int which) {
    arena a;
    memset(&a, 0, sizeof a);
    a.low = v->items[0]->number;
    a.high = v->items[1]->number;
    a.absolute = (int)v->items[2]->number;
    a.stretches = v->length > 3 ? v->items[3] : NULL;
    a.memory = &storages[which];
    return a;
}

/* For memory that is there already. */
void place_arena(arena *a, unsigned char *origin) {
    a->origin = origin;
    a->start = origin + a->low;
    a->size = a->high - a->low;
}

void reserve_arena(arena *a) {
    if (a->absolute) {
        place_arena(a, anchor());
        return;
    }
    fenced *pages = &a->memory->pages;
    long long above = (a->high + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (a->stretches) {
        unfence(pages);
    }
    if ((unsigned long long)(above - a->low) > SIZE_MAX / 2 || !try_fence(pages, (size_t)(above - a->low))) {
        skip("the system grants no address space for so large a buffer");
    }
    if (a->stretches) {
        keep_pages_small(pages);
    }
    a->start = pages->start;
    a->size = (long long)pages->size;
    a->origin = a->start + a->size - above;
}

/* So that the memory of one large case is not held through those that follow. */
void release_buffers(void) {
    for (size_t i = 0; i < LENGTH(storages); i++) {
        fenced *all[] = {&storages[i].pages, &storages[i].found.memory, &storages[i].next.memory, &packed_pages};
        for (size_t k = 0; k < LENGTH(all); k++) {
            if (all[k]->size > LONGEST_CLEARED) {
                unfence(all[k]);
            }
        }
    }
}

/* The offsets between which the i-th watched part lies, if there is one. */
int get_stretch(const arena *a, size_t i, long long *low, long long *high) {
    if (i >= (a->stretches ? a->stretches->length / 2 : 1)) {
        return 0;
    }
    *low = a->stretches ? a->stretches->items[2 * i]->number : a->start - a->origin;
    *high = a->stretches ? a->stretches->items[2 * i + 1]->number : *low + a->size;
    return 1;
}

/* What a byte holds that has no data. */
int blank_of(const arena *a) {
    return a->numbered ? OUTSIDE : POISON;
}

/* The offset of a byte that was written outside the stretches, if one was. It clears those. */
int find_stray(const arena *a, long long *offset) {
    long long low, high;
    if (!a->stretches || a->start != a->memory->pages.start) {
        return 0;
    }
    for (size_t i = 0; get_stretch(a, i, &low, &high); i++) {
        memset(a->origin + low, 0, (size_t)(high - low));
    }
    const unsigned char *written = first_nonzero(&a->memory->pages);
    *offset = written ? written - a->origin : 0;
    return written != NULL;
}

/* [source destination [sender_low sender_high] widest bits room signature image image_at], the step's last argument. */
plan read_plan_into(const step *s, unsigned char *destination) {
    value *const *fields = s->arguments[s->count - 1]->items;
    long long low = fields[2]->items[0]->number, high = fields[2]->items[1]->number;
    plan p;
    p.source = read_arena(fields[0], 0);
    p.source.numbered = 1;
    p.destination = read_arena(fields[1], 1);
    p.destination.observed = 1;
    p.numbering = (numbering){low, high - low, fields[3]->number, 0, 1, (int)fields[4]->number, 1, 0};
    p.room = fields[5]->number;
    p.signature = fields[6];
    p.image = fields[7];
    p.image_at = fields[8]->number;
    reserve_arena(&p.source);
    if (destination) {
        place_arena(&p.destination, destination);
    } else {
        reserve_arena(&p.destination);
    }
    fence(&packed_pages, (size_t)p.room);
    p.packed = packed_pages.start;
    return p;
}

plan read_plan(const step *s) {
    return read_plan_into(s, NULL);
}

void *buffer_of(const arena *a) {
    return a->absolute ? MPI_BOTTOM : a->origin;
}

/*
 * For copies that start that many bytes and extents into the buffer. A library that believes the entries to lie outside
 * the arena would only repeat an earlier answer as a crash.
 */
void require_block_within(const arena *a, long long bytes, long long extents, long long count, MPI_Datatype datatype) {
    MPI_Count size;
    MPI_Aint lb, extent, true_lb, true_extent, base = 0;
    CALL(MPI_Type_size_x, datatype, &size);
    CALL(MPI_Type_get_extent, datatype, &lb, &extent);
    CALL(MPI_Type_get_true_extent, datatype, &true_lb, &true_extent);
    if (a->absolute) {
        CALL(MPI_Get_address, a->origin, &base);
    }
    double first = (double)true_lb - (double)base + (double)bytes + (double)extents * (double)extent;
    double last_copy = (double)(count - 1) * (double)extent;
    double low = first + (last_copy < 0 ? last_copy : 0);
    double high = first + (double)true_extent + (last_copy > 0 ? last_copy : 0);
    if (count > 0 && size > 0 && (low < (double)a->low || high > (double)a->high)) {
        skip("by the bounds that the library reports, the entries lie outside the buffer");
    }
}

void require_within(const arena *a, long long count, MPI_Datatype datatype) {
    require_block_within(a, 0, 0, count, datatype);
}

/* Use as: while (next_pass(&p)) { the call }. Room for much packed data is left untouched, since few calls use it. */
int next_pass(plan *p) {
    arena *const buffers[] = {&p->source, &p->destination};
    if (p->room <= LONGEST_CLEARED) {
        memset(p->packed, OUTSIDE, (size_t)p->room);
    }
    return begin_pass(&p->numbering, buffers, LENGTH(buffers));
}

void put_moves(const plan *p) {
    put_origins(&p->destination, &p->numbering);
}

/* Gives the watched parts the value of a byte without data. */
void clear_arena(const arena *a) {
    long long low, high;
    for (size_t i = 0; get_stretch(a, i, &low, &high); i++) {
        memset(a->origin + low, blank_of(a), (size_t)(high - low));
    }
}

void load_plan(const plan *p) {
    clear_arena(&p->source);
    clear_arena(&p->destination);
    load_image(&p->source, p->image, p->image_at);
}
