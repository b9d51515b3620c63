/* The variables of a case, and the values of operands. */
#include "probe.h"

static variable variables[LOCALS + KEPT_BY_STEP * MOST_STEPS];

/* The memory of variables that last until the case ends. */
static fenced allocations[KEPT_BY_STEP * MOST_STEPS];
static size_t allocated;

/* What a call writes to a constant is dropped. */
variable *variable_of(const value *v) {
    static variable dropped;
    if (v->kind == VARIABLE && (v->number < 0 || v->number >= (long long)LENGTH(variables))) {
        give_up("no such variable");
    }
    return v->kind == VARIABLE ? &variables[v->number] : &dropped;
}

static int by_name(const void *name, const void *entry) {
    return strcmp(name, ((const constant *)entry)->name);
}

static long long named(const value *v) {
    const constant *found = bsearch(v->text, constants, constant_count, sizeof *constants, by_name);
    MPI_Datatype type;
    if (found) {
        return found->number;
    } else if (find_named(v->text, &type)) {
        return HELD(type);
    } else if (is_symbol(v, "ANCHOR")) {
        return HELD(anchor());
    } else if (is_symbol(v, "EXTRA_STATE")) {
        return case_serial;
    } else if (!is_symbol(v, "NULL")) {
        skip("mpi.h does not define the type");
    }
    return 0;
}

long long item_at(const void *array, size_t width, long long i) {
    return width == 1   ? ((const volatile unsigned char *)array)[i]
           : width == 4 ? ((const volatile int32_t *)array)[i]
                        : ((const volatile int64_t *)array)[i];
}

void set_item(void *array, size_t width, long long i, long long number) {
    if (width == 1) {
        ((unsigned char *)array)[i] = (unsigned char)number;
    } else if (width == 4) {
        ((int32_t *)array)[i] = (int32_t)number;
    } else {
        ((int64_t *)array)[i] = number;
    }
}

size_t width_of(const value *sort) {
    return is_symbol(sort, "BYTE")                                 ? 1
           : is_symbol(sort, "AINT") || is_symbol(sort, "ADDRESS") ? sizeof(MPI_Aint)
           : is_symbol(sort, "LARGE")                              ? sizeof(MPI_Count)
           : is_symbol(sort, "TYPE")                               ? sizeof(MPI_Datatype)
#ifndef STANDARD_ABI
           : is_symbol(sort, "FINT") ? sizeof(MPI_Fint)
#endif
                                     : sizeof(int);
}

/* [plus A B], [minus A B], [or A...], [at SORT POINTER] or [field NAME STATUS] */
static long long evaluate(const value *list) {
    value *const *a = list->items;
    unsigned long long result = 0;
    if (is_symbol(a[0], "at")) {
        /* The pointer is what the last call gave, so a crash here is that call's. */
        const void *pointer = AS(void *, a[2]);
        begin_call(last_call, 0);
        long long number = item_at(pointer, width_of(a[1]), 0);
        *running = NULL;
        return number;
    }
    if (is_symbol(a[0], "field")) {
        const MPI_Status *status = status_of(a[2], 0);
        return is_symbol(a[1], "SOURCE") ? status->MPI_SOURCE
               : is_symbol(a[1], "TAG")  ? status->MPI_TAG
                                         : status->MPI_ERROR;
    }
    for (size_t i = 1; i < list->length; i++) {
        unsigned long long next = (unsigned long long)number_of(a[i]);
        result = is_symbol(a[0], "or")               ? result | next
                 : i > 1 && is_symbol(a[0], "minus") ? result - next
                                                     : result + next;
    }
    return (long long)result;
}

long long number_of(const value *v) {
    switch (v->kind) {
    case NUMBER:
        return v->number;
    case VARIABLE:
        return variable_of(v)->number;
    case BYTES:
        return HELD(v->text);
    case SYMBOL:
        return named(v);
    default:
        return evaluate(v);
    }
}

/* The items of a list, or else what a pointer points to. */
void *array_of(const value *v, size_t width) {
    if (v->kind != LIST) {
        return AS(void *, v);
    }
    void *array = scratch(v->length * width);
    for (size_t i = 0; i < v->length; i++) {
        set_item(array, width, (long long)i, number_of(v->items[i]));
    }
    return array;
}

MPI_Status *status_of(const value *v, int poisoned) {
    if (v->kind != VARIABLE) {
        return MPI_STATUS_IGNORE;
    }
    return memset(&variable_of(v)->status, POISON, poisoned ? sizeof(MPI_Status) : 0);
}

/* Gives a variable an array, which lasts as long as it does. */
void *allocate(const value *v, long long length, size_t width) {
    size_t size = length > 0 ? (size_t)length * width : 0;
    void *memory;
    if (v->number < LOCALS) {
        memory = scratch(size);
    } else if ((unsigned long long)length > SIZE_MAX / 2 / width || !try_fence(&allocations[allocated++], size)) {
        skip("the system grants no address space for so much memory");
        return NULL;
    } else {
        keep_pages_small(&allocations[allocated - 1]);
        memory = allocations[allocated - 1].start;
    }
    variable_of(v)->number = HELD(memory);
    variable_of(v)->length = length;
    variable_of(v)->width = width;
    return memory;
}

/* Memory that the library may still use is only forgotten. */
void release_allocations(int unused) {
    for (; allocated > 0; allocations[--allocated] = (fenced){NULL, 0}) {
        if (unused) {
            unfence(&allocations[allocated - 1]);
        }
    }
}
