package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTrial;
import org.mpiconform.results.recorded.Release;

/** Finds between which releases of a library a fault came and went. It tries few, since each must be fetched. */
public final class ReleaseSearch {
    /** How a release fares. Only the first two take part in the search. */
    public enum State {
        GOOD,
        BAD,
        SKIPPED
    }

    /** What came of one release, and the same in words. */
    public record Attempt(State state, String words) {
        public static Attempt of(RecordedTrial trial, RecordedFinding finding) {
            return switch (Elsewhere.result(trial, finding)) {
                case FAILS_ALIKE -> new Attempt(State.BAD, "fails");
                case PASSES -> new Attempt(State.GOOD, "passes");
                case PASSED_ONCE -> new Attempt(State.SKIPPED, "passed once, but the fault does not always show");
                case FAILS_OTHERWISE -> new Attempt(State.SKIPPED, "fails in another way");
                case NOT_JUDGED, NOT_TRIED ->
                    new Attempt(State.SKIPPED, "not judged" + (trial.reason().isEmpty() ? "" : ": " + trial.reason()));
            };
        }
    }

    private final Release seen;
    private final Function<String, Attempt> test;
    private final NavigableMap<Release, Attempt> tried = new TreeMap<>();
    private final List<Release> releases;

    /** {@code seen} is where the fault was found, and {@code test} tries one of the versions. */
    public ReleaseSearch(Release seen, List<String> versions, Function<String, Attempt> test) {
        this.seen = seen;
        this.test = test;
        this.releases = versions.stream()
                .map(version -> new Release(seen.library(), version))
                .sorted()
                .toList();
    }

    public void tryAll() {
        releases.forEach(this::stateOf);
    }

    public void bisect() {
        search(releases.stream()
                .filter(each -> each.compareTo(seen) < 0)
                .sorted(Comparator.reverseOrder())
                .toList());
        List<Release> later = new ArrayList<>(
                releases.stream().filter(each -> each.compareTo(seen) > 0).toList());
        while (!later.isEmpty() && stateOf(later.get(later.size() - 1)) == State.SKIPPED) {
            later.remove(later.size() - 1);
        }
        if (!later.isEmpty() && stateOf(later.get(later.size() - 1)) == State.GOOD) {
            search(later);
        }
    }

    private State stateOf(Release release) {
        return tried.computeIfAbsent(release, key -> test.apply(key.version())).state;
    }

    /** Goes away from the bad release in growing steps until one is good, and then halves what lies between. */
    private void search(List<Release> away) {
        List<Release> open = new ArrayList<>(away);
        boolean bounded = false;
        for (int step = 1; !open.isEmpty(); ) {
            int index = bounded ? open.size() / 2 : Math.min(step, open.size()) - 1;
            State state = stateOf(open.get(index));
            if (state == State.BAD) {
                open.subList(0, index + 1).clear();
                step *= 2;
            } else if (state == State.GOOD) {
                open.subList(index, open.size()).clear();
                bounded = true;
            } else {
                open.remove(index);
            }
        }
    }

    public boolean judgedAny() {
        return tried.values().stream().anyMatch(attempt -> attempt.state != State.SKIPPED);
    }

    /** A line for each release that was tried. */
    public List<String> attempts() {
        return tried.entrySet().stream()
                .map(each -> seen.library() + " " + each.getKey().version() + ": " + each.getValue().words)
                .toList();
    }

    /** The last good and the first bad release, and the fix. */
    public List<String> conclusions() {
        NavigableMap<Release, State> judged = new TreeMap<>(Map.of(seen, State.BAD));
        tried.forEach(
                (release, attempt) -> judged.put(release, release.compareTo(seen) == 0 ? State.BAD : attempt.state));
        judged.values().removeIf(State.SKIPPED::equals);
        Optional<Release> before = firstGood(judged.headMap(seen, false).descendingMap());
        Optional<Release> after = firstGood(judged.tailMap(seen, false));
        return List.of(
                before.map(good -> "Last good: " + good.version() + ". First bad: "
                                + Objects.requireNonNull(judged.higherKey(good)).version() + ".")
                        .orElse("No earlier release was seen to pass. The oldest that fails is "
                                + judged.firstKey().version() + "."),
                after.map(good -> "Fixed in " + good.version() + ". Last bad: "
                                + Objects.requireNonNull(judged.lowerKey(good)).version() + ".")
                        .orElse("No later release was seen to pass. The newest that fails is "
                                + judged.lastKey().version() + "."));
    }

    private static Optional<Release> firstGood(Map<Release, State> states) {
        return states.entrySet().stream()
                .filter(each -> each.getValue() == State.GOOD)
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
