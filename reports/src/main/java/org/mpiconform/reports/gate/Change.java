package org.mpiconform.reports.gate;

/**
 * One way in which a run departs from a baseline.
 *
 * @param subject the id of a case or a question; blank if the change concerns the whole target
 * @param cause what a group of changes has in common, such as a finding; may be blank
 */
public record Change(Kind kind, String target, String subject, String cause, String detail) {
    /** The kinds, those that fail the gate first. */
    public enum Kind {
        NEW("new", true),
        CHANGED("changed", true),
        FIXED("fixed", true),
        NOT_RUN("no longer run", true),
        READING("reading changed", true),
        NEWER("warning, newer than the baseline", false),
        CHANCE("warning, may be chance", false),
        NOTE("note", false);

        private final String phrase;
        private final boolean fails;

        Kind(String phrase, boolean fails) {
            this.phrase = phrase;
            this.fails = fails;
        }

        public String phrase() {
            return phrase;
        }

        public boolean fails() {
            return fails;
        }
    }
}
