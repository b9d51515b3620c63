/* Writes lines of values. */
#include "probe.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { EXIT_GAVE_UP = 70, LONGEST_DELAY_MILLIS = 20 };

static int descriptor = -1;
static fenced buffer;
static size_t used, line_start;

/* Under a supervisor, lines wait here. It is shared, so that the supervisor can send what a dead worker has left. */
static struct {
    volatile size_t filled;
    long long sent_at;
    char bytes[1 << 16];
} * outbox;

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
    char digits[32], *first = digits + sizeof digits - 1;
    unsigned long long rest = number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;
    *first = '\0';
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--first = '-';
    }
    if (*prefix) {
        *--first = *prefix;
    }
    put_word(first);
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

void delay_output(void) {
    outbox = shared_memory(sizeof *outbox);
}

/* Safe in a signal handler. NFS shows other machines what was written when a descriptor is closed. */
void send_delayed(void) {
    if (outbox && outbox->filled > 0) {
        size_t size = outbox->filled;
        outbox->filled = 0;
        write_all(descriptor, outbox->bytes, size);
        close(dup(descriptor));
    }
}

static int delay(const void *lines, size_t size) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    long long millis = now.tv_sec * 1000LL + now.tv_nsec / 1000000;
    if (outbox->filled + size > sizeof outbox->bytes || millis - outbox->sent_at > LONGEST_DELAY_MILLIS) {
        send_delayed();
        outbox->sent_at = millis;
    }
    if (size > sizeof outbox->bytes) {
        return 0;
    }
    memcpy(outbox->bytes + outbox->filled, lines, size);
    outbox->filled += size;
    return 1;
}

/* A line that is not complete stays behind. */
void flush_output(void) {
    if (!outbox || !delay(buffer.start, line_start)) {
        write_all(descriptor, buffer.start, line_start);
    }
    memmove(buffer.start, buffer.start + line_start, used - line_start);
    used -= line_start;
    line_start = 0;
}

/* For the end of a case. */
void publish_output(void) {
    flush_output();
    if (!outbox) {
        close(dup(descriptor));
    }
}

/* Safe in a signal handler. It starts a new line in case the signal came in the middle of a write. */
void say_now(const char *what, const char *detail, const char *within, const char *site) {
    const char *parts[] = {"\n", what, " ", detail, " ", within ? within : "probe", *site ? " " : "", site, "\n"};
    char line[256];
    size_t size = 0;
    for (size_t i = 0; i < LENGTH(parts); i++) {
        for (const char *c = parts[i]; *c && size < sizeof line; c++) {
            line[size++] = *c;
        }
    }
    send_delayed();
    write_all(descriptor, line, size);
    /* A supervisor outlives its worker, and goes on using them. */
    if (!outbox) {
        remove_segments();
    }
}

/* The probe's own trouble, which is never the library's fault. */
void give_up(const char *reason) {
    fprintf(stderr, "probe: %s\n", reason);
    if (descriptor >= 0) {
        say_now("crash", "gave-up", NULL, "");
    }
    _exit(EXIT_GAVE_UP);
}
