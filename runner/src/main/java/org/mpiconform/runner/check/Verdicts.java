package org.mpiconform.runner.check;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.results.recorded.RecordedSite;

/** Collects what is known of each call site. A site takes the gravest outcome of its operations. */
final class Verdicts {
    /**
     * What has come of one operation.
     *
     * @param ids of its findings or of its questions
     */
    record Verdict(
            RecordedSite.Outcome outcome, String reason, String clause, List<String> ids, String note, String caseId) {
        static Verdict notJudged(String reason, String caseId) {
            return new Verdict(RecordedSite.Outcome.NOT_JUDGED, reason, "", List.of(), "", caseId);
        }
    }

    private record Entry(Verdict verdict, List<Site> sites) {}

    private final Map<Site, Set<Entry>> bySite = new LinkedHashMap<>();

    void add(List<Site> sites, Verdict verdict) {
        Entry entry = new Entry(verdict, sites.stream().distinct().toList());
        entry.sites.forEach(site ->
                bySite.computeIfAbsent(site, key -> new LinkedHashSet<>()).add(entry));
    }

    List<RecordedSite> recorded(String target) {
        return bySite.entrySet().stream()
                .map(each -> recorded(target, each.getKey(), each.getValue()))
                .sorted(RecordedSite.WORST_FIRST)
                .toList();
    }

    private static RecordedSite recorded(String target, Site site, Set<Entry> entries) {
        Entry worst = Collections.min(entries, Comparator.comparing(entry -> entry.verdict.outcome));
        RecordedSite.Outcome outcome = worst.verdict.outcome;
        List<Verdict> alike = entries.stream()
                .map(Entry::verdict)
                .filter(verdict -> verdict.outcome == outcome)
                .toList();
        List<String> ids = alike.stream()
                .flatMap(verdict -> verdict.ids.stream())
                .distinct()
                .toList();
        long clean = entries.stream()
                .filter(entry -> entry.verdict.outcome == RecordedSite.Outcome.CLEAN)
                .count();
        Stream<String> others = Stream.of(clean + " of its other operations " + (clean == 1 ? "is" : "are") + " clean")
                .filter(any -> clean > 0 && outcome != RecordedSite.Outcome.CLEAN);
        return new RecordedSite(
                target,
                site.place(),
                site.call(),
                outcome,
                site.frames(),
                worst.verdict.reason,
                worst.verdict.clause,
                worst.sites.stream()
                        .filter(other -> outcome == RecordedSite.Outcome.PROGRAM_ERROR && !other.equals(site))
                        .map(Site::described)
                        .toList(),
                outcome == RecordedSite.Outcome.LIBRARY_DEFECT ? ids : List.of(),
                outcome == RecordedSite.Outcome.READING_DEPENDENT ? ids : List.of(),
                Stream.concat(alike.stream().map(Verdict::note), others)
                        .filter(note -> !note.isEmpty())
                        .distinct()
                        .toList(),
                alike.stream()
                        .map(Verdict::caseId)
                        .filter(id -> !id.isEmpty())
                        .distinct()
                        .toList());
    }
}
