package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.model.Container;
import com.github.dockerjava.api.model.HostConfig;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.containers.Endpoint;
import org.mpiconform.containers.Engine;
import org.testcontainers.dockerclient.DockerClientProviderStrategy;
import org.testcontainers.dockerclient.TransportConfig;
import tools.jackson.databind.JsonNode;

/** With a real engine. The first run builds the images. */
@Timeout(1200)
class ContainersTest {
    private static final String PLAIN = "case plain\n  type_size(INT)\n";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
        if (!cli.execute("list", "impls").out().contains("mpich --container")) {
            Machine.THIS.lacks("a container engine");
        }
    }

    private static DockerClient engine() {
        return DockerClientProviderStrategy.getClientForConfig(TransportConfig.builder()
                .dockerHost(URI.create(Endpoint.in(System.getenv())))
                .build());
    }

    private static List<Container> containersOf(long process) {
        return engine().listContainersCmd()
                .withShowAll(true)
                .withLabelFilter(Map.of("org.mpiconform.run", Long.toString(process)))
                .exec();
    }

    @Tag("deep")
    @Test
    void openMpiWithRomioGivesTheSameVerdictsInsideAndOutside() {
        aLibraryGivesTheSameVerdictsInsideAndOutside("ompi+romio");
    }

    @ParameterizedTest
    @ValueSource(strings = "mpich")
    void aLibraryGivesTheSameVerdictsInsideAndOutside(String library) {
        Results outside = Spread.onInstalled(library, folder);
        Path files = cli.subfolder("file system: a, b");

        cli.run("--container", "--impl=" + library, "--io-dir=" + files, cli.cases(Spread.CASES));

        JsonNode target = cli.results().only("target");
        if (!text(target, "library").equals(text(outside.only("target"), "library"))) {
            Machine.THIS.lacks("the version of " + library + " that the image has");
        }
        assertThat(cli.results().verdicts()).isEqualTo(outside.verdicts());
        assertThat(cli.results().all("finding"))
                .extracting(each -> text(each, "id"))
                .isEqualTo(outside.all("finding").stream()
                        .map(each -> text(each, "id"))
                        .toList());
        assertThat(text(target, "setup/image-id"))
                .isEqualTo(engine().inspectImageCmd(text(target, "setup/image"))
                        .exec()
                        .getId());
        assertThat(files).isEmptyDirectory();
        assertThat(containersOf(ProcessHandle.current().pid())).isEmpty();
    }

    @Test
    void aContainerStandsInForAMissingLibraryAndItsImageCanBeNamed() {
        Cli.Ended run = cli.with("PATH", cli.subfolder("empty"))
                .run("--impl=mpich", cli.cases(PLAIN))
                .exits(0);

        assertThat(run.err()).contains("MPICH is not installed, so it runs in a container");
        String image = text(cli.results().only("target"), "setup/image");
        assertThat(cli.execute("list", "impls").out()).containsPattern("mpich --container +cached +" + image);

        assertThat(cli.run("--impl=mine,ompi", "--image=" + image, "--offline", cli.cases(PLAIN))
                        .exits(3)
                        .err())
                .contains("no working mpicc of Open MPI");
        assertThat(text(cli.results().on("mine").only("target"), "library")).startsWith("MPICH");
    }

    @Test
    void theEndOfALaunchRemovesTheSharedMemoryThatItsRanksHaveListed() throws Exception {
        cli.run("--container", "--impl=mpich", cli.cases(PLAIN)).exits(0);
        Engine engine = new Engine();
        assertThat(engine.obstacle(System.getenv())).isEmpty();
        String rank = """
                touch /dev/shm/listed /dev/shm/other /tmp/outside
                printf 'listed\\n../../tmp/outside\\n' >"$1-segments.0"
                echo ready >"$1.0"
                exec sleep 600
                """;

        try (Host host =
                engine.container(text(cli.results().only("target"), "setup/image"), 1 << 30, Optional.empty())) {
            try (Connection launch = host.launch(List.of("sh", "-c", rank), List.of(), Map.of(), 1)) {
                assertThat(launch.replies(0).readNBytes(5)).asString().isEqualTo("ready");
            }

            assertThat(host.run(List.of("ls", "/dev/shm", "/tmp/outside"), Map.of(), Duration.ofMinutes(1))
                            .output())
                    .isEqualToIgnoringWhitespace("/tmp/outside /dev/shm: other");
        }
    }

    @Test
    void aPreloadThatOnlyThisMachineHasStopsTheRun() throws Exception {
        String fault = RealLibrary.named("mpich", folder).preloading("WRONG", folder);

        assertThat(cli.run("--container", "--impl=mpich", "--env=" + fault, cli.cases(PLAIN))
                        .exits(3)
                        .err())
                .contains("fault.so, which was not loaded");
    }

    @Test
    void offlineNoImageIsPulled() {
        assertThat(cli.run("--image=localhost/absent:1", "--offline", cli.cases(PLAIN))
                        .exits(3)
                        .err())
                .contains("--offline forbids");
    }

    @Tag("deep")
    @Test
    void oneConfinedContainerServesARunAndEndsWhenTheJvmIsKilled() throws Exception {
        try (Spawned run = Spawned.start(
                cli,
                "run",
                "--container",
                "--container-memory=1g",
                "--impl=ompi,ompi+romio",
                "--jobs=2",
                "--out=" + cli.out(),
                cli.cases(PLAIN))) {
            run.await(() -> Files.readString(run.printed())
                            .lines()
                            .filter(line -> line.contains("compiling"))
                            .count()
                    == 2);
            List<Container> containers = containersOf(run.process().pid());
            assertThat(containers).hasSize(1);
            HostConfig limits = engine().inspectContainerCmd(containers.get(0).getId())
                    .exec()
                    .getHostConfig();
            assertThat(limits.getNetworkMode()).isEqualTo("none");
            assertThat(limits.getMemory()).isEqualTo(1L << 30);

            run.process().destroyForcibly();

            Spawned.until(() -> containersOf(run.process().pid()).isEmpty());
        }
    }
}
