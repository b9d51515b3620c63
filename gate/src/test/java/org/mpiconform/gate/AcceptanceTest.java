package org.mpiconform.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;

/** What an update of a baseline takes in, and what it keeps. */
class AcceptanceTest {
    private static final String OVERFLOW = "size/packed-overflow";

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void start() throws IOException {
        project = new Project(folder);
    }

    @Test
    void theKeptBaselinePassesItsResultsAndAnUpdateChangesNothing() throws IOException {
        assertThat(project.passes(new Sample()).hasNews()).isFalse();
        project.accept(Sample.RESULTS);

        assertThat(project.baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void aBaselineOfTheFirstFormatPassesAndLosesNothingInAnUpdate() throws IOException {
        Files.copy(Path.of(Sample.FIRST_BASELINE), project.baseline, StandardCopyOption.REPLACE_EXISTING);

        project.passes(new Sample());
        project.accept(Sample.RESULTS);

        assertThat(project.baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void answersThatDifferBetweenResultsArePinnedAsSuch() throws IOException {
        Sample other = new Sample().answering(OVERFLOW, "1", "7").answering("size/plain", "1", "5");
        project.accept(Sample.RESULTS, project.judged(other, "other"));

        assertThat(Files.readString(project.baseline)).contains("intermittent size/plain", "at 1 garbage");
        project.passes(new Sample().answering(OVERFLOW, "1", "8").answering("size/plain", "1", "6"));
        assertThat(project.passes(new Sample()).text()).contains("did not show; if it is fixed, delete its entry");

        project.accept(project.lastRun());
        project.passes(other);
    }

    @Test
    void aFilteredRunLeavesOtherEntriesAlone() throws IOException {
        Sample filtered = new Sample().selecting("size/*").withoutTarget("mpich");
        project.passes(filtered);

        project.accept(filtered.write(folder.resolve("filtered.jsonl")));

        assertThat(project.baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void notesFollowAFindingToItsNewId() throws IOException {
        project.edit("pack-size-5b1a9a25", "pack-size-00000000");
        project.accept(Sample.RESULTS);

        assertThat(project.baseline).hasSameTextualContentAs(Path.of(Sample.BASELINE));
    }

    @Test
    void theNotesOfTwoFindingsThatBecomeOneAreBothKept() throws IOException {
        project.edit("pack-size-5b1a9a25", "pack-size-00000000");
        project.edit(
                "\nfinding pack-size-00000000",
                "\nfinding twin-00000000  Its twin\n  reason: Also seen here.\n\nfinding pack-size-00000000");
        project.edit(OVERFLOW + " pack-size-00000000", OVERFLOW + " pack-size-00000000 twin-00000000");

        assertThat(project.accept(Sample.RESULTS)).isEmpty();

        assertThat(Files.readString(project.baseline))
                .contains("reason: Also seen here.", "reason: The product is computed")
                .doesNotContain("twin");
    }

    @Test
    void notesSurviveUpdatesAndAreReturnedWhenTheirEntryGoes() throws IOException {
        project.accept(project.judged(new Sample().answering(OVERFLOW, "1", "7"), "changed"));
        assertThat(Files.readString(project.baseline))
                .contains("at 1 7", "# Ask before", "reason: The product is computed");

        List<String> dropped =
                project.accept(project.judged(new Sample().answering(OVERFLOW, "1", "\"UNDEFINED\""), "fixed"));
        assertThat(dropped).anyMatch(note -> note.contains("reason: The product is computed"));
        assertThat(Files.readString(project.baseline)).doesNotContain("pack-size");
    }
}
