/*
 * The recorder has two parts. The one that is preloaded has a wrapper for each call, and is not linked with MPI, so it
 * does no harm in a shell, a launcher or a program that uses another library. It loads the other at MPI_Init.
 */
#ifndef HOOKS_H
#define HOOKS_H

#define _GNU_SOURCE

#include <mpi.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/time.h>

#define MPI_SINCE(major, minor) (MPI_VERSION * 10 + MPI_SUBVERSION >= (major)*10 + (minor))
#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* A wrapper passes each argument on as a whole word, whichever library it was meant for. */
typedef intptr_t word;

/* A call that is under way. */
typedef struct {
    int number;
    const long long *arguments;
    const void *caller;
    /* For the part that records: whether it has, and what it needs again when the call has returned. */
    int recorded;
    uint64_t key, operation, place;
} invocation;

typedef struct {
    void (*before)(invocation *call);
    void (*after)(invocation *call);
    void (*finish)(void);
} hooks;

static long long microseconds(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    return now.tv_sec * 1000000LL + now.tv_usec;
}

#endif
