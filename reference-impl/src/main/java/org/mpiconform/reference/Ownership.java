package org.mpiconform.reference;

import java.math.BigInteger;

/** Which process owns each index of one dimension of a distributed array (§5.1.4): blocks are dealt out in turn. */
record Ownership(long indices, long blockLength, int processes) {
    /**
     * Places a part at every index that a process owns, {@code pitch} bytes for each index. It looks for the first and
     * the last such index: the last ends a stretch of any length, and whole blocks lie evenly from the first up to that.
     */
    TypeMap place(TypeMap part, BigInteger pitch, int process) {
        TypeMap.Builder placed = new TypeMap.Builder();
        long last = lastOwnedBy(process);
        if (last < 0) {
            return placed.build();
        }
        long lastStretch = startOfBlock(last);
        long first = Leaps.furthest(lastStretch, index -> lastOwnedBelow(index, process) < 0);
        if (first < lastStretch) {
            long period = lastStretch - startOfBlock(lastOwnedBelow(lastStretch, process));
            TypeMap block = new TypeMap.Builder()
                    .repeat(part, BigInteger.ZERO, blockLength, pitch)
                    .build();
            placed.repeat(
                    block, Counts.times(pitch, first), (lastStretch - first) / period, Counts.times(pitch, period));
        }
        return placed.repeat(part, Counts.times(pitch, lastStretch), last - lastStretch + 1, pitch)
                .build();
    }

    private int ownerOf(long index) {
        return (int) (index / blockLength % processes);
    }

    private long lastOwnedBy(int process) {
        return lastOwnedBelow(indices, process);
    }

    /** Steps back one block for each turn that the owner comes after the process. Negative if there is no index. */
    private long lastOwnedBelow(long limit, int process) {
        if (limit == 0) {
            return -1;
        }
        long index = limit - 1;
        int turns = Math.floorMod(ownerOf(index) - process, processes);
        if (turns == 0) {
            return index;
        }
        return turns > index / blockLength ? -1 : startOfBlock(index) - (turns - 1) * blockLength - 1;
    }

    private long startOfBlock(long index) {
        return index - index % blockLength;
    }
}
