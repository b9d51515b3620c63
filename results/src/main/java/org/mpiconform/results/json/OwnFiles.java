package org.mpiconform.results.json;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the files that a run leaves in its folder from other people's files of the same names, by how they start. */
final class OwnFiles {
    private static final int BYTES_READ = 1 << 20;

    private static final Pattern RESULTS = Pattern.compile("\\{\"kind\":\"run\",\"format\":\\d+,\"version\":");
    private static final Map<String, Pattern> STARTS = Map.of(
            ResultsFile.NAME,
            RESULTS,
            ResultsFile.UNFINISHED,
            RESULTS,
            ResultsFile.MARKDOWN_REPORT,
            Pattern.compile("(?s)# MPI conformance: .*?\n## (What was tested|Call sites)\n"),
            ResultsFile.HTML_REPORT,
            Pattern.compile("(?s)<!DOCTYPE html>.*?<title>MPI conformance: .*?>What was tested<"));

    private OwnFiles() {}

    /** A file that a run into this folder would destroy, and that no run wrote. */
    static Optional<Path> foreignIn(Path folder) {
        return STARTS.entrySet().stream()
                .filter(start -> !isReplaceable(folder.resolve(start.getKey()), start.getValue()))
                .map(start -> folder.resolve(start.getKey()))
                .sorted()
                .findFirst();
    }

    private static boolean isReplaceable(Path file, Pattern start) {
        if (!Files.isRegularFile(file)) {
            return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
        }
        try (InputStream in = Files.newInputStream(file)) {
            String text = new String(in.readNBytes(BYTES_READ), StandardCharsets.ISO_8859_1);
            return text.isEmpty() || start.matcher(text).lookingAt();
        } catch (IOException unreadable) {
            return false;
        }
    }
}
