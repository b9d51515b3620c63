/*
 * Where the bytes of a buffer came from.
 *
 * A call is made in passes. In each, every source byte holds one digit of its own index, so that afterwards every
 * destination byte has spelled out where it came from. Digits are 0x80 to 0xfb, of which any run is a finite, normal
 * value of every integer and floating-point type; or 0 and 1 if there are logical values. What is known between two
 * passes is a list of runs, so its size follows the number of blocks that moved, and not their bytes.
 */
#include "probe.h"

enum { FIRST_DIGIT = 0x80, DIGITS = 124, LONG_PASS = 1 << 16 };

static int first_digit(const numbering *n) {
    return n->bits ? 0 : FIRST_DIGIT;
}

static int base_of(const numbering *n) {
    return n->bits ? 2 : DIGITS;
}

static long long least(long long a, long long b) {
    return a < b ? a : b;
}

/* The bytes from the one with that index on. After one of each digit, they repeat. */
static void write_digits(unsigned char *bytes, long long size, long long index, const numbering *n) {
    long long period = least(size, n->weight * base_of(n)), done = 0;
    long long digit = index / n->weight % base_of(n), run = n->weight - index % n->weight;
    for (; done < period; done += run, run = n->weight, digit = digit + 1 == base_of(n) ? 0 : digit + 1) {
        run = least(run, period - done);
        memset(bytes + done, first_digit(n) + (int)digit, (size_t)run);
    }
    for (; done < size; done *= 2) {
        memcpy(bytes + done, bytes, (size_t)least(done, size - done));
    }
}

static void fill(const arena *a, const numbering *n) {
    long long low, high;
    if (!a->numbered) {
        clear_arena(a);
    }
    for (size_t i = 0; a->numbered && get_stretch(a, i, &low, &high); i++) {
        long long start = low < a->low ? a->low : low, end = least(high, a->high);
        memset(a->origin + low, blank_of(a), (size_t)(start - low));
        write_digits(a->origin + start, end - start, a->first + start - a->low, n);
        memset(a->origin + end, blank_of(a), (size_t)(high - end));
    }
}

/* How many of the bytes have the digits of that index and of those after it. */
static long long matching(const unsigned char *bytes, long long size, long long index, const numbering *n) {
    const int first = first_digit(n), last = first + base_of(n) - 1;
    const long long weight = n->weight;
    long long left = weight - index % weight, count = 0;
    for (int digit = bytes[0]; count < size && bytes[count] == digit; count++) {
        if (--left == 0) {
            left = weight;
            digit = digit == last ? first : digit + 1;
        }
    }
    return count;
}

/* Adds this pass's digit to a run, whose indexes are known up to the weight of that digit. It may fall apart. */
static void refine(arena *a, long long at, long long end, long long index, const numbering *n) {
    for (long long size; at < end; at += size, index += size) {
        int digit = a->origin[at] - first_digit(n);
        long long from = index % n->weight + digit * n->weight;
        int sound = digit >= 0 && digit < base_of(n);
        size = sound ? matching(a->origin + at, end - at, from, n) : 1;
        add_run(&a->memory->next, at, size, sound ? from : NOWHERE);
    }
}

/* Bytes that no earlier pass has changed. */
static void discover(arena *a, long long at, long long end, const numbering *n) {
    while ((at += count_equal(a->origin + at, end - at, blank_of(a))) < end) {
        const unsigned char *blank = memchr(a->origin + at, blank_of(a), (size_t)(end - at));
        long long changed = blank ? blank - a->origin : end;
        if (n->passes == 1) {
            refine(a, at, changed, 0, n);
        } else {
            add_run(&a->memory->next, at, changed - at, NOWHERE);
        }
        at = changed;
    }
}

static void read_digits(arena *a, const numbering *n) {
    runs known = a->memory->found;
    size_t count = n->passes == 1 ? 0 : known.count, next = 0;
    long long at, high;
    a->memory->next.count = 0;
    for (size_t i = 0; get_stretch(a, i, &at, &high); i++) {
        for (; next < count && run_at(&known, next)->to < high; next++) {
            const run *r = run_at(&known, next);
            discover(a, at, r->to, n);
            if (r->from == NOWHERE) {
                add_run(&a->memory->next, r->to, r->size, NOWHERE);
            } else {
                refine(a, r->to, r->to + r->size, r->from, n);
            }
            at = r->to + r->size;
        }
        discover(a, at, high, n);
    }
    a->memory->found = a->memory->next;
    a->memory->next = known;
}

/* Reads what this pass has left in the buffers, unless that has been done. */
void read_pass(numbering *n, arena *const *buffers, size_t count) {
    for (size_t i = 0; i < count && n->read < n->passes; i++) {
        if (buffers[i]->observed) {
            read_digits(buffers[i], n);
        }
    }
    n->read = n->passes;
}

/* Ends the last pass, and fills the buffers for the next if there is one. */
int begin_pass(numbering *n, arena *const *buffers, size_t count) {
    read_pass(n, buffers, count);
    n->weight = n->passes == 0 ? 1 : n->weight * base_of(n);
    if (n->passes >= n->least && n->weight >= n->widest) {
        return 0;
    }
    n->passes++;
    for (size_t i = 0; i < count; i++) {
        fill(buffers[i], n);
    }
    if (n->widest > LONG_PASS) {
        restart_clock();
    }
    return 1;
}

/* Turns indexes into ranks and offsets. A byte that holds what it was given has not changed. */
void put_origins(const arena *a, const numbering *n) {
    const runs *found = &a->memory->found;
    runs *origins = &a->memory->next;
    origins->count = 0;
    for (size_t i = 0; i < found->count; i++) {
        const run *r = run_at(found, i);
        for (long long done = 0, size; done < r->size; done += size) {
            long long index = r->from == NOWHERE ? -1 : (r->from + done) % n->weight, at = r->to + done;
            int sound = index >= 0 && index < n->senders * n->width;
            size = least(r->size - done, sound ? n->width - index % n->width : n->weight - index);
            if (!sound) {
                add_run(origins, at, size, NOWHERE);
            } else if (!a->numbered || index != a->first + at - a->low) {
                add_run(origins, at, size, FROM(index / n->width, n->low + index % n->width));
            }
        }
    }
    long long stray;
    if (find_stray(a, &stray)) {
        add_run(origins, stray, 1, NOWHERE);
    }
    put_runs(origins);
}
