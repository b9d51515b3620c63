package org.mpiconform.reports.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;
import org.mpiconform.results.Stance;
import tools.jackson.databind.node.ObjectNode;

class RunTextTest {
    @TempDir
    Path folder;

    private String text(Sample sample) throws IOException {
        return RunText.of(Sample.read(sample.write(folder.resolve("results.jsonl"))), List.of());
    }

    @Test
    void itHasTheFindingsTheDisputesAndTheCounts() throws IOException {
        assertThat(text(new Sample()))
                .containsSubsequence(
                        "> pack_size(2, contiguous(1073741824, CHAR))",
                        "expected  UNDEFINED",
                        "observed  -2147483648",
                        "> get_elements(s, DOUBLE_INT)",
                        "4 under 'two', 2 under 'one'",
                        "2 on ompi, 4 on mpich",
                        "ompi: 1 case unsupported: MPI_Type_size_c needs MPI-4.0")
                .containsPattern("ompi +12 +6 +3 +1 +1 +1 +0 +3");
    }

    @Test
    void twoAnswersOfOneCaseThatConflictAreBothShown() throws IOException {
        Sample sample = new Sample();
        ObjectNode other = sample.observation("ompi", "status/pair", "2")
                .deepCopy()
                .put("rank", 1)
                .put("observed", 4);
        other.path("readings")
                .forEach(each ->
                        ((ObjectNode) each).put("fits", !each.path("fits").asBoolean()));
        sample.caseOn("ompi", "status/pair").withArray("observations").add(other);
        sample.all("profile", "ompi").forEach(profile -> {
            profile.withObject("readings").put("pair-elements", Stance.INCONSISTENT);
            profile.withObject("witnesses").withArray("pair-elements").add("status/pair");
        });

        assertThat(text(sample)).contains("2 on ompi, 4 on ompi, 4 on mpich", "ompi is inconsistent");
    }

    @Test
    void aTargetThatWasLostIsLeftOut() throws IOException {
        Sample sample = new Sample();
        List<ObjectNode> profile = sample.all("profile", "ompi").toList();

        assertThat(text(sample.without(profile::contains))).contains("== mpich").doesNotContain("== ompi", "on ompi");
    }
}
