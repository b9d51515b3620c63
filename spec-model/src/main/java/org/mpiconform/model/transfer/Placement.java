package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.standard.Clause;

/** Entry i of the source lands on entry i of the destination, and nothing else changes (5.1.11, 3.2.4). */
public final class Placement implements Allowed.Check {
    private static final long UNTOUCHED = Long.MAX_VALUE;
    private static final int ENTRIES_SHOWN = 4;
    private static final int LONGEST_STRETCH = 1 << 30;

    /** Data from a rank of the world, whose signature matches the start of the destination's. */
    public record Message(int rank, Buffer source, Buffer destination) {}

    private final List<Message> messages;

    /** Where the destination starts in the memory that is watched. */
    private final long origin;

    private final boolean namesRanks;

    /** The rank whose own data the destination holds before the call, if it is not poisoned. */
    private final OptionalInt holder;

    private Placement(List<Message> messages, long origin, boolean namesRanks, OptionalInt holder) {
        this.messages = messages;
        this.origin = origin;
        this.namesRanks = namesRanks;
        this.holder = holder;
    }

    static Allowed allowed(Buffer source, Buffer destination, Clause rule) {
        return allowed(source, destination, 0, List.of(rule));
    }

    /** For one message, to a destination that starts at {@code origin} in the memory that is watched. */
    public static Allowed allowed(Buffer source, Buffer destination, long origin, List<Clause> rules) {
        return new Placement(List.of(new Message(0, source, destination)), origin, false, OptionalInt.empty())
                .allowed(rules);
    }

    /** For messages from several ranks to one buffer. */
    public static Allowed allowed(List<Message> messages, OptionalInt holder, List<Clause> rules) {
        return new Placement(messages, 0, true, holder).allowed(rules);
    }

    private Allowed allowed(List<Clause> rules) {
        List<Clause> clauses = new ArrayList<>(rules);
        clauses.add(Clause.UNTOUCHED);
        if (messages.stream().anyMatch(message -> message.source.absolute() || message.destination.absolute())) {
            clauses.add(Clause.BOTTOM);
        }
        return Allowed.by(this, clauses.toArray(new Clause[0]));
    }

    /** The runs that should arrive, in the order of the entries, and the type of each. */
    private record Expected(Moves runs, List<Basic> types) {
        boolean isPadding(int run, long at) {
            Basic type = types.get(run);
            return !type.holdsValueAt((int) ((at - runs.to(run)) % type.size()));
        }
    }

    private Expected expected() {
        Expected expected = new Expected(new Moves(), new ArrayList<>());
        for (Message message : messages) {
            message.source.blocks().pair(message.destination.blocks(), (type, from, same, to, bytes) -> {
                expected.runs.add(origin + to, bytes, Moves.from(message.rank, from));
                expected.types.add(type);
            });
        }
        return expected;
    }

    @Override
    public Demand demand() {
        Expected expected = expected();
        List<Demand.Stretch> stretches = new ArrayList<>();
        for (int run = 0; run < expected.runs.runs(); run++) {
            long to = expected.runs.to(run);
            long end = to + expected.runs.length(run);
            boolean padded = expected.types.get(run).layout().isX87();
            for (long start = to, next; start < end; start = next) {
                boolean padding = expected.isPadding(run, start);
                next = padded ? start + 1 : Math.min(end, start + LONGEST_STRETCH);
                while (padded && next < end && expected.isPadding(run, next) == padding) {
                    next++;
                }
                long from = expected.runs.from(run) + start - to;
                stretches.add(
                        padding
                                ? Demand.Stretch.free(start, (int) (next - start))
                                : Demand.Stretch.copied(
                                        start, (int) (next - start), Moves.rankOf(from), Moves.offsetOf(from)));
            }
        }
        return new Demand.Data(stretches);
    }

    @Override
    public Optional<String> objectionTo(Value observed) {
        return Moves.parse(observed).map(this::firstWrongByte).orElse(Optional.of("not a list of moves"));
    }

    /** Goes through both lists from one edge of a run to the next. A byte that is written wrongly is named before one that is missing. */
    private Optional<String> firstWrongByte(Moves seen) {
        Expected expected = expected();
        Moves.Cursor wanted = expected.runs.cursor();
        Moves.Cursor got = seen.cursor();
        Optional<String> missing = Optional.empty();
        for (long at = Math.min(wanted.edge(), got.edge()), end; at < Long.MAX_VALUE; at = end) {
            boolean due = wanted.covers(at);
            boolean written = got.covers(at);
            end = Math.min(wanted.edge(), got.edge());
            long should = due ? wanted.fromAt(at) : before(at);
            long does = written ? got.fromAt(at) : before(at);
            if (should != does && (written || missing.isEmpty())) {
                long wrong = at;
                while (due && wrong < end && expected.isPadding(wanted.run(), wrong)) {
                    wrong++;
                }
                if (wrong < end) {
                    String start = "byte " + wrong + " should "
                            + (due ? "hold " + source(wanted.fromAt(wrong)) : Mismatch.STRAY.toString()) + " but ";
                    if (written) {
                        return Optional.of(start + "holds " + source(got.fromAt(wrong)));
                    }
                    missing = Optional.of(start + Mismatch.LOST.toString());
                }
            }
        }
        return missing;
    }

    private long before(long at) {
        return holder.isPresent() ? Moves.from(holder.getAsInt(), at) : UNTOUCHED;
    }

    private String source(long from) {
        if (from == Moves.NOWHERE) {
            return Mismatch.GARBAGE.toString();
        }
        return namesRanks ? "byte " + Moves.offsetOf(from) + " of rank " + Moves.rankOf(from) : "source byte " + from;
    }

    @Override
    public String describe() {
        List<String> first = new ArrayList<>();
        for (Message message : messages) {
            List<Long> places = new ArrayList<>();
            message.destination.walk((type, to) -> places.add(origin + to) && places.size() < ENTRIES_SHOWN);
            Iterator<Long> place = places.iterator();
            message.source.walk((type, from) -> first.size() < ENTRIES_SHOWN
                    && first.add(type.id() + " from " + from + (namesRanks ? " of rank " + message.rank : "") + " to "
                            + place.next()));
        }
        long more =
                messages.stream().mapToLong(message -> message.source.entries()).sum() - first.size();
        return first.isEmpty() ? "no change" : String.join(", ", first) + (more > 0 ? " and " + more + " more" : "");
    }
}
