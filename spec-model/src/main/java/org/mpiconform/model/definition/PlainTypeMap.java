package org.mpiconform.model.definition;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** A type map as 5.1 writes it: a list of entries, markers among them. It follows the literal reading of each question. */
public record PlainTypeMap(List<Entry> all) {
    /** Those that hold data. */
    public List<Entry> entries() {
        return all.stream().filter(entry -> !entry.isMarker()).toList();
    }

    /** 5.1: the basic types in order. */
    public List<String> signature() {
        return entries().stream().map(Entry::type).toList();
    }

    /** {@code datatype.size}, 5.1.5. */
    public long size() {
        return all.stream().mapToLong(Entry::size).sum();
    }

    /** {@code datatype.bounds.markers}, 5.1.6. */
    public long lb() {
        return markers(Entry.LB).min().orElseGet(this::trueLb);
    }

    /** {@code datatype.bounds.markers}, 5.1.6. */
    public long ub() {
        return markers(Entry.UB).max().orElseGet(() -> trueUb() + epsilon());
    }

    /** {@code datatype.bounds}, 5.1.6. A map with nothing in it has none. */
    public long extent() {
        return ub() - lb();
    }

    /** {@code datatype.true-bounds}, 5.1.8. */
    public long trueLb() {
        return entries().stream().mapToLong(Entry::displacement).min().orElseThrow();
    }

    /** {@code datatype.true-bounds}, 5.1.8. */
    public long trueUb() {
        return entries().stream()
                .mapToLong(entry -> entry.displacement() + entry.size())
                .max()
                .orElseThrow();
    }

    private LongStream markers(String kind) {
        return all.stream().filter(entry -> entry.type().equals(kind)).mapToLong(Entry::displacement);
    }

    /** {@code datatype.bounds.alignment}, 5.1.6: the least that makes the extent a multiple of the strictest alignment. */
    private long epsilon() {
        long alignment = all.stream().mapToLong(Entry::alignment).max().orElseThrow();
        return Math.floorMod(lb() - trueUb(), alignment);
    }

    /** The distance between copies. Where there is no extent, there is nothing to place either. */
    public long step() {
        return all.isEmpty() ? 0 : extent();
    }

    /** Copies one extent apart, the first moved by {@code start} bytes. */
    public List<Entry> copies(long count, long start) {
        List<Entry> copies = new ArrayList<>();
        long step = step();
        for (long copy = 0; copy < count; copy++) {
            for (Entry entry : all) {
                copies.add(entry.movedBy(start + copy * step));
            }
        }
        return copies;
    }

    /** The buffer that a count and this type describe (5.1.11), which is also the contiguous type of 5.1.2. */
    public PlainTypeMap times(long count) {
        return new PlainTypeMap(copies(count, 0));
    }

    /** The displacement of every byte of every entry, in the order of the map. A transfer pairs two such lists (5.1.11). */
    public List<Long> bytes() {
        return all.stream()
                .flatMap(entry -> LongStream.range(entry.displacement(), entry.displacement() + entry.size())
                        .boxed())
                .toList();
    }

    /** Then it is erroneous to receive with it (5.1.11). */
    public boolean overlaps() {
        return Set.copyOf(bytes()).size() < size();
    }
}
