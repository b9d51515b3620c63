package org.mpiconform.model.standard;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The readings under which the model is run once. A question gets its literal reading unless one was chosen for it. */
public final class Readings {
    /** One for each question, in the order in which they were chosen or asked. */
    private final List<Reading> chosen;

    private Readings(List<Reading> chosen) {
        this.chosen = chosen;
    }

    public static Readings literal() {
        return new Readings(new ArrayList<>());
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
        List<T> results = new ArrayList<>(1);
        List<Readings> all = new ArrayList<>(1);
        all.add(rulings.isEmpty() ? literal() : new Readings(new ArrayList<>(rulings)));
        for (int next = 0; next < all.size(); next++) {
            List<Reading> chosen = all.get(next).chosen;
            int given = chosen.size();
            results.add(model.apply(all.get(next)));
            for (int asked = given; asked < chosen.size(); asked++) {
                for (Reading other : chosen.get(asked).question().readings()) {
                    if (other != chosen.get(asked)) {
                        List<Reading> branch = new ArrayList<>(chosen.subList(0, asked + 1));
                        branch.set(asked, other);
                        all.add(new Readings(branch));
                    }
                }
            }
        }
        return results;
    }

    public boolean follow(Reading reading) {
        for (Reading taken : chosen) {
            if (taken.question() == reading.question()) {
                return taken == reading;
            }
        }
        Reading literal = reading.question().readings().get(0);
        chosen.add(literal);
        return literal == reading;
    }

    /** The readings of the questions that were asked. */
    public Set<Reading> taken() {
        if (chosen.isEmpty()) {
            return Set.of();
        }
        Set<Reading> taken = EnumSet.noneOf(Reading.class);
        for (Reading reading : chosen) {
            taken.add(reading);
        }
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
