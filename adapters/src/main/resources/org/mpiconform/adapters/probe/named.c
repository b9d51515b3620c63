/* The named datatypes and error classes, and what the C compiler decides about the former. */
#include "probe.h"

#include <float.h>
#include <wchar.h>

typedef struct {
    const char *symbol;
    MPI_Datatype handle;
    int optional;
    long long last_case;
} named;

static named table[96];
static size_t known;

static void add(const char *symbol, MPI_Datatype handle, int optional) {
    named entry = {symbol, handle, optional, -1};
    table[known++] = entry;
}

static void put_layout(const char *symbol, size_t size, size_t alignment, int digits) {
    put_word("layout");
    put_word(symbol);
    put_number((long long)size);
    put_number((long long)alignment);
    put_number(digits);
    end_line();
}

/* The alignment that matters is the one inside a struct. */
#define MEASURE(symbol, c_type, digits)                                                                                \
    do {                                                                                                               \
        struct after_char {                                                                                            \
            char first;                                                                                                \
            c_type second;                                                                                             \
        };                                                                                                             \
        put_layout(symbol, sizeof(c_type), offsetof(struct after_char, second), digits);                               \
    } while (0)
#define REQUIRED(name) add(#name, MPI_##name, 0)
#define OPTIONAL(name) add(#name, MPI_##name, 1)
#define C_TYPE(name, c_type, digits)                                                                                   \
    add(#name, MPI_##name, 0);                                                                                         \
    MEASURE(#name, c_type, digits)

static void add_c_types(void) {
    C_TYPE(CHAR, char, 0);
    C_TYPE(SHORT, short, 0);
    C_TYPE(INT, int, 0);
    C_TYPE(LONG, long, 0);
    C_TYPE(LONG_LONG_INT, long long, 0);
    C_TYPE(SIGNED_CHAR, signed char, 0);
    C_TYPE(UNSIGNED_CHAR, unsigned char, 0);
    C_TYPE(UNSIGNED_SHORT, unsigned short, 0);
    C_TYPE(UNSIGNED, unsigned, 0);
    C_TYPE(UNSIGNED_LONG, unsigned long, 0);
    C_TYPE(UNSIGNED_LONG_LONG, unsigned long long, 0);
    C_TYPE(FLOAT, float, FLT_MANT_DIG);
    C_TYPE(DOUBLE, double, DBL_MANT_DIG);
    C_TYPE(LONG_DOUBLE, long double, LDBL_MANT_DIG);
    C_TYPE(WCHAR, wchar_t, 0);
    C_TYPE(C_BOOL, _Bool, 0);
    C_TYPE(INT8_T, int8_t, 0);
    C_TYPE(INT16_T, int16_t, 0);
    C_TYPE(INT32_T, int32_t, 0);
    C_TYPE(INT64_T, int64_t, 0);
    C_TYPE(UINT8_T, uint8_t, 0);
    C_TYPE(UINT16_T, uint16_t, 0);
    C_TYPE(UINT32_T, uint32_t, 0);
    C_TYPE(UINT64_T, uint64_t, 0);
    C_TYPE(C_COMPLEX, float _Complex, FLT_MANT_DIG);
    C_TYPE(C_DOUBLE_COMPLEX, double _Complex, DBL_MANT_DIG);
    C_TYPE(C_LONG_DOUBLE_COMPLEX, long double _Complex, LDBL_MANT_DIG);
    C_TYPE(BYTE, unsigned char, 0);
    C_TYPE(PACKED, unsigned char, 0);
    C_TYPE(AINT, MPI_Aint, 0);
    C_TYPE(OFFSET, MPI_Offset, 0);
    C_TYPE(COUNT, MPI_Count, 0);
    REQUIRED(LONG_LONG);
    REQUIRED(C_FLOAT_COMPLEX);
    REQUIRED(2INT);
    REQUIRED(FLOAT_INT);
    REQUIRED(DOUBLE_INT);
    REQUIRED(LONG_INT);
    REQUIRED(SHORT_INT);
    REQUIRED(LONG_DOUBLE_INT);
}

/* C++ lays out its complex types as C does, and every ABI does so for bool. */
static void add_cxx_types(void) {
    MEASURE("CXX_BOOL", _Bool, 0);
    MEASURE("CXX_FLOAT_COMPLEX", float _Complex, FLT_MANT_DIG);
    MEASURE("CXX_DOUBLE_COMPLEX", double _Complex, DBL_MANT_DIG);
    MEASURE("CXX_LONG_DOUBLE_COMPLEX", long double _Complex, LDBL_MANT_DIG);
#ifdef MPI_CXX_BOOL
    OPTIONAL(CXX_BOOL);
    OPTIONAL(CXX_FLOAT_COMPLEX);
    OPTIONAL(CXX_DOUBLE_COMPLEX);
    OPTIONAL(CXX_LONG_DOUBLE_COMPLEX);
#endif
}

static void add_fortran_types(void) {
#ifdef MPI_INTEGER
    OPTIONAL(INTEGER);
    OPTIONAL(REAL);
    OPTIONAL(DOUBLE_PRECISION);
    OPTIONAL(COMPLEX);
    OPTIONAL(LOGICAL);
    OPTIONAL(CHARACTER);
    OPTIONAL(2INTEGER);
    OPTIONAL(2REAL);
    OPTIONAL(2DOUBLE_PRECISION);
#endif
#ifdef MPI_DOUBLE_COMPLEX
    OPTIONAL(DOUBLE_COMPLEX);
#endif
#ifdef MPI_INTEGER1
    OPTIONAL(INTEGER1);
#endif
#ifdef MPI_INTEGER2
    OPTIONAL(INTEGER2);
#endif
#ifdef MPI_INTEGER4
    OPTIONAL(INTEGER4);
#endif
#ifdef MPI_INTEGER8
    OPTIONAL(INTEGER8);
#endif
#ifdef MPI_INTEGER16
    OPTIONAL(INTEGER16);
#endif
#ifdef MPI_REAL2
    OPTIONAL(REAL2);
#endif
#ifdef MPI_REAL4
    OPTIONAL(REAL4);
#endif
#ifdef MPI_REAL8
    OPTIONAL(REAL8);
#endif
#ifdef MPI_REAL16
    OPTIONAL(REAL16);
#endif
#ifdef MPI_COMPLEX4
    OPTIONAL(COMPLEX4);
#endif
#ifdef MPI_COMPLEX8
    OPTIONAL(COMPLEX8);
#endif
#ifdef MPI_COMPLEX16
    OPTIONAL(COMPLEX16);
#endif
#ifdef MPI_COMPLEX32
    OPTIONAL(COMPLEX32);
#endif
#ifdef MPI_LOGICAL1
    OPTIONAL(LOGICAL1);
#endif
#ifdef MPI_LOGICAL2
    OPTIONAL(LOGICAL2);
#endif
#ifdef MPI_LOGICAL4
    OPTIONAL(LOGICAL4);
#endif
#ifdef MPI_LOGICAL8
    OPTIONAL(LOGICAL8);
#endif
#ifdef MPI_LOGICAL16
    OPTIONAL(LOGICAL16);
#endif
}

/* Libraries mark a type that they lack with the null handle, or with one that has no size. */
static int provided(const named *entry) {
    int size = 0;
    return !entry->optional ||
           (entry->handle != MPI_DATATYPE_NULL && MPI_Type_size(entry->handle, &size) == MPI_SUCCESS && size > 0);
}

void put_platform(void) {
    const int one = 1;
    add_c_types();
    add_cxx_types();
    add_fortran_types();
    put_word("endian");
    put_word(*(const char *)&one ? "little" : "big");
    end_line();
    put_word("provides");
    for (size_t i = 0; i < known; i++) {
        if (provided(&table[i])) {
            put_word(table[i].symbol);
        }
    }
    end_line();
}

int find_named(const char *symbol, MPI_Datatype *handle) {
    for (size_t i = 0; i < known; i++) {
        if (strcmp(table[i].symbol, symbol) == 0) {
            *handle = table[i].handle;
            table[i].last_case = case_serial;
            return 1;
        }
    }
    return 0;
}

/* Two names may share a handle; then the one that this case used is meant. */
const char *name_of(MPI_Datatype handle) {
    const char *symbol = handle == MPI_DATATYPE_NULL ? "DATATYPE_NULL" : NULL;
    for (size_t i = 0; i < known && handle != MPI_DATATYPE_NULL; i++) {
        if (table[i].handle == handle && (!symbol || table[i].last_case == case_serial)) {
            symbol = table[i].symbol;
        }
    }
    return symbol;
}

/* The standard ABI gives two handlers each other's numbers in one of its tables, and a library may follow either. */
MPI_Errhandler returning_handler(void) {
#ifdef STANDARD_ABI
    MPI_Errhandler usual = MPI_ERRHANDLER_NULL;
    if (MPI_File_get_errhandler(MPI_FILE_NULL, &usual) == MPI_SUCCESS && usual == MPI_ERRORS_ABORT) {
        return usual;
    }
#endif
    return MPI_ERRORS_RETURN;
}

void put_error_class(int code) {
#define CLASS(name)                                                                                                    \
    { MPI_##name, #name }
    static const struct {
        int number;
        const char *symbol;
    } classes[] = {CLASS(ERR_BUFFER),
                   CLASS(ERR_COUNT),
                   CLASS(ERR_TYPE),
                   CLASS(ERR_TAG),
                   CLASS(ERR_COMM),
                   CLASS(ERR_RANK),
                   CLASS(ERR_REQUEST),
                   CLASS(ERR_DIMS),
                   CLASS(ERR_ARG),
                   CLASS(ERR_UNKNOWN),
                   CLASS(ERR_OTHER),
                   CLASS(ERR_INTERN),
                   CLASS(ERR_KEYVAL),
                   CLASS(ERR_TRUNCATE),
                   CLASS(ERR_NO_MEM),
                   CLASS(ERR_CONVERSION),
                   CLASS(ERR_UNSUPPORTED_OPERATION),
                   CLASS(ERR_UNSUPPORTED_DATAREP),
                   CLASS(ERR_FILE),
                   CLASS(ERR_NOT_SAME),
                   CLASS(ERR_AMODE),
                   CLASS(ERR_NO_SUCH_FILE),
                   CLASS(ERR_FILE_EXISTS),
                   CLASS(ERR_BAD_FILE),
                   CLASS(ERR_ACCESS),
                   CLASS(ERR_NO_SPACE),
                   CLASS(ERR_QUOTA),
                   CLASS(ERR_READ_ONLY),
                   CLASS(ERR_IO),
                   CLASS(ERR_WIN),
                   CLASS(ERR_BASE),
                   CLASS(ERR_SIZE),
                   CLASS(ERR_DISP),
                   CLASS(ERR_RMA_RANGE),
                   CLASS(ERR_RMA_ATTACH),
                   CLASS(ERR_RMA_SHARED),
                   CLASS(ERR_RMA_FLAVOR),
                   CLASS(ERR_RMA_SYNC)};
    int error_class = code;
    MPI_Error_class(code, &error_class);
    for (size_t i = 0; i < LENGTH(classes); i++) {
        if (classes[i].number == error_class) {
            put_word(classes[i].symbol);
            return;
        }
    }
    put_number(error_class);
}
