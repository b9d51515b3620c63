/*
 * The C probe: an interpreter that makes the MPI calls it is sent and reports what it sees. It is never told the
 * answers. C99 with POSIX, for any mpi.h from MPI-3.0 on. The protocol is described in docs/protocol.md.
 */
#ifndef PROBE_H
#define PROBE_H

#define _XOPEN_SOURCE 700
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#define _FILE_OFFSET_BITS 64

#include <mpi.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define PROTOCOL_VERSION 1
#define MPI_SINCE(major, minor) (MPI_VERSION * 10 + MPI_SUBVERSION >= (major)*10 + (minor))
#if defined(MPI_ABI_VERSION) && MPI_ABI_VERSION > 0
#define STANDARD_ABI
#endif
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

typedef enum { NUMBER, SYMBOL, BYTES, VARIABLE, LIST } value_kind;

typedef struct value {
    value_kind kind;
    long long number; /* of a NUMBER, or the slot of a VARIABLE */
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
void say_now(const char *what, const char *detail, const char *within, const char *site);
void give_up(const char *reason);

/* ---- steps.c */

/* Through which interface the own call of the current step is made. */
extern enum binding { BINDING_C, BINDING_MPIF, BINDING_MPI, BINDING_F08, BINDING_JAVA } binding;

extern int rank, ranks;
extern long long case_serial;
extern const char *volatile *running; /* the MPI function in progress, or NULL; shared with the supervisor */
extern const char *last_call;

void start_steps(void);
int run_cases(void);
void begin_call(const char *function, int local);
void check(int code);
void skip(const char *reason);
int may_abandon_call(void);
void abandon_call(const char *signal, const char *site);

/* sites.c */
const char *crash_site(int signal, const void *context);
void agree_to_go_on(void);
void restart_clock(void);
int is_between(long long succeeded, long long not_begun);

/* For the probe's own questions about types, and for any other call. */
#define ASK(function, ...) (begin_call(#function, 1), check(function(__VA_ARGS__)))
#define CALL(function, ...) (begin_call(#function, 0), check(function(__VA_ARGS__)))

/* ---- operands.c: every number, handle and pointer is held as a long long. */

enum { MOST_STEPS = 1024, LOCALS = 32, KEPT_BY_STEP = 3 };

#define HELD(handle) ((long long)(intptr_t)(handle))
#define AS(type, v) ((type)(intptr_t)number_of(v))

typedef struct {
    long long number;
    long long length; /* of an array */
    size_t width;     /* of its items */
    MPI_Status status;
} variable;

variable *variable_of(const value *v);
long long number_of(const value *v);
long long item_at(const void *array, size_t width, long long i);
void set_item(void *array, size_t width, long long i, long long number);
size_t width_of(const value *sort);
void *array_of(const value *v, size_t width);
MPI_Status *status_of(const value *v, int poisoned);
void *allocate(const value *v, long long length, size_t width);
void release_allocations(int unused);

/* ---- stubs.c, which is generated. Both tables are sorted by name. */

typedef struct {
    const char *name;
    long long number;
} constant;

typedef struct {
    const char *name;
    void (*call)(value *const *operands);
    int in_fortran;        /* its number in interfaces.F90, or 0 */
    const char *signature; /* as fortran.c describes */
} stub;

extern constant constants[];
extern const stub stubs[];
extern const size_t constant_count, stub_count;

void define_constants(void);
long long abi_value(const value *operand);

/* ---- fortran.c */

extern int sentinel_written;

void require_binding(void);
void call_in_fortran(const stub *procedure, value *const *operands);
int is_fortran_bottom(long long address);

/* ---- named.c */

int find_named(const char *symbol, MPI_Datatype *type);
const char *name_of(MPI_Datatype type);
void put_platform(void);
void put_error_class(int code);
MPI_Errhandler returning_handler(void);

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

enum { BUFFERS = 4 };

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
    int fills; /* in a call that computes, the rounds so far */
    struct round_report *reports;
} arena;

/* The sources are that many spans of one width in a row. */
typedef struct {
    long long low, width, widest, weight;
    int senders, bits, least, passes;
    int read; /* how many passes have been read */
} numbering;

arena read_arena(const value *v, int which);
void place_arena(arena *a, unsigned char *origin);
void reserve_arena(arena *a);
void release_buffers(void);
int get_stretch(const arena *a, size_t i, long long *low, long long *high);
int blank_of(const arena *a);
int find_stray(const arena *a, long long *offset);
void clear_arena(const arena *a);
void require_within(const arena *a, long long bytes, long long extents, long long count, MPI_Datatype datatype);

/* ---- images.c */

void load_image(const arena *a, const value *image, long long at);
void put_image(const arena *a);

/* ---- values.c */

void fill_values(arena *a, value *const *operands);
void collect_values(arena *a, value *const *operands);
void put_values(const arena *a);

/* ---- operations.c */

void operate_on(MPI_Datatype datatype, MPI_Aint extent, int entries, const MPI_Aint *offsets, const int *sizes);
void add_entries(void *in, void *inout, int *copies, MPI_Datatype *datatype);
void compose_entries(void *in, void *inout, int *copies, MPI_Datatype *datatype);

/* ---- origins.c */

void read_pass(numbering *n, arena *const *buffers, size_t count);
int begin_pass(numbering *n, arena *const *buffers, size_t count);
void put_origins(const arena *a, const numbering *n);

/* ---- disk.c */

typedef struct {
    int number;
    fenced known; /* the contents when they were last looked at */
    fenced watch; /* or, of a large file, which bytes to digest; its size is then the least since that was set */
    long long known_size;
} scratch_file;

extern const char *file_prefix;

const char *path_of(const scratch_file *file);
void prefill(scratch_file *file, long long size, int exists);
void discard(scratch_file *file);
void put_changes(scratch_file *file);

/* ---- instructions.c */

void run_instructions(value *const *instructions, size_t count);
void discard_files(void);
arena *buffer_of(const value *v);
scratch_file *file_of(const value *name);
const numbering *last_numbering(void);

/* ---- observations.c */

void observe(value *const *a, size_t count);
void put_measures(MPI_Datatype datatype);

/* ---- decoding.c and routines.c: the procedures that are not MPI's, and the callbacks of keys. */

void envelope_of(MPI_Datatype, MPI_Count *integers, MPI_Count *addresses, MPI_Count *counts, MPI_Count *datatypes);
void member_of(MPI_Datatype datatype, int index, MPI_Datatype *member);
void release(MPI_Datatype *datatype);
void put_combiner(int combiner);
void put_returned(MPI_Datatype datatype);
void pack_basic(const void *values, int *at, int count, MPI_Datatype, int size, void *packed, int room, int *position);
void unpack_basic(void *values, int *at, int count, MPI_Datatype, int size, const void *packed, int room,
                  int *position);
void address_at(const void *base, int target, MPI_Aint *address);
void require_one_node(void);
int add_one(MPI_Datatype datatype, int keyval, void *state, void *in, void *out, int *flag);
int decline(MPI_Datatype datatype, int keyval, void *state, void *in, void *out, int *flag);
int record_type(MPI_Datatype datatype, int keyval, void *attribute, void *state);
int record_win(MPI_Win win, int keyval, void *attribute, void *state);
void forget_deletions(void);
void put_deletions(void);

/* ---- segments.c */

void note_older_segments(void);
void list_segments(const char *output);
void remove_segments(void);

/* ---- surroundings.c */

void require_preloads(void);
const char *plain_path(const char *path);
void survey(const char *path);
void try_file(const char *path, int printing);

/* controls.c */
void print_controls(void);
void print_accepted(char **settings);

/* ---- supervisor.c */

enum { CASES_QUIT, CASES_RENEW, CASES_WARM };

void catch_failures(void);
void supervise(void);
void limit_processor_time(long long milliseconds);
void keep_yielding(int wanted);

#endif
