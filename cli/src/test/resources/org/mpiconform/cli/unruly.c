/*
 * Makes a library misbehave as a process, through the profiling interface. UNRULY names what happens when the last rank
 * asks for the size of a vector; or, with "init" and "finalize", the call that never returns.
 */
#define _POSIX_C_SOURCE 200809L
#include <fcntl.h>
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { NOISE_BYTES = 1 << 16, NOISE_ROUNDS = 400, HIGHEST_DESCRIPTOR = 256 };

static int is(const char *behaviour) {
    const char *chosen = getenv("UNRULY");
    return chosen && strcmp(chosen, behaviour) == 0;
}

static void hang(void) {
    for (;;) {
        pause();
    }
}

static void make_noise(int fd, size_t size) {
    static unsigned char noise[NOISE_BYTES];
    for (size_t i = 0; i < size; i++) {
        noise[i] = (unsigned char)(1 + i * 7 % 255);
    }
    if (write(fd, noise, size) < 0) {
        return;
    }
}

/* As a library does that goes on using a descriptor which it has closed. */
static void write_to_replies(void) {
    for (int fd = STDERR_FILENO + 1; fd < HIGHEST_DESCRIPTOR; fd++) {
        char link[32], target[4096] = "";
        snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
        if (readlink(link, target, sizeof target - 1) > 0 && strstr(target, "/out.")) {
            make_noise(fd, 1000);
        }
    }
}

/* As a field that only some types set, and that the next type to get their memory inherits. */
static int has_stale_divisor;

/* A launcher ends all ranks at once, and of those that are still in the call, nobody can tell which one asked for it.
 */
static void let_others_return(void) {
    const double seconds = 0.2;
    const struct timespec nap = {0, 1000000};
    for (double start = PMPI_Wtime(); PMPI_Wtime() - start < seconds;) {
        nanosleep(&nap, NULL);
    }
}

static void misbehave(void) {
    if (is("noise")) {
        for (int round = 0; round < NOISE_ROUNDS; round++) {
            make_noise(round % 2 ? STDOUT_FILENO : STDERR_FILENO, NOISE_BYTES);
        }
    } else if (is("scribble")) {
        write_to_replies();
    } else if (is("abort")) {
        abort();
    } else if (is("mpi-abort")) {
        let_others_return();
        PMPI_Abort(MPI_COMM_WORLD, 7);
    } else if (is("exit")) {
        exit(0);
    } else if (is("kill")) {
        let_others_return();
        raise(SIGKILL);
    } else if (is("divide") && !has_stale_divisor) {
        raise(SIGFPE);
    }
}

int MPI_Type_size(MPI_Datatype datatype, int *size) {
    int integers, addresses, datatypes, combiner, rank, ranks;
    PMPI_Type_get_envelope(datatype, &integers, &addresses, &datatypes, &combiner);
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    PMPI_Comm_size(MPI_COMM_WORLD, &ranks);
    has_stale_divisor = has_stale_divisor || combiner == MPI_COMBINER_DUP;
    if (combiner == MPI_COMBINER_VECTOR && rank == ranks - 1) {
        misbehave();
    }
    return PMPI_Type_size(datatype, size);
}

static char own_segment[256];

static void map_segment(const char *path) {
    int fd = open(path, O_RDWR | O_CREAT, 0600);
    if (fd < 0 || ftruncate(fd, 1) != 0 || mmap(NULL, 1, PROT_READ, MAP_SHARED, fd, 0) == MAP_FAILED) {
        abort();
    }
    close(fd);
}

/* UNRULY_SEGMENT is shared memory that exists already. Beside it, each rank keeps its own until MPI_Finalize. */
static void share_memory(void) {
    const char *given = getenv("UNRULY_SEGMENT");
    if (given) {
        snprintf(own_segment, sizeof own_segment, "%s-%ld", given, (long)getpid());
        map_segment(given);
        map_segment(own_segment);
    }
}

int MPI_Init(int *argc, char ***argv) {
    if (is("init")) {
        hang();
    }
    share_memory();
    return PMPI_Init(argc, argv);
}

int MPI_Finalize(void) {
    unlink(own_segment);
    if (is("finalize")) {
        hang();
    }
    return PMPI_Finalize();
}
