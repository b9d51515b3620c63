package org.mpiconform.cases.random;

import java.util.Locale;

/** What a random case is about. */
public enum Area {
    DATATYPE,
    STATUS,
    FILE,
    WINDOW;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
