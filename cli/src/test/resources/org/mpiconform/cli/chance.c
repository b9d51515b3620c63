/*
 * Makes MPI_Type_size of a vector depend on the launch. Launches count themselves in the file that LAUNCHES names.
 * With -DERRATIC every other launch crashes; otherwise each gives another wrong size.
 */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static long launch;

int MPI_Init(int *argc, char ***argv) {
    FILE *count = fopen(getenv("LAUNCHES"), "a");
    fputc('.', count);
    launch = ftell(count);
    fclose(count);
    return PMPI_Init(argc, argv);
}

int MPI_Type_size(MPI_Datatype datatype, int *size) {
    int integers, addresses, datatypes, combiner;
    int code = PMPI_Type_size(datatype, size);
    PMPI_Type_get_envelope(datatype, &integers, &addresses, &datatypes, &combiner);
    if (combiner == MPI_COMBINER_VECTOR) {
#ifdef ERRATIC
        if (launch % 2) {
            raise(SIGSEGV);
        }
#endif
        *size += (int)launch;
    }
    return code;
}
