package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bundles and their observations, with no library. */
class ObservationsTest {
    /** Made with MPICH, whose MPI_Type_size had been made to crash on a vector. */
    private static final Path SAMPLE = Path.of("src/test/resources/format-1/observations.txt");

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder).withoutMpi();
    }

    private Cli.Ended judge(UnaryOperator<String> change) throws IOException {
        Path file = Files.writeString(folder.resolve("observations.txt"), change.apply(Files.readString(SAMPLE)));
        return cli.execute("judge", file.toString(), "--out=" + cli.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void theSampleOfFormatOneIsJudged(String lineEnd) throws IOException {
        judge(text -> text.replace("\n", lineEnd)).exits(1);

        assertThat(cli.results().on("mpich").verdicts()).isEqualTo(Spread.ONLY_THE_STRUCK_FAIL);
        assertThat(text(cli.results().only("finding"), "confirmed")).isEqualTo("no");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void soIsACopyThatAWindowsToolHasSaved(Charset charset) throws IOException {
        String saved = "\uFEFF" + Files.readString(SAMPLE).replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("observations.txt"), saved, charset);

        cli.execute("judge", file.toString(), "--out=" + cli.out()).exits(1);

        assertThat(cli.results().on("mpich").verdicts()).isEqualTo(Spread.ONLY_THE_STRUCK_FAIL);
    }

    @Test
    void aFileThatIsCutShortIsAnIncompleteRun() throws IOException {
        judge(text -> text.substring(0, text.length() - 10)).exits(3);

        assertThat(cli.results().verdicts())
                .containsEntry("struck", "violation")
                .containsEntry("struck-together", "error");
    }

    @Test
    void aFolderOfObservationsNeedsNoBundle() throws IOException {
        Files.copy(SAMPLE, cli.subfolder("back").resolve("observations-1-of-1.txt"));

        cli.execute("judge", cli.subfolder("back").toString(), "--out=" + cli.out())
                .exits(1);
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        assertThat(judge(text -> text.replaceFirst("\t1\t", "\t2\t")).exits(2).err())
                .contains("format 1, not 2");
        assertThat(cli.out()).doesNotExist();
    }

    @Test
    void aDamagedLineGetsItsPlace() throws IOException {
        assertThat(judge(text -> text.replaceFirst("\n", "\nalone\t99\tdone\t\t.\n"))
                        .exits(2)
                        .err())
                .contains("observations.txt:2: this line is damaged");
    }

    @Test
    void aCaseThatWasPlannedOtherwiseIsNotJudged() throws IOException {
        judge(text -> text.replaceFirst("(?m)^case\t2\t\\w+", "case\t2\t0")).exits(3);

        assertThat(cli.results().verdicts()).containsEntry("struck", "error");
    }

    @Test
    void theSameObservationsTwiceAreRefused() {
        assertThat(cli.execute("judge", SAMPLE.toString(), SAMPLE.toString(), "--out=" + cli.out())
                        .exits(2)
                        .err())
                .contains("both have the case");
    }

    @Test
    void aBundleForAnotherPlatformHasThatPlatformsStrides() throws IOException {
        Path like = Files.writeString(
                folder.resolve("like.txt"),
                Files.readString(SAMPLE).replace("layout LONG_DOUBLE 16 16 64", "layout LONG_DOUBLE 12 4 64"));
        Path bundle = folder.resolve("bundle");

        cli.execute(
                        "bundle",
                        bundle.toString(),
                        "--select=datatype/sweep/describe/hvector.plain/long-double",
                        "--like=" + like)
                .exits(0);

        assertThat(bundle.resolve("header.txt")).content().contains("hvector(3, 2, 36, LONG_DOUBLE)");
    }

    @Test
    void aBundleOverwritesNothingAndSaysWhenItHasNotRun() {
        String bundle = folder.resolve("bundle").toString();
        cli.execute("bundle", bundle, cli.cases(Spread.CASES), "--like", SAMPLE.toString())
                .exits(0);

        assertThat(cli.execute("bundle", bundle).exits(2).err()).contains("not an empty folder");
        assertThat(cli.execute("judge", bundle, "--out=" + cli.out()).exits(2).err())
                .contains("no observations here yet");
    }
}
