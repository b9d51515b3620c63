package org.mpiconform.model.window;

import java.util.List;
import org.mpiconform.model.caching.Attributes;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.collective.Communicator;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.rule.Widths;
import org.mpiconform.model.standard.Clause;

/** Making and freeing windows, and attaching memory to them (12.2.1 to 12.2.5). */
public final class Lifetime {
    /** A probe reserves this much address space, and touches only what a put reaches. */
    private static final long MOST_BYTES = 1L << 34;

    private static final int PAGE = 4096;

    private Lifetime() {}

    public static List<Answer> create(List<Invocation> ranks) {
        Window.Flavor flavor = switch (ranks.get(0).call()) {
            case WIN_CREATE -> Window.Flavor.CREATE;
            case WIN_ALLOCATE -> Window.Flavor.ALLOCATE;
            case WIN_ALLOCATE_SHARED -> Window.Flavor.SHARED;
            default -> Window.Flavor.DYNAMIC;
        };
        List<Communicator> communicators =
                ranks.stream().map(Communicator::ofAnySource).toList();
        if (communicators.stream().anyMatch(each -> each.source() != Communicator.Source.NODES)) {
            Communicator.groupsOfAll(ranks);
        } else if (ranks.stream().map(in -> in.argument("comm")).distinct().count() > 1) {
            throw Stop.unsupported("all ranks must name the same communicator of their nodes in one statement");
        }
        Window window = new Window(
                flavor,
                ranks.stream()
                        .map(in -> flavor == Window.Flavor.DYNAMIC ? new Window.Part(0, 1) : part(in))
                        .toList(),
                communicators);
        ranks.forEach(in -> in.keep(window));
        return Answer.onAll(ranks, Answer.of());
    }

    private static Window.Part part(Invocation in) {
        if (in.number("size") < 0 || in.number("disp_unit") < 1) {
            throw Stop.erroneous(
                    in.call().clause(), "the size may not be negative, and the displacement unit must be positive");
        }
        if (in.call() == Call.WIN_CREATE && (in.number("offset") < 0 || in.number("offset") >= PAGE)) {
            throw Stop.unsupported("the offset of a window in its page must lie between 0 and " + (PAGE - 1));
        }
        return new Window.Part(bounded(in.number("size")), in.number("disp_unit"));
    }

    private static long bounded(long bytes) {
        if (bytes > MOST_BYTES) {
            throw Stop.unsupported("the memory of a window may span " + (MOST_BYTES >> 30) + " GiB at most");
        }
        return bytes;
    }

    public static List<Answer> free(List<Invocation> ranks) {
        Window window = Window.of(ranks);
        window.freed = true;
        return ranks.stream()
                .map(in -> Answer.of(
                        Allowed.exactly(new Value.Sym("WIN_NULL"), Clause.WINDOW_FREE),
                        Attributes.deletedWith(in, window)))
                .toList();
    }

    public static Answer attach(Invocation in) {
        List<Span> attached = dynamic(in).attached;
        if (in.number("offset") < 0 || in.number("size") < 0) {
            throw Stop.erroneous(Clause.WINDOW_ATTACH, "the offset or the size is negative");
        }
        Span region = new Span(in.number("offset"), bounded(bounded(in.number("offset")) + bounded(in.number("size"))));
        Widths.requireAddressable(in.platform(), region);
        if (attached.stream().anyMatch(region::overlaps)) {
            throw Stop.erroneous(Clause.WINDOW_ATTACH, "part of the memory is attached already");
        }
        if (attached.stream().anyMatch(other -> other.low() == region.low())) {
            throw Stop.unspecified(Clause.WINDOW_ATTACH, "two regions, one of them empty, have the same base");
        }
        attached.add(region);
        return Answer.of();
    }

    public static Answer detach(Invocation in) {
        if (!dynamic(in).attached.removeIf(region -> region.low() == in.number("offset"))) {
            throw Stop.erroneous(Clause.WINDOW_ATTACH, "no region is attached at that base");
        }
        return Answer.of();
    }

    private static Window.Part dynamic(Invocation in) {
        if (Window.of(in).flavor != Window.Flavor.DYNAMIC) {
            throw Stop.erroneous(Clause.WINDOW_ATTACH, "the window is not dynamic");
        }
        return Window.of(in).part(in);
    }
}
