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
    void aMessageThatCannotBeJudgedIsShownAtBothOfItsSites() throws IOException {
        Path together = Files.createDirectory(folder.resolve("together"));
        String[] calls = {"MPI_Send datatype=INT dest=1 sent=0", "MPI_Recv datatype=FLOAT source=0 received=0"};
        // Two jobs run at once, so the mismatch may be between ranks that never met.
        for (int start = 1; start <= 4; start++) {
            int rank = start % 2;
            Files.writeString(
                    together.resolve("rank-" + rank + "-" + start + ".txt"),
                    "mpi-conform-recording 1 " + rank + " 2 " + start + " \"library\ngroup members=[0,1, id=a\nop 1 1 "
                            + calls[rank] + " group=a scope=b buf=GIVEN count=1 tag=0 | \"/app " + (10 + rank)
                            + " 1 \" 0\nend 9\n");
        }

        assertThat(check(together).out()).contains("MPI_Send", "MPI_Recv", "2 not-judged");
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
