package org.mpiconform.results.recorded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.json.ResultsReader;

/** Results of release 0.1.0 that name a question which the text settles. */
class SettledQuestionTest {
    private static final String QUESTION = "unnamed-type-name";
    private static final String SETTLES = "not an open question: the text settles it";

    @TempDir
    Path folder;

    private static RecordedTarget read(Path file) {
        return ResultsReader.read(List.of(file)).targets().get(0);
    }

    @Test
    void resultsOpenWhole() {
        RecordedTarget target = read(Path.of(Sample.SETTLED_QUESTION));
        assertThat(target.cases()).hasSize(8);
        assertThat(target.count(Verdict.DISPUTED)).isEqualTo(2);
        assertThat(target.stance(QUESTION).reading()).isEqualTo("library-chosen");
    }

    @Test
    void resultsThatWereJudgedUnderARulingOnItOpenToo() throws IOException {
        String ruled = Files.readString(Path.of(Sample.SETTLED_QUESTION))
                .replace("library-chosen", "empty")
                .replace("\"rulings\":{}", "\"rulings\":{\"unnamed-type-name\":\"library-chosen\"}");
        RecordedTarget target = read(Files.writeString(folder.resolve("ruled.jsonl"), ruled));
        assertThat(target.cases()).hasSize(8);
        assertThat(target.warnings()).singleElement().asString().contains("library-chosen", SETTLES);
    }

    @Test
    void shardsOfWhichOneShowsAChosenNameAreNotInconsistent() {
        RecordedStance chosen = new RecordedStance("library-chosen", List.of("a"));
        RecordedStance empty = new RecordedStance("empty", List.of());
        assertThat(empty.merge(QUESTION, chosen)).isEqualTo(chosen);
        assertThat(chosen.merge(QUESTION, empty)).isEqualTo(chosen);
    }
}
