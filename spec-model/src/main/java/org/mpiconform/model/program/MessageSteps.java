package org.mpiconform.model.program;

import java.util.List;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;

/** Each rank sends to the next, and receives from the one before. */
final class MessageSteps {
    private static final Procedure SENDRECV = Call.SENDRECV.procedure().orElseThrow();
    private static final Operand PACKED = Operand.named("PACKED");
    private static final Operand ONE = Operand.of(1);

    /** Room for an integer of any width. */
    private static final Operand WORD = Operand.of(Long.BYTES);

    private MessageSteps() {}

    private static Operand fixed(Emitter e, String parameter) {
        return e.operand(SENDRECV.formal(parameter));
    }

    static void exchange(Emitter e) {
        e.choose("sendbuf", Buffers.source(e));
        e.choose("recvbuf", Buffers.destination(e));
        Buffers.use(e, Buffers.SOURCE, "sendcount", "sendtype");
        Buffers.use(e, Buffers.DESTINATION, "recvcount", "recvtype");
        if (e.call() == Call.SEND_PACKED || e.call() == Call.RECV_PACKED) {
            Buffers.packed(e);
        }
        Buffers.trace(e, e.neighbour(-1), 1, () -> {
            e.agree();
            switch (e.call()) {
                case SEND_PACKED -> sendPacked(e);
                case RECV_PACKED -> receivePacked(e);
                case SENDRECV_FREED -> withFreedTypes(e);
                default -> e.ownCall();
            }
            if (e.step().form().timing() == Form.Timing.NONBLOCKING) {
                e.invoke(Auxiliary.WAIT, e.local("request", Sort.REQUEST), fixed(e, "status"));
            }
        });
    }

    private static void sendPacked(Emitter e) {
        Operand position = e.assign(e.local("position", Sort.COUNT), Operand.ZERO);
        e.invoke(
                Call.PACK,
                e.argument("sendbuf"),
                e.argument("sendcount"),
                e.argument("sendtype"),
                Buffers.PACKED,
                Operand.of(e.plan().room()),
                position,
                Operand.WORLD);
        e.choose("sendbuf", Buffers.PACKED);
        e.choose("sendcount", position);
        e.choose("sendtype", PACKED);
        e.ownCall(SENDRECV);
    }

    private static void receivePacked(Emitter e) {
        Operand room = Operand.of(e.plan().room());
        List<Operand> typed = List.of(e.argument("recvbuf"), e.argument("recvcount"), e.argument("recvtype"));
        e.choose("recvbuf", Buffers.PACKED);
        e.choose("recvcount", room);
        e.choose("recvtype", PACKED);
        e.ownCall(SENDRECV);
        Operand position = e.assign(e.local("position", Sort.COUNT), Operand.ZERO);
        e.invoke(Call.UNPACK, Buffers.PACKED, room, position, typed.get(0), typed.get(1), typed.get(2), Operand.WORLD);
    }

    private static void withFreedTypes(Emitter e) {
        Operand receiveType = e.local("receive_type", Sort.TYPE);
        Operand sendType = e.local("send_type", Sort.TYPE);
        Operand receiving = e.local("receiving", Sort.REQUEST);
        e.invoke(Call.DUP, e.argument("recvtype"), receiveType);
        e.invoke(Call.DUP, e.argument("sendtype"), sendType);
        e.start(
                Call.RECV,
                e.argument("recvbuf"),
                e.argument("recvcount"),
                receiveType,
                fixed(e, "source"),
                fixed(e, "recvtag"),
                Operand.WORLD,
                receiving);
        e.invoke(Call.TYPE_FREE, receiveType);
        Operand sending = startSend(e, sendType);
        e.invoke(Call.TYPE_FREE, sendType);
        e.invoke(Auxiliary.WAIT, receiving, fixed(e, "status"));
        e.invoke(Auxiliary.WAIT, sending, Operand.STATUS_IGNORE);
    }

    private static Operand startSend(Emitter e, Operand type) {
        Operand request = e.local("sending", Sort.REQUEST);
        e.start(
                Call.SEND,
                e.argument("sendbuf"),
                e.argument("sendcount"),
                type,
                fixed(e, "dest"),
                fixed(e, "sendtag"),
                Operand.WORLD,
                request);
        return request;
    }

    /** The message is then received as {@code MPI_PACKED}, which matches anything, and dropped. */
    static void probe(Emitter e) {
        e.choose("sendbuf", Buffers.source(e));
        Operand packed = Buffers.packed(e);
        Buffers.use(e, Buffers.SOURCE, "sendcount", "sendtype");
        e.agree();
        Operand sending = startSend(e, e.argument("sendtype"));
        e.ownCall();
        e.invoke(
                Call.RECV,
                packed,
                Operand.of(e.plan().room()),
                PACKED,
                fixed(e, "source"),
                fixed(e, "recvtag"),
                Operand.WORLD,
                Operand.STATUS_IGNORE);
        e.invoke(Auxiliary.WAIT, sending, Operand.STATUS_IGNORE);
    }

    private static Operand integerType(Emitter e) {
        return Operand.named(e.step().binding().isFortran() ? "INTEGER" : "INT");
    }

    static Operand.Pointee integer(Emitter e, String name, Operand value) {
        Operand.Variable memory = e.local(name, Sort.BUFFER);
        Operand.Pointee integer = new Operand.Pointee(e.step().binding().isFortran() ? Sort.FINT : Sort.INT, memory);
        e.add(new Instruction.Allocate(memory, WORD));
        e.add(new Instruction.Store(integer, value));
        return integer;
    }

    static void sumInPlace(Emitter e) {
        Operand.Pointee sum = integer(e, "total", e.argument("value"));
        e.add(new Instruction.Invoke(
                Call.ALLREDUCE.procedure().orElseThrow(),
                Form.PLAIN,
                List.of(Operand.IN_PLACE, sum.pointer(), ONE, integerType(e), Operand.named("SUM"), Operand.WORLD),
                true));
        e.observe("sum", Notation.NUMBER, sum);
    }

    /** The probe sends a second message with another tag, since a status may have been written before. */
    static void ignoreStatus(Emitter e) {
        e.choose("sendbuf", integer(e, "sent", Operand.ZERO).pointer());
        e.choose("recvbuf", integer(e, "received", Operand.ZERO).pointer());
        List.of("sendcount", "recvcount").forEach(count -> e.choose(count, ONE));
        List.of("sendtype", "recvtype").forEach(type -> e.choose(type, integerType(e)));
        e.choose("status", Operand.STATUS_IGNORE);
        e.ownCall(SENDRECV);
        List.of("sendtag", "recvtag").forEach(tag -> e.choose(tag, ONE));
        e.only(() -> e.ownCall(SENDRECV));
        e.observe("sentinel", Notation.SENTINEL);
    }
}
