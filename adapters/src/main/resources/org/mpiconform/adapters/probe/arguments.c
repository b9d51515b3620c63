/* Turns the values of a step into C arguments. */
#include "probe.h"

static const struct {
    const char *symbol;
    int number;
} constants[] = {{"UNDEFINED", MPI_UNDEFINED},
                 {"MAX_OBJECT_NAME", MPI_MAX_OBJECT_NAME},
                 {"C", MPI_ORDER_C},
                 {"FORTRAN", MPI_ORDER_FORTRAN},
                 {"BLOCK", MPI_DISTRIBUTE_BLOCK},
                 {"CYCLIC", MPI_DISTRIBUTE_CYCLIC},
                 {"NONE", MPI_DISTRIBUTE_NONE},
                 {"DFLT", MPI_DISTRIBUTE_DFLT_DARG},
                 {"INTEGER", MPI_TYPECLASS_INTEGER},
                 {"REAL", MPI_TYPECLASS_REAL},
                 {"COMPLEX", MPI_TYPECLASS_COMPLEX},
                 {"RDONLY", MPI_MODE_RDONLY},
                 {"RDWR", MPI_MODE_RDWR},
                 {"WRONLY", MPI_MODE_WRONLY},
                 {"CREATE", MPI_MODE_CREATE},
                 {"EXCL", MPI_MODE_EXCL},
                 {"APPEND", MPI_MODE_APPEND},
                 {"SEQUENTIAL", MPI_MODE_SEQUENTIAL},
                 {"SEEK_SET", MPI_SEEK_SET},
                 {"SEEK_CUR", MPI_SEEK_CUR},
                 {"SEEK_END", MPI_SEEK_END},
                 {"PROC_NULL", MPI_PROC_NULL},
                 {"WIN_BASE", MPI_WIN_BASE},
                 {"WIN_SIZE", MPI_WIN_SIZE},
                 {"WIN_DISP_UNIT", MPI_WIN_DISP_UNIT},
                 {"WIN_CREATE_FLAVOR", MPI_WIN_CREATE_FLAVOR},
                 {"WIN_MODEL", MPI_WIN_MODEL}};

void put_constants(void) {
    for (size_t i = 0; i < LENGTH(constants); i++) {
        put_word("constant");
        put_word(constants[i].symbol);
        put_number(constants[i].number);
        end_line();
    }
}

long long number_of(const value *v) {
    for (size_t i = 0; v->kind == SYMBOL && i < LENGTH(constants); i++) {
        if (is_symbol(v, constants[i].symbol)) {
            return constants[i].number;
        }
    }
    return v->kind == NUMBER ? v->number : referenced(v)->number;
}

long long number(const step *s, size_t i) {
    return number_of(s->arguments[i]);
}

int integer(const step *s, size_t i) {
    return (int)number(s, i);
}

int length(const step *s, size_t i) {
    return (int)s->arguments[i]->length;
}

/* A symbol stands for a null pointer. */
#define DEFINE_ARRAY_OF(element, read)                                                                                 \
    element *array_of_##element(const value *list) {                                                                   \
        element *array = list->kind == LIST ? scratch(list->length * sizeof *array) : NULL;                            \
        for (size_t k = 0; array && k < list->length; k++) {                                                           \
            array[k] = (element)read(list->items[k]);                                                                  \
        }                                                                                                              \
        return array;                                                                                                  \
    }

DEFINE_ARRAY_OF(int, number_of)
DEFINE_ARRAY_OF(MPI_Aint, number_of)
DEFINE_ARRAY_OF(MPI_Count, number_of)
DEFINE_ARRAY_OF(MPI_Datatype, type_of)

MPI_Comm comm_of(const value *v) {
    return v->kind == SYMBOL ? MPI_COMM_WORLD : referenced(v)->comm;
}

MPI_Status *status_of(const value *v) {
    return is_symbol(v, "STATUS_IGNORE") ? MPI_STATUS_IGNORE : &referenced(v)->status;
}

MPI_Datatype type_of(const value *v) {
    MPI_Datatype named = MPI_DATATYPE_NULL;
    if (v->kind != SYMBOL) {
        return referenced(v)->type;
    }
    if (!is_symbol(v, "DATATYPE_NULL") && !find_named(v->text, &named)) {
        skip("mpi.h does not define the type");
    }
    return named;
}

MPI_Datatype type(const step *s, size_t i) {
    return type_of(s->arguments[i]);
}

/* Commits as late as a program may, so that constructors and queries also meet types that are not committed. */
void commit_once(const value *v) {
    result *made = v->kind == REFERENCE ? referenced(v) : NULL;
    if (made && made->owned && !made->committed) {
        CALL(MPI_Type_commit, &made->type);
        made->committed = 1;
    }
}

MPI_Datatype committed_type(const step *s, size_t i) {
    commit_once(s->arguments[i]);
    return type(s, i);
}
