/* The data of a call that is made only once, since it converts values or moves a file pointer. */
#include "large.h"

/* The items of an image that is generated. */
enum { SEED, BITS, FILE_SIZE, FILE_ROOM, WATCH };

/*
 * Gives a source the values that the model has chosen, which start that far into the buffer. An image that is a list
 * names a pattern instead, and says what put_image or put_changes is to look at after the call.
 */
void load_image(const arena *a, const value *image, long long at) {
    long long low, high;
    expect_watch(image->kind == LIST ? image->items + WATCH : NULL);
    if (image->kind != LIST) {
        memcpy(a->origin + at, image->text, image->length);
        return;
    }
    if (image->items[FILE_SIZE]->number > 0) {
        require_room(image->items[FILE_SIZE]->number, image->items[FILE_ROOM]->number);
    }
    for (size_t i = 0; get_stretch(a, i, &low, &high); i++) {
        generate(a->origin + low, low, high - low, image->items[SEED]->number, (int)image->items[BITS]->number);
    }
    restart_clock();
}

static const unsigned char *fetch_from_memory(const void *origin, long long at, long long *length) {
    (void)length;
    return (const unsigned char *)origin + at;
}

static void poison(const arena *a, const fenced *watch, int which) {
    spans list;
    for (open_spans(&list, watch, which); next_span(&list);) {
        memset(a->origin + list.at, POISON, (size_t)list.length);
    }
}

/* Once the entries are poisoned again, any other byte is one that was written outside them. */
static int find_outside(const arena *a, const fenced *watch, long long *stray) {
    long long low, high;
    poison(a, watch, FRESH);
    poison(a, watch, REST);
    for (size_t i = 0; get_stretch(a, i, &low, &high); i++) {
        *stray = low + count_equal(a->origin + low, high - low, POISON);
        if (*stray < high) {
            return 1;
        }
    }
    return find_stray(a, stray);
}

/* [offset bytes]: everything from the first byte of a destination that changed to the last; or its digests. */
void put_image(const arena *a) {
    static fenced watch;
    if (take_watch(&watch)) {
        long long stray = 0;
        put_digests(&watch, fetch_from_memory, a->origin);
        int found = find_outside(a, &watch, &stray);
        put_stray(found, stray);
        return;
    }
    long long first = count_equal(a->start, a->size, POISON), end = a->size;
    while (first < end && a->start[end - 1] == POISON) {
        end--;
    }
    put_word("[");
    put_number(first < end ? a->start + first - a->origin : 0);
    put_bytes(a->start + first, (size_t)(end - first));
    put_word("]");
}
