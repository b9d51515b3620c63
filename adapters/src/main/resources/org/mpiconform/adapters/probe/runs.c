/* Lists of [to length from rank], with regular stretches folded so that a long message makes a short reply. A rank of
 * zero is left out. */
#include "probe.h"

enum { LONGEST_PERIOD = 32, SHORT_LIST = 8 };

run *run_at(const runs *list, size_t i) {
    return (run *)(void *)list->memory.start + i;
}

/* It becomes a part of the last run if it goes on from there. */
void add_run(runs *list, long long to, long long size, long long from) {
    run *last = list->count ? run_at(list, list->count - 1) : NULL;
    if (last && last->to + last->size == to && from == (last->from == NOWHERE ? NOWHERE : last->from + last->size)) {
        last->size += size;
        return;
    }
    if ((list->count + 1) * sizeof(run) > list->memory.size) {
        fenced larger = {NULL, 0};
        fence(&larger, 4 * list->memory.size);
        if (list->count) {
            memcpy(larger.start, list->memory.start, list->count * sizeof(run));
        }
        unfence(&list->memory);
        list->memory = larger;
    }
    *run_at(list, list->count++) = (run){to, size, from};
}

static long long rank_of(long long from) {
    return (from + FROM(1, 0) / 2) / FROM(1, 0);
}

/* How often the first `period` of `count` runs come again, each time moved by the same distances. */
static size_t repeats(const run *r, size_t count, size_t period) {
    size_t end = period;
    for (; end < count; end++) {
        const run *now = &r[end], *before = &r[end - period];
        if (now->from == NOWHERE || before->from == NOWHERE || now->size != before->size ||
            rank_of(now->from) != rank_of(before->from) || now->to - before->to != r[period].to - r->to ||
            now->from - before->from != r[period].from - r->from) {
            break;
        }
    }
    return end / period - 1;
}

static void put_run(const run *r) {
    put_word("[");
    put_number(r->to);
    put_number(r->size);
    if (r->from == NOWHERE) {
        put_word("GARBAGE");
    } else {
        put_number(r->from - FROM(rank_of(r->from), 0));
    }
    if (r->from != NOWHERE && rank_of(r->from) != 0) {
        put_number(rank_of(r->from));
    }
    put_word("]");
}

void put_runs(const runs *list) {
    put_word("[");
    for (size_t start = 0; start < list->count;) {
        const run *first = run_at(list, start);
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
