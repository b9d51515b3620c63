package org.mpiconform.results;

import java.util.Locale;

/** The judgement of an observation or a case, the gravest first. */
public enum Verdict {
    /** We could not run it. Never blamed on the library. */
    ERROR,
    /** A correct program got another answer, an error, a crash or a hang. */
    VIOLATION,
    /** The answer fits a named reading of an open question. */
    DISPUTED,
    /** It needs a later edition, an optional part, too much memory, or a facility that failed its preflight. */
    UNSUPPORTED,
    PASS,
    /** The standard says nothing, or the program is erroneous. */
    UNSPECIFIED;

    private final String word = name().toLowerCase(Locale.ROOT);

    public String word() {
        return word;
    }
}
