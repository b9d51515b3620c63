package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.rule.Stop;

/** The entries of a buffer in their order, joined where those of one basic type lie side by side. */
final class Blocks {
    static final int MAX_BLOCKS = 1 << 23;

    /** Is told of equally long parts of a block on each side. */
    interface Pairing {
        void accept(Basic type, long offset, Basic otherType, long otherOffset, long bytes);
    }

    private Basic[] types = new Basic[2];
    private long[] offsets = new long[2];
    private long[] lengths = new long[2];
    private int size;

    /** Adds the entries of a shape whose displacement zero lies at {@code origin}. */
    Blocks with(Shape shape, long origin) {
        add(shape, origin, new IdentityHashMap<>(2));
        return this;
    }

    /** A type may be built from another twice, and that from a third twice, so each sequence is written out once. */
    private void add(Shape shape, long origin, IdentityHashMap<Shape, Blocks> known) {
        if (shape instanceof Shape.Entry entry) {
            add(entry.type(), origin, entry.type().size());
        } else if (shape instanceof Shape.Repeat repeat) {
            Blocks body = new Blocks();
            body.add(repeat.body(), 0, known);
            repeat(body, repeat.count(), origin + repeat.offset(), repeat.stride());
        } else {
            Blocks members = known.get(shape);
            if (members == null) {
                members = new Blocks();
                for (Shape member : ((Shape.Sequence) shape).members()) {
                    members.add(member, 0, known);
                }
                known.put(shape, members);
            }
            repeat(members, 1, origin, 0);
        }
    }

    private void repeat(Blocks body, long copies, long origin, long stride) {
        if (body.size == 1 && body.lengths[0] == stride) {
            add(body.types[0], origin + body.offsets[0], copies * stride);
            return;
        }
        if (copies * Math.max(1, body.size - 1) > MAX_BLOCKS) {
            throw tooMany();
        }
        for (long copy = 0; copy < copies; copy++) {
            for (int i = 0; i < body.size; i++) {
                add(body.types[i], origin + copy * stride + body.offsets[i], body.lengths[i]);
            }
        }
    }

    private void add(Basic type, long offset, long length) {
        if (size > 0 && end(size - 1) == offset && types[size - 1].id().equals(type.id())) {
            lengths[size - 1] += length;
            return;
        }
        if (size == MAX_BLOCKS) {
            throw tooMany();
        }
        if (size == types.length) {
            types = Arrays.copyOf(types, 2 * size);
            offsets = Arrays.copyOf(offsets, 2 * size);
            lengths = Arrays.copyOf(lengths, 2 * size);
        }
        types[size] = type;
        offsets[size] = offset;
        lengths[size++] = length;
    }

    private static Stop.Signal tooMany() {
        return Stop.unsupported("a buffer may have " + MAX_BLOCKS + " separate blocks at most; use longer blocks");
    }

    int size() {
        return size;
    }

    Basic type(int block) {
        return types[block];
    }

    long offset(int block) {
        return offsets[block];
    }

    long end(int block) {
        return offsets[block] + lengths[block];
    }

    /** The same values with no gaps between them. */
    Blocks packed() {
        Blocks packed = new Blocks();
        long at = 0;
        for (int i = 0; i < size; i++) {
            packed.add(types[i], at, lengths[i]);
            at += lengths[i];
        }
        return packed;
    }

    /** Goes through the bytes of both in order, until one ends. */
    void pair(Blocks other, Pairing pairing) {
        long done = 0;
        long otherDone = 0;
        for (int i = 0, k = 0; i < size && k < other.size; ) {
            long bytes = Math.min(lengths[i] - done, other.lengths[k] - otherDone);
            pairing.accept(types[i], offsets[i] + done, other.types[k], other.offsets[k] + otherDone, bytes);
            done += bytes;
            otherDone += bytes;
            if (done == lengths[i]) {
                done = 0;
                i++;
            }
            if (otherDone == other.lengths[k]) {
                otherDone = 0;
                k++;
            }
        }
    }

    /** The starts of the blocks and their ends, each in rising order. */
    private long[][] edges() {
        long[] starts = Arrays.copyOf(offsets, size);
        long[] ends = new long[size];
        Arrays.setAll(ends, this::end);
        Arrays.sort(starts);
        Arrays.sort(ends);
        return new long[][] {starts, ends};
    }

    /** The lowest byte that two entries have. */
    OptionalLong sharedByte() {
        long[][] edges = edges();
        for (int i = 1; i < size; i++) {
            if (edges[0][i] < edges[1][i - 1]) {
                return OptionalLong.of(edges[0][i]);
            }
        }
        return OptionalLong.empty();
    }

    /** Where the blocks lie, with a margin around each. */
    List<Span> stretches(long margin) {
        long[][] edges = edges();
        List<Span> stretches = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            Arena.append(stretches, new Span(edges[0][i] - margin, edges[1][i] + margin));
        }
        return stretches;
    }
}
