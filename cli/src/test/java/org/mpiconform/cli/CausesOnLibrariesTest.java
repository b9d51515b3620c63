package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cli.needs.Needs;
import tools.jackson.databind.JsonNode;

/** What experiments make of the defects of Debian's libraries, and what a user can then do with a finding. */
class CausesOnLibrariesTest {
    private static final String BACKWARDS = """
            case overflow
              contiguous(2, resized(INT, 0, 4611686018427387904))
            case measured
              vector(3, 1, -1, resized(CHAR, 0, 1))
            case gathered
              ranks 2
              allgather(1, vector(4, 1, -1, CHAR), 4, CHAR)
            case misaligned
              hindexed([1,1,1], [24,17,0], INT)
            """;

    @TempDir
    Path folder;

    private static List<String> field(Cli cli, String name) {
        return cli.results().all("finding").stream()
                .map(each -> text(each, name))
                .toList();
    }

    @Test
    @Needs(libraries = "ompi")
    void oneCauseIsOneFindingWithItsTriggerTheWorstFirstAndReadyForTheTracker() throws Exception {
        Cli cli = new Cli(folder);

        String printed = cli.run("--impl=ompi", cli.cases(BACKWARDS)).exits(1).out();

        assertThat(field(cli, "harm")).containsExactly("wrong-data", "wrong-answer", "wrong-answer");
        assertThat(field(cli, "reach")).containsExactly("ordinary", "ordinary", "corner");
        JsonNode worst = cli.results().all("finding").get(0);
        assertThat(text(worst, "summary")).endsWith("misplaces data, but only with a stride of -1 byte");
        assertThat(worst.path("cases").valueStream().map(JsonNode::asString))
                .containsExactlyInAnyOrder("measured", "gathered");
        assertThat(text(worst, "workaround")).contains("MPI_Type_create_hindexed");
        assertThat(field(cli, "smallest").get(1)).contains("struct(");
        assertThat(printed).startsWith("wrong-data");
        assertThat(printed.lines().count()).isLessThan(15);

        String id = text(worst, "id");
        String out = cli.out().toString();
        assertThat(cli.execute("explain", id, out).exits(0).out()).contains("needs     a stride of -1 byte", "instead");
        assertThat(cli.execute("list", "findings", out).exits(0).out().lines()).hasSize(3);
        assertThat(cli.execute("issue", id, out).exits(0).out())
                .containsPattern("^# MPI_\\w+ misplaces data")
                .contains(
                        "Open MPI v4.1.4",
                        "https://www.mpi-forum.org/",
                        "MPI_Type_vector(",
                        "WRONG: expected",
                        "[exit status 1]");
        assertThat(cli.execute("report", out, "--format=advisory").exits(0).out())
                .contains("| wrong-data | build the same type", "1 more finding");

        Path source = folder.resolve("tests.c");
        cli.execute("repro", "--all", out, "--out", source.toString()).exits(0);
        for (String library : List.of("ompi", "mpich")) {
            assertThat(runSuite(cli, library, source)).contains(id + (library.equals("ompi") ? ": FAILED" : ": ok"));
        }
    }

    private String runSuite(Cli cli, String library, Path source) throws IOException, InterruptedException {
        RealLibrary real = RealLibrary.named(library, folder);
        Path program = folder.resolve("tests");
        real.compile(List.of("-std=gnu11", source.toString(), "-o", program.toString()));
        try (Spawned run = Spawned.start(cli, real.launching(2, program.toString()))) {
            return run.exits(1);
        }
    }

    @Test
    @Needs(libraries = "mpich")
    void crashesAtOneInstructionAreOneFinding() {
        Cli cli = new Cli(folder);
        String cases = Stream.of(
                        "dup(FLOAT_INT)",
                        "struct([1,1], [0,4], [INT, FLOAT])",
                        "struct([1,1], [0,0], [INT, struct([1], [0], [contiguous(0, INT)])])")
                .map(type -> "case c%d\nt = %s\nget_elements(sendrecv(1, t, 1, t), t)\n".formatted(type.length(), type))
                .collect(Collectors.joining());

        cli.run("--impl=mpich", cli.cases(cases)).exits(1);

        assertThat(cli.results().all("finding"))
                .filteredOn(finding -> text(finding, "harm").equals("crash"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(text(finding, "crash_site")).matches("libmpich.*\\+0x\\p{XDigit}+");
                    assertThat(finding.path("cases").size()).isGreaterThan(1);
                });
    }

    @Tag("deep")
    @Test
    void historyNamesTheReleaseThatBroke() {
        Cli cli = new Cli(folder);
        cli.run("--impl=ompi@5.0.11", "--select=datatype/found/stride-between-elements")
                .exits(1);

        assertThat(cli.execute("history", field(cli, "id").get(0), cli.out().toString(), "--versions=4.1.6,5.0.3")
                        .exits(0)
                        .out())
                .contains("Last good: 4.1.6. First bad: 5.0.3.");
    }
}
