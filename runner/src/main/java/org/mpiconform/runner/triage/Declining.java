package org.mpiconform.runner.triage;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mpiconform.adapters.Algorithm;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Finding;
import org.mpiconform.runner.bench.HeldCases;
import org.mpiconform.runner.judge.Judged;

/** An algorithm that the user has forced need not take every call, if it says so. */
public final class Declining {
    /** An assertion about the ranks, the operation, the count or working in place: not about a type or memory. */
    private static final Pattern PRECONDITION =
            Pattern.compile("(?i)assert.*(commut|pof2|power.?of.?two|comm_size|nranks|in_place|count *[<>]).*");

    private Declining() {}

    /** Makes the cases that were declined unsupported, with what the library said, and returns the other findings. */
    public static List<Finding> setApart(List<Finding> findings, HeldCases held, Algorithm algorithm) {
        List<Finding> faults =
                findings.stream().filter(finding -> reason(finding).isEmpty()).toList();
        Set<String> atFault =
                faults.stream().flatMap(finding -> finding.cases().stream()).collect(Collectors.toSet());
        findings.forEach(finding -> reason(finding)
                .ifPresent(reason -> finding.cases().stream()
                        .filter(id -> !atFault.contains(id))
                        .map(id -> held.resultOf(id).subject())
                        .forEach(subject -> held.put(Judged.without(CaseResult.unsupported(
                                subject,
                                subject.program().steps().get(0),
                                algorithm + " declines the call: " + reason))))));
        return faults;
    }

    private static Optional<String> reason(Finding finding) {
        Optional<Outcome.Failed> failure = finding.shown().failure();
        if (failure.filter(failed -> failed.detail().equals("ERR_UNSUPPORTED_OPERATION"))
                .isPresent()) {
            return Optional.of(finding.shown().observed());
        }
        return PRECONDITION
                .matcher(finding.printed())
                .results()
                .map(MatchResult::group)
                .findFirst();
    }
}
