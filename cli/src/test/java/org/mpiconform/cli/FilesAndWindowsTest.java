package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cli.needs.Needs;

/** Files and windows as a user meets them. What libraries answer to reported cases is in {@link ReportedNotesTest}. */
class FilesAndWindowsTest {
    private static final String WRITE =
            "case w\n f = file_open(MPI_MODE_RDWR | MPI_MODE_CREATE, 0)\n file_write(f, 2, INT) => (_, 8)\n";

    @TempDir
    Path folder;

    @Test
    void aViewIsDrawnWithItsHolesAndOffsets() {
        String shown = new Cli(folder)
                .execute("explain", "view(8, INT, vector(2, 1, 3, INT), 3)")
                .exits(0)
                .out();
        assertThat(shown)
                .contains("at byte 8   | 0 | . | . | 1 |", "at byte 24  | 2 | . | . | 3 |")
                .containsPattern("offset 3 +is in tile 1 +at byte 36");
    }

    @Test
    void aViewHasJsonAndAPicture() {
        Cli cli = new Cli(folder);
        String view = "file_set_view(f, 0, LONG, vector(2, 1, 3, LONG), \"external32\")";
        assertThat(text(cli.execute("explain", view, "--format=json").exits(0).json(), "offsets/1/byte"))
                .isEqualTo("12");
        assertThat(cli.execute("explain", view, "--format=svg").exits(0).out())
                .startsWith("<svg")
                .contains("tile 2 at byte 32");
    }

    @Test
    void anErroneousViewIsRefusedWithItsRule() {
        assertThat(new Cli(folder)
                        .execute("explain", "view(0, INT, resized(INT, 0, 6))")
                        .exits(2)
                        .err())
                .contains("<view>:1:1", "file.view.filetype");
    }

    @Test
    void aMisspeltFieldOrInterfaceHasAPlace() {
        Cli cli = new Cli(folder);
        assertThat(cli.run(cli.cases("case a\n v = file_get_view(file_open(RDWR, 0))\n type_size(v.ftype)\n"))
                        .exits(2)
                        .err())
                .contains("my.mpic:3:14", "etype or filetype");
        assertThat(cli.run(cli.cases("case a\n in f77: type_size(INT)\n"))
                        .exits(2)
                        .err())
                .contains("my.mpic:2:5", "mpif, mpi, f08");
    }

    @Test
    @Needs(libraries = "mpich")
    void scratchFilesGoToTheChosenFolderAndDoNotStay() throws IOException {
        Cli cli = new Cli(folder);
        Path chosen = cli.subfolder("under test");
        Files.setLastModifiedTime(chosen, FileTime.fromMillis(0));
        cli.run("--impl=mpich,java", "--io-dir", chosen.toString(), cli.cases(WRITE))
                .exits(0);
        assertThat(cli.results().on("mpich").verdicts()).containsEntry("w", "pass");
        assertThat(chosen).isEmptyDirectory();
        assertThat(Files.getLastModifiedTime(chosen).toMillis()).isPositive();
        assertThat(text(cli.results().on("mpich").only("target"), "setup/io-dir"))
                .isEqualTo(chosen.toString());
    }

    @Test
    void aFolderThatIsNotThereIsBadInput() {
        assertThat(new Cli(folder)
                        .run("--impl=java", "--io-dir", folder.resolve("none").toString())
                        .exits(2)
                        .err())
                .contains("--io-dir", "no such folder");
    }

    @Test
    @Needs(libraries = {"ompi", "mpich"})
    void theLayerThatRanIsRecorded() {
        Cli cli = new Cli(folder);
        cli.run("--impl=ompi,ompi+romio,mpich", cli.cases(WRITE)).exits(0);
        assertThat(cli.results().all("target"))
                .extracting(target -> text(target, "setup/io"))
                .containsExactly("ompio", "romio", "romio");
    }

    @Test
    @Needs(libraries = "ompi")
    void aLibraryWithoutAnIoLayerLosesTheAreaLoudlyAndIsNotAccused() {
        Cli cli = new Cli(folder);
        Cli.Ended run = cli.run(
                        "--impl=ompi",
                        "--env",
                        "OMPI_MCA_io=^ompio,romio321,romio341",
                        cli.cases(WRITE + "case t\n type_size(INT)\n"))
                .exits(0);
        assertThat(cli.results().verdicts()).isEqualTo(Map.of("w", "unsupported", "t", "pass"));
        assertThat(run.out()).contains("FILES NOT TESTED");
    }

    @Test
    @Needs(libraries = "ompi")
    void aFlavorThatTheSiteHasTurnedOffIsUnsupported() {
        Cli cli = new Cli(folder);
        String cases = cli.cases(
                "case one\n win_get_attr(win_create(8, 1), WIN_SIZE)\ncase other\n win_get_attr(win_allocate(8, 1), WIN_SIZE)\n");
        assertThat(cli.run("--impl=ompi", "--env", "OMPI_MCA_osc=sm", cases)
                        .exits(0)
                        .out())
                .contains("CREATED WINDOWS NOT TESTED", "MPI_ERR_WIN");
        assertThat(cli.results().verdicts()).containsEntry("one", "unsupported");
        cli.run("--impl=ompi", cases).exits(0);
    }

    @ParameterizedTest
    @CsvSource({
        "6366, java/vector",
        "1632, file/default-view-types",
        "2366, status/pair-type",
        "8200, fortran/sentinel/mpif/in-place"
    })
    void theCasesOfAReportCanBeListed(String number, String id) {
        assertThat(new Cli(folder)
                        .execute("list", "cases", "--source", number)
                        .exits(0)
                        .out()
                        .lines()
                        .map(line -> line.split("\t")[0]))
                .contains(id)
                .doesNotContain("file/seek-end-through-holes");
    }

    @Test
    void aNumberMustMatchAsAWhole() {
        assertThat(new Cli(folder)
                        .execute("list", "cases", "--source", "366")
                        .exits(2)
                        .err())
                .contains("matches no case");
    }
}
