package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.adapters.library.ProbeSources;
import org.mpiconform.cli.needs.Needs;
import tools.jackson.databind.JsonNode;

class InstalledLibrariesTest {
    private static final String C_AND_FORTRAN = """
            case c
              type_size(INT)
            case fortran
              type_size(DOUBLE_PRECISION)
            """;

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    @Test
    @Needs(libraries = {"mpich", "ompi"})
    void twoPairsAreFourElementsOnMpichAndTwoOnOpenMpiAndNeitherFails() {
        Cli.Ended run = cli.run("--impl=mpich", "--impl=ompi", "--select=status/pair-type", "--verbose")
                .exits(0);

        assertPairs("mpich", 4, "two");
        assertPairs("ompi", 2, "one");
        assertThat(run.out()).contains("4 on mpich, 2 on ompi", "§6.9.4", "§5.1.11");
        assertThat(cli.subfolder("tmp")).isEmptyDirectory();
    }

    private void assertPairs(String library, int elements, String reading) {
        Results results = cli.results().on(library);
        JsonNode disputed = results.observation("status/pair-type", "disputed");
        assertThat(text(disputed, "call")).isEqualTo("get_elements");
        assertThat(disputed.path("observed").asInt()).isEqualTo(elements);
        assertThat(text(disputed, "question")).isEqualTo("pair-elements");
        assertThat(text(results.only("profile"), "readings/pair-elements")).isEqualTo(reading);
    }

    @Test
    @Needs(libraries = {"mpich", "ompi"})
    void withNoImplEveryLibraryIsFoundAndToldByWhatItSays() {
        cli.run(cli.cases("case c\ntype_size(INT)")).exits(0);

        Results results = cli.results();
        assertThat(text(results.on("java").only("target"), "library")).contains("Java");
        assertThat(text(results.on("mpich").only("target"), "library")).startsWith("MPICH ");
        assertThat(text(results.on("ompi").only("target"), "library")).startsWith("Open MPI v");
    }

    @Test
    @Needs(libraries = "ompi")
    void theEditionIsTheOneThatTheLibraryClaimsUnlessOneIsGiven() {
        String cases = cli.cases("case large\ntype_size_c(INT)\ncase plain\ntype_size(INT)");

        cli.run("--impl=openmpi", cases).exits(0);
        JsonNode claimed = cli.results().on("openmpi").only("target");
        assertThat(text(claimed, "edition")).isEqualTo(text(claimed, "mpi"));

        assertThat(cli.run("--impl=openmpi", "--edition=4.1", cases).exits(0).out())
                .contains("judged as MPI-4.1");
        assertThat(text(cli.results().only("target"), "mpi")).isEqualTo(text(claimed, "mpi"));
    }

    @Test
    @Needs(libraries = "ompi")
    void aSettingIsRecordedAndWinsOverTheDefault() {
        cli.run("--impl=ompi", "--env", "OMPI_MCA_btl=self", cli.cases("case c\nsendrecv(1, INT, 1, INT)"))
                .exits(0);

        assertThat(text(cli.results().only("target"), "setup/env.OMPI_MCA_btl")).isEqualTo("self");
    }

    @Test
    @Needs(libraries = "ompi")
    void ranksThatCannotReachEachOtherMakeTheRunIncompleteAndNoViolation() {
        String cases = cli.cases("case one\ntype_size(INT)\ncase two\nranks 2\nsendrecv(1, INT, 1, INT)");

        cli.run("--impl=ompi", "--env", "OMPI_MCA_btl=self", cases).exits(3);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("one", "pass", "two", "error"));
    }

    @Test
    @Needs(libraries = "mpich", programs = "gfortran")
    void fortranTypesAreMeasuredWithTheLibrarysCompiler() {
        cli.run("--impl=mpich", cli.cases(C_AND_FORTRAN)).exits(0);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("c", "pass", "fortran", "pass"));
    }

    @Test
    @Needs(libraries = "mpich")
    void withoutAFortranCompilerItsTypesAreUnsupportedAndTheRestRuns() {
        Cli.Ended run = cli.run("--impl=mpich", "--fc", folder.resolve("absent").toString(), cli.cases(C_AND_FORTRAN))
                .exits(0);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("c", "pass", "fortran", "unsupported"));
        assertThat(run.out()).contains("apt-get install gfortran");
    }

    @Test
    @Needs(libraries = "mpich")
    void aLibraryThatIsMissingDoesNotLoseTheResultsOfTheOthers() {
        cli.run("--impl=java", "--impl=mpich", "--prefix", folder.toString(), cli.cases(C_AND_FORTRAN))
                .exits(3);

        assertThat(cli.results().on("java").verdicts()).hasSize(2);
        assertThat(cli.results().on("mpich").verdicts())
                .as("no other MPICH stands in")
                .isEmpty();
    }

    @Test
    @Needs(libraries = "mpich", programs = "ar")
    void theObjectsForAnOwnBuildAreReusedAndLinkedWithTheLibraryOfTheDay() throws Exception {
        RealLibrary library = RealLibrary.named("mpich", folder);
        Path prefix = folder.resolve("prefix");
        String cases = cli.cases("case v\ntype_size(vector(2, 1, 2, INT))");
        cli.with("MPI_CONFORM_CACHE", folder.resolve("cache"));

        library.install("NONE", prefix);
        assertThat(cli.run("--impl=mine", "--prefix=" + prefix, cases).exits(0).err())
                .contains("compiling the probe for mine");
        assertThat(cli.run("--impl=mine", "--mpicc=" + prefix.resolve("bin/mpicc"), cases)
                        .exits(0)
                        .err())
                .doesNotContain("compiling");
        assertThat(text(cli.results().only("target"), "setup/launcher")).startsWith(prefix + "/bin/mpiexec");

        library.install("WRONG", prefix);
        assertThat(cli.run("--impl=mine", "--prefix=" + prefix, cases).exits(1).err())
                .doesNotContain("compiling");
    }

    @ParameterizedTest(name = "on {0}")
    @ValueSource(strings = {"mpich", "ompi"})
    void theProbeIsC99WithoutAWarning(String name) throws Exception {
        Path probe = folder.resolve("probe");
        List<String> arguments = new ArrayList<>(List.of("-O2", "-o", probe.toString()));
        for (Map.Entry<String, byte[]> source : ProbeSources.all().entrySet()) {
            Path file = Files.write(folder.resolve(source.getKey()), source.getValue());
            if (source.getKey().endsWith(".c")) {
                arguments.add(file.toString());
            }
        }

        RealLibrary.named(name, folder).compile(arguments);

        assertThat(probe).isExecutable();
    }
}
