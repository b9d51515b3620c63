package org.mpiconform.runner.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.RecordedTarget;

class RejudgingTest {
    @Test
    void answersThatRestOnARefutedReadingBecomeViolations(@TempDir Path folder) {
        try (ResultsFile file = new ResultsFile(folder)) {
            file.add(new Origin("1", List.of(), ""));
            Rejudging rejudging = new Rejudging(Optional.empty(), Set.of(), file, (target, phase, done, total) -> {});
            rejudging.of(Sample.read(Sample.SETTLED_QUESTION));
        }

        RecordedTarget target = Sample.read(folder.toString()).targets().get(0);
        assertThat(target.count(Verdict.DISPUTED)).isZero();
        assertThat(target.count(Verdict.VIOLATION)).isEqualTo(2);
        assertThat(target.findings().values())
                .isNotEmpty()
                .allMatch(finding -> finding.clause().equals("datatype.name.empty"));
    }
}
