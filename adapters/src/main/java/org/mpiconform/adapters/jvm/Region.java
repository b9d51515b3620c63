package org.mpiconform.adapters.jvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.transfer.Moves;

/** The memory behind one buffer, and what the passes so far have told of where its bytes came from. */
final class Region {
    private static final byte OUTSIDE = 0x33;
    private static final int PIECE = 1 << 20;

    private final Span span;
    private final boolean numbered;
    private final boolean observed;

    /** The stretches that are watched, cut so that each fits in an array. */
    private final List<Span> pieces = new ArrayList<>();

    private final Address origin;

    /** If it is numbered, the index of its lowest byte. */
    private long firstIndex;

    private Moves found = new Moves();

    /** {@code fields} are those of an arena in the protocol. */
    Region(Address origin, List<Value> fields, boolean numbered, boolean observed) {
        this.origin = origin;
        this.span = new Span(Wire.number(fields, 0), Wire.number(fields, 1));
        this.numbered = numbered;
        this.observed = observed;
        List<Value> edges = fields.size() > 3 ? ((Value.Items) fields.get(3)).items() : fields.subList(0, 2);
        for (int i = 0; i < edges.size(); i += 2) {
            for (long low = Wire.number(edges, i), high = Wire.number(edges, i + 1); low < high; low += PIECE) {
                pieces.add(new Span(low, Math.min(high, low + PIECE)));
            }
        }
    }

    Span span() {
        return span;
    }

    List<Span> pieces() {
        return pieces;
    }

    boolean isObserved() {
        return observed;
    }

    /** Gives it the place of a rank in the row of all sources. */
    void numberAs(int rank, Span sources) {
        firstIndex = rank * sources.length() + span.low() - sources.low();
    }

    private byte blank() {
        return numbered ? OUTSIDE : Plan.POISON;
    }

    void clear() {
        store((bytes, piece) -> Arrays.fill(bytes, blank()));
    }

    void fill(Numbering numbering) {
        if (numbered) {
            store((bytes, piece) -> numbering.write(bytes, 0, bytes.length, firstIndex + piece.low() - span.low()));
        } else {
            clear();
        }
    }

    private void store(BiConsumer<byte[], Span> writer) {
        for (Span piece : pieces) {
            byte[] bytes = new byte[(int) piece.length()];
            writer.accept(bytes, piece);
            origin.plus(piece.low()).store(bytes);
        }
    }

    void store(long offset, byte[] bytes) {
        origin.plus(offset).store(bytes);
    }

    byte[] load(Span piece) {
        return piece.length() > 0 ? origin.plus(piece.low()).load((int) piece.length()) : new byte[0];
    }

    /** Adds the digits of a pass to the runs, whose indexes are known up to the weight of that digit. */
    void readDigits(Numbering numbering) {
        Moves next = new Moves();
        int run = 0;
        for (Span piece : pieces) {
            byte[] bytes = load(piece);
            for (int at = 0, end; at < bytes.length; at = end) {
                long offset = piece.low() + at;
                while (run < found.runs() && found.to(run) + found.length(run) <= offset) {
                    run++;
                }
                boolean known = run < found.runs() && found.to(run) <= offset;
                long edge = run == found.runs() ? piece.high() : found.to(run) + (known ? found.length(run) : 0);
                int limit = (int) (Math.min(piece.high(), edge) - piece.low());
                end = at + 1;
                if (!known && bytes[at] == blank()) {
                    while (end < limit && bytes[end] == bytes[at]) {
                        end++;
                    }
                    continue;
                }
                long before = known ? found.fromAt(run, offset) : numbering.passes == 1 ? 0 : Moves.NOWHERE;
                int digit = Byte.toUnsignedInt(bytes[at]) - numbering.first;
                long index = Moves.NOWHERE;
                if (before != Moves.NOWHERE && digit >= 0 && digit < numbering.base) {
                    index = before % numbering.weight + digit * numbering.weight;
                    end = numbering.endOfMatch(bytes, at, limit, index);
                }
                next.join(offset, (long) end - at, index);
            }
        }
        found = next;
    }

    /** Turns indexes into ranks and offsets. A byte that holds what it was given has not changed. */
    Value origins(Numbering numbering) {
        Moves origins = new Moves();
        long width = numbering.sources.length();
        for (int run = 0; run < found.runs(); run++) {
            long end = found.to(run) + found.length(run);
            for (long at = found.to(run), size; at < end; at += size) {
                long index = found.from(run) == Moves.NOWHERE ? -1 : found.fromAt(run, at) % numbering.weight;
                boolean sound = index >= 0 && index < numbering.senders * width;
                size = Math.min(end - at, sound ? width - index % width : numbering.weight - index);
                if (!sound) {
                    origins.join(at, size, Moves.NOWHERE);
                } else if (!numbered || index != firstIndex + at - span.low()) {
                    origins.join(at, size, Moves.from(index / width, numbering.sources.low() + index % width));
                }
            }
        }
        return origins.folded();
    }
}
