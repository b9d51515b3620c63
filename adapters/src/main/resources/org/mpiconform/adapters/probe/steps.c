/* Runs cases step by step, and keeps the ranks in agreement about whether to go on. */
#include "probe.h"

#include <sched.h>
#include <setjmp.h>
#include <time.h>

#include <unistd.h>

int rank, ranks;
enum binding binding;
long long case_serial;
const char *volatile *running;
const char *last_call;

static long long steps_begun, steps_succeeded, current_step;
static unsigned seconds_per_step;
static int stopped, trapping, call_is_local;
static long long lag_millis;
static jmp_buf step_over;
static MPI_Comm control;

void start_steps(void) {
    running = shared_memory(sizeof *running);
    if (ranks > 1) {
        MPI_Comm_dup(MPI_COMM_WORLD, &control);
    }
}

static long long clock_micros(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

/* Ranks may share a core, so they yield while they wait. After long, the other probably hangs, and they nap. */
static void wait_for(MPI_Request *request) {
    enum { PATIENT_MICROS = 250000 };
    const struct timespec nap = {0, 200000};
    long long start = clock_micros();
    int done = 0;
    while (MPI_Test(request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && !done) {
        if (clock_micros() - start < PATIENT_MICROS) {
            sched_yield();
        } else {
            nanosleep(&nap, NULL);
        }
    }
}

/* Once any rank has stopped, all have, and none asks again. */
static void agree(int succeeded) {
    int all = succeeded;
    MPI_Request request;
    if (ranks > 1 && !stopped) {
        *running = "agreement";
        MPI_Iallreduce(&succeeded, &all, 1, MPI_INT, MPI_MIN, control, &request);
        wait_for(&request);
        *running = NULL;
    }
    stopped = stopped || !all;
}

/* The timer that makes ranks yield cuts each sleep short, and what is said to be left of one may never shrink. */
static void lag_behind(void) {
    const struct timespec nap = {0, 500000};
    long long end = clock_micros() + 1000 * lag_millis;
    while (clock_micros() < end) {
        nanosleep(&nap, NULL);
    }
}

/* For a rank that has finished its preparations and is about to involve other ranks. */
void agree_to_go_on(void) {
    agree(1);
    if (stopped) {
        discard_line();
        put_word("halted");
        end_line();
        longjmp(step_over, 1);
    }
    lag_behind();
}

static void start_line(const char *word) {
    discard_line();
    put_word(word);
    put_number(current_step);
}

void begin_call(const char *function, int local) {
    *running = last_call = function;
    call_is_local = local;
}

void check(int code) {
    const char *function = *running;
    *running = NULL;
    if (code != MPI_SUCCESS) {
        start_line("error");
        put_error_class(code);
        put_word(function);
        end_line();
        longjmp(step_over, 1);
    }
}

void skip(const char *reason) {
    start_line("skip");
    put_text(reason, strlen(reason));
    end_line();
    longjmp(step_over, 1);
}

/* Any other call may leave a message or a lock behind, for a later case to meet. */
int may_abandon_call(void) {
    return trapping && *running && call_is_local && binding == BINDING_C;
}

/* Leaves a signal handler, and the call that it has interrupted. */
void abandon_call(const char *signal, const char *site) {
    start_line("trap");
    put_word(signal);
    put_word(*running);
    if (*site) {
        put_word(site);
    }
    end_line();
    *running = NULL;
    longjmp(step_over, 1);
}

/* Whether the case has come past one step, and not to another. */
int is_between(long long succeeded, long long not_begun) {
    return succeeded < steps_succeeded && not_begun >= steps_begun;
}

/* The limit is for one call, of which a step may make several. */
void restart_clock(void) {
    alarm(seconds_per_step);
}

static int attempt(void (*make)(value *const *, size_t), const value *line, size_t first) {
    restart_clock();
    start_line("at");
    end_line();
    flush_output();
    forget_deletions();
    sentinel_written = 0;
    start_line("ok");
    if (setjmp(step_over)) {
        return 0;
    }
    require_binding();
    make(line->items + first, line->length - first);
    end_line();
    return 1;
}

static void choose_binding(const value *word) {
    static const char *const words[] = {"c", "mpif", "mpi", "f08", "java"};
    binding = BINDING_C;
    while (binding < BINDING_JAVA && !is_symbol(word, words[binding])) {
        binding++;
    }
}

/* step INDEX BINDING MILLISECONDS MILLISECONDS_AFTER_FAILURE INSTRUCTION... */
static void run_step(const value *line) {
    current_step = line->items[1]->number;
    if (current_step != steps_begun++ || current_step == MOST_STEPS) {
        give_up("steps out of order");
    }
    choose_binding(line->items[2]);
    limit_processor_time(line->items[3]->number);
    int succeeded = attempt(run_instructions, line, 5);
    steps_succeeded += succeeded;
    limit_processor_time(succeeded ? 0 : line->items[4]->number);
    if (ranks > 1) {
        flush_output();
    }
    agree(succeeded);
    limit_processor_time(0);
}

/* case SERIAL SECONDS [LAG MILLISECONDS] [YIELD | TRAP] */
static void begin_case(const value *line, long long earlier) {
    case_serial = line->items[1]->number;
    seconds_per_step = (unsigned)line->items[2]->number;
    steps_begun = steps_succeeded = 0;
    stopped = 0;
    lag_millis = line->length > 4 && is_symbol(line->items[3], "LAG") ? line->items[4]->number : 0;
    forget_anchor();
    keep_yielding(is_symbol(line->items[line->length - 1], "YIELD"));
    trapping = is_symbol(line->items[line->length - 1], "TRAP");
    put_word("begin");
    put_number(case_serial);
    put_number(earlier);
    end_line();
}

static void finalize(value *const *instructions, size_t count) {
    (void)instructions, (void)count;
    begin_call("MPI_Finalize", 0);
    check(MPI_Finalize());
}

/* end INDEX INSTRUCTION..., or finalize INDEX */
static void end_case(const value *line, void (*last)(value *const *, size_t)) {
    current_step = line->items[1]->number;
    binding = BINDING_C;
    trapping = 0;
    release_allocations(attempt(last, line, 2));
    discard_files();
    release_buffers();
    keep_yielding(0);
    alarm(0);
    put_word("done");
    end_line();
    publish_output();
}

/* A new worker passes over the rest of the case in which the last one died. */
int run_cases(void) {
    long long earlier = 0;
    int in_case = 0;
    for (const value *line = read_line(); line; line = read_line()) {
        const value *word = line->length ? line->items[0] : line;
        if (is_symbol(word, "quit")) {
            break;
        } else if (is_symbol(word, "renew") && earlier > 0) {
            return CASES_RENEW;
        } else if (is_symbol(word, "warm")) {
            return CASES_WARM;
        } else if (is_symbol(word, "follow")) {
            follow_input(line->items[1]->number);
        } else if (is_symbol(word, "case")) {
            begin_case(line, earlier++);
            in_case = 1;
        } else if (is_symbol(word, "step") && in_case && !stopped) {
            run_step(line);
        } else if (is_symbol(word, "end") && in_case) {
            end_case(line, run_instructions);
            in_case = 0;
        } else if (is_symbol(word, "finalize") && in_case) {
            end_case(line, finalize);
            exit(0);
        }
    }
    return CASES_QUIT;
}
