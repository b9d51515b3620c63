package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;

/** A send and a receive that face each other round the ring of ranks. The case names one of the two. */
final class SendSteps {
    private static final Procedure SEND = Call.SEND.procedure().orElseThrow();
    private static final Procedure RECV = Call.RECV.procedure().orElseThrow();
    private static final Operand TAG = Operand.of(7);

    private final Emitter e;
    private final Form form;
    private final Operand dest;
    private final Operand source;
    private final Operand sending;
    private final Operand receiving;

    SendSteps(Emitter e) {
        this.e = e;
        this.form = e.step().form();
        boolean none = e.call().transfer() != Transfer.PARTITIONED
                && e.value("peer").toString().equals("PROC_NULL");
        this.dest = none ? Operand.named("PROC_NULL") : Operand.of(e.neighbour(1));
        this.source = none ? dest : Operand.of(e.neighbour(-1));
        this.sending = e.local("sending", Sort.REQUEST);
        this.receiving = e.local("receiving", Sort.REQUEST);
    }

    void step() {
        switch (e.call().transfer()) {
            case REPLACE -> replace();
            case PARTITIONED -> partitioned();
            default -> {
                buffers(1, 1);
                pair();
            }
        }
    }

    private Operand status() {
        return e.result("status", Sort.STATUS);
    }

    private void buffers(long sendParts, long receiveParts) {
        e.choose("sendbuf", Buffers.source(e));
        e.choose("recvbuf", Buffers.destination(e));
        e.add(new Instruction.RequireWithin(
                Buffers.SOURCE, 0, false, sendParts * e.number("sendcount"), e.commit(e.argument("sendtype"))));
        e.add(new Instruction.RequireWithin(
                Buffers.DESTINATION, 0, false, receiveParts * e.number("recvcount"), e.commit(e.argument("recvtype"))));
    }

    private List<Operand> data(String side, Operand... more) {
        List<Operand> operands = new ArrayList<>(
                List.of(e.argument(side + "buf"), e.argument(side + "count"), e.argument(side + "type")));
        operands.addAll(List.of(more));
        return operands;
    }

    private Instruction.Invoke send(Procedure procedure, Form variant, boolean own) {
        List<Operand> operands = data("send", dest, TAG, Operand.WORLD);
        if (variant.timing() != Form.Timing.BLOCKING) {
            operands.add(sending);
        }
        return new Instruction.Invoke(procedure, variant, operands, own);
    }

    private Operand completion(Form variant) {
        return variant.timing() == Form.Timing.BLOCKING ? status() : receiving;
    }

    private Instruction.Invoke receive(Form variant, boolean own) {
        return new Instruction.Invoke(
                RECV, variant, data("recv", source, TAG, Operand.WORLD, completion(variant)), own);
    }

    private void pair() {
        Transfer kind = e.call().transfer();
        boolean sends = kind == Transfer.SEND || kind == Transfer.BUFFERED_SEND;
        Operand message = e.local("message", Sort.MESSAGE);
        MeanwhileSteps meanwhile = new MeanwhileSteps(e);
        Instruction.Invoke own = sends
                ? send(e.procedure(), form, true)
                : kind == Transfer.RECEIVE
                        ? receive(form, true)
                        : new Instruction.Invoke(e.procedure(), form, data("recv", message, completion(form)), true);
        Operand request = sends ? sending : receiving;
        boolean persistent = form.timing() == Form.Timing.PERSISTENT;
        Runnable perform = () -> {
            if (persistent) {
                e.invoke(Auxiliary.START, request);
            } else {
                meanwhile.make(own);
            }
            if (form.timing() != Form.Timing.BLOCKING) {
                e.invoke(Auxiliary.WAIT, request, sends ? Operand.STATUS_IGNORE : status());
            }
        };
        if (kind == Transfer.BUFFERED_SEND) {
            Buffers.packed(e);
        }
        if (persistent) {
            meanwhile.make(own);
        }
        Buffers.trace(e, e.neighbour(-1), persistent ? 2 : 1, () -> {
            e.agree();
            surround(kind, message, perform, meanwhile);
        });
        if (persistent) {
            e.invoke(Auxiliary.REQUEST_FREE, request);
        }
    }

    /** The other side does not block, except where the send needs no receive. A count may be beyond an int. */
    private void surround(Transfer kind, Operand message, Runnable perform, MeanwhileSteps meanwhile) {
        Form nonblocking = form.isWide() ? Form.NONBLOCKING_C : Form.NONBLOCKING;
        Instruction.Invoke posted = receive(nonblocking, false);
        Instruction.Invoke sent = send(SEND, nonblocking, false);
        switch (kind) {
            case SEND -> {
                meanwhile.around(() -> meanwhile.make(posted), posted);
                e.add(new Instruction.Agree(true));
                meanwhile.around(perform, sent);
                e.invoke(Auxiliary.WAIT, receiving, status());
            }
            case BUFFERED_SEND -> {
                e.invoke(
                        Auxiliary.BUFFER_ATTACH,
                        Buffers.PACKED,
                        Operand.of(e.plan().room()));
                perform.run();
                e.add(new Instruction.Overwrite(Buffers.SOURCE));
                e.add(receive(form.isWide() ? Form.C : Form.PLAIN, false));
                e.invoke(
                        Auxiliary.BUFFER_DETACH, e.local("detached", Sort.POINTER), e.local("detached_size", Sort.INT));
            }
            default -> {
                meanwhile.around(() -> meanwhile.make(sent), sent);
                if (kind == Transfer.MATCHED_RECEIVE) {
                    e.invoke(Auxiliary.MPROBE, source, TAG, Operand.WORLD, message, e.local("probed", Sort.STATUS));
                }
                meanwhile.around(perform, posted);
                e.invoke(Auxiliary.WAIT, sending, Operand.STATUS_IGNORE);
            }
        }
        meanwhile.second(Emitter.plain(Auxiliary.WAIT, receiving, Operand.STATUS_IGNORE));
        meanwhile.second(Emitter.plain(Auxiliary.WAIT, sending, Operand.STATUS_IGNORE));
    }

    private void replace() {
        Operand buffer =
                Buffers.reserve(e, Buffers.DESTINATION, e.plan().destination(), Instruction.Use.WATCHED_SOURCE);
        Buffers.use(e, Buffers.DESTINATION, "count", "datatype");
        List<Operand> operands = List.of(
                buffer,
                e.argument("count"),
                e.argument("datatype"),
                dest,
                TAG,
                source,
                TAG,
                Operand.WORLD,
                completion(form));
        Buffers.trace(e, Instruction.Passes.ANY, 1, () -> {
            e.agree();
            e.add(new Instruction.Invoke(e.procedure(), form, operands, true));
            if (form.timing() != Form.Timing.BLOCKING) {
                e.invoke(Auxiliary.WAIT, receiving, status());
            }
        });
    }

    /** The partitions become ready from the last to the first. */
    private void partitioned() {
        buffers(e.number("sendparts"), e.number("recvparts"));
        Operand hints = Operand.named("INFO_NULL");
        List<Operand> sent = data("send", dest, TAG, Operand.WORLD, hints, sending);
        sent.add(1, e.argument("sendparts"));
        List<Operand> received = data("recv", source, TAG, Operand.WORLD, hints, receiving);
        received.add(1, e.argument("recvparts"));
        e.agree();
        e.add(new Instruction.Invoke(e.procedure(), form, sent, true));
        e.add(new Instruction.Invoke(Auxiliary.PRECV_INIT, form, received, false));
        Buffers.trace(e, e.neighbour(-1), 2, () -> {
            e.agree();
            e.invoke(Auxiliary.START, receiving);
            e.invoke(Auxiliary.START, sending);
            for (long partition = e.number("sendparts") - 1; partition >= 0; partition--) {
                e.invoke(Auxiliary.PREADY, Operand.of(partition), sending);
            }
            e.invoke(Auxiliary.WAIT, receiving, Operand.STATUS_IGNORE);
            e.invoke(Auxiliary.WAIT, sending, Operand.STATUS_IGNORE);
        });
        e.invoke(Auxiliary.REQUEST_FREE, receiving);
        e.invoke(Auxiliary.REQUEST_FREE, sending);
    }
}
