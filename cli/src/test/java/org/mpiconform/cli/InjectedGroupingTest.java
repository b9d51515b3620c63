package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cli.needs.Needs;
import tools.jackson.databind.JsonNode;

/**
 * One injected fault should give one finding, and two should give two. Only cases that pass without a fault are run, and
 * the findings of a run without one are left out. It prints what it has measured.
 */
@Tag("deep")
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
@Needs(libraries = "mpich")
class InjectedGroupingTest {
    private static final Path SOURCES = Path.of("src/test/resources/org/mpiconform/cli/injected");

    /** Of each area, about that many cases are run. */
    private static final int CASES = 1200;

    private static final int CASES_OF_A_PAIR = 40;

    @TempDir
    Path folder;

    private Path shim;

    /** The ids of the library's own findings, such as a crash at the end that passing cases bring about. */
    private final Set<String> own = new HashSet<>();

    /** The other findings, each as the ids of its cases. */
    private List<Set<String>> findings(Cli cli, String faults, Collection<String> cases) {
        cli.run(
                "--impl=mpich",
                "--timeout=1",
                "--env=LD_PRELOAD=" + shim,
                "--env=MPI_FAULT=" + faults,
                cli.cases(String.join("\n", cases)));
        List<JsonNode> findings = Results.outline(cli.resultsFile()).all("finding").stream()
                .filter(finding -> !own.contains(text(finding, "id")))
                .toList();
        findings.forEach(finding -> System.out.println("grouping: " + faults + ": " + text(finding, "summary")));
        return findings.stream()
                .map(finding -> finding.path("cases")
                        .valueStream()
                        .map(JsonNode::asString)
                        .collect(Collectors.toSet()))
                .toList();
    }

    /** By id, the text of each. */
    private Map<String, String> passing(Cli cli, String area) {
        long all = cli.execute("list", "cases", "--select=" + area + "/*")
                .out()
                .lines()
                .count();
        cli.run("--impl=mpich", "--timeout=1", "--select=" + area + "/*", "--shard=1/" + (all / CASES + 1));
        Map<String, String> texts = new LinkedHashMap<>();
        Results.outline(cli.resultsFile()).all("case").stream()
                .filter(each -> text(each, "verdict").equals("pass") && !each.has("set_aside"))
                .forEach(each -> texts.put(text(each, "case"), text(each, "text")));
        Results.outline(cli.resultsFile()).all("finding").forEach(finding -> own.add(text(finding, "id")));
        return texts;
    }

    @Test
    void findingsFollowFaults() throws Exception {
        shim = folder.resolve("injected.so");
        List<String> arguments = new ArrayList<>(List.of("-shared", "-fPIC", "-o", shim.toString()));
        try (Stream<Path> files = Files.list(SOURCES)) {
            files.map(Path::toString).filter(name -> name.endsWith(".c")).forEach(arguments::add);
        }
        RealLibrary.named("mpich", folder).compile(arguments);
        Cli cli = new Cli(folder);
        Map<String, Map<String, String>> cases = new HashMap<>();
        Map<String, String> texts = new HashMap<>();
        Map<String, List<Set<String>>> alone = new LinkedHashMap<>();
        String areas = System.getProperty("areas", ".*");
        for (String line : Files.readAllLines(SOURCES.resolve("faults.tsv"))) {
            String[] columns = line.split("\t", -1);
            if (!line.startsWith("#") && columns[1].matches(areas)) {
                Map<String, String> passed = cases.computeIfAbsent(columns[1], area -> passing(cli, area));
                texts.putAll(passed);
                alone.put(columns[0], findings(cli, columns[0], passed.values()));
            }
        }
        alone.values().removeIf(List::isEmpty);
        List<String> faults = List.copyOf(alone.keySet());
        int findings = alone.values().stream().mapToInt(List::size).sum();
        int mixed = 0;
        // Neighbours in the table concern much the same calls, and so are the hardest to tell apart.
        for (int i = 0; i + 1 < faults.size(); i += 2) {
            Set<String> first = some(alone.get(faults.get(i)), alone.get(faults.get(i + 1)));
            Set<String> second = some(alone.get(faults.get(i + 1)), alone.get(faults.get(i)));
            List<String> both = Stream.concat(first.stream(), second.stream())
                    .map(texts::get)
                    .toList();
            mixed += (int) findings(cli, faults.get(i) + "," + faults.get(i + 1), both).stream()
                    .filter(ids -> !Collections.disjoint(ids, first) && !Collections.disjoint(ids, second))
                    .count();
        }
        System.out.printf(
                "grouping: %d faults gave %d findings; %d findings of %d pairs mixed causes%n",
                faults.size(), findings, mixed, faults.size() / 2);

        assertThat(faults).isNotEmpty();
        assertThat(findings - faults.size()).as("surplus findings").isLessThanOrEqualTo(findings / 10);
        assertThat(mixed).as("findings that mix two faults").isLessThanOrEqualTo(faults.size() / 30);
    }

    /** Cases that fail under one fault, and not under the other. */
    private static Set<String> some(List<Set<String>> own, List<Set<String>> other) {
        return own.stream()
                .flatMap(Set::stream)
                .filter(id -> !id.startsWith("mpi-conform/") && other.stream().noneMatch(ids -> ids.contains(id)))
                .sorted()
                .limit(CASES_OF_A_PAIR)
                .collect(Collectors.toSet());
    }
}
