package org.mpiconform.model.call;

import java.util.Locale;

/** Which variant of a procedure is meant. */
public enum Form {
    PLAIN("", "", Timing.BLOCKING),
    /** The {@code MPI_Count} queries of MPI-3. */
    X("", "_x", Timing.BLOCKING),
    /** The large-count calls of MPI-4. */
    C("", "_c", Timing.BLOCKING),
    NONBLOCKING("i", "", Timing.NONBLOCKING),
    NONBLOCKING_C("i", "_c", Timing.NONBLOCKING),
    PERSISTENT("", "_init", Timing.PERSISTENT),
    PERSISTENT_C("", "_init_c", Timing.PERSISTENT);

    /** How an operation is started and completed. */
    public enum Timing {
        BLOCKING,
        NONBLOCKING,
        PERSISTENT
    }

    private static final int AFTER_MPI = "MPI_".length();

    private final String prefix;
    private final String suffix;
    private final Timing timing;

    Form(String prefix, String suffix, Timing timing) {
        this.prefix = prefix;
        this.suffix = suffix;
        this.timing = timing;
    }

    public Timing timing() {
        return timing;
    }

    /** Whether counts are of type {@code MPI_Count}. */
    public boolean isWide() {
        return this != narrow();
    }

    /** The same with counts of type {@code int}. */
    public Form narrow() {
        return switch (timing) {
            case BLOCKING -> PLAIN;
            case NONBLOCKING -> NONBLOCKING;
            case PERSISTENT -> PERSISTENT;
        };
    }

    /** How a case spells this form of a call: {@code igather_c} for {@code gather}. */
    public String word(String plain) {
        return prefix + plain + suffix;
    }

    /** The same in C: {@code MPI_Igather_c} for {@code MPI_Gather}. */
    public String cName(String plain) {
        return prefix.isEmpty()
                ? plain + suffix
                : "MPI_" + prefix.toUpperCase(Locale.ROOT)
                        + plain.substring(AFTER_MPI).toLowerCase(Locale.ROOT) + suffix;
    }
}
