package org.mpiconform.model.transfer;

import java.util.BitSet;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Addresses;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.datatype.Signatures;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** A communication buffer written out entry by entry: the one place where the model's cost follows the data. */
public final class Buffer {
    /** The most memory that one buffer may span, and the most data that it may hold. */
    static final int MOST_BYTES = 1 << 25;

    /** Room on both sides of the entries, so that a small mistake is seen as wrong data and not as a crash. */
    private static final int MARGIN = 32;

    /** Types below this size are cheap to write out. */
    private static final int SMALL_BITS = 16;

    private final TypeMap map;
    private final Basic[] types;
    private final int[] offsets;
    private final boolean absolute;
    private int filled;
    private int low;
    private int high;

    /** The type, if there is no copy of it. */
    private @Nullable TypeMap unused;

    private Buffer(TypeMap map) {
        if (map.census().entries().compareTo(Whole.of(Signatures.MOST_ENTRIES)) > 0
                || map.size().compareTo(Whole.of(MOST_BYTES)) > 0) {
            throw tooLarge();
        }
        this.map = map;
        this.types = new Basic[map.census().entries().intValue()];
        this.offsets = new int[types.length];
        Range entries = map.trueBounds();
        this.absolute = entries != null && Addresses.isAbsolute(entries.low());
        if (entries != null
                && (entries.extent().bitLength() >= Integer.SIZE
                        || entries.low().bitLength() >= Long.SIZE)) {
            throw tooLarge();
        }
        writeOut(map.shape(), absolute ? -Addresses.ANCHOR : 0);
        if (entries != null && map.reach().extent().compareTo(Whole.of(MOST_BYTES)) <= 0) {
            // A library that counts empty members takes the buffer to reach that far.
            long anchor = absolute ? Addresses.ANCHOR : 0;
            low = (int) Math.min(low, map.reach().low().longValue() - anchor);
            high = (int) Math.max(high, map.reach().high().longValue() - anchor);
        }
        if (high - low > MOST_BYTES) {
            throw tooLarge();
        }
    }

    /** The values of another buffer with no gaps between them. */
    private Buffer(Buffer other) {
        this.map = other.map;
        this.types = other.types;
        this.offsets = new int[types.length];
        this.absolute = false;
        for (int i = 0; i < types.length; i++) {
            offsets[i] = high;
            high += types[i].size();
        }
    }

    /** A negative count gives an empty buffer, so that the erroneous call can still be planned and recorded. */
    public static Buffer of(Invocation in, String count, String type) {
        TypeMap one = Datatype.of(in, type).trustedMap();
        long copies = in.number(count);
        Buffer buffer = new Buffer(one.times(Math.max(0, copies)));
        buffer.unused = copies == 0 ? one : null;
        return buffer;
    }

    /** The same values with no gaps between them. */
    Buffer plain() {
        return new Buffer(this);
    }

    private void writeOut(Shape shape, long origin) {
        if (shape instanceof Shape.Entry entry) {
            add(entry.type(), origin);
        } else if (shape instanceof Shape.Repeat repeat) {
            int first = filled;
            writeOut(repeat.body(), origin + repeat.offset());
            if (filled > first && repeat.count() > 1) {
                repeat(first, (int) repeat.count(), repeat.stride());
            }
        } else {
            for (Shape member : ((Shape.Sequence) shape).members()) {
                writeOut(member, origin);
            }
        }
    }

    /** Makes the entries from {@code first} on the first of several copies. The inner ones lie between the outer two. */
    private void repeat(int first, int copies, long stride) {
        int period = filled - first;
        int inner = period * (copies - 1);
        filled = first + inner;
        for (int i = first; i < first + period; i++) {
            add(types[i], offsets[i] + stride * (copies - 1));
        }
        for (int done = period; done < inner; done *= 2) {
            System.arraycopy(types, first, types, first + done, Math.min(done, inner - done));
        }
        for (int i = first + period; i < first + inner; i++) {
            offsets[i] = offsets[i - period] + (int) stride;
        }
    }

    private void add(Basic type, long displacement) {
        if (displacement < -MOST_BYTES || displacement > MOST_BYTES) {
            throw tooLarge();
        }
        int offset = (int) displacement;
        // The start of a relative buffer must itself be a valid address (5.1.12), so its arena includes offset zero.
        boolean first = absolute && filled == 0;
        low = first ? offset : Math.min(low, offset);
        high = first ? offset + type.size() : Math.max(high, offset + type.size());
        types[filled] = type;
        offsets[filled++] = offset;
    }

    private static Stop.Signal tooLarge() {
        return Stop.unsupported("a buffer may have " + Signatures.MOST_ENTRIES + " entries and span "
                + (MOST_BYTES >> 20) + " MiB at most; use smaller counts and strides");
    }

    public TypeMap map() {
        return map;
    }

    public int entries() {
        return types.length;
    }

    public Basic type(int entry) {
        return types[entry];
    }

    int offset(int entry) {
        return offsets[entry];
    }

    public int bytes() {
        return map.size().intValue();
    }

    boolean absolute() {
        return absolute;
    }

    public Arena arena() {
        Span span = new Span(low - MARGIN, high + MARGIN);
        if (absolute && (span.low() <= -Value.Address.REACH || span.high() >= Value.Address.REACH)) {
            throw Stop.unsupported("absolute addresses must stay within " + (Value.Address.REACH - MARGIN)
                    + " bytes of get_address(0)");
        }
        return new Arena(span, absolute);
    }

    /** Entries that are written may not overlap (5.1.11). */
    public void checkWritable() {
        sharedByte().ifPresent(at -> {
            throw Stop.erroneous(Clause.OVERLAP, "two entries of the buffer that is written share byte " + at);
        });
        if (unused != null
                && unused.size().bitLength() < SMALL_BITS
                && unused.reach().extent().bitLength() < SMALL_BITS
                && new Buffer(unused).sharedByte().isPresent()) {
            throw Stop.unspecified(Clause.OVERLAP, "the type overlaps itself, though the buffer is empty");
        }
    }

    private OptionalInt sharedByte() {
        int rising = 1;
        while (rising < types.length && offsets[rising] >= offsets[rising - 1] + types[rising - 1].size()) {
            rising++;
        }
        if (rising >= types.length) {
            return OptionalInt.empty();
        }
        BitSet taken = new BitSet(high - low);
        for (int i = 0; i < types.length; i++) {
            int start = offsets[i] - low;
            for (int at = start, end = taken.length(); at < end && at < start + types[i].size(); at++) {
                if (taken.get(at)) {
                    return OptionalInt.of(at + low);
                }
            }
            taken.set(start, start + types[i].size());
        }
        return OptionalInt.empty();
    }
}
