/*
 * Gives crashes and hangs a place, and makes them cheap. With "fork", cases run in a copy of the initialised process,
 * which is replaced when it dies. MPI does not promise that this works, so the runner believes nothing that only a
 * copy shows.
 */
#include "probe.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { EXIT_REPORTED = 70, EXIT_CASES = 71, HIGHEST_DESCRIPTOR = 1024, YIELD_NANOSECONDS = 40000 };
enum { TURN_MICROS = 10000, NAP_NANOSECONDS = 90000000 };

static const struct {
    int number;
    const char *name;
} fatal[] = {{SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
             {SIGABRT, "SIGABRT"}, {SIGTRAP, "SIGTRAP"}, {SIGALRM, "SIGALRM"}, {SIGPROF, "SIGPROF"}};

static const char *signal_name(int number) {
    for (size_t i = 0; i < LENGTH(fatal); i++) {
        if (fatal[i].number == number) {
            return fatal[i].name;
        }
    }
    return number == SIGKILL ? "SIGKILL" : "signal";
}

static volatile sig_atomic_t napping;

/*
 * Unlike the clock, processor time does not run on while a busy machine keeps the probe waiting. Zero is no limit.
 * After a negative one the call goes on, but sleeps between short turns, so that waiting for a hang costs little.
 */
void limit_processor_time(long long milliseconds) {
    static int limited;
    long long span = llabs(milliseconds);
    struct itimerval limit = {{0, milliseconds < 0 ? TURN_MICROS : 0}, {span / 1000, span % 1000 * 1000}};
    if (span > 0) {
        napping = milliseconds < 0;
    }
    if (limited || span > 0) {
        setitimer(ITIMER_PROF, &limit, NULL);
    }
    limited = span > 0;
}

static sigset_t usual_mask;

static void on_signal(int number, siginfo_t *info, void *context) {
    const char *site = crash_site(number, context);
    (void)info;
    /* These two say that the library has met a case that it has no code for. They seldom follow from damage. */
    if ((number == SIGFPE || number == SIGILL) && may_abandon_call()) {
        sigprocmask(SIG_SETMASK, &usual_mask, NULL);
        abandon_call(signal_name(number), site);
    }
    if (number == SIGPROF && napping) {
        int saved = errno;
        struct timespec nap = {0, NAP_NANOSECONDS};
        nanosleep(&nap, NULL);
        errno = saved;
        return;
    }
    say_now(number == SIGALRM || number == SIGPROF ? "hang" : "crash", signal_name(number), *running, site);
    _exit(EXIT_REPORTED);
}

static void on_exit_call(void) {
    if (*running) {
        say_now("crash", "exit", *running, "");
        _exit(EXIT_REPORTED);
    }
}

/* These handlers replace the library's own, whose backtraces are slow. */
void catch_failures(void) {
    static fenced stack_memory;
    struct rlimit no_core = {0, 0};
    struct sigaction action;
    stack_t stack;
    fence(&stack_memory, 1 << 16);
    stack.ss_sp = stack_memory.start;
    stack.ss_size = stack_memory.size;
    stack.ss_flags = 0;
    sigaltstack(&stack, NULL);
    memset(&action, 0, sizeof action);
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    sigprocmask(SIG_SETMASK, NULL, &usual_mask);
    for (size_t i = 0; i < LENGTH(fatal); i++) {
        sigaction(fatal[i].number, &action, NULL);
    }
    setrlimit(RLIMIT_CORE, &no_core);
    atexit(on_exit_call);
}

/* Elsewhere timers are missing, or need a library that a compiler wrapper may not link. */
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
#define HAVE_TIMERS
static timer_t ticker;
static volatile long turn_nanoseconds;

static void start_turn(void) {
    struct itimerspec once = {{0, 0}, {0, turn_nanoseconds}};
    timer_settime(ticker, 0, &once, NULL);
}

/* A turn starts when the rank has its core back, so it gets work done however slow signals are. */
static void on_tick(int number) {
    int saved = errno;
    (void)number;
    sched_yield();
    start_turn();
    errno = saved;
}
#endif

/* A rank that spins while it waits keeps the one that it waits for off their common core for a whole time slice. */
void keep_yielding(int wanted) {
#ifdef HAVE_TIMERS
    static int made;
    static long period;
    if (wanted && !made) {
        /* Where each rank can have a core, they seldom share one, and most ticks would be wasted. */
        cpu_set_t cores;
        int enough = sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) >= ranks;
        period = enough ? 10 * YIELD_NANOSECONDS : YIELD_NANOSECONDS;
        struct sigaction action;
        struct sigevent event;
        memset(&action, 0, sizeof action);
        memset(&event, 0, sizeof event);
        action.sa_handler = on_tick;
        action.sa_flags = SA_RESTART;
        event.sigev_notify = SIGEV_SIGNAL;
        event.sigev_signo = SIGRTMIN + 3;
        made = sigaction(event.sigev_signo, &action, NULL) == 0 && timer_create(CLOCK_MONOTONIC, &event, &ticker) == 0;
    }
    if (made) {
        turn_nanoseconds = wanted ? period : 0;
        start_turn();
    }
#else
    (void)wanted;
#endif
}

static int sockets[HIGHEST_DESCRIPTOR], socket_count;

static void find_sockets(void) {
    socket_count = 0;
    for (int fd = STDERR_FILENO + 1; fd < HIGHEST_DESCRIPTOR; fd++) {
        struct stat status;
        if (fstat(fd, &status) == 0 && S_ISSOCK(status.st_mode)) {
            sockets[socket_count++] = fd;
        }
    }
}

/* A copy that aborts must not tell the launcher, which would end the supervisor too. */
static void leave_launcher(void) {
    int nowhere = open("/dev/null", O_RDWR);
    for (int i = 0; i < socket_count; i++) {
        dup2(nowhere, sockets[i]);
    }
    close(nowhere);
}

static void replace_workers(void) {
    delay_output();
    find_sockets();
    for (;;) {
        int status;
        pid_t worker = fork();
        if (worker < 0) {
            give_up("cannot fork");
        }
        if (worker == 0) {
            leave_launcher();
            _exit(EXIT_CASES + run_cases());
        }
        while (waitpid(worker, &status, 0) < 0) {
            if (errno != EINTR) {
                give_up("lost the worker");
            }
        }
        send_delayed();
        int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        if (code == EXIT_CASES + CASES_QUIT) {
            return;
        }
        if (code == EXIT_CASES + CASES_WARM) {
            /* A library may load its I/O layer at the first use, which every copy would otherwise repeat. */
            try_file(file_prefix, 0);
            find_sockets();
        } else if (code != EXIT_CASES + CASES_RENEW) {
            if (code != EXIT_REPORTED) {
                say_now("crash", WIFSIGNALED(status) ? signal_name(WTERMSIG(status)) : "exit", *running, "");
            }
            *running = NULL;
            put_word("renewed");
            end_line();
            publish_output();
            send_delayed();
        }
    }
}

#ifdef HAVE_TIMERS
static void *in_newest_thread(void *unused) {
    catch_failures();
    replace_workers();
    return unused;
}
#endif

/* In qemu-user, a copy that starts a thread aborts, unless the newest thread of the original has made the copy. */
void supervise(void) {
#ifdef HAVE_TIMERS
    pthread_t thread;
    if (getenv("MPI_CONFORM_EMULATED") && pthread_create(&thread, NULL, in_newest_thread, NULL) == 0) {
        pthread_join(thread, NULL);
        return;
    }
#endif
    replace_workers();
}
