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

/* Those that are older than the probe are somebody else's. A negative count means that none can be told to be ours. */
static struct dirent **older;
static int older_count = -1;

void note_older_segments(void) {
    older_count = scandir(FOLDER, &older, NULL, NULL);
}

/* The path in a line of the memory map, if it is that of a new segment. One that is gone has " (deleted)" after it. */
static const char *new_segment(const char *line) {
    const char *permissions = strchr(line, ' '), *path = strchr(line, '/');
    if (!permissions || !path || permissions[4] != 's' || strncmp(path, FOLDER, strlen(FOLDER)) != 0) {
        return NULL;
    }
    const char *name = path + strlen(FOLDER);
    for (int i = 0; i < older_count; i++) {
        if (strcmp(older[i]->d_name, name) == 0) {
            return NULL;
        }
    }
    return older_count < 0 || strpbrk(name, "/ ") ? NULL : path;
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
