package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.adapters.library.Vendor;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Selection;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.console.CallTable;
import org.mpiconform.reports.console.Listings;
import org.mpiconform.reports.console.Summary;
import org.mpiconform.reports.report.FindingsPage;
import org.mpiconform.reports.repro.Lookup;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Release;
import org.mpiconform.results.text.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform list}. */
@Command(
        name = "list",
        description =
                "Lists the cases, the calls that are judged and those that are not, the clauses with their number of cases, the open questions, the findings of a run, the libraries that are installed, cached or obtainable, or their versions on conda-forge.",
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
        FINDINGS,
        IMPLS,
        VERSIONS
    }

    private final Surroundings surroundings;

    @Parameters(index = "0", paramLabel = "cases|calls|clauses|questions|findings|impls|versions")
    private What what = What.CASES;

    @Parameters(
            index = "1..*",
            paramLabel = "RESULTS|LIBRARY",
            description = "With findings: where they are. With versions: whose.")
    private List<String> of = new ArrayList<>();

    @Option(names = "--target", paramLabel = "NAME", description = "With findings: only those of this library.")
    private @Nullable String target;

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

    @Option(names = "--markdown", description = "With calls or findings: as the page of the manual.")
    private boolean markdown;

    ListCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        if (!of.isEmpty() && what != What.FINDINGS && what != What.VERSIONS) {
            throw new BadInput("only 'list findings' and 'list versions' take more, such as " + of.get(0));
        }
        surroundings
                .out()
                .print(
                        switch (what) {
                            case CASES -> Listings.cases(cases());
                            case CALLS -> markdown ? CallTable.markdown() : CallTable.text();
                            case CLAUSES -> Listings.clauses(cases(), edition);
                            case QUESTIONS -> Listings.questions();
                            case FINDINGS -> findings();
                            case IMPLS -> impls();
                            case VERSIONS -> versions();
                        });
        return Exit.OK;
    }

    private List<Case> cases() {
        return Selection.fromSource(source, new Selection(globs).of(Catalogue.all()));
    }

    private String findings() {
        List<RecordedTarget> targets = new Lookup(
                        of.stream().map(Path::of).toList(), FindingArguments.USUAL, Optional.ofNullable(target))
                .requireTargets();
        return markdown
                ? FindingsPage.of(targets).markdown()
                : new Page()
                        .table(
                                0,
                                Summary.rows(targets.stream()
                                        .flatMap(each -> each.findings().values().stream())
                                        .toList()))
                        .toString();
    }

    private String versions() {
        List<Vendor> vendors = of.isEmpty()
                ? Vendor.onCondaForge()
                : of.stream()
                        .map(name -> Vendor.named(name)
                                .filter(Vendor::isOnCondaForge)
                                .orElseThrow(() ->
                                        new BadInput("conda-forge has mpich, ompi, mvapich and impi, and not " + name)))
                        .toList();
        List<List<String>> rows = Interruption.withLibraries(
                surroundings,
                libraries -> vendors.stream()
                        .flatMap(vendor -> {
                            List<String> cached = libraries.versions(vendor, true);
                            return libraries.versions(vendor, false).stream()
                                    .sorted(Comparator.comparing(version -> new Release("", version)))
                                    .map(version -> List.of(
                                            vendor.word() + "@" + version,
                                            cached.contains(version) ? "cached" : "obtainable"));
                        })
                        .toList());
        return new Page().table(0, rows).toString();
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
