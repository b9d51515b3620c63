/* Sizes, bounds, and what a status says. Outputs are poisoned first. */
#include "probe.h"

enum { UNSET = -POISON };

/* A call with one numeric output in a plain, an _x and a _c form. */
#define QUERY(name, function, ...)                                                                                     \
    static void name(const step *s) {                                                                                  \
        int small = UNSET;                                                                                             \
        MPI_Count large = UNSET;                                                                                       \
        if (s->form == FORM_C) {                                                                                       \
            CALL_C(function, __VA_ARGS__, &large);                                                                     \
        } else if (s->form == FORM_X) {                                                                                \
            CALL_IN_BINDING(function##_x, __VA_ARGS__, &large);                                                        \
        } else {                                                                                                       \
            CALL_IN_BINDING(function, __VA_ARGS__, &small);                                                            \
        }                                                                                                              \
        put_count(s->form == FORM_PLAIN ? small : large);                                                              \
    }

#define BOUNDS_QUERY(name, function)                                                                                   \
    static void name(const step *s) {                                                                                  \
        MPI_Aint lb = UNSET, extent = UNSET;                                                                           \
        MPI_Count large_lb = UNSET, large_extent = UNSET;                                                              \
        if (s->form == FORM_C) {                                                                                       \
            CALL_C(function, type(s, 0), &large_lb, &large_extent);                                                    \
        } else if (s->form == FORM_X) {                                                                                \
            CALL_IN_BINDING(function##_x, type(s, 0), &large_lb, &large_extent);                                       \
        } else {                                                                                                       \
            CALL_IN_BINDING(function, type(s, 0), &lb, &extent);                                                       \
        }                                                                                                              \
        put_bound(s->form == FORM_PLAIN ? lb : large_lb);                                                              \
        put_count(s->form == FORM_PLAIN ? extent : large_extent);                                                      \
    }

static MPI_Status *status(const step *s) {
    return &referenced(s->arguments[0])->status;
}

QUERY(type_size, MPI_Type_size, type(s, 0))
QUERY(elements_of_committed, MPI_Get_elements, status(s), type(s, 1))
BOUNDS_QUERY(type_get_extent, MPI_Type_get_extent)
BOUNDS_QUERY(type_get_true_extent, MPI_Type_get_true_extent)

static void get_elements(const step *s) {
    committed_type(s, 1);
    elements_of_committed(s);
}

static void get_count(const step *s) {
    MPI_Datatype datatype = committed_type(s, 1);
    int small = UNSET;
    MPI_Count large = UNSET;
    if (s->form == FORM_C) {
        CALL_C(MPI_Get_count, status(s), datatype, &large);
    } else {
        CALL_IN_BINDING(MPI_Get_count, status(s), datatype, &small);
    }
    put_count(s->form == FORM_PLAIN ? small : large);
}

static void status_set_elements(const step *s) {
    MPI_Datatype datatype = committed_type(s, 0);
    if (s->form == FORM_C) {
#if MPI_SINCE(4, 1)
        CALL(MPI_Status_set_elements_c, &s->made->status, datatype, number(s, 1));
#else
        skip("the library has no MPI_Status_set_elements_c");
#endif
    } else if (s->form == FORM_X) {
        CALL(MPI_Status_set_elements_x, &s->made->status, datatype, number(s, 1));
    } else {
        CALL(MPI_Status_set_elements, &s->made->status, datatype, integer(s, 1));
    }
}

static void status_fields(const step *s) {
    int poisoned;
    memset(&poisoned, POISON, sizeof poisoned);
    put_number(status(s)->MPI_SOURCE);
    put_number(status(s)->MPI_TAG);
    if (status(s)->MPI_ERROR == poisoned) {
        put_word("UNCHANGED");
    } else {
        put_number(status(s)->MPI_ERROR);
    }
}

static void status_set_cancelled(const step *s) {
    MPI_Status *changed = &referenced(s->arguments[0])->status;
    int flag = !integer(s, 1);
    CALL(MPI_Status_set_cancelled, changed, integer(s, 1));
    CALL(MPI_Test_cancelled, changed, &flag);
    put_number(flag != 0);
}

static void status_set_fields(const step *s) {
#if MPI_SINCE(4, 1)
    MPI_Status *fresh = &s->made->status;
    int source = UNSET, tag = UNSET, error = UNSET;
    CALL(MPI_Status_set_source, fresh, integer(s, 0));
    CALL(MPI_Status_set_tag, fresh, integer(s, 1));
    CALL(MPI_Status_set_error, fresh, integer(s, 2));
    CALL(MPI_Status_get_source, fresh, &source);
    CALL(MPI_Status_get_tag, fresh, &tag);
    CALL(MPI_Status_get_error, fresh, &error);
    const int seen[] = {source, tag, error, fresh->MPI_SOURCE, fresh->MPI_TAG, fresh->MPI_ERROR};
    for (size_t i = 0; i < LENGTH(seen); i++) {
        put_number(seen[i]);
    }
#else
    (void)s;
    skip("the library has no MPI_Status_set_source");
#endif
}

static void pack_size(const step *s) {
    MPI_Datatype datatype = committed_type(s, 1);
    int small = UNSET;
    MPI_Count large = UNSET;
    if (s->form == FORM_C) {
        CALL_C(MPI_Pack_size, number(s, 0), datatype, MPI_COMM_WORLD, &large);
    } else {
        CALL(MPI_Pack_size, integer(s, 0), datatype, MPI_COMM_WORLD, &small);
    }
    put_count(s->form == FORM_PLAIN ? small : large);
}

static void pack_external_size(const step *s) {
    MPI_Datatype datatype = committed_type(s, 1);
    MPI_Aint small = UNSET;
    MPI_Count large = UNSET;
    if (s->form == FORM_C) {
        CALL_C(MPI_Pack_external_size, "external32", number(s, 0), datatype, &large);
    } else {
        CALL(MPI_Pack_external_size, "external32", integer(s, 0), datatype, &small);
    }
    put_count(s->form == FORM_PLAIN ? small : large);
}

const handler query_handlers[] = {{"type_size", type_size},
                                  {"type_get_extent", type_get_extent},
                                  {"type_get_true_extent", type_get_true_extent},
                                  {"get_count", get_count},
                                  {"get_elements", get_elements},
                                  {"status_set_elements", status_set_elements},
                                  {"status_fields", status_fields},
                                  HANDLER(status_set_cancelled),
                                  HANDLER(status_set_fields),
                                  {"pack_size", pack_size},
                                  {"pack_external_size", pack_external_size},
                                  {NULL, NULL}};
