package org.mpiconform.cases;

/** Something that the user wrote cannot be used. The message names the place and the cause. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(Place place, String cause) {
        super(place + ": " + cause);
    }
}
