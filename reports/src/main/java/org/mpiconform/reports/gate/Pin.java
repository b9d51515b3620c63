package org.mpiconform.reports.gate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.mpiconform.reports.results.WrongAnswers;

/**
 * The way in which a case is known to fail.
 *
 * @param answers for a steady failure, the wrong answer at each place, or {@link #GARBAGE}
 * @param findings the ids of its causes
 */
record Pin(Habit habit, Map<String, String> answers, SortedSet<String> findings) {
    /** Stands for a wrong answer that is different each time. */
    static final String GARBAGE = "garbage";

    /** How much of a failure comes again, the most first. */
    enum Habit {
        /** It fails at the same places. */
        STEADY,
        /** It always fails, but not always at the same places. */
        ERRATIC,
        /** It sometimes passes. */
        INTERMITTENT;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The narrowest pin that admits all these runs, of which one at least has failed. */
    static Pin of(List<WrongAnswers> runs, SortedSet<String> findings) {
        if (runs.stream().anyMatch(WrongAnswers::isEmpty)) {
            return new Pin(Habit.INTERMITTENT, Map.of(), findings);
        }
        Map<String, String> answers = new LinkedHashMap<>(runs.get(0).byPlace());
        for (WrongAnswers run : runs) {
            if (!run.byPlace().keySet().equals(answers.keySet())) {
                return new Pin(Habit.ERRATIC, Map.of(), findings);
            }
            answers.replaceAll((place, answer) -> answer.equals(run.byPlace().get(place)) ? answer : GARBAGE);
        }
        return new Pin(Habit.STEADY, answers, findings);
    }

    boolean varies() {
        return habit != Habit.STEADY || answers.containsValue(GARBAGE);
    }

    boolean admits(WrongAnswers run) {
        return switch (habit) {
            case INTERMITTENT -> true;
            case ERRATIC -> !run.isEmpty();
            case STEADY ->
                answers.keySet().equals(run.byPlace().keySet())
                        && answers.entrySet().stream()
                                .allMatch(pinned -> pinned.getValue().equals(GARBAGE)
                                        || pinned.getValue()
                                                .equals(run.byPlace().get(pinned.getKey())));
        };
    }

    /** The first place at which a run that is not admitted departs. */
    String departure(WrongAnswers run) {
        Map<String, String> now = run.byPlace();
        return Stream.concat(answers.keySet().stream(), now.keySet().stream())
                .filter(place -> !Objects.equals(answers.get(place), now.get(place))
                        && !(GARBAGE.equals(answers.get(place)) && now.containsKey(place)))
                .findFirst()
                .map(place -> "step " + place + " was " + answers.getOrDefault(place, "not wrong") + ", is "
                        + now.getOrDefault(place, "not wrong"))
                .orElse("it always failed, and now does not");
    }
}
