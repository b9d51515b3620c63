package org.mpiconform.model.call;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The memory with which a probe makes a call that moves data. It holds no answers. The library's own bounds cannot size
 * a buffer, since they are what is being tested.
 *
 * @param sender the source arena of the rank whose data arrives here; in a collective, one that covers those of all
 * @param widest how many source bytes must be told apart, which sets the number of passes for all ranks
 * @param bits whether sources may hold only zeros and ones, because some of their values are logical
 * @param room the size of a buffer for packed data
 * @param signature the message's basic types: {@code [count, type, size]} is a run, {@code [count, [parts]]} a repetition
 * @param image the contents of the source for a call that is made only once, or a list from which a probe generates
 *     them; otherwise no bytes
 * @param imageAt where in the source the image starts
 * @param data how many bytes this rank sends or receives, whichever is more
 * @param role present where data may arrive from any rank
 * @param values for a call that computes
 */
public record Plan(
        Arena source,
        Arena destination,
        Span sender,
        long widest,
        boolean bits,
        long room,
        Value signature,
        Value image,
        long imageAt,
        long data,
        Optional<Role> role,
        Values values) {
    /** What destinations hold before a call. */
    public static final byte POISON = 0x55;

    /**
     * What one rank does in a collective.
     *
     * @param rank in the communicator; negative if it is no member, and makes no call
     * @param outgoing for how many peers its send buffer may have a block
     * @param incoming the same for its receive buffer
     * @param sends whether it has a buffer only to send from
     * @param receives whether it has a buffer to receive in
     * @param updates whether that one also holds what it sends
     * @param inPlace whether it passes {@code MPI_IN_PLACE}
     */
    public record Role(
            int rank, int outgoing, int incoming, boolean sends, boolean receives, boolean updates, boolean inPlace) {
        public static final Role OUTSIDER = new Role(-1, 0, 0, false, false, false, false);
    }

    /** About how much memory the buffers take. */
    public long touched() {
        return source.touched()
                + destination.touched()
                + values.parts().stream()
                        .mapToLong(part -> part.arena().touched())
                        .sum();
    }

    /** The contents of the source; empty if they are not sent. */
    public byte[] imageBytes() {
        return image instanceof Value.Bytes bytes ? bytes.toArray() : new byte[0];
    }

    public Plan withImage(Value other) {
        return new Plan(source, destination, sender, widest, bits, room, signature, other, imageAt, data, role, values);
    }

    /** A plan that also covers another reading of the same call. */
    public Plan covering(Plan other) {
        return new Plan(
                source.union(other.source),
                destination.union(other.destination),
                sender.union(other.sender),
                0,
                bits,
                room,
                signature,
                image,
                imageAt,
                data,
                role,
                values);
    }

    /** The plans of all ranks, with what they must agree on. */
    public static List<Plan> inStep(List<Plan> plans) {
        long longest = 0;
        boolean bits = false;
        Span all = Span.NONE;
        for (Plan plan : plans) {
            longest = Math.max(longest, plan.source.span().length());
            all = all.union(plan.source.span());
            bits |= plan.bits;
        }
        List<Plan> agreed = new ArrayList<>(plans.size());
        for (Plan plan : plans) {
            boolean collective = plan.role.isPresent();
            agreed.add(new Plan(
                    plan.source,
                    plan.destination,
                    collective ? all : plan.sender,
                    collective ? plans.size() * Math.max(1, all.length()) : longest,
                    bits,
                    plan.room,
                    plan.signature,
                    plan.image,
                    plan.imageAt,
                    plan.data,
                    plan.role,
                    plan.values));
        }
        return agreed;
    }
}
