package org.mpiconform.reference;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** One rank's addresses. It holds blocks weakly and never reuses an address, so a stale one is always an error. */
final class AddressSpace {
    /** Above 32 bits, so that an address cut to an int does not work by luck. */
    private static final long FIRST_ADDRESS = 0x5500_0000_0000L;

    private static final int PAGE = 4096;

    private final NavigableMap<Long, Mapping> mappings = new TreeMap<>();
    private final ReferenceQueue<Block> collected = new ReferenceQueue<>();
    private long nextAddress = FIRST_ADDRESS;

    Block map(Storage storage) {
        for (Reference<?> stale = collected.poll(); stale != null; stale = collected.poll()) {
            mappings.remove(((Mapping) stale).address);
        }
        if (storage.size() > Long.MAX_VALUE - 2L * PAGE - nextAddress) {
            throw new MpiException(ErrorClass.ERR_NO_MEM, "this rank has used up its addresses");
        }
        Block block = new Block(storage, nextAddress);
        mappings.put(nextAddress, new Mapping(block, collected));
        // At least a page stays unmapped, so that an overrun does not land in the next block.
        nextAddress += (storage.size() / PAGE + 2L) * PAGE;
        return block;
    }

    Block blockAt(long address) {
        Map.Entry<Long, Mapping> below = mappings.floorEntry(address);
        Block block = below == null ? null : below.getValue().get();
        if (block == null || !block.contains(address, 1)) {
            throw new MpiException(ErrorClass.ERR_BUFFER, "no block has the address 0x" + Long.toHexString(address));
        }
        return block;
    }

    private static final class Mapping extends WeakReference<Block> {
        private final long address;

        Mapping(Block block, ReferenceQueue<Block> queue) {
            super(block, queue);
            this.address = block.address();
        }
    }
}
