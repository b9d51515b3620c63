package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** Answers "is this safe on that library?" for each constructor, basic type, operation and call that the cases use. */
final class SafetySection {
    private static final String EXTERNAL32 = "external32";
    private static final Pattern WORD = Pattern.compile("\\w+");

    /** By a word of the case language, what it stands for, in the order of the rows. */
    private static final Map<String, String> SUBJECTS = subjects();

    /** How the cases that use one subject fare on one library. */
    private static final class Tally {
        int judged;
        int failing;

        /** The ids of the findings that list its failing cases. */
        final Set<String> findings = new HashSet<>();
    }

    private SafetySection() {}

    private static Map<String, String> subjects() {
        Map<String, String> subjects = new LinkedHashMap<>();
        Consumer<Call> addCall = call -> call.procedure()
                .ifPresent(procedure -> procedure
                        .forms()
                        .keySet()
                        .forEach(form -> subjects.put(form.word(call.word()), procedure.name(form.narrow()))));
        Arrays.stream(Call.values()).filter(Call::isConstructor).forEach(addCall);
        subjects.put(EXTERNAL32, EXTERNAL32);
        Stream.of(Sort.TYPE, Sort.OP)
                .flatMap(sort -> sort.symbols().stream())
                .filter(symbol -> !symbol.equals(Value.DATATYPE_NULL.name()))
                .forEach(symbol -> subjects.put(symbol, "MPI_" + symbol));
        Arrays.stream(Call.values()).forEach(addCall);
        return subjects;
    }

    static List<Block> of(List<RecordedTarget> targets) {
        Map<String, Set<String>> used = new HashMap<>();
        List<Map<String, Tally>> tallies =
                targets.stream().map(target -> tallies(target, used)).toList();
        return List.of(
                new Block.Heading("safety", "Is it safe?"),
                Block.text("By constructor, basic type, operation and call. ✗ A finding needs it, or fails in it."
                        + " △ Cases that use it fail, but their findings do not need it: open the row to see what does."
                        + " ✓ All cases that use it pass."),
                new Block.Table(
                        Quoting.header("what a program uses", targets),
                        SUBJECTS.values().stream()
                                .distinct()
                                .filter(subject -> tallies.stream().anyMatch(each -> each.containsKey(subject)))
                                .map(subject -> row(subject, targets, tallies))
                                .toList()));
    }

    /** {@code used} keeps the subjects of each text, since the libraries have the same cases. */
    private static Map<String, Tally> tallies(RecordedTarget target, Map<String, Set<String>> used) {
        Map<String, Tally> tallies = new HashMap<>();
        Map<String, SortedSet<String>> causes = target.findingsByCase();
        Set<String> judged = target.judged().collect(Collectors.toSet());
        for (RecordedCase each : target.cases().values()) {
            for (String subject : used.computeIfAbsent(each.text(), text -> subjectsOf(each.lines()))) {
                Tally tally = tallies.computeIfAbsent(subject, key -> new Tally());
                tally.judged += judged.contains(each.id()) ? 1 : 0;
                tally.failing += each.verdict() == Verdict.VIOLATION ? 1 : 0;
                tally.findings.addAll(causes.getOrDefault(each.id(), Collections.emptySortedSet()));
            }
        }
        return tallies;
    }

    private static Set<String> subjectsOf(CaseText text) {
        return WORD.matcher(text.code())
                .results()
                .map(MatchResult::group)
                .flatMap(word -> Stream.of(word, word.contains("pack_external") ? EXTERNAL32 : word))
                .flatMap(word -> Stream.ofNullable(SUBJECTS.get(word)))
                .collect(Collectors.toSet());
    }

    private static Row row(String subject, List<RecordedTarget> targets, List<Map<String, Tally>> tallies) {
        List<Cell> cells = new ArrayList<>();
        List<Block> details = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            Tally tally = tallies.get(i).getOrDefault(subject, new Tally());
            Map<Boolean, List<RecordedFinding>> needing = targets.get(i).worstFirst().stream()
                    .filter(finding -> involves(finding, subject) || tally.findings.contains(finding.id()))
                    .collect(Collectors.partitioningBy(finding -> involves(finding, subject)));
            List<RecordedFinding> own = Objects.requireNonNull(needing.get(true));
            cells.add(cell(tally, own));
            details.addAll(links(Quoting.label(targets.get(i)) + ", because of it:", own));
            details.addAll(links(
                    Quoting.label(targets.get(i)) + ", for other causes:", Objects.requireNonNull(needing.get(false))));
        }
        return new Row(
                Row.id("use-" + subject),
                Phrase.ofCode(subject),
                cells,
                details,
                cells.stream()
                                .map(Cell::tone)
                                .filter(tone -> tone != Cell.Tone.QUIET)
                                .distinct()
                                .count()
                        > 1);
    }

    private static boolean involves(RecordedFinding finding, String subject) {
        return finding.diagnosis().involves().contains(subject)
                || subject.equals(SUBJECTS.get(finding.shown().call()));
    }

    private static Cell cell(Tally tally, List<RecordedFinding> own) {
        String cases = tally.failing + " of " + Page.counted(tally.judged, "case") + " fail";
        if (!own.isEmpty()) {
            return Cell.of(Cell.Tone.BAD, InWords.harm(own.get(0)) + "; " + cases);
        }
        if (tally.judged == 0) {
            return Cell.of(Cell.Tone.QUIET, "not judged");
        }
        return tally.failing > 0
                ? Cell.of(Cell.Tone.ODD, cases)
                : Cell.of(Cell.Tone.GOOD, Page.counted(tally.judged, "case"));
    }

    private static List<Block> links(String label, List<RecordedFinding> findings) {
        return findings.isEmpty()
                ? List.of()
                : List.of(Block.labelled(
                        label,
                        Phrase.joined(
                                findings.stream()
                                        .map(finding -> Phrase.EMPTY.link(
                                                finding.summary(), "#" + FindingSection.rowId(finding.id())))
                                        .toList(),
                                "; ")));
    }
}
