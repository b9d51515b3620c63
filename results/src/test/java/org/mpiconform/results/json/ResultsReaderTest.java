package org.mpiconform.results.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.Sample;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;

/** What the reader makes of files that are cut off, damaged, or from a later version. */
class ResultsReaderTest {
    @TempDir
    Path folder;

    private String edited(UnaryOperator<String> edit) throws IOException {
        return Files.writeString(folder.resolve("edited.jsonl"), edit.apply(Files.readString(Path.of(Sample.RESULTS))))
                .toString();
    }

    @Test
    void aFileCutOffAnywhereIsAnInterruptedRun() throws IOException {
        byte[] whole = Files.readAllBytes(Path.of(Sample.RESULTS));
        Path cut = folder.resolve("cut.jsonl");
        for (int length = 200;
                length < whole.length - 1;
                length += Math.abs(length - whole.length / 2) < 400 ? 1 : 97) {
            Files.write(cut, Arrays.copyOf(whole, length));
            assertThat(Sample.read(cut.toString()).gaps()).anyMatch(gap -> gap.contains("the run was interrupted"));
        }
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(
            delimiter = '|',
            value = {
                "\"format\":1 | \"format\":2 | :1: these results have format 2, and this mpi-conform reads format 1; use a newer",
                "(?s).+ | case a | :1: this is not a results file",
                "(?s).+ | '' | : the file is empty",
                "\"mpi\":\"3.1\" | \"mpi\":3.1 | :2: \"mpi\" must be a string",
                "\"verdict\":\"disputed\" | \"verdict\":\"fine\" | :3: \"verdict\" cannot be \"fine\"",
                "\"rank\":0, | '' | :3: \"rank\" is missing",
                "\"rank\":0, | \"rank\"0, | :3: not valid JSON",
                "\"observed\":2, | \"observed\":99999999999999999999, | :3: not valid JSON",
                "\"case\",\"target\":\"ompi\" | \"case\",\"target\":\"x\" | :3: no \"target\" record for x",
                "(.*\"case\":\"name\".*\\n) | '' | the run recorded 24 cases, but the file holds 23",
                "(.*\"case\":\"name\".*\\n) | $1$1 | case name is recorded twice",
                "\"kind\":\"finding\" | \"kind\":1 | :16: \"kind\" must be a string",
                "\"case\":\"name\" | $0,\"other_runs\":[{\"1\":null}] | :8: \"1\" cannot be null",
                "\"rank\":0, | \"rank\":-1, | :3: \"rank\" cannot be -1",
                "\"rank\":0, | \"rank\":\"0\", | :3: \"rank\" must be an integer",
                "\"rank\":0, | \"rank\":null, | :3: \"rank\" cannot be null",
                "\"clauses\":\\[ | \"clauses\":[1, | :3: each item of \"clauses\" must be a string",
                "\"clauses\":\\[ | \"clauses\":[null, | :3: \"clauses\" cannot hold null",
                "\"clauses\":\\[ | \"clauses\":1,\"x\":[ | :3: \"clauses\" must be an array",
                "\"fits\":false | \"fits\":0 | :3: \"fits\" must be true or false",
                "\"output\":\"count\", | '' | :3: an observed value needs its \"output\"",
                "\"observed\":2, | \"observed\":2.5, | :3: \"observed\" must be an integer, a string",
                "\"bytes\":\"00 | \"bytes\":\"0 | :13: \"bytes\" must be pairs",
                "\"kind\":\"case\", | '' | :3: \"kind\" is missing",
                "\"kind\":\"run\" | \"kind\":\"case\" | :1: this is not a results file",
                "\"case\":\"name\" | \"case\":\"a b\" | :8: \"case\" must be one word",
                "\"platform\": | \"platform\":[],\"x\": | :2: \"platform\" must be an object",
                "\"size\":1, | \"size\":0, | :2: a size or an alignment is zero",
                "\"shard\":\"1/1\" | \"shard\":\"2/1\" | :2: \"shard\" must be I/N",
                "\"edition\":\"3.1\" | \"edition\":\"9.9\" | :2: this mpi-conform does not know the edition 9.9",
                "\"format\":1,\"version\":\"0.1.0\" | \"format\":2,\"version\":[2] | :1: these results have format 2"
            })
    void damageIsNamedWithItsLine(String good, String bad, String message) throws IOException {
        String file = edited(text -> text.replaceFirst(good, bad));

        assertThatThrownBy(() -> Sample.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(file)
                .hasMessageContaining(message);
    }

    @Test
    void whatALaterVersionAddsIsPassedOver() throws IOException {
        Results later = Sample.read(edited(
                text -> text.replace("{\"kind\":\"end\"", "{\"kind\":\"timing\",\"seconds\":0.5}\n{\"kind\":\"end\"")
                        .replace("\"layouts\":{", "\"layouts\":{\"LATER\":{\"size\":2,\"alignment\":2,\"digits\":0},")
                        .replaceAll("\"(kind|step|shard|family|how)\":", "\"x\":[null,{}],$0")));

        assertThat(later.gaps()).isEmpty();
        assertThat(later.targets()).isEqualTo(Sample.read(Sample.RESULTS).targets());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aCopyThatAWindowsToolHasSavedMeansTheSame(Charset charset) throws IOException {
        String saved = "\uFEFF" + Files.readString(Path.of(Sample.RESULTS)).replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("saved.jsonl"), saved, charset);

        assertThat(Sample.read(file.toString()).targets())
                .isEqualTo(Sample.read(Sample.RESULTS).targets());
    }

    @Test
    void targetsShareTheObservationsThatAreAlike() {
        List<RecordedTarget> targets = Sample.read(Sample.RESULTS).targets();

        assertThat(targets.get(0).cases().get("size/plain").observations().get(0))
                .isSameAs(
                        targets.get(1).cases().get("size/plain").observations().get(0));
    }

    @Test
    void twoBuildsUnderOneNameAreNotOneRun() throws IOException {
        Sample sample = new Sample();
        sample.all("target", "ompi").forEach(target -> target.put("library", "Open MPI v9"));
        String other = sample.write(folder.resolve("other"));

        assertThatThrownBy(() -> Sample.read(Sample.RESULTS, other))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("are not one run", "Open MPI v9");
    }
}
