package org.mpiconform.reports.console;

import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Judgement;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Tested;
import org.mpiconform.results.text.Page;

/** A finding as something to paste into a bug report. */
final class FindingText {
    private static final int LONGEST_VALUE = 160;
    private static final int LONGEST_STATEMENT = 600;

    private FindingText() {}

    /** {@code results} are the arguments that tell {@code repro} where the finding is. */
    static void write(Page page, Tested tested, Finding finding, List<String> results) {
        page.gap()
                .line("violation  " + finding.summary() + "  [" + tested.name() + ", "
                        + Page.counted(finding.cases().size(), "case") + "]");
        Observation shown = finding.shown();
        for (Recurrence.Earlier earlier : finding.recurrence().after()) {
            page.line("      # first, " + Page.counted(earlier.times(), "time"));
            earlier.subject()
                    .statements()
                    .forEach(code -> page.line("      " + Page.shortened(code, LONGEST_STATEMENT)));
        }
        if (!finding.recurrence().after().isEmpty()) {
            page.line("      # then");
        }
        program(page, finding.smallest(), shown, finding.smallest().statements().size());
        String what =
                shown.step().outputs().size() > 1 && !shown.outputName().isEmpty() ? shown.outputName() + " " : "";
        Judgement judgement = shown.judgement();
        String observed =
                judgement.note().isEmpty() ? what + Page.shortened(shown.observed(), LONGEST_VALUE) : judgement.note();
        Clause clause = finding.clause();
        page.line("  expected  " + (judgement.note().isEmpty() ? what : "")
                        + Page.shortened(judgement.expected(), 2 * LONGEST_VALUE))
                .line("  observed  " + observed + (finding.smallest().ranks() > 1 ? " on rank " + shown.rank() : "")
                        + (finding.recurrence().equals(Recurrence.ALWAYS)
                                ? ""
                                : ", " + finding.recurrence().phrase()));
        finding.printed()
                .lines()
                .limit(1)
                .forEach(line -> page.line("  printed   " + Page.shortened(line, LONGEST_VALUE)));
        page.line("  clause    " + clause.id() + ", " + clause.section().citation(tested.edition()) + ", "
                        + clause.section().link(tested.edition()))
                .wrapped(12, clause.paraphrase())
                .line("  finding   " + finding.id() + ", " + finding.confirmed().phrase()
                        + (finding.blames() == Finding.Blame.LIBRARY
                                ? ""
                                : ", a fault of the " + finding.blames().word())
                        + "; first in " + finding.cases().get(0))
                .line("  program   "
                        + Shell.command(
                                Stream.of(List.of("repro", finding.id()), results, List.of("--target", tested.name()))
                                        .flatMap(List::stream)
                                        .toList()));
    }

    /** The first statements of a case, with a mark on the one that made an observation. */
    static void program(Page page, Case subject, Observation marked, int statements) {
        if (subject.ranks() > 1) {
            page.line("      ranks " + subject.ranks());
        }
        boolean atEnd = marked.step().call() == Call.END;
        for (int i = 0; i < statements; i++) {
            boolean here = !atEnd && marked.step().statement() == i + 1;
            String which = here
                    ? Marker.of(
                            subject.statements().get(i).call(), marked.step().path())
                    : "";
            page.line((here ? "    > " : "      ")
                    + Page.shortened(subject.statements().get(i).code(), LONGEST_STATEMENT)
                    + (which.isEmpty() ? "" : "   # " + which));
        }
        if (atEnd) {
            page.line("    > # at the end, in "
                    + marked.failure().map(Outcome.Failed::within).orElse("freeing what was made"));
        }
    }
}
