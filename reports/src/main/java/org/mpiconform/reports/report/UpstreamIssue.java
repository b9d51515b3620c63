package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Document;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/**
 * A finding as a report for the library's tracker.
 *
 * @param targets all that the results have, for the other versions of the library
 * @param output what the program has printed on that very library, or why it was not run
 * @param history what is known of its releases, a sentence each
 */
public record UpstreamIssue(
        RecordedTarget target,
        RecordedFinding finding,
        List<RecordedTarget> targets,
        Optional<Block.Listing> program,
        Block output,
        List<String> history) {
    public Document document() {
        Tested tested = target.tested();
        RecordedObservation shown = finding.shown();
        List<Block> blocks =
                new ArrayList<>(List.of(Block.labelled("Harm:", Phrase.of(InWords.consequence(finding) + "."))));
        blocks.addAll(FindingDetails.diagnosis(finding, tested));
        Quoting.links(KnownIssues.of(KnownIssues.Kind.LINK, finding, tested).stream())
                .forEach(link -> blocks.add(Block.labelled("Already reported:", link)));
        blocks.add(new Block.Heading("environment", "Environment"));
        blocks.add(new Block.Bullets(environment()));
        blocks.add(new Block.Heading("versions", "Affected versions"));
        blocks.add(new Block.Bullets(
                Stream.concat(versions(), history.stream()).map(Phrase::of).toList()));
        blocks.add(new Block.Heading("standard", "What the standard says"));
        Clause.withId(finding.clause())
                .ifPresent(clause -> blocks.add(new Block.Paragraph(
                        Quoting.citation(clause, tested.edition()).text(", in our words: " + clause.paraphrase()))));
        blocks.add(Quoting.upTo(finding.smallest(), shown));
        blocks.add(new Block.Bullets(List.of(
                Phrase.of("Expected of " + Quoting.call(shown) + Quoting.onRank(shown) + ": ")
                        .and(Quoting.answer(shown.expected())),
                Phrase.of("Observed: ").and(Quoting.observed(shown)))));
        blocks.add(new Block.Heading("program", "Program"));
        blocks.add(
                program.<Block>map(listing -> listing).orElse(Block.text("This case cannot be written as a program.")));
        blocks.add(new Block.Heading("output", "Output"));
        blocks.add(output);
        blocks.add(new Block.Heading("caveat", "Caveat"));
        blocks.add(Block.text("mpi-conform found this as " + finding.id() + ", "
                + finding.confirmed().phrase() + ". " + Provenance.LINE + " Please read the clause for yourself."));
        return new Document(Page.harmless(finding.summary()).replace('\n', ' '), blocks);
    }

    /** Paths and host names are left out, since the text is for the public. */
    private List<Phrase> environment() {
        Tested tested = target.tested();
        List<Phrase> lines = new ArrayList<>(List.of(
                Phrase.of(tested.described() + ", which claims MPI-" + tested.claimed()),
                Phrase.of(TestedSection.platform(tested.platform())),
                Phrase.of(Page.counted(finding.smallest().parse(finding.id()).ranks(), "rank") + "; nodes: "
                        + tested.setup().getOrDefault("nodes", "not known"))));
        finding.settings().forEach(setting -> lines.add(Phrase.ofCode(setting)));
        if (finding.blames() != Finding.Blame.LIBRARY) {
            lines.add(Phrase.of(
                    "The fault lies in the " + finding.blames().word() + ", and not in the library's C interface"));
        }
        return lines;
    }

    private Stream<String> versions() {
        return targets.stream()
                .filter(other ->
                        other.release().library().equals(target.release().library()))
                .sorted(Comparator.comparing(RecordedTarget::release))
                .map(other -> other.tested().described() + ": "
                        + (other.findings().containsKey(finding.id())
                                ? "affected"
                                : Elsewhere.of(
                                                other,
                                                List.of(new Sighting(target, finding)),
                                                Set.copyOf(finding.cases()))
                                        .verdict()))
                .distinct();
    }
}
