package org.mpiconform.cases.syntax;

import java.util.List;
import java.util.Locale;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Place;

/** An expression as it was typed, before its names mean anything. */
record Term(Kind kind, String text, List<Term> parts, Place place) {
    enum Kind {
        NUMBER,
        STRING,
        WORD,
        CALL,
        ARRAY
    }

    long number() {
        return Long.parseLong(text);
    }

    String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }

    boolean isPerRank() {
        return kind == Kind.CALL && lowerCase().equals("per_rank");
    }

    BadInput isNot(String expected) {
        String found = switch (kind) {
            case STRING -> "a string";
            case ARRAY -> "an array";
            case CALL -> "a call of " + Cursor.shortened(text);
            default -> Cursor.shortened(text);
        };
        return new BadInput(place, "expected " + expected + ", found " + found);
    }
}
