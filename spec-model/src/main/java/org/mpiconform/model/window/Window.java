package org.mpiconform.model.window;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.collective.Communicator;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** One window on all its ranks. */
public final class Window {
    /** How a window was made. */
    enum Flavor {
        CREATE,
        ALLOCATE,
        SHARED,
        DYNAMIC
    }

    /** One rank's part. */
    static final class Part {
        final long size;
        final long unit;

        /** The size that a query has given, which may be more than was asked for. */
        long reported;

        /** The regions of a dynamic window, by their offsets in the memory that a probe keeps for it. */
        final List<Span> attached = new ArrayList<>();
        /** What the library first gave for each attribute in which it has a choice. */
        final Map<String, Value> chosen = new HashMap<>();

        Part(long size, long unit) {
            this.size = size;
            this.unit = unit;
        }
    }

    private static final long MOST_ALLOCATED = 1 << 25;

    final Flavor flavor;
    final List<Part> parts;
    boolean freed;

    /** For each rank of the world, the communicator on which it made the window. */
    private final List<Communicator> communicators;

    Window(Flavor flavor, List<Part> parts, List<Communicator> communicators) {
        this.communicators = communicators;
        this.flavor = flavor;
        this.parts = parts;
    }

    public static Window of(Invocation in) {
        Window window = in.resolve(in.argument("win"), Window.class);
        if (window.freed) {
            throw Stop.erroneous(Clause.WINDOW_FREE, "the window has been freed");
        }
        return window;
    }

    /** The window of a step in which a probe synchronises all ranks. */
    static Window of(List<Invocation> ranks) {
        if (ranks.stream().map(in -> in.argument("win")).distinct().count() > 1) {
            throw Stop.unsupported("all ranks must name the same window in one statement");
        }
        return of(ranks.get(0));
    }

    /** The ranks that share this rank's window, by their ranks in the world. */
    List<Integer> group(Invocation in) {
        return communicators.get(in.rank()).members();
    }

    /** Whether each node has a window of its own. */
    boolean isByNode() {
        return communicators.get(0).source() == Communicator.Source.NODES;
    }

    /** For a step that names ranks of the window. */
    Window onTheWorld() {
        List<Integer> world = IntStream.range(0, parts.size()).boxed().toList();
        if (isByNode() || !communicators.get(0).members().equals(world)) {
            throw Stop.unsupported(
                    "a one-sided call or a query of shared memory needs a window on all ranks, in their order");
        }
        return this;
    }

    Part part(Invocation in) {
        return parts.get(in.rank());
    }

    /** A library that allocates may give more than it was asked for (12.2.2, 12.2.3). */
    Allowed size(Part part, Clause... clauses) {
        return flavor == Flavor.ALLOCATE || flavor == Flavor.SHARED
                ? Allowed.atLeast(part.size, clauses)
                : Allowed.exactly(part.size, clauses);
    }

    /** Whether a library may fairly fail to find, or to register, so much memory. */
    public boolean isVast() {
        return parts.stream()
                .anyMatch(part -> part.size > MOST_ALLOCATED
                        || part.attached.stream().anyMatch(span -> span.length() > MOST_ALLOCATED));
    }
}
