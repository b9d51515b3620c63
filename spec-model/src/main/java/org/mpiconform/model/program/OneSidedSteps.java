package org.mpiconform.model.program;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;
import org.mpiconform.model.call.Value;

/**
 * One access from each rank, in an epoch. A rank fills and reads its window outside the epoch, so each kind of epoch
 * also makes its own stores visible before, and those of others after (12.7).
 */
final class OneSidedSteps {
    private static final Operand SHARED = Operand.named("LOCK_SHARED");

    private final Emitter e;
    private final Transfer kind;
    private final Operand window;
    private final Operand target;
    private final String epoch;

    OneSidedSteps(Emitter e) {
        this.e = e;
        this.kind = e.call().transfer();
        this.window = e.argument("win");
        this.target = e.argument("target_rank");
        this.epoch = e.value("epoch").toString();
    }

    /** {@code base} is that of this rank's own window. */
    void step(Operand base, boolean dynamic) {
        Consumer<Runnable> repetition = buffers(base);
        e.call().parameters().stream()
                .filter(parameter -> parameter.sort() == Sort.TYPE)
                .forEach(parameter -> e.commit(e.argument(parameter.name())));
        e.agree();
        if (dynamic) {
            Operand remote = e.local("target_base", Sort.AINT);
            e.invoke(Auxiliary.ADDRESS_AT, base, target, remote);
            e.choose("target_disp", remote.plus(e.argument("target_disp")));
        }
        switch (epoch) {
            case "LOCK" -> repetition.accept(this::locked);
            case "FLUSH" -> {
                // The data is looked at before the unlock, which would complete what a flush has not.
                e.invoke(Auxiliary.WIN_LOCK_ALL, Operand.ZERO, window);
                repetition.accept(this::flushed);
                e.invoke(Auxiliary.WIN_UNLOCK_ALL, window);
            }
            case "PSCW" -> {
                Operand group = e.local("group", Sort.GROUP);
                e.invoke(Auxiliary.COMM_GROUP, Operand.WORLD, group);
                repetition.accept(() -> posted(group));
                e.invoke(Auxiliary.GROUP_FREE, group);
            }
            default ->
                repetition.accept(() -> {
                    e.invoke(Auxiliary.WIN_FENCE, Operand.ZERO, window);
                    access();
                    e.invoke(Auxiliary.WIN_FENCE, Operand.ZERO, window);
                });
        }
    }

    /** Returns what makes an epoch as often as it takes, and observes the data. */
    private Consumer<Runnable> buffers(Operand base) {
        if (kind.computes()) {
            return new Rounds(e, Optional.of(base))::run;
        }
        boolean gets = kind == Transfer.GET;
        e.choose("origin_addr", gets ? Buffers.destination(e) : Buffers.source(e));
        e.add(
                gets
                        ? new Instruction.Reserve(
                                Buffers.SOURCE, e.plan().source(), Instruction.Use.SOURCE, Optional.of(base))
                        : new Instruction.Reserve(
                                Buffers.DESTINATION,
                                e.plan().destination(),
                                Instruction.Use.DESTINATION,
                                Optional.of(base)));
        Buffers.use(e, gets ? Buffers.DESTINATION : Buffers.SOURCE, "origin_count", "origin_datatype");
        int origin = e.plan().role().isPresent()
                ? Instruction.Passes.ANY
                : IntStream.range(0, e.ranks())
                        .filter(rank -> e.value(e.index(), rank, "target_rank").equals(Value.of(e.rank)))
                        .findFirst()
                        .orElse(e.rank);
        return pass -> Buffers.trace(e, origin, 1, pass);
    }

    private boolean givesRequest() {
        return e.procedure().formals(Form.PLAIN).stream().anyMatch(formal -> formal.sort() == Sort.REQUEST);
    }

    private boolean hasTarget() {
        return e.value("target_rank") instanceof Value.Num;
    }

    /** Once its request has completed, a get has its data and any other origin may be changed (12.3.5). */
    private void access() {
        e.ownCall();
        if (givesRequest()) {
            e.invoke(Auxiliary.WAIT, e.local("request", Sort.REQUEST), Operand.STATUS_IGNORE);
            if (kind == Transfer.GET) {
                e.add(new Instruction.Read());
            } else if (!e.argument("origin_addr").equals(Operand.NULL)) {
                e.add(new Instruction.Overwrite(
                        e.argument("origin_addr") instanceof Operand.Variable own ? own : Buffers.SOURCE));
            }
        }
    }

    private void barrier() {
        e.add(new Instruction.Agree(true));
    }

    private void lockAndUnlockOwn() {
        e.invoke(Auxiliary.WIN_LOCK, SHARED, Operand.of(e.rank), Operand.ZERO, window);
        e.invoke(Auxiliary.WIN_UNLOCK, Operand.of(e.rank), window);
    }

    private void locked() {
        lockAndUnlockOwn();
        barrier();
        // An access to MPI_PROC_NULL needs an epoch too, but there is no such process to lock.
        Operand locked = hasTarget() ? target : Operand.of(e.rank);
        e.invoke(Auxiliary.WIN_LOCK, SHARED, locked, Operand.ZERO, window);
        access();
        e.invoke(Auxiliary.WIN_UNLOCK, locked, window);
        barrier();
        lockAndUnlockOwn();
    }

    private void flushed() {
        e.invoke(Auxiliary.WIN_SYNC, window);
        barrier();
        access();
        if (hasTarget()) {
            e.invoke(Auxiliary.WIN_FLUSH, target, window);
        }
        barrier();
        e.invoke(Auxiliary.WIN_SYNC, window);
    }

    private void posted(Operand group) {
        e.invoke(Auxiliary.WIN_POST, group, Operand.ZERO, window);
        e.invoke(Auxiliary.WIN_START, group, Operand.ZERO, window);
        access();
        e.invoke(Auxiliary.WIN_COMPLETE, window);
        e.invoke(Auxiliary.WIN_WAIT, window);
    }
}
