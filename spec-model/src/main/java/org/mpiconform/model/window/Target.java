package org.mpiconform.model.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Buffer;

/**
 * The part of a window that one origin accesses (12.3.1).
 *
 * @param landing where the buffer starts, in bytes from the base
 * @param watched the memory around it that a probe looks at
 */
record Target(Invocation origin, Buffer buffer, long landing, Span watched) {
    /** A window this small is watched whole; of a larger one, this much around the data. */
    private static final long WATCHED = 1 << 12;

    /** For each rank, the accesses to its memory in the order of their origins. */
    static List<List<Target>> byRank(List<Invocation> ranks) {
        Window window = Window.of(ranks).onTheWorld();
        List<List<Target>> targets = new ArrayList<>();
        ranks.forEach(in -> targets.add(new ArrayList<>()));
        for (Invocation in : ranks) {
            if (!in.argument("epoch").equals(ranks.get(0).argument("epoch"))) {
                throw Stop.unsupported("all ranks must name the same kind of epoch in one statement");
            }
            in.call().parameters().stream()
                    .filter(parameter -> parameter.sort() == Sort.COUNT)
                    .forEach(parameter -> Constructors.count(in, parameter.name()));
            if (!in.is("target_rank", "PROC_NULL")) {
                long rank = in.number("target_rank");
                if (rank < 0 || rank >= ranks.size()) {
                    throw Stop.erroneous(in.call().clause(), "the window has no rank " + rank);
                }
                targets.get((int) rank).add(of(in, window, window.part(ranks.get((int) rank))));
            }
        }
        return targets;
    }

    /** Whether the call takes one element of one type, and so has no counts. */
    static boolean isSingle(Invocation in) {
        return in.call().parameters().get(0).sort() == Sort.TYPE;
    }

    /** {@code side} is {@code origin}, {@code result} or {@code target}. */
    static long count(Invocation in, String side) {
        return isSingle(in) ? 1 : in.number(side + "_count");
    }

    static Datatype type(Invocation in, String side) {
        return Datatype.of(in, isSingle(in) ? "datatype" : side + "_datatype");
    }

    static Buffer buffer(Invocation in, String side) {
        return Buffer.at(Whole.ZERO, count(in, side), type(in, side).trustedMap());
    }

    /** The target buffer must lie in the window, or in one attached region. */
    private static Target of(Invocation in, Window window, Window.Part part) {
        Buffer buffer = buffer(in, "target");
        if (buffer.arena().absolute()) {
            throw Stop.erroneous(in.call().clause(), "the target datatype has absolute addresses");
        }
        Whole landing = Whole.of(in.number("target_disp")).multiply(part.unit);
        Range entries = Objects.requireNonNullElse(buffer.map().trueBounds(), new Range(Whole.ZERO, Whole.ZERO));
        Whole low = landing.add(entries.low());
        Whole high = landing.add(entries.high());
        Span region = (window.flavor == Window.Flavor.DYNAMIC ? part.attached : List.of(new Span(0, part.size)))
                .stream()
                        .filter(span -> landing.signum() >= 0
                                && low.compareTo(Whole.of(span.low())) >= 0
                                && high.compareTo(Whole.of(span.high())) <= 0)
                        .findFirst()
                        .orElseThrow(() -> Stop.erroneous(
                                in.call().clause(), "the target buffer does not lie in the memory of the window"));
        return new Target(
                in,
                buffer,
                landing.longValue(),
                new Span(
                        Math.max(region.low(), low.longValue() - WATCHED),
                        Math.min(region.high(), high.longValue() + WATCHED)));
    }

    /** The same entries, counted from the base. */
    Buffer placed() {
        return Buffer.at(
                Whole.of(landing),
                count(origin, "target"),
                type(origin, "target").map());
    }

    private Arena arena() {
        Arena entries = buffer.arena();
        return !entries.isSparse()
                ? new Arena(watched, false)
                : new Arena(
                        watched,
                        false,
                        entries.stretches().stream()
                                .map(stretch -> new Span(
                                        Math.max(watched.low(), landing + stretch.low()),
                                        Math.min(watched.high(), landing + stretch.high())))
                                .toList());
    }

    /** What a rank watches of its own memory. If nothing accesses that, it is the start. */
    static Arena arenaOf(Invocation owner, List<Target> targets) {
        Window.Part part = Window.of(owner).part(owner);
        Span exposed = part.attached.stream().findFirst().orElse(new Span(0, part.size));
        return targets.stream()
                .map(Target::arena)
                .reduce(Arena::union)
                .orElse(new Arena(new Span(exposed.low(), Math.min(exposed.high(), exposed.low() + WATCHED)), false));
    }

    /** That of the call, and those of the way in which it is completed. */
    static List<Clause> clauses(Invocation in) {
        List<Clause> clauses = new ArrayList<>(List.of(in.call().clause()));
        if (in.call().parameters().stream().anyMatch(parameter -> parameter.sort() == Sort.PASSIVE_EPOCH)) {
            clauses.add(Clause.ONE_SIDED_REQUEST);
        }
        switch (in.argument("epoch").toString()) {
            case "LOCK" -> clauses.add(Clause.WINDOW_LOCK);
            case "FLUSH" -> clauses.add(Clause.WINDOW_FLUSH);
            case "PSCW" -> clauses.add(Clause.WINDOW_POST);
            default -> {}
        }
        return clauses;
    }
}
