package org.mpiconform.gate;

import java.util.List;

/**
 * One way in which a run departs from a baseline.
 *
 * @param subject the id of a case or a question; blank if the change concerns the whole target
 * @param causes under which it is listed with other changes, such as its findings; there may be none
 */
public record Change(Kind kind, String target, String subject, List<String> causes, String detail) {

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
