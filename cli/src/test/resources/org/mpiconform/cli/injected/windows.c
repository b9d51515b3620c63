/* Window creation, attributes, queries and puts. */
#include "inject.h"

#include <stdint.h>
#include <stdlib.h>

/* What a fault remembers about a window. The values of wrong attributes live here, as long as the window does. */
struct record {
    MPI_Aint size;
    int *units_by_rank;
    char *last_attached, *last_attached_end;
};

static int record_key = MPI_KEYVAL_INVALID;

static int free_record(MPI_Win window, int key, void *record, void *state) {
    (void)window, (void)key, (void)state;
    free(((struct record *)record)->units_by_rank);
    free(record);
    return MPI_SUCCESS;
}

static struct record *record_of(MPI_Win window) {
    if (record_key == MPI_KEYVAL_INVALID) {
        PMPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, free_record, &record_key, NULL);
    }
    struct record *record;
    int found;
    PMPI_Win_get_attr(window, record_key, &record, &found);
    if (!found) {
        record = allocate(sizeof *record);
        PMPI_Win_set_attr(window, record_key, record);
    }
    return record;
}

static void *attribute(MPI_Win window, int key) {
    void *value;
    int found;
    PMPI_Win_get_attr(window, key, &value, &found);
    return value;
}

int flavor_of(MPI_Win window) {
    return *(int *)attribute(window, MPI_WIN_CREATE_FLAVOR);
}

static int unit_of(MPI_Win window) {
    return *(int *)attribute(window, MPI_WIN_DISP_UNIT);
}

static int ranks_of(MPI_Win window) {
    MPI_Group group;
    int size;
    PMPI_Win_get_group(window, &group);
    PMPI_Group_size(group, &size);
    PMPI_Group_free(&group);
    return size;
}

static void gather_units(MPI_Win window, int unit, MPI_Comm comm) {
    int *units = allocate(size_of(comm) * sizeof *units);
    PMPI_Allgather(&unit, 1, MPI_INT, units, 1, MPI_INT, comm);
    record_of(window)->units_by_rank = units;
}

int gathered_unit(MPI_Win window, int rank) {
    int *units = record_of(window)->units_by_rank;
    return units != NULL && rank >= 0 ? units[rank] : 0;
}

int MPI_Win_create(void *base, MPI_Aint size, int unit, MPI_Info info, MPI_Comm comm, MPI_Win *window) {
    int error = PMPI_Win_create(base, size, unit, info, comm, window);
    if ((active(put_scaled_by_origin_unit) || active(get_unit_power_of_two)) && !error) {
        gather_units(*window, unit, comm);
    }
    return error;
}

int MPI_Win_create_c(void *base, MPI_Aint size, MPI_Aint unit, MPI_Info info, MPI_Comm comm, MPI_Win *window) {
    if (active(create_c_unit_16_bits) && unit > UINT16_MAX) {
        unit = UINT16_MAX;
    }
    return PMPI_Win_create_c(base, size, unit, info, comm, window);
}

int MPI_Win_allocate(MPI_Aint size, int unit, MPI_Info info, MPI_Comm comm, void *base, MPI_Win *window) {
    int error = PMPI_Win_allocate(size, unit, info, comm, base, window);
    if (active(allocated_unit_of_rank_zero) && !error) {
        gather_units(*window, unit, comm);
    }
    return error;
}

int MPI_Win_allocate_shared(MPI_Aint size, int unit, MPI_Info info, MPI_Comm comm, void *base, MPI_Win *window) {
    if (active(shared_segments_padded) && size_of(comm) >= 3) {
        MPI_Info padded;
        PMPI_Info_create(&padded);
        PMPI_Info_set(padded, "alloc_shared_noncontig", "true");
        int error = PMPI_Win_allocate_shared(size, unit, padded, comm, base, window);
        PMPI_Info_free(&padded);
        return error;
    }
    return PMPI_Win_allocate_shared(size, unit, info, comm, base, window);
}

int MPI_Win_attach(MPI_Win window, void *base, MPI_Aint size) {
    if (active(attach_adjacent_refused) && size > 0) {
        struct record *record = record_of(window);
        if (base == record->last_attached_end) {
            PMPI_Win_call_errhandler(window, MPI_ERR_ARG);
            return MPI_ERR_ARG;
        }
        record->last_attached = base;
        record->last_attached_end = (char *)base + size;
    }
    if (active(dynamic_size_follows_attach)) {
        record_of(window)->size += size;
    }
    return PMPI_Win_attach(window, base, size);
}

int MPI_Win_detach(MPI_Win window, const void *base) {
    if (active(attach_adjacent_refused) && base == record_of(window)->last_attached) {
        record_of(window)->last_attached_end = NULL;
    }
    return PMPI_Win_detach(window, base);
}

static MPI_Aint *reported_size(MPI_Win window, MPI_Aint *size) {
    if ((active(created_size_32_bits) || active(created_size_whole_units)) &&
        flavor_of(window) == MPI_WIN_FLAVOR_CREATE) {
        struct record *record = record_of(window);
        record->size = active(created_size_32_bits) ? (uint32_t)*size : *size - *size % unit_of(window);
        return &record->size;
    }
    if (active(dynamic_size_follows_attach) && flavor_of(window) == MPI_WIN_FLAVOR_DYNAMIC) {
        return &record_of(window)->size;
    }
    return size;
}

static int *reported_unit(MPI_Win window, int *unit) {
    static int one = 1;
    if (active(allocated_unit_of_rank_zero) && record_of(window)->units_by_rank != NULL) {
        return &record_of(window)->units_by_rank[0];
    }
    if (active(empty_window_unit_one) && *(MPI_Aint *)attribute(window, MPI_WIN_SIZE) == 0) {
        return &one;
    }
    return unit;
}

int MPI_Win_get_attr(MPI_Win window, int key, void *output, int *found) {
    static int allocated = MPI_WIN_FLAVOR_ALLOCATE;
    int error = PMPI_Win_get_attr(window, key, output, found);
    if (error || !*found) {
        return error;
    }
    void **value = output;
    if (key == MPI_WIN_SIZE) {
        *value = reported_size(window, *value);
    }
    if (key == MPI_WIN_DISP_UNIT) {
        *value = reported_unit(window, *value);
    }
    if (active(shared_base_of_first_segment) && key == MPI_WIN_BASE && flavor_of(window) == MPI_WIN_FLAVOR_SHARED &&
        *(MPI_Aint *)attribute(window, MPI_WIN_SIZE) > 0) {
        MPI_Aint size;
        int unit;
        PMPI_Win_shared_query(window, MPI_PROC_NULL, &size, &unit, value);
    }
    if (active(lone_shared_flavor_allocate) && key == MPI_WIN_CREATE_FLAVOR &&
        flavor_of(window) == MPI_WIN_FLAVOR_SHARED && ranks_of(window) == 1) {
        *value = &allocated;
    }
    return MPI_SUCCESS;
}

int MPI_Win_shared_query(MPI_Win window, int rank, MPI_Aint *size, int *unit, void *base) {
    if (active(query_proc_null_is_rank_zero) && rank == MPI_PROC_NULL) {
        rank = 0;
    }
    int error = PMPI_Win_shared_query(window, rank, size, unit, base);
    if (active(query_gives_own_unit) && !error) {
        *unit = unit_of(window);
    }
    return error;
}

int MPI_Win_get_group(MPI_Win window, MPI_Group *group) {
    int error = PMPI_Win_get_group(window, group);
    if (active(dynamic_group_rotated) && !error && flavor_of(window) == MPI_WIN_FLAVOR_DYNAMIC) {
        MPI_Group right = *group;
        int size = ranks_of(window), rank;
        PMPI_Group_rank(right, &rank);
        int *ranks = allocate(size * sizeof *ranks);
        for (int i = 0; i < size; i++) {
            ranks[i] = (rank + i) % size;
        }
        error = PMPI_Group_incl(right, size, ranks, group);
        PMPI_Group_free(&right);
        free(ranks);
    }
    return error;
}

int MPI_Put(const void *buffer, int count, MPI_Datatype type, int rank, MPI_Aint disp, int target_count,
            MPI_Datatype target_type, MPI_Win window) {
    MPI_Aint bytes_too_low = 0;
    if (active(put_scaled_by_origin_unit) && rank >= 0 && record_of(window)->units_by_rank != NULL) {
        bytes_too_low = disp * (record_of(window)->units_by_rank[rank] - unit_of(window));
    }
    if (active(put_target_true_lb_lost) && layout_of(target_type).true_lb <= 64) {
        bytes_too_low = layout_of(target_type).true_lb;
    }
    if (bytes_too_low <= 0) {
        return PMPI_Put(buffer, count, type, rank, disp, target_count, target_type, window);
    }
    /* A displacement counts whole units, so the type carries the shift. */
    MPI_Aint shift = -bytes_too_low;
    MPI_Datatype shifted;
    PMPI_Type_create_hindexed_block(1, target_count, &shift, target_type, &shifted);
    PMPI_Type_commit(&shifted);
    int error = PMPI_Put(buffer, count, type, rank, disp, 1, shifted, window);
    PMPI_Type_free(&shifted);
    return error;
}

/* Never freed, since attributes outlive their key. */
static struct keyval {
    int key;
    bool freed;
    MPI_Win_delete_attr_function *delete;
    void *state;
    struct keyval *next;
} * keyvals;

static int delete_unless_key_freed(MPI_Win window, int key, void *value, void *state) {
    struct keyval *keyval = state;
    return keyval->freed ? MPI_SUCCESS : keyval->delete (window, key, value, keyval->state);
}

int MPI_Win_create_keyval(MPI_Win_copy_attr_function *copy, MPI_Win_delete_attr_function *delete, int *key,
                          void *state) {
    if (active(delete_skipped_after_free_keyval) && delete != MPI_WIN_NULL_DELETE_FN) {
        struct keyval *keyval = allocate(sizeof *keyval);
        int error = PMPI_Win_create_keyval(copy, delete_unless_key_freed, key, keyval);
        *keyval = (struct keyval){*key, false, delete, state, keyvals};
        keyvals = keyval;
        return error;
    }
    return PMPI_Win_create_keyval(copy, delete, key, state);
}

int MPI_Win_free_keyval(int *key) {
    for (struct keyval *keyval = keyvals; keyval != NULL; keyval = keyval->next) {
        keyval->freed |= keyval->key == *key;
    }
    return PMPI_Win_free_keyval(key);
}
