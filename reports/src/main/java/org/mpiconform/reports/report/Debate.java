package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.reports.document.Block;
import org.mpiconform.results.Stance;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.text.Page;

/** The answers of some libraries that bear on one question, and the few of them that show each library's reading. */
final class Debate {
    /** Those that turn on one question alone first, then those on which every reading has something to say, then those written for people, then the short. */
    private static final Comparator<Dispute> CLEAREST_FIRST = Comparator.comparingInt(
                    (Dispute dispute) -> dispute.observation().readings().size())
            .thenComparing(dispute -> dispute.observation().readings().stream()
                    .anyMatch(reading -> reading.expected().startsWith("anything")))
            .thenComparing(dispute -> !dispute.subject().lines().hasTitle())
            .thenComparingInt(dispute -> dispute.subject().lines().code().length());

    private final Question question;
    private final List<RecordedTarget> targets;

    /** By the name of the target. */
    private final Map<String, List<Dispute>> disputes = new LinkedHashMap<>();

    Debate(Question question, List<RecordedTarget> targets) {
        this.question = question;
        this.targets = targets;
        for (RecordedTarget target : targets) {
            List<Dispute> own = new ArrayList<>();
            target.cases()
                    .values()
                    .forEach(subject -> subject.observations().forEach(observation -> {
                        if (!observation.readings().isEmpty() && observation.disputes(question.id())) {
                            own.add(new Dispute(question, target, subject, observation));
                        }
                    }));
            disputes.put(target.name(), own);
        }
    }

    private Stream<Dispute> of(RecordedTarget target) {
        return Objects.requireNonNull(disputes.get(target.name())).stream();
    }

    Stream<Dispute> all() {
        return targets.stream().flatMap(this::of);
    }

    private String stance(RecordedTarget target) {
        return target.stance(question.id()).reading();
    }

    private Stream<Dispute> witnesses(RecordedTarget target) {
        return target.stance(question.id()).witnesses().stream()
                .flatMap(id ->
                        of(target).filter(dispute -> dispute.subject().id().equals(id)).min(CLEAREST_FIRST).stream());
    }

    /** The clearest case, then any more that it takes to show why each library has its label. */
    List<Dispute> examples() {
        List<Dispute> chosen = new ArrayList<>();
        targets.stream()
                .flatMap(this::witnesses)
                .min(CLEAREST_FIRST)
                .or(() -> all().filter(Dispute::counts).min(CLEAREST_FIRST))
                .or(() -> all().min(CLEAREST_FIRST))
                .ifPresent(chosen::add);
        for (RecordedTarget target : targets) {
            if (!stance(target).equals(Stance.INCONSISTENT)) {
                show(target, stance(target), chosen);
                continue;
            }
            int shown = 0;
            for (Reading reading : question.readings()) {
                shown += show(target, reading.id(), chosen) ? 1 : 0;
            }
            // Answers can also conflict by way of a second question.
            if (shown < 2) {
                witnesses(target).forEach(witness -> add(witness, chosen));
            }
        }
        return chosen;
    }

    /** Returns whether an answer of the library fits that reading alone. Best is a case that counts on every library. */
    private boolean show(RecordedTarget target, String reading, List<Dispute> chosen) {
        if (chosen.stream().flatMap(each -> each.on(target).stream()).anyMatch(own -> own.shows(reading))) {
            return true;
        }
        return of(target)
                .filter(dispute -> dispute.shows(reading))
                .min(Comparator.comparingLong((Dispute dispute) -> -countingOn(dispute))
                        .thenComparing(CLEAREST_FIRST))
                .map(chosen::add)
                .orElse(false);
    }

    private long countingOn(Dispute dispute) {
        return targets.stream()
                .flatMap(target -> dispute.on(target).stream())
                .filter(Dispute::counts)
                .count();
    }

    private static void add(Dispute dispute, List<Dispute> chosen) {
        if (chosen.stream()
                .noneMatch(each -> each.subject().id().equals(dispute.subject().id())
                        && each.observation().isAt(dispute.observation()))) {
            chosen.add(dispute);
        }
    }

    /** The cases that do not count, in which an answer of the library does not fit a reading. */
    long exceptions(RecordedTarget target, String reading) {
        return of(target)
                .filter(dispute -> !dispute.counts() && !dispute.fitting().contains(reading))
                .map(dispute -> dispute.subject().id())
                .distinct()
                .count();
    }

    /** What a library's label does not say. */
    List<Block> reservations() {
        List<Block> blocks = new ArrayList<>();
        for (Reading reading : question.readings()) {
            List<RecordedTarget> followers = targets.stream()
                    .filter(target -> stance(target).equals(reading.id()))
                    .toList();
            String excepted = followers.stream()
                    .filter(target -> exceptions(target, reading.id()) > 0)
                    .map(target -> target.name() + " in " + Page.counted(exceptions(target, reading.id()), "case"))
                    .collect(Collectors.joining(", "));
            if (!excepted.isEmpty()) {
                blocks.add(Block.text("The reading " + reading.id() + " does not fit the answers of " + excepted
                        + ". The library also has a violation in each of them, and a fault can make an answer look like"
                        + " another reading, so they count for none."));
            }
            String unshown = followers.stream()
                    .filter(target -> of(target).noneMatch(dispute -> dispute.shows(reading.id())))
                    .map(RecordedTarget::name)
                    .collect(Collectors.joining(", "));
            if (!unshown.isEmpty()) {
                blocks.add(Block.text("No single answer of " + unshown + " fits only " + reading.id()
                        + ". It is the strictest reading that fits all the answers together."));
            }
        }
        return blocks;
    }
}
