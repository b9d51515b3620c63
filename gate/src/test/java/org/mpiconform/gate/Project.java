package org.mpiconform.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.results.Sample;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.runner.replay.Rejudging;

/** A folder with the kept baseline in it, and the runs that are held against that. */
final class Project {
    final Path baseline;
    private final Path folder;

    Project(Path folder) throws IOException {
        this.folder = folder;
        this.baseline = Files.copy(Path.of(Sample.BASELINE), folder.resolve("known"));
    }

    /** Returns the folder of results whose verdicts and findings follow from the sample's edited answers. */
    String judged(Sample sample, String name) throws IOException {
        Results edited = Sample.read(sample.write(folder.resolve("edited.jsonl")));
        try (ResultsFile file = new ResultsFile(folder.resolve(name))) {
            file.add(new Origin("1", List.of("judge", name), ""));
            new Rejudging(Optional.empty(), Set.of(), file, (target, phase, done, total) -> {}).of(edited);
            file.finish();
        }
        return folder.resolve(name).toString();
    }

    /** Where the last run that was gated has its results. */
    String lastRun() {
        return folder.resolve("last").toString();
    }

    Gate passes(Sample sample) throws IOException {
        Gate gate = gate(sample);
        assertThat(gate.fails()).as(gate.text()).isFalse();
        return gate;
    }

    Gate fails(Sample sample) throws IOException {
        Gate gate = gate(sample);
        assertThat(gate.fails()).as(gate.text()).isTrue();
        return gate;
    }

    Gate gate(Sample sample) throws IOException {
        Results run = Sample.read(judged(sample, "last"));
        assertThat(run.gaps()).isEmpty();
        return Gate.of(Baseline.read(baseline), run);
    }

    /** Updates or makes the baseline, and returns the notes that it has lost. */
    List<String> accept(String... results) throws IOException {
        Baseline known = Files.exists(baseline) ? Baseline.read(baseline) : new Baseline();
        List<Results> runs = Results.repetitions(
                ResultsReader.parts(Stream.of(results).map(Path::of).toList()));
        assertThat(runs).flatMap(Results::gapsAsBaseline).isEmpty();
        List<String> dropped = known.accept(runs);
        Files.writeString(baseline, known.text());
        return dropped;
    }

    void edit(String regex, String replacement) throws IOException {
        String text = Files.readString(baseline);
        assertThat(text).containsPattern(regex);
        Files.writeString(baseline, text.replaceAll(regex, replacement));
    }
}
