package org.mpiconform.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mpiconform.cases.BadInput;
import org.mpiconform.gate.Baseline;
import org.mpiconform.gate.Gate;
import org.mpiconform.reports.console.RunText;
import org.mpiconform.reports.console.Shell;
import org.mpiconform.reports.console.Summary;
import org.mpiconform.reports.document.Document;
import org.mpiconform.reports.report.DifferenceReport;
import org.mpiconform.results.Shard;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** What {@code run} and {@code judge} do with their results: print them, write the reports, and apply the gate. */
final class Conclusion {
    private final Surroundings surroundings;
    private final Path folder;
    private final boolean verbose;
    private final Optional<Path> baselineFile;
    private final Optional<Baseline> baseline;

    /** Reads the baseline at once, so that a mistake in it costs no run. */
    Conclusion(Surroundings surroundings, Path folder, JudgingOptions options) {
        this.surroundings = surroundings;
        this.folder = folder;
        this.verbose = options.verbose();
        this.baselineFile = options.baseline();
        this.baseline = baselineFile.map(Baseline::read);
    }

    /**
     * Returns the exit code.
     *
     * @param failed why targets could not be run; if none could, there is no file that says so
     * @param shard the part of a run that the command was to do
     */
    int of(Map<String, String> failed, ResultsFile file, Shard shard) {
        PrintWriter out = surroundings.out();
        if (!file.hasBegun()) {
            failed.forEach((target, why) -> surroundings.complain("mpi-conform: cannot run " + target + ": " + why));
            return Exit.INCOMPLETE;
        }
        file.finish();
        Results results = ResultsReader.read(List.of(file.path()));
        List<String> where = List.of(Shell.path(folder));
        out.print(verbose ? RunText.of(results, where) : Summary.of(results, where, baseline.isEmpty()));
        out.println("Results: " + Page.harmless(file.path().toString()));
        out.flush();
        Optional<Gate> changes = gateOrReports(results);
        writeReports(surroundings, folder, results, changes);
        List<String> gaps = shard.count() > 1 ? results.gapsWithinShards() : results.gaps();
        boolean fails = changes.map(gate -> gate(gate, shard, gaps.isEmpty()))
                .orElseGet(() -> results.targets().stream().anyMatch(target -> target.count(Verdict.VIOLATION) > 0));
        return exit(surroundings, gaps, fails);
    }

    /** A baseline that does not fit the run costs it no report. */
    private Optional<Gate> gateOrReports(Results results) {
        try {
            return baseline.map(known -> Gate.of(known, results));
        } catch (BadInput e) {
            writeReports(surroundings, folder, results, Optional.empty());
            throw e;
        }
    }

    static void writeReports(Surroundings surroundings, Path folder, Results results, Optional<Gate> changes) {
        Document report = DifferenceReport.of(results, ReportCommand.REPRODUCER, changes);
        Path page = folder.resolve(ResultsFile.HTML_REPORT);
        TextFiles.replace(page, report.html());
        TextFiles.replace(folder.resolve(ResultsFile.MARKDOWN_REPORT), report.markdown());
        surroundings.out().println("Report:  " + Page.harmless(page.toString()));
    }

    private boolean gate(Gate gate, Shard shard, boolean complete) {
        Path file = baselineFile.orElseThrow();
        String outcome = gate.fails() ? "fails" : complete ? "passes" : "cannot pass, since the run is incomplete";
        Page page = new Page().line("== against " + file);
        (verbose ? gate.text() : gate.briefText()).lines().forEach(page::line);
        page.line("The gate " + outcome + (gate.fails() || complete ? ": " + gate.counts() : "") + ".");
        if (complete && gate.hasNews()) {
            page.line("To accept this"
                            + (shard.count() > 1 ? ", name the results of all " + shard.count() + " shards in" : "")
                            + ":")
                    .line("  " + Shell.command(List.of("baseline", Shell.path(folder), "--write", Shell.path(file))));
        }
        surroundings.out().print("\n" + page);
        return gate.fails();
    }

    /** Says why a run is incomplete, if it is; that outranks all else. */
    static int exit(Surroundings surroundings, List<String> gaps, boolean fails) {
        surroundings.out().flush();
        gaps.forEach(gap -> surroundings.complain("mpi-conform: " + gap));
        return !gaps.isEmpty() ? Exit.INCOMPLETE : fails ? Exit.GATE_FAILS : Exit.OK;
    }
}
