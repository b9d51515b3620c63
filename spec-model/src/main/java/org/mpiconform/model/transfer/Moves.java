package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Value;

/**
 * Which source byte reached which place. A probe reports a list of runs {@code [to, length, from]} in rising order,
 * where {@code from} is an offset in the source or {@code GARBAGE}. Bytes in no run were not touched.
 * {@code [REPEAT, k, times, to, from]} stands for the {@code k} runs before it that many times more, each time moved by
 * those two distances.
 */
public final class Moves {
    /** Where garbage comes from. */
    public static final long NOWHERE = Long.MIN_VALUE;

    private static final Value GARBAGE = new Value.Sym("GARBAGE");
    private static final Value REPEAT = new Value.Sym("REPEAT");
    private static final int LONGEST_PERIOD = 32;
    private static final int SHORT_LIST = 8;
    private static final int FIELDS = 3;

    private long[] fields;
    private int runs;

    public Moves() {
        this(SHORT_LIST);
    }

    Moves(int room) {
        fields = new long[FIELDS * room];
    }

    public void add(long to, long length, long from) {
        if (fields.length == FIELDS * runs) {
            fields = Arrays.copyOf(fields, 4 * fields.length);
        }
        fields[FIELDS * runs] = to;
        fields[FIELDS * runs + 1] = length;
        fields[FIELDS * runs++ + 2] = from;
    }

    /** Adds a run, as a part of the last if it goes on from there on both sides. */
    void join(long to, long length, long from) {
        int last = runs - 1;
        if (last >= 0 && to(last) + length(last) == to && from(last) + length(last) == from) {
            fields[FIELDS * last + 1] += length;
        } else {
            add(to, length, from);
        }
    }

    public int runs() {
        return runs;
    }

    public long to(int run) {
        return fields[FIELDS * run];
    }

    public long length(int run) {
        return fields[FIELDS * run + 1];
    }

    public long from(int run) {
        return fields[FIELDS * run + 2];
    }

    long bytes() {
        long bytes = 0;
        for (int run = 0; run < runs; run++) {
            bytes += length(run);
        }
        return bytes;
    }

    /** The run that covers these bytes of the destination, or -1. It is sought near {@code last} first. */
    int holding(long to, long length, int last) {
        for (int run = Math.max(0, last); run <= last + 1 && run < runs; run++) {
            if (covers(run, to, length)) {
                return run;
            }
        }
        int below = 0;
        for (int above = runs; above - below > 1; ) {
            int middle = (below + above) >>> 1;
            if (to(middle) <= to) {
                below = middle;
            } else {
                above = middle;
            }
        }
        return runs > 0 && covers(below, to, length) ? below : -1;
    }

    private boolean covers(int run, long to, long length) {
        return to >= to(run) && to + length <= to(run) + length(run);
    }

    /** Whether a value lists these very runs, in this order and with none folded. */
    boolean areListedIn(Value value) {
        if (!(value instanceof Value.Items list) || list.items().size() != runs) {
            return false;
        }
        for (int run = 0; run < runs; run++) {
            if (!(list.items().get(run) instanceof Value.Items listed
                    && listed.items().size() == FIELDS
                    && number(listed.items().get(0)) == to(run)
                    && number(listed.items().get(1)) == length(run)
                    && number(listed.items().get(2)) == from(run))) {
                return false;
            }
        }
        return true;
    }

    /** Empty if the value is not a list of runs. */
    public static Optional<Moves> parse(Value value) {
        if (!(value instanceof Value.Items list)) {
            return Optional.empty();
        }
        Moves moves = new Moves(list.items().size());
        for (Value item : list.items()) {
            if (!(item instanceof Value.Items run && moves.read(run.items()))) {
                return Optional.empty();
            }
        }
        return Optional.of(moves);
    }

    private boolean read(List<Value> item) {
        if (item.size() == FIELDS) {
            long length = number(item.get(1));
            add(number(item.get(0)), length, number(item.get(2)));
            return length > 0 && length <= 2L * Buffer.MOST_BYTES;
        }
        long[] n = new long[item.size()];
        Arrays.setAll(n, i -> number(item.get(i)));
        if (n.length != 5
                || !item.get(0).equals(REPEAT)
                || n[1] < 1
                || n[1] > runs
                || n[2] > (Buffer.MOST_BYTES - runs) / n[1]) {
            return false;
        }
        for (long i = 0; i < n[1] * n[2]; i++) {
            int model = runs - (int) n[1];
            add(to(model) + n[3], length(model), from(model) == NOWHERE ? NOWHERE : from(model) + n[4]);
        }
        return true;
    }

    private static long number(Value value) {
        return value instanceof Value.Num number ? number.value() : NOWHERE;
    }

    /** The list, with regular stretches folded. */
    public Value folded() {
        List<Value> items = new ArrayList<>();
        int start = 0;
        while (start < runs) {
            int period = 1;
            int times = 0;
            for (int k = 1; runs > SHORT_LIST && k <= LONGEST_PERIOD && period * (times + 1) + k < runs - start; k++) {
                int found = repeats(start, k);
                if (found > 1 && k * (found + 1) > period * (times + 1) + k) {
                    period = k;
                    times = found;
                }
            }
            for (int run = start; run < start + period; run++) {
                items.add(Value.list(
                        Value.of(to(run)),
                        Value.of(length(run)),
                        from(run) == NOWHERE ? GARBAGE : Value.of(from(run))));
            }
            if (times > 0) {
                items.add(Value.list(
                        REPEAT,
                        Value.of(period),
                        Value.of(times),
                        Value.of(to(start + period) - to(start)),
                        Value.of(from(start + period) - from(start))));
            }
            start += period * (times + 1);
        }
        return new Value.Items(items);
    }

    private int repeats(int start, int period) {
        long by = to(start + period) - to(start);
        long sourceBy = from(start + period) - from(start);
        int end = start + period;
        while (end < runs
                && from(end) != NOWHERE
                && from(end - period) != NOWHERE
                && length(end) == length(end - period)
                && to(end) - to(end - period) == by
                && from(end) - from(end - period) == sourceBy) {
            end++;
        }
        return (end - start) / period - 1;
    }
}
