package org.mpiconform.model.window;

import java.util.List;
import java.util.Objects;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Buffer;
import org.mpiconform.model.transfer.Messages;
import org.mpiconform.model.transfer.Placement;
import org.mpiconform.model.transfer.Plans;

/** A put between two fences (12.3.1). Each rank reports what arrived in its own window, counted from the base. */
public final class Puts {
    /** A window this small is watched whole; of a larger one, this much around the data. */
    private static final long WATCHED = 1 << 12;

    private final List<Invocation> ranks;
    private final Window window;

    private Puts(List<Invocation> ranks) {
        this.ranks = ranks;
        this.window = Window.of(ranks).onTheWorld();
    }

    public static List<Answer> put(List<Invocation> ranks) {
        Puts puts = new Puts(ranks);
        for (Invocation in : ranks) {
            if (!in.is("target_rank", "PROC_NULL")
                    && (in.number("target_rank") < 0 || in.number("target_rank") >= ranks.size())) {
                throw Stop.erroneous(Clause.WINDOW_PUT, "the window has no rank " + in.number("target_rank"));
            }
            Constructors.count(in, "origin_count");
            Constructors.count(in, "target_count");
        }
        return ranks.stream().map(puts::arrivalAt).toList();
    }

    private Answer arrivalAt(Invocation target) {
        List<Invocation> origins = ranks.stream()
                .filter(in -> in.argument("target_rank").equals(Value.of(target.rank())))
                .toList();
        if (origins.size() > 1) {
            throw Stop.unsupported("in one statement each rank may be the target of one put at most");
        }
        Buffer own = Buffer.of(target, "origin_count", "origin_datatype");
        Window.Part part = window.part(target);
        if (origins.isEmpty()) {
            Span exposed = part.attached.stream().findFirst().orElse(new Span(0, part.size));
            Span watched = new Span(exposed.low(), Math.min(exposed.high(), exposed.low() + WATCHED));
            target.need(Plans.copying(own, own, new Arena(watched, false), Value.list(), 0));
            return Answer.of(Allowed.exactly(Value.list(), Clause.WINDOW_PUT));
        }
        Invocation origin = origins.get(0);
        Buffer message = Buffer.of(origin, "origin_count", "origin_datatype");
        Buffer destination = Buffer.of(origin, "target_count", "target_datatype");
        if (destination.arena().absolute()) {
            throw Stop.erroneous(Clause.WINDOW_PUT, "the target datatype has absolute addresses");
        }
        destination.checkWritable();
        Messages.checkMatch(origin, message, destination);
        Whole landing = Whole.of(origin.number("target_disp")).multiply(part.unit);
        target.need(Plans.copying(
                own,
                message,
                arena(watched(part, landing, destination), landing.longValue(), destination.arena()),
                Value.list(),
                0));
        return Answer.of(Placement.allowed(message, destination, landing.longValue(), Clause.WINDOW_PUT));
    }

    private static Arena arena(Span watched, long landing, Arena entries) {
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

    /** The target buffer must lie in the window, or in one attached region. */
    private Span watched(Window.Part part, Whole landing, Buffer destination) {
        Range entries = Objects.requireNonNullElse(destination.map().trueBounds(), new Range(Whole.ZERO, Whole.ZERO));
        Whole low = landing.add(entries.low());
        Whole high = landing.add(entries.high());
        Span region = (window.flavor == Window.Flavor.DYNAMIC ? part.attached : List.of(new Span(0, part.size)))
                .stream()
                        .filter(span -> landing.signum() >= 0
                                && low.compareTo(Whole.of(span.low())) >= 0
                                && high.compareTo(Whole.of(span.high())) <= 0)
                        .findFirst()
                        .orElseThrow(() -> Stop.erroneous(
                                Clause.WINDOW_PUT, "the target buffer does not lie in the memory of the window"));
        return new Span(
                Math.max(region.low(), low.longValue() - WATCHED), Math.min(region.high(), high.longValue() + WATCHED));
    }
}
