package org.mpiconform.model.file;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.digest.Digests;
import org.mpiconform.model.digest.SpanFolder;
import org.mpiconform.model.digest.Spans;
import org.mpiconform.model.digest.Watch;
import org.mpiconform.model.file.Sweep.Kind;
import org.mpiconform.model.transfer.Mismatch;

/** Holds the digests that a probe reports against those of what a file or a buffer should hold. */
final class Watched {
    private static final int DIGITS = 2 * Long.BYTES;
    private static final String UNTOUCHED = Mismatch.STRAY.toString();

    final Watch watch;
    private final Sweep sweep;
    private final String place;
    private final LongFunction<String> duty;

    /** From here on a file has been cut off since the watch was made, and a probe takes its bytes for zeros. */
    private final long limit;

    /** Worked out when first needed, which it never is in planning. */
    private @Nullable List<Value.Bytes> expected;

    private Watched(Watch watch, Sweep sweep, String place, LongFunction<String> duty, long limit) {
        this.watch = watch;
        this.sweep = sweep;
        this.place = place;
        this.duty = duty;
        this.limit = limit;
    }

    static Watch watchOf(History file) {
        return watchOf(file.sweep(), Kind.HOLE);
    }

    /** {@code origin} names where the fresh byte at a position comes from. */
    static Watched written(History file, Watch watch, LongFunction<String> origin) {
        return new Watched(watch, file.sweep(), "file byte", holding(origin), Long.MAX_VALUE);
    }

    static Watched unchanged(History file, Watch watch) {
        return new Watched(watch, file.sweep(), "file byte", at -> UNTOUCHED, Long.MAX_VALUE);
    }

    static Watched buffer(Sweep sweep, LongFunction<String> origin) {
        return new Watched(watchOf(sweep, Kind.UNDEFINED), sweep, "byte", holding(origin), Long.MAX_VALUE);
    }

    private static LongFunction<String> holding(LongFunction<String> origin) {
        return at -> "hold the data from " + origin.apply(at);
    }

    private static Watch watchOf(Sweep sweep, Kind rest) {
        Map<Kind, SpanFolder> lists = new EnumMap<>(Kind.class);
        SpanFolder fresh = lists.computeIfAbsent(Kind.FRESH, kind -> new SpanFolder());
        SpanFolder kept = lists.computeIfAbsent(Kind.KEPT, kind -> new SpanFolder());
        SpanFolder others = lists.computeIfAbsent(rest, kind -> new SpanFolder());
        sweep.run(false, (at, length, kind, values, index) -> {
            SpanFolder list = lists.get(kind);
            if (list != null) {
                list.add(at, length);
            }
        });
        return new Watch(fresh.finish(), kept.finish(), others.finish());
    }

    /** The same file after a call that only sets its size. */
    Watched resized(long size) {
        return new Watched(watch, sweep, place, at -> UNTOUCHED, Math.min(limit, size));
    }

    private synchronized List<Value.Bytes> expected() {
        if (expected == null) {
            Digests fresh = new Digests(watch.fresh().chunk());
            Digests kept = new Digests(watch.kept().chunk());
            sweep.run(true, (at, length, kind, values, index) -> {
                if (kind == Kind.FRESH || kind == Kind.KEPT) {
                    Digests digests = kind == Kind.FRESH ? fresh : kept;
                    int left = (int) (at + length <= limit ? length : Math.max(0, limit - at));
                    digests.add(values, index, left);
                    digests.addZeros(length - left);
                }
            });
            expected = List.of(fresh.finish(), kept.finish());
        }
        return expected;
    }

    Optional<String> objectionTo(Value observed) {
        if (!(observed instanceof Value.Items reply
                && reply.items().size() == 4
                && reply.items().get(0).equals(Watch.DIGESTS)
                && reply.items().get(1) instanceof Value.Bytes fresh
                && reply.items().get(2) instanceof Value.Bytes kept
                && reply.items().get(3) instanceof Value.Items strays
                && fresh.hex().length() == expected().get(0).hex().length()
                && kept.hex().length() == expected().get(1).hex().length())) {
            return Optional.of("not the digests that were asked for");
        }
        return mismatch(watch.fresh(), expected().get(0).hex(), fresh.hex(), duty)
                .or(() -> mismatch(watch.kept(), expected().get(1).hex(), kept.hex(), at -> UNTOUCHED))
                .or(() -> strays.items().stream()
                        .findFirst()
                        .map(at -> place + " " + at + " should " + Mismatch.STRAY + " but was written"));
    }

    private Optional<String> mismatch(Spans spans, String wanted, String got, LongFunction<String> should) {
        int chunks = wanted.length() / DIGITS;
        int[] wrong = IntStream.range(0, chunks)
                .filter(i -> !wanted.regionMatches(i * DIGITS, got, i * DIGITS, DIGITS))
                .toArray();
        if (wrong.length == 0) {
            return Optional.empty();
        }
        Span ends = endsOf(spans, wrong[0]);
        String where = ends.length() == 1
                ? place + " " + ends.low() + " should " + should.apply(ends.low()) + " but does not"
                : place + "s " + ends.low() + " to " + (ends.high() - 1) + " should " + should.apply(ends.low())
                        + " but not all do";
        return Optional.of(where + " (" + wrong.length + " of " + chunks + " digests are wrong)");
    }

    /** Where the first byte of a chunk lies, and where its last one ends. */
    private static Span endsOf(Spans spans, int chunk) {
        long first = chunk * spans.chunk();
        long[] ends = new long[2];
        long[] passed = {0};
        spans.forEach((at, length) -> {
            ends[0] = passed[0] <= first ? at + first - passed[0] : ends[0];
            ends[1] = at + Math.min(length, first + spans.chunk() - passed[0]);
            passed[0] += length;
            return passed[0] < first + spans.chunk();
        });
        return new Span(ends[0], ends[1]);
    }
}
