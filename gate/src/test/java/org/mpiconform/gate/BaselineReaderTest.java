package org.mpiconform.gate;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.Sample;

/** Baselines as people save and damage them. */
class BaselineReaderTest {

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void start() throws IOException {
        project = new Project(folder);
    }

    @Test
    void aBaselineSavedOnWindowsMeansTheSame() throws IOException {
        project.edit("\n", " \r\n");
        project.edit("\\A", "\uFEFF");

        project.passes(new Sample());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void oneInAnotherEncodingIsRecognisedAndRefusedForThat(Charset charset) throws IOException {
        Files.writeString(project.baseline, "\uFEFF" + Files.readString(project.baseline), charset);

        assertThatThrownBy(() -> Difference.between(project.baseline, Path.of(Sample.RESULTS)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a baseline must be saved as UTF-8");
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(
            delimiter = '|',
            value = {
                "baseline 2 | baseline 3 | known:1: this baseline has format 3",
                "(?m)^end$ | '' | cut off",
                "pair-elements two | pair-elements too | known:7: pair-elements can be two or one or inconsistent",
                "(?m)^target mpich | ======= | known:5: this is the mark of a merge conflict",
                "finding construct | findng construct | did you mean finding?",
                "answers ompi | answers openmpi | there is no line 'target openmpi'",
                "mpi-conform baseline 2 | notes | this is not a baseline"
            })
    void aMistakeIsNamed(String good, String bad, String message) throws IOException {
        project.edit(good, bad);

        assertThatThrownBy(() -> Baseline.read(project.baseline))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
