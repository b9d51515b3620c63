/* The memory of a call that moves data. It is reserved by span, and touched only where the plan says. */
#include "probe.h"

enum { OUTSIDE = 0x33, ALIGNMENT = 64, LONGEST_CLEARED = 1 << 26 };

static storage storages[BUFFERS];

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
        fenced *all[] = {&storages[i].pages, &storages[i].found.memory, &storages[i].next.memory};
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
    return a->observed && !a->numbered ? POISON : OUTSIDE;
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

/*
 * For copies that start that many bytes and extents into the buffer. A library that believes the entries to lie outside
 * the arena would only repeat an earlier answer as a crash.
 */
void require_within(const arena *a, long long bytes, long long extents, long long count, MPI_Datatype datatype) {
    MPI_Count size;
    MPI_Aint lb, extent, true_lb, true_extent, base = 0;
    ASK(MPI_Type_size_x, datatype, &size);
    ASK(MPI_Type_get_extent, datatype, &lb, &extent);
    ASK(MPI_Type_get_true_extent, datatype, &true_lb, &true_extent);
    if (a->absolute) {
        ASK(MPI_Get_address, a->origin, &base);
    }
    double first = (double)true_lb - (double)base + (double)bytes + (double)extents * (double)extent;
    double last_copy = (double)(count - 1) * (double)extent;
    double low = first + (last_copy < 0 ? last_copy : 0);
    double high = first + (double)true_extent + (last_copy > 0 ? last_copy : 0);
    if (count > 0 && size > 0 && (low < (double)a->low || high > (double)a->high)) {
        skip("by the bounds that the library reports, the entries lie outside the buffer");
    }
}

/* Gives the watched parts the value of a byte without data. Room for much packed data stays untouched, since few calls
 * use it. */
void clear_arena(const arena *a) {
    long long low, high;
    for (size_t i = 0; (a->numbered || a->observed || a->size <= LONGEST_CLEARED) && get_stretch(a, i, &low, &high);
         i++) {
        memset(a->origin + low, blank_of(a), (size_t)(high - low));
    }
}
