package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.recorded.RecordedSite;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** The call sites of a program that was checked, the problems first. */
public final class SiteSection {
    private SiteSection() {}

    static List<Block> of(List<RecordedTarget> targets) {
        List<Block> blocks = new ArrayList<>();
        for (RecordedTarget target : targets) {
            if (!target.sites().isEmpty()) {
                List<RecordedSite> sites =
                        target.sites().stream().sorted(RecordedSite.WORST_FIRST).toList();
                String prefix = "sites-" + target.name();
                blocks.add(new Block.Heading(Row.id(prefix), "Call sites"));
                blocks.add(Block.text("On " + Quoting.label(target) + ": " + counts(target) + "."));
                blocks.add(new Block.Table(
                        List.of("site", "outcome"),
                        IntStream.range(0, sites.size())
                                .mapToObj(i -> row(Row.id(prefix + "-" + (i + 1)), sites.get(i), target))
                                .toList()));
            }
        }
        return blocks;
    }

    /** Such as {@code 1 library-defect, 12 clean}. */
    public static String counts(RecordedTarget target) {
        return Page.tally(target.sites().stream().map(RecordedSite::outcome), outcome -> outcome.word());
    }

    /** What there is to say about a site, each with its label. */
    public static List<Map.Entry<String, String>> facts(RecordedSite site, RecordedTarget target) {
        List<Map.Entry<String, String>> facts = new ArrayList<>();
        BiConsumer<String, List<String>> add = (label, texts) ->
                texts.stream().filter(text -> !text.isEmpty()).forEach(text -> facts.add(Map.entry(label, text)));
        add.accept("from", List.of(String.join(" < ", site.frames())));
        add.accept("why", List.of(site.reason()));
        add.accept("with", site.otherSites().stream().limit(2).toList());
        Clause.withId(site.clause())
                .ifPresent(clause -> add.accept(
                        "clause",
                        List.of(clause.id() + ", "
                                + clause.section().citation(target.tested().edition()) + ", "
                                + clause.section().link(target.tested().edition()))));
        site.findings().stream()
                .flatMap(id -> Stream.ofNullable(target.findings().get(id)))
                .forEach(finding -> {
                    add.accept("finding", List.of(finding.id() + ": " + finding.summary()));
                    add.accept(
                            "instead",
                            KnownIssues.workaround(finding, target.tested()).stream()
                                    .toList());
                });
        add.accept("question", site.questions());
        add.accept("note", site.notes());
        return facts;
    }

    private static Row row(String id, RecordedSite site, RecordedTarget target) {
        List<Block> details = new ArrayList<>();
        facts(site, target)
                .forEach(fact -> details.add(Block.labelled(fact.getKey() + ":", Phrase.of(fact.getValue()))));
        site.findings().stream()
                .filter(target.findings()::containsKey)
                .forEach(finding -> details.add(new Block.Paragraph(Phrase.EMPTY.link(
                        "The smallest case and the program of " + finding, "#" + FindingSection.rowId(finding)))));
        site.cases().stream()
                .limit(1)
                .flatMap(each -> Stream.ofNullable(target.cases().get(each)))
                .forEach(first -> details.add(
                        new Block.Listing("text", Page.shortened(first.lines().code(), Short.MAX_VALUE / 8))));
        if (!site.cases().isEmpty()) {
            details.add(Block.text("In recorded.mpic: " + site.cases().get(0)
                    + (site.cases().size() > 1 ? " and " + (site.cases().size() - 1) + " more" : "")));
        }
        Cell.Tone tone = switch (site.outcome()) {
            case PROGRAM_ERROR, LIBRARY_DEFECT -> Cell.Tone.BAD;
            case READING_DEPENDENT -> Cell.Tone.OPEN;
            case NOT_JUDGED -> Cell.Tone.ODD;
            case CLEAN -> Cell.Tone.GOOD;
        };
        return new Row(
                id,
                Phrase.ofCode(site.site()).text(" " + site.call()),
                List.of(Cell.of(tone, site.outcome().word())),
                details,
                tone != Cell.Tone.GOOD);
    }
}
