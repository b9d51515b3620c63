/*
 * The functions of user operations. They cannot decode a type, so operate_on says where its entries lie. Like a
 * function that serves several types, they know it by its handle, and do nothing for another; unless that is the null
 * handle.
 */
#include "probe.h"

enum { MODULUS = 101 };

static MPI_Datatype known_type;
static MPI_Aint copy_extent;
static int entry_count;
static const MPI_Aint *entry_offsets;
static const int *entry_sizes;

void operate_on(MPI_Datatype datatype, MPI_Aint extent, int entries, const MPI_Aint *offsets, const int *sizes) {
    known_type = datatype;
    copy_extent = extent;
    entry_count = entries;
    entry_offsets = offsets;
    entry_sizes = sizes;
}

/* An entry need not be aligned. The size of a real is negative. */
typedef union {
    int16_t i2;
    int32_t i4;
    int64_t i8;
    float r4;
    double r8;
} entry;

static long long load(const char *place, int size) {
    entry e;
    memcpy(&e, place, (size_t)abs(size));
    return size == 2 ? e.i2 : size == 4 ? e.i4 : size == 8 ? e.i8 : size == -4 ? (long long)e.r4 : (long long)e.r8;
}

static void store(char *place, int size, long long number) {
    entry e = size == 2    ? (entry){.i2 = (int16_t)number}
              : size == 4  ? (entry){.i4 = (int32_t)number}
              : size == 8  ? (entry){.i8 = number}
              : size == -4 ? (entry){.r4 = (float)number}
                           : (entry){.r8 = (double)number};
    memcpy(place, &e, (size_t)abs(size));
}

static void apply(const char *in, char *inout, int copies, MPI_Datatype datatype, int composes) {
    if (datatype != known_type && known_type != MPI_DATATYPE_NULL) {
        return;
    }
    for (MPI_Aint copy = 0; copy < copies; copy++) {
        for (int k = 0; k < entry_count; k++) {
            MPI_Aint at = copy * copy_extent + entry_offsets[k];
            unsigned long long a = (unsigned long long)load(in + at, entry_sizes[k]);
            unsigned long long b = (unsigned long long)load(inout + at, entry_sizes[k]);
            unsigned long long slope = a / MODULUS * (b / MODULUS) % MODULUS;
            store(inout + at, entry_sizes[k],
                  (long long)(composes ? slope * MODULUS + (a / MODULUS * b + a) % MODULUS : a + b));
        }
    }
}

void add_entries(void *in, void *inout, int *copies, MPI_Datatype *datatype) {
    apply(in, inout, *copies, *datatype, 0);
}

void compose_entries(void *in, void *inout, int *copies, MPI_Datatype *datatype) {
    apply(in, inout, *copies, *datatype, 1);
}
