package org.mpiconform.adapters.binding;

import java.nio.ByteBuffer;
import java.util.List;
import org.mpiconform.model.call.Value;

/** Packing and messages. The packed format is seen only through calls with basic types. */
final class BoundMessages {
    private static final int TAG = 7;

    private final BoundStep s;
    private final Api world;
    private final Mirror mirror;
    private final byte[] packed;
    private final int count;
    private final Api type;
    /** The position in the packed buffer, and the offset in plain memory, of the side that uses basic types. */
    private int position;

    private int plain;
    private int start;
    private int end;

    BoundMessages(BoundStep s) {
        this.s = s;
        world = s.state().world;
        mirror = s.memory();
        packed = mirror.memory.packed.bytes();
        count = s.integer(0);
        type = s.committed(1);
    }

    List<Value> make() {
        return switch (s.call()) {
            case PACK ->
                List.of(
                        mirror.inPasses(this::pack),
                        Value.of(end - start),
                        world.call("packSize", count, type).count(),
                        Value.of(end - position));
            case UNPACK -> List.of(mirror.inPasses(this::unpack), Value.of(end - position));
            case SENDRECV, SEND_PACKED, RECV_PACKED -> {
                Api receiveType = s.committed(3);
                s.state().agreement.toGoOn();
                yield List.of(mirror.inPasses(() -> exchange(s.integer(2), receiveType)));
            }
            case PROBE -> probe();
            default -> throw s.noSuchCall();
        };
    }

    private void pack() {
        start = startUnit(true);
        end = pack(mirror.source(), count, type, start);
        startUnit(false);
        mirror.memory.eachRun((times, basic, size) -> moveRun(times, basic, size, false));
    }

    private void unpack() {
        startUnit(true);
        mirror.memory.eachRun((times, basic, size) -> moveRun(times, basic, size, true));
        end = position;
        position = unpack(startUnit(false), mirror.destination(), count, type);
    }

    private int pack(Object buffer, int times, Api datatype, int at) {
        return (int) world.call("pack", buffer, times, datatype, packed, at).number();
    }

    private int unpack(int at, Object buffer, int times, Api datatype) {
        return (int) world.call("unpack", packed, at, buffer, times, datatype).number();
    }

    /** Packs or unpacks the bytes that come before the message. */
    private int startUnit(boolean packing) {
        ByteBuffer before = ByteBuffer.allocateDirect(Math.max(1, s.integer(2)));
        plain = 0;
        position = packing
                ? pack(before, s.integer(2), Api.named("BYTE"), 0)
                : unpack(0, before, s.integer(2), Api.named("BYTE"));
        return position;
    }

    private void moveRun(long times, Value basic, long size, boolean packing) {
        ByteBuffer values = (packing ? mirror.source() : mirror.destination())
                .position(plain)
                .slice();
        position = packing
                ? pack(values, (int) times, s.typeOf(basic), position)
                : unpack(position, values, (int) times, s.typeOf(basic));
        plain += (int) (times * size);
    }

    private void exchange(int receiveCount, Api receiveType) {
        Api opaque = Api.named("PACKED");
        switch (s.call()) {
            case SEND_PACKED ->
                sendrecv(
                        packed,
                        pack(mirror.source(), count, type, 0),
                        opaque,
                        mirror.destination(),
                        receiveCount,
                        receiveType);
            case RECV_PACKED -> {
                sendrecv(mirror.source(), count, type, packed, packed.length, opaque);
                unpack(0, mirror.destination(), receiveCount, receiveType);
            }
            default -> sendrecv(mirror.source(), count, type, mirror.destination(), receiveCount, receiveType);
        }
    }

    private void sendrecv(Object out, int sent, Api sentType, Object in, int room, Api roomType) {
        s.keep(world.call("sendRecv", out, sent, sentType, neighbour(1), TAG, in, room, roomType, neighbour(-1), TAG));
    }

    private List<Value> probe() {
        s.state().agreement.toGoOn();
        Api send = world.call("iSend", mirror.source(), count, type, neighbour(1), TAG);
        s.keep(world.call("probe", Api.named("ANY_SOURCE"), Api.named("ANY_TAG")));
        world.call("recv", packed, packed.length, Api.named("PACKED"), neighbour(-1), TAG);
        return BoundTypes.nothing(send.call("waitFor"));
    }

    private int neighbour(int by) {
        return Math.floorMod(s.state().rank + by, s.state().size);
    }
}
