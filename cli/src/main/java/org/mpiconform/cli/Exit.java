package org.mpiconform.cli;

/** The exit codes. */
final class Exit {
    static final int OK = 0;
    static final int GATE_FAILS = 1;
    static final int BAD_INPUT = 2;
    static final int INCOMPLETE = 3;

    private Exit() {}
}
