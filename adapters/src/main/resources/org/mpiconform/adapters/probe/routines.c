/* The callbacks of keys, and the procedures that a program needs and MPI does not have. */
#include "probe.h"

enum { MOST_DELETIONS = 1024, MOST_RANKS = 64 };

static intptr_t deleted[MOST_DELETIONS];
static size_t deletions;

int add_one(MPI_Datatype datatype, int keyval, void *state, void *in, void *out, int *flag) {
    (void)datatype, (void)keyval, (void)state;
    *(void **)out = (void *)((uintptr_t)in + 1);
    *flag = 1;
    return MPI_SUCCESS;
}

int decline(MPI_Datatype datatype, int keyval, void *state, void *in, void *out, int *flag) {
    add_one(datatype, keyval, state, in, out, flag);
    *flag = 0;
    return MPI_SUCCESS;
}

/* The state is the case that made the key: an attribute that outlived its case is not this one's business. */
static int record(void *attribute, void *state) {
    if ((intptr_t)state == case_serial && deletions < MOST_DELETIONS) {
        size_t i = deletions++;
        for (; i > 0 && deleted[i - 1] > (intptr_t)attribute; i--) {
            deleted[i] = deleted[i - 1];
        }
        deleted[i] = (intptr_t)attribute;
    }
    return MPI_SUCCESS;
}

int record_type(MPI_Datatype datatype, int keyval, void *attribute, void *state) {
    (void)datatype, (void)keyval;
    return record(attribute, state);
}

int record_win(MPI_Win win, int keyval, void *attribute, void *state) {
    (void)win, (void)keyval;
    return record(attribute, state);
}

void forget_deletions(void) {
    deletions = 0;
}

void put_deletions(void) {
    put_word("[");
    for (size_t i = 0; i < deletions; i++) {
        put_number(deleted[i]);
    }
    put_word("]");
}

static void *aligned_copy(const void *values, size_t bytes) {
    static fenced pages;
    if (bytes >= pages.size || pages.size > 1 << 20) {
        fence(&pages, bytes);
    }
    return memcpy(pages.start, values, bytes);
}

void pack_basic(const void *values, int *at, int count, MPI_Datatype type, int size, void *packed, int room,
                int *position) {
    void *aligned = aligned_copy((const char *)values + *at, (size_t)(count * size));
    ASK(MPI_Pack, aligned, count, type, packed, room, position, MPI_COMM_WORLD);
    *at += count * size;
}

void unpack_basic(void *values, int *at, int count, MPI_Datatype type, int size, const void *packed, int room,
                  int *position) {
    void *aligned = aligned_copy((char *)values + *at, (size_t)(count * size));
    ASK(MPI_Unpack, packed, room, position, aligned, count, type, MPI_COMM_WORLD);
    memcpy((char *)values + *at, aligned, (size_t)(count * size));
    *at += count * size;
}

void address_at(const void *base, int target, MPI_Aint *address) {
    MPI_Aint own, all[MOST_RANKS];
    ASK(MPI_Get_address, base, &own);
    CALL(MPI_Allgather, &own, 1, MPI_AINT, all, 1, MPI_AINT, MPI_COMM_WORLD);
    *address = target == MPI_PROC_NULL ? 0 : all[target];
}

void require_one_node(void) {
    MPI_Comm node;
    int size;
    CALL(MPI_Comm_split_type, MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    CALL(MPI_Comm_size, node, &size);
    CALL(MPI_Comm_free, &node);
    if (size != ranks) {
        skip("the ranks do not share memory; start them on one node");
    }
}
