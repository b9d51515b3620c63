/* Generates bytes and digests them, as the model's classes Pattern and Digests do. */
#include "large.h"

enum { PAGE = 1 << 12, PLACE_BITS = 20, NOISE_BITS = 6, BLOCK = 1 << 12, WORD = 8 };

static const uint64_t GOLDEN = 0x9e3779b97f4a7c15u;

/* SplitMix64. */
static uint64_t mixed(uint64_t number) {
    uint64_t bits = (number + 1) * GOLDEN;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

static const unsigned char *noise(void) {
    static fenced table;
    if (!table.start) {
        fence(&table, (1 << PLACE_BITS) + PAGE);
        for (size_t i = 0; i < table.size; i++) {
            table.start[i] = (unsigned char)(0x80 | mixed(i) >> (64 - NOISE_BITS));
        }
    }
    return table.start;
}

static long long least(long long a, long long b) {
    return a < b ? a : b;
}

/* The bytes of a pattern from an offset on, which may be negative. Each page is cut from the noise. */
void generate(unsigned char *bytes, long long offset, long long length, long long seed, int bits) {
    for (long long done = 0, part; done < length; done += part) {
        uint64_t at = (uint64_t)(offset + done);
        uint64_t place = mixed(mixed((uint64_t)seed) + at / PAGE) >> (64 - PLACE_BITS);
        part = least(length - done, PAGE - (long long)(at % PAGE));
        memcpy(bytes + done, noise() + place + at % PAGE, (size_t)part);
    }
    for (long long i = 0; bits && i < length; i++) {
        bytes[i] &= 1;
    }
}

typedef struct {
    unsigned char block[BLOCK], *finished;
    long long chunk, in_chunk, filled;
    size_t count, capacity;
    uint64_t state;
} digests;

static uint64_t word_at(const unsigned char *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 |
           (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

static void absorb(digests *d) {
    uint64_t state = d->state;
    while (d->filled % WORD != 0) {
        d->block[d->filled++] = 0;
    }
    for (long long i = 0; i < d->filled; i += WORD) {
        state = (state + word_at(d->block + i) + 1) * GOLDEN;
        state ^= state >> 32;
    }
    d->state = state;
    d->filled = 0;
}

static void end_chunk(digests *d) {
    absorb(d);
    if (d->count == d->capacity) {
        d->capacity *= 2;
        d->finished = memcpy(scratch(d->capacity), d->finished, d->count);
    }
    for (int shift = 64 - 8; shift >= 0; shift -= 8) {
        d->finished[d->count++] = (unsigned char)(d->state >> shift);
    }
    d->state = 0;
    d->in_chunk = 0;
    restart_clock();
}

static void put_list(spans *list, fetcher fetch, const void *source) {
    digests d = {.finished = scratch(WORD), .capacity = WORD, .chunk = list->chunk};
    while (next_span(list)) {
        for (long long done = 0, part; done < list->length; done += part) {
            part = least(least(list->length - done, BLOCK - d.filled), d.chunk - d.in_chunk);
            const unsigned char *bytes = fetch(source, list->at + done, &part);
            memcpy(d.block + d.filled, bytes, (size_t)part);
            d.filled += part;
            d.in_chunk += part;
            if (d.in_chunk == d.chunk) {
                end_chunk(&d);
            } else if (d.filled == BLOCK) {
                absorb(&d);
            }
        }
    }
    if (d.in_chunk > 0) {
        end_chunk(&d);
    }
    put_bytes(d.finished, d.count);
}

/* Starts the reply [DIGESTS fresh kept [stray]]. */
void put_digests(const fenced *watch, fetcher fetch, const void *source) {
    spans list;
    put_word("[ DIGESTS");
    for (int which = FRESH; which <= KEPT; which++) {
        open_spans(&list, watch, which);
        put_list(&list, fetch, source);
    }
}

/* Ends it. */
void put_stray(int found, long long at) {
    put_word("[");
    if (found) {
        put_number(at);
    }
    put_word("] ]");
}
