package org.mpiconform.model.platform;

/** What kind of value a basic type holds. */
public enum Family {
    SIGNED,
    UNSIGNED,
    CHARACTER,
    LOGICAL,
    REAL,
    COMPLEX,
    BYTE;

    public boolean isInteger() {
        return this == SIGNED || this == UNSIGNED;
    }
}
