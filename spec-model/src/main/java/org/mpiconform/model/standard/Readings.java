package org.mpiconform.model.standard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The readings under which the model is run once. A question gets its literal reading unless one was chosen for it. */
public final class Readings {
    private final Map<Question, Reading> chosen;

    private Readings(Map<Question, Reading> chosen) {
        this.chosen = new LinkedHashMap<>(chosen);
    }

    public static Readings literal() {
        return new Readings(Map.of());
    }

    /**
     * Runs {@code model} once for each combination of readings that it tells apart, the literal one first. Rules ask
     * only where the answer matters, so most programs are run once.
     */
    public static <T> List<T> explore(Function<Readings, T> model) {
        return explore(Set.of(), model);
    }

    /** The same with some questions settled. */
    public static <T> List<T> explore(Set<Reading> rulings, Function<Readings, T> model) {
        List<T> results = new ArrayList<>();
        Deque<Map<Question, Reading>> pending = new ArrayDeque<>();
        Map<Question, Reading> settled = new LinkedHashMap<>();
        rulings.forEach(reading -> settled.put(reading.question(), reading));
        pending.add(settled);
        while (!pending.isEmpty()) {
            Map<Question, Reading> given = pending.remove();
            Readings readings = new Readings(given);
            results.add(model.apply(readings));
            Map<Question, Reading> prefix = new LinkedHashMap<>(given);
            for (Reading taken : readings.chosen.values()) {
                if (given.containsKey(taken.question())) {
                    continue;
                }
                for (Reading other : taken.question().readings()) {
                    prefix.put(taken.question(), other);
                    if (other != taken) {
                        pending.add(new LinkedHashMap<>(prefix));
                    }
                }
                prefix.put(taken.question(), taken);
            }
        }
        return results;
    }

    public boolean follow(Reading reading) {
        return chosen.computeIfAbsent(reading.question(), q -> q.readings().get(0)) == reading;
    }

    /** The readings of the questions that were asked. */
    public Set<Reading> taken() {
        Set<Reading> taken = EnumSet.noneOf(Reading.class);
        taken.addAll(chosen.values());
        return taken;
    }

    /** Whether no question has one reading here and another there. */
    public static boolean agree(Set<Reading> some, Set<Reading> others) {
        for (Reading one : some) {
            for (Reading other : others) {
                if (other != one && other.question() == one.question()) {
                    return false;
                }
            }
        }
        return true;
    }

    private static List<Question> clashes(Set<Reading> some, Set<Reading> others) {
        return some.stream()
                .filter(one -> others.stream().anyMatch(other -> other != one && other.question() == one.question()))
                .map(Reading::question)
                .toList();
    }

    /** The questions on which a result depends: those whose reading alone, changed, changes it. */
    public static <T> List<Question> deciding(List<? extends Map.Entry<Set<Reading>, T>> results) {
        Set<Question> deciding = EnumSet.noneOf(Question.class);
        for (Map.Entry<Set<Reading>, T> one : results) {
            for (Map.Entry<Set<Reading>, T> other : results) {
                List<Question> differing =
                        one.getValue().equals(other.getValue()) ? List.of() : clashes(one.getKey(), other.getKey());
                if (differing.size() == 1) {
                    deciding.add(differing.get(0));
                }
            }
        }
        return List.copyOf(deciding);
    }
}
