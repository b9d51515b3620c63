/*
 * Usage: probe INPUT OUTPUT FILES [fork]. Rank r reads INPUT.r and writes OUTPUT.r, which may be files or named pipes.
 * The names of scratch files start with FILES. "probe hints FILE" only prints where it runs and the hints of a new
 * file, and "probe check" only shows that the program can be loaded. "probe controls" and "probe accepted SETTING..."
 * are described in controls.c.
 */
#include "probe.h"

#include <sched.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* The probe ends itself if starting or stopping hangs, even when nobody is left to kill it. */
enum { START_SECONDS = 300, FINISH_SECONDS = 10, NAP_NANOSECONDS = 500000 };

static volatile int started;

#ifdef __linux__
#include <sys/syscall.h>

/* Some libraries let time pass while they start by yielding in a loop, which costs as much as 40,000 cases. */
int sched_yield(void) {
    struct timespec nap = {0, NAP_NANOSECONDS};
    if (started) {
        return (int)syscall(SYS_sched_yield);
    }
    nanosleep(&nap, NULL);
    return 0;
}
#endif

static const char *for_rank(const char *prefix) {
    size_t size = strlen(prefix) + 16;
    char *path = scratch(size);
    snprintf(path, size, "%s.%d", prefix, rank);
    return path;
}

/* Those whose values a library may give back, under the names that a case has for them. */
static void put_constants(void) {
    static const struct {
        const char *symbol;
        int number;
    } constants[] = {
        {"UNDEFINED", MPI_UNDEFINED},     {"MAX_OBJECT_NAME", MPI_MAX_OBJECT_NAME}, {"C", MPI_ORDER_C},
        {"FORTRAN", MPI_ORDER_FORTRAN},   {"BLOCK", MPI_DISTRIBUTE_BLOCK},          {"CYCLIC", MPI_DISTRIBUTE_CYCLIC},
        {"NONE", MPI_DISTRIBUTE_NONE},    {"DFLT", MPI_DISTRIBUTE_DFLT_DARG},
#ifdef STANDARD_ABI
        {"ABI_VERSION", MPI_ABI_VERSION},
#endif
    };
    for (size_t i = 0; i < LENGTH(constants); i++) {
        put_word("constant");
        put_word(constants[i].symbol);
        put_number(constants[i].number);
        end_line();
    }
}

static void greet(void) {
    char library[MPI_MAX_LIBRARY_VERSION_STRING] = "";
    int size, version, subversion;
    MPI_Get_library_version(library, &size);
    MPI_Get_version(&version, &subversion);
    put_word("hello");
    put_number(PROTOCOL_VERSION);
    put_number(ranks);
    put_number(version);
    put_number(subversion);
    put_text(library, strlen(library));
    end_line();
    put_constants();
    put_platform();
    put_word("ready");
    end_line();
    publish_output();
}

static int finish(void) {
    alarm(FINISH_SECONDS);
    MPI_Finalize();
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "check") == 0) {
        return 0;
    }
    alarm(START_SECONDS);
    if (argc >= 2 && strcmp(argv[1], "accepted") == 0) {
        print_accepted(argv + 2);
        return 0;
    }
    int listing = argc == 2 && strcmp(argv[1], "controls") == 0, provided;
    /* Sooner than MPI_Init, which unloads the components that it does not choose. */
    listing = listing && MPI_T_init_thread(MPI_THREAD_SINGLE, &provided) == MPI_SUCCESS;
    note_older_segments();
    MPI_Init(&argc, &argv);
    started = 1;
    /* Not sooner: a launcher may leave the other ranks waiting for one that has never reported. */
    require_preloads();
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (argc == 3 && strcmp(argv[1], "hints") == 0) {
        survey(argv[2]);
        return finish();
    }
    if (listing) {
        print_controls();
        MPI_T_finalize();
        return finish();
    }
    if (argc < 4) {
        give_up("usage: probe INPUT OUTPUT FILES [fork]");
    }
    file_prefix = plain_path(argv[3]);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, returning_handler());
    MPI_Comm_set_errhandler(MPI_COMM_SELF, returning_handler());
    list_segments(argv[2]);
    open_input(for_rank(argv[1]));
    open_output(for_rank(argv[2]));
    define_constants();
    start_steps();
    catch_failures();
    greet();
    alarm(0);
    if (argc > 4 && ranks == 1) {
        supervise();
    } else {
        while (run_cases() != CASES_QUIT) {
            /* Only a supervisor can renew the process. */
        }
    }
    return finish();
}
