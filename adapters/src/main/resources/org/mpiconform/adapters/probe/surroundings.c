/* What surrounds a rank: the libraries that were loaded ahead of it, the folder of its files, and its node. */
#include "probe.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Open MPI copies the name of a file, with endings of its own, into 256 bytes. */
enum { LONGEST_PLAIN_PATH = 128, REASON_SIZE = 8192 };

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

#ifdef __ELF__
#include <link.h>

/* The loader searches for a bare name, and expands words such as $LIB, so only other entries name one file. */
static int is_entry(struct dl_phdr_info *object, size_t size, void *entry) {
    struct stat wanted, loaded;
    (void)size;
    if (!strchr(entry, '/') || strchr(entry, '$')) {
        return strcmp(last_part(object->dlpi_name), last_part(entry)) == 0;
    }
    return stat(entry, &wanted) == 0 && stat(object->dlpi_name, &loaded) == 0 && wanted.st_dev == loaded.st_dev &&
           wanted.st_ino == loaded.st_ino;
}

static int is_loaded(char *entry) {
    return dl_iterate_phdr(is_entry, entry);
}
#else
static int is_loaded(char *entry) {
    (void)entry;
    return 0;
}
#endif

/* The loader goes on without a library that it cannot preload, and the cases would then test something else. */
void require_preloads(void) {
    const char *given = getenv("LD_PRELOAD");
    char *list = strdup(given ? given : "");
    for (char *entry = strtok(list, ": "); entry; entry = strtok(NULL, ": ")) {
        if (!is_loaded(entry)) {
            char reason[REASON_SIZE];
            snprintf(reason, sizeof reason, "LD_PRELOAD names %s, which was not loaded", entry);
            give_up(reason);
        }
    }
    free(list);
}

/*
 * A name for the same file that every library can take. ROMIO reads what stands before a colon as a kind of file
 * system. The rank moves into the folder only where it must, since the user's settings may hold relative paths.
 */
const char *plain_path(const char *path) {
    const char *name = last_part(path);
    if (name == path || (!strchr(path, ':') && strlen(path) <= LONGEST_PLAIN_PATH)) {
        return path;
    }
    char *folder = strndup(path, (size_t)(name - path));
    if (chdir(folder) != 0) {
        char reason[REASON_SIZE];
        snprintf(reason, sizeof reason, "cannot enter %s, the folder of the scratch files: %s", folder,
                 strerror(errno));
        give_up(reason);
    }
    free(folder);
    return name;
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

/* A letter for the node of each rank. Ranks are on one node if the library lets them share memory. */
static void print_placement(void) {
    enum { MOST_RANKS = 1024, LETTERS = 26 };
    static int leaders[MOST_RANKS];
    static char letters[MOST_RANKS + 1];
    MPI_Comm node;
    int leader = rank, nodes = 0;
    if (ranks > 1 &&
        MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node) == MPI_SUCCESS) {
        MPI_Allreduce(&rank, &leader, 1, MPI_INT, MPI_MIN, node);
        MPI_Comm_free(&node);
    }
    if (ranks > MOST_RANKS ||
        (ranks > 1 && MPI_Gather(&leader, 1, MPI_INT, leaders, 1, MPI_INT, 0, MPI_COMM_WORLD) != MPI_SUCCESS)) {
        return;
    }
    for (int i = 0; rank == 0 && i < ranks; i++) {
        letters[i] = leaders[i] >= 0 && leaders[i] < i ? letters[leaders[i]] : (char)('a' + nodes++ % LETTERS);
    }
    if (rank == 0) {
        printf("placement: <%s>\n", letters);
        fflush(stdout);
    }
}

/* The first rank prints where all lie, the library's description, and the hints of a new file. */
void survey(const char *path) {
    char library[MPI_MAX_LIBRARY_VERSION_STRING] = "";
    int length;
    print_placement();
    if (rank == 0) {
        MPI_Get_library_version(library, &length);
        printf("%s\n", library);
        fflush(stdout);
        try_file(plain_path(path), 1);
        fflush(stdout);
    }
    MPI_Barrier(MPI_COMM_WORLD);
}
