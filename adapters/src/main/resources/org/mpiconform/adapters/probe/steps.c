/* Runs cases step by step, and keeps the ranks in agreement about whether to go on. */
#include "probe.h"

#include <sched.h>
#include <setjmp.h>
#include <time.h>

#include <unistd.h>

enum { MOST_STEPS = 1024, MILLIS_AFTER_FAILURE = 60 };

int rank, ranks;
enum binding binding;
long long case_serial;
const char *volatile *running;

static const handler *const tables[] = {constructor_handlers, query_handlers,   decoding_handlers,
                                        caching_handlers,     packing_handlers, message_handlers,
                                        file_handlers,        access_handlers,  window_handlers};
/* For each step: what it made, and the two fields of that. */
static result results[MOST_STEPS][3];
static long long steps_made, current_step;
static unsigned seconds_per_step;
static int stopped, trapping;
static long long lag_millis;
static jmp_buf step_over;
static MPI_Comm control;

void start_steps(void) {
    running = shared_memory(sizeof *running);
    if (ranks > 1) {
        MPI_Comm_dup(MPI_COMM_WORLD, &control);
    }
}

/* Ranks may share a core, so they yield while they wait. Once any rank has stopped, all have, and none asks again. */
static void agree(int succeeded) {
    int all = succeeded, done = 0;
    MPI_Request request;
    if (ranks > 1 && !stopped) {
        *running = "agreement";
        MPI_Iallreduce(&succeeded, &all, 1, MPI_INT, MPI_MIN, control, &request);
        while (MPI_Test(&request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && !done) {
            sched_yield();
        }
        *running = NULL;
    }
    stopped = stopped || !all;
}

static long long clock_micros(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

/* The timer that makes ranks yield cuts each sleep short, and what is said to be left of one may never shrink. */
static void lag_behind(void) {
    const struct timespec nap = {0, 500000};
    long long end = clock_micros() + 1000 * lag_millis;
    while (clock_micros() < end) {
        nanosleep(&nap, NULL);
    }
}

/* For a handler that has finished its preparations and is about to involve other ranks. */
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
    static const char *const local[] = {"MPI_Type_", "MPI_Get_", "MPI_Pack", "MPI_Unpack"};
    for (size_t i = 0; trapping && *running && binding == BINDING_C && i < LENGTH(local); i++) {
        if (strncmp(*running, local[i], strlen(local[i])) == 0) {
            return 1;
        }
    }
    return 0;
}

/* Leaves a signal handler, and the call that it has interrupted. */
void abandon_call(const char *signal) {
    start_line("trap");
    put_word(signal);
    put_word(*running);
    end_line();
    *running = NULL;
    longjmp(step_over, 1);
}

result *referenced(const value *v) {
    if (local_of(v)) {
        return local_of(v);
    }
    if (v->kind != REFERENCE || v->number < 0 || v->number >= steps_made) {
        give_up("a step refers to nothing");
    }
    return results[v->number]->same_as ? results[v->number]->same_as : results[v->number];
}

result *field_of(result *made, int field) {
    return made + 1 + field;
}

static void clear(result *made) {
    memset(made, 0, sizeof *made);
    memset(&made->status, POISON, sizeof made->status);
    made->type = MPI_DATATYPE_NULL;
    made->comm = MPI_COMM_NULL;
    made->keyval = MPI_KEYVAL_INVALID;
    made->file.handle = MPI_FILE_NULL;
    made->window.handle = MPI_WIN_NULL;
    made->file.number = (int)current_step;
}

static void release(result *made) {
    release_file(&made->file);
    if (made->owned) {
        CALL(MPI_Type_free, &made->type);
    }
    release_window(&made->window);
    if (made->comm != MPI_COMM_NULL) {
        CALL(MPI_Comm_free, &made->comm);
    }
    if (made->keyval != MPI_KEYVAL_INVALID && made->window_key) {
        CALL(MPI_Win_free_keyval, &made->keyval);
    } else if (made->keyval != MPI_KEYVAL_INVALID) {
        CALL(MPI_Type_free_keyval, &made->keyval);
    }
}

static void free_everything(const step *s) {
    (void)s;
    undo_caching();
    release_buffers();
    while (steps_made > 0) {
        steps_made--;
        for (size_t i = 0; i < LENGTH(*results); i++) {
            release(&results[steps_made][i]);
        }
    }
}

static void (*handler_for(const char *word))(const step *) {
    for (size_t i = 0; i < LENGTH(tables); i++) {
        for (const handler *h = tables[i]; h->word; h++) {
            if (strcmp(h->word, word) == 0) {
                return h->make;
            }
        }
    }
    return run_instructions;
}

/* The limit is for one call, of which a step may make several. */
void restart_clock(void) {
    alarm(seconds_per_step);
}

static int attempt(void (*make)(const step *), const step *s) {
    restart_clock();
    start_line("at");
    end_line();
    flush_output();
    forget_deletions();
    start_line("ok");
    if (setjmp(step_over)) {
        return 0;
    }
    require_binding();
    make(s);
    end_line();
    return 1;
}

/* Takes the binding off a word such as f08:type_size. */
static const char *choose_binding(const char *word) {
    static const char *const prefixes[] = {"c:", "mpif:", "mpi:", "f08:", "java:"};
    binding = BINDING_C;
    for (size_t i = 0; i < LENGTH(prefixes); i++) {
        if (strncmp(word, prefixes[i], strlen(prefixes[i])) == 0) {
            binding = (enum binding)i;
            return word + strlen(prefixes[i]);
        }
    }
    return word;
}

/* step INDEX WORD FORM MILLISECONDS, and then the instructions; or for a handler, its arguments and perhaps a plan */
static void run_step(const value *line) {
    step s;
    current_step = line->items[1]->number;
    if (current_step != steps_made || steps_made == MOST_STEPS) {
        give_up("steps out of order");
    }
    s.form = is_symbol(line->items[3], "C") ? FORM_C : is_symbol(line->items[3], "X") ? FORM_X : FORM_PLAIN;
    s.arguments = line->items + 5;
    s.count = line->length - 5;
    s.made = results[steps_made++];
    for (size_t i = 0; i < LENGTH(*results); i++) {
        clear(&s.made[i]);
    }
    limit_processor_time(line->items[4]->number);
    void (*make)(const step *) = handler_for(choose_binding(line->items[2]->text));
    int succeeded = attempt(make, &s);
    /* The others may wait for ever for a rank that has left a collective. */
    limit_processor_time(!succeeded && make == run_instructions ? MILLIS_AFTER_FAILURE : 0);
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
    steps_made = 0;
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

static void finalize(const step *s) {
    (void)s;
    *running = "MPI_Finalize";
    check(MPI_Finalize());
}

/* end INDEX, or finalize INDEX */
static void end_case(const value *line, void (*last)(const step *)) {
    current_step = line->items[1]->number;
    binding = BINDING_C;
    trapping = 0;
    attempt(last, NULL);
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
            end_case(line, free_everything);
            in_case = 0;
        } else if (is_symbol(word, "finalize") && in_case) {
            end_case(line, finalize);
            exit(0);
        }
    }
    return CASES_QUIT;
}
