package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Document;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.Tested;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** The manual's list of what libraries get wrong. */
public final class FindingsPage {
    private static final int LONGEST_CASE = 200;

    private FindingsPage() {}

    public static Document of(List<RecordedTarget> targets) {
        List<Block> blocks = new ArrayList<>(List.of(new Block.Paragraph(Phrase.of("This page is made from results by ")
                .code("mpi-conform list findings --markdown")
                .text(". " + Provenance.LINE + " Nor have the libraries' maintainers. For one finding of your"
                        + " own run, see ")
                .code("mpi-conform explain FINDING")
                .text(". A finding marked \"corner\" needs an unusual type."))));
        for (RecordedTarget target : targets) {
            blocks.add(new Block.Heading(Row.id(target.name()), target.tested().described()));
            blocks.add(new Block.Table(
                    List.of("Defect", "Harm", "Smallest case", "Remarks"),
                    target.worstFirst().stream()
                            .map(finding -> row(finding, target.tested()))
                            .toList()));
        }
        return new Document("What current libraries get wrong", blocks);
    }

    private static Row row(RecordedFinding finding, Tested tested) {
        List<Phrase> remarks = new ArrayList<>();
        KnownIssues.workaround(finding, tested).ifPresent(text -> remarks.add(Phrase.of("Workaround: " + text + ".")));
        KnownIssues.of(KnownIssues.Kind.LINK, finding, tested)
                .forEach(link -> remarks.add(Phrase.EMPTY.link("Reported", link).text(".")));
        KnownIssues.remarks(finding, tested).forEach(text -> remarks.add(Phrase.of(text)));
        return Row.of(
                Phrase.of(finding.summary()),
                List.of(
                        Cell.plain(InWords.harm(finding)),
                        Cell.code(Page.shortened(finding.smallest().code().replace("\n", "; "), LONGEST_CASE)),
                        new Cell(Cell.Tone.PLAIN, Phrase.joined(remarks, " "))));
    }
}
