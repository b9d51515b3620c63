package org.mpiconform.adapters.binding;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.mpiconform.adapters.jvm.Agreement;

/** What one rank holds while it runs one case. */
final class BoundCase {
    final Api world;
    final int rank;
    final int size;
    final Agreement agreement;
    final Supplier<String> files;
    /** What each step made, by its index. */
    final Map<Integer, Object> made = new HashMap<>();
    /** What the end of the case must do, the latest first. */
    final Deque<Runnable> cleanup = new ArrayDeque<>();
    /** The derived types that are still to be freed, and whether each is committed. */
    final Map<Api, Boolean> owned = new HashMap<>();

    BoundCase(Api world, Agreement agreement, Supplier<String> files) {
        this.world = world;
        this.rank = (int) world.call("getRank").number();
        this.size = (int) world.call("getSize").number();
        this.agreement = agreement;
        this.files = files;
    }

    void own(Api type, boolean committed) {
        owned.put(type, committed);
        cleanup.push(() -> {
            if (owned.remove(type) != null) {
                type.call("free");
            }
        });
    }
}
