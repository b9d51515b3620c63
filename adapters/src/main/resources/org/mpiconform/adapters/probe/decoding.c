/* Looks into types, in whichever form of the calls can decode every type. */
#include "probe.h"

enum { MOST_ARGUMENTS = 1 << 22 };

typedef struct {
    MPI_Count integers, addresses, large_counts, datatypes;
    int combiner;
} envelope;

typedef struct {
    int *integers;
    MPI_Aint *addresses;
    MPI_Datatype *datatypes;
} contents;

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

void put_combiner(int combiner) {
    if (find_combiner(combiner) < LENGTH(combiners)) {
        put_word(combiners[find_combiner(combiner)].symbol);
    } else {
        put_number(combiner);
    }
}

static int ask_envelope(MPI_Datatype datatype, envelope *e) {
    *e = (envelope){-POISON, -POISON, -POISON, -POISON, -POISON};
#if MPI_SINCE(4, 0)
    begin_call("MPI_Type_get_envelope_c", 1);
    return MPI_Type_get_envelope_c(datatype, &e->integers, &e->addresses, &e->large_counts, &e->datatypes,
                                   &e->combiner);
#else
    int n[3] = {-POISON, -POISON, -POISON};
    begin_call("MPI_Type_get_envelope", 1);
    int code = MPI_Type_get_envelope(datatype, &n[0], &n[1], &n[2], &e->combiner);
    e->integers = n[0], e->addresses = n[1], e->large_counts = 0, e->datatypes = n[2];
    return code;
#endif
}

void envelope_of(MPI_Datatype type, MPI_Count *integers, MPI_Count *addresses, MPI_Count *counts, MPI_Count *types) {
    envelope e;
    check(ask_envelope(type, &e));
    *integers = e.integers, *addresses = e.addresses, *counts = e.large_counts, *types = e.datatypes;
}

static void *room_for(long long items, size_t width) {
    if (items < 0 || items > MOST_ARGUMENTS) {
        skip("the arrays for the contents would be absurdly long");
    }
    return scratch((size_t)items * width);
}

static contents contents_of(MPI_Datatype datatype, envelope e) {
    contents c = {room_for(e.integers, sizeof(int)), room_for(e.addresses, sizeof(MPI_Aint)),
                  room_for(e.datatypes, sizeof(MPI_Datatype))};
#if MPI_SINCE(4, 0)
    MPI_Count *large_counts = room_for(e.large_counts, sizeof(MPI_Count));
    ASK(MPI_Type_get_contents_c, datatype, e.integers, e.addresses, e.large_counts, e.datatypes, c.integers,
        c.addresses, large_counts, c.datatypes);
#else
    ASK(MPI_Type_get_contents, datatype, (int)e.integers, (int)e.addresses, (int)e.datatypes, c.integers, c.addresses,
        c.datatypes);
#endif
    return c;
}

/* One that cannot be decoded is left alone. */
void release(MPI_Datatype *datatype) {
    envelope e;
    if (!name_of(*datatype)) {
        ask_envelope(*datatype, &e);
        *running = NULL;
        if (find_combiner(e.combiner) < LENGTH(combiners) && !combiners[find_combiner(e.combiner)].predefined) {
            ASK(MPI_Type_free, datatype);
        }
    }
}

/* A named type by its name; any other as [combiner size lb extent integers addresses]. */
void put_returned(MPI_Datatype datatype) {
    MPI_Count size;
    MPI_Aint lb, extent;
    envelope e;
    if (name_of(datatype)) {
        put_word(name_of(datatype));
        return;
    }
    check(ask_envelope(datatype, &e));
    if (e.combiner == MPI_COMBINER_NAMED) {
        put_word("UNKNOWN");
        return;
    }
    contents c = contents_of(datatype, e);
    ASK(MPI_Type_size_x, datatype, &size);
    ASK(MPI_Type_get_extent, datatype, &lb, &extent);
    put_word("[");
    put_combiner(e.combiner);
    put_count(size);
    put_bound(lb);
    put_count(extent);
    put_word("[");
    for (long long i = 0; i < e.integers; i++) {
        put_number(c.integers[i]);
    }
    put_word("] [");
    for (long long i = 0; i < e.addresses; i++) {
        put_aint(c.addresses[i]);
    }
    put_word("] ]");
    for (long long i = 0; i < e.datatypes; i++) {
        release(&c.datatypes[i]);
    }
}

void member_of(MPI_Datatype datatype, int index, MPI_Datatype *member) {
    envelope e;
    check(ask_envelope(datatype, &e));
    if (index < 0 || index >= e.datatypes) {
        skip("the envelope counts no type at that index");
    }
    contents c = contents_of(datatype, e);
    for (long long i = 0; i < e.datatypes; i++) {
        if (i != index) {
            release(&c.datatypes[i]);
        }
    }
    *member = c.datatypes[index];
}
