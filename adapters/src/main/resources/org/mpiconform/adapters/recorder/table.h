/* All that the recorder remembers, in one hash table. */

enum kind {
    /* By a handle. */
    TYPE,
    OPERATION,
    COMMUNICATOR,
    FILE_HANDLE,
    WINDOW,
    MESSAGE,
    /* By an address or a hash. */
    CALLER,
    SEEN,
    SHAPES,
    VARIANTS,
    CHANNEL,
    LINEAGE,
    MEMBERS
};

/* What ranks have in common: a communicator, or a file, window or matched message that has come from one. */
typedef struct {
    /* The same on all its ranks; zero if it is not known. */
    uint64_t id;
    /* Names the line that lists the ranks. */
    uint64_t group;
    long long collectives;
    int rank, size, peers, inter, sources, destinations;
    /* Of a file. */
    int mode;
    long long displacement;
    uint64_t etype, filetype;
    const char *representation;
    /* Of a window. */
    const char *epoch;
    /* Of a message. */
    int source, tag;
} scope;

typedef struct entry {
    struct entry *next;
    enum kind kind;
    uint64_t key, id;
    long long number;
    int committed;
    const char *name;
    /* A scope, or the ids of the types that a type is made of. */
    void *more;
} entry;

static entry *buckets[1 << 14];

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15u + 0x632be59bd9b4e019u;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93u;
    return hash ^ hash >> 29;
}

static entry **link_to(enum kind kind, uint64_t key) {
    entry **link = &buckets[mix(kind, key) % LENGTH(buckets)];
    while (*link && ((*link)->key != key || (*link)->kind != kind)) {
        link = &(*link)->next;
    }
    return link;
}

static entry *find(enum kind kind, uint64_t key) {
    return *link_to(kind, key);
}

/* Without memory the recorder stops, and its callers finish on an entry that nobody keeps. */
static entry *find_or_add(enum kind kind, uint64_t key) {
    static entry spare;
    entry **link = link_to(kind, key);
    if (!*link && (*link = calloc(1, sizeof **link))) {
        (*link)->kind = kind;
        (*link)->key = key;
    }
    if (!*link) {
        stop_journal();
    }
    return *link ? *link : &spare;
}

static void forget(enum kind kind, uint64_t key) {
    entry **link = link_to(kind, key), *gone = *link;
    if (gone) {
        *link = gone->next;
        free(gone->more);
        free(gone);
    }
}

/* A handle is an integer or a pointer, and an argument is a word of which it may fill only a part. */
#define KEY(type, handle) ((uint64_t)(uintptr_t)(type)(intptr_t)(handle))
#define POINTER(type, argument) ((type *)(intptr_t)(argument))

static scope *scope_of(enum kind kind, uint64_t key) {
    static scope unknown;
    entry *known = find(kind, key);
    memset(&unknown, 0, sizeof unknown);
    return known && known->more ? known->more : &unknown;
}

/* A copy of another scope, under a new handle. */
static scope *new_scope(enum kind kind, uint64_t key, const scope *from, uint64_t id) {
    scope copy = *from;
    entry *made = find_or_add(kind, key);
    made->more = made->more ? made->more : malloc(sizeof copy);
    copy.id = id;
    copy.collectives = 0;
    if (made->more) {
        *(scope *)made->more = copy;
    }
    return scope_of(kind, key);
}
