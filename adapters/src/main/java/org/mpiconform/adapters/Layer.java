package org.mpiconform.adapters;

import java.util.List;
import java.util.function.Supplier;

/**
 * Something between the cases and the library for which the library does not answer.
 *
 * @param without the same library without it, which shows whose fault a failure is
 * @param clashes what is known not to match, each in a sentence
 */
public record Layer(Kind kind, Supplier<Target> without, List<String> clashes) {
    /** What the layer is. */
    public enum Kind {
        /** A Fortran compiler or flags that the user chose, whose fit is the user's duty (19.1.7). */
        TOOLCHAIN,
        /** A binding outside the standard. */
        BINDING
    }
}
