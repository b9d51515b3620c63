package org.mpiconform.runner;

/** Is told how far a run has come. */
public interface Progress {
    void at(String target, String phase, int done, int total);
}
