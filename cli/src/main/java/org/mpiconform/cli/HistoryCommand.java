package org.mpiconform.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.adapters.library.Vendor;
import org.mpiconform.cases.BadInput;
import org.mpiconform.reports.report.ReleaseSearch;
import org.mpiconform.reports.repro.Lookup;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.RecordedTrial;
import org.mpiconform.results.recorded.Release;
import org.mpiconform.results.text.Page;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Settings;
import org.mpiconform.runner.triage.CrossCheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mpi-conform history}. */
@Command(
        name = "history",
        description = "Runs a finding's smallest case on its library's releases from conda-forge, and names the last"
                + " good and the first bad one, or the fix.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  mpi-conform history FINDING", "  mpi-conform history FINDING nightly --versions 4.1.6,5.0.3"})
final class HistoryCommand implements Callable<Integer> {
    private final Surroundings surroundings;

    @Mixin
    private FindingArguments named = new FindingArguments();

    @Option(
            names = "--versions",
            paramLabel = "VERSION",
            split = ",",
            description = "Try just these, and each of them. Default: bisect those of 'list versions'.")
    private List<String> versions = new ArrayList<>();

    @Option(names = "--all", description = "Try every release, and do not bisect.")
    private boolean all;

    @Option(names = "--offline", description = "Try only releases that have been fetched before.")
    private boolean offline;

    HistoryCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        Lookup.Found found = named.found();
        ReleaseSearch search = Interruption.withLibraries(
                surroundings, libraries -> search(found, libraries, versions, all || !versions.isEmpty(), offline));
        Page page = new Page().line(found.finding().summary()).gap();
        search.attempts().forEach(page::line);
        page.gap();
        search.conclusions().forEach(page::line);
        surroundings.out().print(page);
        return Conclusion.exit(
                surroundings, search.judgedAny() ? List.of() : List.of("no release could be judged"), false);
    }

    /** Without {@code versions}, among all that can be had. */
    static ReleaseSearch search(
            Lookup.Found found, Libraries libraries, List<String> versions, boolean all, boolean offline) {
        Release seen = found.target().release();
        Vendor vendor = Vendor.describedBy(seen.library())
                .filter(Vendor::isOnCondaForge)
                .orElseThrow(() -> new BadInput("conda-forge has no releases of " + seen.library()));
        String processor = found.target().tested().setup().get("processor");
        if (processor != null) {
            throw new BadInput("the finding was seen on " + processor
                    + ", and the releases from conda-forge are for this machine's processor");
        }
        ReleaseSearch search = new ReleaseSearch(
                seen,
                versions.isEmpty() ? libraries.versions(vendor, offline) : versions,
                version -> attempt(found, libraries, vendor, version, offline));
        if (all) {
            search.tryAll();
        } else {
            search.bisect();
        }
        return search;
    }

    private static ReleaseSearch.Attempt attempt(
            Lookup.Found found, Libraries libraries, Vendor vendor, String version, boolean offline) {
        boolean romio = vendor == Vendor.OMPI
                && "romio".equals(found.target().tested().setup().get("io"));
        TargetRequest request = TargetDescription.withSettings(found.finding().settings())
                .request(
                        vendor.word() + "@" + version.strip() + (romio ? "+romio" : "")
                                + (found.target().tested().setup().containsKey("abi") ? "+abi" : ""),
                        offline);
        Settings settings = Settings.DEFAULT;
        List<Line> lines = new CrossCheck(request.name(), Map.of("", List.of(found.finding())), (a, b, c, d) -> {})
                .run(() -> new Bench(libraries.prepare(request), settings, libraries::requireRoom));
        return lines.get(0) instanceof RecordedTrial trial
                ? ReleaseSearch.Attempt.of(trial, found.finding())
                : new ReleaseSearch.Attempt(
                        ReleaseSearch.State.SKIPPED,
                        "cannot be run: "
                                + ((Line.Warning) lines.get(0))
                                        .text()
                                        .replaceFirst("[^:]*: ", "")
                                        .lines()
                                        .findFirst()
                                        .orElse(""));
    }
}
