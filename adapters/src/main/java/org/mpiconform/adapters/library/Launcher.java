package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.List;

/**
 * The user's own way to start ranks.
 *
 * @param words a command in which {@link #RANKS} stands for the number of ranks, and the word {@link #PROGRAM} for the
 *     program with its arguments
 * @param workFolder a folder that all nodes see
 */
public record Launcher(List<String> words, Path workFolder) {
    public static final String RANKS = "{np}";
    public static final String PROGRAM = "{exe}";

    /** The program's further arguments are added to the end of this, so {@link #PROGRAM} must be the last word. */
    List<String> before(String ranks) {
        return words.subList(0, words.size() - 1).stream()
                .map(word -> word.replace(RANKS, ranks))
                .toList();
    }
}
