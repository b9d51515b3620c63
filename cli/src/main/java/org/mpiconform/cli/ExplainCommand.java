package org.mpiconform.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.protocol.Session;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.Model;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.explain.Explanation;
import org.mpiconform.reports.explain.Subjects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform explain}. */
@Command(
        name = "explain",
        description = "Says what the model makes of a type, a view, a clause, a question or a case. Needs no MPI.",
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
            paramLabel = "TYPE|VIEW|CLAUSE|QUESTION|CASE",
            description = "A case is an id from the catalogue, or a case file.")
    private String subject = "";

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
