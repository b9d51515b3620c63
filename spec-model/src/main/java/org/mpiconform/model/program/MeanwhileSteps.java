package org.mpiconform.model.program;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Span;

/**
 * What the last {@code meanwhile} adds to a message or a collective. A second call works on poisoned memory that nobody
 * looks at, so it shows only if the library mixes the two up.
 */
final class MeanwhileSteps {
    private static final int ALIGNMENT = 16;

    /** Each needs a variable. */
    private static final int MOST_FREED = 16;

    private final Emitter e;
    private final String event;

    /** For each buffer of the case's call, that of the second. */
    private final Map<Operand, Operand> buffers = new HashMap<>();

    /** To be made once the step has reserved its buffers. */
    MeanwhileSteps(Emitter e) {
        this.e = e;
        this.event = event(e);
        if (hasSecondCall()) {
            Operand.Variable memory = e.local("other_memory", Sort.BUFFER);
            long size = 0;
            for (Instruction.Reserve reserve : e.reserved()) {
                Span span = reserve.arena().span();
                long origin = aligned(size + Math.max(0, -span.low()));
                buffers.put(reserve.buffer(), memory.plus(Operand.of(origin)));
                size = origin + Math.max(1, span.high());
            }
            e.add(new Instruction.Allocate(memory, Operand.of(size)));
        }
    }

    private static String event(Emitter e) {
        return IntStream.range(0, e.index())
                .filter(step -> e.script.program().steps().get(step).call() == Call.MEANWHILE)
                .mapToObj(step -> e.value(step, e.rank, "event").toString())
                .reduce("NOTHING", (earlier, later) -> later);
    }

    static boolean freesTypes(Emitter e) {
        return event(e).equals("FREE_TYPES");
    }

    private static long aligned(long offset) {
        return (offset + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }

    private boolean hasSecondCall() {
        return event.endsWith("_CALL");
    }

    /** Runs what starts the case's operation. Before or after it comes a call like this, on other memory. */
    void around(Runnable start, Instruction.Invoke like) {
        if (event.equals("EARLIER_CALL")) {
            second(like);
        }
        start.run();
        if (event.equals("LATER_CALL")) {
            second(like);
        }
    }

    /** Makes a call for the second operation, if there is one. */
    void second(Instruction.Invoke like) {
        if (hasSecondCall()) {
            e.add(replaced(
                    like,
                    false,
                    operand -> operand instanceof Operand.Variable own && own.sort() == Sort.REQUEST
                            ? e.local("other_" + own.name(), Sort.REQUEST)
                            : buffers.getOrDefault(operand, operand)));
        }
    }

    /** Makes a call. If its types are to be freed, it is given duplicates, which are freed as soon as it returns. */
    void make(Instruction.Invoke call) {
        Map<Operand, Operand> duplicates = new LinkedHashMap<>();
        Instruction.Invoke made = !freesTypes(e)
                ? call
                : replaced(
                        call,
                        call.own(),
                        operand -> e.handles.isDerived(operand) && duplicates.size() < MOST_FREED
                                ? duplicates.computeIfAbsent(
                                        operand, type -> e.local("duplicate" + duplicates.size(), Sort.TYPE))
                                : operand);
        duplicates.forEach((type, duplicate) -> e.invoke(Call.DUP, type, duplicate));
        e.add(made);
        duplicates.values().forEach(duplicate -> e.invoke(Call.TYPE_FREE, duplicate));
    }

    private static Instruction.Invoke replaced(Instruction.Invoke call, boolean own, UnaryOperator<Operand> change) {
        List<Operand> operands = call.operands().stream()
                .map(operand -> operand instanceof Operand.Array array
                        ? new Operand.Array(array.items().stream().map(change).toList())
                        : change.apply(operand))
                .toList();
        return new Instruction.Invoke(call.procedure(), call.form(), operands, own);
    }
}
