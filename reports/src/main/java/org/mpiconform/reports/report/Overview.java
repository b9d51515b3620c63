package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.mpiconform.gate.Change;
import org.mpiconform.gate.Gate;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.results.Harm;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** What a reader wants first: each library's worst defects, and what is new in it. */
final class Overview {
    private static final int WORST_SHOWN = 5;
    private static final int CHANGES_SHOWN = 10;

    private Overview() {}

    static List<Block> of(List<RecordedTarget> targets, Optional<Gate> gate) {
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading("worst", "Worst defects")));
        targets.forEach(target -> blocks.addAll(worst(target)));
        List<Block> news = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            RecordedTarget target = targets.get(i);
            gate.ifPresent(changes -> news.addAll(sinceBaseline(target, changes)));
            if (i > 0 && isOlder(targets.get(i - 1), target)) {
                news.addAll(sinceVersion(targets.get(i - 1), target));
            }
        }
        if (!news.isEmpty()) {
            blocks.add(new Block.Heading("new", "What is new"));
            blocks.addAll(news);
        }
        return blocks;
    }

    private static List<Block> worst(RecordedTarget target) {
        List<RecordedFinding> findings = target.worstFirst();
        long failing = target.count(Verdict.VIOLATION);
        String counts = findings.isEmpty()
                ? (failing == 0 ? "no violation" : Page.counted(failing, "violation") + " and no finding") + " in "
                        + Page.counted(target.judged().count(), "judged case") + "."
                : Page.counted(findings.size(), "finding") + ": "
                        + Page.tally(findings.stream().map(RecordedFinding::harm), Harm::word) + ".";
        return listed(Quoting.label(target) + ":", counts, findings, WORST_SHOWN);
    }

    private static List<Block> listed(String label, String text, List<RecordedFinding> findings, int most) {
        Block lead = Block.labelled(label, Phrase.of(text));
        return findings.isEmpty()
                ? List.of(lead)
                : List.of(
                        lead,
                        new Block.Bullets(findings.stream()
                                .limit(most)
                                .map(finding -> Phrase.of(InWords.harm(finding) + ": ")
                                        .link(finding.summary(), "#" + FindingSection.rowId(finding.id())))
                                .toList()));
    }

    private static boolean isOlder(RecordedTarget one, RecordedTarget other) {
        return one.release().library().equals(other.release().library())
                && one.release().compareTo(other.release()) < 0;
    }

    private static List<Block> sinceVersion(RecordedTarget older, RecordedTarget newer) {
        List<RecordedFinding> fresh = absentFrom(older, newer);
        List<RecordedFinding> fixed = absentFrom(newer, older);
        String text = Page.counted(fresh.size(), "finding") + " that " + Quoting.label(older)
                + " was seen not to have; " + fixed.size() + " of that version's are gone.";
        return listed(Quoting.label(newer) + ":", text, fresh, CHANGES_SHOWN);
    }

    /** The findings of one target, whose smallest cases the other passes; or if it has not tried these, all their cases. */
    private static List<RecordedFinding> absentFrom(RecordedTarget other, RecordedTarget accused) {
        return accused.worstFirst().stream()
                .filter(finding -> !other.findings().containsKey(finding.id()))
                .filter(finding -> Elsewhere.of(
                                other, List.of(new Sighting(accused, finding)), Set.copyOf(finding.cases()))
                        .passes())
                .toList();
    }

    private static List<Block> sinceBaseline(RecordedTarget target, Gate gate) {
        Gate own = new Gate(gate.changes().stream()
                .filter(change -> change.target().equals(target.name()))
                .toList());
        Set<String> cases = own.changes().stream()
                .filter(change -> change.kind() == Change.Kind.NEW || change.kind() == Change.Kind.CHANGED)
                .map(Change::subject)
                .collect(Collectors.toSet());
        List<RecordedFinding> fresh = target.worstFirst().stream()
                .filter(finding -> finding.cases().stream().anyMatch(cases::contains))
                .toList();
        return listed(Quoting.label(target) + ", since the baseline:", own.counts() + ".", fresh, CHANGES_SHOWN);
    }
}
