package org.mpiconform.model.call;

/**
 * The memory with which a probe makes a call that moves data. It holds no answers. The library's own bounds cannot size
 * a buffer, since they are what is being tested.
 *
 * @param sender the source arena of the rank whose data arrives here
 * @param widest the length of the longest source arena among the ranks, which sets the number of passes for all
 * @param bits whether sources may hold only zeros and ones, because some of their values are logical
 * @param room the size of a buffer for packed data
 * @param signature the message's basic types: {@code [count, type, size]} is a run, {@code [count, [parts]]} a repetition
 * @param image the contents of the source for a call that converts values; otherwise empty
 * @param imageAt where in the source the image starts
 */
public record Plan(
        Arena source,
        Arena destination,
        Span sender,
        long widest,
        boolean bits,
        long room,
        Value signature,
        Value.Bytes image,
        long imageAt) {
    /** What destinations hold before a call. */
    public static final byte POISON = 0x55;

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
                imageAt);
    }

    /** This plan with what all ranks must agree on. */
    public Plan inStepWith(long widestOfAll, boolean anyBits) {
        return new Plan(source, destination, sender, widestOfAll, anyBits, room, signature, image, imageAt);
    }
}
