package org.mpiconform.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseFilesTest {
    private static final String TEXT = "case a\n  title Größe\n  type_size(INT) => 4\n";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static AbstractStringAssert<?> assertThatRefusalOf(Path... files) {
        return assertThatThrownBy(() -> CaseFiles.load(List.of(files)))
                .isInstanceOf(BadInput.class)
                .message();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void whatEditorsSaveMeansTheSameAtTheSamePlaces(Charset charset, boolean marked) throws IOException {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            Path file = Files.writeString(
                    folder.resolve("a.mpic"), (marked ? "\uFEFF" : "") + TEXT.replace("\n", lineEnd), charset);
            Case loaded = CaseFiles.load(List.of(file)).get(0);
            assertThat(loaded.text()).isEqualTo(TEXT);
            assertThat(loaded.place()).hasToString(file + ":1:1");
            assertThat(loaded.statements().get(0).place()).hasToString(file + ":3:3");
        }
    }

    @Test
    void casesComeInTheOrderOfTheirFiles() throws IOException {
        List<Path> files = List.of(write("z.mpic", "case z\ndup(INT)\ncase y\ndup(INT)"), write("a.mpic", TEXT));
        assertThat(CaseFiles.load(files)).extracting(Case::id).containsExactly("z", "y", "a");
    }

    @Test
    void aFileNamedTwiceIsLoadedOnce() throws IOException {
        Path file = write("a.mpic", TEXT);
        assertThat(CaseFiles.load(List.of(file, file))).hasSize(1);
    }

    @Test
    void aRepeatedIdIsRefusedWithBothPlaces() throws IOException {
        Path twice = write("twice.mpic", TEXT + TEXT);
        assertThatRefusalOf(twice).isEqualTo(twice + ":4:1: case a is already defined at " + twice + ":1:1");
        Path one = write("one.mpic", TEXT);
        Path other = write("other.mpic", "\n" + TEXT);
        assertThatRefusalOf(one, other).isEqualTo(other + ":2:1: case a is already defined at " + one + ":1:1");
    }

    @Test
    void loadingChecksTheStatedAnswers() throws IOException {
        Path file = write("a.mpic", TEXT.replace("4", "5"));
        assertThatRefusalOf(file).startsWith(file + ":3:3: ").contains("gives 4");
    }

    @Test
    void aMissingFileIsNamed() {
        Path file = folder.resolve("missing.mpic");
        assertThatRefusalOf(file).startsWith(file + ": ").contains("no such file");
    }

    @Test
    void aFolderIsRefused() {
        assertThatRefusalOf(folder).startsWith(folder + ": ").contains("folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF", "# only a comment\n"})
    void aFileWithoutCasesIsRefused(String text) throws IOException {
        assertThatRefusalOf(write("empty.mpic", text)).contains("empty.mpic", "no case");
    }

    @Test
    void aBinaryFileIsRefusedWithoutControlCharactersInTheMessage() throws IOException {
        Path file = Files.write(folder.resolve("a.out"), new byte[] {0x7f, 'E', 'L', 'F', 2, 1, 0, (byte) 0xff});
        assertThatRefusalOf(file).startsWith(file + ":1:1: ").doesNotContainPattern("\\p{Cntrl}");
    }

    @Test
    void aFileAboveSixteenMebibytesIsRefused() throws IOException {
        assertThatRefusalOf(write("large.mpic", TEXT + "\n".repeat(16 << 20))).contains("large.mpic", "16 MiB");
    }
}
