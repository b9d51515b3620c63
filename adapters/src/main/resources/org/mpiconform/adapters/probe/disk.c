/* Scratch files as they are on the disk. They are made and read back without MPI. */
#include "large.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_DIGIT = 0x80, DIGITS = 124, MOST_KNOWN = 1 << 25, MOST_READ = 1 << 26, SHORTEST_GAP = 8 };

const char *file_prefix;

/* A case that died may have left its file, so no name is used twice. */
const char *path_of(const scratch_file *file) {
    size_t size = strlen(file_prefix) + 64;
    char *path = scratch(size);
    snprintf(path, size, "%s-%lld-%d", file_prefix, case_serial, file->number);
    return path;
}

void disk_trouble(const char *doing) {
    char reason[256];
    snprintf(reason, sizeof reason, "cannot %s a scratch file: %s", doing, strerror(errno));
    skip(reason);
}

/* Every rank remembers the contents; the first one writes them, unless the library is to create the file. */
void prefill(scratch_file *file, long long size, int exists) {
    fence(&file->known, MOST_READ);
    expect_watch(NULL);
    if (size > MOST_KNOWN) {
        prefill_large(file, size);
        return;
    }
    file->known_size = size;
    for (long long i = 0; i < size; i++) {
        file->known.start[i] = (unsigned char)(FIRST_DIGIT + (i + i / DIGITS * (i % DIGITS + 1)) % DIGITS);
    }
    if (rank == 0 && exists) {
        int fd = open(path_of(file), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        int written = fd >= 0 && write(fd, file->known.start, (size_t)size) == size;
        if (fd < 0 || close(fd) != 0 || !written) {
            disk_trouble("write");
        }
    }
}

void discard(scratch_file *file) {
    if (rank == 0) {
        unlink(path_of(file));
    }
    unfence(&file->known);
    unfence(&file->watch);
}

/* [[position bytes]...] size: what differs from when the file was last looked at. A file grows by zeros. */
static void put_differences(scratch_file *file) {
    struct stat status;
    unsigned char *known = file->known.start;
    int fd = open(path_of(file), O_RDONLY);
    if (fd < 0 || fstat(fd, &status) != 0) {
        disk_trouble("open");
    }
    long long size = status.st_size < MOST_READ ? status.st_size : MOST_READ;
    unsigned char *now = scratch((size_t)size);
    ssize_t got = read(fd, now, (size_t)size);
    close(fd);
    if (got != size) {
        disk_trouble("read");
    }
    put_word("[");
    for (long long start = 0, end; start < size; start = end) {
        end = start + 1;
        if (now[start] != known[start]) {
            for (long long i = end; i < size && i < end + SHORTEST_GAP; i++) {
                end = now[i] != known[i] ? i + 1 : end;
            }
            put_word("[");
            put_number(start);
            put_bytes(now + start, (size_t)(end - start));
            put_word("]");
        }
    }
    put_word("]");
    put_number(status.st_size);
    memset(known, 0, (size_t)file->known_size);
    memcpy(known, now, (size_t)size);
    file->known_size = size;
}

/* Once a file has a watch, it is reported as digests. */
void put_changes(scratch_file *file) {
    if (take_watch(&file->watch)) {
        file->known_size = LLONG_MAX;
    }
    (file->watch.start ? put_watched : put_differences)(file);
}
