/* Writes lines of values. */
#include "probe.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { EXIT_GAVE_UP = 70 };

static int descriptor = -1;
static fenced buffer;
static size_t used, line_start;

void open_output(const char *path) {
    descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (descriptor < 0) {
        give_up("cannot open the output");
    }
}

static void write_all(int fd, const void *bytes, size_t size) {
    const char *rest = bytes;
    while (size > 0) {
        ssize_t written = write(fd, rest, size);
        if (written < 0 && errno != EINTR) {
            _exit(EXIT_GAVE_UP);
        }
        rest += written < 0 ? 0 : written;
        size -= written < 0 ? 0 : (size_t)written;
    }
}

static char *reserve(size_t size) {
    if (used + size > buffer.size) {
        fenced larger = {NULL, 0};
        fence(&larger, 2 * (used + size));
        if (used) {
            memcpy(larger.start, buffer.start, used);
        }
        buffer = larger;
    }
    used += size;
    return (char *)buffer.start + used - size;
}

static char *reserve_token(size_t size) {
    if (used > line_start) {
        *reserve(1) = ' ';
    }
    return reserve(size);
}

void put_word(const char *word) {
    size_t size = strlen(word);
    memcpy(reserve_token(size), word, size);
}

static void put_prefixed(const char *prefix, long long number) {
    char digits[32];
    snprintf(digits, sizeof digits, "%s%lld", prefix, number);
    put_word(digits);
}

void put_number(long long number) {
    put_prefixed("", number);
}

/* A number that may be MPI_UNDEFINED. */
void put_count(long long count) {
    if (count == MPI_UNDEFINED) {
        put_word("UNDEFINED");
    } else {
        put_number(count);
    }
}

/* A number that may be an absolute address. */
void put_aint(long long displacement) {
    long long offset;
    if (near_anchor(displacement, &offset)) {
        put_prefixed("@", offset);
    } else {
        put_number(displacement);
    }
}

/* A number that may be either. */
void put_bound(long long bound) {
    (bound == MPI_UNDEFINED ? put_count : put_aint)(bound);
}

static void put_hex(char prefix, const unsigned char *bytes, size_t size) {
    static const char digits[] = "0123456789abcdef";
    char *out = reserve_token(1 + 2 * size);
    *out++ = prefix;
    for (size_t i = 0; i < size; i++) {
        *out++ = digits[bytes[i] >> 4];
        *out++ = digits[bytes[i] & 15];
    }
}

void put_text(const char *text, size_t size) {
    put_hex('"', (const unsigned char *)text, size);
}

void put_bytes(const unsigned char *bytes, size_t size) {
    put_hex('#', bytes, size);
}

void end_line(void) {
    *reserve(1) = '\n';
    line_start = used;
}

void discard_line(void) {
    used = line_start;
}

/* A line that is not complete stays behind. */
void flush_output(void) {
    write_all(descriptor, buffer.start, line_start);
    memmove(buffer.start, buffer.start + line_start, used - line_start);
    used -= line_start;
    line_start = 0;
}

/* NFS shows other machines what was written when a descriptor is closed. */
void publish_output(void) {
    flush_output();
    close(dup(descriptor));
}

/* Safe in a signal handler. It starts a new line in case the signal came in the middle of a write. */
void say_now(const char *what, const char *detail, const char *within) {
    const char *parts[] = {"\n", what, " ", detail, " ", within ? within : "probe", "\n"};
    char line[256];
    size_t size = 0;
    for (size_t i = 0; i < LENGTH(parts); i++) {
        for (const char *c = parts[i]; *c && size < sizeof line; c++) {
            line[size++] = *c;
        }
    }
    write_all(descriptor, line, size);
}

/* The probe's own trouble, which is never the library's fault. */
void give_up(const char *reason) {
    fprintf(stderr, "probe: %s\n", reason);
    if (descriptor >= 0) {
        say_now("crash", "gave-up", NULL);
    }
    _exit(EXIT_GAVE_UP);
}
