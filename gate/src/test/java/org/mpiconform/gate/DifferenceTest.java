package org.mpiconform.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.Sample;

/** What has changed from one run, or a baseline, to another run. */
class DifferenceTest {
    private static final String OVERFLOW = "size/packed-overflow";

    @TempDir
    Path folder;

    private static String differs(boolean fails, String before, String after) {
        Difference difference = Difference.between(Path.of(before), Path.of(after));
        assertThat(difference.gaps()).isEmpty();
        assertThat(difference.gate().fails()).as(difference.text()).isEqualTo(fails);
        return difference.text();
    }

    @Test
    void itShowsWhatBrokeWhatWasFixedAndWhichReadingsChanged() throws IOException {
        Sample changed = new Sample()
                .answering("size/plain", "1", "5")
                .answering(OVERFLOW, "1", "\"UNDEFINED\"")
                .answering("status/pair", "2", "4");
        String after = new Project(folder).judged(changed, "after");

        for (String before : List.of(Sample.RESULTS, Sample.BASELINE)) {
            differs(false, before, Sample.RESULTS);
            assertThat(differs(true, before, after))
                    .contains("size/plain", OVERFLOW, "1 new, 1 fixed, 1 reading changed");
        }
    }

    @Test
    void twoLibrariesOfDifferentNamesAreCompared() throws IOException {
        String ompi = new Sample().withoutTarget("mpich").write(folder.resolve("o"));
        String mpich = new Sample().withoutTarget("ompi").write(folder.resolve("m"));

        assertThat(differs(true, ompi, mpich))
                .contains("Open MPI v4.1.4", "MPICH 4.0.2", "1 new, 3 fixed, 1 reading changed");
    }

    @Test
    void anAnswerThatFirstShowsAsGarbageAfterTheBaselineOnlyWarns() throws IOException {
        Sample other = new Sample().answering(OVERFLOW, "1", "7");
        differs(true, Sample.BASELINE, other.write(folder.resolve("steady.jsonl")));

        other.caseOn("ompi", OVERFLOW).putArray("other_runs").addObject().put("1", "8");

        assertThat(differs(false, Sample.BASELINE, other.write(folder.resolve("varying.jsonl"))))
                .contains("may be chance");
    }

    @Test
    void resultsWithNoCaseInCommonCannotBeCompared() throws IOException {
        Project project = new Project(folder);
        Path sizes = Path.of(project.judged(new Sample().selecting("size/*"), "sizes"));
        Path status = Path.of(project.judged(new Sample().selecting("status/*"), "status"));

        assertThatThrownBy(() -> Difference.between(sizes, status))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no case in common");
    }
}
