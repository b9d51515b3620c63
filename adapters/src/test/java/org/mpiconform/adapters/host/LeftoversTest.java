package org.mpiconform.adapters.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.adapters.Connection;

@EnabledOnOs(value = OS.LINUX, disabledReason = "/proc needs Linux")
@Timeout(60)
class LeftoversTest {
    private static Path topologyFile() throws IOException {
        return Files.createTempFile(Path.of("/tmp"), "hydra_hwloc_xmlfile_", "");
    }

    @Test
    void aLauncherThatIsKilledLosesItsTopologyFileAndNoOther(@TempDir Path folder) throws IOException {
        Path own = topologyFile();
        Path foreign = topologyFile();
        Path log = folder.resolve("log");
        String launcher = "exec 8>\"$0\" 9>\"$1\"; echo ready >\"$3.0\"; exec sleep 600";

        try (LocalHost host = new LocalHost(System.getenv())) {
            try (Connection launch = host.launch(
                    List.of("sh", "-c", launcher, own.toString(), log.toString()), List.of(), Map.of(), 1)) {
                assertThat(launch.replies(0).readNBytes(5)).asString().isEqualTo("ready");
            }

            assertThat(List.of(own, foreign, log)).filteredOn(Files::exists).containsExactly(foreign, log);
        } finally {
            Files.deleteIfExists(own);
            Files.deleteIfExists(foreign);
        }
    }
}
