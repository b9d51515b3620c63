package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;

/** Vendors' wrappers, with Debian's libraries standing in behind them; schedulers; and runs across nodes. */
@Needs(libraries = {"mpich", "ompi"})
@Timeout(600)
class SitesTest {
    private static final String C_AND_FORTRAN =
            "case c\nranks 2\nsendrecv(1, INT, 1, INT)\ncase f\nin mpif: type_size(INT)";
    private static final String QUICK_BUILD = "--cflags=-O0";
    private static final String WINDOWS = """
            case world
              ranks 3
              win_get_attr(win_allocate_shared(8, 1), WIN_SIZE)
            case node
              ranks 3
              w = win_allocate_shared(per_rank(8, 16, 24), 1, comm_split_type())
              win_shared_query(w, 0)
              win_get_group(w)
            """;

    @TempDir
    Path folder;

    private Cli cli;
    private Path bin;
    private RealLibrary mpich;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
        bin = cli.subfolder("vendor/bin");
        mpich = RealLibrary.named("mpich", folder);
    }

    private void standIn(String name, String program) throws IOException {
        RealLibrary.script(bin.resolve(name), "exec " + program + " \"$@\"");
    }

    private void firstOnPath(Path programs) {
        cli.with("PATH", programs + ":" + cli.environment().get("PATH"));
    }

    private String setup(String key) {
        return text(cli.results().only("target"), "setup/" + key);
    }

    private String installed() {
        return cli.execute("list", "impls").out();
    }

    @Test
    void intelsWrappersAreToldFromMpichsAndBringTheirOwnLauncherAndFortran() throws IOException {
        for (String wrapper : List.of("mpicc", "mpiicx")) {
            standIn(wrapper, mpich.mpicc() + " '-DI_MPI_VERSION=\"2021.17.0\"'");
        }
        standIn("mpiifx", mpich.mpicc().replace("mpicc", "mpifort"));
        standIn("mpiexec", mpich.mpiexec() + " -launcher fork -iface lo");

        cli.run("--impl=impi", "--mpicc=" + bin.resolve("mpiicx"), QUICK_BUILD, cli.cases(C_AND_FORTRAN))
                .exits(0);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("c", "pass", "f", "pass"));
        assertThat(setup("launcher")).startsWith(bin + "/mpiexec -localhost");
        assertThat(setup("env.I_MPI_FABRICS")).isEqualTo("shm");
        firstOnPath(bin);
        assertThat(installed()).containsPattern("impi +installed +2021.17.0").containsPattern("mpich +installed +4");
    }

    @Test
    void craysDriversAreFoundAndGetNoLauncherOfAnotherLibrary() throws IOException {
        standIn("cc", mpich.mpicc() + " -DCRAY_MPICH_VERSION=8.1.28");
        standIn("ftn", mpich.mpicc().replace("mpicc", "mpifort"));
        firstOnPath(bin);
        String cases = cli.cases(C_AND_FORTRAN);

        assertThat(cli.run("--impl=cray", QUICK_BUILD, cases).exits(3).err())
                .contains("name a launcher with --launcher");

        Path launchers = cli.subfolder("pals");
        RealLibrary.script(launchers.resolve("mpiexec"), "exec " + mpich.mpiexec() + " \"$@\"");
        cli.with("PATH", cli.environment().get("PATH") + ":" + launchers);
        cli.run("--impl=cray", QUICK_BUILD, cases).exits(0);
        assertThat(cli.results().verdicts()).isEqualTo(Map.of("c", "pass", "f", "pass"));
        assertThat(setup("launcher")).startsWith(launchers.toString());
    }

    @Test
    void aLibraryWithItsAncestorsHeaderIsToldByItsPrograms() throws IOException {
        standIn("mpicc", mpich.mpicc());
        standIn("mpiexec", mpich.mpiexec());
        RealLibrary.script(bin.resolve("mpichversion"), "echo 'MVAPICH Version: 4.1'");
        Path ibm = cli.subfolder("ibm");
        RealLibrary.script(
                ibm.resolve("mpicc"),
                "exec " + RealLibrary.named("ompi", folder).mpicc() + " \"$@\"");
        RealLibrary.script(ibm.resolve("mpirun"), "echo 'mpirun (IBM Spectrum MPI) 10.4.0.03rtm0'");
        firstOnPath(bin);
        firstOnPath(ibm);

        assertThat(installed())
                .containsPattern("mvapich +installed .*vendor/bin/mpicc")
                .containsPattern("spectrum +installed .*ibm/mpicc");
    }

    @ParameterizedTest
    @CsvSource({"mpich, ompi", "ompi, mpich"})
    void aWrapperWithNoLauncherBesideItGetsThatOfItsOwnLibrary(String name, String other) throws IOException {
        RealLibrary library = RealLibrary.named(name, folder);
        RealLibrary stranger = RealLibrary.named(other, folder);
        standIn("compile", library.mpicc());
        Path first = cli.subfolder("first");
        Files.createSymbolicLink(first.resolve("mpiexec"), Path.of(stranger.mpiexec()));
        firstOnPath(first);

        cli.run("--mpicc=" + bin.resolve("compile"), QUICK_BUILD, cli.cases(C_AND_FORTRAN))
                .exits(0);

        assertThat(Path.of(setup("launcher").split(" ")[0]).toRealPath())
                .isEqualTo(Path.of(library.mpiexec()).toRealPath());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi"})
    void insideAnAllocationARunWithoutALauncherStaysOnItsNode(String library) throws IOException {
        RealLibrary.script(bin.resolve("srun"), "touch '" + folder.resolve("left") + "'; exit 1");
        firstOnPath(bin);
        Map.of("JOBID", "1", "JOB_ID", "1", "NNODES", "2", "TASKS_PER_NODE", "2(x2)", "NODELIST", "127.0.0.[2-3]")
                .forEach((name, value) -> cli.with("SLURM_" + name, value));

        cli.run("--impl=" + library, cli.cases(WINDOWS)).exits(0);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("world", "pass", "node", "pass"));
        assertThat(folder.resolve("left")).doesNotExist();
    }

    private Cli.Ended onHosts(String hosts, String... more) {
        return cli.run(Stream.concat(
                        Stream.of(
                                "--impl=mpich",
                                "--launcher=" + mpich.mpiexec() + " -launcher fork -iface lo -hosts " + hosts
                                        + " -n {np}",
                                "--env=UCX_TLS=self,sm",
                                "--work-dir=" + folder,
                                cli.cases(WINDOWS)),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    @Test
    void acrossNodesEachNodeHasItsSharedWindowAndTheBaselineKnowsThePlacement() throws IOException {
        String two = "127.0.0.1:2,127.0.0.2:2";
        Path baseline = folder.resolve("mpi.baseline");

        onHosts(two).exits(0);

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("world", "unsupported", "node", "pass"));
        assertThat(setup("placement")).isEqualTo("aa aab");
        cli.execute("baseline", cli.out().toString(), "--write", baseline.toString())
                .exits(0);
        assertThat(Files.readString(baseline)).contains("\nplacement aa aab\n");
        onHosts(two, "--baseline=" + baseline).exits(0);
        assertThat(onHosts("127.0.0.1:1,127.0.0.2:1", "--baseline=" + baseline)
                        .exits(2)
                        .err())
                .contains("'aa aab' in the baseline and 'ab aba' in the run");
        cli.execute("baseline", cli.out().toString(), "--write", baseline.toString())
                .exits(2);
    }

    @Tag("deep")
    @Needs(programs = {"slurmd", "munged"})
    @ParameterizedTest
    @CsvSource({"mpich, pmi2", "ompi, pmix"})
    void twoNodesOfSlurm(String library, String protocol) throws Exception {
        BiConsumer<String, String> run = (launcher, placement) -> {
            List<String> command = new ArrayList<>(List.of("../tools/two-node-slurm", "salloc", "-N2", "-n4"));
            command.addAll(List.of("env", "UCX_TLS=self,sm", "OMPI_MCA_pml=ob1", "OMPI_MCA_btl_tcp_if_include=nodes"));
            command.addAll(List.of("../mpi-conform", "run", "--impl=" + library, "--out=" + cli.out()));
            command.addAll(launcher.isEmpty() ? List.of() : List.of("--launcher=" + launcher, "--work-dir=" + folder));
            command.add(cli.cases(WINDOWS));
            assertThatCode(() -> RealLibrary.succeed(command)).doesNotThrowAnyException();
            assertThat(setup("placement")).isEqualTo(placement);
            assertThat(cli.results().verdicts())
                    .isEqualTo(Map.of("world", launcher.isEmpty() ? "pass" : "unsupported", "node", "pass"));
        };

        run.accept("", "one node");
        run.accept("srun --mpi=" + protocol + " -N 1-2 -m cyclic -n {np} {exe}", "ab aba");
    }
}
