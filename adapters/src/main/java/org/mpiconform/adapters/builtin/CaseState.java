package org.mpiconform.adapters.builtin;

import java.nio.file.Path;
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
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Block;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Mpi;

/** What one rank holds while it runs one case. */
final class CaseState {
    /** The probe does not make a call. */
    static final class Skip extends RuntimeException {
        private static final long serialVersionUID = 1;

        Skip(String reason) {
            super(reason, null, false, false);
        }
    }

    final Communicator world;

    /** What each step made, by its index. */
    final Map<Integer, Object> made = new HashMap<>();

    /** What the end of the case must do, the latest first. */
    final Deque<Runnable> cleanup = new ArrayDeque<>();

    /** The values with which delete callbacks have run in this step. */
    final List<Long> deleted = new ArrayList<>();

    private final Communicator control;
    private final Supplier<String> files;
    private final Set<Datatype> owned = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Block anchored;
    private int step = -1;
    private boolean stopped;

    /** {@code files} is the start of the names of this case's files. */
    CaseState(Communicator world, Communicator control, Supplier<String> files) {
        this.files = files;
        this.world = world;
        this.control = control;
    }

    void startStep() {
        step++;
        deleted.clear();
    }

    void keep(Object result) {
        made.put(step, result);
    }

    Path newFile() {
        return Path.of(files.get() + "-" + step);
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

    /** For a handler that has finished its preparations and is about to involve other ranks. */
    void agreeToGoOn() {
        agree(true);
        if (stopped) {
            throw new Skip("another rank has stopped");
        }
    }

    boolean stopped() {
        return stopped;
    }

    /** Once any rank has stopped, all have, and none asks again. */
    void agree(boolean succeeded) {
        stopped = stopped || (world.size() > 1 ? control.allreduceMin(succeeded ? 1 : 0) == 0 : !succeeded);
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
