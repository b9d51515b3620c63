package org.mpiconform.results.recorded;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.results.Finding;
import org.mpiconform.results.OwnCases;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;

/**
 * All that some results files say about one library.
 *
 * @param scopes one for each command that contributed
 * @param cases by id
 * @param profile by the id of the question
 * @param findings by id
 * @param sites of a program that was checked
 * @param trials of the smallest cases of other targets' findings
 */
public record RecordedTarget(
        Tested tested,
        List<Scope> scopes,
        Map<String, RecordedCase> cases,
        Map<String, RecordedStance> profile,
        Map<String, RecordedFinding> findings,
        List<RecordedTrial> trials,
        List<RecordedSite> sites,
        List<String> warnings) {
    private static final int SHARDS_NAMED = 10;
    private static final String BUILT_IN = "Built-in Java implementation";

    /** A target to which its lines are yet to be added. */
    public static RecordedTarget empty(Tested tested, List<Scope> scopes) {
        return new RecordedTarget(
                tested,
                scopes,
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
    }

    public String name() {
        return tested.name();
    }

    public Release release() {
        return Release.of(tested.library());
    }

    public List<RecordedFinding> worstFirst() {
        return findings.values().stream().sorted(RecordedFinding.WORST_FIRST).toList();
    }

    /** Whether it is this project's own implementation, under whatever name. */
    public boolean isBuiltIn() {
        return tested.library().equals(BUILT_IN);
    }

    public RecordedStance stance(String question) {
        return profile.getOrDefault(question, RecordedStance.UNDETERMINED);
    }

    public long count(Verdict verdict) {
        return cases.values().stream().filter(each -> each.verdict() == verdict).count();
    }

    public boolean covers(String file, String caseId) {
        return scopes.stream().anyMatch(scope -> scope.covers(file, caseId));
    }

    /** Whether the run saw a finding come and go, or give different answers. */
    public boolean varies(RecordedFinding finding) {
        return finding.confirmed() == Finding.Confirmation.INTERMITTENT
                || finding.cases().stream()
                        .flatMap(id -> Stream.ofNullable(cases.get(id)))
                        .anyMatch(each -> !each.reruns().otherRuns().isEmpty());
    }

    /** The ids of the cases whose verdicts say something about the library. */
    public Stream<String> judged() {
        return cases.values().stream()
                .filter(each -> EnumSet.of(Verdict.PASS, Verdict.VIOLATION, Verdict.DISPUTED)
                        .contains(each.verdict()))
                .map(RecordedCase::id);
    }

    /** For each case that has any, the ids of its findings. */
    public Map<String, SortedSet<String>> findingsByCase() {
        Map<String, SortedSet<String>> ids = new HashMap<>();
        findings.forEach((id, finding) -> finding.cases()
                .forEach(each ->
                        ids.computeIfAbsent(each, key -> new TreeSet<>()).add(id)));
        return ids;
    }

    /** Says what the two have both run, if anything. */
    Optional<String> overlap(RecordedTarget other) {
        return scopes.stream()
                .filter(scope -> scope.shard().count() > 1 && other.scopes.contains(scope))
                .map(scope -> "shard " + scope.shard())
                .findFirst()
                .or(() -> other.cases.keySet().stream()
                        .filter(id -> cases.containsKey(id) && !OwnCases.include(id))
                        .map(id -> "case " + id)
                        .findFirst());
    }

    /** Says why the two cannot be one library judged in one way, if they cannot. */
    public Optional<String> mismatch(RecordedTarget other) {
        Tested that = other.tested;
        if (!tested.library().equals(that.library())) {
            return Optional.of("is " + tested.library() + " in one and " + that.library() + " in the other");
        }
        if (!tested.judgedAs().equals(that.judgedAs())) {
            return Optional.of(
                    "is judged as " + tested.judgedAs() + " in one and as " + that.judgedAs() + " in the other");
        }
        if (!Objects.equals(tested.setup().get("io"), that.setup().get("io"))) {
            return Optional.of("has different I/O layers in them");
        }
        if (Stream.of(tested, that)
                        .flatMap(each -> Stream.ofNullable(each.setup().get("transport")))
                        .distinct()
                        .count()
                > 1) {
            return Optional.of("has different transports in them");
        }
        if (tested.placement()
                .flatMap(own -> that.placement().filter(theirs -> !theirs.agreesWith(own)))
                .isPresent()) {
            return Optional.of("has its ranks on different nodes in them");
        }
        return tested.platform().equals(that.platform()) && tested.ranAs() == that.ranAs()
                ? Optional.empty()
                : Optional.of("ran on different platforms or as different editions in them");
    }

    List<String> missingShards() {
        List<String> gaps = new ArrayList<>();
        for (Scope first : scopes.stream()
                .map(scope -> scope.inShard(new Shard(1, scope.shard().count())))
                .distinct()
                .toList()) {
            int count = first.shard().count();
            List<String> missing = IntStream.rangeClosed(1, count)
                    .filter(index -> !scopes.contains(first.inShard(new Shard(index, count))))
                    .mapToObj(index -> index + "/" + count)
                    .toList();
            if (!missing.isEmpty()) {
                gaps.add(name() + " lacks " + (missing.size() == 1 ? "shard " : "shards ")
                        + String.join(", ", missing.subList(0, Math.min(missing.size(), SHARDS_NAMED)))
                        + (missing.size() > SHARDS_NAMED ? " and " + (missing.size() - SHARDS_NAMED) + " more" : ""));
            }
        }
        return gaps;
    }

    RecordedTarget merge(RecordedTarget other) {
        Map<String, RecordedCase> allCases = new LinkedHashMap<>(cases);
        allCases.putAll(other.cases);
        Map<String, RecordedStance> stances = new LinkedHashMap<>(profile);
        other.profile.forEach(
                (question, stance) -> stances.merge(question, stance, (one, two) -> one.merge(question, two)));
        Map<String, RecordedFinding> allFindings = new LinkedHashMap<>(findings);
        other.findings.forEach((id, finding) -> allFindings.merge(id, finding, RecordedFinding::merge));
        return new RecordedTarget(
                tested,
                Stream.concat(scopes.stream(), other.scopes.stream()).toList(),
                allCases,
                stances,
                allFindings,
                Stream.concat(trials.stream(), other.trials.stream()).toList(),
                Stream.concat(sites.stream(), other.sites.stream()).toList(),
                Stream.concat(warnings.stream(), other.warnings.stream())
                        .distinct()
                        .toList());
    }
}
