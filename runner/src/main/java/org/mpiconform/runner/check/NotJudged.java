package org.mpiconform.runner.check;

/** Says why an operation cannot be made into a case. */
final class NotJudged extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotJudged(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
