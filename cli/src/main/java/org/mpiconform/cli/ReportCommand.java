package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.gate.Baseline;
import org.mpiconform.gate.Gate;
import org.mpiconform.reports.junit.JUnitXml;
import org.mpiconform.reports.report.Advisory;
import org.mpiconform.reports.report.DifferenceReport;
import org.mpiconform.reports.report.Reproducer;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Results;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform report}. */
@Command(
        name = "report",
        description =
                "Renders results: where libraries break the standard, and where they read it differently. Needs no MPI.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform report ompi-results mpich-results --out report.html",
            "  mpi-conform report mpi-conform-results --format markdown",
            "  mpi-conform report shard-* --format junit --baseline mpi.baseline"
        })
final class ReportCommand implements Callable<Integer> {
    static final Reproducer REPRODUCER = new Programs();

    enum Format {
        HTML,
        MARKDOWN,
        JUNIT,
        ADVISORY;

        /** The one that the ending of a file's name promises. */
        static Optional<Format> ofEnding(String ending) {
            return switch (ending) {
                case "html", "htm" -> Optional.of(HTML);
                case "md", "markdown" -> Optional.of(MARKDOWN);
                case "xml" -> Optional.of(JUNIT);
                default -> Optional.empty();
            };
        }
    }

    private final Surroundings surroundings;

    @Parameters(paramLabel = "RESULTS", arity = "1..*", description = "Results files, or their folders: one run.")
    private List<Path> inputs = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "html, markdown, junit, or advisory: one page for users, in Markdown unless --out ends in .html. Default: what the name of --out ends in, or else html.")
    private @Nullable Format chosen;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "The report says what is new since this baseline. In junit only that is a failure.")
    private @Nullable Path baseline;

    @Mixin
    private Destination destination = new Destination();

    ReportCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        Format format = Optional.ofNullable(chosen)
                .or(() -> Format.ofEnding(destination.ending()))
                .orElse(Format.HTML);
        if (baseline != null && format == Format.ADVISORY) {
            throw new BadInput("--baseline does not go with --format advisory, which lists all that users must avoid");
        }
        Optional<Baseline> known = Optional.ofNullable(baseline).map(Baseline::read);
        Results results = ResultsReader.read(inputs);
        Optional<Gate> gate = known.map(each -> Gate.of(each, results));
        String text = switch (format) {
            case HTML -> DifferenceReport.of(results, REPRODUCER, gate).html();
            case MARKDOWN -> DifferenceReport.of(results, REPRODUCER, gate).markdown();
            case JUNIT -> JUnitXml.of(results, gate);
            case ADVISORY ->
                Format.ofEnding(destination.ending()).equals(Optional.of(Format.HTML))
                        ? Advisory.of(results).html()
                        : Advisory.of(results).markdown();
        };
        destination.write(
                surroundings,
                Stream.concat(inputs.stream(), Stream.ofNullable(baseline)).toList(),
                text);
        return Conclusion.exit(surroundings, results.gaps(), false);
    }
}
