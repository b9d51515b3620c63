package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.reports.document.Document;
import org.mpiconform.reports.report.ForumEvidence;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Results;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform evidence}. */
@Command(
        name = "evidence",
        description = "Writes up an open question for the MPI Forum, in Markdown, with what each library answered.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform evidence pair-elements mpi-conform-results",
            "  mpi-conform evidence pair-elements old new --reading two --out issue.md"
        })
final class EvidenceCommand implements Callable<Integer> {
    private final Surroundings surroundings;

    @Parameters(index = "0", paramLabel = "QUESTION", description = "As 'mpi-conform list questions' names it.")
    private String typed = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "RESULTS",
            description = "Results files, or their folders: one run.")
    private List<Path> inputs = new ArrayList<>();

    @Option(names = "--reading", paramLabel = "READING", description = "Propose this reading. Default: take no side.")
    private @Nullable String side;

    @Mixin
    private Destination destination = new Destination();

    EvidenceCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        Question question = Typed.question(typed);
        Optional<Reading> proposed = Optional.ofNullable(side)
                .map(reading -> Typed.reading(question, reading.replace(question.id() + "=", "")));
        Results results = ResultsReader.read(inputs);
        Document evidence = ForumEvidence.of(question, proposed, results, ReportCommand.REPRODUCER);
        boolean html =
                ReportCommand.Format.ofEnding(destination.ending()).equals(Optional.of(ReportCommand.Format.HTML));
        destination.write(surroundings, inputs, html ? evidence.html() : evidence.markdown());
        return Conclusion.exit(surroundings, results.gaps(), false);
    }
}
