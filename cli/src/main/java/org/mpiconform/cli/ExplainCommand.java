package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.protocol.Session;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.Model;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.console.FindingText;
import org.mpiconform.reports.console.Shell;
import org.mpiconform.reports.explain.Explanation;
import org.mpiconform.reports.explain.Subjects;
import org.mpiconform.reports.repro.Lookup;
import org.mpiconform.results.text.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform explain}. */
@Command(
        name = "explain",
        description =
                "Says what the model makes of a type, a view, a clause, a question or a case, or shows a finding. Needs no MPI.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform explain 'vector(2, 3, -4, DOUBLE)'",
            "  mpi-conform explain 'view(0, INT, vector(2, 1, 3, INT), 5)'",
            "  mpi-conform explain datatype.bounds.markers",
            "  mpi-conform explain pair-elements",
            "  mpi-conform explain status/pair-type"
        })
final class ExplainCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        SVG
    }

    private final Surroundings surroundings;

    @Parameters(
            index = "0",
            paramLabel = "TYPE|VIEW|CLAUSE|QUESTION|CASE|FINDING",
            description = "A case is an id from the catalogue, or a case file.")
    private String subject = "";

    @Parameters(
            index = "1..*",
            paramLabel = "RESULTS",
            description = "Where a finding is. Default: the folder of a run, fuzz or check.")
    private List<Path> inputs = new ArrayList<>();

    @Option(names = "--target", paramLabel = "NAME", description = "For a finding: only on this library.")
    private @Nullable String target;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, json, or for a type or a view svg. Default: text.")
    private Format format = Format.TEXT;

    @Option(names = "--edition", paramLabel = "N", description = "MPI-3.1, 4.0, 4.1 or 5.0. Default: 5.0.")
    private Edition edition = Edition.LATEST;

    @Option(
            names = "--impl",
            paramLabel = "NAME",
            description = "Measure sizes and alignments with this library's compilers. Default: x86-64 Linux.")
    private @Nullable String impl;

    ExplainCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        if (Lookup.looksLikeFinding(subject)) {
            surroundings.out().print(finding());
            return Exit.OK;
        }
        if (!inputs.isEmpty()) {
            throw new BadInput(
                    "results go with a finding, and " + subject + " is not the id of one; put a type in quotes");
        }
        Explanation explanation = Subjects.explain(subject, new Model(platform(), edition));
        surroundings
                .out()
                .print(
                        switch (format) {
                            case TEXT -> explanation.text();
                            case JSON -> explanation.json() + "\n";
                            case SVG ->
                                explanation
                                        .svg()
                                        .orElseThrow(() -> new BadInput(
                                                "only a type or a view has a picture; use --format text or json"));
                        });
        return Exit.OK;
    }

    private String finding() {
        Lookup lookup = new Lookup(inputs, FindingArguments.USUAL, Optional.ofNullable(target));
        lookup.requireFinding(subject);
        if (format != Format.TEXT) {
            throw new BadInput("a finding is shown only as text; its line in results.jsonl is JSON");
        }
        Page page = new Page();
        lookup.requireTargets()
                .forEach(each -> Optional.ofNullable(each.findings().get(subject))
                        .ifPresent(finding -> FindingText.write(
                                page,
                                each.tested(),
                                finding,
                                inputs.stream().map(Shell::path).toList())));
        return page.toString();
    }

    private Platform platform() {
        if (impl == null) {
            return ReferencePlatform.X86_64;
        }
        TargetRequest request = TargetOptions.named(impl);
        return Interruption.withLibraries(surroundings, libraries -> {
            try (Session session = new Session(libraries.prepare(request), 1, false)) {
                return session.greeting().platform();
            }
        });
    }
}
