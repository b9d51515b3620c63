/* Goes through the arguments of a call: each time to hash them, and again to write them if they are new. */

enum pass { HASHING, WRITING, WRITING_SHAPE };

/* A detail is what a loop may change without making another kind of operation: a tag, an offset, a communicator. */
enum part { SHAPE, DETAIL, REMARK };

/* A case can hold no longer array. */
enum { MAX_ITEMS = 100000, MAX_CHANNELS = 4096 };

typedef struct {
    enum pass pass;
    uint64_t shape, detail;
    /* How many messages have gone before on the channel of its send and on that of its receive; -1 if not known. */
    long long order[2];
    scope *collective;
} description;

typedef struct {
    const char *name;
    long long value;
} constant;

/* Returns whether the value is to be written, and has then written its name. */
static int put(description *d, enum part part, const char *name, uint64_t value) {
    if (d->pass == HASHING && part != REMARK) {
        uint64_t *hash = part == SHAPE ? &d->shape : &d->detail;
        *hash = mix(*hash, value);
    }
    int wanted = d->pass == WRITING || (d->pass == WRITING_SHAPE && part == SHAPE);
    if (wanted && name) {
        say(" %s=", name);
    }
    return wanted;
}

static void say_number(long long value, const constant *symbols) {
    while (symbols && symbols->name && symbols->value != value) {
        symbols++;
    }
    if (symbols && symbols->name) {
        say("%s", symbols->name);
    } else {
        say("%lld", value);
    }
}

static void put_number(description *d, enum part part, const char *name, long long value, const constant *symbols) {
    if (put(d, part, name, (uint64_t)value)) {
        say_number(value, symbols);
    }
}

static void put_id(description *d, enum part part, const char *name, uint64_t id) {
    if (put(d, part, name, id)) {
        say("%llx", (unsigned long long)id);
    }
}

/* Only for a string that is always at the same address. */
static void put_word(description *d, const char *name, const char *word) {
    if (word && put(d, SHAPE, name, (uintptr_t)word)) {
        say("%s", word);
    }
}

static void put_buffer(description *d, const char *name, const void *buffer) {
    put_word(d, name, buffer == MPI_IN_PLACE ? "IN_PLACE" : buffer == MPI_BOTTOM ? "BOTTOM" : "GIVEN");
}

/* The id of a predefined type is the address of its name. */
static void put_type_id(description *d, const char *name, uint64_t id, int committed) {
    if (put(d, SHAPE, name, id + (uint64_t)committed)) {
        const entry *predefined = find(MEMBERS, id);
        if (predefined && predefined->name) {
            say("%s", predefined->name);
        } else {
            say(id ? "$%llx%s" : "?", (unsigned long long)id, committed ? "" : "!");
        }
    }
}

/* The library is never asked about a handle, which may be garbage. A constructor takes a type committed or not. */
static void put_type(description *d, const char *name, MPI_Datatype type, int constructing) {
    const entry *known = find(TYPE, KEY(MPI_Datatype, type));
    put_type_id(d, name, known ? known->id : 0, constructing || (known && known->committed));
}

static void put_operation(description *d, const char *name, MPI_Op operation) {
    const entry *known = find(OPERATION, KEY(MPI_Op, operation));
    put_word(d, name, known ? known->name : "?");
}

/* Returns how many items are to follow. */
static long long open_array(description *d, const char *name, const void *array, long long length) {
    if (put(d, SHAPE, name, (uint64_t)length)) {
        say(length < 0 || (length > 0 && !array) ? "?" : length > MAX_ITEMS ? "<" : "[");
    }
    return !array ? 0 : length > MAX_ITEMS ? MAX_ITEMS : length;
}

static void separate(const description *d) {
    if (d->pass != HASHING) {
        say(",");
    }
}

static void put_numbers(description *d, const char *name, const void *array, long long length, size_t width,
                        const constant *symbols) {
    for (long long i = 0, items = open_array(d, name, array, length); i < items; i++) {
        put_number(d, SHAPE, NULL, width == sizeof(int) ? ((const int *)array)[i] : ((const long long *)array)[i],
                   symbols);
        separate(d);
    }
}

static void put_types(description *d, const char *name, const MPI_Datatype *array, long long length, int constructing) {
    for (long long i = 0, items = open_array(d, name, array, length); i < items; i++) {
        put_type(d, NULL, array[i], constructing);
        separate(d);
    }
}

static const char *representation(const char *given) {
    static const char *const known[] = {"native", "internal", "external32"};
    for (size_t i = 0; given && i < LENGTH(known); i++) {
        if (strcmp(given, known[i]) == 0) {
            return known[i];
        }
    }
    return "?";
}

static void put_scope(description *d, scope *within, int collective) {
    put_id(d, SHAPE, "group", within->group);
    if (collective) {
        d->collective = within;
    } else {
        put_id(d, DETAIL, "scope", within->id);
    }
}

/* Messages of one channel match in their order. `side` is 0 for a send and 1 for a receive. */
static void put_order(description *d, int side, const scope *within, int peer, int tag) {
    static int channels;
    if (d->pass == HASHING) {
        uint64_t key = mix(mix(within->id, (uint64_t)side), (uint64_t)peer << 32 | (uint32_t)tag);
        entry *channel = find(CHANNEL, key);
        if (!channel && channels < MAX_CHANNELS) {
            channels++;
            channel = find_or_add(CHANNEL, key);
        }
        d->order[side] = channel ? channel->number++ : -1;
    }
    put_number(d, REMARK, side ? "received" : "sent", d->order[side], NULL);
}

static void put_view(description *d, const scope *file) {
    put_word(d, "mode", file->mode & MPI_MODE_RDONLY ? "RDONLY" : file->mode & MPI_MODE_WRONLY ? "WRONLY" : "RDWR");
    put_number(d, SHAPE, "sequential", (file->mode & MPI_MODE_SEQUENTIAL) != 0, NULL);
    if (file->representation) {
        put_number(d, DETAIL, "view_disp", file->displacement, NULL);
        put_type_id(d, "view_etype", file->etype, 1);
        put_type_id(d, "view_filetype", file->filetype, 1);
        put_word(d, "view_datarep", file->representation);
    }
}

/* These queries are local, and correct on an open file that is not sequential. */
static void put_position(description *d, const scope *file, MPI_File handle, int individual, int reads) {
    MPI_Offset position = 0, size = 0;
    if (file->group && !(file->mode & MPI_MODE_SEQUENTIAL)) {
        if (individual && PMPI_File_get_position(handle, &position) == MPI_SUCCESS) {
            put_number(d, DETAIL, "position", position, NULL);
        }
        if (reads && d->pass == WRITING && PMPI_File_get_size(handle, &size) == MPI_SUCCESS) {
            put_number(d, REMARK, "file_size", size, NULL);
        }
    }
}

/* The status of this thread's last file access, unless it has since received a message. */
static __thread MPI_Status last_status;
static __thread uint64_t last_access;

static void put_status(description *d, const MPI_Status *status) {
    MPI_Count bytes = 0;
    if (status && status != MPI_STATUS_IGNORE && PMPI_Get_elements_x(status, MPI_BYTE, &bytes) == MPI_SUCCESS) {
        put_id(d, DETAIL, "access", memcmp(status, &last_status, sizeof *status) == 0 ? last_access : 0);
        put_number(d, DETAIL, "bytes", bytes, NULL);
    }
}

static int is_root(const scope *within, int root) {
    return within->inter ? root == MPI_ROOT : root == within->rank;
}

/* Whether a rank has a block of its own in a collective with a root. */
static int is_leaf(const scope *within, int root) {
    return !within->inter || (root != MPI_ROOT && root != MPI_PROC_NULL);
}
