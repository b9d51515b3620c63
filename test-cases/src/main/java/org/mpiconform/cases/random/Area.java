package org.mpiconform.cases.random;

import java.util.Locale;

/** What a random case is about. */
public enum Area {
    DATATYPE,
    STATUS,
    FILE,
    WINDOW;

    private final String word = name().toLowerCase(Locale.ROOT);

    public String word() {
        return word;
    }
}
