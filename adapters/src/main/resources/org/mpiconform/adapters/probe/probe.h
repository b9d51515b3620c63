/*
 * The C probe: an interpreter that makes the MPI calls it is sent and reports what it sees. It is never told the
 * answers. C99 with POSIX, for any mpi.h from MPI-3.0 on. The protocol is described in docs/protocol.md.
 */
#ifndef PROBE_H
#define PROBE_H

#define _XOPEN_SOURCE 700
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE

#include <mpi.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define PROTOCOL_VERSION 1
#define MPI_SINCE(major, minor) (MPI_VERSION * 10 + MPI_SUBVERSION >= (major)*10 + (minor))
#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* ---- memory.c: the probe keeps out of the heap, which the library under test may have damaged. */

#define POISON 0x55
#define ADDRESS_REACH (1 << 20)

/* Whole pages between two guard pages. */
typedef struct {
    unsigned char *start;
    size_t size;
} fenced;

void *shared_memory(size_t size);
void fence(fenced *memory, size_t size);
void unfence(fenced *memory);
int try_fence(fenced *memory, size_t size);
void keep_pages_small(const fenced *memory);
long long count_equal(const unsigned char *bytes, long long size, int value);
const unsigned char *first_nonzero(const fenced *memory);
void *scratch(size_t size);
void release_scratch(void);
unsigned char *anchor(void);
int near_anchor(long long address, long long *offset);
void forget_anchor(void);

/* ---- input.c */

typedef enum { NUMBER, SYMBOL, BYTES, REFERENCE, LIST } value_kind;

typedef struct value {
    value_kind kind;
    long long number; /* of a NUMBER or REFERENCE */
    const char *text; /* of a SYMBOL, or the decoded BYTES, ending in a zero */
    size_t length;    /* of BYTES or a LIST */
    struct value **items;
    struct value *next;
} value;

void open_input(const char *path);
void follow_input(long long seconds);
const value *read_line(void);
int is_symbol(const value *v, const char *name);

/* ---- output.c: only whole lines are written. */

void open_output(const char *path);
void put_word(const char *word);
void put_number(long long number);
void put_count(long long count);
void put_aint(long long displacement);
void put_bound(long long bound);
void put_text(const char *text, size_t length);
void put_bytes(const unsigned char *bytes, size_t length);
void end_line(void);
void discard_line(void);
void flush_output(void);
void publish_output(void);
void delay_output(void);
void send_delayed(void);
void say_now(const char *what, const char *detail, const char *within);
void give_up(const char *reason);

/* ---- steps.c */

typedef enum { FORM_PLAIN, FORM_X, FORM_C } call_form;

typedef struct {
    MPI_File handle;
    int number, was_read;
    fenced known; /* the contents when they were last looked at */
    fenced watch; /* or, of a large file, which bytes to digest; its size is then the least since that was set */
    long long known_size;
} scratch_file;

typedef struct {
    MPI_Win handle;
    int dynamic;
    unsigned char *base;
    long long size;
    fenced memory; /* unless the library allocated it */
} window;

/* Through which interface the main call of the current step is made. */
extern enum binding { BINDING_C, BINDING_MPIF, BINDING_MPI, BINDING_F08, BINDING_JAVA } binding;

/* What a step made. */
typedef struct result {
    struct result *same_as; /* for a step that only names what another made */
    scratch_file file;
    window window;
    int window_key;
    MPI_Datatype type;
    int owned;
    int committed;
    MPI_Status status;
    int keyval;
    long long number;
    MPI_Comm comm;
    MPI_Request request;
} result;

typedef struct {
    call_form form;
    value *const *arguments;
    size_t count;
    result *made;
} step;

typedef struct {
    const char *word;
    void (*make)(const step *);
} handler;

#define HANDLER(name)                                                                                                  \
    { #name, name }

extern int rank, ranks;
extern long long case_serial;
extern const char *volatile *running; /* the MPI function in progress, or NULL; shared with the supervisor */

void start_steps(void);
int run_cases(void);
void check(int code);
void skip(const char *reason);
int may_abandon_call(void);
void abandon_call(const char *signal);
void agree_to_go_on(void);
void restart_clock(void);
result *referenced(const value *v);
result *field_of(result *made, int field);

#define CALL(function, ...) (*running = #function, check(function(__VA_ARGS__)))
#if MPI_SINCE(4, 0)
#define CALL_C(function, ...) CALL(function##_c, __VA_ARGS__)
#else
#define CALL_C(function, ...) skip("the library has no large-count calls")
#endif

/* For a call whose two forms take the same arguments but for their width. */
#define CALL_IN_FORM(s, function, ...)                                                                                 \
    do {                                                                                                               \
        if ((s)->form == FORM_C) {                                                                                     \
            CALL_C(function, __VA_ARGS__);                                                                             \
        } else {                                                                                                       \
            CALL(function, __VA_ARGS__);                                                                               \
        }                                                                                                              \
    } while (0)

#define CALL_IN_BINDING(function, ...)                                                                                 \
    (*running = #function, check(binding == BINDING_C ? function(__VA_ARGS__) : fortran_##function(__VA_ARGS__)))

/* ---- fortran.c */

void require_binding(void);
int is_fortran_bottom(intptr_t address);
int fortran_MPI_Type_size(MPI_Datatype, int *);
int fortran_MPI_Type_size_x(MPI_Datatype, MPI_Count *);
int fortran_MPI_Type_get_extent(MPI_Datatype, MPI_Aint *, MPI_Aint *);
int fortran_MPI_Type_get_extent_x(MPI_Datatype, MPI_Count *, MPI_Count *);
int fortran_MPI_Type_get_true_extent(MPI_Datatype, MPI_Aint *, MPI_Aint *);
int fortran_MPI_Type_get_true_extent_x(MPI_Datatype, MPI_Count *, MPI_Count *);
int fortran_MPI_Get_count(const MPI_Status *, MPI_Datatype, int *);
int fortran_MPI_Get_elements(const MPI_Status *, MPI_Datatype, int *);
int fortran_MPI_Get_elements_x(const MPI_Status *, MPI_Datatype, MPI_Count *);
int fortran_MPI_Type_get_envelope(MPI_Datatype, int *, int *, int *, int *);
int fortran_MPI_Type_get_contents(MPI_Datatype, int, int, int, int *, MPI_Aint *, MPI_Datatype *);
int fortran_MPI_Type_get_name(MPI_Datatype, char *, int *);
int fortran_MPI_File_get_view(MPI_File, MPI_Offset *, MPI_Datatype *, MPI_Datatype *, char *);
int fortran_MPI_Type_set_attr(MPI_Datatype, int, void *);
int fortran_MPI_Type_get_attr(MPI_Datatype, int, void *, int *);
int fortran_MPI_Win_set_attr(MPI_Win, int, void *);
int fortran_MPI_Win_get_attr(MPI_Win, int, void *, int *);
int fortran_MPI_Sendrecv(void *, int, MPI_Datatype, int, int, void *, int, MPI_Datatype, int, int, MPI_Comm,
                         MPI_Status *);
int fortran_MPI_Allreduce(void *, int *, int, MPI_Datatype, MPI_Op, MPI_Comm);

/* ---- arguments.c */

long long number_of(const value *v);
long long number(const step *s, size_t i);
int integer(const step *s, size_t i);
int length(const step *s, size_t i);
int *array_of_int(const value *list);
MPI_Aint *array_of_MPI_Aint(const value *list);
MPI_Count *array_of_MPI_Count(const value *list);
MPI_Datatype *array_of_MPI_Datatype(const value *list);
MPI_Comm comm_of(const value *v);
MPI_Status *status_of(const value *v);
void commit_once(const value *v);
MPI_Datatype type_of(const value *v);
MPI_Datatype type(const step *s, size_t i);
MPI_Datatype committed_type(const step *s, size_t i);
void put_constants(void);

/* ---- named.c */

int find_named(const char *symbol, MPI_Datatype *type);
const char *name_of(MPI_Datatype type);
void put_platform(void);
void put_error_class(int code);

/* ---- runs.c */

#define NOWHERE INT64_MIN

/* A source as one number. */
#define FROM(rank, offset) ((rank) * (1LL << 44) + (offset))

typedef struct {
    long long to, size, from;
} run;

typedef struct {
    fenced memory;
    size_t count;
} runs;

run *run_at(const runs *list, size_t i);
void add_run(runs *list, long long to, long long size, long long from);
void put_runs(const runs *list);

/* ---- buffers.c */

enum { BUFFERS = 2 };

/* What a buffer takes from the system, which is kept from call to call. */
typedef struct {
    fenced pages;
    runs found, next;
} storage;

/* The memory behind one buffer. The entries lie from origin + low to origin + high, inside start + size. */
typedef struct {
    long long low, high;
    int absolute, numbered, observed;
    unsigned char *origin, *start;
    long long size;
    long long first; /* if it is numbered, the index of the byte at low */
    const value *stretches;
    storage *memory;
} arena;

/* The sources are that many spans of one width in a row. */
typedef struct {
    long long low, width, widest, weight;
    int senders, bits, least, passes;
} numbering;

typedef struct {
    arena source, destination;
    numbering numbering;
    unsigned char *packed;
    long long room;
    const value *signature, *image;
    long long image_at;
} plan;

arena read_arena(const value *v, int which);
void place_arena(arena *a, unsigned char *origin);
void reserve_arena(arena *a);
void release_buffers(void);
int get_stretch(const arena *a, size_t i, long long *low, long long *high);
int blank_of(const arena *a);
int find_stray(const arena *a, long long *offset);
plan read_plan(const step *s);
plan read_plan_into(const step *s, unsigned char *destination);
void *buffer_of(const arena *a);
void require_block_within(const arena *a, long long bytes, long long extents, long long count, MPI_Datatype datatype);
void require_within(const arena *a, long long count, MPI_Datatype datatype);
int next_pass(plan *p);
void put_moves(const plan *p);
void clear_arena(const arena *a);
void load_plan(const plan *p);

/* ---- images.c */

void load_image(const arena *a, const value *image, long long at);
void put_image(const arena *a);

/* ---- origins.c */

int begin_pass(numbering *n, arena *const *buffers, size_t count);
void put_origins(const arena *a, const numbering *n);

/* ---- instructions.c, and stubs.c, whose table ends with a null name. */

typedef struct {
    const char *name;
    void (*call)(value *const *operands);
} stub;

extern const stub stubs[];

result *local_of(const value *v);
void *pointer_of(const value *v);
void run_instructions(const step *s);

/* ---- disk.c */

extern const char *file_prefix;

const char *path_of(const scratch_file *file);
void prefill(scratch_file *file, long long size, int exists);
void discard(scratch_file *file);
void put_changes(scratch_file *file);

/* ---- The handlers; each table ends with a null word. */

extern const handler constructor_handlers[], query_handlers[], decoding_handlers[], caching_handlers[],
    packing_handlers[], message_handlers[], file_handlers[], access_handlers[], window_handlers[];

void undo_caching(void);
void put_measures(MPI_Datatype datatype);
int is_derived(MPI_Datatype datatype);
scratch_file *file_of(const step *s);
void before_change(scratch_file *file);
void after_change(scratch_file *file);

void release_file(scratch_file *file);
void try_file(const char *path, int printing);
void forget_deletions(void);
void put_deletions(void);
int record_deletion(void *attribute, void *state);
int keyval_of(const value *v);
void note_language(intptr_t holder, int keyval);
void put_attribute(intptr_t holder, int keyval, void *attribute, int present);
void release_window(window *w);
void pack_buffer(call_form form, const plan *p, long long count, MPI_Datatype datatype, long long *position);
void unpack_buffer(call_form form, const plan *p, long long count, MPI_Datatype datatype, long long *position);

/* ---- surroundings.c */

void require_preloads(void);
const char *plain_path(const char *path);
void survey(const char *path);

/* ---- supervisor.c */

enum { CASES_QUIT, CASES_RENEW, CASES_WARM };

void catch_failures(void);
void supervise(void);
void limit_processor_time(long long milliseconds);
void keep_yielding(int wanted);

#endif
