package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Value;

/**
 * Which source byte reached which place, as a probe reports it: a list of runs {@code [to, length, from]} in rising
 * order, where {@code from} is an offset in the source or {@code GARBAGE}. Bytes in no run were not touched.
 * {@code [REPEAT, k, times, to, from]} stands for the {@code k} runs before it that many times more, each time moved by
 * those two distances.
 */
public final class Moves {
    private static final Value GARBAGE = new Value.Sym("GARBAGE");
    private static final Value REPEAT = new Value.Sym("REPEAT");
    private static final int LONGEST_PERIOD = 32;
    private static final int SHORT_LIST = 8;

    /** One run; {@code from} is {@link #NOWHERE} for garbage. */
    record Run(long to, long length, long from) {
        static final long NOWHERE = Long.MIN_VALUE;

        Run moved(long by, long sourceBy) {
            return new Run(to + by, length, from == NOWHERE ? NOWHERE : from + sourceBy);
        }
    }

    private Moves() {}

    /** Empty if the value is not a list of runs. */
    static Optional<List<Run>> parse(Value value) {
        if (!(value instanceof Value.Items list)) {
            return Optional.empty();
        }
        List<Run> runs = new ArrayList<>();
        for (Value item : list.items()) {
            if (!(item instanceof Value.Items fields) || !add(fields.items(), runs)) {
                return Optional.empty();
            }
        }
        return Optional.of(runs);
    }

    private static boolean add(List<Value> fields, List<Run> runs) {
        long[] n = fields.stream()
                .mapToLong(field -> field instanceof Value.Num number ? number.value() : Run.NOWHERE)
                .toArray();
        if (n.length == 3) {
            return n[1] > 0 && n[1] <= 2L * Buffer.MOST_BYTES && runs.add(new Run(n[0], n[1], n[2]));
        }
        if (n.length != 5
                || !fields.get(0).equals(REPEAT)
                || n[1] < 1
                || n[1] > runs.size()
                || n[2] > 2L * Buffer.MOST_BYTES / n[1]) {
            return false;
        }
        for (long i = 0; i < n[1] * n[2]; i++) {
            runs.add(runs.get(runs.size() - (int) n[1]).moved(n[3], n[4]));
        }
        return true;
    }

    /** The same moves with regular stretches folded, which keeps long messages short in a results file. */
    public static Value folded(Value moves) {
        return parse(moves)
                .filter(runs -> runs.size() > SHORT_LIST)
                .map(Moves::fold)
                .orElse(moves);
    }

    private static Value fold(List<Run> runs) {
        List<Value> items = new ArrayList<>();
        int start = 0;
        while (start < runs.size()) {
            int period = 1;
            int times = 0;
            for (int k = 1; k <= LONGEST_PERIOD; k++) {
                int repeats = repeats(runs, start, k);
                if (repeats > 1 && k * (repeats + 1) > period * (times + 1) + k) {
                    period = k;
                    times = repeats;
                }
            }
            for (Run run : runs.subList(start, start + period)) {
                items.add(Value.list(
                        Value.of(run.to),
                        Value.of(run.length),
                        run.from == Run.NOWHERE ? GARBAGE : Value.of(run.from)));
            }
            if (times > 0) {
                Run first = runs.get(start);
                Run next = runs.get(start + period);
                items.add(Value.list(
                        REPEAT,
                        Value.of(period),
                        Value.of(times),
                        Value.of(next.to - first.to),
                        Value.of(next.from - first.from)));
            }
            start += period * (times + 1);
        }
        return new Value.Items(items);
    }

    private static int repeats(List<Run> runs, int start, int period) {
        if (start + period >= runs.size()) {
            return 0;
        }
        long by = runs.get(start + period).to - runs.get(start).to;
        long sourceBy = runs.get(start + period).from - runs.get(start).from;
        int end = start + period;
        while (end < runs.size() && runs.get(end).equals(runs.get(end - period).moved(by, sourceBy))) {
            end++;
        }
        return (end - start) / period - 1;
    }
}
