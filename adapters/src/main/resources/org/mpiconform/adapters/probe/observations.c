/* Writes what a step has seen, in each of the notations that docs/protocol.md lists. */
#include "probe.h"

void put_measures(MPI_Datatype datatype) {
    MPI_Count size = POISON;
    MPI_Aint lb = POISON, extent = POISON, true_lb = POISON, true_extent = POISON;
    ASK(MPI_Type_size_x, datatype, &size);
    ASK(MPI_Type_get_extent, datatype, &lb, &extent);
    ASK(MPI_Type_get_true_extent, datatype, &true_lb, &true_extent);
    put_count(size);
    put_bound(lb);
    put_count(extent);
    put_bound(true_lb);
    put_count(true_extent);
}

static void put_constant(long long number, value *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (number_of(names[i]) == number) {
            put_word(names[i]->text);
            return;
        }
    }
    put_number(number);
}

/* POINTER KNOWN REACH [BOTTOM] */
static void put_distance(value *const *a, size_t count) {
    long long pointer = number_of(a[0]), distance = pointer - number_of(a[1]), reach = number_of(a[2]);
    if (count > 3 && (pointer == HELD(MPI_BOTTOM) || is_fortran_bottom(pointer))) {
        put_word("BOTTOM");
    } else if (!pointer) {
        put_word("NULL");
    } else if (distance < -reach || distance > reach) {
        put_word("ELSEWHERE");
    } else {
        put_number(distance);
    }
}

/* SIZE BASE MODEL FLAG */
static void put_owner(value *const *a) {
    if (number_of(a[3]) && number_of(a[2]) == MPI_WIN_SEPARATE) {
        put_word("WIN_SEPARATE");
        return;
    }
    begin_call("MPI_Win_shared_query", 0);
    put_number(number_of(a[0]) > 0 ? item_at(AS(void *, a[1]), 1, 0) - 1 : -1);
    *running = NULL;
}

/* ARRAY LENGTH */
static void put_array(value *const *a, void (*put)(long long), size_t width) {
    put_word("[");
    for (long long i = 0; i < number_of(a[1]); i++) {
        put(item_at(AS(void *, a[0]), width, i));
    }
    put_word("]");
}

static void put_type(long long datatype) {
    put_returned((MPI_Datatype)(intptr_t)datatype);
}

static void put_types(value *const *a) {
    put_array(a, put_type, sizeof(MPI_Datatype));
    for (long long i = 0; i < number_of(a[1]); i++) {
        release(AS(MPI_Datatype *, a[0]) + i);
    }
}

static void put_error_field(long long error) {
    int poisoned;
    memset(&poisoned, POISON, sizeof poisoned);
    if (error == poisoned) {
        put_word("UNCHANGED");
    } else {
        put_number(error);
    }
}

#define IS(name) is_symbol(notation, #name)

/* observe NOTATION OPERAND... */
void observe(value *const *a, size_t count) {
    const value *notation = *a++;
    count--;
    if (IS(NUMBER)) {
        put_number(number_of(a[0]));
    } else if (IS(COUNT) || IS(AT_LEAST)) {
        put_count(number_of(a[0]));
    } else if (IS(ORIGINS)) {
        put_origins(buffer_of(a[0]), last_numbering());
    } else if (IS(ADDRESS)) {
        put_aint(number_of(a[0]));
    } else if (IS(BOUND)) {
        put_bound(number_of(a[0]));
    } else if (IS(FLAG)) {
        put_number(number_of(a[0]) != 0);
    } else if (IS(CONSTANT)) {
        put_constant(number_of(a[0]), a + 1, count - 1);
    } else if (IS(HANDLE)) {
        put_word(a[number_of(a[0]) == number_of(a[1]) ? 1 : 2]->text);
    } else if (IS(ABI_VALUE)) {
        put_number(abi_value(a[0]));
    } else if (IS(COMBINER)) {
        put_combiner((int)number_of(a[0]));
    } else if (IS(TYPE_NAME)) {
        put_word(name_of(AS(MPI_Datatype, a[0])) ? name_of(AS(MPI_Datatype, a[0])) : "UNNAMED");
    } else if (IS(TEXT)) {
        put_text(AS(char *, a[0]), strnlen(AS(char *, a[0]), (size_t)variable_of(a[0])->length));
    } else if (IS(ERROR_FIELD)) {
        put_error_field(number_of(a[0]));
    } else if (IS(LITERAL)) {
        put_word(a[0]->kind == LIST ? "[ ]" : a[0]->text);
    } else if (IS(DISTANCE)) {
        put_distance(a, count);
    } else if (IS(OWNER)) {
        put_owner(a);
    } else if (IS(NUMBERS) || IS(ADDRESSES)) {
        put_array(a, IS(NUMBERS) ? put_number : put_aint, variable_of(a[0])->width);
    } else if (IS(TYPES)) {
        put_types(a);
    } else if (IS(DELETIONS)) {
        put_deletions();
    } else if (IS(SENTINEL)) {
        put_word(sentinel_written ? "WRITTEN" : "UNCHANGED");
    } else if (IS(VALUES)) {
        put_values(buffer_of(a[0]));
    } else if (IS(IMAGE)) {
        put_image(buffer_of(a[0]));
    } else if (IS(FILE)) {
        put_changes(file_of(a[0]));
    } else {
        give_up("unknown notation");
    }
}
