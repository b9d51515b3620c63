package org.mpiconform.cases.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Place;
import org.mpiconform.model.call.Call;

/** Reads expressions. Inside brackets they may run over several lines. */
final class TermReader {
    private static final int DEEPEST = 100;
    private static final int LONGEST_ARRAY = 100_000;
    private static final int LONGEST_STRING = 4096;
    private static final Pattern NUMBER =
            Pattern.compile("(?:0[xX]([0-9a-fA-F][0-9a-fA-F_]*)|([0-9][0-9_]*))[lL]{0,2}");

    private static final Pattern LIKE_OCTAL = Pattern.compile("0+(?:[89]|[1-9][0-9]+)");

    private final Cursor cursor;
    private int depth;

    TermReader(Cursor cursor) {
        this.cursor = cursor;
    }

    Term term() {
        Place place = cursor.place();
        char first = cursor.peek();
        if (first == '[' || first == '{') {
            return new Term(Term.Kind.ARRAY, "", list(first == '[' ? ']' : '}'), place);
        }
        if (first == '"' || first == '\u201C') {
            return new Term(Term.Kind.STRING, string(), List.of(), place);
        }
        boolean negative = cursor.take("-") || cursor.take("\u2212");
        boolean signed = negative || cursor.take("+");
        String word = cursor.word();
        if (word.isEmpty()) {
            throw cursor.expected(signed ? "a number" : "a number, a name, a call or an array");
        }
        if (signed || (Character.isDigit(word.charAt(0)) && NUMBER.matcher(word).matches())) {
            return number(word, negative, place);
        }
        return named(word, place);
    }

    /** What starts with a word that has been read: a call, or the word alone. */
    Term named(String word, Place place) {
        cursor.skipBlanks();
        Term term = cursor.peek() == '('
                ? new Term(Term.Kind.CALL, word, list(')'), place)
                : new Term(Term.Kind.WORD, word, List.of(), place);
        return cursor.take(".")
                ? field(term)
                : term.kind() == Term.Kind.WORD && cursor.peek() == '|' ? joined(term) : term;
    }

    private Term field(Term owner) {
        Place place = cursor.place();
        String name = cursor.word();
        return Arrays.stream(Call.values())
                .filter(call -> !name.isEmpty() && call.field().equalsIgnoreCase(name))
                .findFirst()
                .map(call -> new Term(Term.Kind.CALL, call.word(), List.of(owner), owner.place()))
                .orElseThrow(() -> new BadInput(
                        place,
                        "expected etype or filetype after the dot, found "
                                + (name.isEmpty() ? "no name" : Cursor.quoted(name))));
    }

    /** Modes as C joins them. */
    private Term joined(Term first) {
        List<Term> modes = new ArrayList<>(List.of(first));
        while (cursor.take("|")) {
            cursor.skipBlanksAndLines();
            Place place = cursor.place();
            String word = cursor.word();
            if (word.isEmpty()) {
                throw cursor.expected("a mode");
            }
            modes.add(new Term(Term.Kind.WORD, word, List.of(), place));
            cursor.skipBlanks();
        }
        return new Term(Term.Kind.ARRAY, "", modes, first.place());
    }

    private static Term number(String word, boolean negative, Place place) {
        Matcher digits = NUMBER.matcher(word);
        if (!digits.matches()) {
            throw new BadInput(place, "expected a number, found " + Cursor.quoted(word));
        }
        boolean hex = digits.group(1) != null;
        String plain = digits.group(hex ? 1 : 2).replace("_", "");
        if (!hex && LIKE_OCTAL.matcher(plain).matches()) {
            throw new BadInput(
                    place,
                    "C would not read " + Cursor.shortened(word) + " as a decimal number; leave out the leading zero");
        }
        try {
            return new Term(
                    Term.Kind.NUMBER,
                    Long.toString(Long.parseLong((negative ? "-" : "") + plain, hex ? 16 : 10)),
                    List.of(),
                    place);
        } catch (NumberFormatException tooLarge) {
            throw new BadInput(place, Cursor.shortened(word) + " does not fit in 64 bits");
        }
    }

    /** Reads from an opening bracket to its partner. */
    List<Term> list(char close) {
        Place opened = cursor.place();
        char open = cursor.next();
        if (++depth > DEEPEST) {
            throw new BadInput(opened, "brackets are nested more than " + DEEPEST + " deep");
        }
        List<Term> parts = new ArrayList<>();
        cursor.skipBlanksAndLines();
        while (cursor.peek() != close) {
            if (cursor.atEnd()) {
                throw unclosed(opened, open, close);
            }
            if (parts.size() == LONGEST_ARRAY) {
                throw new BadInput(opened, "an array may have " + LONGEST_ARRAY + " elements at most");
            }
            parts.add(term());
            int line = cursor.place().line();
            cursor.skipBlanksAndLines();
            if (cursor.take(",")) {
                cursor.skipBlanksAndLines();
            } else if (cursor.peek() != close) {
                throw cursor.atEnd() || cursor.place().line() > line
                        ? unclosed(opened, open, close)
                        : cursor.expected("',' or '" + close + "'");
            }
        }
        cursor.next();
        depth--;
        return parts;
    }

    private static BadInput unclosed(Place opened, char open, char close) {
        return new BadInput(opened, "this '" + open + "' is not closed; a '" + close + "' or a ',' is missing");
    }

    private String string() {
        Place opened = cursor.place();
        char close = cursor.next() == '"' ? '"' : '\u201D';
        StringBuilder text = new StringBuilder();
        for (char c = cursor.next(); c != close; c = cursor.next()) {
            if (c == '\n') {
                throw new BadInput(opened, "this string is not closed");
            }
            text.append(c == '\\' ? escaped() : c);
        }
        if (text.length() > LONGEST_STRING) {
            throw new BadInput(opened, "a string may have " + LONGEST_STRING + " characters at most");
        }
        return text.toString();
    }

    private char escaped() {
        if (cursor.peek() == '"' || cursor.peek() == '\\') {
            return cursor.next();
        }
        if (!cursor.take("x")) {
            throw cursor.expected("\\\", \\\\ or \\x and two hexadecimal digits");
        }
        return (char) (hexDigit() * 16 + hexDigit());
    }

    private int hexDigit() {
        if (!HexFormat.isHexDigit(cursor.peek())) {
            throw cursor.expected("a hexadecimal digit");
        }
        return HexFormat.fromHexDigit(cursor.next());
    }
}
