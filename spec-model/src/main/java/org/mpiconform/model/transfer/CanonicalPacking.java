package org.mpiconform.model.transfer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** Packing in external32 (5.3), whose bytes are compared exactly. */
public final class CanonicalPacking {
    /** The values travel to the probe and back as text. */
    private static final int MOST_BYTES = 1 << 18;

    /** A library that takes the size for an upper bound may want more room than it uses. */
    private static final int SPARE = 64;

    /** Between the entries: part of a valid number of any floating-point type. */
    private static final byte FILLER = (byte) 0xa7;

    /** One scalar of a buffer: where it lies in memory and in the packed data, and its external value. */
    private record Scalar(External32 format, int offset, int position, BigInteger sample) {}

    private CanonicalPacking() {}

    public static Answer pack(Invocation in) {
        Buffer source = Buffer.of(in, "incount", "datatype");
        List<Scalar> scalars = scalars(in, source);
        Span span = source.arena().span();
        byte[] memory = new byte[(int) span.length()];
        Arrays.fill(memory, FILLER);
        for (Scalar scalar : scalars) {
            byte[] bytes = scalar.format.encode(scalar.format.toNative(scalar.sample), true);
            System.arraycopy(bytes, 0, memory, (int) (scalar.offset - span.low()), bytes.length);
        }
        long room = room(in, source);
        in.need(Plans.converting(source.arena(), new Arena(new Span(0, room), false), room, memory));
        Constructors.count(in, "incount");
        // The probe was given the memory of the literal reading; under another, the entries may lie elsewhere in it.
        Plan given = in.givenPlan();
        byte[] actual = given.image().toArray();
        Image expected = new Image();
        for (Scalar scalar : scalars) {
            long start = scalar.offset - given.imageAt();
            BigInteger external = Optional.of(start)
                    .filter(at -> at >= 0 && at + scalar.format.nativeSize() <= actual.length)
                    .flatMap(at -> scalar.format.toExternal(scalar.format.readNative(actual, at.intValue())))
                    .orElseThrow(() -> Stop.unspecified(
                            Clause.EXTERNAL_FORMAT,
                            "entries overlap or lie so that one holds no value that external32 can express"));
            expected.put(scalar.position, scalar.format.encode(external, false), scalar.format.type(), false);
        }
        return Answer.of(
                expected.allowed(clauses(source, Clause.EXTERNAL_PACK)),
                Allowed.exactly(end(in, source), Clause.EXTERNAL_PACK));
    }

    public static Answer unpack(Invocation in) {
        Buffer destination = Buffer.of(in, "outcount", "datatype");
        List<Scalar> scalars = scalars(in, destination);
        byte[] packed = new byte[(int) end(in, destination)];
        Image expected = new Image();
        for (Scalar scalar : scalars) {
            byte[] bytes = scalar.format.encode(scalar.sample, false);
            System.arraycopy(bytes, 0, packed, scalar.position, bytes.length);
            expected.put(
                    scalar.offset,
                    scalar.format.encode(scalar.format.toNative(scalar.sample), true),
                    scalar.format.type(),
                    true);
        }
        long room = room(in, destination);
        in.need(Plans.converting(new Arena(new Span(0, room), false), destination.arena(), room, packed));
        Constructors.count(in, "outcount");
        destination.checkWritable();
        return Answer.of(
                expected.allowed(clauses(destination, Clause.EXTERNAL_UNPACK)),
                Allowed.exactly(packed.length, Clause.EXTERNAL_UNPACK));
    }

    public static Answer size(Invocation in) {
        TypeMap message = Datatype.of(in, "datatype").trustedMap().times(Constructors.count(in, "incount"));
        BigInteger size = message.census().sum(Basic::externalSize);
        if (message.census().any(type -> type.externalSize() == 0)
                || size.max(message.size()).bitLength() >= in.bits(Named.AINT)) {
            return Answer.of(Allowed.unspecified(Clause.EXTERNAL_SIZE));
        }
        if (in.readings().follow(Reading.UPPER_BOUND)) {
            return Answer.of(Allowed.atLeast(size.longValue(), Clause.EXTERNAL_SIZE));
        }
        return Answer.of(Allowed.exactly(size.longValue(), Clause.EXTERNAL_SIZE, Clause.EXTERNAL_FORMAT));
    }

    private static List<Scalar> scalars(Invocation in, Buffer buffer) {
        if (buffer.arena().span().length() > MOST_BYTES || room(in, buffer) > MOST_BYTES) {
            throw Stop.unsupported("a buffer for external32 may span " + (MOST_BYTES >> 10)
                    + " KiB at most; use smaller counts and strides");
        }
        List<Scalar> scalars = new ArrayList<>();
        int position = Plans.position(in);
        for (int entry = 0; entry < buffer.entries(); entry++) {
            External32 format = new External32(buffer.type(entry), in.platform().littleEndian());
            for (int part = 0; part < format.type().parts(); part++) {
                scalars.add(new Scalar(
                        format,
                        buffer.offset(entry) + part * format.nativeSize(),
                        position,
                        format.sample(scalars.size())));
                position += format.externalSize();
            }
        }
        return scalars;
    }

    private static long end(Invocation in, Buffer buffer) {
        return Plans.position(in)
                + buffer.map().census().sum(Basic::externalSize).longValue();
    }

    private static long room(Invocation in, Buffer buffer) {
        return end(in, buffer) + buffer.bytes() + SPARE;
    }

    private static List<Clause> clauses(Buffer buffer, Clause call) {
        boolean f90 =
                buffer.map().census().any(type -> Named.withSymbol(type.id()).isEmpty());
        return f90 ? List.of(Clause.EXTERNAL_FORMAT, call, Clause.EXTERNAL_F90) : List.of(Clause.EXTERNAL_FORMAT, call);
    }
}
