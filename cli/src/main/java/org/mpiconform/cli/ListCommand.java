package org.mpiconform.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Selection;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.console.CallTable;
import org.mpiconform.reports.console.Listings;
import org.mpiconform.results.text.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform list}. */
@Command(
        name = "list",
        description =
                "Lists the cases, the calls that are judged and those that are not, the clauses with their number of cases, the open questions, or the libraries that are installed, cached or obtainable.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform list cases --select 'status/*'",
            "  mpi-conform list cases --source 2366",
            "  mpi-conform list clauses --edition 3.1",
            "  mpi-conform list impls"
        })
final class ListCommand implements Callable<Integer> {
    enum What {
        CASES,
        CALLS,
        CLAUSES,
        QUESTIONS,
        IMPLS
    }

    private final Surroundings surroundings;

    @Parameters(paramLabel = "cases|calls|clauses|questions|impls")
    private What what = What.CASES;

    @Option(
            names = "--select",
            paramLabel = "GLOB",
            description = "Only cases whose id matches; * stands for any text.")
    private List<String> globs = new ArrayList<>();

    @Option(
            names = "--source",
            paramLabel = "TEXT",
            description = "Only cases that come from a report, named by its number or by part of its link.")
    private String source = "";

    @Option(names = "--edition", paramLabel = "N", description = "Whose section numbers to give. Default: 5.0.")
    private Edition edition = Edition.LATEST;

    @Option(names = "--markdown", description = "With calls: as the page of the manual.")
    private boolean markdown;

    ListCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        surroundings
                .out()
                .print(
                        switch (what) {
                            case CASES -> Listings.cases(cases());
                            case CALLS -> markdown ? CallTable.markdown() : CallTable.text();
                            case CLAUSES -> Listings.clauses(cases(), edition);
                            case QUESTIONS -> Listings.questions();
                            case IMPLS -> impls();
                        });
        return Exit.OK;
    }

    private List<Case> cases() {
        return Selection.fromSource(source, new Selection(globs).of(Catalogue.all()));
    }

    private String impls() {
        List<List<String>> rows = new ArrayList<>();
        Interruption.withLibraries(surroundings, Libraries::offers)
                .forEach(offer -> rows.add(List.of(offer.options(), offer.state(), offer.detail())));
        TargetOptions.configuredIn(Optional.empty())
                .keySet()
                .forEach(name -> rows.add(List.of(name, "configured", "in " + ConfigFile.NAME)));
        return new Page().table(0, rows).toString();
    }
}
