package org.mpiconform.model.file;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.digest.Prefill;

/** A file as the changes that have made it, from which a {@link Page} works out any of its bytes. */
final class History {
    /** What the file held before the first change. */
    interface Start {
        /** The kind of the bytes that lie in no span of {@link #data}. */
        Sweep.Kind background();

        List<Span> data();

        /** Paints a part of that data. */
        void paint(Page page, long low, long high);
    }

    /**
     * A write, of which the bytes below {@code limit} have outlived all truncations.
     *
     * @param fresh whether it belongs to the newest change
     */
    record Layer(Route route, long limit, boolean fresh) {}

    final Start start;
    final long size;

    /** The least size that the file has had. */
    final long leastSize;

    private final @Nullable History earlier;
    private final List<Route> writes;

    private History(Start start, @Nullable History earlier, List<Route> writes, long size) {
        this.start = start;
        this.earlier = earlier;
        this.writes = writes;
        this.size = size;
        this.leastSize = earlier == null ? size : Math.min(size, earlier.leastSize);
    }

    static History prefilled(long size) {
        return new History(new Prefilled(Prefill.data(size)), null, List.of(), size);
    }

    /** The bytes beyond these are undefined, and so are those whose bit is set. */
    static History holding(Snapshot bytes, Snapshot undefined, long size) {
        return new History(new Held(bytes, undefined), null, List.of(), size);
    }

    History resized(long newSize) {
        return new History(start, this, List.of(), newSize);
    }

    History after(List<Route> routes) {
        long end = routes.stream().mapToLong(route -> route.high).max().orElse(0);
        return new History(start, this, routes, Math.max(size, end));
    }

    /** The oldest first. */
    List<Layer> layers() {
        List<Layer> layers = new ArrayList<>();
        long limit = size;
        boolean newest = true;
        for (History change = this; change != null; change = change.earlier) {
            limit = Math.min(limit, change.size);
            for (Route route : change.writes) {
                layers.add(new Layer(route, Math.min(limit, route.high), newest));
            }
            newest = false;
        }
        Collections.reverse(layers);
        return layers;
    }

    Sweep sweep() {
        return (withValues, visitor) -> new Page(this, withValues).scan(0, size, visitor);
    }

    private record Prefilled(List<Span> data) implements Start {
        @Override
        public Sweep.Kind background() {
            return Sweep.Kind.HOLE;
        }

        @Override
        public void paint(Page page, long low, long high) {
            page.paint(low, high - low, Sweep.Kind.KEPT, Prefill.PATTERN, low);
        }
    }

    private record Held(Snapshot bytes, Snapshot undefined) implements Start {
        @Override
        public Sweep.Kind background() {
            return Sweep.Kind.UNDEFINED;
        }

        @Override
        public List<Span> data() {
            return List.of(new Span(0, bytes.length()));
        }

        @Override
        public void paint(Page page, long low, long high) {
            page.keep(low, bytes.slice((int) low, (int) high));
            // The data starts at zero, so this part starts with its page.
            BitSet free = BitSet.valueOf(undefined.slice((int) low / Byte.SIZE, (int) high / Byte.SIZE + 1))
                    .get(0, (int) (high - low));
            for (int at = free.nextSetBit(0); at >= 0; at = free.nextSetBit(free.nextClearBit(at))) {
                page.mark(low + at, (long) free.nextClearBit(at) - at, Sweep.Kind.UNDEFINED);
            }
        }
    }
}
