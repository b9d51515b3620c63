package org.mpiconform.model.standard;

import java.util.Arrays;
import java.util.Optional;

/** A question that the text answers, though commands and stored results may name it as an open one. */
public enum SettledQuestion {
    UNNAMED_TYPE_NAME(
            "unnamed-type-name",
            "What is the name of a derived type that has not been given one?",
            "empty",
            "library-chosen",
            Clause.NAME_EMPTY,
            "In every edition, the description of the output of MPI_Type_get_name promises an empty string where no name has been stored.");

    private final String id;
    private final String text;
    private final String answer;
    private final String refuted;
    private final Clause clause;
    private final String argument;

    SettledQuestion(String id, String text, String answer, String refuted, Clause clause, String argument) {
        this.id = id;
        this.text = text;
        this.answer = answer;
        this.refuted = refuted;
        this.clause = clause;
        this.argument = argument;
    }

    public static Optional<SettledQuestion> withId(String id) {
        return Arrays.stream(values()).filter(q -> q.id.equals(id)).findFirst();
    }

    public String id() {
        return id;
    }

    public String text() {
        return text;
    }

    /** The id of the reading that the text gives. */
    public String answer() {
        return answer;
    }

    /** The id of the other reading, which permitted that answer and more. */
    public String refuted() {
        return refuted;
    }

    public Clause clause() {
        return clause;
    }

    public String argument() {
        return argument;
    }

    /** Says that the text settles the question, and how. */
    public String settlement() {
        return id + " is not an open question: the text settles it as '" + answer + "' (" + clause.id() + ", "
                + clause.section().citation(Edition.LATEST) + "), and any other answer is a violation";
    }
}
