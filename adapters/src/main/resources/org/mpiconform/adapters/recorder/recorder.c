/*
 * The part of the recorder that writes down each distinct call once, before it is made. It never reads a buffer, and it
 * never communicates. The format is described in docs/protocol.md. It is compiled as one file.
 */
#include "hooks.h"

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* Each of these uses those before it. */
#include "journal.h"

#include "table.h"

#include "callers.h"

#include "arguments.h"

#include "handles.h"

#include "calls.h"

/* These bound the memory and the file, however long the program runs. */
enum { MAX_SHAPES = 256, MAX_VARIANTS = 8, MAX_PLACES = 10000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Returns whether one more of a kind is still to be recorded. */
static int admit(enum kind kind, uint64_t owner, int most) {
    entry *count = find_or_add(kind, owner);
    return count->number++ < most;
}

static void write_operation(const invocation *call, description *d, uint64_t id, const void *site) {
    say("op %llx %llx %s", (unsigned long long)id, (unsigned long long)call->key, calls[call->number].name);
    calls[call->number].describe(d, call->arguments);
    say_stack(site);
    end_line();
}

/* Returns the id under which the operation is recorded, or zero if its site has too many. */
static uint64_t note_operation(invocation *call, description *d, const void *site, int *fresh) {
    uint64_t at = mix((uintptr_t)site, (uint64_t)call->number), shape = mix(at, d->shape),
             variant = mix(shape, d->detail);
    if (find(SEEN, variant)) {
        return variant;
    }
    if (find(SEEN, shape)) {
        return shape;
    }
    if (!find(VARIANTS, shape) && !admit(SHAPES, at, MAX_SHAPES)) {
        if (find(SHAPES, at) && find(SHAPES, at)->number == MAX_SHAPES + 1) {
            say("more 0 0 %s", calls[call->number].name);
            say_stack(site);
            end_line();
        }
        return 0;
    }
    /* After a few tags, offsets or communicators, one line without them stands for all the others. */
    d->pass = admit(VARIANTS, shape, MAX_VARIANTS) ? WRITING : WRITING_SHAPE;
    uint64_t id = d->pass == WRITING ? variant : shape;
    find_or_add(SEEN, id);
    write_operation(call, d, id, site);
    *fresh = 1;
    return id;
}

/* The ranks of a communicator or a file make their collective calls in one order, which matches them later. */
static void note_place(invocation *call, scope *within, int fresh) {
    static int places;
    long long place = within->collectives++;
    call->place = mix(within->id, (uint64_t)place);
    if (within->id && call->operation && (fresh || places < MAX_PLACES)) {
        places += !fresh;
        say("at %llx %lld %llx %llx", (unsigned long long)within->id, place, (unsigned long long)call->operation,
            (unsigned long long)call->place);
        end_line();
    }
}

static void note_thread(void) {
    static pthread_t first;
    static int threads;
    if (threads == 0 || (threads == 1 && !pthread_equal(first, pthread_self()))) {
        first = pthread_self();
        if (++threads == 2) {
            say("threads");
            end_line();
        }
    }
}

static void before(invocation *call) {
    if (call->number < 0 || journal < 0) {
        return;
    }
    pthread_mutex_lock(&lock);
    const void *site = site_of(call->caller);
    call->recorded = site != NULL;
    if (site && calls[call->number].describe) {
        description d = {HASHING, (uint64_t)call->number + 1, 0, {0, 0}, NULL};
        int fresh = 0;
        note_thread();
        calls[call->number].describe(&d, call->arguments);
        call->key = d.shape;
        call->operation = note_operation(call, &d, site, &fresh);
        if (d.collective) {
            note_place(call, d.collective, fresh);
        }
    }
    if (site && calls[call->number].prepare) {
        calls[call->number].prepare(call, call->arguments);
    }
    pthread_mutex_unlock(&lock);
}

static void after(invocation *call) {
    if (calls[call->number].conclude) {
        pthread_mutex_lock(&lock);
        calls[call->number].conclude(call, call->arguments);
        pthread_mutex_unlock(&lock);
    }
}

static void finish(void) {
    pthread_mutex_lock(&lock);
    say("end %lld", microseconds());
    end_line();
    stop_journal();
    pthread_mutex_unlock(&lock);
}

__attribute__((visibility("default"))) const hooks *mpi_conform_start(long long launched) {
    static const hooks own = {before, after, finish};
    char library[MPI_MAX_LIBRARY_VERSION_STRING] = "";
    int rank, size, length;
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    PMPI_Comm_size(MPI_COMM_WORLD, &size);
    PMPI_Get_library_version(library, &length);
    open_journal(rank);
    say("mpi-conform-recording 1 %d %d %lld", rank, size, microseconds());
    say_text(library);
    /* In one write with the first line, so that no rank is known without it. */
    say("\nlaunched %lld", launched);
    end_line();
    define_constants();
    made_communicator(MPI_COMM_WORLD, 1);
    made_communicator(MPI_COMM_SELF, 2);
    return &own;
}
