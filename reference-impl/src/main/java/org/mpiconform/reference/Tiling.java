package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.Objects;
import java.util.function.LongPredicate;

/**
 * Where the etypes of a valid view lie in the file (§14.1.1). A tile is one copy of the filetype. Every place is found
 * by walking forward from the start of the view in {@link Leaps}: over tiles, and then over the parts of one tile.
 */
final class Tiling {
    /** The size of a long double complex. */
    private static final int MAX_ELEMENT_SIZE = 32;

    private final FileView view;
    private final TypeMap etype;
    private final TypeMap filetype;
    private final long etypeSize;
    private final long etypesPerTile;

    Tiling(FileView view) {
        this.view = view.copy();
        this.etype = view.etype().typeMap(view.representation());
        this.filetype = view.filetype().typeMap(view.representation());
        this.etypeSize = etype.tally().bytes().longValue();
        this.etypesPerTile = filetype.tally().bytes().longValue() / etypeSize;
    }

    FileView view() {
        return view.copy();
    }

    Representation representation() {
        return view.representation();
    }

    TypeMap etype() {
        return etype;
    }

    /** Whether the filetype has no entries, as on a rank that gets no share of an array. */
    boolean isEmpty() {
        return etypesPerTile == 0;
    }

    /** Where the first entry of the etype at an offset lies. */
    long byteOffset(long offset) {
        requireOffset(offset);
        if (isEmpty()) {
            return view.displacement();
        }
        return checkedOffset(position(offset, 0));
    }

    /** Whether the byte that follows so much data from an offset lies before a position in the file. */
    boolean liesBefore(long offset, long data, long position) {
        return !isEmpty() && position(offset, data).compareTo(BigInteger.valueOf(position)) < 0;
    }

    /** The offset of the first etype that starts after the file's last byte. Tiles may interleave. */
    long endOfFile(long fileSize) {
        if (isEmpty()) {
            return 0;
        }
        BigInteger end = BigInteger.valueOf(fileSize);
        BigInteger lastEtype = displacementOf((etypesPerTile - 1) * etypeSize);
        LongPredicate startsInFile = tile -> origin(tile).add(lastEtype).compareTo(end) < 0;
        long tiles = 0;
        if (startsInFile.test(0)) {
            if (filetype.extent().signum() == 0) {
                throw new MpiException(
                        ErrorClass.ERR_TYPE, "the filetype has extent 0 and never reaches the end of file");
            }
            tiles = Leaps.furthest(Long.MAX_VALUE - 1, startsInFile) + 1;
        }
        long inTile = etypesStartingBefore(
                end.subtract(origin(tiles)).max(BigInteger.ZERO).longValue());
        return checkedOffset(
                Counts.times(BigInteger.valueOf(tiles), etypesPerTile).add(BigInteger.valueOf(inTile)));
    }

    /**
     * Visits the stretches of the file that hold {@code length} bytes of data from an offset on, until one is not
     * taken whole. Returns how many bytes were taken.
     */
    long visit(long offset, long length, Visitor visitor) {
        if (isEmpty() || length == 0) {
            return 0;
        }
        long skipped = place(offset, 0).dataInTile();
        long tiles = length / (etypesPerTile * etypeSize) + 2;
        DataCursor cursor = new DataCursor(filetype.contiguous(tiles), skipped);
        long origin = byteOffset(offset) - cursor.displacement();
        long done = 0;
        while (done < length) {
            long start = origin + cursor.displacement();
            long stretch = 0;
            while (done + stretch < length && origin + cursor.displacement() == start + stretch) {
                long more = Math.min(cursor.available(), length - done - stretch);
                cursor.advance(more);
                stretch += more;
            }
            // A position that has wrapped is beyond every file.
            long taken = start < 0 ? 0 : visitor.take(start, Math.min(stretch, Long.MAX_VALUE - start));
            done += taken;
            if (taken < stretch) {
                break;
            }
        }
        return done;
    }

    static void requireOffset(long offset) {
        if (offset < 0) {
            throw new MpiException(ErrorClass.ERR_ARG, "the offset is " + offset + "; it must not be negative");
        }
    }

    /** The offset that lies a distance from another. */
    static long moved(long offset, long distance) {
        long sum = checkedOffset(BigInteger.valueOf(offset).add(BigInteger.valueOf(distance)));
        requireOffset(sum);
        return sum;
    }

    private BigInteger origin(long tile) {
        return Counts.times(filetype.extent(), tile).add(BigInteger.valueOf(view.displacement()));
    }

    private BigInteger position(long offset, long data) {
        Place place = place(offset, data);
        return origin(place.tile()).add(displacementOf(place.dataInTile()));
    }

    /** Passes every tile whose data ends no later than so much data from an offset. */
    private Place place(long offset, long data) {
        BigInteger goal = Counts.times(etype.tally().bytes(), offset).add(BigInteger.valueOf(data));
        BigInteger perTile = filetype.tally().bytes();
        long tiles = Leaps.furthest(
                Long.MAX_VALUE, tile -> Counts.times(perTile, tile).compareTo(goal) <= 0);
        return new Place(tiles, goal.subtract(Counts.times(perTile, tiles)).longValue());
    }

    private BigInteger displacementOf(long dataInTile) {
        return BigInteger.valueOf(new DataCursor(filetype, dataInTile).displacement());
    }

    /** Counts the etypes of a tile that start before a displacement, by finding the last data that does. */
    private long etypesStartingBefore(long limit) {
        if (filetype.program().spacing().first() >= limit) {
            return 0;
        }
        Cursor cursor = new Cursor(filetype.program());
        long passed = cursor.leapTowards((data, displacement) -> displacement < limit);
        Step.Run run = Objects.requireNonNull(cursor.next());
        long lastByte = passed + Math.min(run.bytes(), limit - cursor.displacement()) - 1;
        long etypes = lastByte / etypeSize + 1;
        boolean overlappingBytes =
                etypeSize == 1 && filetype.program().spacing().leastGap() < 0;
        return overlappingBytes ? Math.min(etypes, dataBeforeCutEntry(limit)) : etypes;
    }

    /** Where entries overlap, an earlier one than the last to start before a limit can already reach beyond it. */
    private long dataBeforeCutEntry(long limit) {
        for (int back = MAX_ELEMENT_SIZE; back > 0; back--) {
            long from = limit - back;
            Cursor cursor = new Cursor(filetype.program());
            long passed = cursor.leapTowards((data, displacement) -> displacement < from);
            for (int looked = 0; looked < 2; looked++) {
                Step.Run run = cursor.next();
                if (run == null) {
                    break;
                }
                long before = limit - cursor.displacement();
                if (before > 0 && before < run.bytes()) {
                    return passed + before;
                }
                passed += run.bytes();
            }
        }
        return Long.MAX_VALUE;
    }

    private static long checkedOffset(BigInteger position) {
        if (position.bitLength() >= Long.SIZE) {
            throw new MpiException(ErrorClass.ERR_ARG, "the position " + position + " does not fit an MPI_Offset");
        }
        return position.longValue();
    }

    private record Place(long tile, long dataInTile) {}

    /** Receives adjacent bytes of the file. */
    @FunctionalInterface
    interface Visitor {
        /** Returns how many it took of {@code length} bytes at a position. */
        long take(long position, long length);
    }
}
