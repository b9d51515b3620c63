/* Opening and closing files, their views, and their pointers. */
#include "probe.h"

#include <stdio.h>

enum { UNSET = -POISON };

scratch_file *file_of(const step *s) {
    return &referenced(s->arguments[0])->file;
}

static MPI_File handle(const step *s) {
    return file_of(s)->handle;
}

/* Sync, barrier, sync: what any rank did before is then not concurrent with what any does after (MPI-5.0 14.6.1). */
static void separate(scratch_file *file) {
    agree_to_go_on();
    CALL(MPI_File_sync, file->handle);
    if (ranks > 1) {
        agree_to_go_on();
        CALL(MPI_File_sync, file->handle);
    }
    file->was_read = 0;
}

void before_change(scratch_file *file) {
    if (ranks > 1 && file->was_read) {
        separate(file);
    }
    agree_to_go_on();
}

void after_change(scratch_file *file) {
    separate(file);
    put_changes(file);
}

static void file_open(const step *s) {
    const value *modes = s->arguments[0];
    scratch_file *file = &s->made->file;
    int amode = modes->kind == LIST ? 0 : integer(s, 0);
    for (size_t i = 0; modes->kind == LIST && i < modes->length; i++) {
        amode |= (int)number_of(modes->items[i]);
    }
    prefill(file, number(s, 1), number(s, 1) > 0 || !(amode & MPI_MODE_CREATE));
    agree_to_go_on();
    MPI_File opened;
    CALL(MPI_File_open, MPI_COMM_WORLD, path_of(file), amode, MPI_INFO_NULL, &opened);
    file->handle = opened;
    file->was_read = (amode & MPI_MODE_APPEND) != 0;
}

static void file_close(const step *s) {
    MPI_File closed = handle(s);
    file_of(s)->handle = MPI_FILE_NULL;
    CALL(MPI_File_close, &closed);
    put_word(closed == MPI_FILE_NULL ? "FILE_NULL" : "NOT_NULL");
}

void release_file(scratch_file *file) {
    if (file->handle != MPI_FILE_NULL) {
        CALL(MPI_File_close, &file->handle);
    }
    if (file->known.start) {
        discard(file);
    }
}

static void file_sync(const step *s) {
    CALL(MPI_File_sync, handle(s));
}

static void file_get_size(const step *s) {
    MPI_Offset size = UNSET;
    file_of(s)->was_read = 1;
    CALL(MPI_File_get_size, handle(s), &size);
    put_number(size);
}

static void file_set_size(const step *s) {
    before_change(file_of(s));
    CALL(MPI_File_set_size, handle(s), number(s, 1));
    after_change(file_of(s));
}

static void file_set_view(const step *s) {
    MPI_Datatype etype = committed_type(s, 2), filetype = committed_type(s, 3);
    MPI_Offset disp = s->arguments[1]->kind == SYMBOL ? MPI_DISPLACEMENT_CURRENT : number(s, 1);
    agree_to_go_on();
    CALL(MPI_File_set_view, handle(s), disp, etype, filetype, s->arguments[4]->text, MPI_INFO_NULL);
}

/* The types must come back committed, so they are not committed again. */
static void keep_view(const step *s, MPI_Datatype etype, MPI_Datatype filetype) {
    for (int i = 0; i < 2; i++) {
        result *returned = field_of(s->made, i);
        returned->type = i == 0 ? etype : filetype;
        returned->committed = 1;
        returned->owned = is_derived(returned->type);
    }
}

static void file_get_view(const step *s) {
    MPI_Offset disp = UNSET;
    MPI_Datatype etype = MPI_DATATYPE_NULL, filetype = MPI_DATATYPE_NULL;
    char *datarep = scratch(MPI_MAX_DATAREP_STRING);
    CALL_IN_BINDING(MPI_File_get_view, handle(s), &disp, &etype, &filetype, datarep);
    keep_view(s, etype, filetype);
    put_number(disp);
    put_text(datarep, strnlen(datarep, MPI_MAX_DATAREP_STRING));
}

static void view_field(const step *s, int field) {
    s->made->same_as = field_of(referenced(s->arguments[0]), field);
    put_measures(s->made->same_as->type);
}

static void view_etype(const step *s) {
    view_field(s, 0);
}

static void view_filetype(const step *s) {
    view_field(s, 1);
}

static void file_get_type_extent(const step *s) {
    MPI_Datatype datatype = committed_type(s, 1);
    MPI_Aint small = UNSET;
    MPI_Count large = UNSET;
    if (s->form == FORM_C) {
        CALL_C(MPI_File_get_type_extent, handle(s), datatype, &large);
    } else {
        CALL(MPI_File_get_type_extent, handle(s), datatype, &small);
    }
    put_count(s->form == FORM_C ? large : small);
}

static void file_get_byte_offset(const step *s) {
    MPI_Offset disp = UNSET;
    CALL(MPI_File_get_byte_offset, handle(s), number(s, 1), &disp);
    put_number(disp);
}

static void file_seek(const step *s) {
    file_of(s)->was_read = 1;
    CALL(MPI_File_seek, handle(s), number(s, 1), integer(s, 2));
}

static void file_seek_shared(const step *s) {
    file_of(s)->was_read = 1;
    CALL(MPI_File_seek_shared, handle(s), number(s, 1), integer(s, 2));
}

static void file_get_position(const step *s) {
    MPI_Offset offset = UNSET;
    CALL(MPI_File_get_position, handle(s), &offset);
    put_number(offset);
}

static void file_get_position_shared(const step *s) {
    MPI_Offset offset = UNSET;
    CALL(MPI_File_get_position_shared, handle(s), &offset);
    put_number(offset);
}

/* Opens and closes a new file. The keys of its hints let the runner tell one I/O layer from another. */
void try_file(const char *path, int printing) {
    MPI_File file;
    MPI_Info hints;
    char key[MPI_MAX_INFO_KEY + 1];
    int keys = 0;
    if (MPI_File_open(MPI_COMM_SELF, path, MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL,
                      &file) != MPI_SUCCESS) {
        return;
    }
    if (printing && MPI_File_get_info(file, &hints) == MPI_SUCCESS) {
        MPI_Info_get_nkeys(hints, &keys);
        printf("hints:");
        for (int i = 0; i < keys; i++) {
            MPI_Info_get_nthkey(hints, i, key);
            printf(" %s", key);
        }
        printf("\n");
        MPI_Info_free(&hints);
    }
    MPI_File_close(&file);
}

const handler file_handlers[] = {HANDLER(file_open),
                                 HANDLER(file_close),
                                 HANDLER(file_sync),
                                 HANDLER(file_get_size),
                                 HANDLER(file_set_size),
                                 HANDLER(file_set_view),
                                 HANDLER(file_get_view),
                                 HANDLER(view_etype),
                                 HANDLER(view_filetype),
                                 HANDLER(file_get_type_extent),
                                 HANDLER(file_get_byte_offset),
                                 HANDLER(file_seek),
                                 HANDLER(file_seek_shared),
                                 HANDLER(file_get_position),
                                 HANDLER(file_get_position_shared),
                                 {NULL, NULL}};
