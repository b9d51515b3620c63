package org.mpiconform.model.transfer;

import java.util.List;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** Packing in external32 (5.3), whose bytes are compared exactly. */
public final class CanonicalPacking {

    /** A library that takes the size for an upper bound may want more room than it uses. */
    private static final int SPARE = 64;

    private CanonicalPacking() {}

    public static Answer pack(Invocation in) {
        Buffer source = Buffer.of(in, "incount", "datatype");
        List<Scalar> scalars = scalars(in, source);
        long room = room(in, source);
        in.need(Plans.converting(
                source.arena(), new Arena(new Span(0, room), false), room, Scalar.filled(source, scalars, 0)));
        Constructors.count(in, "incount");
        Plan given = in.givenPlan();
        byte[] actual = given.imageBytes();
        Image expected = new Image();
        int position = Plans.position(in);
        for (Scalar scalar : scalars) {
            expected.put(position, scalar.in(actual, given.imageAt(), true), scalar.type(), false, Image.Origin.UNTOLD);
            position += scalar.size(true);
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
        int position = Plans.position(in);
        int index = 0;
        for (Scalar scalar : scalars) {
            byte[] bytes = scalar.format().sample(index++);
            System.arraycopy(bytes, 0, packed, position, bytes.length);
            position += bytes.length;
            expected.put(
                    scalar.offset(),
                    scalar.fromExternal(bytes).orElseThrow(),
                    scalar.type(),
                    true,
                    Image.Origin.UNTOLD);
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
        Whole size = message.census().sum(Basic::externalSize);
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
        if (room(in, buffer) > Scalar.MAX_BYTES) {
            throw Scalar.tooLarge();
        }
        return Scalar.allIn(in, buffer);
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
