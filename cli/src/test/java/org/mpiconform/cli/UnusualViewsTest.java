package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Views with an empty filetype, or with data outside its bounds, from the case to the verdict and the picture. */
class UnusualViewsTest {
    @TempDir
    Path folder;

    @Test
    void aRankWithAnEmptyFiletypeIsNotJudgedWhereTheOthersAre() {
        Cli cli = new Cli(folder);
        cli.run("--impl=java", cli.cases("""
                case end
                  ranks 2
                  f = file_open(RDWR, 64)
                  file_set_view(f, 0, INT, contiguous(per_rank(1, 0), INT), "native")
                  file_seek(f, 0, SEEK_END)
                  file_get_position(f)
                """)).exits(0);
        assertThat(cli.results().observations("end"))
                .filteredOn(each -> Results.text(each, "step").equals("4"))
                .extracting(each -> Results.text(each, "verdict"))
                .containsExactly("pass", "unspecified");
    }

    @Test
    void aTileWithDataBelowItsLowerBoundIsDrawnFromThatData() {
        assertThat(new Cli(folder)
                        .execute("explain", "view(0, INT, resized(INT, 4, 12))")
                        .exits(0)
                        .out())
                .containsPattern("tile 1 +at byte 12 +\\| 1 \\| \\. \\| \\. \\|")
                .containsPattern("offset 3 +is in tile 3 +at byte 36");
    }

    @Test
    void anEmptyViewHasNothingToDraw() {
        Cli cli = new Cli(folder);
        for (String format : List.of("text", "svg")) {
            assertThat(cli.execute("explain", "view(0, INT, contiguous(0, INT))", "--format", format)
                            .exits(0)
                            .out())
                    .contains("The filetype is empty");
        }
    }
}
