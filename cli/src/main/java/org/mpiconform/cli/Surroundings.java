package org.mpiconform.cli;

import java.io.PrintWriter;
import java.util.Map;
import org.mpiconform.results.text.Page;

/**
 * What a command gets from the process that it runs in.
 *
 * @param terminal whether {@code err} is a terminal, on which progress can be drawn
 */
record Surroundings(PrintWriter out, PrintWriter err, Map<String, String> environment, boolean terminal) {
    void complain(String message) {
        err.println(Page.harmless(message));
        err.flush();
    }
}
