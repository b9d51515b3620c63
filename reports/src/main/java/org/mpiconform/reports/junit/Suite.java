package org.mpiconform.reports.junit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.gate.Change;
import org.mpiconform.gate.Gate;
import org.mpiconform.reports.report.Coverage;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;

/** The results of one target as tests, one for each case. With a gate, what fails is what the gate fails. */
public record Suite(String name, Map<String, String> properties, List<Item> items) {
    static final String RUN = "mpi-conform";

    /** How a test ends, by the names of JUnit's elements. */
    public enum Status {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    /** One test. */
    public record Item(String name, Status status, String message, String body) {}

    /** One for each target, and one more if the run is incomplete. */
    public static List<Suite> of(Results results, Optional<Gate> gate) {
        Map<String, Map<String, Change>> failing = new TreeMap<>();
        gate.stream()
                .flatMap(each -> each.changes().stream())
                .filter(change -> change.kind().fails())
                .forEach(change -> failing.computeIfAbsent(change.target(), key -> new LinkedHashMap<>())
                        .put(change.subject(), change));
        List<Suite> suites = new ArrayList<>();
        for (RecordedTarget target : results.targets()) {
            Map<String, Change> changes = Objects.requireNonNullElse(failing.remove(target.name()), new HashMap<>());
            Map<String, SortedSet<String>> causes = target.findingsByCase();
            List<Item> items = new ArrayList<>();
            target.cases().forEach((id, result) -> {
                Change change = changes.remove(id);
                items.add(
                        change != null ? item(change, result.text()) : item(target, result, causes, gate.isPresent()));
            });
            changes.values().forEach(change -> items.add(item(change, "")));
            suites.add(new Suite(target.name(), propertiesOf(target), items));
        }
        failing.forEach((target, changes) -> suites.add(new Suite(
                target,
                Map.of(),
                changes.values().stream().map(change -> item(change, "")).toList())));
        if (!results.gaps().isEmpty()) {
            suites.add(new Suite(
                    RUN,
                    Map.of(),
                    List.of(new Item("the run is complete", Status.ERROR, String.join("; ", results.gaps()), ""))));
        }
        return suites;
    }

    private static Map<String, String> propertiesOf(RecordedTarget target) {
        Map<String, String> properties = new TreeMap<>(Map.of(
                "library", target.tested().described(),
                "judged-as", target.tested().judgedAs()));
        Coverage.selection(target).ifPresent(selection -> properties.put("selection", selection));
        return properties;
    }

    private static Item item(Change change, String text) {
        return new Item(
                change.subject().isEmpty() ? "the library is run" : change.subject(),
                Status.FAILURE,
                Stream.of(change.kind().phrase(), String.join("; ", change.causes()), change.detail())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(": ")),
                text);
    }

    private static Item item(
            RecordedTarget target, RecordedCase result, Map<String, SortedSet<String>> causes, boolean excused) {
        return switch (result.verdict()) {
            case ERROR -> new Item(result.id(), Status.ERROR, result.reason(), "");
            case UNSUPPORTED -> new Item(result.id(), Status.SKIPPED, "unsupported: " + result.reason(), "");
            case VIOLATION -> {
                String findings = causes.getOrDefault(result.id(), new TreeSet<>()).stream()
                        .map(id -> Objects.requireNonNull(target.findings().get(id))
                                        .summary() + " (" + id + ")")
                        .collect(Collectors.joining("; "));
                String message = findings.isEmpty() ? "violation" : findings;
                yield excused
                        ? new Item(result.id(), Status.SKIPPED, "excused by the baseline: " + message, "")
                        : new Item(result.id(), Status.FAILURE, message, details(result));
            }
            default -> new Item(result.id(), Status.PASSED, "", "");
        };
    }

    private static String details(RecordedCase result) {
        return result.with(Verdict.VIOLATION).stream()
                .map(each -> each.complaint() + " (" + String.join(", ", each.clauses()) + ")\n")
                .collect(Collectors.joining("", result.text() + "\n", ""));
    }
}
