/* Lists of [to length from], with regular stretches folded so that a long message makes a short reply. */
#include "probe.h"

enum { LONGEST_PERIOD = 32, SHORT_LIST = 8 };

struct run {
    long long to, size, from;
};

void add_run(runs *list, long long to, long long size, long long from) {
    if (list->count == list->capacity) {
        list->capacity = 4 * list->capacity + SHORT_LIST;
        struct run *larger = scratch(list->capacity * sizeof *larger);
        list->items = list->count ? memcpy(larger, list->items, list->count * sizeof *larger) : larger;
    }
    list->items[list->count++] = (struct run){to, size, from};
}

/* How often the first `period` of `count` runs come again, each time moved by the same distances. */
static size_t repeats(const struct run *r, size_t count, size_t period) {
    size_t end = period;
    for (; end < count; end++) {
        const struct run *now = &r[end], *before = &r[end - period];
        if (now->from == NOWHERE || before->from == NOWHERE || now->size != before->size ||
            now->to - before->to != r[period].to - r->to || now->from - before->from != r[period].from - r->from) {
            break;
        }
    }
    return end / period - 1;
}

static void put_run(const struct run *r) {
    put_word("[");
    put_number(r->to);
    put_number(r->size);
    if (r->from == NOWHERE) {
        put_word("GARBAGE");
    } else {
        put_number(r->from);
    }
    put_word("]");
}

void put_runs(const runs *list) {
    put_word("[");
    for (size_t start = 0; start < list->count;) {
        const struct run *first = &list->items[start];
        size_t left = list->count - start, period = 1, times = 0;
        for (size_t k = 1; list->count > SHORT_LIST && k <= LONGEST_PERIOD && period * (times + 1) + k < left; k++) {
            size_t found = repeats(first, left, k);
            if (found > 1 && k * (found + 1) > period * (times + 1) + k) {
                period = k;
                times = found;
            }
        }
        for (size_t i = 0; i < period; i++) {
            put_run(first + i);
        }
        if (times > 0) {
            put_word("[ REPEAT");
            put_number((long long)period);
            put_number((long long)times);
            put_number(first[period].to - first->to);
            put_number(first[period].from - first->from);
            put_word("]");
        }
        start += period * (times + 1);
    }
    put_word("]");
}
