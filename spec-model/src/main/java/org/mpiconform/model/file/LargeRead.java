package org.mpiconform.model.file;

import java.util.List;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.standard.Clause;

/** What a native read leaves in a buffer that is too large to hold value by value. */
final class LargeRead {
    private static final byte[] ZEROS = new byte[1 << 15];

    /** The entries that must arrive: whole etypes before the end of the file. */
    final Walk.Amount sure;

    /** Whether the end of the file cuts the next etype. */
    final boolean cut;

    final Watched watched;
    private final History file;
    private final Route route;

    /** Receives adjacent bytes of the buffer, and the position that they are read from. */
    private interface Visitor {
        void visit(long offset, long position, long length, Sweep.Kind kind, byte[] values, int index);
    }

    LargeRead(History file, Route route, long etypeSize) {
        this.file = file;
        this.route = route;
        long present = route.bytesBefore(file.size);
        this.sure = route.entriesWithin(present - present % etypeSize);
        this.cut = sure.bytes() < present;
        this.watched = Watched.buffer(this::sweep, this::originOf);
    }

    private void visit(boolean withValues, Visitor visitor) {
        Page page = new Page(file, withValues);
        // From a position to the offset in the buffer, in the block that is being read.
        long[] shift = {0};
        Sweep.Visitor found = (at, length, kind, values, index) -> {
            if (kind == Sweep.Kind.HOLE) {
                for (long low = at; low < at + length; low += ZEROS.length) {
                    long part = Math.min(ZEROS.length, at + length - low);
                    visitor.visit(low + shift[0], low, part, Sweep.Kind.FRESH, ZEROS, 0);
                }
            } else {
                boolean defined = kind == Sweep.Kind.KEPT || kind == Sweep.Kind.FRESH;
                visitor.visit(
                        at + shift[0], at, length, defined ? Sweep.Kind.FRESH : Sweep.Kind.UNDEFINED, values, index);
            }
        };
        Walk.Visitor free = (offset, length, padding) -> {
            visitor.visit(offset, 0, length, Sweep.Kind.UNDEFINED, ZEROS, 0);
            return true;
        };
        route.visit(0, sure.bytes(), (position, offset, length, padding) -> {
            if (padding) {
                return free.visit(offset, length, true);
            }
            shift[0] = offset - position;
            page.scan(position, position + length, found);
            return true;
        });
        route.visitBuffer(sure.bytes(), free);
    }

    private void sweep(boolean withValues, Sweep.Visitor visitor) {
        visit(
                withValues,
                (offset, position, length, kind, values, index) -> visitor.visit(offset, length, kind, values, index));
    }

    private String originOf(long wanted) {
        long[] origin = {0};
        route.visit(0, route.bytes, (position, offset, length, padding) -> {
            origin[0] = position + wanted - offset;
            return wanted < offset || wanted >= offset + length;
        });
        return "file byte " + origin[0];
    }

    /** The size of the first so many entries. */
    long bytesOf(long entries) {
        return route.bytesOf(entries);
    }

    Allowed allowed(List<Clause> clauses) {
        return Allowed.unless(watched::objectionTo, this::describe, clauses).stating(this::demand);
    }

    private String describe() {
        return sure.bytes() == 0
                ? "no data"
                : sure.bytes() + " bytes from between file bytes " + route.low + " and "
                        + route.positionOf(sure.bytes() - 1);
    }

    private Demand demand() {
        return Stretches.of(
                route.blocks(),
                stretches -> visit(false, (offset, position, length, kind, values, index) -> {
                    if (kind == Sweep.Kind.FRESH) {
                        stretches.copied(offset, length, 0, position);
                    } else {
                        stretches.free(offset, length);
                    }
                }));
    }
}
