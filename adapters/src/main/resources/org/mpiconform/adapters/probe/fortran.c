/*
 * Makes a call in Fortran, through interfaces.F90. The build defines WITH_MPIF, WITH_MPI or WITH_F08 for each interface
 * that it links, and may say in WITHOUT_MPIF and so on why one is missing.
 *
 * A procedure's signature has two letters for each parameter. The first is < for an input, > for an output, = for both,
 * and [ or ] for an array that goes in or out. The second is its kind: a number, a buffer, a key, a status, a name, a
 * data representation, or in capitals a handle.
 */
#include "probe.h"

int sentinel_written;

#ifdef STANDARD_ABI
void require_binding(void) {
    if (binding != BINDING_C) {
        skip("through the standard ABI, the probe makes calls only in C");
    }
}

void call_in_fortran(const stub *procedure, value *const *operands) {
    (void)procedure, (void)operands;
    require_binding();
}

int is_fortran_bottom(long long address) {
    (void)address;
    return 0;
}
#else

/* As interfaces.F90 numbers them. */
enum { BOTTOM = -1, STATUS_LAYOUT = -2, STATUS_INTS = 64, MOST_PARAMETERS = 16, UNSET = -POISON };

typedef int entry_point(int operation, int64_t *numbers, int *constants, void **pointers, MPI_Fint *status);
entry_point probe_mpif, probe_mpi, probe_f08;

#define NOT_BUILT "the probe was built without this Fortran interface"
#ifndef WITHOUT_MPIF
#define WITHOUT_MPIF NOT_BUILT
#endif
#ifndef WITHOUT_MPI
#define WITHOUT_MPI NOT_BUILT
#endif
#ifndef WITHOUT_F08
#define WITHOUT_F08 NOT_BUILT
#endif

static entry_point *entry(void) {
#ifdef WITH_MPIF
    if (binding == BINDING_MPIF) {
        return probe_mpif;
    }
#endif
#ifdef WITH_MPI
    if (binding == BINDING_MPI) {
        return probe_mpi;
    }
#endif
#ifdef WITH_F08
    if (binding == BINDING_F08) {
        return probe_f08;
    }
#endif
    skip(binding == BINDING_MPIF  ? WITHOUT_MPIF
         : binding == BINDING_MPI ? WITHOUT_MPI
         : binding == BINDING_F08 ? WITHOUT_F08
                                  : "the call needs a Java binding, which the targets java and ompi-java are");
    return NULL;
}

void require_binding(void) {
    if (binding != BINDING_C) {
        entry();
    }
}

/* For each parameter: its value or an array's length, which of Fortran's own constants it is if any, and its memory. */
static int64_t n[MOST_PARAMETERS];
static int which[MOST_PARAMETERS];
static void *pointers[MOST_PARAMETERS];
static MPI_Fint status_ints[STATUS_INTS];

static int call(int operation) {
    return entry()(operation, n, which, pointers, status_ints);
}

#define HANDLES(X)                                                                                                     \
    X('T', Type, Datatype)                                                                                             \
    X('F', File, File) X('W', Win, Win) X('C', Comm, Comm) X('O', Op, Op) X('R', Request, Request)

static int64_t to_fortran(char kind, long long number) {
#define C2F(letter, prefix, type) kind == letter ? MPI_##prefix##_c2f((MPI_##type)(intptr_t)number):
    return HANDLES(C2F) number;
}

static long long from_fortran(char kind, int64_t number) {
#define F2C(letter, prefix, type) kind == letter ? HELD(MPI_##prefix##_f2c((MPI_Fint)number)):
    return HANDLES(F2C) number;
}

/* A status of mpi_f08 is made from the integer one, which is safe only if their public fields lie alike. */
static void require_status_layout(void) {
    MPI_Status marked;
    int64_t fields[MOST_PARAMETERS];
    memset(&marked, 0, sizeof marked);
    marked.MPI_SOURCE = 1, marked.MPI_TAG = 2, marked.MPI_ERROR = 3;
    MPI_Status_c2f(&marked, status_ints);
    entry()(STATUS_LAYOUT, fields, which, pointers, status_ints);
    if (fields[0] != 1 || fields[1] != 2 || fields[2] != 3) {
        skip("the probe cannot convert a status for this Fortran interface");
    }
}

/* A library may give these other values in Fortran than in C. */
static int which_constant(char kind, const value *operand) {
    static const char *const names[] = {"BOTTOM",   "IN_PLACE",      "STATUS_IGNORE",     "WIN_BASE",
                                        "WIN_SIZE", "WIN_DISP_UNIT", "WIN_CREATE_FLAVOR", "WIN_MODEL"};
    for (size_t i = 0; strchr("bsk", kind) && i < LENGTH(names); i++) {
        if (is_symbol(operand, names[i])) {
            return (int)i + 1;
        }
    }
    return 0;
}

static void pass(size_t i, char direction, char kind, const value *operand) {
    static int64_t unused;
    which[i] = which_constant(kind, operand);
    if (direction == '[' || direction == ']') {
        n[i] = direction == ']' ? variable_of(operand)->length : operand->kind == LIST ? (int64_t)operand->length : 0;
        int64_t *items = pointers[i] = scratch(sizeof *items * (size_t)n[i]);
        for (int64_t k = 0; k < n[i]; k++) {
            items[k] = direction == ']' ? UNSET : to_fortran(kind, number_of(operand->items[k]));
        }
    } else if (kind == 'm' || kind == 'd') {
        n[i] = kind == 'm' ? MPI_MAX_OBJECT_NAME : MPI_MAX_DATAREP_STRING;
        pointers[i] = allocate(operand, n[i], 1);
    } else if (kind == 'b') {
        pointers[i] = number_of(operand) ? AS(void *, operand) : &unused;
    } else if (kind == 's' && !which[i]) {
        require_status_layout();
        MPI_Status_c2f(status_of(operand, direction == '>'), status_ints);
    } else if (kind != 's') {
        n[i] = direction == '>' ? UNSET : to_fortran(kind, number_of(operand));
    }
}

static void take(size_t i, char direction, char kind, const value *operand) {
    variable *result = variable_of(operand);
    if (direction == ']') {
        const int64_t *items = pointers[i];
        for (int64_t k = 0; k < n[i]; k++) {
            set_item(AS(void *, operand), result->width, k, items[k] == UNSET ? UNSET : from_fortran(kind, items[k]));
        }
    } else if (kind == 's' && which[i]) {
        sentinel_written |= n[i] != 0;
    } else if (kind == 's' && direction != '<') {
        MPI_Status_f2c(status_ints, &result->status);
    } else if (strchr(">=", direction) && !strchr("bmd", kind)) {
        result->number = from_fortran(kind, n[i]);
    }
}

void call_in_fortran(const stub *procedure, value *const *operands) {
    const char *signature = procedure->signature;
    if (!procedure->in_fortran) {
        skip("the probe does not make this call in Fortran");
    }
    for (size_t i = 0; signature[2 * i]; i++) {
        pass(i, signature[2 * i], signature[2 * i + 1], operands[i]);
    }
    begin_call(procedure->name, 0);
    check(call(procedure->in_fortran));
    for (size_t i = 0; signature[2 * i]; i++) {
        take(i, signature[2 * i], signature[2 * i + 1], operands[i]);
    }
}

/* MPI_BOTTOM may have another value in Fortran (MPI-5.0 19.3.9). */
int is_fortran_bottom(long long address) {
    return binding != BINDING_C && call(BOTTOM) == MPI_SUCCESS && (n[0] == address || n[1] == address);
}
#endif
