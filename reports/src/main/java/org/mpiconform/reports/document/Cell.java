package org.mpiconform.reports.document;

/** A cell of a table. Its tone has a sign as well as a colour. */
public record Cell(Tone tone, Phrase content) {
    /** What a cell means at a glance. */
    public enum Tone {
        PLAIN(""),
        GOOD("✓ "),
        BAD("✗ "),
        OPEN("◆ "),
        ODD("△ "),
        QUIET("– ");

        final String sign;

        Tone(String sign) {
            this.sign = sign;
        }
    }

    public static Cell of(Tone tone, String text) {
        return new Cell(tone, Phrase.of(text));
    }

    public static Cell plain(String text) {
        return of(Tone.PLAIN, text);
    }

    public static Cell code(String code) {
        return new Cell(Tone.PLAIN, Phrase.ofCode(code));
    }
}
