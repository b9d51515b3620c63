package org.mpiconform.model.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;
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
    private static final int MOST_PARTITIONS = 256;

    private Messages() {}

    public static Answer exchange(Invocation in) {
        Invocation sender = in.previousRank();
        Buffer own = side(in, "send");
        Buffer message = sender.rank() == in.rank() ? own : side(sender, "send");
        Buffer destination = side(in, "recv");
        Plans.requireApart(own.arena(), destination.arena());
        if (in.call() == Call.SEND_PACKED
                || in.call() == Call.RECV_PACKED
                || in.call().transfer() == Transfer.BUFFERED_SEND) {
            Plans.requirePackable(own);
        }
        in.need(Plans.copying(own, message, destination.arena(), Value.list(), 0));
        Constructors.count(in, "sendcount");
        Constructors.count(in, "recvcount");
        destination.checkWritable();
        Datatype type = Datatype.of(in, "recvtype");
        if (hasNoPeer(in)) {
            return nothingArrives(in, type, OptionalInt.empty());
        }
        checkMatch(in, message, destination, type);
        if (in.call().transfer() == Transfer.PARTITIONED && message.entries() < destination.entries()) {
            throw Stop.erroneous(Clause.PARTITIONED, "the message is shorter than the receive buffer");
        }
        keepStatus(in, type, message);
        Allowed data = Placement.allowed(message, destination, 0, clauses(in));
        boolean sentinel = in.binding().isFortran() && (message.absolute() || destination.absolute());
        return sentinel
                ? Answer.of(data.because(Clause.FORTRAN_BOTTOM)).because(Clause.FORTRAN_BOTTOM)
                : Answer.of(data);
    }

    /** The message takes the place of the one that is sent (3.2.7). */
    public static Answer replace(Invocation in) {
        Invocation sender = in.previousRank();
        Buffer own = Buffer.of(in, "count", "datatype");
        Buffer message = Buffer.of(sender, "count", "datatype");
        in.need(Plans.collective(new Plan.Role(in.rank(), 1, 1, false, true, true, false), List.of(own), List.of(own)));
        Constructors.count(in, "count");
        own.checkWritable();
        Datatype type = Datatype.of(in, "datatype");
        if (hasNoPeer(in)) {
            return nothingArrives(in, type, OptionalInt.of(in.rank()));
        }
        checkMatch(in, message, own, type);
        keepStatus(in, type, message);
        return Answer.of(Placement.allowed(
                List.of(new Placement.Message(sender.rank(), message, own)), OptionalInt.of(in.rank()), clauses(in)));
    }

    /** {@code name} is {@code send} or {@code recv}. */
    private static Buffer side(Invocation in, String name) {
        if (in.call().transfer() != Transfer.PARTITIONED) {
            return Buffer.of(in, name + "count", name + "type");
        }
        long partitions = in.number(name + "parts");
        if (partitions < 1 || partitions > MOST_PARTITIONS || in.number(name + "count") > Integer.MAX_VALUE) {
            throw Stop.unsupported("a buffer must have 1 to " + MOST_PARTITIONS + " partitions, whose count is an int");
        }
        return Buffer.at(
                Whole.ZERO,
                partitions * Constructors.count(in, name + "count"),
                Datatype.of(in, name + "type").trustedMap());
    }

    private static boolean hasNoPeer(Invocation in) {
        if (in.call().parameters().stream().noneMatch(parameter -> parameter.sort() == Sort.PEER)) {
            return false;
        }
        if (!in.argument("peer").equals(in.previousRank().argument("peer"))) {
            throw Stop.unsupported("all ranks must name the same kind of peer in one statement");
        }
        return in.is("peer", "PROC_NULL");
    }

    /** 3.10. */
    private static Answer nothingArrives(Invocation in, Datatype type, OptionalInt holder) {
        in.keep(new Status(Status.Origin.NULL_PROCESS, type.map(), Whole.ZERO, 0));
        return Answer.of(Placement.allowed(List.of(), holder, List.of(Clause.NULL_PROCESS)))
                .because(Clause.NULL_PROCESS);
    }

    private static void keepStatus(Invocation in, Datatype type, Buffer message) {
        boolean waited = in.call() == Call.SENDRECV_FREED
                || in.call().transfer() == Transfer.SEND
                || in.form().timing() != Form.Timing.BLOCKING;
        in.keep(new Status(
                waited ? Status.Origin.WAIT : Status.Origin.RECEIVE,
                type.map(),
                Whole.of(message.entries()),
                in.previousRank().rank()));
    }

    private static List<Clause> clauses(Invocation in) {
        List<Clause> clauses = new ArrayList<>(List.of(in.call().clause()));
        switch (in.form().timing()) {
            case NONBLOCKING -> clauses.add(Clause.MESSAGE_NONBLOCKING);
            case PERSISTENT -> clauses.add(Clause.MESSAGE_PERSISTENT);
            case BLOCKING -> {}
        }
        clauses.addAll(Meanwhile.clauses(in));
        return clauses;
    }

    /** {@code type} is that of the destination. */
    public static void checkMatch(Invocation in, Buffer message, Buffer destination, Datatype type) {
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
        if (message.entries() % 2 == 1 && type.isPair() && in.readings().follow(Reading.ONE)) {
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
