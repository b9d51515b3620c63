package org.mpiconform.cases;

/** A position in a file, counted from one. */
public record Place(String file, int line, int column) {
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
