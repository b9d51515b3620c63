package org.mpiconform.reference;

/** Communication whose arguments have been checked, and which can be started any number of times. */
@FunctionalInterface
interface Operation {
    Request start();

    /** Starts it and waits for it. */
    default void run() {
        start().await();
    }
}
