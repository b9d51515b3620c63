package org.mpiconform.model.transfer;

import java.util.List;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Plans the memory of calls that move data. */
public final class Plans {
    /** A packing unit may have headers (5.2). */
    private static final int SPARE = 1024;

    private static final Value.Bytes NO_IMAGE = new Value.Bytes("");

    private Plans() {}

    /** For values that are copied as they are, from {@code sender}'s buffer, which is {@code source} on a single rank. */
    public static Plan copying(Buffer source, Buffer sender, Arena destination, Value signature, long position) {
        boolean bits = hasLogicals(source) || hasLogicals(sender);
        long room = 2L * Math.max(source.bytes(), sender.bytes()) + position + SPARE;
        return new Plan(source.arena(), destination, sender.arena().span(), 0, bits, room, signature, NO_IMAGE, 0);
    }

    /** For values that are converted. {@code image} starts at the low end of the source's span. */
    public static Plan converting(Arena source, Arena destination, long room, byte[] image) {
        return new Plan(
                source,
                destination,
                source.span(),
                0,
                false,
                room,
                Value.list(),
                Value.Bytes.of(image),
                source.span().low());
    }

    private static boolean hasLogicals(Buffer buffer) {
        return buffer.map().census().any(type -> type.family() == Family.LOGICAL);
    }

    /** The signature of a buffer, from which a probe packs or unpacks it with basic types alone. */
    static Value signature(Buffer buffer) {
        return signature(1, buffer.map().shape());
    }

    private static Value signature(long count, Shape shape) {
        if (shape instanceof Shape.Entry entry) {
            return Value.list(
                    Value.of(count), entry.handle(), Value.of(entry.type().size()));
        }
        if (shape instanceof Shape.Repeat repeat) {
            return signature(count * repeat.count(), repeat.body());
        }
        List<Shape> members = ((Shape.Sequence) shape).members();
        Value[] parts = new Value[members.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = signature(1, members.get(i));
        }
        return Value.list(Value.of(count), Value.list(parts));
    }

    /** The number of bytes that a call packs before its own data. */
    static int position(Invocation in) {
        long position = in.number("position");
        if (position < 0 || position > Buffer.MOST_BYTES) {
            throw position < 0
                    ? Stop.erroneous(Clause.PACK_POSITION, "the position is negative")
                    : Stop.unsupported("a position above " + Buffer.MOST_BYTES);
        }
        return (int) position;
    }
}
