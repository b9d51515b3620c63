package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.results.Sample;
import tools.jackson.databind.JsonNode;

/** No command destroys a file whose name it was not given, and a file gets what its name promises. */
@Timeout(300)
class UsersFilesTest {
    private static final String PLAIN = "case plain\n  type_size(INT)\n";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    private Map<String, String> filesIn(Path place) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(place)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return contents;
    }

    @ParameterizedTest
    @ValueSource(strings = {"results.jsonl", "unfinished.jsonl", "report.md", "report.html"})
    void aFileThatIsNotOursStopsEveryCommandThatWritesAFolder(String name) throws IOException {
        String mine = "# MPI conformance: my own notes\n";
        Files.writeString(cli.subfolder("out").resolve(name), mine);

        for (List<String> command : List.of(
                List.of("run", "--impl=java", cli.cases(PLAIN)),
                List.of("fuzz", "--impl=java", "--cases=1"),
                List.of("judge", Sample.RESULTS))) {
            String[] arguments = Stream.concat(command.stream(), Stream.of("--out=" + cli.out()))
                    .toArray(String[]::new);
            assertThat(cli.execute(arguments).exits(2).err()).contains(name + " was not written by mpi-conform");
            assertThat(filesIn(cli.out())).isEqualTo(Map.of(name, mine));
        }
    }

    @Test
    void ourOwnFilesAreReplacedAndNoStaleReportStays() throws IOException {
        cli.execute("judge", Sample.RESULTS, "--out=" + cli.out());
        cli.run("--impl=java", cli.cases(PLAIN)).exits(0);
        assertThat(cli.results().verdicts()).containsOnlyKeys("plain");
        assertThat(filesIn(cli.out())).containsOnlyKeys("results.jsonl", "report.md", "report.html");

        cli.execute("fuzz", "--impl=java", "--cases=1", "--out=" + cli.out()).exits(0);

        assertThat(filesIn(cli.out())).containsOnlyKeys("results.jsonl");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
    void aStoppedRunLeavesTheEarlierResultsWholeAndKeepsItsOwn(boolean killed) throws Exception {
        String fault = RealLibrary.named("mpich", folder).preloading("HANG", folder);
        cli.run("--impl=java", cli.cases(PLAIN)).exits(0);
        Map<String, String> before = filesIn(cli.out());
        Path unfinished = cli.out().resolve("unfinished.jsonl");

        try (Spawned run = Spawned.start(
                cli,
                "run",
                "--impl=mpich",
                "--env=" + fault,
                "--env=HANG_MARK=" + folder.resolve("hanging"),
                "--timeout=3",
                "--out=" + cli.out(),
                cli.cases("case finished\ntype_size(INT)\ncase stuck\nranks 2\ntype_size(vector(2, 1, 2, INT))"))) {
            run.await(() -> Files.exists(folder.resolve("hanging")));
            if (killed) {
                run.process().destroyForcibly().waitFor();
            } else {
                run.process().destroy();
                assertThat(run.exits(3)).contains("the finished cases are in " + unfinished);
            }
            Strays.awaitNone(folder);
        }

        assertThat(filesIn(cli.out())).containsAllEntriesOf(before);
        assertThat(Results.read(unfinished).verdicts()).isEqualTo(Map.of("finished", "pass"));
        assertThat(cli.execute("report", unfinished.toString()).exits(3).err()).contains("interrupted");
        cli.run("--impl=java", cli.cases(PLAIN)).exits(0);
        assertThat(unfinished).doesNotExist();
    }

    @Test
    @Needs(libraries = "mpich")
    void aCampaignChangesNoCaseFileThatWasThere() throws IOException {
        String[] campaign = {"fuzz", "--impl=mpich", "--seed=1", "--cases=60", "--area=status", "--out=" + cli.out()};
        cli.execute(campaign).exits(1);
        Path findings = cli.out().resolve("findings");
        Map<String, String> first = filesIn(findings);
        String edited = first.keySet().iterator().next();
        Files.writeString(findings.resolve(edited), "# my notes\n");

        cli.execute(campaign).exits(1);

        Map<String, String> expected = new HashMap<>(first);
        expected.put(edited.replace(".mpic", "-2.mpic"), expected.put(edited, "# my notes\n"));
        assertThat(filesIn(findings)).isEqualTo(expected);
    }

    @Test
    void reproWritesACaseIntoACaseFile() {
        String file = folder.resolve("f.mpic").toString();
        cli.execute("repro", "status/pair-type", "--out", file).exits(0);
        cli.run("--impl=java", file).exits(0);
        assertThat(cli.results().verdicts()).containsOnlyKeys("status/pair-type");

        JsonNode finding = Results.read(Path.of(Sample.RESULTS)).all("finding").get(0);
        cli.execute("repro", text(finding, "id"), Sample.RESULTS, "--out", file).exits(0);
        assertThat(Path.of(file)).hasContent(text(finding, "smallest"));
    }

    @ParameterizedTest
    @CsvSource({"status/pair-type, f.F90, repro.c", "fortran/query/f08/int, f.c, repro.F90"})
    void reproRefusesANameOfAnotherLanguage(String subject, String name, String remedy) {
        Path file = folder.resolve(name);

        assertThat(cli.execute("repro", subject, "--out=" + file).exits(2).err())
                .contains(remedy);
        assertThat(file).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "report, r.md, # MPI",
        "report, r.xml, <?xml",
        "report, r.txt, <!DOCTYPE",
        "report --format=html, r.md, <!DOCTYPE",
        "evidence pair-elements, e.html, <!DOCTYPE"
    })
    void aDocumentHasTheFormatOfItsName(String command, String name, String start) {
        List<String> arguments = new ArrayList<>(List.of(command.split(" ")));
        arguments.addAll(List.of(Sample.RESULTS, "--out=" + folder.resolve(name)));

        Cli.execute(cli.environment(), arguments).exits(0);

        assertThat(folder.resolve(name)).content().startsWith(start);
    }

    @Test
    void helpShowsTheUsageOfACommand() {
        assertThat(cli.execute("help", "run").exits(0).out())
                .isEqualTo(cli.execute("run", "--help").out());
        assertThat(cli.execute("help").exits(0).out())
                .isEqualTo(cli.execute("--help").out());
        assertThat(cli.execute("help", "rnu").exits(2).err()).contains("there is no command rnu");
    }
}
