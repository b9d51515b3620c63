package org.mpiconform.reports.gate;

import org.mpiconform.model.call.Outcome;
import org.mpiconform.reports.recorded.RecordedCase;
import org.mpiconform.reports.results.Verdict;
import org.mpiconform.reports.results.WrongAnswers;

/**
 * A case that a baseline has seen.
 *
 * @param file as in {@link RecordedCase}
 * @param digest of its calls; a case whose calls have been edited is a new one
 * @param ran false if some of it was unsupported
 */
record Covered(String file, String digest, boolean ran) {
    static final int DIGEST_LENGTH = 4;

    static Covered of(RecordedCase result) {
        return new Covered(
                result.file(),
                WrongAnswers.checksum(result.lines().code()).substring(0, DIGEST_LENGTH),
                result.with(Verdict.UNSUPPORTED).isEmpty());
    }

    /** Whether a call that may fairly take long ran out of time, which depends on how busy the machine is. */
    static boolean timedOut(RecordedCase result) {
        return result.with(Verdict.UNSUPPORTED).stream()
                .flatMap(observation -> observation.failure().stream())
                .anyMatch(failed -> failed.how() == Outcome.How.HANG);
    }
}
