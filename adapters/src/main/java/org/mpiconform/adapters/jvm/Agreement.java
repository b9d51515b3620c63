package org.mpiconform.adapters.jvm;

/** Keeps the ranks of one case in step. Once any has stopped, all have, and none asks again. */
final class Agreement {
    private final Library library;
    private boolean stopped;

    Agreement(Library library) {
        this.library = library;
    }

    boolean stopped() {
        return stopped;
    }

    void after(boolean succeeded) {
        stopped = stopped || !library.all(succeeded);
    }

    /** For a rank that has finished its preparations and is about to involve other ranks. */
    void toGoOn() {
        after(true);
        if (stopped) {
            throw new Library.Skip("another rank has stopped");
        }
    }
}
