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
    private final int size;
    private final int root;

    /** Whether the case says {@code IN_PLACE}. In a call with a root, the other ranks then describe their own block. */
    private final boolean inPlace;

    private final Map<Integer, Buffer> sent = new TreeMap<>();
    private final Map<Integer, Buffer> received = new TreeMap<>();

    Member(Invocation in, int rank, int size, int root) {
        this.in = in;
        this.flow = in.call().flow().orElseThrow();
        this.procedure = in.call().procedure().orElseThrow();
        this.size = size;
        this.root = root;
        this.inPlace = in.arguments().contains(Value.IN_PLACE);
        boolean passes = inPlace && (!flow.hasRoot() || rank == root);
        boolean updates = procedure.source().equals(procedure.destination()) || (passes && flow != Flow.SCATTER);
        this.role = new Plan.Role(
                rank,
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
        if (!(in.argument(parameter) instanceof Value.Items array)) {
            return in.argument(parameter);
        }
        if (array.items().size() != size) {
            throw Stop.erroneous(
                    in.call().clause(),
                    "the length of " + parameter + " is " + array.items().size() + " on rank " + in.rank()
                            + ", but that of the communicator is " + size);
        }
        return array.items().get(index);
    }

    /** No place may be written twice, nor in a scatter read twice (6.5, 6.6). */
    void checkPlaces() {
        received.values().forEach(Buffer::checkWritable);
        Buffer.sharedByte(received()).ifPresent(at -> {
            throw Stop.erroneous(
                    in.call().clause(), "byte " + at + " of rank " + in.rank() + " would be written twice");
        });
        if (flow == Flow.SCATTER && role.rank() == root) {
            Buffer.sharedByte(sent()).ifPresent(at -> {
                throw Stop.erroneous(Clause.SCATTER, "byte " + at + " of the root would be read twice");
            });
        }
    }
}
