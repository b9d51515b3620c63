package org.mpiconform.runner.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Readings;
import org.mpiconform.results.Stance;

/** Works out, per question, the readings that fit all of a library's answers. Questions are solved together. */
public final class Profiler {
    private static final List<Set<Reading>> COMBINATIONS = combinations();

    /** For each different thing that answers have said, the first that said it. */
    private final Map<Set<Set<Reading>>, Stance.Witness> evidence = new LinkedHashMap<>();

    private final Set<Question> asked = EnumSet.noneOf(Question.class);

    /** The combinations that one answer leaves standing. */
    private record Constraint(BitSet standing, Stance.Witness witness) {
        List<Question> questions() {
            return witness.observation().judgement().questions();
        }
    }

    private static List<Set<Reading>> combinations() {
        return Readings.explore(readings -> {
            Arrays.stream(Reading.values()).forEach(readings::follow);
            return readings.taken();
        });
    }

    public void add(Judged judged) {
        judged.evidence().forEach(each -> evidence.putIfAbsent(each.possible(), each.witness()));
        asked.addAll(judged.asked());
    }

    public Map<Question, Stance> profile() {
        List<Constraint> constraints = new ArrayList<>();
        evidence.forEach((possible, witness) -> constraints.add(new Constraint(standing(possible), witness)));
        constraints.sort(
                Comparator.comparingInt(constraint -> constraint.questions().size()));
        Map<Question, Stance> profile = new EnumMap<>(Question.class);
        List<Constraint> kept = new ArrayList<>();
        BitSet standing = standing(Set.of(Set.of()));
        for (Constraint constraint : constraints) {
            if (standing.intersects(constraint.standing)) {
                standing.and(constraint.standing);
                kept.add(constraint);
            } else {
                conflict(constraint, kept, profile);
            }
        }
        for (Question question : Question.values()) {
            profile.putIfAbsent(question, stance(question, standing, kept));
        }
        return profile;
    }

    private static BitSet standing(Set<Set<Reading>> possible) {
        BitSet standing = new BitSet();
        for (int i = 0; i < COMBINATIONS.size(); i++) {
            standing.set(i, possible.stream().anyMatch(COMBINATIONS.get(i)::containsAll));
        }
        return standing;
    }

    /** Blames the questions that the answer shares with the one it contradicts, or with the last that it takes to. */
    private static void conflict(Constraint late, List<Constraint> kept, Map<Question, Stance> profile) {
        BitSet left = (BitSet) late.standing.clone();
        Constraint other = kept.stream()
                .filter(early -> !early.standing.intersects(late.standing))
                .findFirst()
                .orElse(null);
        for (int i = 0; other == null; i++) {
            left.and(kept.get(i).standing);
            other = left.isEmpty() ? kept.get(i) : null;
        }
        List<Question> shared =
                late.questions().stream().filter(other.questions()::contains).toList();
        for (Question question : shared.isEmpty() ? late.questions() : shared) {
            profile.putIfAbsent(question, new Stance(Stance.INCONSISTENT, List.of(other.witness, late.witness)));
        }
    }

    private Stance stance(Question question, BitSet standing, List<Constraint> kept) {
        List<Reading> fitting = new ArrayList<>(question.readings().stream()
                .filter(reading ->
                        standing.stream().anyMatch(i -> COMBINATIONS.get(i).contains(reading)))
                .toList());
        // A library that was asked, and never used the freedom of the wider reading, follows the strict one.
        if (asked.contains(question) && fitting.size() > 1) {
            fitting.removeIf(Reading::relaxesLiteral);
        }
        if (fitting.size() != 1) {
            return new Stance(Stance.UNDETERMINED, List.of());
        }
        List<Stance.Witness> witnesses = kept.stream()
                .filter(constraint -> constraint.questions().contains(question)
                        && constraint.standing.cardinality() < COMBINATIONS.size())
                .map(Constraint::witness)
                .limit(1)
                .toList();
        return new Stance(fitting.get(0).id(), witnesses);
    }
}
