package org.mpiconform.reports.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.results.Finding;
import org.mpiconform.results.RunResult;
import org.mpiconform.results.TargetResult;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.text.Page;

/** What {@code run} prints: the findings, the readings, and the counts. */
public final class RunText {
    private static final List<Verdict> COLUMNS = List.of(
            Verdict.PASS, Verdict.VIOLATION, Verdict.DISPUTED, Verdict.UNSPECIFIED, Verdict.UNSUPPORTED, Verdict.ERROR);
    private static final int REASONS_SHOWN = 3;

    private RunText() {}

    /** {@code results} name the folder of the results, unless it is one of the usual. */
    public static String of(RunResult run, List<String> results) {
        Page page = new Page();
        run.targets().forEach(target -> findings(page, target.tested(), target.findings(), results));
        if (run.targets().isEmpty()) {
            return "";
        }
        ReadingsText.write(page, run.targets());
        counts(page, run.targets());
        page.gap();
        for (TargetResult target : run.targets()) {
            reasons(page, target, Verdict.UNSUPPORTED);
            reasons(page, target, Verdict.ERROR);
            target.warnings()
                    .forEach(warning -> page.line("WARNING: " + target.tested().name() + ": " + warning));
        }
        return page.gap().toString();
    }

    public static void findings(Page page, Tested tested, List<Finding> findings, List<String> results) {
        page.gap()
                .line("== " + tested.name() + ": " + tested.described() + ", judged as " + tested.judgedAs()
                        + (tested.edition() == Edition.MPI_4_0 ? " (citing the sections of MPI-4.1)" : "") + ": "
                        + Page.counted(findings.size(), "finding"));
        findings.forEach(finding -> FindingText.write(page, tested, finding, results));
    }

    private static void counts(Page page, List<TargetResult> targets) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of(Stream.of("target", "cases"), COLUMNS.stream().map(Verdict::word), Stream.of("findings"))
                .flatMap(cells -> cells)
                .toList());
        for (TargetResult target : targets) {
            List<String> row = new ArrayList<>(List.of(
                    target.tested().name(), Integer.toString(target.tally().total())));
            COLUMNS.forEach(verdict -> row.add(Integer.toString(target.tally().count(verdict))));
            row.add(Integer.toString(target.findings().size()));
            rows.add(row);
        }
        page.gap().table(0, 1, rows);
    }

    private static void reasons(Page page, TargetResult target, Verdict verdict) {
        List<Map.Entry<String, Integer>> reasons = target.tally().reasons(verdict);
        String head = target.tested().name() + ": ";
        reasons.stream()
                .limit(REASONS_SHOWN)
                .forEach(reason -> page.line(head + Page.counted(reason.getValue(), "case") + " " + verdict.word()
                        + ": " + reason.getKey()));
        int rest = reasons.stream()
                .skip(REASONS_SHOWN)
                .mapToInt(Map.Entry::getValue)
                .sum();
        if (rest > 0) {
            page.line(head + Page.counted(rest, "case") + " " + verdict.word()
                    + " for other reasons, which the results give");
        }
    }
}
