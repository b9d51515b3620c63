package org.mpiconform.reference;

import java.math.BigInteger;

/** Where the etypes of a valid view lie in the file (§14.1.1). A tile is one copy of the filetype. */
final class Tiling {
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
        return checkedOffset(origin(offset / etypesPerTile).add(startInTile(offset % etypesPerTile)));
    }

    /** The offset of the first etype that starts after the file's last byte. Tiles may interleave. */
    long endOfFile(long fileSize) {
        if (isEmpty()) {
            return 0;
        }
        BigInteger end = BigInteger.valueOf(fileSize);
        BigInteger shortfall = end.subtract(origin(0)).subtract(startInTile(etypesPerTile - 1));
        long tile = 0;
        if (shortfall.signum() > 0) {
            if (filetype.extent().signum() == 0) {
                throw new MpiException(
                        ErrorClass.ERR_TYPE, "the filetype has extent 0 and never reaches the end of file");
            }
            tile = shortfall.subtract(BigInteger.ONE).divide(filetype.extent()).longValue() + 1;
        }
        BigInteger endInTile = end.subtract(origin(tile));
        long low = 0;
        long high = etypesPerTile - 1;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (startInTile(middle).compareTo(endInTile) >= 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return checkedOffset(
                Counts.times(BigInteger.valueOf(tile), etypesPerTile).add(BigInteger.valueOf(low)));
    }

    /**
     * Visits the stretches of the file that hold {@code length} bytes of data from an offset on, until one is not
     * taken whole. Returns how many bytes were taken.
     */
    long visit(long offset, long length, Visitor visitor) {
        if (isEmpty() || length == 0) {
            return 0;
        }
        long skipped = offset % etypesPerTile * etypeSize;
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
            long taken = start < 0 ? 0 : visitor.take(start, done, Math.min(stretch, Long.MAX_VALUE - start));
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

    private BigInteger startInTile(long index) {
        return BigInteger.valueOf(new DataCursor(filetype, index * etypeSize).displacement());
    }

    private static long checkedOffset(BigInteger position) {
        if (position.bitLength() >= Long.SIZE) {
            throw new MpiException(ErrorClass.ERR_ARG, "the position " + position + " does not fit an MPI_Offset");
        }
        return position.longValue();
    }

    /** Receives adjacent bytes of the file. */
    @FunctionalInterface
    interface Visitor {
        /** Returns how many it took of {@code length} bytes at a position, which follow {@code done} bytes of data. */
        long take(long position, long done, long length);
    }
}
