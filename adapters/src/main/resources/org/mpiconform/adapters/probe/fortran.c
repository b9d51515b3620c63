/*
 * Stand-ins for MPI's C functions that make the call in Fortran, through interfaces.F90. The build defines WITH_MPIF,
 * WITH_MPI or WITH_F08 for each interface that it links, and may say in WITHOUT_MPIF and so on why one is missing.
 */
#include "probe.h"

/* As interfaces.F90 numbers them. */
enum {
    SIZE = 1,
    SIZE_X,
    EXTENT,
    EXTENT_X,
    TRUE_EXTENT,
    TRUE_EXTENT_X,
    ENVELOPE,
    CONTENTS,
    NAME,
    COUNT,
    ELEMENTS,
    ELEMENTS_X,
    VIEW,
    TYPE_SET,
    TYPE_GET,
    WIN_SET,
    WIN_GET,
    SENDRECV,
    IN_PLACE,
    STATUS_IGNORE,
    BOTTOM,
    STATUS_LAYOUT
};
enum { STATUS_INTS = 64, MOST_NUMBERS = 8 };

typedef int entry_point(int operation, int64_t *numbers, void *first, void *second, MPI_Fint *status);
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

/* The inputs of a call, and then its outputs. */
static int64_t n[MOST_NUMBERS];
static MPI_Fint status_ints[STATUS_INTS];

static int call(int operation, int64_t a, int64_t b, int64_t c, void *first, void *second) {
    n[0] = a, n[1] = b, n[2] = c;
    return entry()(operation, n, first, second, status_ints);
}

#define ON_TYPE(operation, datatype) call(operation, MPI_Type_c2f(datatype), 0, 0, NULL, NULL)

#define ONE_OUTPUT(function, operation, number)                                                                        \
    int fortran_##function(MPI_Datatype datatype, number *size) {                                                      \
        int code = ON_TYPE(operation, datatype);                                                                       \
        *size = (number)n[0];                                                                                          \
        return code;                                                                                                   \
    }

#define TWO_OUTPUTS(function, operation, number)                                                                       \
    int fortran_##function(MPI_Datatype datatype, number *lb, number *extent) {                                        \
        int code = ON_TYPE(operation, datatype);                                                                       \
        *lb = (number)n[0], *extent = (number)n[1];                                                                    \
        return code;                                                                                                   \
    }

/* A status of mpi_f08 is made from the integer one, which is safe only if their public fields lie alike. */
static void require_status_layout(void) {
    MPI_Status marked;
    memset(&marked, 0, sizeof marked);
    marked.MPI_SOURCE = 1, marked.MPI_TAG = 2, marked.MPI_ERROR = 3;
    MPI_Status_c2f(&marked, status_ints);
    call(STATUS_LAYOUT, 0, 0, 0, NULL, NULL);
    if (n[0] != 1 || n[1] != 2 || n[2] != 3) {
        *running = NULL;
        skip("the probe cannot convert a status for this Fortran interface");
    }
}

#define OF_STATUS(function, operation, number)                                                                         \
    int fortran_##function(const MPI_Status *status, MPI_Datatype datatype, number *count) {                           \
        require_status_layout();                                                                                       \
        MPI_Status_c2f(status, status_ints);                                                                           \
        int code = ON_TYPE(operation, datatype);                                                                       \
        *count = (number)n[0];                                                                                         \
        return code;                                                                                                   \
    }

ONE_OUTPUT(MPI_Type_size, SIZE, int)
ONE_OUTPUT(MPI_Type_size_x, SIZE_X, MPI_Count)
TWO_OUTPUTS(MPI_Type_get_extent, EXTENT, MPI_Aint)
TWO_OUTPUTS(MPI_Type_get_extent_x, EXTENT_X, MPI_Count)
TWO_OUTPUTS(MPI_Type_get_true_extent, TRUE_EXTENT, MPI_Aint)
TWO_OUTPUTS(MPI_Type_get_true_extent_x, TRUE_EXTENT_X, MPI_Count)
OF_STATUS(MPI_Get_count, COUNT, int)
OF_STATUS(MPI_Get_elements, ELEMENTS, int)
OF_STATUS(MPI_Get_elements_x, ELEMENTS_X, MPI_Count)

int fortran_MPI_Type_get_envelope(MPI_Datatype datatype, int *ints, int *addresses, int *datatypes, int *combiner) {
    int code = ON_TYPE(ENVELOPE, datatype);
    *ints = (int)n[0], *addresses = (int)n[1], *datatypes = (int)n[2], *combiner = (int)n[3];
    return code;
}

/* The three arrays come back one after the other. Only as many handles as the envelope has are converted. */
int fortran_MPI_Type_get_contents(MPI_Datatype datatype, int most_ints, int most_addresses, int most_datatypes,
                                  int *ints, MPI_Aint *addresses, MPI_Datatype *datatypes) {
    int64_t *all = scratch(sizeof *all * (size_t)(most_ints + most_addresses + most_datatypes));
    int needed[4], code = MPI_Type_get_envelope(datatype, &needed[0], &needed[1], &needed[2], &needed[3]);
    n[3] = most_datatypes;
    code = code != MPI_SUCCESS ? code : call(CONTENTS, MPI_Type_c2f(datatype), most_ints, most_addresses, all, NULL);
    for (int i = 0; code == MPI_SUCCESS && i < needed[0]; i++) {
        ints[i] = (int)all[i];
    }
    for (int i = 0; code == MPI_SUCCESS && i < needed[1]; i++) {
        addresses[i] = (MPI_Aint)all[most_ints + i];
    }
    for (int i = 0; code == MPI_SUCCESS && i < needed[2]; i++) {
        datatypes[i] = MPI_Type_f2c((MPI_Fint)all[most_ints + most_addresses + i]);
    }
    return code;
}

int fortran_MPI_Type_get_name(MPI_Datatype datatype, char *name, int *size) {
    int code = call(NAME, MPI_Type_c2f(datatype), MPI_MAX_OBJECT_NAME, 0, name, NULL);
    *size = (int)n[0];
    return code;
}

int fortran_MPI_File_get_view(MPI_File file, MPI_Offset *disp, MPI_Datatype *etype, MPI_Datatype *filetype,
                              char *datarep) {
    int code = call(VIEW, MPI_File_c2f(file), MPI_MAX_DATAREP_STRING, 0, datarep, NULL);
    if (code == MPI_SUCCESS) {
        *disp = n[0], *etype = MPI_Type_f2c((MPI_Fint)n[1]), *filetype = MPI_Type_f2c((MPI_Fint)n[2]);
    }
    return code;
}

#define CACHING(kind, object, set, get)                                                                                \
    int fortran_MPI_##kind##_set_attr(object holder, int keyval, void *attribute) {                                    \
        return call(set, MPI_##kind##_c2f(holder), keyval, (intptr_t)attribute, NULL, NULL);                           \
    }                                                                                                                  \
    int fortran_MPI_##kind##_get_attr(object holder, int keyval, void *attribute, int *present) {                      \
        int code = call(get, MPI_##kind##_c2f(holder), keyval, predefined_key(keyval, get), NULL, NULL);               \
        *(void **)attribute = (void *)(intptr_t)n[0], *present = (int)n[1];                                            \
        return code;                                                                                                   \
    }

/* Fortran's own constants for the predefined keys, which a library may number apart from C's; 0 for any other key. */
static int predefined_key(int keyval, int operation) {
    const int keys[] = {MPI_WIN_BASE, MPI_WIN_SIZE, MPI_WIN_DISP_UNIT, MPI_WIN_CREATE_FLAVOR, MPI_WIN_MODEL};
    for (size_t i = 0; operation == WIN_GET && i < LENGTH(keys); i++) {
        if (keys[i] == keyval) {
            return (int)i + 1;
        }
    }
    return 0;
}

CACHING(Type, MPI_Datatype, TYPE_SET, TYPE_GET)
CACHING(Win, MPI_Win, WIN_SET, WIN_GET)

/* Fortran passes its own MPI_BOTTOM in place of a null pointer. */
int fortran_MPI_Sendrecv(void *out, int sent, MPI_Datatype out_type, int to, int tag, void *in, int room,
                         MPI_Datatype in_type, int from, int same_tag, MPI_Comm world, MPI_Status *status) {
    (void)same_tag, (void)world;
    if (status == MPI_STATUS_IGNORE) {
        return call(STATUS_IGNORE, to, from, tag, in, NULL);
    }
    require_status_layout();
    MPI_Status_c2f(status, status_ints);
    n[3] = MPI_Type_c2f(in_type), n[4] = to, n[5] = from, n[6] = tag;
    int code = call(SENDRECV, sent, MPI_Type_c2f(out_type), room, out == MPI_BOTTOM ? NULL : out,
                    in == MPI_BOTTOM ? NULL : in);
    MPI_Status_f2c(status_ints, status);
    return code;
}

int fortran_MPI_Allreduce(void *in_place, int *sum, int count, MPI_Datatype datatype, MPI_Op op, MPI_Comm world) {
    (void)in_place, (void)count, (void)datatype, (void)op, (void)world;
    int code = call(IN_PLACE, *sum, 0, 0, NULL, NULL);
    *sum = (int)n[0];
    return code;
}

/* MPI_BOTTOM may have another value in Fortran (MPI-5.0 19.3.9). */
int is_fortran_bottom(intptr_t address) {
    return binding != BINDING_C && call(BOTTOM, 0, 0, 0, NULL, NULL) == MPI_SUCCESS &&
           (n[0] == address || n[1] == address);
}
