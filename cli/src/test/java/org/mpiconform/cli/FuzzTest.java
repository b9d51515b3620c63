package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cli.needs.Needs;
import tools.jackson.databind.JsonNode;

class FuzzTest {
    @TempDir
    Path folder;

    private Cli.Ended fuzz(Cli cli, String... arguments) {
        return cli.execute(Stream.concat(Stream.of("fuzz", "--out", cli.out().toString()), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private static List<String> ids(Cli cli) {
        return cli.results().all("finding").stream()
                .map(finding -> text(finding, "id"))
                .toList();
    }

    @Test
    void theBuiltInImplementationGivesNothingToFind() {
        Cli cli = new Cli(folder).withoutMpi();
        assertThat(fuzz(cli, "--impl=java", "--cases=5000").exits(0).out()).containsPattern("Seed: +\\d+");
        assertThat(cli.results().only("end").path("cases").asInt()).isEqualTo(5000);
        assertThat(cli.results().all("case")).isEmpty();
    }

    @Test
    void norInProgramsOfSeveralRanks() {
        fuzz(
                        new Cli(folder),
                        "--impl=java",
                        "--seed=1",
                        "--cases=2000",
                        "--area=collective,reduction,one-sided,message")
                .exits(0);
    }

    @Tag("deep")
    @Test
    void norInAMillionCases() {
        fuzz(new Cli(folder), "--impl=java", "--seed=2", "--cases=1000000").exits(0);
    }

    @Test
    @Needs(libraries = "mpich")
    void findingsAreSavedAsCasesThatFailAgainAndABaselineExcusesThem() {
        Cli cli = new Cli(folder);
        String[] campaign = {"--impl=mpich", "--seed=1", "--cases=150", "--area=status"};
        fuzz(cli, campaign).exits(1);
        List<String> found = ids(cli);
        assertThat(cli.results().all("finding"))
                .isNotEmpty()
                .allMatch(finding -> text(finding, "confirmed").matches("yes|intermittent"));
        String baseline = folder.resolve("fuzz.baseline").toString();
        cli.execute("baseline", cli.out().toString(), "--write", baseline).exits(0);

        JsonNode first = cli.results().all("finding").get(0);
        Path saved = cli.out().resolve("findings/" + text(first, "id") + ".mpic");
        Cli again = new Cli(cli.subfolder("again"));
        again.run("--impl=mpich", saved.toString()).exits(1);
        assertThat(ids(again)).contains(text(first, "id"));

        fuzz(
                        cli,
                        Stream.concat(Stream.of(campaign), Stream.of("--baseline", baseline))
                                .toArray(String[]::new))
                .exits(0);
        assertThat(ids(cli)).isEqualTo(found);
    }

    @Tag("deep")
    @Test
    @Needs(libraries = "mpich")
    void aFaultOfDatatypesThatIsMetThroughAFileIsShownWithoutOne() {
        Cli cli = new Cli(folder);
        fuzz(cli, "--impl=mpich", "--seed=1", "--cases=400", "--area=file").exits(1);
        assertThat(ids(cli))
                .filteredOn(id -> id.matches("(copy|convert|count)-.*"))
                .map(id -> cli.out().resolve("findings/" + id + ".mpic"))
                .anySatisfy(saved -> assertThat(saved).content().doesNotContain("file_open"));
    }

    @ParameterizedTest
    @CsvSource({"--budget=soon, --budget", "--budget=0s, --budget", "--cases=0, --cases", "--area=barrier, --area"})
    void badLimitsAreRefused(String option, String named) {
        assertThat(fuzz(new Cli(folder), "--impl=java", option).exits(2).err()).contains(named);
    }
}
