/* Faults that show only in large files, put in through the profiling interface. FAULT names one. */
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

enum { MANY = 1 << 21 };

static int is(const char *fault) {
    return getenv("FAULT") && strcmp(getenv("FAULT"), fault) == 0;
}

int MPI_File_write_at(MPI_File file, MPI_Offset offset, const void *buffer, int count, MPI_Datatype type,
                      MPI_Status *status) {
    int code = PMPI_File_write_at(file, offset, buffer, count, type, status);
    if (is("wrong-value") && count > MANY) {
        PMPI_File_write_at(file, offset + count / 2, buffer, 1, type, MPI_STATUS_IGNORE);
    } else if (is("stray-write") && offset > 1 << 30) {
        PMPI_File_write_at(file, offset - (1 << 30), buffer, 1, type, MPI_STATUS_IGNORE);
    }
    return code;
}

int MPI_File_read_at(MPI_File file, MPI_Offset offset, void *buffer, int count, MPI_Datatype type, MPI_Status *status) {
    int code = PMPI_File_read_at(file, offset + (is("shifted-read") && count > MANY), buffer, count, type, status);
    if (is("overrun") && count > MANY) {
        ((int *)buffer)[count] = 0;
    }
    return code;
}
