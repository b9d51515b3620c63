/* File views, pointers and data access. */
#include "inject.h"

#include <stdint.h>
#include <string.h>

struct view {
    MPI_Offset disp;
    /* Null if the etype is derived. */
    MPI_Datatype basic_etype;
    MPI_Count etype_size;
    bool basic_filetype, native;
};

static struct view view_of(MPI_File file) {
    struct view view;
    MPI_Datatype etype, filetype;
    char representation[MPI_MAX_DATAREP_STRING + 1];
    PMPI_File_get_view(file, &view.disp, &etype, &filetype, representation);
    view.native = strcmp(representation, "native") == 0;
    view.etype_size = layout_of(etype).size;
    view.basic_etype = is_derived(etype) ? MPI_DATATYPE_NULL : etype;
    view.basic_filetype = !is_derived(filetype);
    if (view.basic_etype == MPI_DATATYPE_NULL) {
        PMPI_Type_free(&etype);
    }
    if (!view.basic_filetype) {
        PMPI_Type_free(&filetype);
    }
    return view;
}

static MPI_Offset etypes_in(MPI_File file, MPI_Count count, MPI_Datatype type) {
    MPI_Count etype_size = view_of(file).etype_size;
    return etype_size > 0 ? count * layout_of(type).size / etype_size : 0;
}

static MPI_Offset position_of(MPI_File file) {
    MPI_Offset position;
    PMPI_File_get_position(file, &position);
    return position;
}

static int ranks_of(MPI_File file) {
    MPI_Group group;
    int size;
    PMPI_File_get_group(file, &group);
    PMPI_Group_size(group, &size);
    PMPI_Group_free(&group);
    return size;
}

static bool is_sequential(MPI_File file) {
    int mode;
    PMPI_File_get_amode(file, &mode);
    return mode & MPI_MODE_SEQUENTIAL;
}

int MPI_File_open(MPI_Comm comm, const char *name, int mode, MPI_Info info, MPI_File *file) {
    int error = PMPI_File_open(comm, name, mode, info, file);
    if (active(append_shared_pointer_at_zero) && !error && (mode & MPI_MODE_APPEND) && (mode & MPI_MODE_RDWR)) {
        return PMPI_File_seek_shared(*file, 0, MPI_SEEK_SET);
    }
    return error;
}

int MPI_File_set_size(MPI_File file, MPI_Offset size) {
    int error = PMPI_File_set_size(file, size);
    if (active(set_size_pulls_pointer_back) && !error) {
        MPI_Offset position = position_of(file);
        PMPI_File_seek(file, 0, MPI_SEEK_END);
        if (position < position_of(file)) {
            PMPI_File_seek(file, position, MPI_SEEK_SET);
        }
    }
    return error;
}

int MPI_File_set_view(MPI_File file, MPI_Offset disp, MPI_Datatype etype, MPI_Datatype filetype,
                      const char *representation, MPI_Info info) {
    if (active(view_keeps_shared_pointer) && ranks_of(file) > 1 && !is_sequential(file)) {
        MPI_Offset position;
        PMPI_File_get_position_shared(file, &position);
        int error = PMPI_File_set_view(file, disp, etype, filetype, representation, info);
        return error ? error : PMPI_File_seek_shared(file, position, MPI_SEEK_SET);
    }
    if (active(view_same_etype_keeps_pointer) && etype != MPI_BYTE && !is_sequential(file)) {
        struct view old = view_of(file);
        if (old.disp == disp && old.basic_etype == etype) {
            MPI_Offset position = position_of(file);
            int error = PMPI_File_set_view(file, disp, etype, filetype, representation, info);
            return error ? error : PMPI_File_seek(file, position, MPI_SEEK_SET);
        }
    }
    if (active(view_trailing_hole_lost) && world_rank() > 0 && strcmp(representation, "native") == 0) {
        struct layout layout = layout_of(filetype);
        MPI_Count extent = layout.true_lb + layout.true_extent - layout.lb;
        if (layout.combiner == MPI_COMBINER_RESIZED && layout.size > 0 && extent > 0 && extent < layout.extent) {
            MPI_Datatype tight = with_bounds(filetype, layout.lb, extent);
            int error = PMPI_File_set_view(file, disp, etype, tight, representation, info);
            PMPI_Type_free(&tight);
            return error;
        }
    }
    return PMPI_File_set_view(file, disp, etype, filetype, representation, info);
}

int MPI_File_get_view(MPI_File file, MPI_Offset *disp, MPI_Datatype *etype, MPI_Datatype *filetype,
                      char *representation) {
    int error = PMPI_File_get_view(file, disp, etype, filetype, representation);
    if (active(get_view_disp_32_bits) && !error) {
        *disp = (uint32_t)*disp;
    }
    return error;
}

int MPI_File_get_byte_offset(MPI_File file, MPI_Offset offset, MPI_Offset *byte) {
    int error = PMPI_File_get_byte_offset(file, offset, byte);
    if (active(byte_offset_32_bits) && !error) {
        MPI_Offset disp = view_of(file).disp;
        *byte = disp + (uint32_t)(*byte - disp);
    }
    return error;
}

int MPI_File_get_type_extent_c(MPI_File file, MPI_Datatype type, MPI_Count *extent) {
    int error = PMPI_File_get_type_extent_c(file, type, extent);
    if (active(type_extent_c_ignores_markers) && !error && layout_of(type).combiner == MPI_COMBINER_RESIZED &&
        view_of(file).native) {
        *extent = layout_of(type).true_extent;
    }
    return error;
}

int MPI_File_seek(MPI_File file, MPI_Offset offset, int whence) {
    if (active(seek_end_ignores_disp) && whence == MPI_SEEK_END) {
        struct view view = view_of(file);
        if (view.basic_filetype && view.etype_size > 0) {
            offset += view.disp / view.etype_size;
        }
    }
    return PMPI_File_seek(file, offset, whence);
}

int MPI_File_seek_shared(MPI_File file, MPI_Offset offset, int whence) {
    if (active(seek_shared_backwards_ignored) && whence == MPI_SEEK_CUR && offset < 0) {
        offset = 0;
    }
    return PMPI_File_seek_shared(file, offset, whence);
}

int MPI_File_read_at_all(MPI_File file, MPI_Offset offset, void *buffer, int count, MPI_Datatype type,
                         MPI_Status *status) {
    int error = PMPI_File_read_at_all(file, offset, buffer, count, type, status);
    if (active(read_at_all_moves_pointer) && !error && is_derived(type)) {
        return PMPI_File_seek(file, offset + etypes_in(file, count, type), MPI_SEEK_SET);
    }
    return error;
}

int MPI_File_iwrite(MPI_File file, const void *buffer, int count, MPI_Datatype type, MPI_Request *request) {
    if (active(iwrite_pointer_by_count) && is_derived(type) && view_of(file).native) {
        MPI_Offset position = position_of(file);
        int error = PMPI_File_iwrite(file, buffer, count, type, request);
        return error ? error : PMPI_File_seek(file, position + count, MPI_SEEK_SET);
    }
    return PMPI_File_iwrite(file, buffer, count, type, request);
}

int MPI_File_write_all(MPI_File file, const void *buffer, int count, MPI_Datatype type, MPI_Status *status) {
    if (active(write_all_last_copy_lost) && world_rank() > 0 && count > 1 && has_holes(type)) {
        int error = PMPI_File_write_all(file, buffer, count - 1, type, status);
        if (!error && status != MPI_STATUS_IGNORE) {
            PMPI_Status_set_elements_x(status, MPI_BYTE, count * layout_of(type).size);
        }
        return error ? error : PMPI_File_seek(file, etypes_in(file, 1, type), MPI_SEEK_CUR);
    }
    return PMPI_File_write_all(file, buffer, count, type, status);
}

int MPI_File_read_ordered_c(MPI_File file, void *buffer, MPI_Count count, MPI_Datatype type, MPI_Status *status) {
    /* The fault needs a communicator, and a file does not give its own back. */
    if (active(read_ordered_reversed) && ranks_of(file) >= 3 && ranks_of(file) == size_of(MPI_COMM_WORLD) &&
        !is_sequential(file)) {
        MPI_Offset mine = etypes_in(file, count, type), start, up_to_mine, total;
        PMPI_Barrier(MPI_COMM_WORLD);
        PMPI_File_get_position_shared(file, &start);
        PMPI_Scan(&mine, &up_to_mine, 1, MPI_OFFSET, MPI_SUM, MPI_COMM_WORLD);
        PMPI_Allreduce(&mine, &total, 1, MPI_OFFSET, MPI_SUM, MPI_COMM_WORLD);
        PMPI_File_seek_shared(file, start + total, MPI_SEEK_SET);
        return PMPI_File_read_at_all_c(file, start + total - up_to_mine, buffer, count, type, status);
    }
    return PMPI_File_read_ordered_c(file, buffer, count, type, status);
}

static MPI_Count split_bytes_asked;

int MPI_File_read_at_all_begin(MPI_File file, MPI_Offset offset, void *buffer, int count, MPI_Datatype type) {
    if (active(split_short_read_counted_whole)) {
        split_bytes_asked = count * layout_of(type).size;
    }
    return PMPI_File_read_at_all_begin(file, offset, buffer, count, type);
}

int MPI_File_read_at_all_end(MPI_File file, void *buffer, MPI_Status *status) {
    int error = PMPI_File_read_at_all_end(file, buffer, status);
    if (active(split_short_read_counted_whole)) {
        if (!error && status != MPI_STATUS_IGNORE && bytes_in(status) > 0 && bytes_in(status) < split_bytes_asked) {
            PMPI_Status_set_elements_x(status, MPI_BYTE, split_bytes_asked);
        }
        split_bytes_asked = 0;
    }
    return error;
}
