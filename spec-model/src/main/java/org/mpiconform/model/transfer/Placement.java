package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.standard.Clause;

/** Entry i of the source lands on entry i of the destination, and nothing else changes (5.1.11, 3.2.4). */
public final class Placement implements Allowed.Check {
    private static final int UNTOUCHED = Integer.MAX_VALUE;
    private static final int PADDING = Integer.MAX_VALUE - 1;
    private static final int ENTRIES_SHOWN = 4;

    private final Buffer source;
    private final Buffer destination;

    private final long origin;

    /** The entries, joined where they are adjacent on both sides. By the time a reply comes, the buffers are dear to reach. */
    private final Moves entries = new Moves(2);

    private Placement(Buffer source, Buffer destination, long origin) {
        for (int entry = 0; entry < source.entries(); entry++) {
            entries.join(origin + destination.offset(entry), source.type(entry).size(), source.offset(entry));
        }
        this.origin = origin;
        this.source = source;
        this.destination = destination;
    }

    /** The source must match the start of the destination. */
    static Allowed allowed(Buffer source, Buffer destination, Clause rule) {
        return allowed(source, destination, 0, rule);
    }

    /** The same for a destination that starts at {@code origin} in the memory that is watched. */
    public static Allowed allowed(Buffer source, Buffer destination, long origin, Clause rule) {
        Placement placement = new Placement(source, destination, origin);
        return source.absolute() || destination.absolute()
                ? Allowed.by(placement, rule, Clause.UNTOUCHED, Clause.BOTTOM)
                : Allowed.by(placement, rule, Clause.UNTOUCHED);
    }

    @Override
    public Demand demand() {
        List<Demand.Stretch> stretches = new ArrayList<>();
        for (int entry = 0; entry < source.entries(); entry++) {
            Basic type = source.type(entry);
            long at = origin + destination.offset(entry);
            int start = 0;
            for (int end = 1; end <= type.size(); end++) {
                if (end == type.size() || type.holdsValueAt(end) != type.holdsValueAt(start)) {
                    stretches.add(
                            type.holdsValueAt(start)
                                    ? Demand.Stretch.copied(
                                            at + start, end - start, (long) source.offset(entry) + start)
                                    : Demand.Stretch.free(at + start, end - start));
                    start = end;
                }
            }
        }
        return new Demand.Data(stretches);
    }

    @Override
    public Optional<String> objectionTo(Value observed) {
        if (entries.areListedIn(observed)) {
            return Optional.empty();
        }
        Optional<Moves> runs = Moves.parse(observed);
        if (runs.isEmpty()) {
            return Optional.of("not a list of moves");
        }
        return areTheEntries(runs.get()) ? Optional.empty() : firstWrongByte(runs.get());
    }

    /** Whether each entry was moved whole and nothing else was, which spares a look at each byte. */
    private boolean areTheEntries(Moves moves) {
        int run = -1;
        for (int each = 0; each < entries.runs(); each++) {
            long to = entries.to(each);
            run = moves.holding(to, entries.length(each), run);
            if (run < 0 || moves.from(run) + (to - moves.to(run)) != entries.from(each)) {
                return false;
            }
        }
        return entries.bytes() == moves.bytes();
    }

    private Optional<String> firstWrongByte(Moves moves) {
        Span span = destination.arena().span();
        int[] pending = expected(span);
        for (int run = 0; run < moves.runs(); run++) {
            long to = moves.to(run);
            long from = moves.from(run);
            for (long i = 0; i < moves.length(run); i++) {
                long index = to + i - origin - span.low();
                int wanted = index >= 0 && index < pending.length ? pending[(int) index] : UNTOUCHED;
                if (wanted != PADDING && (wanted == UNTOUCHED || wanted != from + i)) {
                    String got = from == Moves.NOWHERE ? "garbage" : "source byte " + (from + i);
                    return Optional.of(mismatch(to + i, wanted, "holds " + got));
                }
                pending[(int) index] = PADDING;
            }
        }
        for (int index = 0; index < pending.length; index++) {
            if (pending[index] < PADDING) {
                return Optional.of(mismatch(origin + index + span.low(), pending[index], "was not written"));
            }
        }
        return Optional.empty();
    }

    private static String mismatch(long at, int wanted, String got) {
        return "byte " + at + " should " + (wanted == UNTOUCHED ? "stay untouched" : "hold source byte " + wanted)
                + " but " + got;
    }

    /** For each byte of the span, the source byte that it should hold. */
    private int[] expected(Span span) {
        int[] from = new int[(int) span.length()];
        Arrays.fill(from, UNTOUCHED);
        for (int entry = 0; entry < source.entries(); entry++) {
            Basic type = source.type(entry);
            int start = (int) (destination.offset(entry) - span.low());
            for (int i = 0; i < type.size(); i++) {
                from[start + i] = type.holdsValueAt(i) ? source.offset(entry) + i : PADDING;
            }
        }
        return from;
    }

    @Override
    public String describe() {
        if (source.entries() == 0) {
            return "no change";
        }
        String first = IntStream.range(0, Math.min(ENTRIES_SHOWN, source.entries()))
                .mapToObj(i ->
                        source.type(i).id() + " from " + source.offset(i) + " to " + (origin + destination.offset(i)))
                .collect(Collectors.joining(", "));
        return source.entries() > ENTRIES_SHOWN
                ? first + " and " + (source.entries() - ENTRIES_SHOWN) + " more"
                : first;
    }
}
