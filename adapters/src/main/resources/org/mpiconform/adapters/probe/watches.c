/*
 * A watch says which bytes to look at after a call. It has three lists [chunk gap length gap length...]. A gap counts
 * from the end of the span before. A pair k -n stands for n more pairs, each like the one k before it.
 */
#include "large.h"

/* From the plan of the current step. */
static fenced expected;

/* In memory, each list starts with how many numbers follow. */
long long *new_watch(fenced *watch, size_t numbers) {
    fence(watch, (LISTS + numbers) * sizeof(long long));
    return (long long *)(void *)watch->start;
}

/* Keeps the lists of a plan until the call has been made. Without any, the call is observed byte by byte. */
void expect_watch(value *const *lists) {
    if (!lists) {
        unfence(&expected);
        return;
    }
    long long *next = new_watch(&expected, lists[FRESH]->length + lists[KEPT]->length + lists[REST]->length);
    for (int which = 0; which < LISTS; which++) {
        *next++ = (long long)lists[which]->length;
        for (size_t i = 0; i < lists[which]->length; i++) {
            *next++ = lists[which]->items[i]->number;
        }
    }
}

/* Replaces a watch with that of the current step, if it has one. */
int take_watch(fenced *watch) {
    if (!expected.start) {
        return 0;
    }
    unfence(watch);
    *watch = expected;
    expected = (fenced){NULL, 0};
    return 1;
}

void open_spans(spans *list, const fenced *watch, int which) {
    const long long *numbers = (const long long *)(const void *)watch->start;
    for (int i = 0; i < which; i++) {
        numbers += 1 + numbers[0];
    }
    memset(list, 0, sizeof *list);
    list->chunk = numbers[1];
    list->pair = numbers + 2;
    list->end = numbers + 1 + numbers[0];
}

/* Sets `at` and `length`, if there is another span. */
int next_span(spans *list) {
    size_t slot = list->next++ % HISTORY;
    if (list->repeats == 0) {
        if (list->pair == list->end) {
            return 0;
        }
        if (list->pair[1] < 0) {
            list->distance = list->pair[0];
            list->repeats = -list->pair[1];
        } else {
            list->gaps[slot] = list->pair[0];
            list->lengths[slot] = list->pair[1];
        }
        list->pair += 2;
    }
    if (list->repeats > 0) {
        size_t earlier = (slot + HISTORY - (size_t)list->distance) % HISTORY;
        list->gaps[slot] = list->gaps[earlier];
        list->lengths[slot] = list->lengths[earlier];
        list->repeats--;
    }
    list->at += list->length + list->gaps[slot];
    list->length = list->lengths[slot];
    return 1;
}
