/* Scratch files that are too large to remember. They may have holes, and are reported as digests. */
#include "large.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* As in the model's class Prefill. */
enum { MOST_FILLED = 1 << 29, SPACING = 1 << 28, RADIUS = 1 << 16, CHUNK = 1 << 18 };

enum { WINDOW = 1 << 18, PAGE = 1 << 12, NEAR = 512, SPARE = 1 << 24, TRIAL = 1 << 24, BYTES_A_SECOND = 1 << 25 };

/* The part of a file that was read last. From `limit` on, the file counts as zeros. */
typedef struct {
    long long low, high;
    unsigned char *bytes;
} excerpt;

typedef struct {
    int fd;
    long long limit;
    excerpt *latest;
} reader;

static void close_in_trouble(int fd, const char *doing) {
    int cause = errno;
    close(fd);
    errno = cause;
    disk_trouble(doing);
}

/* A file system that does not tell is taken to have room. */
static int has_room(int fd, long long bytes) {
    struct statvfs disk;
    return fstatvfs(fd, &disk) != 0 || disk.f_blocks == 0 ||
           (double)disk.f_bavail * (double)disk.f_frsize >= (double)bytes + SPARE;
}

static const char *obstacle(int fd, long long size, long long room) {
    struct rlimit most;
    struct stat status;
    if (getrlimit(RLIMIT_FSIZE, &most) == 0 && most.rlim_cur != RLIM_INFINITY && most.rlim_cur < (rlim_t)size) {
        return "the limit on the size of files is too low for so large a file; raise ulimit -f";
    }
    if (!has_room(fd, room)) {
        return "the disk has no room for so large a file; give --io-dir a folder with more space";
    }
    if (size - room <= MOST_FILLED) {
        return NULL;
    }
    if (ftruncate(fd, TRIAL) != 0 || fstat(fd, &status) != 0 || status.st_blocks * 512LL >= TRIAL) {
        return "the file system has no sparse files; give --io-dir a folder on one that has";
    }
    return ftruncate(fd, size) == 0 ? NULL : "the file system allows no file so large; give --io-dir another folder";
}

/* Skips the step unless a file may have that size, with that many more bytes of data. It tries with one of its own. */
void require_room(long long size, long long room) {
    size_t length = strlen(file_prefix) + 64;
    char *path = scratch(length);
    snprintf(path, length, "%s-%lld-trial-%d", file_prefix, case_serial, rank);
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (fd < 0) {
        disk_trouble("make");
    }
    const char *reason = obstacle(fd, size, room);
    close(fd);
    unlink(path);
    if (reason) {
        skip(reason);
    }
}

/* Lists the data of a new file as pairs of a gap and a length, and returns how many numbers that takes. */
static long long list_data(long long *pairs, long long size) {
    long long count = 0, end = 0, last = size <= MOST_FILLED ? 0 : size - RADIUS;
    for (long long middle = 0; middle - RADIUS < last && last > 0; middle += SPACING) {
        long long low = middle > 0 ? middle - RADIUS : 0;
        if (middle + RADIUS >= last) {
            last = low;
        } else {
            pairs[count++] = low - end;
            end = middle + RADIUS;
            pairs[count++] = end - low;
        }
    }
    pairs[count++] = last - end;
    pairs[count++] = size - last;
    return count;
}

/* Nothing is fresh, the data is kept, and the rest is the holes between it. */
static void watch_new_file(fenced *watch, long long size) {
    long long *fresh = new_watch(watch, LISTS + 4 * (size_t)(size / SPACING + 2));
    fresh[0] = fresh[1] = 1;
    long long *kept = fresh + 2, count = list_data(kept + 2, size);
    kept[0] = 1 + count;
    kept[1] = CHUNK;
    long long *holes = kept + 2 + count;
    holes[0] = 1 + count - 2;
    holes[1] = 1;
    memcpy(holes + 2, kept + 3, (size_t)(count - 2) * sizeof *holes);
}

static int write_pattern(int fd, long long low, long long high) {
    unsigned char *bytes = scratch(WINDOW);
    for (long long at = low, part; at < high; at += part) {
        part = high - at < WINDOW ? high - at : WINDOW;
        generate(bytes, at, part, 0, 0);
        part = pwrite(fd, bytes, (size_t)part, at);
        if (part <= 0) {
            return 0;
        }
    }
    return 1;
}

void prefill_large(scratch_file *file, long long size) {
    spans data;
    long long room = size <= MOST_FILLED ? size : (size / SPACING + 2) * 2 * RADIUS;
    watch_new_file(&file->watch, size);
    file->known_size = size;
    /* The other ranks wait meanwhile. */
    unsigned seconds = alarm(0);
    alarm(seconds ? seconds + (unsigned)(room / BYTES_A_SECOND) : 0);
    if (rank != 0) {
        return;
    }
    require_room(size, room);
    int fd = open(path_of(file), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (fd < 0) {
        disk_trouble("write");
    }
    for (open_spans(&data, &file->watch, KEPT); next_span(&data);) {
        if (!write_pattern(fd, data.at, data.at + data.length)) {
            close_in_trouble(fd, "write");
        }
    }
    if (close(fd) != 0) {
        disk_trouble("write");
    }
}

/* A whole window is read only where the spans lie close together. */
static void read_excerpt(const reader *r, long long at, long long wanted) {
    excerpt *e = r->latest;
    long long size = wanted >= PAGE || (at >= e->high && at - e->high < NEAR) ? WINDOW : PAGE, done = 0;
    long long present = r->limit - at < size ? r->limit - at : size;
    while (done < present) {
        ssize_t got = pread(r->fd, e->bytes + done, (size_t)(present - done), at + done);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            close_in_trouble(r->fd, "read");
        }
        done += got < 0 ? 0 : got;
    }
    memset(e->bytes + done, 0, (size_t)(size - done));
    e->low = at;
    e->high = at + size;
    restart_clock();
}

static const unsigned char *fetch_from_file(const void *source, long long at, long long *length) {
    const reader *r = source;
    if (at < r->latest->low || at >= r->latest->high) {
        read_excerpt(r, at, *length);
    }
    *length = *length < r->latest->high - at ? *length : r->latest->high - at;
    return r->latest->bytes + (at - r->latest->low);
}

/* The first position from this one on that may lie in no hole. */
static long long next_data(const reader *r, long long at) {
#ifdef SEEK_DATA
    off_t found = lseek(r->fd, at, SEEK_DATA);
    return found >= 0 ? found : errno == ENXIO ? r->limit : at;
#else
    (void)r;
    return at;
#endif
}

static int find_in_holes(const fenced *watch, const reader *r, long long *stray) {
    spans holes;
    for (open_spans(&holes, watch, REST); next_span(&holes);) {
        long long end = holes.at + holes.length < r->limit ? holes.at + holes.length : r->limit;
        for (long long at = holes.at, part; at < end; at += part) {
            at = end - at > PAGE ? next_data(r, at) : at;
            if (at >= end) {
                break;
            }
            part = end - at;
            const unsigned char *bytes = fetch_from_file(r, at, &part);
            *stray = at + count_equal(bytes, part, 0);
            if (*stray < at + part) {
                return 1;
            }
        }
    }
    return 0;
}

/* [DIGESTS fresh kept [stray]] size. What has been cut off since the watch was made counts as zeros. */
void put_watched(scratch_file *file) {
    struct stat status;
    long long stray = 0;
    int fd = open(path_of(file), O_RDONLY);
    if (fd < 0 || fstat(fd, &status) != 0) {
        close_in_trouble(fd, "open");
    }
    if (!has_room(fd, 0)) {
        close(fd);
        skip("the disk has filled up; give --io-dir a folder with more space");
    }
    file->known_size = status.st_size < file->known_size ? status.st_size : file->known_size;
    excerpt latest = {0, 0, scratch(WINDOW)};
    reader r = {fd, file->known_size, &latest};
    put_digests(&file->watch, fetch_from_file, &r);
    int found = find_in_holes(&file->watch, &r, &stray);
    close(fd);
    put_stray(found, stray);
    put_number(status.st_size);
}
