package org.mpiconform.cases.random;

import java.util.Locale;

/** What a random case is about. */
public enum Area {
    DATATYPE(48),
    STATUS(16),
    FILE(12),
    WINDOW(4),
    COLLECTIVE(1),
    REDUCTION(1),
    ONE_SIDED(1),
    MESSAGE(1);

    /** Its share of a stream. A type costs far less to try than a file or a call on several ranks. */
    final int weight;

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Area(int weight) {
        this.weight = weight;
    }

    public String word() {
        return word;
    }

    @Override
    public String toString() {
        return word;
    }
}
