package org.mpiconform.reference;

import java.util.List;

/** Lays packed operands out as their datatype says, so that a user's function can combine them (§6.9.5). */
final class UserFold implements Fold {
    /** Memory is one array unless that takes more than this many times the data. */
    private static final int MAX_SPREAD = 16;

    /** Bounds that are further apart than this are not given memory. */
    private static final int MAX_BOUNDS_BITS = 40;

    private final UserFunction function;
    private final long count;
    private final Datatype datatype;
    private final TypeMap entries;

    UserFold(UserFunction function, long count, Datatype datatype) {
        this.function = function;
        this.count = count;
        this.datatype = datatype;
        this.entries = datatype.typeMap().contiguous(count);
    }

    @Override
    public byte[] combine(List<byte[]> operands) {
        byte[] first = operands.get(0);
        if (operands.size() == 1 || first.length == 0) {
            return first;
        }
        Span room = room();
        try (Block even = allocate(room, first.length);
                Block odd = allocate(room, first.length)) {
            List<Pointer> starts =
                    List.of(even.at(-room.low().longValue()), odd.at(-room.low().longValue()));
            new TypedBuffer(starts.get(0), entries).write(first);
            for (int i = 1; i < operands.size(); i++) {
                Pointer in = starts.get((i - 1) % 2);
                Pointer inout = starts.get(i % 2);
                new TypedBuffer(inout, entries).write(operands.get(i));
                datatype.whileRetained(() -> function.apply(in, inout, count, datatype));
            }
            return new TypedBuffer(starts.get((operands.size() - 1) % 2), entries).read();
        }
    }

    /** The entries and their bounds, since a function may assign whole structures with their padding. */
    private Span room() {
        Span data = entries.trueBounds();
        Span bounds = entries.bounds();
        Span both = new Span(data.low().min(bounds.low()), data.high().max(bounds.high()));
        return both.length().bitLength() <= MAX_BOUNDS_BITS ? both : data;
    }

    private static Block allocate(Span room, long dataBytes) {
        long size = Counts.saturated(room.length());
        return size <= Math.min(MAX_SPREAD * dataBytes, Streams.MAX_BYTES)
                ? Block.wrap(Streams.allocate(size))
                : Block.allocateSparse(size);
    }
}
