/* Memory that comes straight from the system. */
#include "probe.h"

#include <sys/mman.h>
#include <unistd.h>

enum { CHUNK = 1 << 20, SCRATCH_ALIGNMENT = 64 };

typedef struct chunk {
    struct chunk *previous;
    size_t size, used;
} chunk;

static chunk *newest;
static fenced anchored;
static int anchor_in_use;

static void *map(size_t size, int protection, int sharing) {
    void *memory = mmap(NULL, size, protection, sharing | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        give_up("out of memory");
    }
    return memory;
}

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

static size_t page_size(void) {
    static size_t page;
    return page ? page : (page = (size_t)sysconf(_SC_PAGESIZE));
}

void *shared_memory(size_t size) {
    return map(size, PROT_READ | PROT_WRITE, MAP_SHARED);
}

void unfence(fenced *memory) {
    size_t page = page_size();
    if (memory->start) {
        munmap(memory->start - page, memory->size + 2 * page);
    }
    *memory = (fenced){NULL, 0};
}

/* Keeps the pages if they are as many as before. They take no memory until they are touched. */
int try_fence(fenced *memory, size_t size) {
    size_t page = page_size();
    size_t wanted = round_up(size ? size : 1, page);
    if (memory->size == wanted) {
        return 1;
    }
    unfence(memory);
    unsigned char *pages = mmap(NULL, wanted + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) {
        return 0;
    }
    *memory = (fenced){pages + page, wanted};
    return mprotect(memory->start, wanted, PROT_READ | PROT_WRITE) == 0;
}

void fence(fenced *memory, size_t size) {
    if (!try_fence(memory, size)) {
        give_up("out of memory");
    }
}

/* A huge page for each entry of a sparse buffer would exhaust the memory. */
void keep_pages_small(const fenced *memory) {
#ifdef MADV_NOHUGEPAGE
    madvise(memory->start, memory->size, MADV_NOHUGEPAGE);
#else
    (void)memory;
#endif
}

/* How many bytes at the start have that value. */
long long count_equal(const unsigned char *bytes, long long size, int value) {
    const uint64_t word = 0x0101010101010101u * (unsigned char)value;
    long long count = 0;
    while (count + (long long)sizeof word <= size && memcmp(bytes + count, &word, sizeof word) == 0) {
        count += (long long)sizeof word;
    }
    while (count < size && bytes[count] == value) {
        count++;
    }
    return count;
}

/* It looks only at the pages that have been touched. NULL if all are zero. */
const unsigned char *first_nonzero(const fenced *memory) {
    size_t page = page_size();
    unsigned char *touched = scratch(memory->size / page);
    if (mincore(memory->start, memory->size, (void *)touched) != 0) {
        give_up("cannot tell which pages were touched");
    }
    for (size_t i = 0; i < memory->size / page; i++) {
        size_t zeros = touched[i] & 1 ? (size_t)count_equal(memory->start + i * page, (long long)page, 0) : page;
        if (zeros < page) {
            return memory->start + i * page + zeros;
        }
    }
    return NULL;
}

/* Poisoned memory that lasts until the next line is read. */
void *scratch(size_t size) {
    size = round_up(size ? size : 1, SCRATCH_ALIGNMENT);
    if (!newest || newest->used + size > newest->size) {
        size_t total = size + CHUNK;
        chunk *fresh = map(total, PROT_READ | PROT_WRITE, MAP_PRIVATE);
        fresh->previous = newest;
        fresh->size = total;
        fresh->used = SCRATCH_ALIGNMENT;
        newest = fresh;
    }
    void *memory = (char *)newest + newest->used;
    newest->used += size;
    return memset(memory, POISON, size);
}

void release_scratch(void) {
    while (newest && newest->previous) {
        chunk *previous = newest->previous;
        munmap(newest, newest->size);
        newest = previous;
    }
    if (newest) {
        newest->used = SCRATCH_ALIGNMENT;
    }
}

/* The middle of the one block in which all absolute addresses lie. */
unsigned char *anchor(void) {
    fence(&anchored, 2 * ADDRESS_REACH);
    anchor_in_use = 1;
    return anchored.start + ADDRESS_REACH;
}

int near_anchor(long long address, long long *offset) {
    MPI_Aint base;
    if (!anchor_in_use) {
        return 0;
    }
    MPI_Get_address(anchor(), &base);
    if (address <= base - ADDRESS_REACH || address >= base + ADDRESS_REACH) {
        return 0;
    }
    *offset = address - base;
    return 1;
}

void forget_anchor(void) {
    anchor_in_use = 0;
}
