/* Calls that make a type or an address. Making a type observes its size and bounds. */
#include "probe.h"

void put_measures(MPI_Datatype datatype) {
    MPI_Count size = POISON;
    MPI_Aint lb = POISON, extent = POISON, true_lb = POISON, true_extent = POISON;
    CALL(MPI_Type_size_x, datatype, &size);
    CALL(MPI_Type_get_extent, datatype, &lb, &extent);
    CALL(MPI_Type_get_true_extent, datatype, &true_lb, &true_extent);
    put_count(size);
    put_bound(lb);
    put_count(extent);
    put_bound(true_lb);
    put_count(true_extent);
}

static void derived(const step *s) {
    s->made->owned = 1;
    put_measures(s->made->type);
}

/* The arguments of the plain form, then those of the large-count form, each in brackets. */
#define UNBRACKET(...) __VA_ARGS__
#define CONSTRUCTOR(name, function, plain, large)                                                                      \
    static void name(const step *s) {                                                                                  \
        if (s->form == FORM_C) {                                                                                       \
            CALL_C(function, UNBRACKET large, &s->made->type);                                                         \
        } else {                                                                                                       \
            CALL(function, UNBRACKET plain, &s->made->type);                                                           \
        }                                                                                                              \
        derived(s);                                                                                                    \
    }

#define integers(s, i) array_of_int((s)->arguments[i])
#define aints(s, i) array_of_MPI_Aint((s)->arguments[i])
#define counts(s, i) array_of_MPI_Count((s)->arguments[i])
#define types(s, i) array_of_MPI_Datatype((s)->arguments[i])

CONSTRUCTOR(contiguous, MPI_Type_contiguous, (integer(s, 0), type(s, 1)), (number(s, 0), type(s, 1)))
CONSTRUCTOR(vector, MPI_Type_vector, (integer(s, 0), integer(s, 1), integer(s, 2), type(s, 3)),
            (number(s, 0), number(s, 1), number(s, 2), type(s, 3)))
CONSTRUCTOR(hvector, MPI_Type_create_hvector, (integer(s, 0), integer(s, 1), number(s, 2), type(s, 3)),
            (number(s, 0), number(s, 1), number(s, 2), type(s, 3)))
CONSTRUCTOR(indexed, MPI_Type_indexed, (length(s, 0), integers(s, 0), integers(s, 1), type(s, 2)),
            (length(s, 0), counts(s, 0), counts(s, 1), type(s, 2)))
CONSTRUCTOR(hindexed, MPI_Type_create_hindexed, (length(s, 0), integers(s, 0), aints(s, 1), type(s, 2)),
            (length(s, 0), counts(s, 0), counts(s, 1), type(s, 2)))
CONSTRUCTOR(indexed_block, MPI_Type_create_indexed_block, (length(s, 1), integer(s, 0), integers(s, 1), type(s, 2)),
            (length(s, 1), number(s, 0), counts(s, 1), type(s, 2)))
CONSTRUCTOR(hindexed_block, MPI_Type_create_hindexed_block, (length(s, 1), integer(s, 0), aints(s, 1), type(s, 2)),
            (length(s, 1), number(s, 0), counts(s, 1), type(s, 2)))
CONSTRUCTOR(structure, MPI_Type_create_struct, (length(s, 0), integers(s, 0), aints(s, 1), types(s, 2)),
            (length(s, 0), counts(s, 0), counts(s, 1), types(s, 2)))
CONSTRUCTOR(subarray, MPI_Type_create_subarray,
            (length(s, 0), integers(s, 0), integers(s, 1), integers(s, 2), integer(s, 3), type(s, 4)),
            (length(s, 0), counts(s, 0), counts(s, 1), counts(s, 2), integer(s, 3), type(s, 4)))
CONSTRUCTOR(darray, MPI_Type_create_darray,
            (integer(s, 0), integer(s, 1), length(s, 2), integers(s, 2), integers(s, 3), integers(s, 4), integers(s, 5),
             integer(s, 6), type(s, 7)),
            (integer(s, 0), integer(s, 1), length(s, 2), counts(s, 2), integers(s, 3), integers(s, 4), integers(s, 5),
             integer(s, 6), type(s, 7)))
CONSTRUCTOR(resized, MPI_Type_create_resized, (type(s, 0), number(s, 1), number(s, 2)),
            (type(s, 0), number(s, 1), number(s, 2)))

/* A duplicate of a committed type is not committed again, since it must not need it. */
static void duplicate(const step *s) {
    const value *old = s->arguments[0];
    CALL(MPI_Type_dup, type(s, 0), &s->made->type);
    s->made->committed = old->kind != REFERENCE || !referenced(old)->owned || referenced(old)->committed;
    derived(s);
}

static void f90_integer(const step *s) {
    CALL(MPI_Type_create_f90_integer, integer(s, 0), &s->made->type);
    put_measures(s->made->type);
}

static void f90_real(const step *s) {
    CALL(MPI_Type_create_f90_real, integer(s, 0), integer(s, 1), &s->made->type);
    put_measures(s->made->type);
}

static void f90_complex(const step *s) {
    CALL(MPI_Type_create_f90_complex, integer(s, 0), integer(s, 1), &s->made->type);
    put_measures(s->made->type);
}

static void put_handle(MPI_Datatype datatype) {
    put_word(name_of(datatype) ? name_of(datatype) : "UNNAMED");
}

static void match_size(const step *s) {
    CALL(MPI_Type_match_size, integer(s, 0), integer(s, 1), &s->made->type);
    put_handle(s->made->type);
}

static void value_index(const step *s) {
#if MPI_SINCE(4, 1)
    CALL(MPI_Type_get_value_index, type(s, 0), type(s, 1), &s->made->type);
#else
    skip("the library has no MPI_Type_get_value_index");
#endif
    put_handle(s->made->type);
}

static void get_address(const step *s) {
    MPI_Aint address;
    CALL(MPI_Get_address, anchor() + number(s, 0), &address);
    s->made->number = address;
    put_aint(s->made->number);
}

static void aint_add(const step *s) {
#if MPI_SINCE(3, 1)
    s->made->number = MPI_Aint_add(number(s, 0), number(s, 1));
#else
    skip("the library has no MPI_Aint_add");
#endif
    put_aint(s->made->number);
}

static void aint_diff(const step *s) {
#if MPI_SINCE(3, 1)
    s->made->number = MPI_Aint_diff(number(s, 0), number(s, 1));
#else
    skip("the library has no MPI_Aint_diff");
#endif
    put_number(s->made->number);
}

const handler constructor_handlers[] = {{"contiguous", contiguous},
                                        {"vector", vector},
                                        {"hvector", hvector},
                                        {"indexed", indexed},
                                        {"hindexed", hindexed},
                                        {"indexed_block", indexed_block},
                                        {"hindexed_block", hindexed_block},
                                        {"struct", structure},
                                        {"subarray", subarray},
                                        {"darray", darray},
                                        {"resized", resized},
                                        {"dup", duplicate},
                                        {"f90_integer", f90_integer},
                                        {"f90_real", f90_real},
                                        {"f90_complex", f90_complex},
                                        {"match_size", match_size},
                                        {"value_index", value_index},
                                        {"get_address", get_address},
                                        {"aint_add", aint_add},
                                        {"aint_diff", aint_diff},
                                        {NULL, NULL}};
