/*
 * The memory of a call that moves data, and where its bytes went.
 *
 * The call is made in passes. In each, every source byte holds one digit of its own index, so that afterwards every
 * destination byte spells out where it came from. Digits are 0x80 to 0xfb, of which any run is a finite, normal value
 * of every integer and floating-point type; or 0 and 1 if there are logical values.
 */
#include "probe.h"

enum {
    FIRST_DIGIT = 0x80,
    DIGITS = 124,
    OUTSIDE = 0x33,
    ALIGNMENT = 64,
    UNTOUCHED = -1,
    GARBAGE = -2,
    BLOCK = 16,
    LONG_PASS = 1 << 16
};

static fenced source_pages, destination_pages, packed_pages, origin_pages;

/* [low high absolute]. A relative arena grows to the pages that hold it, so that all up to the guards is watched. */
static arena read_arena(const value *v, fenced *pages) {
    arena a = {v->items[0]->number, v->items[1]->number, (int)v->items[2]->number, NULL, NULL, 0};
    if (a.absolute) {
        a.origin = anchor();
        a.start = a.origin + a.low;
        a.size = a.high - a.low;
        return a;
    }
    long long above = (a.high + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    fence(pages, (size_t)(above - a.low));
    a.start = pages->start;
    a.size = (long long)pages->size;
    a.origin = a.start + a.size - above;
    return a;
}

/* [source destination [sender_low sender_high] widest bits room signature image image_at], the step's last argument. */
plan read_plan(const step *s) {
    value *const *fields = s->arguments[s->count - 1]->items;
    plan p;
    p.source = read_arena(fields[0], &source_pages);
    p.destination = read_arena(fields[1], &destination_pages);
    p.sender_low = fields[2]->items[0]->number;
    p.sender_high = fields[2]->items[1]->number;
    p.widest = fields[3]->number;
    p.bits = (int)fields[4]->number;
    p.room = fields[5]->number;
    p.signature = fields[6];
    p.image = fields[7];
    p.image_at = fields[8]->number;
    fence(&packed_pages, (size_t)p.room);
    p.packed = packed_pages.start;
    p.origins = NULL;
    p.weight = 0;
    return p;
}

void *buffer_of(const arena *a) {
    return a->absolute ? MPI_BOTTOM : a->origin;
}

/* A library that believes the entries to lie outside the arena would only repeat an earlier answer as a crash. */
void require_within(const arena *a, long long count, MPI_Datatype datatype) {
    MPI_Count size;
    MPI_Aint lb, extent, true_lb, true_extent, base = 0;
    CALL(MPI_Type_size_x, datatype, &size);
    CALL(MPI_Type_get_extent, datatype, &lb, &extent);
    CALL(MPI_Type_get_true_extent, datatype, &true_lb, &true_extent);
    if (a->absolute) {
        CALL(MPI_Get_address, a->origin, &base);
    }
    double first = (double)true_lb - (double)base, last_copy = (double)(count - 1) * (double)extent;
    double low = first + (last_copy < 0 ? last_copy : 0);
    double high = first + (double)true_extent + (last_copy > 0 ? last_copy : 0);
    if (count > 0 && size > 0 && (low < (double)a->low || high > (double)a->high)) {
        skip("by the bounds that the library reports, the entries lie outside the buffer");
    }
}

static void prepare(const plan *p) {
    memset(p->source.start, OUTSIDE, (size_t)p->source.size);
    memset(p->destination.start, POISON, (size_t)p->destination.size);
    memset(p->packed, OUTSIDE, (size_t)p->room);
}

static void write_digits(const plan *p, int first, int base) {
    unsigned char *bytes = p->source.origin + p->source.low;
    long long size = p->source.high - p->source.low, done = 0;
    for (int digit = 0; digit < base && done < size; digit++) {
        long long run = p->weight < size - done ? p->weight : size - done;
        if (run == 1) {
            bytes[done] = (unsigned char)(first + digit);
        } else {
            memset(bytes + done, first + digit, (size_t)run);
        }
        done += run;
    }
    for (; done < size; done *= 2) {
        memcpy(bytes + done, bytes, (size_t)(done < size - done ? done : size - done));
    }
}

/* The bytes of an arena from the first that is not poison up to the last. Most of an arena is margin. */
static void find_changed(const arena *a, long long *first, long long *end) {
    static const unsigned char poison[] = {POISON, POISON, POISON, POISON, POISON, POISON, POISON, POISON};
    const long long word = sizeof poison;
    for (*first = 0; *first + word <= a->size && memcmp(a->start + *first, poison, word) == 0;) {
        *first += word;
    }
    for (*end = a->size; *end - word >= *first && memcmp(a->start + *end - word, poison, word) == 0;) {
        *end -= word;
    }
    while (*first < *end && a->start[*first] == POISON) {
        ++*first;
    }
    while (*first < *end && a->start[*end - 1] == POISON) {
        --*end;
    }
}

/* It has no branch, so that a compiler can do a block of bytes at once. */
static int32_t with_digit(int32_t before, int byte, int first, int base, int32_t weight) {
    uint32_t digit = (uint32_t)(byte - first);
    int32_t sound = -((before >= 0) & (digit < (uint32_t)base));
    int32_t untouched = (before == UNTOUCHED) & (byte == POISON);
    return (sound & (int32_t)((uint32_t)before + digit * (uint32_t)weight)) |
           (~sound & (untouched ? UNTOUCHED : GARBAGE));
}

static void add_digits(int32_t *restrict origins, const unsigned char *restrict bytes, long long size, int first,
                       int base, int32_t weight) {
    long long i = 0;
    for (; i + BLOCK <= size; i += BLOCK) {
        for (int k = 0; k < BLOCK; k++) {
            origins[i + k] = with_digit(origins[i + k], bytes[i + k], first, base, weight);
        }
    }
    for (; i < size; i++) {
        origins[i] = with_digit(origins[i], bytes[i], first, base, weight);
    }
}

/* Origins are kept only for the bytes that some pass has changed, and for those between them. */
static void read_digits(plan *p, int first, int base) {
    long long low, high;
    find_changed(&p->destination, &low, &high);
    long long known_low = high, known_high = high;
    if (p->changed_low < p->changed_high) {
        known_low = p->changed_low;
        known_high = p->changed_high;
        high = low == high || known_high > high ? known_high : high;
        low = known_low < low ? known_low : low;
    }
    for (long long i = low; i < known_low; i++) {
        p->origins[i] = p->weight > 1 || p->destination.start[i] == POISON ? UNTOUCHED : 0;
    }
    for (long long i = known_high; i < high; i++) {
        p->origins[i] = UNTOUCHED;
    }
    add_digits(p->origins + low, p->destination.start + low, high - low, first, base, (int32_t)p->weight);
    p->changed_low = low;
    p->changed_high = high;
}

/* Use as: while (next_pass(&p)) { the call }. */
int next_pass(plan *p) {
    int first = p->bits ? 0 : FIRST_DIGIT, base = p->bits ? 2 : DIGITS;
    if (p->weight == 0) {
        size_t needed = (size_t)p->destination.size * sizeof *p->origins;
        fence(&origin_pages, needed > origin_pages.size ? needed : origin_pages.size);
        p->origins = (int32_t *)(void *)origin_pages.start;
        p->changed_low = p->changed_high = 0;
        p->weight = 1;
    } else {
        read_digits(p, first, base);
        p->weight *= base;
        if (p->weight >= p->widest) {
            return 0;
        }
    }
    prepare(p);
    write_digits(p, first, base);
    if (p->widest > LONG_PASS) {
        restart_clock();
    }
    return 1;
}

static long long origin_at(const plan *p, long long i) {
    return p->origins[i] >= p->sender_high - p->sender_low ? GARBAGE : p->origins[i];
}

void put_moves(const plan *p) {
    runs found = {NULL, 0, 0};
    for (long long start = p->changed_low, end; start < p->changed_high; start = end) {
        long long from = origin_at(p, start);
        end = start + 1;
        while (end < p->changed_high && origin_at(p, end) == (from < 0 ? from : from + end - start)) {
            end++;
        }
        if (from != UNTOUCHED) {
            add_run(&found, p->destination.start + start - p->destination.origin, end - start,
                    from == GARBAGE ? NOWHERE : p->sender_low + from);
        }
    }
    put_runs(&found);
}

/* For a call that converts values: the source is given byte for byte. */
void load_image(const plan *p) {
    prepare(p);
    memcpy(p->source.origin + p->image_at, p->image->text, p->image->length);
}

/* [offset bytes]: everything from the first byte of the destination that changed to the last. */
void put_image(const arena *a) {
    long long first, end;
    find_changed(a, &first, &end);
    put_word("[");
    put_number(first < end ? a->start + first - a->origin : 0);
    put_bytes(a->start + first, (size_t)(end - first));
    put_word("]");
}
