package org.mpiconform.model.file;

import java.util.Arrays;
import java.util.List;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.digest.Pattern;
import org.mpiconform.model.file.Sweep.Kind;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Reads a {@link History} through one page of memory, on which it paints each write over those before it. */
@SuppressWarnings("EnumOrdinal") // The kinds of a page are bytes, so that they can be copied and compared in bulk.
final class Page {
    private static final int SIZE = 1 << 15;
    private static final Kind[] KINDS = Kind.values();

    /** For each kind a page of it, since copying is faster than filling. */
    private static final byte[][] MARKS = Arrays.stream(KINDS).map(Page::marks).toArray(byte[][]::new);

    private final History history;
    private final List<History.Layer> layers;
    private final boolean withValues;
    private final byte[] kinds = new byte[SIZE];
    private final byte[] values = new byte[SIZE];
    private long start = -1;

    Page(History history, boolean withValues) {
        this.history = history;
        this.layers = history.layers();
        this.withValues = withValues;
    }

    private static byte[] marks(Kind kind) {
        byte[] marks = new byte[SIZE];
        Arrays.fill(marks, (byte) kind.ordinal());
        return marks;
    }

    /** Visits the bytes from one position up to another. */
    void scan(long low, long high, Sweep.Visitor visitor) {
        for (long at = low, end; at < high; at = end) {
            Even even = high - at > SIZE ? evenFrom(at) : null;
            if (even != null && even.end - at >= SIZE) {
                end = Math.min(high, even.end);
                visitor.visit(at, end - at, even.kind, values, 0);
            } else {
                turnTo(at & -SIZE);
                end = start + Math.min(high - start, SIZE);
                scanPage((int) (at - start), (int) (end - start), visitor);
            }
        }
    }

    private void scanPage(int from, int to, Sweep.Visitor visitor) {
        for (int index = from, length; index < to; index += length) {
            int other = Arrays.mismatch(kinds, index, to, MARKS[kinds[index]], index, to);
            length = other < 0 ? to - index : other;
            visitor.visit(start + index, length, KINDS[kinds[index]], values, index);
        }
    }

    /** Bytes of one kind, up to a position. */
    private record Even(Kind kind, long end) {}

    /** What lies from a position on, as far as that is plain without painting it. */
    private Even evenFrom(long position) {
        long end = Long.MAX_VALUE;
        Kind top = null;
        for (int i = layers.size() - 1; i >= 0 && (top == null || layers.get(i).fresh()); i--) {
            History.Layer layer = layers.get(i);
            Route route = layer.route();
            long next = position < layer.limit() ? route.positionOf(route.bytesBefore(position)) : Long.MAX_VALUE;
            if (next > position) {
                end = Math.min(end, next);
            } else if (top == null && route.isSolid() && !withValues) {
                top = layer.fresh() ? Kind.FRESH : Kind.KEPT;
                end = Math.min(end, layer.limit());
            } else {
                return new Even(Kind.UNDEFINED, position);
            }
        }
        if (top != null || position >= history.leastSize) {
            return new Even(top == null ? Kind.UNDEFINED : top, end);
        }
        for (Span data : history.start.data()) {
            end = data.high() > position ? Math.min(end, data.low()) : end;
        }
        return new Even(history.start.background(), Math.min(end, history.leastSize));
    }

    private void turnTo(long position) {
        if (position == start) {
            return;
        }
        start = position;
        long end = start + SIZE;
        mark(start, SIZE, Kind.UNDEFINED);
        int lowest = layers.size() - 1;
        while (lowest >= 0 && !hidesEarlier(layers.get(lowest))) {
            lowest--;
        }
        if (lowest < 0 && start < history.leastSize) {
            paintStart(Math.min(end, history.leastSize));
        }
        boolean shared = false;
        for (History.Layer layer : layers.subList(Math.max(0, lowest), layers.size())) {
            if (layer.route().low < end && start < layer.limit()) {
                paintLayer(layer, shared);
                shared = layer.fresh();
            }
        }
    }

    private boolean hidesEarlier(History.Layer layer) {
        return !layer.fresh() && start + SIZE <= layer.limit() && layer.route().covers(start, start + SIZE);
    }

    private void paintStart(long end) {
        mark(start, end - start, history.start.background());
        for (Span data : history.start.data()) {
            if (data.low() < end && start < data.high()) {
                history.start.paint(this, Math.max(start, data.low()), Math.min(end, data.high()));
            }
        }
    }

    /** {@code shared} says that another rank has written this page in the same call. */
    private void paintLayer(History.Layer layer, boolean shared) {
        Route route = layer.route();
        long end = Math.min(start + SIZE, layer.limit());
        route.visit(route.bytesBefore(start), route.bytesBefore(end), (position, offset, length, padding) -> {
            if (shared) {
                requireUnwritten((int) (position - start), (int) length);
            }
            if (padding) {
                mark(position, length, layer.fresh() ? Kind.PADDING : Kind.UNDEFINED);
            } else {
                paint(position, length, layer.fresh() ? Kind.FRESH : Kind.KEPT, route.source, offset);
            }
            return true;
        });
    }

    private void requireUnwritten(int index, int length) {
        scanPage(index, index + length, (at, bytes, kind, all, from) -> {
            if (kind == Kind.FRESH || kind == Kind.PADDING) {
                throw Stop.unspecified(Clause.FILE_CONSISTENCY, "two ranks write the same byte at once");
            }
        });
    }

    void mark(long position, long length, Kind kind) {
        System.arraycopy(MARKS[kind.ordinal()], 0, kinds, (int) (position - start), (int) length);
    }

    void paint(long position, long length, Kind kind, Pattern source, long offset) {
        mark(position, length, kind);
        if (withValues) {
            source.copy(offset, values, (int) (position - start), (int) length);
        }
    }

    void keep(long position, byte[] bytes) {
        mark(position, bytes.length, Kind.KEPT);
        System.arraycopy(bytes, 0, values, (int) (position - start), bytes.length);
    }
}
