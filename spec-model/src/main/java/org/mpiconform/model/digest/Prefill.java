package org.mpiconform.model.digest;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.model.call.Span;

/**
 * What a probe puts in a new file that is too large to report byte by byte. One that is too large to fill has data only
 * at its end and around the multiples of 256 MiB, where narrow integers overflow. The rest is holes, which hold zeros.
 */
public final class Prefill {
    public static final Pattern PATTERN = new Pattern(0, false);

    private static final long MAX_FILLED = 1 << 29;
    private static final long SPACING = 1 << 28;
    private static final long RADIUS = 1 << 16;
    private static final long CHUNK = 1 << 18;

    private Prefill() {}

    /** Where the file holds the pattern, in rising order. */
    public static List<Span> data(long size) {
        if (size <= MAX_FILLED) {
            return List.of(new Span(0, size));
        }
        List<Span> data = new ArrayList<>();
        long last = size - RADIUS;
        for (long middle = 0; middle - RADIUS < size; middle += SPACING) {
            if (middle + RADIUS < last) {
                data.add(new Span(Math.max(0, middle - RADIUS), middle + RADIUS));
            } else {
                last = Math.min(last, middle - RADIUS);
            }
        }
        data.add(new Span(last, size));
        return data;
    }

    /** What is watched until a write brings a list of its own. */
    public static Watch watch(long size) {
        SpanFolder kept = new SpanFolder();
        SpanFolder holes = new SpanFolder();
        long end = 0;
        for (Span span : data(size)) {
            holes.add(end, span.low() - end);
            kept.add(span.low(), span.length());
            end = span.high();
        }
        return new Watch(Watch.NOTHING.fresh(), kept.finish(CHUNK), holes.finish());
    }
}
