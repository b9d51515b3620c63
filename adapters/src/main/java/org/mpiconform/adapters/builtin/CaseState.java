package org.mpiconform.adapters.builtin;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.jvm.Agreement;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Block;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Mpi;

/** What one rank holds while it runs one case. */
final class CaseState {

    final Communicator world;

    /** What each step made, by its index. */
    final Map<Integer, Object> made = new HashMap<>();

    /** What the end of the case must do, the latest first. */
    final Deque<Runnable> cleanup = new ArrayDeque<>();

    /** The values with which delete callbacks have run in this step. */
    final List<Long> deleted = new ArrayList<>();

    private final Agreement agreement;
    private final Supplier<String> files;
    private final Set<Datatype> owned = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Block anchored;
    private int step;

    /** {@code files} is the start of the names of this case's files. */
    CaseState(Communicator world, Agreement agreement, Supplier<String> files) {
        this.files = files;
        this.world = world;
        this.agreement = agreement;
    }

    void startStep(int index) {
        step = index;
        deleted.clear();
    }

    void keep(Object result) {
        made.put(step, result);
    }

    String newFile() {
        return files.get() + "-" + step;
    }

    /** A derived type is freed when the case ends, unless the case frees it. */
    void own(Datatype type) {
        if (!type.isPredefined() && owned.add(type)) {
            cleanup.push(() -> {
                if (owned.contains(type)) {
                    free(type);
                }
            });
        }
    }

    void free(Datatype type) {
        type.free();
        owned.remove(type);
        made.values().removeIf(type::equals);
    }

    void agreeToGoOn() {
        agreement.toGoOn();
    }

    /** The block in whose middle the anchor of absolute addresses lies. */
    Block anchored() {
        if (anchored == null) {
            anchored = Block.allocate(2 * (int) Value.Address.REACH);
        }
        return anchored;
    }

    /** A number that may be an absolute address. */
    Value aint(long value) {
        if (anchored == null) {
            return Value.of(value);
        }
        long offset = value - anchored.address() - Value.Address.REACH;
        return offset > -Value.Address.REACH && offset < Value.Address.REACH
                ? new Value.Address(offset)
                : Value.of(value);
    }

    Value bound(long value) {
        return value == Mpi.UNDEFINED ? Value.UNDEFINED : aint(value);
    }

    static Value count(long value) {
        return value == Mpi.UNDEFINED ? Value.UNDEFINED : Value.of(value);
    }
}
