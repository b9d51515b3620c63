package org.mpiconform.reports.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.RecordedFinding;

/** What is known about a finding beyond its results, from the data file of its library. */
public final class KnownIssues {
    /** What an entry says. */
    public enum Kind {
        LINK,
        WORKAROUND,
        DELIBERATE,
        NOTE
    }

    /** One line of a file. */
    record Entry(String library, String caseId, Kind kind, String text) {}

    static final List<Entry> ALL =
            Stream.of("mpich", "ompi").flatMap(KnownIssues::load).toList();

    private KnownIssues() {}

    private static Stream<Entry> load(String name) {
        try (InputStream in = Objects.requireNonNull(KnownIssues.class.getResourceAsStream("known/" + name + ".txt"))) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
            return lines.stream()
                    .skip(1)
                    .map(line -> line.split(" \\| ", 3))
                    .map(columns -> new Entry(
                            lines.get(0), columns[0], Kind.valueOf(columns[1].toUpperCase(Locale.ROOT)), columns[2]));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> of(Kind kind, RecordedFinding finding, Tested tested) {
        return ALL.stream()
                .filter(entry -> entry.kind == kind
                        && tested.library().startsWith(entry.library)
                        && finding.cases().contains(entry.caseId))
                .map(Entry::text)
                .distinct()
                .toList();
    }

    /** The one that an experiment has found, or else one that is known. */
    public static Optional<String> workaround(RecordedFinding finding, Tested tested) {
        return Stream.concat(Stream.of(finding.diagnosis().workaround()), of(Kind.WORKAROUND, finding, tested).stream())
                .filter(text -> !text.isEmpty())
                .findFirst();
    }

    /** Sentences about the finding. */
    public static List<String> remarks(RecordedFinding finding, Tested tested) {
        return Stream.concat(
                        of(Kind.DELIBERATE, finding, tested).stream().map(why -> "The maintainers mean it so: " + why),
                        of(Kind.NOTE, finding, tested).stream())
                .toList();
    }
}
