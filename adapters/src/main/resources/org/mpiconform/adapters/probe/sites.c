/* Names the instruction at which a process has crashed, in a way that is the same in every launch. */
#include "probe.h"

/* Elsewhere dladdr needs a library that a compiler wrapper may not link. */
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <ucontext.h>

static uintptr_t program_counter(const ucontext_t *context) {
#if defined(__x86_64__)
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#elif defined(__i386__)
    return (uintptr_t)context->uc_mcontext.gregs[REG_EIP];
#elif defined(__aarch64__)
    return (uintptr_t)context->uc_mcontext.pc;
#elif defined(__powerpc64__)
    return (uintptr_t)context->uc_mcontext.gp_regs[32];
#elif defined(__s390x__)
    return (uintptr_t)context->uc_mcontext.psw.addr;
#else
    (void)context;
    return 0;
#endif
}

/* One word such as at:libmpi.so.12+0x1a2b, or nothing for a signal that no instruction has raised. */
const char *crash_site(int signal, const void *context) {
    static char site[96];
    uintptr_t counter = program_counter(context);
    Dl_info object;
    if ((signal != SIGSEGV && signal != SIGBUS && signal != SIGFPE && signal != SIGILL) ||
        !dladdr((void *)counter, &object) || !object.dli_fname) {
        return "";
    }
    const char *slash = strrchr(object.dli_fname, '/');
    snprintf(site, sizeof site, "at:%.64s+0x%lx", slash ? slash + 1 : object.dli_fname,
             (unsigned long)(counter - (uintptr_t)object.dli_fbase));
    for (char *c = site; *c; c++) {
        *c = *c > ' ' && *c <= '~' ? *c : '_';
    }
    return site;
}
#else
const char *crash_site(int signal, const void *context) {
    (void)signal, (void)context;
    return "";
}
#endif
