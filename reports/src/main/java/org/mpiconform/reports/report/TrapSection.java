package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** Where libraries answer differently and none is wrong. */
final class TrapSection {
    /** A library's answer at one place. */
    private record Answer(RecordedTarget target, RecordedObservation observation) {}

    /** The first place in a case at which the libraries part. */
    private record Parting(RecordedCase subject, List<Answer> answers) {
        boolean allGaveValues() {
            return answers.stream()
                    .allMatch(answer -> answer.observation.value().isPresent());
        }

        RecordedObservation first() {
            return answers.get(0).observation;
        }
    }

    /** Partings are one trap if they concern the same output under the same clause. */
    private record Trap(String clause, String what, boolean permitted) {
        static Trap of(Parting parting) {
            RecordedObservation first = parting.first();

            String clause = first.clauses().stream().findFirst().orElse("");
            String call = first.call().replaceFirst("_[cx]$", "");
            boolean makesType =
                    first.step().contains(":") && MEASURES.contains(first.output()) && !call.contains("_get_");
            return new Trap(
                    clause,
                    !parting.allGaveValues()
                            ? "Whether and how the call fails"
                            : makesType
                                    ? "The " + first.output() + " of a new type"
                                    : "What " + call + " gives for " + first.output(),
                    parting.answers.stream().allMatch(answer -> answer.observation.verdict() == Verdict.PASS));
        }
    }

    private static final Set<String> MEASURES = Set.copyOf(Call.DUP.outputs(Form.PLAIN));
    private static final int LONGEST_CELL = 24;

    private TrapSection() {}

    /** The built-in implementation is no library that a program has to be portable to. */
    static List<Block> of(List<RecordedTarget> all) {
        List<RecordedTarget> targets =
                all.stream().filter(target -> !target.isBuiltIn()).toList();
        Block heading = new Block.Heading("traps", "Portability traps");
        if (targets.size() < 2) {
            return List.of(heading, Block.text("It takes two libraries to find these, the built-in one not counted."));
        }
        Set<String> ids = new LinkedHashSet<>();
        targets.forEach(target -> ids.addAll(target.cases().keySet()));
        Map<Trap, List<Parting>> traps = new TreeMap<>(Comparator.comparing(Trap::permitted, Comparator.reverseOrder())
                .thenComparing(Trap::clause)
                .thenComparing(Trap::what));
        ids.forEach(id -> parting(id, targets)
                .ifPresent(parting -> traps.computeIfAbsent(Trap.of(parting), key -> new ArrayList<>())
                        .add(parting)));
        if (traps.isEmpty()) {
            long shared = ids.stream()
                    .filter(id -> targets.stream()
                                    .filter(target -> target.cases().containsKey(id))
                                    .count()
                            > 1)
                    .count();
            return List.of(
                    heading,
                    Block.text(
                            shared == 0
                                    ? "These libraries have run no case in common."
                                    : "None shows in the " + Page.counted(shared, "case")
                                            + " that these libraries have in common."));
        }
        return List.of(
                heading,
                Block.text("The libraries differ here, and no answer is wrong: the standard permits each, or leaves it"
                        + " unspecified, as it does for an erroneous program. Each row shows one case. A library"
                        + " is compared up to its first answer that is wrong, disputed or missing."),
                new Block.Table(
                        Quoting.header("what differs", targets),
                        traps.entrySet().stream()
                                .map(trap -> row(trap.getKey(), trap.getValue(), targets))
                                .toList()));
    }

    /** A library leaves the comparison at its first answer that is wrong, disputed or missing. */
    private static Optional<Parting> parting(String id, List<RecordedTarget> targets) {
        Map<String, RecordedCase> running = new HashMap<>();
        RecordedCase subject = null;
        for (RecordedTarget target : targets) {
            RecordedCase result = target.cases().get(id);
            subject = subject == null ? result : subject;
            if (result != null && subject != null && result.text().equals(subject.text())) {
                running.put(target.name(), result);
            }
        }
        for (int index = 0; subject != null && running.size() > 1; index++) {
            List<Answer> answers = answersAt(index, targets, running);
            if (answers.stream().skip(1).anyMatch(answer -> !alike(answers.get(0), answer))) {
                return Optional.of(new Parting(subject, answers));
            }
        }
        return Optional.empty();
    }

    private static List<Answer> answersAt(int index, List<RecordedTarget> targets, Map<String, RecordedCase> running) {
        List<Answer> answers = new ArrayList<>();
        for (RecordedTarget target : targets) {
            RecordedCase result = running.get(target.name());
            RecordedObservation each =
                    result == null || index >= result.observations().size()
                            ? null
                            : result.observations().get(index);
            if (each != null
                    && (each.verdict() == Verdict.PASS || each.verdict() == Verdict.UNSPECIFIED)
                    && each.seen() != null
                    && answers.stream()
                            .allMatch(other -> other.observation.path().equals(each.path()))) {
                answers.add(new Answer(target, each));
            } else {
                running.remove(target.name());
            }
        }
        return answers;
    }

    private static boolean alike(Answer one, Answer other) {
        RecordedObservation a = one.observation;
        RecordedObservation b = other.observation;
        if (Objects.equals(a.seen(), b.seen())) {
            return true;
        }
        return a.value().orElse(null) instanceof Value.Items these
                && b.value().orElse(null) instanceof Value.Items those
                && alike(
                        these,
                        one.target.tested().platform(),
                        those,
                        other.target.tested().platform());
    }

    /** An array of arguments holds each library's own numbers for the standard's constants, which is no difference. */
    private static boolean alike(Value one, Platform here, Value other, Platform there) {
        if (one instanceof Value.Items these && other instanceof Value.Items those) {
            return these.items().size() == those.items().size()
                    && IntStream.range(0, these.items().size())
                            .allMatch(i -> alike(
                                    these.items().get(i), here, those.items().get(i), there));
        }
        return one.equals(other)
                || (one instanceof Value.Num a
                        && other instanceof Value.Num b
                        && here.constants().entrySet().stream()
                                .anyMatch(constant -> constant.getValue() == a.value()
                                        && Objects.equals(there.constants().get(constant.getKey()), b.value())));
    }

    private static Row row(Trap trap, List<Parting> partings, List<RecordedTarget> targets) {
        Parting smallest = Collections.min(
                partings,
                Comparator.comparingInt((Parting parting) -> -parting.answers.size())
                        .thenComparingInt(
                                parting -> parting.subject.lines().code().length()));
        RecordedObservation first = smallest.first();
        List<Block> details = new ArrayList<>();
        if (!trap.clause.isEmpty()) {
            details.add(Quoting.clause(trap.clause, Quoting.newestEdition(targets)));
        }
        details.add(Block.labelled(
                "Case:",
                Phrase.ofCode(smallest.subject.id())
                        .text((partings.size() > 1 ? ", and " + (partings.size() - 1) + " more" : "")
                                + (first.note().isEmpty() ? "" : "; " + first.note()))));
        details.add(Quoting.upTo(smallest.subject.lines(), first));
        details.add(new Block.Table(
                List.of("library", "observed"),
                smallest.answers.stream()
                        .map(answer -> Row.of(
                                Phrase.of(answer.target.name()),
                                List.of(new Cell(Cell.Tone.PLAIN, Quoting.observed(answer.observation)))))
                        .toList()));
        String kind = trap.permitted ? "permitted" : "unspecified";
        return new Row(
                Row.id(String.join("-", "trap", kind, trap.clause, trap.what).toLowerCase(Locale.ROOT)),
                Phrase.of(trap.what + ", " + kind + (trap.clause.isEmpty() ? "" : " by "))
                        .code(trap.clause),
                targets.stream().map(target -> cell(smallest, target)).toList(),
                details,
                true);
    }

    private static Cell cell(Parting parting, RecordedTarget target) {
        return parting.answers.stream()
                .filter(answer -> answer.target.name().equals(target.name()))
                .findFirst()
                .map(answer -> cell(parting, answer.observation))
                .orElse(Cell.of(Cell.Tone.QUIET, "not compared"));
    }

    private static Cell cell(Parting parting, RecordedObservation seen) {
        if (seen.seen() instanceof Outcome.Failed failed) {
            return Cell.plain(
                    failed.how() == Outcome.How.ERROR
                            ? failed.detail()
                            : failed.how().name().toLowerCase(Locale.ROOT));
        }
        if (!parting.allGaveValues()) {
            return Cell.plain(Observation.SUCCESS);
        }
        if (InWords.isData(seen)) {
            List<Optional<Value>> outcomes = parting.answers.stream()
                    .map(answer -> answer.observation.value())
                    .distinct()
                    .toList();
            return Cell.plain("data " + (char) ('A' + outcomes.indexOf(seen.value())));
        }
        // Of a long answer, the part at which the answers begin to differ.
        String answer = seen.observed();
        int common = parting.answers.stream()
                .mapToInt(other -> Arrays.mismatch(
                        answer.toCharArray(), other.observation.observed().toCharArray()))
                .filter(at -> at >= 0)
                .min()
                .orElse(0);
        return Cell.code(
                answer.length() > LONGEST_CELL && common > LONGEST_CELL / 2
                        ? "..." + Page.shortened(answer.substring(common - LONGEST_CELL / 4), LONGEST_CELL - 3)
                        : Page.shortened(answer, LONGEST_CELL));
    }
}
