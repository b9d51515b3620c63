package org.mpiconform.gate;

import org.mpiconform.model.call.Outcome;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.recorded.RecordedCase;

/**
 * A case that a baseline has seen.
 *
 * @param file as in {@link RecordedCase}
 * @param digest of its calls; a case whose calls have been edited is a new one
 * @param ran false if some of it was unsupported
 * @param revision of the rules by which it was judged
 */
record Covered(String file, String digest, boolean ran, int revision) {
    static final int DIGEST_LENGTH = 4;

    static Covered of(RecordedCase result, int revision) {
        return new Covered(result.file(), digestOf(result), ran(result), revision);
    }

    static String digestOf(RecordedCase result) {
        return WrongAnswers.checksum(result.lines().code()).substring(0, DIGEST_LENGTH);
    }

    static boolean ran(RecordedCase result) {
        return result.with(Verdict.UNSUPPORTED).isEmpty();
    }

    /** Whether a call that may fairly take long ran out of time, which depends on how busy the machine is. */
    static boolean timedOut(RecordedCase result) {
        return result.with(Verdict.UNSUPPORTED).stream()
                .flatMap(observation -> observation.failure().stream())
                .anyMatch(failed -> failed.how() == Outcome.How.HANG);
    }
}
