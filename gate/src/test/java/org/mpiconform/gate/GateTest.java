package org.mpiconform.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.Sample;

/** Which changes in the answers of a library fail the gate. */
class GateTest {
    private static final String OVERFLOW = "size/packed-overflow";
    private static final String GARBAGE = "external32/long-double";

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void start() throws IOException {
        project = new Project(folder);
    }

    static Stream<Object[]> changes() {
        return Stream.of(
                new Object[] {new Sample().answering("size/plain", "1", "5"), "new: ompi: MPI_Type_size gives the wrong"
                },
                new Object[] {new Sample().answering(OVERFLOW, "1", "7"), "step 1 was -1073741824, is 7"},
                new Object[] {new Sample().answering(OVERFLOW, "1", "\"UNDEFINED\""), "fixed: ompi: MPI_Pack_size"},
                new Object[] {new Sample().answering("status/pair", "2", "4"), "pair-elements: was one, is two"},
                new Object[] {new Sample().withoutCase("size/plain"), "no longer run: ompi: gone from sample.mpic"},
                new Object[] {new Sample().ending("size/plain", "{\"skipped\":\"no room\"}"), "size/plain: no room"},
                new Object[] {
                    new Sample().answering(GARBAGE, "1:bytes", "[0,{\"bytes\":\"4102030405060708090a000000000000\"}]"),
                    "fixed: ompi: MPI_Pack_external"
                });
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("changes")
    void aChangeFailsUntilItIsAccepted(Sample sample, String message) throws IOException {
        Gate gate = project.fails(sample);
        assertThat(gate.text()).contains(message);
        assertThat(gate.hasNews()).isTrue();

        project.accept(project.lastRun());

        project.passes(sample);
        assertThat(project.gate(new Sample()).hasNews()).isTrue();
    }

    @Test
    void otherGarbageIsNoChange() throws IOException {
        project.passes(new Sample().answering(GARBAGE, "1:bytes", "[0,{\"bytes\":\"0123\"}]"));
    }

    @Test
    void aCaseThatVariesExcusesNoOtherCaseOfItsFinding() throws IOException {
        Sample one = new Sample().answering("size/plain", "1", "5");
        Sample two = new Sample().answering("size/plain", "1", "6");
        project.accept(project.judged(one, "one"), project.judged(two, "two"));

        project.passes(two.answering("size/plain", "1", "7"));
        Gate gate = project.fails(two.answering("size/vector", "1", "9"));
        assertThat(gate.text()).contains("size/vector");
        assertThat(gate.counts()).contains("1 new");
    }

    @Test
    void garbageExcusesNoCrash() throws IOException {
        project.accept(Sample.RESULTS, project.judged(new Sample().answering(OVERFLOW, "1", "7"), "other"));
        String crash = "{\"failure\":{\"how\":\"crash\",\"detail\":\"SIGSEGV\",\"within\":\"MPI_Pack_size\"}}";

        assertThat(project.fails(new Sample().ending(OVERFLOW, crash)).text()).contains("step 1 was garbage, is crash");
    }

    @Test
    void everyNewFindingOfACaseIsListed() throws IOException {
        Sample sample = new Sample().answering("name", "3:resultlen", "1").answering("name", "1:size", "1");

        String changes = project.fails(sample).text();

        assertThat(changes.lines().filter(line -> line.startsWith("new: ompi: ")))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"' plain:\\w+', ''", "' plain:\\w+', ' plain:0000'"})
    void aViolationInACaseThatIsNewOrEditedFails(String listed, String instead) throws IOException {
        project.edit(listed, instead);

        Gate unchanged = project.passes(new Sample());
        assertThat(unchanged.text()).contains("has not seen 1 case");
        assertThat(unchanged.hasNews()).isTrue();
        assertThat(project.fails(new Sample().answering("size/plain", "1", "5")).text())
                .contains("new: ompi: MPI_Type_size");
    }

    @Test
    void aReadingThatANewCaseOfTheUsersChangesFails() throws IOException {
        project.edit("  in status/ pair:\\w+\n", "");

        assertThat(project.fails(new Sample().answering("status/pair", "2", "4"))
                        .text())
                .contains("reading changed: ompi: pair-elements: was one, is two");
    }

    @Test
    void aHugeCommitThatRunsOutOfTimeIsNeitherAFailureNorLastingNews() throws IOException {
        Sample slow = new Sample()
                .ending(OVERFLOW, "{\"failure\":{\"how\":\"hang\",\"detail\":\"\",\"within\":\"MPI_Type_commit\"}}");

        assertThat(project.passes(slow).text()).contains("may be chance");
        project.accept(project.lastRun());
        project.passes(new Sample());

        Files.delete(project.baseline);
        project.accept(project.judged(slow, "slow"));
        assertThat(project.passes(slow).hasNews()).isFalse();
    }

    @Test
    void deletingAFindingRequiresItsCasesToPass() throws IOException {
        project.edit("finding pack-size.*\n.*\n.*\n", "");

        assertThat(project.fails(new Sample()).text()).contains("new: ompi: MPI_Pack_size");
    }

    @Test
    void aTargetThatTheBaselineLacksIsExcusedNothing() throws IOException {
        project.edit("(?m) ompi$", " other");

        assertThat(project.fails(new Sample()).text()).contains("the baseline has no target of this name");
    }

    @Test
    void aRunWithNoCaseOfTheBaselineCannotBeCompared() throws IOException {
        Files.delete(project.baseline);
        project.accept(project.judged(new Sample().selecting("status/*"), "status"));

        assertThatThrownBy(() -> project.gate(new Sample().selecting("size/*")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no case in common");
        assertThat(project.fails(new Sample()).text()).contains(OVERFLOW, "not in the baseline");
    }
}
