/* Envelope and contents. */
#include "probe.h"

enum { MOST_ARGUMENTS = 1 << 22 };

typedef struct {
    long long integers, addresses, large_counts, datatypes;
    int combiner;
} envelope;

typedef struct {
    int *integers;
    MPI_Aint *addresses;
    MPI_Count *large_counts;
    MPI_Datatype *datatypes;
} contents;

/* The form that can decode every type. */
static const call_form ANY_TYPE = MPI_SINCE(4, 0) ? FORM_C : FORM_PLAIN;

#define COMBINER(name, predefined)                                                                                     \
    { MPI_COMBINER_##name, #name, predefined }
static const struct {
    int number;
    const char *symbol;
    int predefined;
} combiners[] = {
    COMBINER(NAMED, 1),          COMBINER(DUP, 0),         COMBINER(CONTIGUOUS, 0), COMBINER(VECTOR, 0),
    COMBINER(HVECTOR, 0),        COMBINER(INDEXED, 0),     COMBINER(HINDEXED, 0),   COMBINER(INDEXED_BLOCK, 0),
    COMBINER(HINDEXED_BLOCK, 0), COMBINER(STRUCT, 0),      COMBINER(SUBARRAY, 0),   COMBINER(DARRAY, 0),
    COMBINER(RESIZED, 0),        COMBINER(F90_INTEGER, 1), COMBINER(F90_REAL, 1),   COMBINER(F90_COMPLEX, 1),
#if MPI_SINCE(4, 1)
    COMBINER(VALUE_INDEX, 1),
#endif
};

static size_t find_combiner(int combiner) {
    size_t i = 0;
    while (i < LENGTH(combiners) && combiners[i].number != combiner) {
        i++;
    }
    return i;
}

static void put_combiner(int combiner) {
    if (find_combiner(combiner) < LENGTH(combiners)) {
        put_word(combiners[find_combiner(combiner)].symbol);
    } else {
        put_number(combiner);
    }
}

static envelope envelope_of(MPI_Datatype datatype, call_form form) {
    int small[3] = {-POISON, -POISON, -POISON}, combiner = -POISON;
    MPI_Count large[4] = {-POISON, -POISON, -POISON, -POISON};
    if (form == FORM_C) {
        CALL_C(MPI_Type_get_envelope, datatype, &large[0], &large[1], &large[2], &large[3], &combiner);
        return (envelope){large[0], large[1], large[2], large[3], combiner};
    }
    CALL_IN_BINDING(MPI_Type_get_envelope, datatype, &small[0], &small[1], &small[2], &combiner);
    return (envelope){small[0], small[1], 0, small[2], combiner};
}

static size_t room_for(long long needed, long long spare) {
    if (needed < 0 || needed + spare > MOST_ARGUMENTS) {
        skip("the arrays for the contents would be absurdly long");
    }
    return (size_t)(needed + (spare < 0 ? 0 : spare));
}

/* The arrays are poisoned, as a caller's uninitialised ones may be. */
static contents contents_of(MPI_Datatype datatype, call_form form, envelope e, int spare) {
    contents c;
    c.integers = scratch(room_for(e.integers, spare) * sizeof(int));
    c.addresses = scratch(room_for(e.addresses, spare) * sizeof(MPI_Aint));
    c.large_counts = scratch(room_for(e.large_counts, spare) * sizeof(MPI_Count));
    c.datatypes = scratch(room_for(e.datatypes, spare) * sizeof(MPI_Datatype));
    if (form == FORM_C) {
        CALL_C(MPI_Type_get_contents, datatype, e.integers + spare, e.addresses + spare, e.large_counts + spare,
               e.datatypes + spare, c.integers, c.addresses, c.large_counts, c.datatypes);
    } else {
        CALL_IN_BINDING(MPI_Type_get_contents, datatype, (int)e.integers + spare, (int)e.addresses + spare,
                        (int)e.datatypes + spare, c.integers, c.addresses, c.datatypes);
    }
    return c;
}

#define PUT_ARRAY(put, array, size)                                                                                    \
    do {                                                                                                               \
        put_word("[");                                                                                                 \
        for (long long i = 0; i < (size); i++) {                                                                       \
            put((array)[i]);                                                                                           \
        }                                                                                                              \
        put_word("]");                                                                                                 \
    } while (0)

/* Whether the caller must free a type that the library returned. One that cannot be decoded is left alone. */
int is_derived(MPI_Datatype datatype) {
    int combiner = MPI_COMBINER_NAMED;
    if (!name_of(datatype)) {
        *running = "MPI_Type_get_envelope";
#if MPI_SINCE(4, 0)
        MPI_Count n[4];
        MPI_Type_get_envelope_c(datatype, &n[0], &n[1], &n[2], &n[3], &combiner);
#else
        int n[3];
        MPI_Type_get_envelope(datatype, &n[0], &n[1], &n[2], &combiner);
#endif
        *running = NULL;
    }
    return find_combiner(combiner) < LENGTH(combiners) && !combiners[find_combiner(combiner)].predefined;
}

static void free_returned(envelope e, contents c) {
    for (long long i = 0; i < e.datatypes; i++) {
        if (is_derived(c.datatypes[i])) {
            CALL(MPI_Type_free, &c.datatypes[i]);
        }
    }
}

/* A named type by its name; any other as [combiner size lb extent integers addresses]. */
static void put_returned(MPI_Datatype datatype) {
    MPI_Count size;
    MPI_Aint lb, extent;
    if (name_of(datatype)) {
        put_word(name_of(datatype));
        return;
    }
    envelope e = envelope_of(datatype, ANY_TYPE);
    if (e.combiner == MPI_COMBINER_NAMED) {
        put_word("UNKNOWN");
        return;
    }
    contents c = contents_of(datatype, ANY_TYPE, e, 0);
    CALL(MPI_Type_size_x, datatype, &size);
    CALL(MPI_Type_get_extent, datatype, &lb, &extent);
    put_word("[");
    put_combiner(e.combiner);
    put_count(size);
    put_bound(lb);
    put_count(extent);
    PUT_ARRAY(put_number, c.integers, e.integers);
    PUT_ARRAY(put_aint, c.addresses, e.addresses);
    put_word("]");
    free_returned(e, c);
}

static void type_get_envelope(const step *s) {
    envelope e = envelope_of(type(s, 0), s->form);
    put_number(e.integers);
    put_number(e.addresses);
    if (s->form == FORM_C) {
        put_number(e.large_counts);
    }
    put_number(e.datatypes);
    put_combiner(e.combiner);
}

static void type_get_contents(const step *s) {
    envelope e = envelope_of(type(s, 0), ANY_TYPE);
    contents c = contents_of(type(s, 0), s->form, e, integer(s, 1));
    binding = BINDING_C;
    PUT_ARRAY(put_number, c.integers, e.integers);
    PUT_ARRAY(put_aint, c.addresses, e.addresses);
    if (s->form == FORM_C) {
        PUT_ARRAY(put_number, c.large_counts, e.large_counts);
    }
    PUT_ARRAY(put_returned, c.datatypes, e.datatypes);
    free_returned(e, c);
}

static void type_member(const step *s) {
    envelope e = envelope_of(type(s, 0), ANY_TYPE);
    long long index = number(s, 1);
    if (index < 0 || index >= e.datatypes) {
        skip("the envelope counts no type at that index");
    }
    contents c = contents_of(type(s, 0), ANY_TYPE, e, 0);
    s->made->type = c.datatypes[index];
    s->made->owned = is_derived(s->made->type);
    c.datatypes[index] = MPI_BYTE;
    free_returned(e, c);
    put_measures(s->made->type);
}

const handler decoding_handlers[] = {
    HANDLER(type_get_envelope), HANDLER(type_get_contents), HANDLER(type_member), {NULL, NULL}};
