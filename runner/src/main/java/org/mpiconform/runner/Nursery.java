package org.mpiconform.runner;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Optional;

/**
 * Has the young generation collected between two batches. Within one, the collector would copy every case that is under
 * way, which costs more than large batches save. Java has no call for that, so what room is left is used up.
 */
final class Nursery {
    private static final int PIECE = 1 << 20;

    /** The serial collector's, which the start script chooses. With any other nothing is done. */
    private final Optional<MemoryPoolMXBean> eden = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().equals("Eden Space"))
            .findFirst();

    private long usedBefore;

    @SuppressWarnings("UnusedVariable") // The compiler would not allocate what is not stored.
    private byte[] filler = new byte[0];

    void betweenBatches() {
        eden.ifPresent(this::makeRoom);
    }

    /** Takes the next batch to need a little more than the last. */
    private void makeRoom(MemoryPoolMXBean pool) {
        MemoryUsage now = pool.getUsage();
        long left = now.getCommitted() - now.getUsed();
        long needed = (now.getUsed() - usedBefore) * 9 / 8;
        if (left < Math.min(needed, now.getCommitted() / 2)) {
            // More than that may fit, since the buffer from which this thread allocates counts as used.
            for (long most = now.getCommitted();
                    most > 0 && pool.getUsage().getUsed() >= now.getUsed();
                    most -= PIECE) {
                filler = new byte[PIECE];
            }
        }
        usedBefore = pool.getUsage().getUsed();
    }
}
