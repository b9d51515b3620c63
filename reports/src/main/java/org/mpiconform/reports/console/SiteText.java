package org.mpiconform.reports.console;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.reports.report.SiteSection;
import org.mpiconform.results.recorded.RecordedSite;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** What {@code check} prints: the sites that are not clean, the problems first, and the counts. */
public final class SiteText {
    private static final int LESSER_SHOWN = 10;
    private static final int LONGEST = 300;

    private SiteText() {}

    /** {@code results} name the folder of the results. */
    public static String of(RecordedTarget target, List<String> results, boolean verbose) {
        Page page = new Page();
        List<RecordedSite> sites = target.sites().stream()
                .filter(site -> verbose || site.outcome() != RecordedSite.Outcome.CLEAN)
                .sorted(RecordedSite.WORST_FIRST)
                .toList();
        long shown = verbose
                ? sites.size()
                : sites.stream().filter(site -> site.outcome().isProblem()).count() + LESSER_SHOWN;
        sites.stream().limit(shown).forEach(site -> write(page, site, target, results));
        if (sites.size() > shown) {
            page.gap()
                    .line("The report has " + (sites.size() - shown)
                            + " more that are not clean, and so does --verbose.");
        }
        page.gap();
        long scaled = target.sites().stream()
                .filter(site -> site.notes().stream().anyMatch(note -> note.contains(RecordedSite.SCALED)))
                .count();
        if (scaled > 0 && !verbose) {
            page.line(Page.counted(scaled, "site") + " had to be " + RecordedSite.SCALED + "; --verbose says how.");
        }
        target.warnings().forEach(warning -> page.line("WARNING: " + warning));
        return page.line(Page.counted(target.sites().size(), "call site") + " on "
                        + target.tested().library()
                        + (target.sites().isEmpty() ? "" : ": " + SiteSection.counts(target)))
                .toString();
    }

    private static void write(Page page, RecordedSite site, RecordedTarget target, List<String> results) {
        page.gap().line(site.outcome().word() + "  " + site.site() + "  " + site.call());
        List<List<String>> rows = new ArrayList<>();
        SiteSection.facts(site, target)
                .forEach(fact -> rows.add(List.of(fact.getKey(), Page.shortened(fact.getValue(), LONGEST))));
        site.findings()
                .forEach(id -> rows.add(List.of(
                        "program",
                        Shell.command(Stream.concat(Stream.of("repro", id), results.stream())
                                .toList()))));
        page.table(2, rows);
    }
}
