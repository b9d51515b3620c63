package org.mpiconform.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds what a run has left running, also after its parent is gone: its launchers and ranks name the test's folder. */
final class Strays {
    private Strays() {}

    /** The test's own time limit ends the wait. */
    static void awaitNone(Path folder) throws Exception {
        Spawned.until(() -> ProcessHandle.allProcesses().noneMatch(process -> mentions(process, folder)));
    }

    private static boolean mentions(ProcessHandle process, Path folder) {
        try {
            byte[] command = Files.readAllBytes(Path.of("/proc", Long.toString(process.pid()), "cmdline"));
            return new String(command, StandardCharsets.ISO_8859_1).contains(folder.toString());
        } catch (IOException ended) {
            return false;
        }
    }
}
