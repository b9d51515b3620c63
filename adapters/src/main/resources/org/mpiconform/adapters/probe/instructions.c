/* Runs the program of this rank for one step. Each instruction is a list that starts with a word. */
#include "probe.h"

static arena buffers[BUFFERS];
static arena *reserved[BUFFERS];
static size_t reserved_count;
static numbering numbers;
static scratch_file files[MOST_STEPS];
static size_t files_used;

arena *buffer_of(const value *v) {
    return &buffers[v->number % BUFFERS];
}

scratch_file *file_of(const value *name) {
    return &files[(name->number - LOCALS) / KEPT_BY_STEP];
}

const numbering *last_numbering(void) {
    return &numbers;
}

static void run_all(value *const *instructions, size_t count);

static int by_name(const void *name, const void *entry) {
    return strcmp(name, ((const stub *)entry)->name);
}

static const stub *stub_named(const value *name) {
    const stub *found = bsearch(name->text, stubs, stub_count, sizeof *stubs, by_name);
    if (!found) {
        give_up("unknown procedure");
    }
    return found;
}

#define INSTRUCTION(word) static void run_##word(value *const *a, size_t count)

/* call PROCEDURE OPERAND... */
INSTRUCTION(call) {
    (void)count;
    stub_named(a[0])->call(a + 1);
}

/* The same through the step's binding. */
INSTRUCTION(own) {
    if (binding == BINDING_C) {
        run_call(a, count);
    } else {
        call_in_fortran(stub_named(a[0]), a + 1);
    }
}

/* measure TYPE */
INSTRUCTION(measure) {
    (void)count;
    put_measures(AS(MPI_Datatype, a[0]));
}

/* found FLAG NOTATION OPERAND... */
INSTRUCTION(found) {
    if (number_of(a[0])) {
        observe(a + 1, count - 1);
    } else {
        put_word("ABSENT");
    }
}

/* assign VARIABLE OPERAND */
INSTRUCTION(assign) {
    (void)count;
    variable_of(a[0])->number = number_of(a[1]);
}

/* store SORT POINTER OPERAND */
INSTRUCTION(store) {
    (void)count;
    set_item(AS(void *, a[1]), width_of(a[0]), 0, number_of(a[2]));
}

/* allocate VARIABLE SORT LENGTH */
INSTRUCTION(allocate) {
    (void)count;
    allocate(a[0], number_of(a[2]), width_of(a[1]));
}

/* reserve BUFFER ARENA NUMBERED OBSERVED [POINTER] */
INSTRUCTION(reserve) {
    static unsigned char nothing;
    arena *buffer = buffer_of(a[0]);
    *buffer = read_arena(a[1], (int)(buffer - buffers));
    buffer->numbered = (int)a[2]->number;
    buffer->observed = (int)a[3]->number;
    if (count > 4) {
        place_arena(buffer, number_of(a[4]) ? AS(unsigned char *, a[4]) : &nothing);
    } else {
        reserve_arena(buffer);
    }
    /* A library that reads it before the first pass must find the same whichever case ran before. */
    clear_arena(buffer);
    variable_of(a[0])->number = HELD(buffer->origin);
    reserved[reserved_count++] = buffer;
}

/* load BUFFER IMAGE OFFSET */
INSTRUCTION(load) {
    (void)count;
    load_image(buffer_of(a[0]), a[1], a[2]->number);
}

INSTRUCTION(fill) {
    (void)count;
    fill_values(buffer_of(a[0]), a + 1);
}

INSTRUCTION(collect) {
    (void)count;
    collect_values(buffer_of(a[0]), a + 1);
}

INSTRUCTION(read) {
    (void)a, (void)count;
    read_pass(&numbers, reserved, reserved_count);
}

/* overwrite BUFFER */
INSTRUCTION(overwrite) {
    (void)count;
    clear_arena(buffer_of(a[0]));
}

/* within BUFFER DISPLACEMENT IN_BYTES COUNT TYPE */
INSTRUCTION(within) {
    long long displacement = a[1]->number;
    (void)count;
    require_within(buffer_of(a[0]), a[2]->number ? displacement : 0, a[2]->number ? 0 : displacement, a[3]->number,
                   AS(MPI_Datatype, a[4]));
}

/* at_most NUMBER LIMIT REASON */
INSTRUCTION(at_most) {
    (void)count;
    if (number_of(a[0]) > number_of(a[1])) {
        skip(a[2]->text);
    }
}

/* file NAME SIZE EXISTS */
INSTRUCTION(file) {
    scratch_file *file = file_of(a[0]);
    (void)count;
    file->number = (int)(file - files);
    files_used = (size_t)file->number + 1;
    prefill(file, a[1]->number, (int)a[2]->number);
    variable_of(a[0])->number = HELD(path_of(file));
}

void discard_files(void) {
    for (; files_used > 0; files_used--) {
        if (files[files_used - 1].known.start) {
            discard(&files[files_used - 1]);
        }
    }
}

INSTRUCTION(agree) {
    (void)a, (void)count;
    agree_to_go_on();
}

/* passes LOW HIGH WIDEST SENDERS BITS LEAST INSTRUCTION... */
INSTRUCTION(passes) {
    long long low = a[0]->number, width = a[1]->number - low;
    numbers = (numbering){low, width, a[2]->number, 0, (int)a[3]->number, (int)a[4]->number, (int)a[5]->number, 0, 0};
    for (size_t i = 0; i < reserved_count; i++) {
        reserved[i]->first = numbers.senders > 1 ? rank * width + reserved[i]->low - low : 0;
    }
    while (begin_pass(&numbers, reserved, reserved_count)) {
        run_all(a + 6, count - 6);
    }
}

/* repeat TIMES INSTRUCTION... */
INSTRUCTION(repeat) {
    for (long long i = 0; i < a[0]->number; i++) {
        run_all(a + 1, count - 1);
    }
}

/* when FLAG INSTRUCTION... */
INSTRUCTION(when) {
    run_all(a + 1, number_of(a[0]) ? count - 1 : 0);
}

/* cleanup AFTER BEFORE INSTRUCTION... */
INSTRUCTION(cleanup) {
    run_all(a + 2, is_between(a[0]->number, a[1]->number) ? count - 2 : 0);
}

#define KIND(word)                                                                                                     \
    { #word, run_##word }

static void run_all(value *const *instructions, size_t count) {
    static const struct {
        const char *word;
        void (*run)(value *const *, size_t);
    } kinds[] = {KIND(call),     KIND(own),     KIND(measure),   KIND(cleanup), {"observe", observe}, KIND(assign),
                 KIND(reserve),  KIND(within),  KIND(passes),    KIND(agree),   KIND(at_most),        KIND(repeat),
                 KIND(allocate), KIND(load),    KIND(found),     KIND(store),   KIND(file),           KIND(when),
                 KIND(fill),     KIND(collect), KIND(overwrite), KIND(read)};
    for (size_t i = 0; i < count; i++) {
        const value *next = instructions[i];
        size_t kind = next->kind == LIST && next->length > 0 ? 0 : LENGTH(kinds);
        while (kind < LENGTH(kinds) && !is_symbol(next->items[0], kinds[kind].word)) {
            kind++;
        }
        if (kind == LENGTH(kinds)) {
            give_up("unknown instruction");
        }
        kinds[kind].run(next->items + 1, next->length - 1);
    }
}

void run_instructions(value *const *instructions, size_t count) {
    reserved_count = 0;
    run_all(instructions, count);
}
