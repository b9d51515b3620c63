package org.mpiconform.model.file;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.datatype.TypeMap;

/** The data of a type map as a stream of bytes, of which any part can be visited block by block. */
abstract class Walk {
    /** Receives adjacent bytes, which are all padding or all not; returns whether it wants more. */
    interface Visitor {
        boolean visit(long displacement, long length, boolean padding);
    }

    /** So many whole entries, their bytes, and at most how many blocks they make. */
    record Amount(long entries, long bytes, long blocks) {
        static final Amount NONE = new Amount(0, 0, 0);

        Amount plus(Amount more) {
            return new Amount(entries + more.entries, bytes + more.bytes, blocks + more.blocks);
        }

        Amount times(long copies) {
            return new Amount(entries * copies, bytes * copies, blocks * copies);
        }

        Amount joined() {
            return new Amount(entries, bytes, Math.min(1, blocks));
        }
    }

    private final Amount all;
    private final long first;

    /** Whether all is one block. */
    private final boolean dense;

    private Walk(Amount all, long first, boolean dense) {
        this.all = dense ? all.joined() : all;
        this.first = first;
        this.dense = dense;
    }

    /** The entries of a buffer. */
    static Walk of(TypeMap map) {
        return of(map.shape(), true, new IdentityHashMap<>());
    }

    /** A filetype that has entries, repeated as far as offsets go. What is padding there is up to the buffer. */
    static Walk tiling(TypeMap filetype) {
        Walk tile = of(filetype.shape(), false, new IdentityHashMap<>());
        return new Copies(Long.MAX_VALUE / tile.all.bytes, 0, filetype.extent().longValue(), tile);
    }

    private static Walk of(Shape shape, boolean padded, Map<Shape, Walk> known) {
        Walk walk = known.get(shape);
        if (walk != null) {
            return walk;
        }
        if (shape instanceof Shape.Entry entry) {
            walk = Single.of(entry.type(), padded);
        } else if (shape instanceof Shape.Repeat repeat) {
            walk = new Copies(repeat.count(), repeat.offset(), repeat.stride(), of(repeat.body(), padded, known));
        } else {
            walk = new Row(((Shape.Sequence) shape)
                    .members().stream().map(member -> of(member, padded, known)).toList());
        }
        known.put(shape, walk);
        return walk;
    }

    /** Visits the bytes of the stream from one index up to another, and returns whether the visitor still wants more. */
    final boolean visit(long origin, long from, long to, Visitor visitor) {
        return from >= to
                || (dense
                        ? visitor.visit(origin + first + from, to - from, false)
                        : visitParts(origin, from, to, visitor));
    }

    /** The entries that lie wholly within so many bytes. */
    final Amount within(long bytes) {
        if (bytes >= all.bytes) {
            return all;
        }
        return dense ? partsWithin(bytes).joined() : partsWithin(bytes);
    }

    abstract boolean visitParts(long origin, long from, long to, Visitor visitor);

    abstract Amount partsWithin(long bytes);

    private static final class Single extends Walk {
        private final int part;
        private final int value;

        private Single(Basic type, int part, int value) {
            super(new Amount(1, type.size(), type.parts()), 0, value == part);
            this.part = part;
            this.value = value;
        }

        static Single of(Basic type, boolean padded) {
            int part = type.size() / type.parts();
            int value =
                    (int) IntStream.range(0, part).filter(type::holdsValueAt).count();
            return new Single(type, part, padded ? value : part);
        }

        @Override
        boolean visitParts(long origin, long from, long to, Visitor visitor) {
            for (long at = from, end; at < to; at = end) {
                boolean padding = at % part >= value;
                end = Math.min(to, at - at % part + (padding ? part : value));
                if (!visitor.visit(origin + at, end - at, padding)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        Amount partsWithin(long bytes) {
            return Amount.NONE;
        }
    }

    private static final class Copies extends Walk {
        private final long offset;
        private final long stride;
        private final Walk body;

        Copies(long count, long offset, long stride, Walk body) {
            super(body.all.times(count), offset + body.first, body.dense && (count == 1 || stride == body.all.bytes));
            this.offset = offset;
            this.stride = stride;
            this.body = body;
        }

        @Override
        boolean visitParts(long origin, long from, long to, Visitor visitor) {
            long size = body.all.bytes;
            for (long copy = from / size, start = copy * size; start < to; copy++, start += size) {
                long place = origin + offset + copy * stride;
                if (!body.visit(place, Math.max(0, from - start), Math.min(size, to - start), visitor)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        Amount partsWithin(long bytes) {
            return body.all.times(bytes / body.all.bytes).plus(body.within(bytes % body.all.bytes));
        }
    }

    private static final class Row extends Walk {
        private final List<Walk> members;
        private final long[] starts;

        Row(List<Walk> members) {
            super(sum(members), members.isEmpty() ? 0 : members.get(0).first, isDense(members));
            this.members = members;
            this.starts = new long[members.size()];
            for (int i = 1; i < starts.length; i++) {
                starts[i] = starts[i - 1] + members.get(i - 1).all.bytes;
            }
        }

        private static Amount sum(List<Walk> members) {
            return members.stream().map(member -> member.all).reduce(Amount.NONE, Amount::plus);
        }

        private static boolean isDense(List<Walk> members) {
            return members.stream().allMatch(member -> member.dense)
                    && IntStream.range(1, members.size())
                            .allMatch(i ->
                                    members.get(i).first == members.get(i - 1).first + members.get(i - 1).all.bytes);
        }

        private int memberAt(long index) {
            int found = Arrays.binarySearch(starts, index);
            return found >= 0 ? found : -found - 2;
        }

        @Override
        boolean visitParts(long origin, long from, long to, Visitor visitor) {
            for (int i = memberAt(from); i < starts.length && starts[i] < to; i++) {
                Walk member = members.get(i);
                long end = Math.min(member.all.bytes, to - starts[i]);
                if (!member.visit(origin, Math.max(0, from - starts[i]), end, visitor)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        Amount partsWithin(long bytes) {
            int cut = memberAt(bytes);
            return sum(members.subList(0, cut)).plus(members.get(cut).within(bytes - starts[cut]));
        }
    }
}
