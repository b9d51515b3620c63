package org.mpiconform.model.digest;

import java.util.List;
import java.util.OptionalLong;
import org.mpiconform.model.call.Value;

/**
 * Which bytes a probe looks at after a call. Those that may hold anything must stay out of the digests.
 *
 * @param fresh the bytes to which the call gives a value
 * @param kept those of a file that had a value before
 * @param rest of a file, the bytes that are zeros in its holes; of a buffer, those that may hold anything
 */
public record Watch(Spans fresh, Spans kept, Spans rest) {
    public static final Value DIGESTS = new Value.Sym("DIGESTS");

    private static final Spans NO_SPANS = new Spans(1, new long[0]);
    public static final Watch NOTHING = new Watch(NO_SPANS, NO_SPANS, NO_SPANS);

    private static final int FIRST_LIST = 4;

    /**
     * The image of a plan: {@code [seed, bits, size, room, fresh, kept, rest]}.
     *
     * @param size that which the file system must allow the file
     * @param room how many more bytes it may have to store
     */
    public Value image(Pattern source, long size, long room) {
        return Value.list(
                Value.of(source.seed()),
                Value.of(source.bits() ? 1 : 0),
                Value.of(size),
                Value.of(room),
                fresh.value(),
                kept.value(),
                rest.value());
    }

    public static Watch in(Value.Items image) {
        List<Value> lists = image.items().subList(FIRST_LIST, image.items().size());
        return new Watch(Spans.of(lists.get(0)), Spans.of(lists.get(1)), Spans.of(lists.get(2)));
    }

    public static Pattern sourceIn(Value.Items image) {
        return new Pattern(
                ((Value.Num) image.items().get(0)).value(),
                !image.items().get(1).equals(Value.of(0)));
    }

    /** What a probe reports. {@code stray} is the first byte that was written in a hole, or outside the entries. */
    public static Value reply(Value.Bytes fresh, Value.Bytes kept, OptionalLong stray) {
        return Value.list(DIGESTS, fresh, kept, Value.numbers(stray.stream().toArray()));
    }
}
