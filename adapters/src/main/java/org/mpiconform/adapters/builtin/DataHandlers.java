package org.mpiconform.adapters.builtin;

import java.util.List;
import org.mpiconform.adapters.jvm.Memory;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Block;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Mpi;
import org.mpiconform.reference.Packing;
import org.mpiconform.reference.Pointer;
import org.mpiconform.reference.Predefined;
import org.mpiconform.reference.Status;

/** One call that moves data. The native packed format is seen only through calls with basic types. */
final class DataHandlers {
    private static final int TAG = 7;

    private final Arguments a;
    private final Memory memory;
    private final Communicator world;
    private final long count;
    private final Datatype type;
    private final Pointer packed;
    private final long room;

    /** The position in the packed buffer, and the offset in plain memory, of the side that uses basic types. */
    private long position;

    private long plain;

    DataHandlers(Arguments a) {
        this.a = a;
        memory = new Memory(a.state()::anchored, a.list(a.values().size() - 1));
        world = a.state().world;
        count = a.number(0);
        type = a.committed(1);
        packed = memory.packed.start();
        room = memory.packed.sizeLarge();
    }

    List<Value> pack() {
        long start = 0;
        long end = 0;
        while (memory.nextPass()) {
            start = startUnit(true);
            end = Packing.pack(memory.source.buffer(), count, type, packed, room, start);
            startUnit(false);
            moveSignature(false);
        }
        return List.of(
                memory.moves(),
                Value.of(end - start),
                CaseState.count(Packing.packSizeLarge(count, type)),
                Value.of(end - position));
    }

    List<Value> unpack() {
        long leftover = 0;
        while (memory.nextPass()) {
            startUnit(true);
            moveSignature(true);
            long end = position;
            leftover = end - Packing.unpack(packed, room, startUnit(false), memory.destination.buffer(), count, type);
        }
        return List.of(memory.moves(), Value.of(leftover));
    }

    /** Packs or unpacks the bytes that come before the message. */
    private long startUnit(boolean packing) {
        position = 0;
        plain = 0;
        moveRun(Block.allocate(a.integer(2)).start(), a.number(2), Predefined.BYTE, packing);
        return position;
    }

    private void moveSignature(boolean packing) {
        memory.eachRun((times, basic, size) -> {
            moveRun(
                    (packing ? memory.source : memory.destination).buffer().plus(plain),
                    times,
                    a.typeOf(basic),
                    packing);
            plain += times * size;
        });
    }

    private void moveRun(Pointer values, long times, Datatype basic, boolean packing) {
        position = packing
                ? Packing.pack(values, times, basic, packed, room, position)
                : Packing.unpack(packed, room, position, values, times, basic);
    }

    List<Value> packExternal() {
        memory.loadImage();
        long end = Packing.packExternal(
                memory.source.buffer(), count, type, memory.destination.buffer(), room, a.number(2));
        return List.of(memory.image(), Value.of(end));
    }

    List<Value> unpackExternal() {
        memory.loadImage();
        long end = Packing.unpackExternal(
                memory.source.buffer(), room, a.number(2), memory.destination.buffer(), count, type);
        return List.of(memory.image(), Value.of(end));
    }

    List<Value> exchange() {
        Datatype receiveType = a.committed(3);
        a.state().agreeToGoOn();
        while (memory.nextPass()) {
            a.state().keep(exchangeOnce(memory.source.buffer(), memory.destination.buffer(), a.number(2), receiveType));
        }
        return List.of(memory.moves());
    }

    private Status exchangeOnce(Pointer from, Pointer to, long receiveCount, Datatype receiveType) {
        return switch (a.call()) {
            case SEND_PACKED ->
                world.sendrecv(
                        packed,
                        Packing.pack(from, count, type, packed, room, 0),
                        Predefined.PACKED,
                        next(),
                        TAG,
                        to,
                        receiveCount,
                        receiveType,
                        previous(),
                        TAG);
            case RECV_PACKED -> {
                Status status = world.sendrecv(
                        from, count, type, next(), TAG, packed, room, Predefined.PACKED, previous(), TAG);
                Packing.unpack(packed, room, 0, to, receiveCount, receiveType);
                yield status;
            }
            case SENDRECV_FREED -> {
                // Sends are buffered and there is no nonblocking receive, so only the sender's type goes early.
                Datatype copy = type.dup();
                world.send(from, count, copy, next(), TAG);
                copy.free();
                yield world.recv(to, receiveCount, receiveType, previous(), TAG);
            }
            default -> world.sendrecv(from, count, type, next(), TAG, to, receiveCount, receiveType, previous(), TAG);
        };
    }

    void probe() {
        a.state().agreeToGoOn();
        world.send(memory.source.buffer(), count, type, next(), TAG);
        a.state().keep(world.probe(Mpi.ANY_SOURCE, Mpi.ANY_TAG));
        world.recv(packed, room, Predefined.PACKED, previous(), TAG);
    }

    private int next() {
        return (world.rank() + 1) % world.size();
    }

    private int previous() {
        return (world.rank() + world.size() - 1) % world.size();
    }
}
