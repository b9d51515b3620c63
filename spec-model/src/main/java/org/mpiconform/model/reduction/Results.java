package org.mpiconform.model.reduction;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Values;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Mismatch;

/**
 * The values that a buffer must hold after each round, with nothing else changed. For a round a probe reports {@code
 * [bytes, [index, bytes], [offset]]}: the first period, the first element that does not repeat it, and the first byte
 * outside the elements that has changed.
 *
 * @param cycle repeats like that of {@link Values}
 * @param reason where the value in each place of the cycle comes from
 */
public record Results(Values values, Values.Part part, List<List<BigInteger>> cycle, IntFunction<String> reason)
        implements Allowed.Check {
    private static final int SHOWN = 3;

    public Results {
        cycle = part.truth()
                ? cycle.stream()
                        .map(value -> List.of(Operator.truth(value.get(0))))
                        .toList()
                : cycle;
    }

    /** For a buffer that a call only reads. */
    public static Results unchanged(Values values, Values.Part part) {
        return new Results(values, part, part.cycle(), slot -> "what it held before");
    }

    public Allowed because(List<Clause> clauses) {
        return Allowed.by(
                this,
                Stream.concat(clauses.stream(), Stream.of(Clause.UNTOUCHED))
                        .distinct()
                        .toArray(Clause[]::new));
    }

    static String text(List<BigInteger> value) {
        return value.size() == 1
                ? value.get(0).toString()
                : value.stream().map(BigInteger::toString).collect(Collectors.joining(", ", "(", ")"));
    }

    @Override
    public Optional<String> objectionTo(Value observed) {
        if (!(observed instanceof Value.Items rounds) || rounds.items().size() != values.rounds()) {
            return Optional.of("not a list of rounds");
        }
        return IntStream.range(0, values.rounds())
                .boxed()
                .flatMap(round -> objectionTo(round, rounds.items().get(round)).stream())
                .findFirst();
    }

    private Optional<String> objectionTo(int round, Value observed) {
        int size = part.element().bytes();
        int first = (int) Math.min(Values.PERIOD, part.collected().count());
        if (!(observed instanceof Value.Items report
                && report.items().size() == 3
                && report.items().get(0) instanceof Value.Bytes head
                && head.hex().length() == 2 * first * size
                && report.items().get(1) instanceof Value.Items odd
                && report.items().get(2) instanceof Value.Items stray)) {
            return Optional.of("not a report of values");
        }
        byte[] bytes = head.toArray();
        for (int i = 0; i < first; i++) {
            byte[] got = Arrays.copyOfRange(bytes, i * size, (i + 1) * size);
            if (!part.element().holds(got, cycle.get(slot(round, i)))) {
                return Optional.of(mismatch(round, i, got));
            }
        }
        if (!odd.items().isEmpty()) {
            return Optional.of(
                    odd.items().get(0) instanceof Value.Num index
                                    && odd.items().get(odd.items().size() - 1) instanceof Value.Bytes got
                                    && got.hex().length() == 2 * size
                            ? mismatch(round, index.value(), got.toArray())
                            : "not a report of values");
        }
        return stray.items().stream()
                .findFirst()
                .map(at -> "byte " + at + " should " + Mismatch.STRAY + " but was written");
    }

    private int slot(int round, long index) {
        return Math.floorMod(index + (long) round * values.step(), Values.PERIOD);
    }

    private String mismatch(int round, long index, byte[] got) {
        int slot = slot(round, index);
        boolean untouched = IntStream.range(0, got.length).allMatch(i -> got[i] == Plan.POISON);
        return "element " + index + " should be " + shown(cycle.get(slot)) + " (" + reason.apply(slot) + ") but "
                + (untouched
                        ? Mismatch.LOST.toString()
                        : "is "
                                + (part.truth()
                                        ? got[part.element().littleEndian() ? 0 : got.length - 1] != 0
                                        : part.element().describe(got)));
    }

    private String shown(List<BigInteger> value) {
        return part.truth() ? Boolean.toString(value.get(0).signum() != 0) : text(value);
    }

    @Override
    public String describe() {
        long count = part.collected().count();
        return count == 0
                ? "no change"
                : cycle.stream().limit(Math.min(SHOWN, count)).map(this::shown).collect(Collectors.joining(", "))
                        + (count > SHOWN ? " and " + (count - SHOWN) + " more" : "");
    }

    @Override
    public Demand demand() {
        return new Demand.Cycle(cycle);
    }
}
