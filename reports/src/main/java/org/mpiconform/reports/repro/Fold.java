package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/** Stretches of bytes, with what is regular about them folded into loops. */
sealed interface Fold {
    int LONGEST_PERIOD = 32;
    int FEWEST_TURNS = 3;

    /** The first stretch. */
    Demand.Stretch first();

    /** Whether two are alike but for where they start. */
    boolean resembles(Fold other);

    /** One stretch. */
    record Single(Demand.Stretch first) implements Fold {
        @Override
        public boolean resembles(Fold other) {
            return other instanceof Single single
                    && first.length() == single.first.length()
                    && first.content() == single.first.content();
        }
    }

    /** A body, moved by {@code by} in the destination and {@code fromBy} in the source at each turn. */
    record Loop(int turns, long by, long fromBy, List<Fold> body) implements Fold {
        @Override
        public Demand.Stretch first() {
            return body.get(0).first();
        }

        @Override
        public boolean resembles(Fold other) {
            return other instanceof Loop loop
                    && turns == loop.turns
                    && by == loop.by
                    && fromBy == loop.fromBy
                    && body.size() == loop.body.size()
                    && IntStream.range(0, body.size())
                            .allMatch(i -> isMoved(
                                    body.get(i),
                                    loop.body.get(i),
                                    loop.first().at() - first().at(),
                                    loop.first().from() - first().from()));
        }
    }

    static List<Fold> of(List<Demand.Stretch> stretches) {
        List<Fold> folds = stretches.stream().<Fold>map(Single::new).toList();
        for (int before = Integer.MAX_VALUE; folds.size() < before; folds = once(folds)) {
            before = folds.size();
        }
        return folds;
    }

    /** Joins neighbours that continue each other; with {@code byValue}, wherever they come from. */
    static List<Demand.Stretch> joined(List<Demand.Stretch> stretches, boolean byValue) {
        List<Demand.Stretch> joined = new ArrayList<>();
        for (int start = 0, end; start < stretches.size(); start = end) {
            Demand.Stretch first = stretches.get(start);
            StringBuilder hex = new StringBuilder(byValue ? first.bytes().hex() : "");
            int length = first.length();
            for (end = start + 1; end < stretches.size(); end++) {
                Demand.Stretch next = stretches.get(end);
                if (next.at() != first.at() + length
                        || next.content() != first.content()
                        || next.content() == Demand.Content.TRUTH
                        || (!byValue && (next.from() != first.from() + length || next.rank() != first.rank()))) {
                    break;
                }
                length += next.length();
                hex.append(byValue ? next.bytes().hex() : "");
            }
            joined.add(new Demand.Stretch(
                    first.at(), length, first.content(), first.rank(), first.from(), new Value.Bytes(hex.toString())));
        }
        return joined;
    }

    private static boolean isMoved(Fold model, Fold other, long by, long fromBy) {
        return other.first().at() - model.first().at() == by
                && other.first().from() - model.first().from() == fromBy
                && model.resembles(other);
    }

    private static List<Fold> once(List<Fold> folds) {
        List<Fold> folded = new ArrayList<>();
        for (int start = 0, taken; start < folds.size(); start += taken) {
            Fold best = folds.get(start);
            taken = 1;
            for (int period = 1; period <= LONGEST_PERIOD && start + period * FEWEST_TURNS <= folds.size(); period++) {
                long by = folds.get(start + period).first().at() - best.first().at();
                long fromBy =
                        folds.get(start + period).first().from() - best.first().from();
                int end = start + period;
                while (end < folds.size() && isMoved(folds.get(end - period), folds.get(end), by, fromBy)) {
                    end++;
                }
                int turns = (end - start) / period;
                if (turns >= FEWEST_TURNS) {
                    best = new Loop(turns, by, fromBy, folds.subList(start, start + period));
                    taken = turns * period;
                    break;
                }
            }
            folded.add(best);
        }
        return folded;
    }

    /** Statements for all elements of the folds. {@code assignment} has a place for an index on each side. */
    static List<String> statements(Source code, List<Fold> folds, String assignment) {
        return statements(code, folds, assignment, List.of(), List.of());
    }

    private static List<String> statements(
            Source code, List<Fold> folds, String assignment, List<Long> steps, List<Long> fromSteps) {
        List<Demand.Stretch> singles =
                folds.stream().filter(Single.class::isInstance).map(Fold::first).toList();
        List<String> lines = new ArrayList<>(
                code.table(singles, assignment.formatted("%1$s" + offset(0, steps), "%2$s" + offset(0, fromSteps))));
        boolean tabled = !lines.isEmpty();
        for (Fold fold : folds) {
            Demand.Stretch first = fold.first();
            if (fold instanceof Loop loop) {
                lines.addAll(code.loop(
                        counter(steps.size()),
                        "0",
                        Integer.toString(loop.turns),
                        statements(code, loop.body, assignment, with(steps, loop.by), with(fromSteps, loop.fromBy))));
            } else if (!tabled && first.length() == 1) {
                lines.add(assignment.formatted(index(first.at(), steps), index(first.from(), fromSteps)));
            } else if (!tabled) {
                Fold one = new Single(Demand.Stretch.copied(first.at(), 1, 0, first.from()));
                lines.addAll(statements(
                        code, List.of(new Loop(first.length(), 1, 1, List.of(one))), assignment, steps, fromSteps));
            }
        }
        return lines;
    }

    private static List<Long> with(List<Long> steps, long step) {
        return Stream.concat(steps.stream(), Stream.of(step)).toList();
    }

    private static String index(long start, List<Long> steps) {
        String sum = offset(start, steps);
        return sum.isEmpty() ? "0" : sum.startsWith(" + ") ? sum.substring(3) : "-" + sum.substring(3);
    }

    /** Such as {@code 8 + 4 * i}, for a start and its step in each enclosing loop. */
    static String offset(long start, List<Long> steps) {
        StringBuilder text = new StringBuilder(start == 0 ? "" : (start < 0 ? " - " : " + ") + Math.abs(start));
        for (int depth = 0; depth < steps.size(); depth++) {
            long step = steps.get(depth);
            if (step != 0) {
                text.append(step < 0 ? " - " : " + ")
                        .append(Math.abs(step) == 1 ? "" : Math.abs(step) + " * ")
                        .append(counter(depth));
            }
        }
        return text.toString();
    }

    static String counter(int depth) {
        return depth < 3 ? "ijk".substring(depth, depth + 1) : "i" + depth;
    }
}
