package org.mpiconform.reports.console;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** What {@code run --verbose} prints: the findings, the readings, and the counts. */
public final class RunText {
    private static final List<Verdict> COLUMNS = List.of(
            Verdict.PASS, Verdict.VIOLATION, Verdict.DISPUTED, Verdict.UNSPECIFIED, Verdict.UNSUPPORTED, Verdict.ERROR);
    private static final int REASONS_SHOWN = 3;

    private RunText() {}

    /** {@code results} name the folder of the results, unless it is one of the usual. */
    public static String of(Results run, List<String> results) {
        List<RecordedTarget> targets = finished(run);
        Page page = new Page();
        targets.forEach(
                target -> findings(page, target.tested(), target.findings().values(), results));
        if (targets.isEmpty()) {
            return "";
        }
        ReadingsText.write(page, targets);
        counts(page, targets);
        page.gap();
        for (RecordedTarget target : targets) {
            reasons(target, Verdict.UNSUPPORTED).forEach(page::line);
            reasons(target, Verdict.ERROR).forEach(page::line);
            target.warnings().forEach(warning -> page.line("WARNING: " + target.name() + ": " + warning));
        }
        return page.gap().toString();
    }

    /** A target that was lost on the way has no profile, and neither has it findings to go with its violations. */
    static List<RecordedTarget> finished(Results run) {
        return run.targets().stream()
                .filter(target -> !target.profile().isEmpty())
                .toList();
    }

    public static void findings(Page page, Tested tested, Collection<RecordedFinding> findings, List<String> results) {
        page.gap()
                .line("== " + tested.name() + ": " + tested.described() + ", judged as " + tested.judgedAs()
                        + (tested.edition() == Edition.MPI_4_0 ? " (citing the sections of MPI-4.1)" : "") + ": "
                        + Page.counted(findings.size(), "finding"));
        findings.stream()
                .sorted(RecordedFinding.WORST_FIRST)
                .forEach(finding -> FindingText.write(page, tested, finding, results));
    }

    static void counts(Page page, List<RecordedTarget> targets) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of(
                        Stream.of("target", "cases"),
                        COLUMNS.stream().map(Verdict::word),
                        Stream.of("findings", "library"))
                .flatMap(cells -> cells)
                .toList());
        for (RecordedTarget target : targets) {
            List<String> row = new ArrayList<>(
                    List.of(target.name(), Integer.toString(target.cases().size())));
            COLUMNS.forEach(verdict -> row.add(Long.toString(target.count(verdict))));
            row.add(Integer.toString(target.findings().size()));
            row.add(target.tested().library());
            rows.add(row);
        }
        page.gap().table(0, 1, rows);
    }

    /** A line for each of the commonest. */
    static List<String> reasons(RecordedTarget target, Verdict verdict) {
        List<String> lines = new ArrayList<>();
        List<Map.Entry<String, Long>> reasons = target.cases().values().stream()
                .filter(each -> each.verdict() == verdict && !each.reason().isEmpty())
                .collect(Collectors.groupingBy(RecordedCase::reason, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .toList();
        String head = target.name() + ": ";
        reasons.stream()
                .limit(REASONS_SHOWN)
                .forEach(reason -> lines.add(head + Page.counted(reason.getValue(), "case") + " " + verdict.word()
                        + ": " + reason.getKey()));
        long rest = reasons.stream()
                .skip(REASONS_SHOWN)
                .mapToLong(Map.Entry::getValue)
                .sum();
        if (rest > 0) {
            lines.add(head + Page.counted(rest, "case") + " " + verdict.word()
                    + " for other reasons, which the results give");
        }
        return lines;
    }
}
