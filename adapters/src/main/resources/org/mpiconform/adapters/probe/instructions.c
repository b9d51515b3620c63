/* Runs the program of this rank for one step. Each instruction is a list that starts with a word. */
#include "probe.h"

enum { LOCALS = 8 };

/* The first locals are buffers. */
static result locals[LOCALS];
static arena buffers[BUFFERS];
static arena *reserved[BUFFERS];
static size_t reserved_count;
static numbering numbers;

/* A local is written v0, v1 and so on. */
static int slot_of(const value *v) {
    return v->kind == SYMBOL && v->text[0] == 'v' && v->text[1] >= '0' && v->text[1] < '0' + LOCALS ? v->text[1] - '0'
                                                                                                    : -1;
}

result *local_of(const value *v) {
    return slot_of(v) < 0 ? NULL : &locals[slot_of(v)];
}

void *pointer_of(const value *v) {
    return slot_of(v) >= 0 ? buffer_of(&buffers[slot_of(v)]) : is_symbol(v, "IN_PLACE") ? MPI_IN_PLACE : NULL;
}

static void run_all(value *const *instructions, size_t count);

/* call PROCEDURE OPERAND... */
static void call(value *const *a, size_t count) {
    const stub *found = stubs;
    while (found->name && !is_symbol(a[0], found->name)) {
        found++;
    }
    if (!found->name) {
        give_up("unknown procedure");
    }
    (void)count;
    found->call(a + 1);
}

/* commit TYPE */
static void commit(value *const *a, size_t count) {
    (void)count;
    commit_once(a[0]);
}

/* reserve BUFFER ARENA NUMBERED */
static void reserve(value *const *a, size_t count) {
    arena *buffer = &buffers[slot_of(a[0])];
    (void)count;
    *buffer = read_arena(a[1], slot_of(a[0]));
    buffer->numbered = (int)a[2]->number;
    buffer->observed = 1;
    reserve_arena(buffer);
    /* A library that reads it before the first pass must find the same whichever case ran before. */
    long long low, high;
    for (size_t i = 0; get_stretch(buffer, i, &low, &high); i++) {
        memset(buffer->origin + low, blank_of(buffer), (size_t)(high - low));
    }
    reserved[reserved_count++] = buffer;
}

/* within BUFFER DISPLACEMENT IN_BYTES COUNT TYPE */
static void within(value *const *a, size_t count) {
    long long displacement = a[1]->number;
    (void)count;
    require_block_within(&buffers[slot_of(a[0])], a[2]->number ? displacement : 0, a[2]->number ? 0 : displacement,
                         a[3]->number, type_of(a[4]));
}

static void agree(value *const *a, size_t count) {
    (void)a, (void)count;
    agree_to_go_on();
}

/* passes LOW HIGH BITS LEAST INSTRUCTION...: the bytes from LOW to HIGH of all ranks are numbered in one row. */
static void passes(value *const *a, size_t count) {
    long long low = a[0]->number, width = a[1]->number - low;
    numbers = (numbering){low, width, ranks * width, 0, ranks, (int)a[2]->number, (int)a[3]->number, 0};
    for (size_t i = 0; i < reserved_count; i++) {
        reserved[i]->first = rank * width + reserved[i]->low - low;
    }
    while (begin_pass(&numbers, reserved, reserved_count)) {
        run_all(a + 4, count - 4);
    }
}

/* observe SORT OPERAND */
static void observe(value *const *a, size_t count) {
    (void)count;
    if (is_symbol(a[0], "BUFFER") && a[1]->kind == LIST) {
        put_word("[ ]");
    } else if (is_symbol(a[0], "BUFFER")) {
        put_origins(&buffers[slot_of(a[1])], &numbers);
    } else if (is_symbol(a[0], "COMM")) {
        put_word(comm_of(a[1]) == MPI_COMM_NULL ? "COMM_NULL" : "VALID");
    } else {
        put_count(number_of(a[1]));
    }
}

static void run_all(value *const *instructions, size_t count) {
    static const struct {
        const char *word;
        void (*run)(value *const *, size_t);
    } kinds[] = {HANDLER(call),  HANDLER(commit), HANDLER(reserve), HANDLER(within),
                 HANDLER(agree), HANDLER(passes), HANDLER(observe)};
    for (size_t i = 0; i < count; i++) {
        const value *next = instructions[i];
        size_t kind = 0;
        while (kind < LENGTH(kinds) &&
               !(next->length > 0 && next->kind == LIST && is_symbol(next->items[0], kinds[kind].word))) {
            kind++;
        }
        if (kind == LENGTH(kinds)) {
            give_up("unknown instruction");
        }
        kinds[kind].run(next->items + 1, next->length - 1);
    }
}

void run_instructions(const step *s) {
    reserved_count = 0;
    run_all(s->arguments, s->count);
}
