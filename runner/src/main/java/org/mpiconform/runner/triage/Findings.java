package org.mpiconform.runner.triage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.judge.Judged;

/** Turns violations into findings, one for each cause, and confirms each in a launch of its own. */
public final class Findings {
    public static final Comparator<Finding> WORST_FIRST =
            Comparator.comparing(finding -> finding.recorded(""), RecordedFinding.WORST_FIRST);

    private static final int ATTEMPTS = 3;

    /** How a fault shows, for whoever wants to tell its cases without running them. */
    public record Pattern(Symptom symptom, Observation shown, Trigger trigger) {}

    /** What came of a witness in launches of its own. */
    private record Confirmation(Trial trial, Finding.Confirmation confirmed, Recurrence recurrence) {}

    private final Bench bench;
    private final Witnesses witnesses;
    private final Map<Witness, Optional<Confirmation>> confirmations = new HashMap<>();
    private final Set<Witness> retried = new HashSet<>();
    private final Map<Witness, Trial> failingAtTimes = new HashMap<>();

    /** The cases that have violations, by id. One that turns out to be innocent gets its new result here. */
    private final Map<String, Judged> accused;

    private final int mostCases;
    private int patternsGiven;

    /** No more than {@code mostCases} are kept for each way in which a cause shows. */
    public Findings(Bench bench, Map<String, Judged> accused, int mostCases) {
        this.mostCases = mostCases;
        this.bench = bench;
        this.accused = accused;
        this.witnesses = new Witnesses(bench);
    }

    /** Returns whether some finding lists one of the cases. */
    public boolean group(List<Judged> cases) {
        witnesses.prepare(cases);
        boolean listed = false;
        for (Judged judged : cases) {
            for (Shrinker.Goal goal : Witnesses.goals(judged)) {
                Set<String> ids = witnesses.of(judged, goal).cases;
                listed |= ids.size() < mostCases && ids.add(goal.original().id());
            }
        }
        return listed;
    }

    /** Does shrinking that {@link #group} would, which then finds it done. */
    public void prepare(List<Judged> cases) {
        witnesses.prepare(cases);
    }

    /** Whether each failure of a case is known, in a finding that lists enough cases. */
    public boolean hasEnoughLike(Judged judged) {
        return Witnesses.goals(judged).stream()
                .allMatch(goal -> witnesses
                        .known(judged, goal)
                        .filter(witness -> witness.cases.size() >= mostCases
                                || (!witness.cases.isEmpty() && goal.original().ranks() > 1))
                        .isPresent());
    }

    /** Those that have been found since this was last asked. */
    public List<Pattern> newPatterns() {
        List<Pattern> fresh = witnesses.all().stream()
                .skip(patternsGiven)
                .map(witness -> new Pattern(witness.symptom, witness.shown, witness.trigger()))
                .toList();
        patternsGiven += fresh.size();
        return fresh;
    }

    /** The worst first, and each with the cases of the later ones that have its id. */
    public static List<Finding> withDistinctIds(List<Finding> findings) {
        Map<String, Finding> byId = new LinkedHashMap<>();
        findings.forEach(finding -> byId.merge(
                finding.id(),
                finding,
                (kept, other) -> kept.withCases(Stream.concat(kept.cases().stream(), other.cases().stream())
                        .distinct()
                        .toList())));
        return byId.values().stream().sorted(WORST_FIRST).toList();
    }

    /** All findings so far. {@code progress} is told how many causes are done, and of how many. */
    public List<Finding> confirm(BiConsumer<Integer, Integer> progress) {
        List<List<Witness>> causes = CausalTest.causes(witnesses.all());
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < causes.size(); i++) {
            if (causes.get(i).stream().anyMatch(witness -> !witness.cases.isEmpty())) {
                findings.addAll(findingsOf(causes.get(i)));
            }
            progress.accept(i + 1, causes.size());
        }
        return withDistinctIds(findings);
    }

    /** Each way to fail must show in a launch of its own, since a fork or a short limit can bring one about. */
    private List<Finding> findingsOf(List<Witness> cause) {
        List<Witness> sorted = cause.stream().sorted(Witness.WORST_FIRST).toList();
        Map<String, Witness> byKind = new LinkedHashMap<>();
        for (Witness witness : sorted) {
            boolean implied = !byKind.isEmpty() && !witness.symptom.isCrash() && !witness.symptom.isHang();
            if (!byKind.containsKey(witness.symptom.kind())
                    && (implied || confirmation(witness).isPresent())) {
                byKind.put(witness.symptom.kind(), witness);
            }
        }
        Map<Boolean, List<Witness>> confirmed =
                sorted.stream().collect(Collectors.partitioningBy(each -> byKind.containsKey(each.symptom.kind())));
        List<Witness> members = Objects.requireNonNull(confirmed.get(true));
        List<Finding> findings = new ArrayList<>();
        byKind.values().stream()
                .findFirst()
                .map(shown -> finding(cause.get(0).id(), shown, members))
                .filter(finding -> !finding.cases().isEmpty())
                .ifPresent(findings::add);
        Objects.requireNonNull(confirmed.get(false)).forEach(each -> retry(each).ifPresent(findings::add));
        return findings;
    }

    private Optional<Confirmation> confirmation(Witness witness) {
        return confirmations.computeIfAbsent(witness, key -> {
            for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
                Trial trial = bench.launched(witness.subject(), bench.patientLimit());
                if (witness.symptom.in(trial.judged()).isPresent()) {
                    return Optional.of(
                            attempt == 1
                                    ? new Confirmation(trial, Finding.Confirmation.YES, Recurrence.ALWAYS)
                                    : new Confirmation(
                                            trial, Finding.Confirmation.INTERMITTENT, Recurrence.atRate(1, attempt)));
                }
            }
            return Optional.empty();
        });
    }

    private Finding finding(String id, Witness shown, List<Witness> members) {
        Confirmation confirmation = confirmation(shown).orElseThrow();
        Finding finding = Describing.finding(id, confirmation.trial, shown, members, confirmation.confirmed);
        return finding.recurring(confirmation.recurrence);
    }

    /** What only a forked process or a short limit showed is not held against the library: each case is run properly. */
    private Optional<Finding> retry(Witness witness) {
        if (retried.add(witness)) {
            witness.cases.removeIf(id -> {
                Case subject = Objects.requireNonNull(accused.get(id)).result().subject();
                Trial trial = bench.launched(subject, bench.patientLimit());
                accused.put(id, trial.judged());
                if (!trial.symptoms().isEmpty()) {
                    failingAtTimes.putIfAbsent(witness, trial);
                }
                return trial.symptoms().isEmpty();
            });
        }
        return Optional.ofNullable(failingAtTimes.get(witness))
                .map(trial -> Describing.finding(
                        witness.id(), trial, witness, List.of(witness), Finding.Confirmation.INTERMITTENT));
    }
}
