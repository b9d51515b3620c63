/* The file of one rank. At any trouble the recorder stops, and the file then lacks its last line. */

static int journal = -1;
static char *line;
static size_t line_length, line_room;
static unsigned long long journal_room;

static void open_journal(int rank) {
    char path[4096];
    struct rlimit limit;
    snprintf(path, sizeof path, "%s/rank-%d-%lld.txt", getenv("MPI_CONFORM_RECORDING"), rank, microseconds());
    journal = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (journal < 0) {
        fprintf(stderr, "mpi-conform: nothing is recorded: %s: %s\n", path, strerror(errno));
    }
    /* A write beyond this limit would end the program with a signal. */
    journal_room = getrlimit(RLIMIT_FSIZE, &limit) == 0 ? limit.rlim_cur : 0;
}

static void stop_journal(void) {
    if (journal >= 0) {
        close(journal);
    }
    journal = -1;
}

__attribute__((format(printf, 1, 2))) static void say(const char *format, ...) {
    enum { LONGEST_PIECE = 256 };
    if (line_length + LONGEST_PIECE > line_room) {
        char *larger = realloc(line, 2 * line_room + LONGEST_PIECE);
        if (!larger) {
            stop_journal();
            return;
        }
        line = larger;
        line_room = 2 * line_room + LONGEST_PIECE;
    }
    va_list rest;
    va_start(rest, format);
    int length = vsnprintf(line + line_length, LONGEST_PIECE, format, rest);
    va_end(rest);
    line_length += length < LONGEST_PIECE ? (size_t)length : LONGEST_PIECE - 1;
}

/* As one word, which starts with a quote. */
static void say_text(const char *text) {
    say(" \"");
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        say(*c > ' ' && *c <= '~' && *c != '%' && *c != '+' ? "%c" : "%%%02X", *c);
    }
}

static void end_line(void) {
    say("\n");
    if (line_length > journal_room) {
        stop_journal();
    }
    journal_room -= line_length;
    for (size_t done = 0; journal >= 0 && done < line_length;) {
        ssize_t written = write(journal, line + done, line_length - done);
        if (written > 0) {
            done += (size_t)written;
        } else if (written == 0 || errno != EINTR) {
            stop_journal();
        }
    }
    line_length = 0;
}
