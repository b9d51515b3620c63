package org.mpiconform.runner;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.call.Call;
import org.mpiconform.reports.console.Page;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.reports.results.Judgement;
import org.mpiconform.reports.results.Observation;
import org.mpiconform.reports.results.Verdict;

/** Tries the plainest use of each facility first, so that a site's configuration is not taken for a bug. */
final class Preflight {
    private static final String MESSAGE = "sendrecv(1, INT, 1, INT)";

    private final Bench bench;
    private final List<String> warnings;

    Preflight(Bench bench, List<String> warnings) {
        this.bench = bench;
        this.warnings = warnings;
    }

    private static Case plain(int ranks, String statement) {
        return CaseParser.parse("preflight", "case preflight\nranks " + ranks + "\n" + statement)
                .get(0);
    }

    /** Two copies in a row must work, since the second meets whatever the first left in shared memory. */
    void checkForking() {
        for (int copy = 0; copy < 2 && bench.isForking(); copy++) {
            if (failure(bench.alone(plain(1, MESSAGE))).isPresent()) {
                bench.stopForking();
            }
        }
    }

    /** For cases of that many ranks: the result of one that cannot be run, or nothing. */
    Function<Case, Optional<CaseResult>> obstacles(int ranks) {
        String onRanks = " on " + Page.counted(ranks, "rank");
        Optional<String> failure;
        try {
            Case message = plain(ranks, MESSAGE);
            // A busy machine must not cost an area, so a failure gets a second, patient try.
            failure = failure(bench.together(List.of(message)).get(0))
                    .flatMap(first -> failure(bench.launched(message, bench.patientLimit())));
        } catch (CannotRun e) {
            warnings.add("no case was run" + onRanks + ": " + e.getMessage());
            return subject -> Optional.of(new CaseResult(subject, List.of(), "the probe does not start" + onRanks));
        }
        if (failure.isEmpty()) {
            return subject -> Optional.empty();
        }
        String reason =
                "the plainest message" + onRanks + " fails with " + failure.get() + "; check the library's transports";
        warnings.add("MESSAGES WERE NOT TESTED: " + reason);
        return subject -> subject.program().steps().stream()
                .filter(step -> ranks > 1 || step.call().sendsMessages())
                .findFirst()
                .map(step -> new CaseResult(
                        subject,
                        List.of(new Observation(
                                step,
                                0,
                                Observation.WHOLE,
                                null,
                                Judgement.of(Verdict.UNSUPPORTED, List.of(), reason))),
                        ""));
    }

    /** Wrong data is no matter of configuration, and is left for the cases to find. */
    private static Optional<String> failure(Bench.Trial trial) {
        CaseResult result = trial.judged().result();
        if (!result.trouble().isEmpty()) {
            return Optional.of("trouble: " + result.trouble());
        }
        return result.observations().stream()
                .filter(o -> o.failure().isPresent() && o.step().call() != Call.END)
                .map(Observation::observed)
                .findFirst();
    }
}
