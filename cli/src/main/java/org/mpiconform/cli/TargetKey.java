package org.mpiconform.cli;

import java.util.List;
import java.util.Locale;

/** What can be said about a target: as an option of the command line, or under the same name in a config file. */
enum TargetKey {
    IMPL(Kind.TEXT),
    PREFIX(Kind.PATH),
    MPICC(Kind.COMMAND),
    CFLAGS(Kind.WORDS),
    LIBS(Kind.WORDS),
    ABI_LIBRARY(Kind.PATH),
    FC(Kind.COMMAND),
    FFLAGS(Kind.WORDS),
    MPI_JAR(Kind.PATH),
    IO_DIR(Kind.PATH),
    LAUNCHER(Kind.COMMAND),
    WORK_DIR(Kind.PATH),
    CONTAINER(Kind.SWITCH),
    IMAGE(Kind.TEXT),
    BASE_IMAGE(Kind.TEXT),
    CONTAINER_MEMORY(Kind.TEXT);

    /** How a value is written. */
    enum Kind {
        TEXT,
        PATH,
        COMMAND,
        WORDS,
        SWITCH
    }

    final Kind kind;

    TargetKey(Kind kind) {
        this.kind = kind;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String option() {
        return "--" + word();
    }

    /** The words of a value as it was typed. */
    List<String> split(String what, String text) {
        return switch (kind) {
            case COMMAND -> Words.ofCommand(what, text);
            case WORDS -> Words.of(what, text);
            default -> List.of(text);
        };
    }
}
