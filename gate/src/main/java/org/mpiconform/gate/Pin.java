package org.mpiconform.gate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;
import org.mpiconform.results.WrongAnswers;

/**
 * The way in which a case is known to fail.
 *
 * @param answers for a steady failure, the wrong answer at each place, {@link #GARBAGE} or {@link #ANYTHING}
 * @param findings the ids of its causes
 */
record Pin(Habit habit, Map<String, String> answers, SortedSet<String> findings) {
    /** Stands for a wrong answer that is different each time. */
    static final String GARBAGE = "garbage";

    /** The same where the call also crashes, hangs or raises an error at times. */
    static final String ANYTHING = "anything";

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
            answers.replaceAll((place, answer) ->
                    covering(answer, Objects.requireNonNull(run.byPlace().get(place))));
        }
        return new Pin(Habit.STEADY, answers, findings);
    }

    private static String covering(String pinned, String answer) {
        if (admits(pinned, answer)) {
            return pinned;
        }
        return WrongAnswers.isFailure(pinned) || WrongAnswers.isFailure(answer) ? ANYTHING : GARBAGE;
    }

    private static boolean admits(@Nullable String pinned, String answer) {
        return answer.equals(pinned)
                || ANYTHING.equals(pinned)
                || (GARBAGE.equals(pinned) && !WrongAnswers.isFailure(answer));
    }

    boolean varies() {
        return habit != Habit.STEADY || answers.containsValue(GARBAGE) || answers.containsValue(ANYTHING);
    }

    boolean admits(WrongAnswers run) {
        return switch (habit) {
            case INTERMITTENT -> true;
            case ERRATIC -> !run.isEmpty();
            case STEADY ->
                answers.keySet().equals(run.byPlace().keySet())
                        && run.byPlace().entrySet().stream()
                                .allMatch(now -> admits(answers.get(now.getKey()), now.getValue()));
        };
    }

    /** What is pinned of some steps alone. */
    Pin at(Set<String> steps) {
        Map<String, String> some = new LinkedHashMap<>(answers);
        some.keySet().removeIf(place -> !steps.contains(WrongAnswers.stepOf(place)));
        return new Pin(habit, some, findings);
    }

    /** The first place at which a run that is not admitted departs. A new failure comes first, since it may hide later steps. */
    String departure(WrongAnswers run) {
        for (Map.Entry<String, String> now : run.byPlace().entrySet()) {
            if (!admits(answers.get(now.getKey()), now.getValue())) {
                return "step " + now.getKey() + " was " + before(now.getKey(), now.getValue()) + ", is "
                        + now.getValue();
            }
        }
        return answers.entrySet().stream()
                .filter(pinned -> !run.byPlace().containsKey(pinned.getKey()))
                .findFirst()
                .map(pinned -> "step " + pinned.getKey() + " was " + pinned.getValue() + ", is not wrong")
                .orElse("it always failed, and now does not");
    }

    /** A failure has the whole step for its place, and a wrong answer one output of it. */
    private String before(String place, String now) {
        return at(Set.of(WrongAnswers.stepOf(place))).answers.entrySet().stream()
                .filter(pinned -> pinned.getKey().equals(place)
                        || WrongAnswers.isFailure(now)
                        || WrongAnswers.isFailure(pinned.getValue()))
                .findFirst()
                .map(Map.Entry::getValue)
                .orElse("not wrong");
    }
}
