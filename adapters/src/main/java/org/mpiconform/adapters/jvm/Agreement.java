package org.mpiconform.adapters.jvm;

/** Keeps the ranks of one case in step. Once any has stopped, all have, and none asks again. */
public final class Agreement {
    private final Interpreter interpreter;
    private boolean stopped;

    Agreement(Interpreter interpreter) {
        this.interpreter = interpreter;
    }

    boolean stopped() {
        return stopped;
    }

    void after(boolean succeeded) {
        stopped = stopped || !interpreter.all(succeeded);
    }

    /** For a handler that has finished its preparations and is about to involve other ranks. */
    public void toGoOn() {
        after(true);
        if (stopped) {
            throw new Interpreter.Skip("another rank has stopped");
        }
    }
}
