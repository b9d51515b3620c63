package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Value;

/**
 * Which source byte reached which place. A probe reports a list of runs {@code [to, length, from]} in rising order,
 * where {@code from} is an offset in the source or {@code GARBAGE}. In a collective a fourth item is the rank
 * of that source, unless it is zero. Bytes in no run were not touched.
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

    /** A source is one number here: its rank stands above this many bits of offset. */
    private static final int OFFSET_BITS = 44;

    private static final int MAX_RUNS = 1 << 25;

    private long[] fields;
    private int runs;

    public Moves() {
        fields = new long[FIELDS * 2];
    }

    public static long from(long rank, long offset) {
        return (rank << OFFSET_BITS) + offset;
    }

    static int rankOf(long from) {
        return (int) ((from + (1L << (OFFSET_BITS - 1))) >> OFFSET_BITS);
    }

    static long offsetOf(long from) {
        return from - from(rankOf(from), 0);
    }

    public void add(long to, long length, long from) {
        if (fields.length == FIELDS * runs) {
            fields = Arrays.copyOf(fields, 2 * fields.length);
        }
        fields[FIELDS * runs] = to;
        fields[FIELDS * runs + 1] = length;
        fields[FIELDS * runs++ + 2] = from;
    }

    /** Adds a run, as a part of the last if it goes on from there on both sides. */
    public void join(long to, long length, long from) {
        int last = runs - 1;
        if (last >= 0 && to(last) + length(last) == to && fromAt(last, to) == from) {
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

    /** The source of the byte at a place, if a run reached that far. */
    public long fromAt(int run, long at) {
        return from(run) == NOWHERE ? NOWHERE : from(run) + at - to(run);
    }

    Cursor cursor() {
        return new Cursor();
    }

    /** Goes through the places of the destination in rising order. The runs must not overlap. */
    final class Cursor {
        private final int[] order = new int[runs];
        private int passed;
        private boolean inside;

        private Cursor() {
            long[] starts = new long[runs];
            Arrays.setAll(starts, Moves.this::to);
            Arrays.sort(starts);
            for (int run = 0; run < runs; run++) {
                order[starts[run] == to(run) ? run : Arrays.binarySearch(starts, to(run))] = run;
            }
        }

        /** Moves on to a place, and says whether a run has it. */
        boolean covers(long at) {
            while (passed < runs && to(run()) + length(run()) <= at) {
                passed++;
            }
            inside = passed < runs && to(run()) <= at;
            return inside;
        }

        /** The next place at which a run starts or ends. */
        long edge() {
            return passed == runs ? Long.MAX_VALUE : to(run()) + (inside ? length(run()) : 0);
        }

        int run() {
            return order[passed];
        }

        long fromAt(long at) {
            return Moves.this.fromAt(run(), at);
        }
    }

    /** Empty if the value is not a list of runs. */
    public static Optional<Moves> parse(Value value) {
        if (!(value instanceof Value.Items list)) {
            return Optional.empty();
        }
        Moves moves = new Moves();
        for (Value item : list.items()) {
            if (!(item instanceof Value.Items run && moves.read(run.items()))) {
                return Optional.empty();
            }
        }
        return Optional.of(moves);
    }

    private boolean read(List<Value> item) {
        if (item.size() == FIELDS || item.size() == FIELDS + 1) {
            long length = number(item.get(1));
            add(
                    number(item.get(0)),
                    length,
                    from(item.size() > FIELDS ? number(item.get(FIELDS)) : 0, number(item.get(2))));
            return (item.size() == FIELDS || number(item.get(FIELDS)) > 0)
                    && length > 0
                    && length <= 2 * Buffer.MAX_BYTES;
        }
        long[] n = new long[item.size()];
        Arrays.setAll(n, i -> number(item.get(i)));
        if (n.length != 5
                || !item.get(0).equals(REPEAT)
                || n[1] < 1
                || n[1] > runs
                || n[2] > (MAX_RUNS - runs) / n[1]) {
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
                items.add(listed(run));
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

    private Value listed(int run) {
        if (from(run) == NOWHERE) {
            return Value.list(Value.of(to(run)), Value.of(length(run)), GARBAGE);
        }
        return rankOf(from(run)) == 0
                ? Value.numbers(to(run), length(run), from(run))
                : Value.numbers(to(run), length(run), offsetOf(from(run)), rankOf(from(run)));
    }

    private int repeats(int start, int period) {
        long by = to(start + period) - to(start);
        long sourceBy = from(start + period) - from(start);
        int end = start + period;
        while (end < runs
                && from(end) != NOWHERE
                && from(end - period) != NOWHERE
                && rankOf(from(end)) == rankOf(from(end - period))
                && length(end) == length(end - period)
                && to(end) - to(end - period) == by
                && from(end) - from(end - period) == sourceBy) {
            end++;
        }
        return (end - start) / period - 1;
    }
}
