package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;
import tools.jackson.databind.JsonNode;

/** A run tests the library, the preloads and the files that the user named, or stops. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
@Needs(libraries = "mpich")
@Timeout(300)
class WhatIsTestedTest {
    private static final String A_NODE_FOR_EACH_RANK = "--env=MPIR_CVAR_NOLOCAL=1";

    private static final String STRUCK = "case v\ntype_size(vector(2, 1, 2, INT))";
    private static final String FILES = """
            case together
              ranks 2
              f = file_open(RDWR, 0)
              file_write_at(f, per_rank(0, 8), 2, INT)
            case shared-pointer
              f = file_open(RDWR, 16)
              file_read_shared(f, 1, INT)
            """;
    private static final Map<String, String> FILES_PASS = Map.of("together", "pass", "shared-pointer", "pass");

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    @Test
    @Needs(programs = "ar")
    void aRebuiltStaticLibraryIsTestedHoweverTheLinkerFindsIt() throws Exception {
        RealLibrary library = RealLibrary.named("mpich", folder);
        Path tree = folder.resolve("tree");
        Path silent = tree.resolve("bin/mpicc.silent");
        library.install("NONE", tree);
        RealLibrary.script(silent, "[ \"$1\" != -show ] && exec " + tree.resolve("bin/mpicc") + " \"$@\"");
        RealLibrary.script(tree.resolve("bin/mpiexec.silent"), "exec " + library.mpiexec() + " \"$@\"");
        List<String> ways = List.of(
                "--libs=-L " + tree.resolve("lib") + " -lfault",
                "--libs=-L" + tree.resolve("lib") + " -l:libfault.a",
                "--mpicc=" + silent);
        ways.forEach(way -> cli.run("--impl=mpich", way, cli.cases(STRUCK)).exits(0));

        library.install("WRONG", tree);

        ways.forEach(way -> cli.run("--impl=mpich", way, cli.cases(STRUCK)).exits(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s/missing.so", "libmissing.so", "%s/my.mpic", "libm.so.6:%s/libc.so.6"})
    void aPreloadThatTheLoaderPassesOverStopsTheRun(String preload) {
        Cli.Ended run = cli.run("--impl=mpich", "--env=LD_PRELOAD=" + preload.formatted(folder), cli.cases(STRUCK));

        assertThat(run.exits(3).err())
                .contains("LD_PRELOAD names " + preload.formatted(folder).replaceFirst(".*:", "")
                        + ", which was not loaded");
        assertThat(cli.resultsFile()).doesNotExist();
    }

    @Test
    void soDoesAnInheritedOne() {
        cli.with("LD_PRELOAD", folder.resolve("missing.so"));

        assertThat(cli.run("--impl=mpich", cli.cases(STRUCK)).exits(3).err())
                .contains("missing.so, which was not loaded");
    }

    @Test
    void soDoesOneThatOnlyTheSecondRankLacks() throws Exception {
        RealLibrary library = RealLibrary.named("mpich", folder);
        String fault = library.preloading("NONE", folder);
        Files.move(folder.resolve("fault.so"), cli.subfolder("node0").resolve("fault.so"));
        cli.subfolder("node1");
        RealLibrary.script(folder.resolve("on-node"), "cd '" + folder + "'/node$PMI_RANK && exec \"$@\"");
        localSettings();

        Cli.Ended run = cli.run(
                "--impl=mpich",
                "--launcher=" + library.mpiexec() + " -n {np} " + folder.resolve("on-node"),
                "--work-dir=" + folder,
                "--env=" + fault.replace(folder.toString(), "."),
                cli.cases(FILES));

        assertThat(run.exits(3).err()).contains("LD_PRELOAD names ./fault.so, which was not loaded");
    }

    private void localSettings() {
        cli.with("UCX_TLS", "self,sm").with("HYDRA_LAUNCHER", "fork").with("HYDRA_IFACE", "lo");
    }

    private Path awkwardFolder() {
        return cli.subfolder("nfs:" + "long".repeat(50) + "/" + "name".repeat(25));
    }

    @Test
    @Needs(libraries = "ompi")
    void aLongPathWithAColonServesAsIoDir() {
        cli.run("--impl=mpich,ompi,ompi+romio", "--io-dir=" + awkwardFolder(), cli.cases(FILES))
                .exits(0);

        Stream.of("mpich", "ompi", "ompi+romio")
                .forEach(name -> assertThat(cli.results().on(name).verdicts()).isEqualTo(FILES_PASS));
        assertThat(awkwardFolder()).isEmptyDirectory();
    }

    @Test
    @Needs(libraries = {"ompi", "ompi-java"})
    void andAsTheTemporaryFolder() {
        cli.with("TMPDIR", awkwardFolder())
                .run("--impl=ompi,ompi-java", cli.cases(FILES))
                .exits(0);

        assertThat(cli.results().on("ompi").verdicts()).isEqualTo(FILES_PASS);
        assertThat(cli.results().on("ompi-java").verdicts()).containsEntry("together", "pass");
    }

    @Test
    void underALauncherItServesAsWorkDirAndTheNodesAreCounted() throws Exception {
        RealLibrary library = RealLibrary.named("mpich", folder);
        localSettings();

        cli.run(
                        "--impl=mpich",
                        "--launcher=" + library.mpiexec() + " -n {np} {exe}",
                        "--work-dir=" + awkwardFolder(),
                        A_NODE_FOR_EACH_RANK,
                        cli.cases(FILES))
                .exits(0);

        assertThat(cli.results().verdicts()).isEqualTo(FILES_PASS);
        assertThat(text(cli.results().only("target"), "setup/nodes")).isEqualTo("2");
    }

    @Test
    void aBundleRunsThereTooAndRecordsWhatARunDoes() throws Exception {
        RealLibrary library = RealLibrary.named("mpich", folder);
        Path job = awkwardFolder().resolve("job");
        cli.execute("bundle", job.toString(), cli.cases(FILES)).exits(0);
        localSettings();
        cli.with("UCX_AUTH_TOKEN", "hunter2").with("UNRELATED", "hunter2");

        try (Spawned run = Spawned.start(
                cli,
                List.of(
                        "sh",
                        job.resolve("run.sh").toString(),
                        "--mpicc=" + library.mpicc(),
                        "--mpifort=false",
                        "--cflags=-O0",
                        A_NODE_FOR_EACH_RANK))) {
            run.exits(0);
        }
        cli.execute("judge", job.toString(), "--out=" + cli.out()).exits(0);

        JsonNode setup = cli.results().only("target").path("setup");
        assertThat(cli.results().verdicts()).isEqualTo(FILES_PASS);
        assertThat(text(setup, "io")).isEqualTo("romio");
        assertThat(text(setup, "transport")).matches("ch\\d:\\w+");
        assertThat(text(setup, "nodes")).isEqualTo("2");
        assertThat(text(setup, "inherited.UCX_TLS")).isEqualTo("self,sm");
        assertThat(job.resolve("observations.txt"))
                .content()
                .contains("UCX_AUTH_TOKEN")
                .doesNotContain("hunter2");
    }
}
