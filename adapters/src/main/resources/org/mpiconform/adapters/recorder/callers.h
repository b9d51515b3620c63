/* Tells the program's calls from the library's own, and finds where they come from. */

enum origin { PROGRAM = 1, BINDING, LIBRARY };
enum { MAX_FRAMES = 32 };

static int has_any(const char *name, const char *const *parts) {
    while (*parts && !strstr(name, *parts)) {
        parts++;
    }
    return *parts != NULL;
}

static enum origin origin_of(const void *address) {
    static const char *const bindings[] = {"/libmpifort", "/libmpichfort", "/libmpi_mpifh", "/libmpi_usempi",
                                           "/libmpicxx",  "/libmpichcxx",  "/libmpi_cxx",   NULL};
    static const char *const libraries[] = {"/libmpi.",  "/libmpich.",  "/libmpi_",     "/mca_", "/libmca_",
                                            "/libopen-", "/preload.so", "/recorder.so", NULL};
    entry *known = find_or_add(CALLER, (uintptr_t)address);
    Dl_info object;
    if (!known->number) {
        const char *slash = dladdr(address, &object) ? strrchr(object.dli_fname, '/') : NULL;
        known->number = !slash                      ? PROGRAM
                        : has_any(slash, bindings)  ? BINDING
                        : has_any(slash, libraries) ? LIBRARY
                                                    : PROGRAM;
    }
    return (enum origin)known->number;
}

/* The address in the program to which a call returns; null if the library has made it. */
static const void *site_of(const void *caller) {
    enum origin origin = origin_of(caller);
    if (origin == BINDING) {
        void *frames[8];
        int count = backtrace(frames, LENGTH(frames));
        for (int i = 0; i < count; i++) {
            if (origin_of(frames[i]) == PROGRAM) {
                return frames[i];
            }
        }
    }
    return origin == LIBRARY ? NULL : caller;
}

/* The file, the address in it of the call instruction, whether it is the main program, and any dynamic symbol. */
static void say_frame(const void *returns_to) {
    const char *address = (const char *)returns_to - 1;
    struct link_map *map;
    char own[4096] = "";
    Dl_info object;
    if (dladdr1(address, &object, (void **)&map, RTLD_DL_LINKMAP)) {
        int is_main = !*map->l_name;
        if (!realpath(is_main ? "/proc/self/exe" : map->l_name, own)) {
            *own = '\0';
        }
        say(" |");
        say_text(*own ? own : object.dli_fname);
        say(" %llx %d", (unsigned long long)((uintptr_t)address - map->l_addr), is_main);
        say_text(object.dli_sname ? object.dli_sname : "");
        say(" %llx", object.dli_sname ? (unsigned long long)(address - (const char *)object.dli_saddr) : 0);
    }
}

static void say_stack(const void *site) {
    void *frames[MAX_FRAMES];
    int count = backtrace(frames, LENGTH(frames)), i = 0;
    while (i < count && frames[i] != site) {
        i++;
    }
    say_frame(site);
    while (++i < count) {
        say_frame(frames[i]);
    }
}
