/* The part of the recorder that is preloaded. Its wrappers are generated, in wrappers.h. */
#include "hooks.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const hooks *recorder;

/* Calls that the library makes inside another are its own. */
static __thread int depth __attribute__((tls_model("initial-exec")));

/* What the caller of MPI_Init can see. Python loads MPI so that nobody else does. */
static void *callers_scope;

static long long launched;

__attribute__((constructor)) static void note_launch(void) {
    launched = microseconds();
}

static void *lookup(const char *name, const void *caller) {
    void *found = dlsym(RTLD_NEXT, name);
    Dl_info object;
    if (!found && !callers_scope && dladdr(caller, &object)) {
        callers_scope = dlopen(object.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
    }
    return found || !callers_scope ? found : dlsym(callers_scope, name);
}

static void *next_function(void **known, const char *name, const void *caller) {
    void *function = __atomic_load_n(known, __ATOMIC_RELAXED);
    if (!function) {
        function = lookup(name, caller);
        __atomic_store_n(known, function, __ATOMIC_RELAXED);
    }
    if (!function) {
        /* The program would have ended here without the recorder too. */
        fprintf(stderr, "undefined symbol: %s\n", name);
        exit(127);
    }
    return function;
}

/* Also when an exception leaves an error handler. */
static void leave(invocation *call) {
    (void)call;
    depth--;
}

static void enter(invocation *call) {
    if (depth++ == 0 && recorder) {
        int saved = errno;
        recorder->before(call);
        errno = saved;
    }
}

static int returned(invocation *call, int code) {
    if (call->recorded && code == 0) {
        int saved = errno;
        recorder->after(call);
        errno = saved;
    }
    return code;
}

static void load_recorder(const void *caller) {
    char path[4096];
    Dl_info self;
    const char *slash = dladdr((void *)&recorder, &self) ? strrchr(self.dli_fname, '/') : NULL;
    if (recorder || !slash || !getenv("MPI_CONFORM_RECORDING")) {
        return;
    }
    snprintf(path, sizeof path, "%.*s/recorder.so", (int)(slash - self.dli_fname), self.dli_fname);
    void *part = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    const hooks *(*start)(long long) = part ? (const hooks *(*)(long long))dlsym(part, "mpi_conform_start") : NULL;
    if (!start) {
        fprintf(stderr, "mpi-conform: nothing is recorded: %s\n", dlerror());
    } else if (dlsym(part, "PMPI_Get_version") != lookup("PMPI_Get_version", caller)) {
        fprintf(stderr, "mpi-conform: nothing is recorded: the program uses another MPI library than was named\n");
    } else {
        recorder = start(launched);
    }
}

#define EXPORTED(name, parameters) __attribute__((visibility("default"))) int wrap_##name parameters __asm__(#name)
#define UNPACK(...) __VA_ARGS__

/* Fortran's bindings may call either name of a procedure. */
#define WRAPPER(name, index, parameters, names, then)                                                                  \
    EXPORTED(name, parameters);                                                                                        \
    int wrap_##name parameters {                                                                                       \
        static void *known;                                                                                            \
        const long long arguments[] = {UNPACK names};                                                                  \
        invocation call __attribute__((cleanup(leave))) = {index, arguments, __builtin_return_address(0), 0, 0, 0, 0}; \
        int(*next) parameters = (int(*) parameters)next_function(&known, #name, call.caller);                          \
        enter(&call);                                                                                                  \
        int code = returned(&call, next names);                                                                        \
        then;                                                                                                          \
        return code;                                                                                                   \
    }
#define WRAP_THEN(name, index, parameters, names, then)                                                                \
    WRAPPER(name, index, parameters, names, then)                                                                      \
    WRAPPER(P##name, index, parameters, names, then)
#define WRAP(name, index, parameters, names) WRAP_THEN(name, index, parameters, names, (void)0)
#define START (code == 0 && depth == 1 ? load_recorder(call.caller) : (void)0)

WRAP_THEN(MPI_Init, -1, (word a0, word a1), (a0, a1), START)
WRAP_THEN(MPI_Init_thread, -1, (word a0, word a1, word a2, word a3), (a0, a1, a2, a3), START)
/* Callbacks that it runs may still communicate. The argument is only there for the macro. */
WRAP_THEN(MPI_Finalize, -1, (word a0), (a0), (recorder && depth == 1 ? recorder->finish() : (void)0))

#include "wrappers.h"
