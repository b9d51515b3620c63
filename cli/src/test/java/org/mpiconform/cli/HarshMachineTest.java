package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.cli.needs.Needs;

/** The start script under other users and locales, on full and read-only disks, beside other runs, and killed. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "it uses Linux's namespaces and /proc")
@Needs(libraries = "mpich")
@Timeout(120)
class HarshMachineTest {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final String CASES = """
            case message
              sendrecv(2, INT, 2, INT)
            case file
              ranks 2
              f = file_open(RDWR, 0)
              file_write_at(f, per_rank(0, 8), 2, INT)
            """;
    private static final Map<String, String> ALL_PASS = Map.of("message", "pass", "file", "pass");
    private static final String STUCK = """
            case finished
              type_size(INT)
            case stuck
              ranks 2
              type_size(vector(2, 1, 2, INT))
            """;

    private static Path script;

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeAll
    static void unpack(@TempDir Path home) throws Exception {
        script = Unpacked.into(home);
    }

    @BeforeEach
    void start() {
        cli = new Cli(folder).with("JAVA_HOME", System.getProperty("java.home"));
    }

    /** In the shell's command, {@code "$0"} is the script, and {@code "$@"} a run of it. */
    private Spawned shell(List<String> wrapper, String command, String... options) throws Exception {
        List<String> words = new ArrayList<>(wrapper);
        words.addAll(List.of("sh", "-c", "set -e; cd '" + folder + "'; " + command));
        words.addAll(List.of(script.toString(), script.toString(), "run", "--offline"));
        words.addAll(List.of(options));
        return Spawned.start(cli, words);
    }

    private String exits(int status, List<String> wrapper, String command, String... options) throws Exception {
        try (Spawned run = shell(wrapper, command, options)) {
            String printed = run.exits(status);
            assertThat(printed).doesNotContain("internal error", "\tat ");
            Strays.awaitNone(folder);
            assertThat(cli.subfolder("tmp")).isEmptyDirectory();
            return printed;
        }
    }

    private List<String> notRoot() throws Exception {
        for (Path writable : List.of(folder, cli.subfolder("tmp"))) {
            Files.setPosixFilePermissions(writable, PosixFilePermissions.fromString("rwxrwxrwx"));
        }
        cli.with("MPI_CONFORM_CACHE", folder.resolve("cache")).with("HOME", folder.resolve("no-home"));
        return ROOT ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups") : List.of();
    }

    /** A namespace in which the test may mount a small disk. */
    private List<String> ownMounts() throws Exception {
        List<String> unshare = ROOT ? List.of("unshare", "--mount") : List.of("unshare", "--map-root-user", "--mount");
        if (new ProcessBuilder(
                                "sh",
                                "-c",
                                String.join(" ", unshare) + " mount -t tmpfs none \"$0\"",
                                cli.subfolder("small").toString())
                        .start()
                        .waitFor()
                != 0) {
            Machine.THIS.lacks("mount namespaces");
        }
        return unshare;
    }

    @Test
    @Needs(libraries = "ompi")
    void aUserWhoIsNotRootAndHasNoHomeGetsTheSameVerdicts() throws Exception {
        exits(0, notRoot(), "\"$@\"", "--impl=mpich,ompi", "--out=out", cli.cases(CASES));

        assertThat(cli.results().on("mpich").verdicts()).isEqualTo(ALL_PASS);
        assertThat(cli.results().on("ompi").verdicts()).isEqualTo(ALL_PASS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "$@" --impl=java --out=locked/out        | choose another folder with --out
            "$@" --impl=java --io-dir=locked         | give --io-dir a folder that exists and is writable
            TMPDIR=locked "$@" --impl=mpich            | set TMPDIR to a writable one
            MPI_CONFORM_CACHE=locked "$@" --impl=mpich | set MPI_CONFORM_CACHE to a writable folder
            """)
    void aReadOnlyFolderIsNamedWithItsRemedy(String command, String remedy) throws Exception {
        Files.setPosixFilePermissions(cli.subfolder("locked"), PosixFilePermissions.fromString("r-xr-xr-x"));

        assertThat(exits(3, notRoot(), command, cli.cases(CASES)))
                .contains("locked", remedy)
                .doesNotContain("not installed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"$@\" --out=small/out",
                "\"$@\" --io-dir=small",
                "TMPDIR=small \"$@\"",
                "MPI_CONFORM_CACHE=small \"$@\""
            })
    void aFullDiskMakesTheRunIncomplete(String command) throws Exception {

        String printed = exits(
                3,
                ownMounts(),
                "mount -t tmpfs -o size=4k none small && echo >small/full && " + command,
                "--impl=mpich",
                cli.cases(CASES));

        assertThat(printed).containsPattern("small.*(is full|No space left)").doesNotContain("not installed");
    }

    /** The first case is stuck until the disk has been filled. */
    @Test
    @Needs(libraries = "ompi")
    void aDiskThatFillsDuringTheRunAccusesNoCase() throws Exception {
        String fault = RealLibrary.named("ompi", folder).preloading("WAIT", folder);

        String printed = exits(
                3,
                ownMounts(),
                "mount -t tmpfs -o size=20m none small; \"$@\" & until [ -e hanging ]; do kill -0 $!; sleep 0.1; done;"
                        + " head -c 21M /dev/zero >small/full || true; rm hanging; wait $!",
                "--impl=ompi",
                "--env=" + fault,
                "--env=HANG_MARK=" + folder.resolve("hanging"),
                "--timeout=100",
                "--io-dir=small",
                "--out=out",
                cli.cases(STUCK + CASES.substring(CASES.indexOf("case file"))));

        assertThat(printed).contains("is full");
        assertThat(cli.results().verdicts()).isEqualTo(Map.of("finished", "pass"));
    }

    /** The shell makes the names, since this JVM's own locale may be unable to. */
    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=C", "LANG=POSIX", "JDK_JAVA_OPTIONS='-Duser.language=tr -Duser.country=TR'"})
    void aLocaleChangesNeitherVerdictsNorNames(String setting) throws Exception {
        cli.cases("""
                case names
                  title İı
                  t = Indexed([1], [0], mpi_int)
                  TYPE_SET_NAME(t, "İı")
                  type_get_name(t)
                """ + CASES);

        String printed = exits(
                0,
                List.of(),
                "unset LC_ALL LC_CTYPE LANG; export " + setting + "; name=$(printf '\\304\\260'); mkdir $name;"
                        + " cp my.mpic $name/$name.mpic; (cd $name && \"$@\" $name.mpic --out=$name &&"
                        + " \"$0\" explain $name.mpic) && mv $name/$name out && rm -r $name",
                "--impl=MPICH");

        assertThat(printed).contains("Results: İ/results.jsonl", "İı");
        assertThat(cli.results().verdicts()).containsAllEntriesOf(ALL_PASS).containsEntry("names", "pass");
    }

    @Tag("deep")
    @Test
    void twoRunsFillOneCacheTogether() throws Exception {
        cli.with("MPI_CONFORM_CACHE", folder.resolve("cache"));

        exits(
                0,
                List.of(),
                "{ \"$@\" --out=other & } && \"$@\" --out=out && wait $!",
                "--impl=mpich",
                cli.cases(CASES));

        assertThat(cli.results().verdicts()).isEqualTo(ALL_PASS);
        assertThat(Results.read(folder.resolve("other/results.jsonl")).verdicts())
                .isEqualTo(ALL_PASS);
    }

    private Spawned stuck(String library, String fault, int timeout) throws Exception {
        Spawned run = shell(
                List.of(),
                "exec \"$@\"",
                "--impl=" + library,
                "--env=" + RealLibrary.named(library, folder).preloading(fault, folder),
                "--env=HANG_MARK=" + folder.resolve("hanging"),
                "--timeout=" + timeout,
                "--out=out",
                cli.cases(STUCK));
        run.await(() -> Files.exists(folder.resolve("hanging")));
        return run;
    }

    @Test
    void aSecondRunIntoTheSameFolderIsRefusedAndHarmsNothing() throws Exception {
        try (Spawned first = stuck("mpich", "WAIT", 100)) {
            assertThat(cli.run("--impl=java", cli.cases(CASES)).exits(3).err()).contains("another run is writing");

            first.release(folder.resolve("hanging"));
            first.exits(0);
        }
        assertThat(cli.results().verdicts()).isEqualTo(Map.of("finished", "pass", "stuck", "pass"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi"})
    void afterSigkillTheRanksEndThemselvesAndTheResultsReadAsInterrupted(String library) throws Exception {
        try (Spawned run = stuck(library, "HANG", 3)) {
            run.process().destroyForcibly().waitFor();
            Strays.awaitNone(folder);
        }

        assertThat(cli.results().verdicts()).isEqualTo(Map.of("finished", "pass"));
        assertThat(cli.execute("report", cli.out().toString()).exits(3).err()).contains("interrupted");
        cli.run("--impl=java", cli.cases(CASES)).exits(0);
    }
}
