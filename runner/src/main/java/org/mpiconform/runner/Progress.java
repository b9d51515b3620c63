package org.mpiconform.runner;

/** Is told how far a run has come. */
public interface Progress {
    Progress SILENT = (target, phase, done, total) -> {};

    void at(String target, String phase, int done, int total);
}
