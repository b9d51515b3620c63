package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Values;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Plans the memory of calls that move data. */
public final class Plans {
    /** A packing unit may have headers (5.2). */
    private static final int SPARE = 1024;

    private static final int MAX_PACKED = 1 << 29;
    private static final int MAX_POSITION = 1 << 25;

    /** Up to this many items a signature is spelled as its type was built. */
    private static final int LONG_SIGNATURE = 1024;

    private static final int MOST_SINGLE_CALLS = 1 << 16;

    private static final Value.Bytes NO_IMAGE = new Value.Bytes("");

    private Plans() {}

    /** For values that are copied as they are, from {@code sender}'s buffer, which is {@code source} on a single rank. */
    public static Plan copying(Buffer source, Buffer sender, Arena destination, Value signature, long position) {
        boolean bits = hasLogicals(source) || hasLogicals(sender);
        long data = Math.max(source.bytes(), sender.bytes());
        return new Plan(
                source.arena(),
                destination,
                sender.arena().span(),
                0,
                bits,
                2 * data + position + SPARE,
                signature.equals(Value.list()) ? oneBasicType(List.of(source, sender)) : signature,
                NO_IMAGE,
                0,
                data,
                Optional.empty(),
                Values.NONE);
    }

    /** For one rank in a collective, with the blocks that it sends and those that it receives. */
    public static Plan collective(Plan.Role role, List<Buffer> sent, List<Buffer> received) {
        List<Buffer> all = Stream.concat(sent.stream(), received.stream()).toList();
        Arena destination = role.receives() ? Buffer.arenaOf(role.updates() ? all : received) : Arena.NONE;
        Arena source = role.updates() ? destination : role.sends() ? Buffer.arenaOf(sent) : Arena.NONE;
        if (!role.updates()) {
            requireApart(source, destination);
        }
        return new Plan(
                source,
                destination,
                source.span(),
                0,
                all.stream().anyMatch(Plans::hasLogicals),
                0,
                oneBasicType(all),
                NO_IMAGE,
                0,
                Math.max(
                        sent.stream().mapToLong(Buffer::bytes).sum(),
                        received.stream().mapToLong(Buffer::bytes).sum()),
                Optional.of(role),
                Values.NONE);
    }

    /** For a one-sided call in which data may arrive from several ranks. {@code buffers} lie in the arenas. */
    public static Plan amongRanks(Arena source, Arena destination, List<Buffer> buffers) {
        return new Plan(
                source,
                destination,
                source.span(),
                0,
                buffers.stream().anyMatch(Plans::hasLogicals),
                0,
                oneBasicType(buffers),
                NO_IMAGE,
                0,
                buffers.stream().mapToLong(Buffer::bytes).max().orElse(0),
                Optional.of(Plan.Role.OUTSIDER),
                Values.NONE);
    }

    public static Plan computing(Values values, Optional<Plan.Role> role) {
        long data = values.parts().stream()
                .mapToLong(
                        part -> Math.max(part.filled().count(), part.collected().count())
                                * part.element().bytes())
                .max()
                .orElse(0);
        return new Plan(Arena.NONE, Arena.NONE, Span.NONE, 0, false, 0, Value.list(), NO_IMAGE, 0, data, role, values);
    }

    /** The signature of one entry, if all entries have the same. A reproducer then has arrays of that type. */
    private static Value oneBasicType(List<Buffer> buffers) {
        List<Basic> types = buffers.stream()
                .flatMap(buffer -> buffer.map().census().types().stream())
                .distinct()
                .toList();
        return types.size() == 1
                ? Value.list(
                        Value.of(1),
                        new Value.Sym(types.get(0).id()),
                        Value.of(types.get(0).size()))
                : Value.list();
    }

    /** All absolute addresses lie in one block of memory. */
    static void requireApart(Arena source, Arena destination) {
        if (source.absolute() && destination.absolute() && source.span().overlaps(destination.span())) {
            throw Stop.unsupported("the two buffers need absolute addresses at least 64 bytes apart");
        }
    }

    /** The room for packed data is counted in an {@code int}. */
    static void requirePackable(Buffer buffer) {
        if (buffer.bytes() > MAX_PACKED) {
            throw Stop.unsupported("packed data may have " + (MAX_PACKED >> 20) + " MiB at most");
        }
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
                source.span().low(),
                Math.max(source.span().length(), destination.span().length()),
                Optional.empty(),
                Values.NONE);
    }

    /** For so many bytes of a file that a probe generates and digests them, as {@code image} says. */
    public static Plan generating(Arena source, Arena destination, long data, Value image) {
        return new Plan(
                source,
                destination,
                source.span(),
                0,
                false,
                0,
                Value.list(),
                image,
                0,
                data,
                Optional.empty(),
                Values.NONE);
    }

    public static boolean hasLogicals(Buffer buffer) {
        return buffer.map().census().any(type -> type.family() == Family.LOGICAL);
    }

    /** The signature of a buffer, from which a probe packs or unpacks it with basic types alone. */
    static Value signature(Buffer buffer) {
        requirePackable(buffer);
        Shape shape = buffer.map().shape();
        if (buffer.entries() <= MOST_SINGLE_CALLS
                || buffer.map().census().types().size() > 1) {
            return signature(1, shape, new IdentityHashMap<>(2)).value();
        }
        // A call for each member of a struct would take longer than the step may.
        while (!(shape instanceof Shape.Entry)) {
            shape = shape instanceof Shape.Repeat repeat
                    ? repeat.body()
                    : ((Shape.Sequence) shape).members().get(0);
        }
        return signature(buffer.entries(), shape, new IdentityHashMap<>(2)).value();
    }

    /** So many times a basic type with its size, or else some parts. {@code items} says how long it is to write. */
    private record Signature(long count, List<Value> body, long items) {
        Value value() {
            return new Value.Items(
                    Stream.concat(Stream.of(Value.of(count)), body.stream()).toList());
        }

        Signature times(long factor) {
            return new Signature(count * factor, body, items);
        }
    }

    private static Signature signature(long count, Shape shape, IdentityHashMap<Shape, Signature> known) {
        if (shape instanceof Shape.Entry entry) {
            return new Signature(
                    count, List.of(entry.handle(), Value.of(entry.type().size())), 1);
        }
        if (shape instanceof Shape.Repeat repeat) {
            return signature(count * repeat.count(), repeat.body(), known);
        }
        Signature once = known.get(shape);
        if (once == null) {
            once = sequence(((Shape.Sequence) shape)
                    .members().stream()
                            .map(member -> signature(1, member, known))
                            .toList());
            known.put(shape, once);
        }
        return once.times(count);
    }

    /** Long parts that are alike are joined, or a struct that is doubled again and again would be spelled out. */
    private static Signature sequence(List<Signature> members) {
        List<Signature> parts = new ArrayList<>();
        for (Signature next : members) {
            int last = parts.size() - 1;
            if (last >= 0 && next.items > LONG_SIGNATURE && parts.get(last).body.equals(next.body)) {
                parts.set(last, new Signature(parts.get(last).count + next.count, next.body, next.items));
            } else {
                parts.add(next);
            }
        }
        return parts.size() == 1 && members.size() > 1
                ? parts.get(0)
                : new Signature(
                        1,
                        List.of(new Value.Items(
                                parts.stream().map(Signature::value).toList())),
                        1 + parts.stream().mapToLong(Signature::items).sum());
    }

    /** The number of bytes that a call packs before its own data. */
    static int position(Invocation in) {
        long position = in.number("position");
        if (position < 0 || position > MAX_POSITION) {
            throw position < 0
                    ? Stop.erroneous(Clause.PACK_POSITION, "the position is negative")
                    : Stop.unsupported("a position above " + MAX_POSITION);
        }
        return (int) position;
    }
}
