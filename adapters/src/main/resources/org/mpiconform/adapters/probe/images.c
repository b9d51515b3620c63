/* The data of a call that is made only once, since it converts values or moves a file pointer. */
#include "probe.h"

/* Gives a source the values that the model has chosen, which start that far into the buffer. */
void load_image(const arena *a, const value *image, long long at) {
    memcpy(a->origin + at, image->text, image->length);
}

/* [offset bytes]: everything from the first byte of a destination that changed to the last. */
void put_image(const arena *a) {
    long long first = count_equal(a->start, a->size, POISON), end = a->size;
    while (first < end && a->start[end - 1] == POISON) {
        end--;
    }
    put_word("[");
    put_number(first < end ? a->start + first - a->origin : 0);
    put_bytes(a->start + first, (size_t)(end - first));
    put_word("]");
}
