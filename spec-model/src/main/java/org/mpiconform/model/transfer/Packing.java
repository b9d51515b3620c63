package org.mpiconform.model.transfer;

import java.util.List;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.standard.Clause;

/** Pack and unpack (5.2). The packed format is opaque, so each is observed through the other, made with basic types. */
public final class Packing {
    private Packing() {}

    public static Answer pack(Invocation in) {
        Buffer source = Buffer.of(in, "incount", "datatype");
        Buffer plain = source.plain();
        in.need(Plans.copying(source, source, plain.arena(), Plans.signature(source), Plans.position(in)));
        Constructors.count(in, "incount");
        long least = leastBytes(source.map()).longValue();
        return Answer.of(
                        Placement.allowed(source, plain, Clause.PACK),
                        Allowed.atLeast(least, Clause.PACK_POSITION),
                        Allowed.atLeast(least, Clause.PACK_SIZE),
                        leftover(source))
                .limiting(2, 1, increment -> Allowed.atLeast(increment, Clause.PACK_SIZE));
    }

    public static Answer unpack(Invocation in) {
        Buffer destination = Buffer.of(in, "outcount", "datatype");
        Buffer plain = destination.plain();
        in.need(Plans.copying(plain, plain, destination.arena(), Plans.signature(destination), Plans.position(in)));
        Constructors.count(in, "outcount");
        destination.checkWritable();
        return Answer.of(Placement.allowed(plain, destination, Clause.UNPACK), leftover(destination));
    }

    /** Unpacking all of a unit ends where packing ended. With no entries one side makes no call, and may miss a header. */
    private static Allowed leftover(Buffer buffer) {
        return buffer.entries() == 0
                ? Allowed.unspecified(Clause.PACK_POSITION)
                : Allowed.exactly(0, Clause.PACK_POSITION);
    }

    public static Answer size(Invocation in) {
        TypeMap message = Datatype.of(in, "datatype").trustedMap().times(Constructors.count(in, "incount"));
        Answer answer = size(in, message);
        // No memory could hold such a message, so refusing it is a resource error (2.8).
        return message.size().bitLength() < in.platform().bits(Named.AINT)
                ? answer
                : answer.orRaising(Allowed.such("any error", error -> true, Clause.PACK_SIZE_OVERFLOW));
    }

    private static Answer size(Invocation in, TypeMap message) {
        Whole least = leastBytes(message);
        int bits = in.bits(Named.INT);
        if (least.bitLength() >= bits) {
            return Answer.of(Allowed.exactly(Value.UNDEFINED, Clause.PACK_SIZE_OVERFLOW));
        }
        Allowed bound = Allowed.atLeast(least.longValue(), Clause.PACK_SIZE);
        if (message.size().bitLength() < bits - 1) {
            return Answer.of(bound);
        }
        // Near the limit, a header or a wider format can take the size over it.
        return Answer.of(Allowed.such(
                        bound.description() + ", or UNDEFINED",
                        size -> size.equals(Value.UNDEFINED) || bound.admits(size),
                        Clause.PACK_SIZE_OVERFLOW)
                .stating(() -> Demand.either(List.of(bound.demand(), new Demand.Exactly(Value.UNDEFINED)))));
    }

    /** No format can keep every message of a signature in fewer bytes. */
    private static Whole leastBytes(TypeMap message) {
        return message.census().sum(Basic::leastBytes);
    }
}
