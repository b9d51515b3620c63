package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;

/** Debian's libraries for other processors. */
class ProcessorsTest {
    @TempDir
    Path folder;

    @Test
    @Needs(programs = "apt-get")
    void whatIsMissingComesWithTheCommandThatInstallsIt() throws IOException {
        Cli cli = new Cli(folder).withoutMpi();
        RealLibrary.script(cli.subfolder("empty").resolve("apt-get"), "exit 1");

        assertThat(cli.run("--impl=mpich", "--arch=s390x", cli.cases(Spread.CASES))
                        .exits(3)
                        .err())
                .contains("cannot run mpich+s390x", "no qemu-s390x")
                .contains(
                        "sudo apt-get install gcc-s390x-linux-gnu gfortran-s390x-linux-gnu libc6-dev-s390x-cross qemu-user");
    }

    @ParameterizedTest
    @CsvSource({
        "--impl=mpich --arch=s390, did you mean s390x",
        "--impl=mpich@5.0.2 --arch=s390x, unknown library",
        "--impl=impi+s390x --offline, unknown library",
        "--impl=mpich+s390x+i386 --offline, unknown library",
        "--mpicc=mpicc --arch=s390x, a build of your own",
        "--container --arch=s390x, cannot be used in a container",
        "--impl=ompi-java --arch=s390x, only on a library of this machine"
    })
    void whatCannotBeMeantIsRefused(String options, String complaint) {
        Cli cli = new Cli(folder);

        assertThat(cli.run((options + " " + cli.cases(Spread.CASES)).split(" "))
                        .exits(2)
                        .err())
                .containsIgnoringCase(complaint);
    }

    @Tag("deep")
    @Needs(libraries = "mpich", programs = "qemu-s390x")
    @Test
    void oneReportShowsWhatDiffersByPlatform() throws IOException {
        Cli cli = new Cli(folder);

        cli.run("--impl=mpich", "--arch=native,s390x", cli.cases("case ints\npack_external(1, INT)"))
                .exits(1);

        assertThat(Files.readString(cli.out().resolve("report.md")))
                .contains("| byte order | little-endian | big-endian |", "| 16/16 x87 | 16/8 binary128 |")
                .containsPattern("MPI_Pack_external writes the wrong bytes.* \\| ✗ mpich\\+s390x \\| ✓ mpich \\|");
    }

    /** The first starts a thread in a forked process, and the second reads the memory of another process. */
    @Tag("deep")
    @Needs(programs = "qemu-aarch64")
    @Test
    void whatTheEmulatorLacksIsNotHeldAgainstTheLibrary() {
        Cli cli = new Cli(folder);

        cli.run(
                        "--impl=ompi+aarch64",
                        "--select=file/sweep/iread/bytes/far/plain",
                        "--select=one-sided/sweep/get/create/fence")
                .exits(0);

        assertThat(cli.results().verdicts().values()).containsExactly("pass", "pass");
        assertThat(cli.results().all("warning")).isEmpty();
    }

    @Tag("deep")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mpich+s390x", "mpich+ppc64le", "mpich+aarch64", "mpich+i386",
                "ompi+s390x", "ompi+ppc64le", "ompi+aarch64", "ompi+i386"
            })
    void eachIsAsItsBaselineSays(String library) throws IOException {
        List<String> globs =
                library.endsWith("i386") ? List.of() : Files.readAllLines(Path.of("../baselines/emulated-cases.txt"));
        String[] arguments = Stream.concat(
                        Stream.of("--impl=" + library, "--baseline=" + WholeRun.baseline(library)),
                        globs.stream().map(glob -> "--select=" + glob))
                .toArray(String[]::new);

        assertThat(new Cli(folder).run(arguments).exits(0).out()).doesNotContain("has not seen");
    }
}
