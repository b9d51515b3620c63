package org.mpiconform.runner.triage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Size;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.judge.Judged;

/** Turns violations into findings: each is shrunk, those with the same features are one cause, and each cause is confirmed. */
public final class Findings {
    /** That of the standard's clauses. */
    public static final Comparator<Finding> ORDER =
            Comparator.comparing(Finding::clause).thenComparing(Finding::summary);

    private static final int ATTEMPTS = 3;
    private static final int MOST_REMEMBERED = 5000;

    /** The deaths in which a library says why. After the others, only its launcher speaks. */
    private static final Set<String> ABORTS = Set.of("SIGABRT", "exit", "killed");

    /** The smallest case so far for one cause, and the cases that share it. */
    private static final class Group {
        final Symptom symptom;
        final Set<String> cases = Collections.synchronizedSet(new LinkedHashSet<>());
        boolean tried;
        Case smallest;

        Group(Symptom symptom, Case smallest) {
            this.symptom = symptom;
            this.smallest = smallest;
        }
    }

    private record Shrunk(int ranks, List<Statement> statements, Symptom symptom) {
        static Shrunk of(Case shrunk, Symptom symptom) {
            return new Shrunk(shrunk.ranks(), shrunk.statements(), symptom);
        }
    }

    private final Bench bench;
    private final Shrinker quick;
    private final Shrinker careful;
    private final Map<Shrunk, Optional<String>> verified = new HashMap<>();
    private final Map<String, Group> groups = Collections.synchronizedMap(new LinkedHashMap<>());

    /** The cases that have violations, by id. One that turns out to be innocent gets its new result here. */
    private final Map<String, Judged> accused;

    private final int mostCases;

    /** A finding lists no more than {@code mostCases}. */
    public Findings(Bench bench, Map<String, Judged> accused, int mostCases) {
        this.mostCases = mostCases;
        this.bench = bench;
        this.accused = accused;
        this.quick = new Shrinker(bench, false);
        this.careful = new Shrinker(bench, true);
    }

    /** Returns whether some finding lists one of the cases. */
    public boolean group(List<Judged> cases) {
        List<Shrinker.Goal> goals = goals(cases);
        List<Case> shrunk = quick.shrink(goals);
        boolean listed = false;
        for (int i = 0; i < goals.size(); i++) {
            listed |= place(goals.get(i), shrunk.get(i));
        }
        return listed;
    }

    /** Does the shrinking that {@link #group} would, which then finds it done. */
    public void prepare(List<Judged> cases) {
        quick.shrink(goals(cases));
    }

    private static List<Shrinker.Goal> goals(List<Judged> cases) {
        List<Shrinker.Goal> goals = new ArrayList<>();
        for (Judged judged : cases) {
            Set<Symptom> done = new HashSet<>();
            for (Observation violation : judged.violations()) {
                if (done.add(Symptom.of(violation))) {
                    goals.add(new Shrinker.Goal(judged.result().subject(), violation));
                }
            }
        }
        return goals;
    }

    private boolean place(Shrinker.Goal goal, Case shrunk) {
        Symptom symptom = goal.symptom();
        Case smallest = idAlone(shrunk, symptom).isPresent()
                ? shrunk
                : careful.shrink(List.of(goal)).get(0);
        Optional<String> shown = idAlone(smallest, symptom);
        Case kept = shown.isPresent() ? smallest : goal.original();
        Group group = groups.computeIfAbsent(
                shown.orElseGet(() -> Naming.id(Features.of(kept, bench.model()), goal.violation())),
                id -> new Group(symptom, kept));
        if (!kept.statements().equals(group.smallest.statements()) && smaller(kept, group.smallest)) {
            // One id can cover several shapes, and a plainer one is worth another launch.
            group.tried =
                    group.tried && Features.of(kept, bench.model()).equals(Features.of(group.smallest, bench.model()));
            group.smallest = kept;
        }
        return group.cases.size() < mostCases && group.cases.add(goal.original().id());
    }

    /** Whether all that a case shrinks to is known to fail alone, in findings that list enough cases. That costs no new process. */
    public boolean hasEnoughLike(Judged judged) {
        List<Shrinker.Goal> goals = goals(List.of(judged));
        List<Case> shrunk = quick.shrink(goals);
        return IntStream.range(0, goals.size())
                .allMatch(i -> verified.getOrDefault(
                                Shrunk.of(shrunk.get(i), goals.get(i).symptom()), Optional.empty())
                        .map(groups::get)
                        .filter(group -> group.cases.size() >= mostCases)
                        .isPresent());
    }

    private static boolean smaller(Case one, Case other) {
        return Sketch.of(one)
                        .map(Size::of)
                        .flatMap(size -> Sketch.of(other).map(Size::of).map(size::compareTo))
                        .orElse(0)
                < 0;
    }

    /** The id of the finding, if the case fails in that way by itself. */
    private Optional<String> idAlone(Case shrunk, Symptom symptom) {
        if (verified.size() > MOST_REMEMBERED) {
            verified.clear();
        }
        return verified.computeIfAbsent(
                Shrunk.of(shrunk, symptom),
                key -> symptom.in(bench.alone(shrunk).judged())
                        .map(shown -> Naming.id(Features.of(shrunk, bench.model()), shown)));
    }

    /** In the usual order, and each with the cases of the later ones that have its id. */
    public static List<Finding> withDistinctIds(List<Finding> findings) {
        Map<String, Finding> byId = new LinkedHashMap<>();
        findings.forEach(finding -> byId.merge(
                finding.id(),
                finding,
                (kept, other) -> kept.withCases(Stream.concat(kept.cases().stream(), other.cases().stream())
                        .distinct()
                        .toList())));
        return byId.values().stream().sorted(ORDER).toList();
    }

    public int causes() {
        return groups.size();
    }

    public List<Finding> confirmNew() {
        return confirm(done -> {});
    }

    /** A finding with the cases that have joined it since it was confirmed. */
    public Finding withAllCases(Finding finding) {
        return finding.confirmed() == Finding.Confirmation.YES
                ? finding.withCases(List.copyOf(Objects.requireNonNull(groups.get(finding.id())).cases))
                : finding;
    }

    /** The causes that have not been tried yet, in the order of the standard's clauses. {@code progress} is told how many are done. */
    public List<Finding> confirm(IntConsumer progress) {
        List<Finding> findings = new ArrayList<>();
        int done = 0;
        for (Map.Entry<String, Group> entry : groups.entrySet()) {
            if (!entry.getValue().tried) {
                entry.getValue().tried = true;
                confirm(entry.getKey(), entry.getValue()).ifPresent(findings::add);
            }
            progress.accept(++done);
        }
        findings.sort(ORDER);
        return findings;
    }

    private Optional<Finding> confirm(String id, Group group) {
        Duration limit = bench.patientLimit();
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Trial trial = bench.launched(group.smallest, limit);
            if (group.symptom.in(trial.judged()).isPresent()) {
                return Optional.of(finding(
                                id,
                                group,
                                trial,
                                attempt == 0 ? Finding.Confirmation.YES : Finding.Confirmation.INTERMITTENT,
                                List.copyOf(group.cases))
                        .recurring(attempt == 0 ? Recurrence.ALWAYS : Recurrence.atRate(1, attempt + 1)));
            }
        }
        return retry(id, group, limit);
    }

    /** What only a forked process or a short limit showed is not held against the library: each case is run properly. */
    private Optional<Finding> retry(String id, Group group, Duration limit) {
        List<Trial> failing = new ArrayList<>();
        for (String member : group.cases) {
            Trial trial = bench.launched(
                    Objects.requireNonNull(accused.get(member)).result().subject(), limit);
            accused.put(member, trial.judged());
            if (!trial.judged().violations().isEmpty()) {
                failing.add(trial);
            }
        }
        List<String> cases = failing.stream()
                .map(trial -> trial.judged().result().subject().id())
                .toList();
        return failing.stream()
                .findFirst()
                .map(trial -> finding(id, group, trial, Finding.Confirmation.INTERMITTENT, cases));
    }

    private Finding finding(String id, Group group, Trial trial, Finding.Confirmation confirmed, List<String> cases) {
        Observation shown = group.symptom
                .in(trial.judged())
                .orElseGet(() -> trial.judged().violations().get(0));
        return finding(
                id,
                Features.of(trial.subject(), bench.model()),
                confirmed,
                trial.judged().result(),
                shown,
                cases,
                lastWords(trial, shown));
    }

    /** A finding, still without its cases, that takes more than one run of its smallest case. */
    static Finding recurring(
            Trial trial, Symptom symptom, Model model, Finding.Confirmation confirmed, Recurrence recurrence) {
        Observation shown = symptom.in(trial.judged()).orElseThrow();
        List<String> features =
                new ArrayList<>(shown.step().call() == Call.END ? List.of() : Features.of(trial.subject(), model));
        if (!recurrence.equals(Recurrence.ALWAYS)) {
            features.add(recurrence.after().isEmpty() ? Naming.AT_TIMES : Naming.AFTER_EARLIER_CALLS);
        }
        return finding(
                        Naming.id(features, shown),
                        features,
                        confirmed,
                        trial.judged().result(),
                        shown,
                        List.of(),
                        lastWords(trial, shown))
                .recurring(recurrence);
    }

    private static String lastWords(Trial trial, Observation shown) {
        return shown.failure()
                        .filter(failed -> ABORTS.contains(failed.detail()))
                        .isPresent()
                ? trial.printed()
                        .lines()
                        .filter(line -> line.chars().anyMatch(Character::isLetter))
                        .limit(5)
                        .collect(Collectors.joining("\n"))
                : "";
    }

    public static Finding finding(
            String id,
            List<String> features,
            Finding.Confirmation confirmed,
            CaseResult trial,
            Observation shown,
            List<String> cases,
            String printed) {
        return new Finding(
                id,
                Naming.summary(features, shown),
                confirmed,
                Finding.Blame.LIBRARY,
                new CaseResult(trial.subject().withId("finding/" + id), trial.observations(), trial.trouble()),
                shown,
                cases,
                List.of(),
                printed,
                Recurrence.ALWAYS);
    }
}
