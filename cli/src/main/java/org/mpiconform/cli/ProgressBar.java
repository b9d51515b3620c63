package org.mpiconform.cli;

import org.mpiconform.results.text.Page;
import org.mpiconform.runner.Progress;

/** One line on standard error that is drawn over and over. Away from a terminal there are only the notices. */
final class ProgressBar implements Progress {
    private static final int WIDTH = 30;
    private static final String CLEAR = "\r\033[K";
    private static final long NANOS_BETWEEN_DRAWINGS = 50_000_000;

    private final Surroundings surroundings;
    private long lastDrawn = System.nanoTime() - NANOS_BETWEEN_DRAWINGS;

    ProgressBar(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public void at(String target, String phase, int done, int total) {
        if (done == total || System.nanoTime() - lastDrawn >= NANOS_BETWEEN_DRAWINGS) {
            int filled = (int) ((long) WIDTH * done / Math.max(1, total));
            draw(Page.shortened(Page.harmless(target), 16) + " " + phase + " [" + "#".repeat(filled)
                    + " ".repeat(WIDTH - filled) + "] " + done + "/" + total);
            lastDrawn = System.nanoTime();
        }
    }

    void notice(String text) {
        clear();
        surroundings.complain(text);
    }

    void clear() {
        draw("");
    }

    private void draw(String line) {
        if (surroundings.terminal()) {
            surroundings.err().append(CLEAR).append(line).flush();
        }
    }
}
