/*
 * Finds the segments of shared memory that the library has made, which it removes only when it ends in good order. A
 * run has hundreds of crashes, and their segments would fill the node's memory.
 */
#include "probe.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#define FOLDER "/dev/shm/"

enum { LONGEST_LINE = 512, CHUNK = 4096 };

/*
 * The names of those that are older than the probe, and so somebody else's, one string after another. They stay off the
 * heap: what a faulty library does may depend on its layout, which must not change with the node's other jobs.
 */
static char older[1 << 22];
static int knows_all_older;

void note_older_segments(void) {
    DIR *folder = opendir(FOLDER);
    char *end = older;
    struct dirent *entry;
    if (!folder) {
        return;
    }
    while ((entry = readdir(folder)) && end + strlen(entry->d_name) + 2 < older + sizeof older) {
        end = stpcpy(end, entry->d_name) + 1;
    }
    knows_all_older = !entry;
    closedir(folder);
}

/* The path in a line of the memory map, if it is that of a new segment. One that is gone has " (deleted)" after it. */
static const char *new_segment(const char *line) {
    const char *permissions = strchr(line, ' '), *path = strchr(line, '/');
    if (!permissions || !path || permissions[4] != 's' || strncmp(path, FOLDER, strlen(FOLDER)) != 0) {
        return NULL;
    }
    const char *name = path + strlen(FOLDER);
    for (const char *other = older; *other; other += strlen(other) + 1) {
        if (strcmp(other, name) == 0) {
            return NULL;
        }
    }
    return knows_all_older && !strpbrk(name, "/ ") ? path : NULL;
}

/* Without stdio and malloc, which a signal handler must not use. */
static void for_each_segment(int (*action)(const char *path)) {
    char chunk[CHUNK], line[LONGEST_LINE];
    size_t length = 0;
    int map = open("/proc/self/maps", O_RDONLY);
    if (map < 0) {
        return;
    }
    for (ssize_t got; (got = read(map, chunk, sizeof chunk)) > 0;) {
        for (ssize_t i = 0; i < got; i++) {
            if (chunk[i] == '\n') {
                line[length] = '\0';
                const char *path = new_segment(line);
                if (path) {
                    action(path);
                }
                length = 0;
            } else if (length < sizeof line - 1) {
                line[length++] = chunk[i];
            }
        }
    }
    close(map);
}

static FILE *list;

static int add_to_list(const char *path) {
    return fprintf(list, "%s\n", path + strlen(FOLDER));
}

/* For whoever kills the probe. The names are one to a line. */
void list_segments(const char *output) {
    size_t size = strlen(output) + 32;
    char *path = scratch(size);
    snprintf(path, size, "%s-segments.%d", output, rank);
    if ((list = fopen(path, "w"))) {
        for_each_segment(add_to_list);
        fclose(list);
    }
}

/* For a probe that is about to die, perhaps on a node that nobody else can clean. */
void remove_segments(void) {
    for_each_segment(unlink);
}
