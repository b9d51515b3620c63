package org.mpiconform.reports.console;

import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.reports.report.InWords;
import org.mpiconform.reports.report.KnownIssues;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.text.Page;

/** A finding as something to paste into a bug report. */
public final class FindingText {
    private static final int LONGEST_VALUE = 160;
    private static final int LONGEST_STATEMENT = 600;

    /** Stands for the statement of the last step, which belongs to none. */
    private static final int AT_END = Integer.MAX_VALUE;

    private FindingText() {}

    /** {@code results} are the arguments that tell {@code repro} where the finding is. */
    public static void write(Page page, Tested tested, RecordedFinding finding, List<String> results) {
        page.gap()
                .line("violation  " + finding.summary() + "  [" + tested.name() + ", "
                        + Page.counted(finding.cases().size(), "case") + "]");
        RecordedObservation shown = finding.shown();
        Case smallest = finding.smallest().parse(finding.id());
        for (Recurrence.Earlier earlier : finding.recurrence().after()) {
            page.line("      # first, " + Page.counted(earlier.times(), "time"));
            earlier.subject()
                    .statements()
                    .forEach(code -> page.line("      " + Page.shortened(code, LONGEST_STATEMENT)));
        }
        if (!finding.recurrence().after().isEmpty()) {
            page.line("      # then");
        }
        program(page, smallest, shown, smallest.statements().size());
        String what = outputOf(shown);
        String observed =
                shown.note().isEmpty() ? what + Page.shortened(InWords.observed(shown), LONGEST_VALUE) : shown.note();
        Clause clause = Clause.withId(finding.clause()).orElseThrow();
        page.line("  expected  " + (shown.note().isEmpty() ? what : "")
                        + Page.shortened(shown.expected(), 2 * LONGEST_VALUE))
                .line("  observed  " + observed + (smallest.ranks() > 1 ? " on rank " + shown.rank() : "")
                        + (finding.recurrence().equals(Recurrence.ALWAYS)
                                ? ""
                                : ", " + finding.recurrence().phrase()));
        finding.printed()
                .lines()
                .limit(1)
                .forEach(line -> page.line("  printed   " + Page.shortened(line, LONGEST_VALUE)));
        page.line("  harm      " + finding.harm().word() + ": " + InWords.consequence(finding));
        diagnosis(page, finding, tested);
        page.line("  clause    " + clause.id() + ", " + clause.section().citation(tested.edition()) + ", "
                        + clause.section().link(tested.edition()))
                .wrapped(12, clause.paraphrase())
                .line("  finding   " + finding.id() + ", " + finding.confirmed().phrase()
                        + (finding.blames() == Finding.Blame.LIBRARY
                                ? ""
                                : ", a fault of the " + finding.blames().word())
                        + finding.cases().stream()
                                .findFirst()
                                .map(first -> "; first in " + first)
                                .orElse(""))
                .line("  program   "
                        + Shell.command(
                                Stream.of(List.of("repro", finding.id()), results, List.of("--target", tested.name()))
                                        .flatMap(List::stream)
                                        .toList()));
    }

    private static void diagnosis(Page page, RecordedFinding finding, Tested tested) {
        Diagnosis diagnosis = finding.diagnosis();
        if (!diagnosis.trigger().isEmpty()) {
            page.line("  needs     " + String.join("; ", diagnosis.trigger()));
        }
        if (!diagnosis.crashSite().isEmpty()) {
            page.line("  crash at  " + diagnosis.crashSite());
        }
        diagnosis.also().forEach(title -> page.line("  also      " + title));
        KnownIssues.workaround(finding, tested).ifPresent(advice -> page.line("  instead   " + advice));
        Stream.concat(
                        KnownIssues.of(KnownIssues.Kind.LINK, finding, tested).stream(),
                        KnownIssues.remarks(finding, tested).stream())
                .forEach(known -> page.line("  known     " + known));
    }

    /** The output's name and a space, if the call has several. */
    static String outputOf(RecordedObservation observation) {
        return observation.step().equals(observation.path()) ? "" : observation.output() + " ";
    }

    /** Counted from one. */
    static int statementOf(RecordedObservation observation) {
        return observation.call().equals(Call.END.word())
                ? AT_END
                : Integer.parseInt(observation.path().split("\\.", 2)[0]);
    }

    /** The first statements of a case, with a mark on the one that made an observation. */
    static void program(Page page, Case subject, RecordedObservation marked, int statements) {
        if (subject.ranks() > 1) {
            page.line("      ranks " + subject.ranks());
        }
        int statement = statementOf(marked);
        for (int i = 0; i < statements; i++) {
            boolean here = statement == i + 1;
            String which = here ? Marker.of(subject.statements().get(i).call(), marked.path()) : "";
            page.line((here ? "    > " : "      ")
                    + Page.shortened(subject.statements().get(i).code(), LONGEST_STATEMENT)
                    + (which.isEmpty() ? "" : "   # " + which));
        }
        if (statement == AT_END) {
            page.line("    > # at the end, in "
                    + marked.failure().map(Outcome.Failed::within).orElse("freeing what was made"));
        }
    }
}
