package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.mpiconform.cli.needs.Needs;
import tools.jackson.databind.JsonNode;

/**
 * The default run notices each fault of {@code injected/}, which was written from the standard without sight of the
 * catalogue. To save time, the shards of the fault's area are run only until one has noticed it.
 */
@Tag("deep")
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
@Needs(libraries = "mpich")
class InjectedFaultsTest {
    private static final Map<String, Integer> SHARDS = Map.of(
            "datatype",
            8,
            "status",
            1,
            "file",
            6,
            "window",
            2,
            "collective",
            4,
            "reduction",
            4,
            "one-sided",
            1,
            "message",
            1);

    /** By area, where the library fails with the shim but no fault. */
    private static final Map<String, Set<String>> KNOWN = new HashMap<>();

    private static Path shim;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        shim = folder.resolve("injected.so");
        List<String> arguments = new ArrayList<>(List.of("-shared", "-fPIC", "-o", shim.toString()));
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/org/mpiconform/cli/injected"))) {
            files.map(Path::toString).filter(name -> name.endsWith(".c")).forEach(arguments::add);
        }
        RealLibrary.named("mpich", folder).compile(arguments);
    }

    private static Cli.Ended run(Cli cli, String area, String... options) {
        List<String> arguments = new ArrayList<>(List.of(
                "--impl=mpich",
                "--env=LD_PRELOAD=" + shim,
                "--select=" + area + "/*",
                "--baseline=" + WholeRun.baseline("mpich")));
        arguments.addAll(List.of(options));
        return cli.run(arguments.toArray(String[]::new));
    }

    /** For each step that violates the standard, the clause that decides. */
    private static Map<String, String> violations(Cli cli) {
        Map<String, String> violations = new HashMap<>();
        for (JsonNode each : cli.results().all("case")) {
            for (JsonNode observation : each.path("observations")) {
                if (text(observation, "verdict").equals("violation")) {
                    violations.put(
                            text(each, "case") + " " + text(observation, "step"), text(observation, "clauses/0"));
                }
            }
        }
        return violations;
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "injected/faults.tsv", delimiter = '\t')
    void failsTheGateWithANewViolationOfItsClause(
            String fault, String area, String clauses, String wrong, @TempDir Path folder) {
        Cli cli = new Cli(folder);
        Set<String> known = KNOWN.computeIfAbsent(area, clean -> {
            run(cli, area).exits(Exit.OK);
            return violations(cli).keySet();
        });
        List<String> right = List.of(clauses.split(","));
        Set<String> cited = new TreeSet<>();

        for (int shard = 1; shard <= SHARDS.get(area) && right.stream().noneMatch(cited::contains); shard++) {
            Cli.Ended run = run(cli, area, "--env=MPI_FAULT=" + fault, "--shard=" + shard + "/" + SHARDS.get(area));
            if (run.status() == Exit.GATE_FAILS) {
                Map<String, String> found = violations(cli);
                found.keySet().removeAll(known);
                cited.addAll(found.values());
            }
        }

        assertThat(cited).as(wrong).containsAnyElementsOf(right);
    }
}
