package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recordings that users have stored. */
class RecordingTest {
    private static final Path SAMPLE = Path.of("src/test/resources/format-1/recording");

    @TempDir
    Path folder;

    private Cli.Ended check(Path recording) {
        Cli cli = new Cli(folder).withoutMpi();
        return cli.execute("check", "--impl=java", "--recording=" + recording, "--out=" + cli.out());
    }

    @Test
    void theSampleOfFormatOneIsJudgedWhole() {
        assertThat(check(SAMPLE).exits(0).out()).contains("Recorded on Open MPI 4.1.4", "30 call sites", "30 clean");
    }

    @Test
    void oneThatIsCutAnywhereNeverPasses() throws IOException {
        Path cut = Files.createDirectory(folder.resolve("cut"));
        try (Stream<Path> files = Files.list(SAMPLE)) {
            for (Path file : files.toList()) {
                Files.copy(file, cut.resolve(file.getFileName()));
            }
        }
        Path rank = cut.resolve("rank-1-1798693084259721.txt");
        String whole = Files.readString(rank);
        for (int length = 0; length < whole.length(); length += 1999) {
            Files.writeString(rank, whole.substring(0, length));

            assertThat(check(cut).exits(3).out()).doesNotContain("program-error");
        }
    }
}
