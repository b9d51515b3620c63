package org.mpiconform.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.gate.Baseline;
import org.mpiconform.reports.console.RunText;
import org.mpiconform.reports.console.Shell;
import org.mpiconform.reports.console.Summary;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;
import org.mpiconform.runner.fuzz.Campaign;

/** What {@code fuzz} prints, and its exit code. With a baseline, only findings that it does not have count. */
record FuzzConclusion(Surroundings surroundings, long seed, Optional<Baseline> baseline, boolean verbose) {
    int of(
            List<RecordedTarget> targets,
            Map<String, String> failed,
            Map<String, Campaign.Counts> counts,
            ResultsFile results) {
        Page page = new Page();
        List<List<String>> rows = new ArrayList<>(List.of(List.of(
                "target", "judged", "failed", "skipped", "unsupported", "deaths", "findings", "new", "seconds")));
        List<String> gaps = new ArrayList<>();
        boolean fails = false;
        for (RecordedTarget target : targets) {
            String name = target.name();
            List<RecordedFinding> fresh = target.findings().values().stream()
                    .filter(finding -> baseline.filter(known -> known.has(name, finding.id()))
                            .isEmpty())
                    .toList();
            if (verbose) {
                RunText.findings(page, target.tested(), fresh, List.of(Shell.path(results.path())));
            } else {
                page.table(0, Summary.rows(fresh));
            }
            Campaign.Counts count = Objects.requireNonNull(counts.get(name));
            rows.add(Stream.of(
                            name,
                            count.judged(),
                            count.failed(),
                            count.skipped(),
                            count.unsupported(),
                            count.deaths(),
                            target.findings().size(),
                            fresh.size(),
                            count.took().toSeconds())
                    .map(String::valueOf)
                    .toList());
            target.warnings().forEach(warning -> page.gap().line("WARNING: " + name + ": " + warning));
            gaps.addAll(count.judged() == 0 ? List.of("no case was judged on " + name) : List.of());
            fails |= !fresh.isEmpty();
        }
        if (results.hasBegun()) {
            page.gap().table(0, 1, rows).gap().line("Seed:    " + seed).line("Results: " + results.path());
        }
        if (targets.stream().anyMatch(target -> !target.findings().isEmpty())) {
            page.line("Cases:   " + results.path().resolveSibling("findings"));
        }
        surroundings.out().print(page);
        failed.forEach((target, why) -> gaps.add("cannot run " + target + ": " + why));
        return Conclusion.exit(surroundings, gaps, fails);
    }
}
