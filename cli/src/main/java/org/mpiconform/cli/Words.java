package org.mpiconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;

/** Splits a command or flags at the spaces outside quotes. No shell sees them, so nothing is expanded. */
final class Words {
    private Words() {}

    /** {@code what} names the text in a complaint. */
    static List<String> of(String what, String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        char quote = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (quote == 0 && Character.isWhitespace(next)) {
                Stream.ofNullable(word).map(StringBuilder::toString).forEach(words::add);
                word = null;
                continue;
            }
            word = word == null ? new StringBuilder() : word;
            if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
                quote = quote == 0 ? next : 0;
            } else {
                word.append(next);
            }
        }
        if (quote != 0) {
            throw new BadInput(what + ": a " + quote + " is not closed in " + text);
        }
        Stream.ofNullable(word).map(StringBuilder::toString).forEach(words::add);
        return words;
    }

    /** Text that as a whole names a file is one word. */
    static List<String> ofCommand(String what, String text) {
        return Files.isRegularFile(Path.of(text)) ? List.of(text) : of(what, text);
    }
}
