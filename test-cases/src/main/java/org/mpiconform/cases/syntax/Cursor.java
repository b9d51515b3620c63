package org.mpiconform.cases.syntax;

import java.util.function.IntPredicate;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Place;
import org.mpiconform.model.call.Value;

/** A position in the text of a case file, and the smallest things that can be read there. */
final class Cursor {
    private static final int LONGEST_QUOTED = 40;

    private final String file;
    private final String text;
    private int at;
    private int line = 1;
    private int lineStart;

    Cursor(String file, String text) {
        this.file = file;
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    Place place() {
        return new Place(file, line, at - lineStart + 1);
    }

    boolean atEnd() {
        return at >= text.length();
    }

    /** The end of the text reads as the end of a line. */
    char peek() {
        return atEnd() ? '\n' : text.charAt(at);
    }

    char next() {
        char c = peek();
        if (!atEnd()) {
            at++;
            if (c == '\n') {
                line++;
                lineStart = at;
            }
        }
        return c;
    }

    boolean take(String token) {
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    /** Pasted text brings no-break spaces, zero-width spaces and byte-order marks. */
    private static boolean isBlank(char c) {
        return c != '\n' && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B');
    }

    /** Skips blanks and a comment, but not the end of the line. */
    void skipBlanks() {
        while (isBlank(peek())) {
            at++;
        }
        if (peek() == '#' || text.startsWith("//", at)) {
            readWhile(c -> true);
        }
    }

    void skipBlanksAndLines() {
        skipBlanks();
        while (!atEnd() && peek() == '\n') {
            next();
            skipBlanks();
        }
    }

    /** Reads no further than the end of the line. */
    String readWhile(IntPredicate wanted) {
        int start = at;
        while (peek() != '\n' && wanted.test(peek())) {
            at++;
        }
        return text.substring(start, at);
    }

    String readToBlank() {
        return readWhile(c -> !isBlank((char) c));
    }

    String word() {
        return readWhile(c -> c == '_' || (c < Byte.MAX_VALUE && Character.isLetterOrDigit(c)));
    }

    /** Free text, in which only a {@code #} that stands alone starts a comment. */
    String restOfLine() {
        String rest = readWhile(c -> true).replace('\u00A0', ' ');
        return rest.replaceFirst("\\s#(\\s.*)?$", "").strip();
    }

    BadInput expected(String what) {
        Place place = place();
        if (peek() == '\n') {
            return new BadInput(place, "expected " + what + ", found the end of the " + (atEnd() ? "text" : "line"));
        }
        String found = word();
        return new BadInput(
                place,
                "expected " + what + ", found "
                        + quoted(found.isEmpty() ? Character.toString(text.codePointAt(at)) : found));
    }

    static String quoted(String found) {
        return new Value.Text(shortened(found)).toString();
    }

    static String shortened(String found) {
        return found.length() > LONGEST_QUOTED ? found.substring(0, LONGEST_QUOTED) + "..." : found;
    }
}
