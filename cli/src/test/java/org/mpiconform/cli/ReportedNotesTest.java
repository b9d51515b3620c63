package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;
import static org.mpiconform.cli.Results.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.cli.needs.Machine;

/** Holds the {@code breaks} and {@code holds} notes of the catalogue against the libraries that they name. */
class ReportedNotesTest {
    private static final String FILE = "noted.mpic";
    private static final Pattern NOTE = Pattern.compile("\\b(breaks|holds):([^;]*)");
    private static final String TEXT = read("reported.mpic")
            + read("found.mpic")
            + read("corners.mpic")
            + read("collectives.mpic")
            + read("carriers.mpic");
    private static final List<Note> NOTES = notes(TEXT);

    /** What the notes mean by a name without a version. Other versions have other bugs. */
    private static final Map<String, String> DEBIAN_12 = Map.of("mpich", "MPICH 4.0.2", "ompi", "Open MPI v4.1.4");

    /** {@code line} is where the statement starts. */
    private record Note(String id, int line, boolean breaks, String library) {}

    @TempDir
    Path folder;

    private static String read(String file) {
        try (InputStream in = Catalogue.class.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Note> notes(String text) {
        List<Case> cases = CaseParser.parse(FILE, text);
        List<String> lines = text.lines().toList();
        List<Note> notes = new ArrayList<>();
        for (int line = 1; line <= lines.size(); line++) {
            Matcher note = NOTE.matcher(lines.get(line - 1).replaceFirst("^[^#]*", ""));
            while (note.find()) {
                for (String library : note.group(2).strip().split("\\s+")) {
                    notes.add(note(cases, line, note.group(1).equals("breaks"), library));
                }
            }
        }
        return notes;
    }

    /** A note belongs to the last statement that starts on its line or before. */
    private static Note note(List<Case> cases, int line, boolean breaks, String library) {
        Note found = null;
        for (Case each : cases) {
            for (Statement statement : each.statements()) {
                if (statement.place().line() <= line) {
                    found = new Note(each.id(), statement.place().line(), breaks, library);
                }
            }
        }
        assertThat(found).as("the statement of the note on line %d", line).isNotNull();
        return found;
    }

    private static Stream<String> libraries() {
        return NOTES.stream().map(Note::library).distinct().sorted();
    }

    static Stream<String> installed() {
        return libraries().filter(name -> !name.contains("@"));
    }

    static Stream<String> versions() {
        return libraries().filter(name -> name.contains("@"));
    }

    @Test
    void aNoteNamesLibrariesAndBelongsToItsStatement() {
        assertThat(notes("""
                case a
                  title What breaks: nothing
                  type_size(
                      INT)   # breaks: one two@3; holds: three+four
                """))
                .containsExactly(
                        new Note("a", 3, true, "one"),
                        new Note("a", 3, true, "two@3"),
                        new Note("a", 3, false, "three+four"));
    }

    @ParameterizedTest(name = "on {0}")
    @MethodSource("installed")
    void theNotesAreTrueOfDebiansLibraries(String library) {
        check(library);
    }

    @Tag("deep")
    @ParameterizedTest(name = "on {0}")
    @MethodSource("versions")
    void theNotesAreTrueOfOtherVersions(String library) {
        check(library);
    }

    private void check(String library) {
        Machine.THIS.require(library);
        List<Note> notes =
                NOTES.stream().filter(note -> note.library.equals(library)).toList();
        Cli cli = new Cli(folder);

        Cli.Ended run = cli.run(Stream.concat(
                        Stream.of("--impl", library, cli.cases(TEXT)),
                        notes.stream().map(note -> "--select=" + note.id))
                .toArray(String[]::new));

        assertThat(run.status())
                .as("exit code after%n%s%s", run.out(), run.err())
                .isIn(0, 1);
        Results results = cli.results();
        String meant = DEBIAN_12.get(library.replaceFirst("\\+.*", ""));
        if (meant != null && !text(results.only("target"), "library").startsWith(meant)) {
            Machine.THIS.lacks(meant + ", which the notes describe");
        }
        assertSoftly(softly -> notes.forEach(note -> {
            var verdicts = softly.assertThat(results.observations(note.id).stream()
                            .filter(observation -> observation.path("line").asInt() == note.line)
                            .map(observation -> text(observation, "verdict"))
                            .toList())
                    .as("%s:%d on %s, in %s", FILE, note.line, library, results.caseNamed(note.id));
            if (note.breaks) {
                verdicts.contains("violation");
            } else {
                verdicts.containsAnyOf("pass", "disputed").doesNotContain("violation", "unsupported");
            }
        }));
    }
}
