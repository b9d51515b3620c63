package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Addresses;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/**
 * So many copies of a type at some place in a communication buffer. Its entries are written out only while a rule looks
 * at them, so that memory does not grow with the number of calls.
 */
public final class Buffer {
    /** The most memory that one buffer may span, and the most data that it may hold. */
    static final long MAX_BYTES = 1L << 34;

    /** Up to this span all of a buffer is watched, however few entries it has. */
    private static final long WATCHED_WHOLE = 1 << 25;

    /** Room on both sides of the entries, so that a small mistake is seen as wrong data and not as a crash. */
    private static final int MARGIN = 32;

    /** Types below this size are cheap to write out. */
    private static final int SMALL_BITS = 16;

    private final TypeMap one;
    private final TypeMap map;
    private final boolean absolute;
    private final boolean packed;

    /** What a displacement of the type map comes to in the arena. */
    private final long origin;

    private final Span span;

    private Buffer(TypeMap one, long copies, Whole displacement) {
        this.one = one;
        this.map = one.times(Math.max(0, copies));
        this.packed = false;
        Range entries = map.trueBounds();
        this.absolute = entries != null && Addresses.isAbsolute(entries.low().add(displacement));
        Whole shift = absolute ? displacement.subtract(Whole.of(Addresses.ANCHOR)) : displacement;
        this.origin = shift.longValue();
        this.span = entries == null ? Span.NONE : spanOf(entries, shift);
        if (span.length() > MAX_BYTES || map.size().compareTo(Whole.of(MAX_BYTES)) > 0) {
            throw tooLarge();
        }
    }

    private Buffer(Buffer other) {
        this.one = other.one;
        this.map = other.map;
        this.absolute = false;
        this.packed = true;
        this.origin = 0;
        this.span = new Span(0, other.bytes());
    }

    /** A negative count gives an empty buffer, so that the erroneous call can still be planned and recorded. */
    public static Buffer of(Invocation in, String count, String type) {
        return at(Whole.ZERO, in.number(count), Datatype.of(in, type).trustedMap());
    }

    /** The same at a displacement in bytes from the start of the buffer. */
    public static Buffer at(Whole displacement, long count, TypeMap type) {
        return new Buffer(type, count, displacement);
    }

    private Span spanOf(Range entries, Whole shift) {
        // A library that counts empty members takes the buffer to reach that far.
        Range reach = map.reach().extent().compareTo(Whole.of(WATCHED_WHOLE)) <= 0 ? map.reach() : entries;
        Whole low = entries.low().min(reach.low()).add(shift);
        Whole high = entries.high().max(reach.high()).add(shift);
        if (low.abs().max(high.abs()).compareTo(Whole.of(MAX_BYTES)) > 0) {
            throw tooLarge();
        }
        // The start of a relative buffer must itself be a valid address (5.1.12), so its arena includes offset zero.
        Span covered = new Span(low.longValue(), high.longValue());
        return absolute ? covered : covered.union(Span.NONE);
    }

    private static Stop.Signal tooLarge() {
        return Stop.unsupported(
                "a buffer may span and hold " + (MAX_BYTES >> 30) + " GiB at most; use smaller counts and strides");
    }

    /** The same values with no gaps between them. */
    Buffer plain() {
        return new Buffer(this);
    }

    Blocks blocks() {
        Blocks blocks = new Blocks().with(map.shape(), origin);
        return packed ? blocks.packed() : blocks;
    }

    private static Blocks blocksOf(List<Buffer> parts) {
        Blocks blocks = new Blocks();
        parts.forEach(part -> blocks.with(part.map.shape(), part.origin));
        return blocks;
    }

    /** Visits the entries one by one, with their offsets in the arena, while the visitor wants more. */
    public void walk(Shape.Visitor visitor) {
        if (!packed) {
            map.shape().walk(origin, visitor);
            return;
        }
        long[] end = {0};
        map.shape().walk(0, (type, displacement) -> {
            end[0] += type.size();
            return visitor.visit(type, end[0] - type.size());
        });
    }

    public TypeMap map() {
        return map;
    }

    /** What a displacement of zero comes to in the arena. */
    public long origin() {
        return origin;
    }

    public long entries() {
        return map.census().entries().longValue();
    }

    public long bytes() {
        return map.size().longValue();
    }

    /** Whether an entry has bytes that are no part of its value. */
    public boolean hasPadding() {
        return map.census().any(type -> !type.holdsValueAt(type.size() - 1));
    }

    boolean absolute() {
        return absolute;
    }

    public Arena arena() {
        return packed ? new Arena(widened(span), false) : arenaOf(List.of(this));
    }

    private static Span widened(Span span) {
        return new Span(span.low() - MARGIN, span.high() + MARGIN);
    }

    /** The memory for parts of one buffer. */
    public static Arena arenaOf(List<Buffer> parts) {
        Buffer first = null;
        Span covered = Span.NONE;
        for (Buffer part : parts) {
            if (part.entries() > 0) {
                covered = first == null ? part.span : covered.union(part.span);
                first = first == null ? part : first;
                if (first.absolute != part.absolute) {
                    throw Stop.erroneous(
                            Clause.VALID_ADDRESSES, "one buffer has absolute addresses and relative displacements");
                }
            }
        }
        boolean absolute = first != null && first.absolute;
        Span span = widened(covered);
        if (absolute && (span.low() <= -Value.Address.REACH || span.high() >= Value.Address.REACH)) {
            throw Stop.unsupported("absolute addresses must stay within " + (Value.Address.REACH - MARGIN)
                    + " bytes of get_address(0)");
        }
        if (covered.length() > MAX_BYTES) {
            throw tooLarge();
        }
        Arena whole = new Arena(span, absolute);
        if (covered.length() <= WATCHED_WHOLE) {
            return whole;
        }
        Arena sparse = new Arena(span, false, blocksOf(parts).stretches(MARGIN));
        return 2 * sparse.touched() < span.length() ? sparse : whole;
    }

    /** The lowest byte that two entries of some parts of one buffer have. */
    public static OptionalLong sharedByte(List<Buffer> parts) {
        return blocksOf(parts).sharedByte();
    }

    /** Entries that are written may not overlap (5.1.11). */
    public void checkWritable() {
        blocks().sharedByte().ifPresent(at -> {
            throw Stop.erroneous(Clause.OVERLAP, "two entries of the buffer that is written share byte " + at);
        });
        if (entries() == 0
                && one.size().bitLength() < SMALL_BITS
                && one.reach().extent().bitLength() < SMALL_BITS
                && new Blocks().with(one.shape(), 0).sharedByte().isPresent()) {
            throw Stop.unspecified(Clause.OVERLAP, "the type overlaps itself, though the buffer is empty");
        }
    }

    /** Where the signature of a message first differs from the start of this buffer's. */
    public Optional<String> mismatchOf(Buffer message) {
        List<String> first = new ArrayList<>(1);
        long[] entry = {0};
        message.blocks().pair(blocks(), (sent, from, received, to, bytes) -> {
            if (first.isEmpty() && !sent.id().equals(received.id())) {
                first.add("entry " + entry[0] + " is sent as " + sent.id() + " and received as " + received.id());
            }
            entry[0] += bytes / sent.size();
        });
        return first.stream().findFirst();
    }
}
