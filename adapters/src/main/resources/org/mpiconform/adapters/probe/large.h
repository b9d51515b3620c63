/* Data that is too large to travel: it is generated from a seed, and reported as digests. */
#ifndef LARGE_H
#define LARGE_H

#include "probe.h"

/* ---- digests.c */

/* Gives the bytes at a place, and may shorten `length` to those that it has in one piece. */
typedef const unsigned char *(*fetcher)(const void *source, long long at, long long *length);

void generate(unsigned char *bytes, long long offset, long long length, long long seed, int bits);
void put_digests(const fenced *watch, fetcher fetch, const void *source);
void put_stray(int found, long long at);

/* ---- watches.c */

/* The lists of a watch, in their order. */
enum { FRESH, KEPT, REST, LISTS };

enum { HISTORY = 1 << 10 };

/* Goes through one list. */
typedef struct {
    long long chunk, at, length;
    const long long *pair, *end;
    long long repeats, distance, gaps[HISTORY], lengths[HISTORY];
    size_t next;
} spans;

long long *new_watch(fenced *watch, size_t numbers);
void open_spans(spans *list, const fenced *watch, int which);
int next_span(spans *list);
void expect_watch(value *const *lists);
int take_watch(fenced *watch);

/* ---- sparse.c */

void disk_trouble(const char *doing);
void require_room(long long size, long long room);
void prefill_large(scratch_file *file, long long size);
void put_watched(scratch_file *file);

#endif
