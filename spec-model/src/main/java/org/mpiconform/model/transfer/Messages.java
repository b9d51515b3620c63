package org.mpiconform.model.transfer;

import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.status.Status;

/** Each rank sends to the next and receives from the one before; alone, it sends to itself. */
public final class Messages {
    private Messages() {}

    public static Answer exchange(Invocation in) {
        Invocation sender = in.previousRank();
        Buffer own = Buffer.of(in, "sendcount", "sendtype");
        Buffer message = sender.rank() == in.rank() ? own : Buffer.of(sender, "sendcount", "sendtype");
        Buffer destination = Buffer.of(in, "recvcount", "recvtype");
        Plans.requireApart(own.arena(), destination.arena());
        if (in.call() == Call.SEND_PACKED || in.call() == Call.RECV_PACKED) {
            Plans.requirePackable(own);
        }
        in.need(Plans.copying(own, message, destination.arena(), Value.list(), 0));
        Constructors.count(in, "sendcount");
        Constructors.count(in, "recvcount");
        destination.checkWritable();
        checkMatch(in, message, destination);
        in.keep(new Status(
                in.call() == Call.SENDRECV_FREED ? Status.Origin.WAIT : Status.Origin.RECEIVE,
                Datatype.of(in, "recvtype").map(),
                Whole.of(message.entries()),
                sender.rank()));
        Allowed data = Placement.allowed(message, destination, in.call().clause());
        boolean sentinel = in.binding().isFortran() && (message.absolute() || destination.absolute());
        return sentinel
                ? Answer.of(data.because(Clause.FORTRAN_BOTTOM)).because(Clause.FORTRAN_BOTTOM)
                : Answer.of(data);
    }

    public static void checkMatch(Invocation in, Buffer message, Buffer destination) {
        checkOpacity(message, destination);
        if (message.entries() > destination.entries()) {
            throw Stop.erroneous(
                    Clause.MATCHING,
                    "the message has " + message.entries() + " entries and the receive buffer "
                            + destination.entries());
        }
        if (in.call() == Call.RECV_PACKED && message.entries() < destination.entries()) {
            throw Stop.erroneous(Clause.UNPACK, "more is unpacked than the message holds");
        }
        destination.mismatchOf(message).ifPresent(mismatch -> {
            throw Stop.erroneous(Clause.MATCHING, mismatch);
        });
        if (message.entries() % 2 == 1
                && Datatype.of(in, in.call() == Call.PUT ? "target_datatype" : "recvtype")
                        .isPair()
                && in.readings().follow(Reading.ONE)) {
            throw Stop.erroneous(Clause.MATCHING, "the message ends inside a pair, which is one element");
        }
    }

    /** What is sent or received as {@code MPI_PACKED} matches anything, but then cannot be followed. */
    public static void checkOpacity(Buffer message, Buffer destination) {
        if (message.map().census().any(Basic::isPacked)
                        != destination.map().census().any(Basic::isPacked)
                && message.entries() > 0) {
            throw Stop.unspecified(Clause.PACKED_MESSAGE, "packed data is opaque; use send_packed or recv_packed");
        }
    }

    public static Answer probe(Invocation in) {
        Invocation sender = in.previousRank();
        Buffer message = Buffer.of(sender, "sendcount", "sendtype");
        Plans.requirePackable(message);
        in.need(Plans.copying(Buffer.of(in, "sendcount", "sendtype"), message, Arena.NONE, Value.list(), 0));
        Constructors.count(in, "sendcount");
        in.keep(new Status(Status.Origin.PROBE, message.map(), Whole.of(message.entries()), sender.rank()));
        return Answer.of();
    }
}
