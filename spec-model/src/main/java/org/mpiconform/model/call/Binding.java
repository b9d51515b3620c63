package org.mpiconform.model.call;

import java.util.Arrays;
import java.util.Optional;

/** The language interface through which a call is made. */
public enum Binding {
    C("c", "C"),
    MPIF("mpif", "mpif.h"),
    MPI("mpi", "the mpi module"),
    F08("f08", "the mpi_f08 module"),
    /** Outside the standard. A call is judged against the one that it binds. */
    JAVA("java", "a Java binding");

    private final String word;
    private final String title;

    Binding(String word, String title) {
        this.word = word;
        this.title = title;
    }

    public static Optional<Binding> named(String word) {
        return Arrays.stream(values())
                .filter(binding -> binding.word.equalsIgnoreCase(word))
                .findFirst();
    }

    /** The name after {@code in}. */
    public String word() {
        return word;
    }

    public String title() {
        return title;
    }

    public boolean isFortran() {
        return this != C && this != JAVA;
    }
}
