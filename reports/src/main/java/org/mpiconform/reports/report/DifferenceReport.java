package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mpiconform.gate.Gate;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Document;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** Where libraries break the standard, and where they read it differently. */
public final class DifferenceReport {
    private static final int NAMES_IN_TITLE = 4;

    private DifferenceReport() {}

    public static Document of(Results results, Reproducer reproducer) {
        return of(results, reproducer, Optional.empty());
    }

    /** {@code gate} has the changes since a baseline. */
    public static Document of(Results results, Reproducer reproducer, Optional<Gate> gate) {
        List<RecordedTarget> targets = Quoting.byRelease(results);
        List<Block> blocks = new ArrayList<>(List.of(Block.text(Provenance.LINE)));
        blocks.addAll(Coverage.warnings(results, targets));
        blocks.addAll(SiteSection.of(targets));
        blocks.addAll(Overview.of(targets, gate));
        blocks.addAll(TestedSection.of(results, targets));
        blocks.addAll(PlatformSection.of(targets));
        blocks.addAll(FindingSection.of(targets, reproducer));
        blocks.addAll(SafetySection.of(targets));
        blocks.addAll(QuestionSection.of(targets, reproducer));
        blocks.addAll(TrapSection.of(targets));
        blocks.addAll(ClauseSection.of(targets));
        String names = targets.isEmpty() || targets.size() > NAMES_IN_TITLE
                ? targets.size() + " libraries"
                : targets.stream().map(RecordedTarget::name).collect(Collectors.joining(", "));
        return new Document("MPI conformance: " + Page.harmless(names).replace('\n', ' '), blocks);
    }
}
