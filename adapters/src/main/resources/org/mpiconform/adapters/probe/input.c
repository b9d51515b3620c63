/* Reads lines of values. */
#include "probe.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* Shared, so that a new worker goes on where a dead one stopped reading. */
static struct {
    size_t at, filled;
    long long follow_seconds;
    char bytes[1 << 16];
} * pending;

enum { SHORTEST_PAUSE_MICROS = 100, LONGEST_PAUSE_MICROS = 20000 };

static int descriptor;
static char input_path[4096];

void open_input(const char *path) {
    descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        give_up("cannot open the input");
    }
    snprintf(input_path, sizeof input_path, "%s", path);
    pending = shared_memory(sizeof *pending);
}

/* The input is a plain file that is still being written. It has ended once it has not grown for that long. */
void follow_input(long long seconds) {
    pending->follow_seconds = seconds;
}

static ssize_t read_more(void) {
    long long waited = 0;
    send_delayed();
    for (long pause = SHORTEST_PAUSE_MICROS;; pause += pause < LONGEST_PAUSE_MICROS ? pause / 4 : 0) {
        ssize_t got = read(descriptor, pending->bytes, sizeof pending->bytes);
        if (got != 0 || waited >= pending->follow_seconds * 1000000) {
            return got;
        }
        struct timespec span = {0, pause * 1000};
        nanosleep(&span, NULL);
        waited += pause;
        /* NFS looks for what another machine has written when a file is opened. */
        close(open(input_path, O_RDONLY));
    }
}

static int has_input(void) {
    while (pending->at == pending->filled) {
        ssize_t got = read_more();
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return 0;
        }
        pending->at = 0;
        pending->filled = got < 0 ? 0 : (size_t)got;
    }
    return 1;
}

/* The next line without its end, or NULL at the end of the input. */
static char *next_text(void) {
    size_t capacity = 256, used = 0;
    char *text = scratch(capacity);
    for (const char *end = NULL; !end;) {
        if (!has_input()) {
            return NULL;
        }
        const char *start = pending->bytes + pending->at;
        end = memchr(start, '\n', pending->filled - pending->at);
        size_t size = end ? (size_t)(end - start) : pending->filled - pending->at;
        if (used + size >= capacity) {
            capacity = 4 * (used + size);
            text = memcpy(scratch(capacity), text, used);
        }
        memcpy(text + used, start, size);
        used += size;
        pending->at += size + (end != NULL);
    }
    text[used] = '\0';
    return text;
}

static int hex_digit(char c) {
    return c <= '9' ? c - '0' : c - 'a' + 10;
}

static void decode_hex(value *v, char *digits) {
    v->kind = BYTES;
    v->text = digits;
    v->length = strlen(digits) / 2;
    for (size_t i = 0; i < v->length; i++) {
        digits[i] = (char)(hex_digit(digits[2 * i]) * 16 + hex_digit(digits[2 * i + 1]));
    }
    digits[v->length] = '\0';
}

/* Several times as fast as strtoll. */
static long long decimal(char *text, char **end) {
    unsigned long long size = 0;
    for (*end = text + (*text == '-'); **end >= '0' && **end <= '9'; ++*end) {
        size = 10 * size + (unsigned)(**end - '0');
    }
    return (long long)(*text == '-' ? 0 - size : size);
}

static value *parse_list(char **rest);

static value *parse_token(char *token, char **rest) {
    char *end;
    if (*token == '[') {
        return parse_list(rest);
    }
    value *v = memset(scratch(sizeof *v), 0, sizeof *v);
    if (*token == '"' || *token == '#') {
        decode_hex(v, token + 1);
    } else if (*token == '$') {
        v->kind = VARIABLE;
        v->number = decimal(token + 1, &end);
    } else {
        v->number = decimal(token, &end);
        v->kind = *end ? SYMBOL : NUMBER;
        v->text = token;
    }
    return v;
}

/* Reads values up to a closing bracket or the end of the line. */
static value *parse_list(char **rest) {
    value *list = memset(scratch(sizeof *list), 0, sizeof *list);
    value *first = NULL, **last = &first;
    list->kind = LIST;
    while (**rest) {
        char *token = *rest;
        while (**rest && **rest != ' ') {
            ++*rest;
        }
        if (**rest) {
            *(*rest)++ = '\0';
        }
        if (*token == ']') {
            break;
        }
        *last = parse_token(token, rest);
        last = &(*last)->next;
        list->length++;
    }
    list->items = scratch(list->length * sizeof *list->items);
    for (size_t i = 0; first; first = first->next) {
        list->items[i++] = first;
    }
    return list;
}

const value *read_line(void) {
    release_scratch();
    char *text = next_text();
    return text ? parse_list(&text) : NULL;
}

int is_symbol(const value *v, const char *name) {
    return v->kind == SYMBOL && strcmp(v->text, name) == 0;
}
