/* Follows the requests that a fault watches through their starts and completions. */
#include "inject.h"

#include <stdlib.h>
#include <string.h>

struct watch *watches;

struct watch *watch_request(MPI_Request request, const void *buffer, MPI_Count count, MPI_Datatype type) {
    struct watch *watch = allocate(sizeof *watch);
    struct layout layout = layout_of(type);
    watch->request = request;
    watch->buffer = (void *)buffer;
    watch->count = count;
    watch->given_type = type;
    watch->type = with_bounds(type, layout.lb, layout.extent);
    watch->next = watches;
    watches = watch;
    return watch;
}

struct watch *watch_of(MPI_Request request) {
    struct watch *watch = watches;
    while (watch != NULL && watch->request != request) {
        watch = watch->next;
    }
    return watch;
}

static void forget(struct watch *watch) {
    struct watch **link = &watches;
    while (*link != watch) {
        link = &(*link)->next;
    }
    *link = watch->next;
    PMPI_Type_free(&watch->type);
    free(watch->staged);
    free(watch);
}

int MPI_Request_free(MPI_Request *request) {
    struct watch *watch = watches != NULL ? watch_of(*request) : NULL;
    if (watch != NULL) {
        forget(watch);
    }
    return PMPI_Request_free(request);
}

int MPI_Type_free(MPI_Datatype *type) {
    for (struct watch *watch = watches; watch != NULL; watch = watch->next) {
        if (watch->given_type == *type) {
            watch->given_type = MPI_DATATYPE_NULL;
        }
    }
    return PMPI_Type_free(type);
}

static void starting(int count, const MPI_Request requests[]) {
    for (int i = 0; watches != NULL && i < count; i++) {
        struct watch *watch = watch_of(requests[i]);
        if (watch != NULL && watch->starting != NULL) {
            watch->starting(watch);
        }
    }
}

int MPI_Start(MPI_Request *request) {
    starting(1, request);
    return PMPI_Start(request);
}

int MPI_Startall(int count, MPI_Request requests[]) {
    starting(count, requests);
    return PMPI_Startall(count, requests);
}

/* A copy of the handles, since completion sets them to null. It is null if nothing is watched. */
static MPI_Request *before_completion(int count, const MPI_Request requests[]) {
    if (watches == NULL || count <= 0) {
        return NULL;
    }
    return memcpy(allocate(count * sizeof *requests), requests, count * sizeof *requests);
}

/* A null flag stands for true, a null count for one, and null indices for the requests in order. */
static int after_completion(int error, MPI_Request *handles, const int *flag, const int *count, const int *indices,
                            MPI_Status *statuses) {
    bool ignored = statuses == MPI_STATUS_IGNORE || statuses == MPI_STATUSES_IGNORE;
    for (int i = 0; handles != NULL && !error && (flag == NULL || *flag) && i < (count != NULL ? *count : 1); i++) {
        int index = indices != NULL ? indices[i] : i;
        struct watch *watch = index != MPI_UNDEFINED ? watch_of(handles[index]) : NULL;
        if (watch != NULL && watch->completed != NULL) {
            watch->completed(watch, ignored ? NULL : &statuses[i]);
        }
        if (watch != NULL && !watch->persistent) {
            forget(watch);
        }
    }
    free(handles);
    return error;
}

int MPI_Wait(MPI_Request *request, MPI_Status *status) {
    MPI_Request *handles = before_completion(1, request);
    return after_completion(PMPI_Wait(request, status), handles, NULL, NULL, NULL, status);
}

int MPI_Test(MPI_Request *request, int *flag, MPI_Status *status) {
    MPI_Request *handles = before_completion(1, request);
    return after_completion(PMPI_Test(request, flag, status), handles, flag, NULL, NULL, status);
}

int MPI_Waitall(int count, MPI_Request requests[], MPI_Status *statuses) {
    MPI_Request *handles = before_completion(count, requests);
    return after_completion(PMPI_Waitall(count, requests, statuses), handles, NULL, &count, NULL, statuses);
}

int MPI_Testall(int count, MPI_Request requests[], int *flag, MPI_Status *statuses) {
    MPI_Request *handles = before_completion(count, requests);
    return after_completion(PMPI_Testall(count, requests, flag, statuses), handles, flag, &count, NULL, statuses);
}

int MPI_Waitany(int count, MPI_Request requests[], int *index, MPI_Status *status) {
    MPI_Request *handles = before_completion(count, requests);
    return after_completion(PMPI_Waitany(count, requests, index, status), handles, NULL, NULL, index, status);
}

int MPI_Testany(int count, MPI_Request requests[], int *index, int *flag, MPI_Status *status) {
    MPI_Request *handles = before_completion(count, requests);
    return after_completion(PMPI_Testany(count, requests, index, flag, status), handles, flag, NULL, index, status);
}

int MPI_Waitsome(int count, MPI_Request requests[], int *done, int indices[], MPI_Status *statuses) {
    MPI_Request *handles = before_completion(count, requests);
    int error = PMPI_Waitsome(count, requests, done, indices, statuses);
    return after_completion(error, handles, NULL, done, indices, statuses);
}

int MPI_Testsome(int count, MPI_Request requests[], int *done, int indices[], MPI_Status *statuses) {
    MPI_Request *handles = before_completion(count, requests);
    int error = PMPI_Testsome(count, requests, done, indices, statuses);
    return after_completion(error, handles, NULL, done, indices, statuses);
}
