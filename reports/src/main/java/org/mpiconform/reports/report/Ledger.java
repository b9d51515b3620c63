package org.mpiconform.reports.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.mpiconform.results.Tested;

/** The upstream reports of known findings. */
final class Ledger {
    private record Defect(String finding, String library, String link) {}

    private static final List<Defect> DEFECTS = load();

    private Ledger() {}

    private static List<Defect> load() {
        try (InputStream in = Objects.requireNonNull(Ledger.class.getResourceAsStream("ledger.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" \\| ", -1))
                    .map(columns -> new Defect(columns[0], columns[1], columns[2]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<String> links(String finding, Tested tested) {
        return DEFECTS.stream()
                .filter(defect ->
                        defect.finding.equals(finding) && tested.library().startsWith(defect.library))
                .map(Defect::link);
    }
}
