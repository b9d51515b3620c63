package org.mpiconform.reports.repro;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;

/** Packing and messages. The native packed format is opaque, so it is seen through calls with basic types. */
final class CMessages {
    private static final String TAG = Integer.toString(Constants.TAG);
    private static final String WORLD = CSource.WORLD;

    private final CSource c;
    private final CBuffers buffers;

    CMessages(CSource c, CBuffers buffers) {
        this.c = c;
        this.buffers = buffers;
    }

    void write() {
        switch (c.call()) {
            case PACK -> pack();
            case UNPACK -> unpack();
            case PACK_EXTERNAL, UNPACK_EXTERNAL -> external();
            case PROBE -> probe();
            case ALLREDUCE_IN_PLACE -> {
                String sum = c.declare("int", "sum", " = " + c.given("value"));
                c.invoke("MPI_Allreduce", "MPI_IN_PLACE", "&" + sum, "1", "MPI_INT", "MPI_SUM", WORLD);
                c.expect("sum", sum);
            }
            case SENDRECV_STATUS_IGNORE ->
                c.invoke(
                        "MPI_Sendrecv",
                        "&(int){0}, 1, MPI_INT",
                        c.next(),
                        TAG,
                        "&(int){0}, 1, MPI_INT",
                        c.previous(),
                        TAG,
                        WORLD,
                        "MPI_STATUS_IGNORE");
            default -> exchange();
        }
    }

    private String packed() {
        c.global(
                "static _Alignas(64) unsigned char packed[%d];",
                c.subject.plans().mapToLong(Plan::room).max().orElse(1));
        return "packed, sizeof packed";
    }

    /** Starts a packing unit, or the reading of one, with the bytes that come before the message. */
    private String startUnit(String name, boolean packing) {
        String position = c.declare("int", name, " = 0");
        String before = c.given("position");
        if (!before.equals("0")) {
            String bytes = c.declare(
                            "static char",
                            "before",
                            "["
                                    + IntStream.range(0, c.subject.ranks())
                                            .mapToLong(rank -> c.subject.number(c.step(), rank, "position"))
                                            .max()
                                            .orElse(1)
                                    + "]")
                    + ", " + before + ", MPI_BYTE";
            c.invoke(
                    packing ? "MPI_Pack" : "MPI_Unpack",
                    packing ? bytes + ", " + packed() + ", &" + position : packed() + ", &" + position + ", " + bytes,
                    WORLD);
        }
        return position;
    }

    /** The position in the type that this step's call takes. */
    private String widened(String position) {
        return c.step().form() == Form.PLAIN ? position : c.declare("MPI_Count", "large_position", " = " + position);
    }

    private void pack() {
        String type = c.committed("datatype");
        buffers.number();
        String position = widened(startUnit("position", true));
        String start =
                c.checks("increment", "pack_size") && !c.given("position").equals("0")
                        ? " - " + c.declare("MPI_Count", "start", " = " + position)
                        : "";
        c.make(buffers.source(), c.given("incount"), type, packed(), "&" + position, WORLD);
        c.expect("increment", position + start);
        if (c.checks("pack_size")) {
            String bound = c.output("int", "bound");
            c.invoke("MPI_Pack_size", c.given("incount"), type, WORLD, "&" + bound);
            c.expectThat("pack_size", rank -> List.of(c.check(bound, bound + " >= " + position + start)));
        }
        if (c.checks("data", "leftover") || (c.subject.failsAt(c.index()) && c.subject.failsWithin("MPI_Unpack"))) {
            boolean empty = IntStream.range(0, c.subject.ranks())
                    .allMatch(rank -> runs(buffers.plan(rank).signature()).isEmpty());
            String unpacked = empty ? "0" : startUnit("unpacked", false);
            withBasicTypes(false, unpacked);
            buffers.expectMoved("");
            c.expect("leftover", position + " - " + unpacked);
        }
    }

    private void unpack() {
        String type = c.committed("datatype");
        buffers.number();
        String end = startUnit("end", true);
        withBasicTypes(true, end);
        String position = widened(startUnit("position", false));
        c.make(packed(), "&" + position, buffers.destination(), c.given("outcount"), type, WORLD);
        buffers.expectMoved("");
        c.expect("leftover", end + " - " + position);
        if (runs(buffers.plan(0).signature()).isEmpty()) {
            c.line("(void)" + end + ";");
        }
    }

    /** The runs {@code [count, type, size]} of a signature, without its repetitions. */
    private static List<Value> runs(Value signature) {
        List<Value> fields = Constants.items(signature);
        return fields.get(1) instanceof Value.Items parts
                ? parts.items().stream().flatMap(part -> runs(part).stream()).toList()
                : List.of(signature);
    }

    private void withBasicTypes(boolean packing, String position) {
        String unit = packed() + ", &" + position;
        String at = c.fresh("at");
        c.byRank(rank -> {
            Value signature = buffers.plan(rank).signature();
            List<Value> fields = Constants.items(signature);
            if (runs(signature).isEmpty()) {
                return List.of();
            }
            if (fields.size() == 3) {
                String values = fields.get(0) + ", " + c.text(fields.get(1));
                return List.of(
                        packing
                                ? "MPI_Pack(source, " + values + ", " + unit + ", " + WORLD + ");"
                                : "MPI_Unpack(" + unit + ", got, " + values + ", " + WORLD + ");");
            }
            c.use(packing ? "pack-basic" : "unpack-basic");
            c.include("stdlib", "string");
            return Stream.concat(
                            Stream.of("int " + at + " = 0;"),
                            calls(
                                    signature,
                                    (packing ? "" : "un") + "pack_basic(&" + at + ", ",
                                    ", &" + position + ");",
                                    0)
                                    .stream())
                    .toList();
        });
    }

    private List<String> calls(Value signature, String before, String after, int depth) {
        List<Value> fields = Constants.items(signature);
        if (!(fields.get(1) instanceof Value.Items parts)) {
            return List.of(before + fields.stream().map(c::text).collect(Collectors.joining(", ")) + after);
        }
        long turns = ((Value.Num) fields.get(0)).value();
        List<String> body = parts.items().stream()
                .flatMap(part -> calls(part, before, after, turns == 1 ? depth : depth + 1).stream())
                .toList();
        return turns == 1 ? body : CBuffers.loop(Fold.counter(depth), turns, body);
    }

    private void external() {
        String type = c.committed("datatype");
        buffers.load();
        String position = c.declare(c.wide("MPI_Aint"), "position", " = " + c.given("position"));
        String room = c.pick(rank -> Long.toString(buffers.plan(rank).room()));
        if (c.call() == Call.PACK_EXTERNAL) {
            c.make(
                    "\"external32\"",
                    buffers.source(),
                    c.given("incount"),
                    type,
                    buffers.destination(),
                    room,
                    "&" + position);
        } else {
            c.make(
                    "\"external32\"",
                    buffers.source(),
                    room,
                    "&" + position,
                    buffers.destination(),
                    c.given("outcount"),
                    type);
        }
        buffers.expectInMemory("bytes", buffers::literals);
        c.expect("position", position);
    }

    private String status() {
        return "&" + c.status();
    }

    private void exchange() {
        String sendType = c.committed("sendtype");
        String receiveType = c.committed("recvtype");
        buffers.number();
        if (c.call() == Call.SENDRECV_FREED) {
            sendType = duplicate("send_type", sendType);
            receiveType = duplicate("receive_type", receiveType);
        }
        String out = buffers.source() + ", " + c.given("sendcount") + ", " + sendType;
        String in = buffers.destination() + ", " + c.given("recvcount") + ", " + receiveType;
        String status = status();
        switch (c.call()) {
            case SEND_PACKED -> {
                String position = c.declare("int", "position", " = 0");
                c.invoke("MPI_Pack", out, packed(), "&" + position, WORLD);
                sendrecv("packed, " + position + ", MPI_PACKED", in, status);
            }
            case RECV_PACKED -> {
                sendrecv(out, packed() + ", MPI_PACKED", status);
                c.invoke("MPI_Unpack", packed(), "&" + c.declare("int", "position", " = 0"), in, WORLD);
            }
            case SENDRECV_FREED -> {
                String requests = c.declare("MPI_Request", "requests", "[2]");
                c.invoke("MPI_Irecv", in, c.previous(), TAG, WORLD, "&" + requests + "[0]");
                c.invoke("MPI_Type_free", "&" + receiveType);
                c.invoke("MPI_Isend", out, c.next(), TAG, WORLD, "&" + requests + "[1]");
                c.invoke("MPI_Type_free", "&" + sendType);
                c.invoke("MPI_Wait", "&" + requests + "[0]", status);
                c.invoke("MPI_Wait", "&" + requests + "[1]", "MPI_STATUS_IGNORE");
            }
            default -> sendrecv(out, in, status);
        }
        buffers.expectMoved(c.checks("data") ? c.previous() : "");
    }

    private String duplicate(String name, String type) {
        String copy = c.declare("MPI_Datatype", name, "");
        c.invoke("MPI_Type_dup", type, "&" + copy);
        return copy;
    }

    private void sendrecv(String out, String in, String status) {
        c.invoke(c.step().form().cName("MPI_Sendrecv"), out, c.next(), TAG, in, c.previous(), TAG, WORLD, status);
    }

    private void probe() {
        String type = c.committed("sendtype");
        buffers.number();
        String request = c.declare("MPI_Request", "request", "");
        c.invoke("MPI_Isend", buffers.source(), c.given("sendcount"), type, c.next(), TAG, WORLD, "&" + request);
        c.make("MPI_ANY_SOURCE", "MPI_ANY_TAG", WORLD, status());
        c.invoke("MPI_Recv", packed(), "MPI_PACKED", c.previous(), TAG, WORLD, "MPI_STATUS_IGNORE");
        c.invoke("MPI_Wait", "&" + request, "MPI_STATUS_IGNORE");
    }
}
