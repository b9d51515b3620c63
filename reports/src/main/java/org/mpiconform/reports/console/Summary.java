package org.mpiconform.reports.console;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Question;
import org.mpiconform.reports.report.InWords;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedStance;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** What a run prints unless more is asked for: a line for each finding, the worst first, and the totals. */
public final class Summary {
    private static final int WARNINGS_SHOWN = 4;
    private static final int LONGEST_REMARK = 300;

    private Summary() {}

    /** {@code results} name the folder of the results. Without {@code findings}, only the totals and the warnings. */
    public static String of(Results run, List<String> results, boolean findings) {
        List<RecordedTarget> targets = RunText.finished(run);
        if (targets.isEmpty()) {
            return "";
        }
        Page page = new Page();
        List<RecordedFinding> all = targets.stream()
                .flatMap(target -> target.findings().values().stream())
                .toList();
        if (findings && !all.isEmpty()) {
            page.table(0, rows(all)).gap();
        }
        RunText.counts(page, targets);
        page.gap();
        targets.stream()
                .map(RecordedTarget::tested)
                .filter(tested -> !tested.judgedAs().equals("MPI-" + tested.claimed()))
                .forEach(tested -> page.line(tested.name() + " is judged as " + tested.judgedAs()));
        remarks(page, targets);
        if (findings) {
            disputes(page, targets);
        }
        if (findings && !all.isEmpty()) {
            page.line("More:    "
                    + Shell.command(Stream.concat(Stream.of("explain", "FINDING"), results.stream())
                            .toList()));
        }
        return page.toString();
    }

    /** Harm, target, id and title. */
    public static List<List<String>> rows(Collection<RecordedFinding> findings) {
        return findings.stream()
                .sorted(RecordedFinding.WORST_FIRST)
                .map(finding -> List.of(
                        InWords.harm(finding),
                        finding.target(),
                        finding.id(),
                        finding.summary().replace('\n', ' ') + " ("
                                + Page.counted(finding.cases().size(), "case") + ")"))
                .toList();
    }

    /** Errors and warnings come first, and then the commonest reason why cases were not run. */
    private static void remarks(Page page, List<RecordedTarget> targets) {
        List<String> grave = targets.stream()
                .flatMap(target -> Stream.concat(
                        RunText.reasons(target, Verdict.ERROR).stream().limit(1),
                        target.warnings().stream().map(warning -> "WARNING: " + target.name() + ": " + warning)))
                .toList();
        grave.stream().limit(WARNINGS_SHOWN).forEach(line -> page.line(line.replaceAll("\\s*\\R\\s*", " ")));
        if (grave.size() > WARNINGS_SHOWN) {
            page.line("WARNING: " + (grave.size() - WARNINGS_SHOWN) + " more, which --verbose and the report give");
        }
        targets.stream()
                .max(Comparator.comparingLong(target -> target.count(Verdict.UNSUPPORTED)))
                .flatMap(target ->
                        RunText.reasons(target, Verdict.UNSUPPORTED).stream().findFirst())
                .ifPresent(line -> page.line(Page.shortened(line.replaceAll("\\s*\\R\\s*", " "), LONGEST_REMARK)));
    }

    private static void disputes(Page page, List<RecordedTarget> targets) {
        List<String> differing = Arrays.stream(Question.values())
                .map(Question::id)
                .filter(question -> targets.stream()
                                .map(target -> target.stance(question))
                                .filter(RecordedStance::isDetermined)
                                .map(RecordedStance::reading)
                                .distinct()
                                .count()
                        > 1)
                .toList();
        if (!differing.isEmpty()) {
            page.line("The libraries read these open questions differently, as --verbose shows: "
                    + String.join(", ", differing));
        }
    }
}
