package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.cli.needs.Needs;
import tools.jackson.databind.JsonNode;

/** The Fortran interfaces and the Java bindings of real libraries, and who is blamed when they fail. */
class BindingsTest {
    private static final String SENTINELS = "--select=fortran/sentinel/*";

    private Cli cli;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    @Test
    @Needs(
            libraries = {"ompi", "mpich"},
            programs = "gfortran")
    void everyInterfaceRecognisesItsSentinelsAndSharesAttributesWithC() {
        cli.run("--impl=ompi,mpich", SENTINELS, "--select=fortran/attribute/*", "--select=fortran/view/*")
                .exits(0);
        assertThat(cli.results().all("case"))
                .extracting(each -> text(each, "verdict"))
                .isNotEmpty()
                .containsOnly("pass");
    }

    @Test
    @Needs(
            libraries = "ompi",
            programs = {"gfortran", "nm"})
    void otherManglingFailsTheGateAndBlamesTheToolchainWithBothSymbols() {
        Cli.Ended run = cli.run("--impl=ompi", "--fflags=-fno-underscoring", "--select=fortran/*")
                .exits(1);
        assertThat(run.out())
                .contains(
                        "defines mpi_fortran_bottom,", "expects mpi_fortran_bottom_", "defines mpi_fortran_in_place,");
        List<JsonNode> findings = cli.results().all("finding");
        assertThat(findings)
                .filteredOn(finding -> text(finding, "clause").startsWith("language.sentinel"))
                .hasSize(3)
                .allMatch(finding -> text(finding, "blames").equals("toolchain"));
        assertThat(findings)
                .filteredOn(finding -> !text(finding, "smallest").contains("in mpi"))
                .allMatch(finding -> text(finding, "blames").equals("library"));
    }

    @Test
    @Needs(libraries = "ompi", programs = "flang-new-19")
    void aSecondCompilerPassesWhereItsInterfaceBuildsAndTheCCasesStillRun() {
        cli.run("--impl=ompi", "--fc=flang-new-19", SENTINELS, "--select=status/pair-type")
                .exits(0);
        assertThat(cli.results().verdicts())
                .containsEntry("fortran/sentinel/mpif/bottom-send", "pass")
                .containsEntry("fortran/sentinel/mpif/in-place", "pass")
                .containsEntry("fortran/sentinel/f08/in-place", "unsupported")
                .containsEntry("status/pair-type", "disputed");
        assertThat(text(cli.results().caseNamed("fortran/sentinel/f08/in-place"), "reason"))
                .contains("does not build with flang-new-19", "module");
    }

    @Test
    @Needs(libraries = "mpich", programs = "gfortran")
    void otherDefaultKindsAreTheToolchainsFault() {
        cli.run("--impl=mpich", "--fflags=-fdefault-integer-8", cli.cases("case a\n type_size(INTEGER)\n"))
                .exits(1);
        assertThat(text(cli.results().only("finding"), "blames")).isEqualTo("toolchain");
    }

    @Test
    @Needs(libraries = "mpich", programs = "gfortran")
    void aRetryThatCannotRunDoesNotClearTheLibrary() throws Exception {
        RealLibrary mpich = RealLibrary.named("mpich", folder);
        Path wrappers = folder.resolve("site");
        RealLibrary.script(wrappers.resolve("cc"), "exec '" + mpich.mpicc() + "' \"$@\"");
        RealLibrary.script(
                wrappers.resolve("site-fortran"), "exec '" + mpich.mpicc().replace("mpicc", "mpifort") + "' \"$@\"");

        Cli.Ended run = cli.run(
                        "--mpicc",
                        wrappers.resolve("cc").toString(),
                        "--fc",
                        wrappers.resolve("site-fortran").toString(),
                        "--launcher",
                        mpich.mpiexec() + " -n {np} {exe}",
                        cli.cases("case a\nf90_integer(38)"))
                .exits(1);

        assertThat(text(cli.results().only("finding"), "blames")).isEqualTo("library");
        assertThat(run.out()).contains("could not be tried with the library's own Fortran compiler");
    }

    private static String jar() {
        String jar = System.getenv().getOrDefault("MPI_CONFORM_MPI_JAR", "");
        if (!Files.isRegularFile(Path.of(jar))) {
            Machine.THIS.lacks("Open MPI's mpi.jar in MPI_CONFORM_MPI_JAR, which tools/ompi-java-jar makes");
        }
        return jar;
    }

    @Test
    @Needs(libraries = "ompi")
    void theTwoJavaBindingsCountInDifferentUnits() {
        cli.run("--impl=ompi-java", "--impl=java", "--mpi-jar", jar(), "--select=java/*")
                .exits(1);
        assertThat(cli.results().all("profile"))
                .extracting(profile -> text(profile, "readings/java-binding-unit"))
                .containsExactly("base-elements", "bytes");
        assertThat(cli.results().on("ompi-java").verdicts())
                .containsEntry("java/vector", "disputed")
                .containsEntry("java/size-beyond-an-int", "violation");
        assertThat(cli.results().all("finding"))
                .isNotEmpty()
                .allMatch(finding -> text(finding, "blames").equals("binding"));
    }

    @Test
    @Needs(libraries = "ompi")
    void aFaultThatCAlsoShowsIsTheLibrarysAndDataGoesThroughTheBindings() {
        cli.run(
                        "--impl=ompi-java",
                        "--mpi-jar",
                        jar(),
                        "--select=file/internal-representation",
                        "--select=file/sweep/write-all/2-ranks/displaced/far",
                        "--select=datatype/sweep/pack-three/vector.plain/int",
                        "--select=window/put-uses-the-unit-of-the-target")
                .exits(1);
        assertThat(text(cli.results().only("finding"), "blames")).isEqualTo("library");
        assertThat(cli.results().verdicts())
                .containsEntry("file/sweep/write-all/2-ranks/displaced/far", "disputed")
                .containsEntry("datatype/sweep/pack-three/vector.plain/int", "disputed");
    }

    @Test
    @Needs(libraries = "ompi")
    void withoutTheJarTheRunIsIncompleteAndSaysHowToNameIt() {
        assertThat(cli.with("MPI_CONFORM_MPI_JAR", "missing.jar")
                        .run("--impl=ompi-java", "--select=java/*")
                        .exits(3)
                        .err())
                .contains("--mpi-jar");
    }
}
