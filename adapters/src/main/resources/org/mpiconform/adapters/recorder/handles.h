/* Follows the types, operations, communicators and files that a program makes and frees. */

/* Beyond that many of one kind, a communicator cannot be told from its siblings. */
enum { MAX_SIBLINGS = 1000 };

static void predefined_type(MPI_Datatype type, const char *name) {
    entry *known = find_or_add(TYPE, KEY(MPI_Datatype, type));
    if (!known->name) {
        known->name = name;
        known->id = (uintptr_t)name;
        known->committed = 1;
        find_or_add(MEMBERS, known->id)->name = name;
    }
}

static void name_operation(MPI_Op operation, const char *name) {
    find_or_add(OPERATION, KEY(MPI_Op, operation))->name = name;
}

static uint64_t type_id(MPI_Datatype type) {
    const entry *known = find(TYPE, KEY(MPI_Datatype, type));
    return known ? known->id : 0;
}

static int is_committed(MPI_Datatype type) {
    const entry *known = find(TYPE, KEY(MPI_Datatype, type));
    return known && known->committed;
}

/* `number` counts the references to a handle, since a library may give one out again. */
static void made_type(const invocation *call, MPI_Datatype type, int committed, const MPI_Datatype *old,
                      long long olds) {
    entry *made = find_or_add(TYPE, KEY(MPI_Datatype, type));
    if (!made->name) {
        made->id = call->key;
        made->committed = committed;
        made->number = 1;
    }
    if (call->operation && olds > 0 && !find(MEMBERS, call->key)) {
        entry *members = find_or_add(MEMBERS, call->key);
        uint64_t *ids = members->more = malloc((size_t)olds * sizeof *ids);
        for (; ids && members->number < olds; members->number++) {
            ids[members->number] = type_id(old[members->number]);
        }
    }
}

/* Whether such a type is committed is not said, so it is taken to be. */
static void returned_type(MPI_Datatype type, uint64_t id) {
    entry *known = find_or_add(TYPE, KEY(MPI_Datatype, type));
    if (!known->name) {
        known->number++;
        known->id = id;
        known->committed = 1;
    }
}

static void returned_members(MPI_Datatype type, const MPI_Datatype *returned) {
    const entry *members = find(MEMBERS, type_id(type));
    for (long long i = 0; members && i < members->number; i++) {
        returned_type(returned[i], ((const uint64_t *)members->more)[i]);
    }
}

static void committed_type(MPI_Datatype type) {
    entry *known = find(TYPE, KEY(MPI_Datatype, type));
    if (known) {
        known->committed = 1;
    }
}

static void freed_type(const MPI_Datatype *type) {
    entry *known = type ? find(TYPE, KEY(MPI_Datatype, *type)) : NULL;
    if (known && !known->name && --known->number <= 0) {
        forget(TYPE, known->key);
    }
}

static uint64_t say_numbers(const char *name, const int *numbers, int count) {
    uint64_t hash = 0;
    say(" %s=[", name);
    for (int i = 0; i < count; i++) {
        say("%d,", numbers[i]);
        hash = mix(hash, (uint64_t)numbers[i]);
    }
    return hash;
}

/* The ranks of a group in the world. It frees the group. */
static uint64_t say_members(const char *name, MPI_Group group, int *size) {
    MPI_Group world;
    uint64_t hash = 0;
    PMPI_Comm_group(MPI_COMM_WORLD, &world);
    PMPI_Group_size(group, size);
    int *ranks = calloc(2 * (size_t)*size + 1, sizeof *ranks);
    for (int i = 0; ranks && i < *size; i++) {
        ranks[i] = i;
    }
    if (ranks) {
        PMPI_Group_translate_ranks(group, *size, ranks, world, ranks + *size);
        hash = say_numbers(name, ranks + *size, *size);
    }
    free(ranks);
    PMPI_Group_free(&world);
    PMPI_Group_free(&group);
    return hash;
}

static uint64_t say_topology(MPI_Comm comm, scope *made) {
    int kind, weighted, *a = NULL;
    uint64_t hash = 0;
    PMPI_Topo_test(comm, &kind);
    if (kind == MPI_CART) {
        int n;
        PMPI_Cartdim_get(comm, &n);
        made->sources = made->destinations = 2 * n;
        if ((a = calloc(3 * (size_t)n + 1, sizeof *a))) {
            PMPI_Cart_get(comm, n, a, a + n, a + 2 * n);
            hash = say_numbers("dims", a, n);
            hash = mix(hash, say_numbers("periods", a + n, n));
        }
    } else if (kind == MPI_DIST_GRAPH || kind == MPI_GRAPH) {
        if (kind == MPI_GRAPH) {
            PMPI_Graph_neighbors_count(comm, made->rank, &made->sources);
            made->destinations = made->sources;
        } else {
            PMPI_Dist_graph_neighbors_count(comm, &made->sources, &made->destinations, &weighted);
        }
        int in = made->sources, out = made->destinations;
        if ((a = calloc(2 * (size_t)(in + out) + 1, sizeof *a))) {
            if (kind == MPI_GRAPH) {
                PMPI_Graph_neighbors(comm, made->rank, in, a);
                memcpy(a + in, a, (size_t)in * sizeof *a);
            } else {
                PMPI_Dist_graph_neighbors(comm, in, a, a + in + out, out, a + in, a + 2 * in + out);
            }
            hash = say_numbers("sources", a, in);
            hash = mix(hash, say_numbers("destinations", a + in, out));
        }
    }
    free(a);
    return hash;
}

/* All ranks of a new communicator have made as many before from that parent and with those ranks, so they agree on its
 * id. */
static uint64_t next_sibling(uint64_t parent, uint64_t ranks) {
    entry *siblings = parent ? find_or_add(LINEAGE, mix(parent, ranks)) : NULL;
    return siblings && siblings->number < MAX_SIBLINGS ? mix(siblings->key, (uint64_t)siblings->number++) : 0;
}

static void made_communicator(MPI_Comm comm, uint64_t parent) {
    scope made = {0};
    MPI_Group group;
    uint64_t remote = 0;
    if (comm == MPI_COMM_NULL) {
        return;
    }
    PMPI_Comm_rank(comm, &made.rank);
    PMPI_Comm_test_inter(comm, &made.inter);
    PMPI_Comm_group(comm, &group);
    say("group");
    uint64_t local = say_members("members", group, &made.size);
    made.peers = made.size;
    if (made.inter) {
        PMPI_Comm_remote_group(comm, &group);
        remote = say_members("remote", group, &made.peers);
    }
    made.group = mix(mix(local, remote), made.inter ? 0 : say_topology(comm, &made));
    say(" id=%llx", (unsigned long long)made.group);
    if (find(SEEN, made.group)) {
        line_length = 0;
    } else {
        find_or_add(SEEN, made.group);
        end_line();
    }
    new_scope(COMMUNICATOR, KEY(MPI_Comm, comm), &made, next_sibling(parent, local + remote));
}

/* The handle of a nonblocking duplicate may not be used yet. */
static void duplicated_communicator(MPI_Comm comm, const scope *parent) {
    new_scope(COMMUNICATOR, KEY(MPI_Comm, comm), parent, next_sibling(parent->id, 0));
}

static void set_view(scope *file, long long displacement, MPI_Datatype etype, MPI_Datatype filetype, const char *name) {
    file->displacement = displacement;
    file->etype = type_id(etype);
    file->filetype = type_id(filetype);
    file->representation = representation(name);
}

static void keep_status(const invocation *call, const MPI_Status *status) {
    last_access = status != MPI_STATUS_IGNORE ? call->operation : 0;
    if (last_access) {
        last_status = *status;
    }
}

static void matched_message(MPI_Message message, const scope *comm, int source, int tag) {
    scope *made = new_scope(MESSAGE, KEY(MPI_Message, message), comm, comm->id);
    made->source = source;
    made->tag = tag;
}

/* A cancelled message takes a place on its channel, and matches nothing. */
static void cancelled(void) {
    static int said;
    if (!said++) {
        say("cancels");
        end_line();
    }
}
