package org.mpiconform.model.collective;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Buffer;

/** What one rank of a communicator brings to a collective: the blocks that it sends, and the places where it receives. */
final class Member {
    final Invocation in;
    final Plan.Role role;

    private final Flow flow;
    private final Procedure procedure;

    /** Whether the case says {@code IN_PLACE}. In a call with a root, the other ranks then describe their own block. */
    private final boolean inPlace;

    private final Map<Integer, Buffer> sent = new TreeMap<>();
    private final Map<Integer, Buffer> received = new TreeMap<>();

    /** In one group. */
    Member(Invocation in, int rank, int size, int root) {
        this.in = in;
        this.flow = in.call().flow().orElseThrow();
        this.procedure = in.call().procedure().orElseThrow();
        this.inPlace = in.arguments().contains(Value.IN_PLACE);
        boolean passes = inPlace && (!flow.hasRoot() || rank == root);
        boolean updates = procedure.source().equals(procedure.destination()) || (passes && flow != Flow.SCATTER);
        this.role = new Plan.Role(
                rank,
                size,
                size,
                !updates && flow.links(rank, root, root),
                updates || (!passes && flow.links(root, rank, root)),
                updates,
                passes);
        for (int peer = 0; peer < size; peer++) {
            if (flow.links(rank, peer, root) || (flow == Flow.BROADCAST && rank == root)) {
                sent.computeIfAbsent(flow.sendsToEach() ? peer : 0, this::source);
            }
            if (flow.links(peer, rank, root) && role.receives()) {
                received.computeIfAbsent(flow.receivesFromEach() ? peer : 0, this::destination);
            }
        }
    }

    /**
     * With so many blocks to and from a remote group or neighbors. The standard does not always say which buffers are
     * ignored then, so a rank has each one that it describes.
     */
    Member(Invocation in, int outgoing, int incoming, boolean sends, boolean receives) {
        this.in = in;
        this.flow = in.call().flow().orElseThrow();
        this.procedure = in.call().procedure().orElseThrow();
        this.inPlace = false;
        boolean updates = procedure.source().equals(procedure.destination());
        boolean source = sends || describes(procedure.source());
        boolean destination = receives || describes(procedure.destination());
        this.role = new Plan.Role(
                Communicator.of(in).rankOf(in),
                outgoing,
                incoming,
                source && !updates,
                destination,
                updates && destination,
                false);
        for (int block = 0; source && block < (flow.sendsToEach() ? outgoing : 1); block++) {
            sent.put(block, source(block));
        }
        for (int place = 0; destination && place < (flow.receivesFromEach() ? incoming : 1); place++) {
            received.put(place, destination(place));
        }
        for (Formal buffer : List.of(procedure.source(), procedure.destination())) {
            if (buffer.equals(procedure.source()) ? source : destination) {
                buffer.layout().forEach(this::checkLength);
            }
        }
    }

    private boolean describes(Formal buffer) {
        return buffer.layout().stream()
                .map(in::argument)
                .noneMatch(argument -> argument.equals(Value.DATATYPE_NULL) || argument.equals(Value.list()));
    }

    Buffer sentTo(int peer) {
        return Objects.requireNonNull(sent.get(flow.sendsToEach() ? peer : 0));
    }

    Buffer receivedFrom(int peer) {
        return Objects.requireNonNull(received.get(flow.receivesFromEach() ? peer : 0));
    }

    List<Buffer> sent() {
        return List.copyOf(sent.values());
    }

    List<Buffer> received() {
        return List.copyOf(received.values());
    }

    /** In place, data is taken from where it would be received (6.5, 6.7, 6.8). */
    private Buffer source(int peer) {
        if (!inPlace || flow == Flow.SCATTER) {
            return block(procedure.source(), peer, flow.sendsToEach());
        }
        return block(procedure.destination(), flow.sendsToEach() ? peer : role.rank(), role.inPlace());
    }

    private Buffer destination(int peer) {
        return inPlace && flow == Flow.SCATTER
                ? block(procedure.source(), role.rank(), false)
                : block(procedure.destination(), peer, flow.receivesFromEach());
    }

    /** Block {@code index} of a buffer. Unless it is {@code placed} among the others, it lies at the start. */
    private Buffer block(Formal buffer, int index, boolean placed) {
        List<String> layout = buffer.layout();
        long count = in.number(item(layout.get(0), index));
        if (count < 0) {
            throw Stop.erroneous(in.call().clause(), layout.get(0) + " is negative on rank " + in.rank());
        }
        TypeMap type =
                Datatype.of(in, item(layout.get(layout.size() - 1), index)).trustedMap();
        if (!placed) {
            return Buffer.at(Whole.ZERO, count, type);
        }
        if (layout.size() == 2) {
            return Buffer.at(type.extent().multiply(count).multiply(index), count, type);
        }
        Whole unit = procedure.formal(layout.get(1)).sort() == Sort.BYTE_DISPL ? Whole.ONE : type.extent();
        return Buffer.at(unit.multiply(in.number(item(layout.get(1), index))), count, type);
    }

    private Value item(String parameter, int index) {
        checkLength(parameter);
        return in.argument(parameter) instanceof Value.Items array
                ? array.items().get(index)
                : in.argument(parameter);
    }

    private void checkLength(String parameter) {
        int size = procedure.source().layout().contains(parameter) ? role.outgoing() : role.incoming();
        if (in.argument(parameter) instanceof Value.Items array && array.items().size() != size) {
            throw Stop.erroneous(
                    in.call().clause(),
                    "the length of " + parameter + " is " + array.items().size() + " on rank " + in.rank()
                            + (in.call().isNeighborhood()
                                    ? ", but the number of its neighbors is "
                                    : ", but that of the communicator is ")
                            + size);
        }
    }

    /** No place may be written twice, nor in a scatter read twice (6.5, 6.6). */
    void checkPlaces(List<Buffer> written, boolean scatters) {
        written.forEach(Buffer::checkWritable);
        Buffer.sharedByte(written).ifPresent(at -> {
            throw Stop.erroneous(
                    in.call().clause(), "byte " + at + " of rank " + in.rank() + " would be written twice");
        });
        if (scatters) {
            Buffer.sharedByte(sent()).ifPresent(at -> {
                throw Stop.erroneous(Clause.SCATTER, "byte " + at + " of the root would be read twice");
            });
        }
    }
}
