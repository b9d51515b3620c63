package org.mpiconform.model.transfer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.standard.Clause;

/**
 * The values that a call leaves in poisoned memory or in a file. Of memory a probe reports {@code [offset, bytes]}:
 * everything from the first byte that changed to the last.
 */
public final class Image {
    private static final int BYTES_SHOWN = 32;

    /**
     * Where a scalar comes from.
     *
     * @param place what its source's bytes are called; blank if that is not worth telling
     * @param offsets for each of its bytes, the offset in the source
     */
    public record Origin(String place, int rank, IntToLongFunction offsets) {
        static final Origin UNTOLD = new Origin("", 0, index -> index);

        String words() {
            return place.isEmpty() ? "" : place + " " + offsets.applyAsLong(0);
        }
    }

    /**
     * One scalar.
     *
     * @param at where each of its bytes belongs
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Piece(int[] at, byte[] bytes, Basic type, boolean inMemory, Origin origin) {
        boolean matters(int index) {
            return !inMemory || type.holdsValueAt(index);
        }

        byte[] foundIn(IntUnaryOperator byteAt) {
            byte[] found = new byte[at.length];
            for (int i = 0; i < found.length; i++) {
                found[i] = (byte) byteAt.applyAsInt(at[i]);
            }
            return found;
        }

        boolean continuesAt(int index) {
            return at[index] == at[index - 1] + 1
                    && matters(index) == matters(index - 1)
                    && origin.offsets.applyAsLong(index) == origin.offsets.applyAsLong(index - 1) + 1;
        }

        Demand.Stretch stretch(int start, int end) {
            return matters(start)
                    ? new Demand.Stretch(
                            at[start],
                            end - start,
                            type.family() == Family.LOGICAL ? Demand.Content.TRUTH : Demand.Content.VALUE,
                            origin.rank,
                            origin.offsets.applyAsLong(start),
                            Value.Bytes.of(Arrays.copyOfRange(bytes, start, end)))
                    : Demand.Stretch.free(at[start], end - start);
        }
    }

    private final List<Piece> pieces = new ArrayList<>();
    private final List<Span> left = new ArrayList<>();
    private final List<Function<byte[], String>> locators = new ArrayList<>();

    /** {@code inMemory} says that the bytes are in the native format, which may have padding. */
    public void put(int offset, byte[] bytes, Basic type, boolean inMemory, Origin origin) {
        int[] at = new int[bytes.length];
        for (int i = 0; i < at.length; i++) {
            at[i] = offset + i;
        }
        put(at, bytes, type, inMemory, origin);
    }

    public void put(int[] at, byte[] bytes, Basic type, boolean inMemory, Origin origin) {
        pieces.add(new Piece(at, bytes, type, inMemory, origin));
    }

    /** These bytes of memory may hold anything. */
    public void leave(int offset, int length) {
        left.add(new Span(offset, (long) offset + length));
    }

    /** Lets an objection say where wrong bytes came from. */
    public void recognise(Function<byte[], String> locator) {
        locators.add(locator);
    }

    /** Names bytes by their place in a source that starts at {@code start}; blank unless they are there exactly once. */
    public static Function<byte[], String> locator(byte[] source, long start, String what) {
        return bytes -> {
            int[] places = IntStream.rangeClosed(0, source.length - bytes.length)
                    .filter(i -> Arrays.equals(source, i, i + bytes.length, bytes, 0, bytes.length))
                    .limit(2)
                    .toArray();
            return places.length == 1 ? what + " " + (start + places[0]) : "";
        };
    }

    public Allowed allowed(List<Clause> clauses) {
        return Allowed.unless(this::objectionTo, this::describe, clauses).stating(() -> demand(new BitSet()));
    }

    /** The values as data. Those of the {@code unsure} bytes that no value covers may hold anything. */
    public Demand demand(BitSet unsure) {
        List<Demand.Stretch> stretches = new ArrayList<>();
        BitSet free = (BitSet) unsure.clone();
        for (Piece piece : pieces) {
            int start = 0;
            for (int end = 1; end <= piece.at.length; end++) {
                if (end == piece.at.length || !piece.continuesAt(end)) {
                    stretches.add(piece.stretch(start, end));
                    start = end;
                }
            }
            Arrays.stream(piece.at).filter(at -> at >= 0).forEach(free::clear);
        }
        left.forEach(span -> stretches.add(Demand.Stretch.free(span.low(), (int) span.length())));
        for (int at = free.nextSetBit(0); at >= 0; at = free.nextSetBit(free.nextClearBit(at))) {
            stretches.add(Demand.Stretch.free(at, free.nextClearBit(at) - at));
        }
        return new Demand.Data(stretches);
    }

    private Optional<String> objectionTo(Value observed) {
        if (!(observed instanceof Value.Items pair
                && pair.items().size() == 2
                && pair.items().get(0) instanceof Value.Num first
                && pair.items().get(1) instanceof Value.Bytes changed)) {
            return Optional.of("not an image of memory");
        }
        byte[] memory = changed.toArray();
        long start = first.value();
        Optional<String> wrong = mismatch(
                at -> at - start >= 0 && at - start < memory.length ? memory[(int) (at - start)] : Plan.POISON, "byte");
        if (wrong.isPresent()) {
            return wrong;
        }
        // What is left once the values are taken out must be poison.
        for (Piece piece : pieces) {
            for (int at : piece.at) {
                poison(memory, at - start);
            }
        }
        left.forEach(span -> LongStream.range(span.low(), span.high()).forEach(at -> poison(memory, at - start)));
        for (int i = 0; i < memory.length; i++) {
            if (memory[i] != Plan.POISON) {
                return Optional.of("byte " + (start + i) + " should " + Mismatch.STRAY + " but was written");
            }
        }
        return Optional.empty();
    }

    private static void poison(byte[] memory, long index) {
        if (index >= 0 && index < memory.length) {
            memory[(int) index] = Plan.POISON;
        }
    }

    /** The first value that a file does not hold. */
    public Optional<String> missingFrom(byte[] file) {
        return mismatch(at -> at < file.length ? file[at] : 0, "file byte");
    }

    /** The same, or else the first of the {@code kept} bytes that no value covers and that has changed. */
    public Optional<String> objectionTo(byte[] before, byte[] after, BitSet kept) {
        BitSet others = (BitSet) kept.clone();
        pieces.forEach(piece -> Arrays.stream(piece.at).forEach(others::clear));
        return missingFrom(after).or(() -> firstChanged(before, after, others));
    }

    private static Optional<String> firstChanged(byte[] before, byte[] after, BitSet among) {
        for (int low = among.nextSetBit(0), high; low >= 0 && low < before.length; low = among.nextSetBit(high)) {
            high = Math.min(before.length, among.nextClearBit(low));
            int changed = Arrays.mismatch(before, low, high, after, low, high);
            if (changed >= 0) {
                return Optional.of("file byte " + (low + changed) + " should " + Mismatch.STRAY + " but was written");
            }
        }
        return Optional.empty();
    }

    /** Writes the values into the bytes of a file, of which padding becomes undefined. */
    public void store(byte[] file, BitSet undefined) {
        for (Piece piece : pieces) {
            for (int i = 0; i < piece.at.length; i++) {
                file[piece.at[i]] = piece.bytes[i];
                undefined.set(piece.at[i], !piece.matters(i));
            }
        }
    }

    private Optional<String> mismatch(IntUnaryOperator byteAt, String place) {
        for (Piece piece : pieces) {
            byte[] got = piece.foundIn(byteAt);
            if (!Arrays.equals(got, piece.bytes) && !meansTheSame(piece, got)) {
                return Optional.of(mismatch(piece, got, place));
            }
        }
        return Optional.empty();
    }

    private String mismatch(Piece piece, byte[] got, String place) {
        String origin = locators.stream()
                .map(locator -> locator.apply(got))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse("");
        return "the " + piece.type.id() + " at " + place + " " + piece.at[0] + " should be " + hex(piece.bytes)
                + from(piece.origin.words()) + " but "
                + (IntStream.range(0, got.length).allMatch(i -> got[i] == Plan.POISON)
                        ? Mismatch.LOST
                        : "is " + hex(got) + from(origin));
    }

    private static String from(String origin) {
        return origin.isEmpty() ? "" : " (from " + origin + ")";
    }

    private static boolean meansTheSame(Piece piece, byte[] got) {
        if (piece.type.family() == Family.LOGICAL) {
            // Any nonzero value is true.
            return isZero(piece.bytes) == isZero(got)
                    && IntStream.range(0, got.length).noneMatch(i -> got[i] == Plan.POISON);
        }
        return IntStream.range(0, got.length).allMatch(i -> got[i] == piece.bytes[i] || !piece.matters(i));
    }

    private static boolean isZero(byte[] bytes) {
        return new BigInteger(1, bytes).signum() == 0;
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }

    public String describe() {
        StringJoiner text = new StringJoiner(", ").setEmptyValue(left.isEmpty() ? "no change" : "no data");
        int shown = 0;
        for (Piece piece : pieces) {
            if (shown >= BYTES_SHOWN) {
                return text + " and more";
            }
            text.add(
                    piece.origin.place.isEmpty()
                            ? hex(piece.bytes) + " at " + piece.at[0]
                            : piece.type.id() + " from " + piece.origin.words() + " to " + piece.at[0]);
            shown += piece.bytes.length;
        }
        return text.toString();
    }
}
