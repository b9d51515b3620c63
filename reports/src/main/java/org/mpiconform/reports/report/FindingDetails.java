package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.text.Page;

/** What is a click away from a finding's row. Each library that the row accuses has its own case, answer and program. */
final class FindingDetails {
    private static final int CASES_NAMED = 5;

    /** What libraries must have in common to be shown together. */
    private record Variant(String summary, String clause, List<Recurrence.Earlier> after, Block listing) {
        static Variant of(Sighting sighting) {
            RecordedFinding finding = sighting.finding();
            return new Variant(
                    finding.summary(),
                    finding.clause(),
                    finding.recurrence().after(),
                    Quoting.upTo(finding.smallest(), finding.shown()));
        }
    }

    private FindingDetails() {}

    static List<Block> of(List<Sighting> accused, List<Elsewhere> others, Set<String> cases, Reproducer reproducer) {
        Map<Variant, List<Sighting>> variants =
                accused.stream().collect(Collectors.groupingBy(Variant::of, LinkedHashMap::new, Collectors.toList()));
        List<Block> blocks = new ArrayList<>();
        variants.forEach((variant, alike) -> {
            if (variants.size() > 1) {
                blocks.add(Block.labelled("On " + names(alike) + ":", Phrase.of(variant.summary)));
            }
            blocks.addAll(statement(variant, alike));
            alike.forEach(sighting -> blocks.add(program(sighting, reproducer)));
        });
        List<Phrase> remarks = others.stream()
                .flatMap(other -> other.remark().stream()
                        .map(remark -> Phrase.of("On " + other.target().name() + ", " + remark + ".")))
                .toList();
        if (!remarks.isEmpty()) {
            blocks.add(new Block.Bullets(remarks));
        }
        blocks.addAll(references(accused));
        blocks.add(Block.labelled(
                "Finding:",
                Phrase.ofCode(accused.get(0).finding().id())
                        .text(", in ")
                        .and(Phrase.joined(
                                cases.stream()
                                        .limit(CASES_NAMED)
                                        .map(Phrase::ofCode)
                                        .toList(),
                                ", "))
                        .text(cases.size() > CASES_NAMED ? " and " + (cases.size() - CASES_NAMED) + " more" : "")));
        return blocks;
    }

    static String names(List<Sighting> sightings) {
        return sightings.stream().map(sighting -> sighting.target().name()).collect(Collectors.joining(", "));
    }

    private static List<Block> statement(Variant variant, List<Sighting> alike) {
        RecordedFinding finding = alike.get(0).finding();
        Tested tested = alike.get(0).target().tested();
        List<Block> blocks = new ArrayList<>(List.of(Quoting.clause(variant.clause, tested.edition())));
        blocks.addAll(diagnosis(finding, tested));
        for (Recurrence.Earlier earlier : variant.after) {
            blocks.add(Block.text("First, " + Page.counted(earlier.times(), "time") + " in the same process:"));
            blocks.add(new Block.Listing("text", earlier.subject().code()));
        }
        if (!variant.after.isEmpty()) {
            blocks.add(Block.text("Then:"));
        }
        blocks.addAll(List.of(
                variant.listing,
                new Block.Table(
                        List.of(Quoting.call(finding.shown()), "expected", "observed", "status"),
                        alike.stream().map(FindingDetails::answer).toList())));
        alike.stream()
                .filter(sighting -> !sighting.finding().printed().isEmpty())
                .forEach(sighting -> blocks.add(new Block.Fold(
                        "The first lines that " + sighting.target().name() + " printed",
                        List.of(new Block.Listing("text", sighting.finding().printed())))));
        blocks.addAll(Layouts.of(finding.smallest(), finding.shown(), tested.model()));
        return blocks;
    }

    /** What the fault needs, how else it shows, and how to get round it. */
    static List<Block> diagnosis(RecordedFinding finding, Tested tested) {
        Diagnosis diagnosis = finding.diagnosis();
        Map<String, List<String>> parts = new LinkedHashMap<>();
        parts.put("It needs:", diagnosis.trigger());
        parts.put("The same cause shows as:", diagnosis.also());
        parts.put("It crashes at:", diagnosis.crashSite().isEmpty() ? List.of() : List.of(diagnosis.crashSite()));
        parts.put(
                "Workaround:", KnownIssues.workaround(finding, tested).stream().toList());
        parts.put("Known:", KnownIssues.remarks(finding, tested));
        return parts.entrySet().stream()
                .filter(part -> !part.getValue().isEmpty())
                .map(part -> Block.labelled(part.getKey(), Phrase.of(String.join("; ", part.getValue()))))
                .toList();
    }

    private static Block program(Sighting sighting, Reproducer reproducer) {
        String name = sighting.target().name();
        return reproducer
                .program(sighting.finding(), sighting.target().tested())
                .<Block>map(program -> new Block.Fold("As a program for " + name, List.of(program)))
                .orElse(Block.text("This case cannot be written as a program for " + name + "."));
    }

    private static Row answer(Sighting sighting) {
        RecordedObservation shown = sighting.finding().shown();
        return Row.of(
                Phrase.of(sighting.target().name() + Quoting.onRank(shown)),
                List.of(
                        new Cell(Cell.Tone.PLAIN, Quoting.answer(shown.expected())),
                        new Cell(
                                Cell.Tone.PLAIN,
                                Quoting.observed(shown)
                                        .text(
                                                shown.note().isEmpty() || InWords.isData(shown)
                                                        ? ""
                                                        : ": " + shown.note())),
                        Cell.plain(status(sighting))));
    }

    private static String status(Sighting sighting) {
        RecordedFinding finding = sighting.finding();
        if (!sighting.target().findings().containsKey(finding.id())) {
            return "seen in this case; none of the library's own cases shrank to it";
        }
        return finding.confirmed().phrase()
                + (finding.recurrence().equals(Recurrence.ALWAYS)
                        ? ""
                        : ", " + finding.recurrence().phrase())
                + (sighting.target().varies(finding) ? "; answers vary from run to run" : "")
                + (finding.blames() == Finding.Blame.LIBRARY
                        ? ""
                        : "; a fault of the " + finding.blames().word());
    }

    /** A case's source may be about another library, so it is not called this finding's report. */
    private static List<Block> references(List<Sighting> sightings) {
        List<Phrase> upstream = Quoting.links(sightings.stream()
                .flatMap(sighting ->
                        KnownIssues.of(
                                KnownIssues.Kind.LINK,
                                sighting.finding(),
                                sighting.target().tested())
                                .stream()));
        List<Phrase> related = new ArrayList<>(Quoting.links(sightings.stream()
                .flatMap(sighting -> sighting.finding().cases().stream()
                        .flatMap(id ->
                                Stream.ofNullable(sighting.target().cases().get(id))))
                .flatMap(each -> each.lines().sources().stream())));
        related.removeAll(upstream);
        List<Block> blocks = new ArrayList<>();
        if (!upstream.isEmpty()) {
            blocks.add(Block.labelled("Reported upstream:", Phrase.joined(upstream, ", ")));
        }
        if (!related.isEmpty()) {
            blocks.add(Block.labelled("Sources of its cases:", Phrase.joined(related, ", ")));
        }
        return blocks;
    }
}
