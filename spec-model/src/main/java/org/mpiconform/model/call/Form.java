package org.mpiconform.model.call;

/** Which variant of a call is meant. */
public enum Form {
    PLAIN(""),
    /** The {@code MPI_Count} queries of MPI-3. */
    X("_x"),
    /** The large-count calls of MPI-4. */
    C("_c");

    private final String suffix;

    Form(String suffix) {
        this.suffix = suffix;
    }

    public String suffix() {
        return suffix;
    }
}
