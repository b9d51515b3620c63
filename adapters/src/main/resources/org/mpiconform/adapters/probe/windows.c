/* Making windows, their attributes, and their memory. Pointers are reported as distances from one that is known. */
#include "probe.h"

/*  A dynamic window's regions lie in one reserved pool. */
enum { UNSET = -POISON, NEAR = 1 << 20, MOST_RANKS = 64 };
static const size_t POOL = (size_t)1 << (sizeof(size_t) > 4 ? 34 : 24);

static window *window_of(const step *s, size_t i) {
    return &referenced(s->arguments[i])->window;
}

static MPI_Win handle(const step *s) {
    return window_of(s, 0)->handle;
}

static void reserve(window *w, size_t size, int offset) {
    if (!try_fence(&w->memory, size + (size_t)offset)) {
        skip("the system grants no address space for so large a window");
    }
    keep_pages_small(&w->memory);
    w->base = w->memory.start + offset;
}

static void keep(const step *s, MPI_Win made, long long size) {
    s->made->window.handle = made;
    s->made->window.size = size;
    CALL(MPI_Win_set_errhandler, made, MPI_ERRORS_RETURN);
}

/* The last argument, unless it is left out. */
static MPI_Comm communicator(const step *s) {
    const value *last = s->count > 0 ? s->arguments[s->count - 1] : NULL;
    return last && last->kind == REFERENCE && referenced(last)->comm != MPI_COMM_NULL ? comm_of(last) : MPI_COMM_WORLD;
}

/* Only ranks that can share memory may ask for a shared window. */
static void require_one_node(void) {
    MPI_Comm node;
    int size;
    CALL(MPI_Comm_split_type, MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    CALL(MPI_Comm_size, node, &size);
    CALL(MPI_Comm_free, &node);
    if (size != ranks) {
        skip("the ranks do not share memory; start them on one node");
    }
}

#define CREATION(name, function, prepare, ...)                                                                         \
    static void name(const step *s) {                                                                                  \
        window *w = &s->made->window;                                                                                  \
        MPI_Win made;                                                                                                  \
        prepare;                                                                                                       \
        agree_to_go_on();                                                                                              \
        CALL_IN_FORM(s, function, __VA_ARGS__, &made);                                                                 \
        keep(s, made, number(s, 0));                                                                                   \
    }

#define SIZE_AND_UNIT number(s, 0), number(s, 1), MPI_INFO_NULL, communicator(s)

CREATION(win_create, MPI_Win_create, reserve(w, number(s, 0) > 0 ? (size_t)number(s, 0) : 0, integer(s, 2)), w->base,
         SIZE_AND_UNIT)
CREATION(win_allocate, MPI_Win_allocate, (void)0, SIZE_AND_UNIT, &w->base)
CREATION(win_allocate_shared, MPI_Win_allocate_shared, require_one_node(), SIZE_AND_UNIT, &w->base)

static void win_create_dynamic(const step *s) {
    MPI_Win made;
    reserve(&s->made->window, POOL, 0);
    s->made->window.dynamic = 1;
    agree_to_go_on();
    CALL(MPI_Win_create_dynamic, MPI_INFO_NULL, communicator(s), &made);
    keep(s, made, 0);
}

static void win_free(const step *s) {
    MPI_Win freed = handle(s);
    window_of(s, 0)->handle = MPI_WIN_NULL;
    CALL(MPI_Win_free, &freed);
    put_word(freed == MPI_WIN_NULL ? "WIN_NULL" : "NOT_NULL");
    put_deletions();
}

void release_window(window *w) {
    if (w->handle != MPI_WIN_NULL) {
        CALL(MPI_Win_free, &w->handle);
    }
    unfence(&w->memory);
}

static void win_attach(const step *s) {
    CALL(MPI_Win_attach, handle(s), window_of(s, 0)->base + number(s, 1), (MPI_Aint)number(s, 2));
}

static void win_detach(const step *s) {
    CALL(MPI_Win_detach, handle(s), window_of(s, 0)->base + number(s, 1));
}

static void put_distance(intptr_t pointer, const void *known, long long reach) {
    long long distance = (long long)(pointer - (intptr_t)known);
    if (!pointer) {
        put_word("NULL");
    } else if (distance < -reach || distance > reach) {
        put_word("ELSEWHERE");
    } else {
        put_number(distance);
    }
}

static void put_predefined(const window *w, const value *key, intptr_t got) {
    static const struct {
        const char *key;
        int number;
        const char *symbol;
    } names[] = {{"WIN_CREATE_FLAVOR", MPI_WIN_FLAVOR_CREATE, "WIN_FLAVOR_CREATE"},
                 {"WIN_CREATE_FLAVOR", MPI_WIN_FLAVOR_ALLOCATE, "WIN_FLAVOR_ALLOCATE"},
                 {"WIN_CREATE_FLAVOR", MPI_WIN_FLAVOR_SHARED, "WIN_FLAVOR_SHARED"},
                 {"WIN_CREATE_FLAVOR", MPI_WIN_FLAVOR_DYNAMIC, "WIN_FLAVOR_DYNAMIC"},
                 {"WIN_MODEL", MPI_WIN_UNIFIED, "WIN_UNIFIED"},
                 {"WIN_MODEL", MPI_WIN_SEPARATE, "WIN_SEPARATE"}};
    for (size_t i = 0; i < LENGTH(names); i++) {
        if (is_symbol(key, names[i].key) && got == names[i].number) {
            put_word(names[i].symbol);
            return;
        }
    }
    if (!is_symbol(key, "WIN_BASE")) {
        put_number(got);
    } else if (w->dynamic && (got == (intptr_t)MPI_BOTTOM || is_fortran_bottom(got))) {
        put_word("BOTTOM");
    } else {
        put_distance(got, w->base, NEAR);
    }
}

/* In C a predefined integer is read through the pointer that the standard's table gives it. */
static void win_get_attr(const step *s) {
    const value *key = s->arguments[1];
    void *attribute = NULL;
    int present = POISON, keyval = keyval_of(key);
    CALL_IN_BINDING(MPI_Win_get_attr, handle(s), keyval, &attribute, &present);
    if (!present || key->kind != SYMBOL) {
        put_attribute((intptr_t)handle(s), keyval, attribute, present);
        return;
    }
    intptr_t got = (intptr_t)attribute;
    if (binding == BINDING_C && keyval != MPI_WIN_BASE) {
        *running = "MPI_Win_get_attr";
        got = keyval == MPI_WIN_SIZE ? *(volatile MPI_Aint *)attribute : *(volatile int *)attribute;
        *running = NULL;
    }
    put_predefined(window_of(s, 0), key, got);
}

static void win_set_attr(const step *s) {
    CALL_IN_BINDING(MPI_Win_set_attr, handle(s), keyval_of(s->arguments[1]), (void *)(intptr_t)number(s, 2));
    note_language((intptr_t)handle(s), keyval_of(s->arguments[1]));
    put_deletions();
}

static void win_delete_attr(const step *s) {
    CALL(MPI_Win_delete_attr, handle(s), keyval_of(s->arguments[1]));
    put_deletions();
}

static int record(MPI_Win win, int keyval, void *attribute, void *state) {
    (void)win, (void)keyval;
    return record_deletion(attribute, state);
}

static void win_create_keyval(const step *s) {
    CALL(MPI_Win_create_keyval, is_symbol(s->arguments[0], "WIN_DUP_FN") ? MPI_WIN_DUP_FN : MPI_WIN_NULL_COPY_FN,
         is_symbol(s->arguments[1], "RECORD_FN") ? record : MPI_WIN_NULL_DELETE_FN, &s->made->keyval,
         (void *)(intptr_t)case_serial);
    s->made->window_key = 1;
    put_word(s->made->keyval == MPI_KEYVAL_INVALID ? "KEYVAL_INVALID" : "VALID");
}

static void win_free_keyval(const step *s) {
    int keyval = keyval_of(s->arguments[0]);
    if (s->arguments[0]->kind == REFERENCE) {
        referenced(s->arguments[0])->keyval = MPI_KEYVAL_INVALID;
    }
    CALL(MPI_Win_free_keyval, &keyval);
    put_word(keyval == MPI_KEYVAL_INVALID ? "KEYVAL_INVALID" : "VALID");
}

static void win_get_group(const step *s) {
    MPI_Group group, world;
    int comparison = UNSET, size = UNSET, place = UNSET;
    CALL(MPI_Win_get_group, handle(s), &group);
    CALL(MPI_Comm_group, MPI_COMM_WORLD, &world);
    CALL(MPI_Group_compare, group, world, &comparison);
    CALL(MPI_Group_size, group, &size);
    CALL(MPI_Group_rank, group, &place);
    CALL(MPI_Group_free, &group);
    CALL(MPI_Group_free, &world);
    put_word(comparison == MPI_IDENT ? "IDENT" : comparison == MPI_SIMILAR ? "SIMILAR" : "UNEQUAL");
    put_number(size);
    put_number(place);
}

typedef struct {
    MPI_Aint size;
    long long unit;
    unsigned char *base;
} segment;

static segment segment_of(MPI_Win win, int owner, call_form form) {
    segment found = {UNSET, UNSET, NULL};
    int small = UNSET;
    MPI_Aint large = UNSET;
    if (form == FORM_C) {
        CALL_C(MPI_Win_shared_query, win, owner, &found.size, &large, &found.base);
    } else {
        CALL(MPI_Win_shared_query, win, owner, &found.size, &small, &found.base);
    }
    found.unit = form == FORM_C ? large : small;
    return found;
}

/* Each rank marks the first byte of its segment. Loads from another's are defined only in the unified model. */
static void win_shared_query(const step *s) {
    window *w = window_of(s, 0);
    long long sizes[MOST_RANKS];
    int *model, present, first = 0;
    CALL(MPI_Allgather, &w->size, 1, MPI_LONG_LONG, sizes, 1, MPI_LONG_LONG, MPI_COMM_WORLD);
    if (w->size > 0) {
        w->base[0] = (unsigned char)(rank + 1);
    }
    CALL(MPI_Win_fence, 0, w->handle);
    segment asked = segment_of(w->handle, integer(s, 1), s->form);
    while (first < ranks - 1 && sizes[first] == 0) {
        first++;
    }
    put_number(asked.size);
    put_number(asked.unit);
    put_distance((intptr_t)asked.base, segment_of(w->handle, first, s->form).base, (long long)POOL * ranks);
    CALL(MPI_Win_get_attr, w->handle, MPI_WIN_MODEL, &model, &present);
    *running = "MPI_Win_shared_query";
    if (present && *model == MPI_WIN_SEPARATE) {
        put_word("WIN_SEPARATE");
    } else {
        put_number(asked.size > 0 ? *(volatile unsigned char *)asked.base - 1 : -1);
    }
    *running = NULL;
}

/* The destination of the plan is a stretch of this rank's own window. */
static void put(const step *s) {
    window *w = window_of(s, 6);
    static unsigned char nothing;
    plan p = read_plan_into(s, w->base ? w->base : &nothing);
    MPI_Aint base = 0, bases[MOST_RANKS], displacement = (MPI_Aint)number(s, 3);
    MPI_Datatype origin_type = committed_type(s, 1), target_type = committed_type(s, 5);
    int target = integer(s, 2);
    require_within(&p.source, number(s, 0), origin_type);

    agree_to_go_on();
    if (w->dynamic) {
        CALL(MPI_Get_address, w->base, &base);
        CALL(MPI_Allgather, &base, 1, MPI_AINT, bases, 1, MPI_AINT, MPI_COMM_WORLD);
        displacement += target == MPI_PROC_NULL ? 0 : bases[target];
    }
    while (next_pass(&p)) {
        CALL(MPI_Win_fence, 0, w->handle);
        CALL_IN_FORM(s, MPI_Put, buffer_of(&p.source), number(s, 0), origin_type, target, displacement, number(s, 4),
                     target_type, w->handle);
        CALL(MPI_Win_fence, 0, w->handle);
    }
    put_moves(&p);
}

const handler window_handlers[] = {HANDLER(win_create),
                                   HANDLER(win_allocate),
                                   HANDLER(win_allocate_shared),
                                   HANDLER(win_create_dynamic),
                                   HANDLER(win_free),
                                   HANDLER(win_attach),
                                   HANDLER(win_detach),
                                   HANDLER(win_get_attr),
                                   HANDLER(win_set_attr),
                                   HANDLER(win_delete_attr),
                                   HANDLER(win_create_keyval),
                                   HANDLER(win_free_keyval),
                                   HANDLER(win_get_group),
                                   HANDLER(win_shared_query),
                                   HANDLER(put),
                                   {NULL, NULL}};
