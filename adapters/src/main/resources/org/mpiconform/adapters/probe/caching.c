/* The life of a type: commit, free, names and attributes. What a case does to a predefined type is undone at its end.
 */
#include "probe.h"

enum { MOST_CHANGES = 1024 };

static struct {
    MPI_Datatype datatype;
    int keyval; /* MPI_KEYVAL_INVALID for a change of name */
    char name[MPI_MAX_OBJECT_NAME];
} changes[MOST_CHANGES];
static size_t changes_made;

static intptr_t deleted[MOST_CHANGES];
static size_t deletions;

/* The attributes of this case that were last set in Fortran. */
static struct {
    intptr_t holder;
    int keyval;
} integer_valued[MOST_CHANGES];
static size_t integers_set;

static size_t find_integer(intptr_t holder, int keyval) {
    size_t i = 0;
    while (i < integers_set && (integer_valued[i].holder != holder || integer_valued[i].keyval != keyval)) {
        i++;
    }
    return i;
}

void note_language(intptr_t holder, int keyval) {
    size_t i = find_integer(holder, keyval);
    integers_set += i == integers_set;
    integer_valued[i].holder = holder;
    integer_valued[i].keyval = binding == BINDING_C ? MPI_KEYVAL_INVALID : keyval;
}

/* C is given a pointer to an attribute that was set in Fortran (MPI-5.0 19.3.7). */
void put_attribute(intptr_t holder, int keyval, void *attribute, int present) {
    if (!present) {
        put_word("ABSENT");
    } else if (binding == BINDING_C && find_integer(holder, keyval) < integers_set) {
        *running = "get_attr";
        MPI_Aint integer_value = *(volatile MPI_Aint *)attribute;
        *running = NULL;
        put_number(integer_value);
    } else {
        put_number((intptr_t)attribute);
    }
}

int keyval_of(const value *v) {
    return v->kind == SYMBOL ? (int)number_of(v) : referenced(v)->keyval;
}

void put_deletions(void) {
    put_word("[");
    for (size_t i = 0; i < deletions; i++) {
        put_number(deleted[i]);
    }
    put_word("]");
}

static int is_predefined(const value *v) {
    return v->kind != REFERENCE || !referenced(v)->owned;
}

void undo_caching(void) {
    integers_set = 0;
    while (changes_made > 0) {
        void *attribute;
        int present = 0;
        size_t i = --changes_made;
        if (changes[i].datatype == MPI_DATATYPE_NULL) {
            continue;
        }
        if (changes[i].keyval == MPI_KEYVAL_INVALID) {
            CALL(MPI_Type_set_name, changes[i].datatype, changes[i].name);
        } else {
            CALL(MPI_Type_get_attr, changes[i].datatype, changes[i].keyval, &attribute, &present);
        }
        if (present) {
            CALL(MPI_Type_delete_attr, changes[i].datatype, changes[i].keyval);
        }
    }
}

static void type_commit(const step *s) {
    MPI_Datatype named = type(s, 0);
    if (is_predefined(s->arguments[0])) {
        CALL(MPI_Type_commit, &named);
    } else {
        CALL(MPI_Type_commit, &referenced(s->arguments[0])->type);
        referenced(s->arguments[0])->committed = 1;
    }
}

static void type_free(const step *s) {
    MPI_Datatype handle = type(s, 0);
    if (!is_predefined(s->arguments[0])) {
        referenced(s->arguments[0])->owned = 0;
        referenced(s->arguments[0])->type = MPI_DATATYPE_NULL;
    }
    CALL(MPI_Type_free, &handle);
    put_word(handle == MPI_DATATYPE_NULL ? "DATATYPE_NULL" : "NOT_NULL");
    put_deletions();
}

static void type_get_name(const step *s) {
    char *name = scratch(MPI_MAX_OBJECT_NAME);
    int size = -POISON;
    CALL_IN_BINDING(MPI_Type_get_name, type(s, 0), name, &size);
    put_text(name, strnlen(name, MPI_MAX_OBJECT_NAME));
    put_number(size);
}

static void type_set_name(const step *s) {
    int size;
    if (is_predefined(s->arguments[0])) {
        CALL(MPI_Type_get_name, type(s, 0), changes[changes_made].name, &size);
        changes[changes_made].datatype = type(s, 0);
        changes[changes_made++].keyval = MPI_KEYVAL_INVALID;
    }
    CALL(MPI_Type_set_name, type(s, 0), s->arguments[1]->text);
}

static int add_one(MPI_Datatype datatype, int keyval, void *state, void *in, void *out, int *flag) {
    (void)datatype, (void)keyval, (void)state;
    *(void **)out = (void *)((uintptr_t)in + 1);
    *flag = 1;
    return MPI_SUCCESS;
}

static int decline(MPI_Datatype datatype, int keyval, void *state, void *in, void *out, int *flag) {
    add_one(datatype, keyval, state, in, out, flag);
    *flag = 0;
    return MPI_SUCCESS;
}

/* The state is the case that made the key: an attribute that outlived its case is not this one's business. */
int record_deletion(void *attribute, void *state) {
    if ((intptr_t)state == case_serial && deletions < MOST_CHANGES) {
        size_t i = deletions++;
        for (; i > 0 && deleted[i - 1] > (intptr_t)attribute; i--) {
            deleted[i] = deleted[i - 1];
        }
        deleted[i] = (intptr_t)attribute;
    }
    return MPI_SUCCESS;
}

static int record(MPI_Datatype datatype, int keyval, void *attribute, void *state) {
    (void)datatype, (void)keyval;
    return record_deletion(attribute, state);
}

void forget_deletions(void) {
    deletions = 0;
}

static void type_create_keyval(const step *s) {
    const value *copy = s->arguments[0];
    MPI_Type_copy_attr_function *copy_fn = is_symbol(copy, "TYPE_DUP_FN")  ? MPI_TYPE_DUP_FN
                                           : is_symbol(copy, "ADD_ONE_FN") ? add_one
                                           : is_symbol(copy, "DECLINE_FN") ? decline
                                                                           : MPI_TYPE_NULL_COPY_FN;
    MPI_Type_delete_attr_function *delete_fn =
        is_symbol(s->arguments[1], "RECORD_FN") ? record : MPI_TYPE_NULL_DELETE_FN;
    CALL(MPI_Type_create_keyval, copy_fn, delete_fn, &s->made->keyval, (void *)(intptr_t)case_serial);
    put_word(s->made->keyval == MPI_KEYVAL_INVALID ? "KEYVAL_INVALID" : "VALID");
}

/* An attribute on a predefined type can no longer be deleted once its key is freed. */
static void type_free_keyval(const step *s) {
    int keyval = referenced(s->arguments[0])->keyval;
    referenced(s->arguments[0])->keyval = MPI_KEYVAL_INVALID;
    for (size_t i = 0; i < changes_made; i++) {
        if (keyval != MPI_KEYVAL_INVALID && changes[i].keyval == keyval) {
            changes[i].datatype = MPI_DATATYPE_NULL;
        }
    }
    CALL(MPI_Type_free_keyval, &keyval);
    put_word(keyval == MPI_KEYVAL_INVALID ? "KEYVAL_INVALID" : "VALID");
}

static int keyval(const step *s) {
    return keyval_of(s->arguments[1]);
}

static void type_set_attr(const step *s) {
    CALL_IN_BINDING(MPI_Type_set_attr, type(s, 0), keyval(s), (void *)(intptr_t)number(s, 2));
    note_language((intptr_t)type(s, 0), keyval(s));
    if (is_predefined(s->arguments[0]) && keyval(s) != MPI_KEYVAL_INVALID) {
        changes[changes_made].datatype = type(s, 0);
        changes[changes_made++].keyval = keyval(s);
    }
    put_deletions();
}

static void type_get_attr(const step *s) {
    void *attribute = NULL;
    int present = POISON;
    CALL_IN_BINDING(MPI_Type_get_attr, type(s, 0), keyval(s), &attribute, &present);
    put_attribute((intptr_t)type(s, 0), keyval(s), attribute, present);
}

static void type_delete_attr(const step *s) {
    CALL(MPI_Type_delete_attr, type(s, 0), keyval(s));
    put_deletions();
}

const handler caching_handlers[] = {{"type_commit", type_commit},
                                    {"type_free", type_free},
                                    {"type_get_name", type_get_name},
                                    {"type_set_name", type_set_name},
                                    {"type_create_keyval", type_create_keyval},
                                    {"type_free_keyval", type_free_keyval},
                                    {"type_set_attr", type_set_attr},
                                    {"type_get_attr", type_get_attr},
                                    {"type_delete_attr", type_delete_attr},
                                    {NULL, NULL}};
