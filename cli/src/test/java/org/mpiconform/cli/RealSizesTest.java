package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs of the size that people have, on the built-in library. */
class RealSizesTest {
    @TempDir
    Path folder;

    private Results run(int status, String statements) {
        Cli cli = new Cli(folder).withoutMpi();
        cli.run("--impl=java", cli.cases("case mine\n" + statements)).exits(status);
        return cli.results();
    }

    @Test
    void sixtyFourRanksTakePart() {
        assertThat(run(0, "ranks 64\nalltoall(2, INT, 1, vector(2, 1, 2, INT))").verdicts())
                .containsEntry("mine", "pass");
    }

    @Test
    void aStructThatIsDoubledTwentyTimesIsPackedAndSent() {
        String doubling = IntStream.range(0, 20)
                .mapToObj(level -> "t = struct([1,1], [0," + (1 << level) + "], [t, t])\n")
                .collect(Collectors.joining());

        assertThat(run(0, "t = contiguous(1, CHAR)\n" + doubling + "pack(1, t)\nsendrecv(1, t, 1, t)")
                        .verdicts())
                .containsEntry("mine", "pass");
    }

    @Test
    void moreThanTheUsualDataNamesTheOption() {
        assertThat(Results.text(
                        run(3, "sendrecv(300000000, DOUBLE, 300000000, DOUBLE)").only("case"), "reason"))
                .contains("--large");
    }
}
