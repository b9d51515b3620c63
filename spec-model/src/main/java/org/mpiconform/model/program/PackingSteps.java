package org.mpiconform.model.program;

import java.util.List;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** Packing. The native format is opaque, so it is seen through the opposite call with basic types. */
final class PackingSteps {
    private final Emitter e;
    private final Operand room;

    /** How many bytes the unit holds before the message. */
    private final Operand before;

    PackingSteps(Emitter e) {
        this.e = e;
        this.room = Operand.of(e.plan().room());
        this.before = e.argument("position");
        if (!before.equals(Operand.ZERO)) {
            e.add(new Instruction.Allocate(e.local("before", Sort.BUFFER), before));
        }
    }

    void pack() {
        e.choose("inbuf", Buffers.source(e));
        e.choose("outbuf", Buffers.packed(e));
        e.choose("outsize", room);
        e.only(() -> Buffers.destination(e), "data", "leftover");
        Buffers.use(e, Buffers.SOURCE, "incount", "datatype");
        Operand bound = e.local("bound", Sort.COUNT);
        e.only(
                () -> e.invoke(Call.PACK_SIZE, e.argument("incount"), e.argument("datatype"), Operand.WORLD, bound),
                "pack_size");
        e.add(new Instruction.RequireAtMost(
                bound, room.minus(before), "MPI_Pack_size asks for more room than the buffer has"));
        Operand.Variable start = e.local("start", Sort.COUNT);
        Operand.Variable unpacked = e.local("unpacked", Sort.COUNT);
        Buffers.trace(e, e.rank, 1, () -> {
            ownCall(true, start);
            e.only(() -> withBasicTypes(false, unpacked), "data", "leftover");
        });
        Operand increment = e.argument("position").minus(before.equals(Operand.ZERO) ? before : start);
        e.observe("increment", Notation.NUMBER, increment);
        e.observe("pack_size", Notation.AT_LEAST, bound, increment);
        e.observe("leftover", Notation.NUMBER, e.argument("position").minus(unpacked));
    }

    void unpack() {
        Buffers.source(e);
        e.choose("inbuf", Buffers.packed(e));
        e.choose("insize", room);
        e.choose("outbuf", Buffers.destination(e));
        Buffers.use(e, Buffers.DESTINATION, "outcount", "datatype");
        Operand.Variable end = e.local("packed_to", Sort.COUNT);
        Buffers.trace(e, e.rank, 1, () -> {
            withBasicTypes(true, end);
            ownCall(false, e.local("start", Sort.COUNT));
        });
        e.observe("leftover", Notation.NUMBER, end.minus(e.argument("position")));
    }

    private void ownCall(boolean packing, Operand.Variable start) {
        if (!before.equals(Operand.ZERO)) {
            startUnit(packing, start);
        }
        e.assign(
                e.choose("position", e.local("position", Sort.COUNT, e.step().form())),
                before.equals(Operand.ZERO) ? before : start);
        e.ownCall();
    }

    /** Starts a packing unit, or the reading of one, with the bytes that come before the message. */
    private void startUnit(boolean packing, Operand.Variable position) {
        e.assign(position, Operand.ZERO);
        if (!before.equals(Operand.ZERO)) {
            move(packing, e.local("before", Sort.BUFFER), before, Operand.named("BYTE"), position);
        }
    }

    private void move(boolean packing, Operand values, Operand count, Operand type, Operand position) {
        if (packing) {
            e.invoke(Call.PACK, values, count, type, Buffers.PACKED, room, position, Operand.WORLD);
        } else {
            e.invoke(Call.UNPACK, Buffers.PACKED, room, position, values, count, type, Operand.WORLD);
        }
    }

    /** Moves the message between the packed buffer and memory without gaps. */
    private void withBasicTypes(boolean packing, Operand.Variable position) {
        startUnit(packing, position);
        Operand plain = packing ? Buffers.SOURCE : Buffers.DESTINATION;
        List<Value> signature = ((Value.Items) e.plan().signature()).items();
        if (signature.get(1) instanceof Value.Items) {
            e.assign(e.local("at", Sort.INT), Operand.ZERO);
            runs(packing, plain, signature, position);
        } else {
            move(packing, plain, operand(signature, 0), operand(signature, 1), position);
        }
    }

    private Operand operand(List<Value> run, int field) {
        return e.resolve(run.get(field), Sort.TYPE);
    }

    private void runs(boolean packing, Operand plain, List<Value> signature, Operand position) {
        if (!(signature.get(1) instanceof Value.Items parts)) {
            e.invoke(
                    packing ? Auxiliary.PACK_BASIC : Auxiliary.UNPACK_BASIC,
                    plain,
                    e.local("at", Sort.INT),
                    operand(signature, 0),
                    operand(signature, 1),
                    operand(signature, 2),
                    Buffers.PACKED,
                    room,
                    position);
            return;
        }
        long times = ((Value.Num) signature.get(0)).value();
        List<Instruction> body = e.block(() ->
                parts.items().forEach(part -> runs(packing, plain, ((Value.Items) part).items(), position)));
        if (times == 1) {
            body.forEach(e::add);
        } else if (!body.isEmpty()) {
            e.add(new Instruction.Repeat(times, body));
        }
    }

    /** The bytes in external32 are the destination of a pack, and the source of an unpack. */
    static void external(Emitter e) {
        boolean packing = e.call() == Call.PACK_EXTERNAL;
        Form form = e.step().form();
        e.choose("inbuf", Buffers.source(e));
        e.choose("outbuf", Buffers.destination(e));
        e.choose(packing ? "outsize" : "insize", Operand.of(e.plan().room()));
        Buffers.use(e, packing ? Buffers.SOURCE : Buffers.DESTINATION, packing ? "incount" : "outcount", "datatype");
        Buffers.load(e);
        Operand position = e.assign(e.local("position", Sort.BYTES, form), e.argument("position"));
        e.choose("position", position);
        e.ownCall();
        e.observe("bytes", Notation.IMAGE, Buffers.DESTINATION);
        e.observe("position", Notation.NUMBER, position);
    }
}
