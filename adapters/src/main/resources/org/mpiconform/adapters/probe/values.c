/*
 * The buffers of a call that computes. Their values repeat, so only the first period travels.
 *
 * PLACES is [first copies stride [offset...]]: where the elements start. SPANS is [offset length...]: some bytes of
 * each.
 */
#include "probe.h"

enum { PERIOD = 11 };

/* What one round has left in a buffer. */
struct round_report {
    unsigned char *head, *odd;
    size_t size, count;
    long long odd_index, stray;
    int has_stray;
};

static long long count_of(const value *places) {
    return places->items[1]->number * (long long)places->items[3]->length;
}

static unsigned char *element_at(const arena *a, const value *places, long long i) {
    const value *offsets = places->items[3];
    long long each = (long long)offsets->length;
    return a->origin + places->items[0]->number + i / each * places->items[2]->number +
           offsets->items[i % each]->number;
}

static size_t size_of(const value *spans) {
    size_t size = 0;
    for (size_t k = 1; k < spans->length; k += 2) {
        size += (size_t)spans->items[k]->number;
    }
    return size;
}

/* fill BUFFER PLACES SPANS CYCLE STEP */
void fill_values(arena *a, value *const *operands) {
    const value *places = operands[0], *fields = operands[1];
    size_t size = size_of(fields);
    long long phase = a->fills++ * operands[3]->number;
    clear_arena(a);
    for (long long i = 0; i < count_of(places); i++) {
        const char *from = operands[2]->text + (size_t)((i + phase) % PERIOD) * size;
        unsigned char *element = element_at(a, places, i);
        for (size_t k = 0; k < fields->length; from += fields->items[k + 1]->number, k += 2) {
            memcpy(element + fields->items[k]->number, from, (size_t)fields->items[k + 1]->number);
        }
    }
    restart_clock();
}

/* If only truth counts, what is not zero becomes 1 in the byte at `one`; unless it has not been written. */
static void read_element(unsigned char *to, const unsigned char *element, const value *fields, long long one) {
    long long size = 0;
    for (size_t k = 0; k < fields->length; size += fields->items[k + 1]->number, k += 2) {
        memcpy(to + size, element + fields->items[k]->number, (size_t)fields->items[k + 1]->number);
    }
    if (one >= 0 && count_equal(to, size, 0) < size && count_equal(to, size, POISON) < size) {
        memset(to, 0, (size_t)size);
        to[one] = 1;
    }
}

static void poison(const arena *a, const value *places, const value *storage) {
    for (long long i = 0; i < count_of(places); i++) {
        for (size_t k = 0; k < storage->length; k += 2) {
            memset(element_at(a, places, i) + storage->items[k]->number, POISON, (size_t)storage->items[k + 1]->number);
        }
    }
}

/* collect BUFFER PLACES SPANS ONE FILLED_PLACES STORAGE_SPANS. It leaves the elements poisoned. */
void collect_values(arena *a, value *const *operands) {
    const value *places = operands[0], *fields = operands[1];
    a->reports = a->reports ? a->reports : scratch(PERIOD * sizeof *a->reports);
    struct round_report *r = &a->reports[a->fills - 1];
    r->size = size_of(fields);
    r->head = scratch(PERIOD * r->size);
    r->odd = scratch(r->size);
    r->count = 0;
    r->odd_index = -1;
    for (long long i = 0; i < count_of(places) && r->odd_index < 0; i++) {
        unsigned char *to = i < PERIOD ? r->head + r->count++ * r->size : r->odd;
        read_element(to, element_at(a, places, i), fields, operands[2]->number);
        if (memcmp(to, r->head + (size_t)(i % PERIOD) * r->size, r->size) != 0) {
            r->odd_index = i;
        }
    }
    poison(a, places, operands[4]);
    poison(a, operands[3], operands[4]);
    long long same = count_equal(a->start, a->size, POISON);
    r->has_stray = same < a->size;
    r->stray = a->start + same - a->origin;
}

/* For each round [bytes [index bytes] [offset]]: the first period, the first element unlike it, and a stray write. */
void put_values(const arena *a) {
    put_word("[");
    for (const struct round_report *r = a->reports; r < a->reports + a->fills; r++) {
        put_word("[");
        put_bytes(r->head, r->count * r->size);
        put_word("[");
        if (r->odd_index >= 0) {
            put_number(r->odd_index);
            put_bytes(r->odd, r->size);
        }
        put_word("] [");
        if (r->has_stray) {
            put_number(r->stray);
        }
        put_word("] ]");
    }
    put_word("]");
}
