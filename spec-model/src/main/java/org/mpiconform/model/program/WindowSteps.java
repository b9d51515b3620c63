package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/** Windows and their memory. A pointer is observed as its distance from one that is known. */
final class WindowSteps {
    private static final long NEAR = 1 << 20;

    /** No rank's part of a window is larger. */
    private static final long LARGEST = 1L << 34;

    private WindowSteps() {}

    static void step(Emitter e) {
        switch (e.call()) {
            case WIN_CREATE, WIN_ALLOCATE, WIN_ALLOCATE_SHARED, WIN_CREATE_DYNAMIC -> create(e);
            case WIN_ATTACH, WIN_DETACH -> {
                e.choose("base", base(e).plus(e.argument("offset")));
                Lowering.described(e);
            }
            case WIN_GET_GROUP -> group(e);
            case WIN_SHARED_QUERY -> sharedQuery(e);
            default -> {
                if (e.call().transfer().isOneSided()) {
                    new OneSidedSteps(e).step(base(e), flavor(e) == Call.WIN_CREATE_DYNAMIC);
                } else {
                    Lowering.described(e);
                }
            }
        }
    }

    private static int maker(Emitter e) {
        return e.call().result() == Sort.WINDOW ? e.index() : ((Value.Ref) e.value("win")).step();
    }

    private static Call flavor(Emitter e) {
        return e.script.program().steps().get(maker(e)).call();
    }

    private static boolean isByNode(Emitter e) {
        return e.value(maker(e), e.rank, "comm") instanceof Value.Ref made
                && e.script.program().steps().get(made.step()).call() == Call.COMM_SPLIT_TYPE;
    }

    private static Operand.Variable memory(Emitter e) {
        boolean own = flavor(e) == Call.WIN_CREATE || flavor(e) == Call.WIN_CREATE_DYNAMIC;
        return Emitter.kept(maker(e), 1, "base", own ? Sort.BUFFER : Sort.POINTER);
    }

    /** For a dynamic window, that of the memory in which all its regions lie. */
    private static Operand base(Emitter e) {
        return memory(e).plus(Operand.of(flavor(e) == Call.WIN_CREATE ? e.number(maker(e), e.rank, "offset") : 0));
    }

    private static long size(Emitter e, int rank) {
        return flavor(e) == Call.WIN_CREATE_DYNAMIC ? 0 : Math.max(0, e.number(maker(e), rank, "size"));
    }

    /** The operands with which a pointer is observed that should be the window's base. */
    static List<Operand> nearBase(Emitter e) {
        return flavor(e) == Call.WIN_CREATE_DYNAMIC
                ? List.of(base(e), Operand.of(NEAR), Operand.BOTTOM)
                : List.of(base(e), Operand.of(NEAR));
    }

    private static void create(Emitter e) {
        switch (e.call()) {
            case WIN_CREATE -> {
                e.add(new Instruction.Allocate(memory(e), Operand.of(size(e, e.rank) + e.number("offset"))));
                e.choose("base", base(e));
            }
            case WIN_CREATE_DYNAMIC -> e.add(new Instruction.Allocate(memory(e), Operand.of(attachedUpTo(e))));
            default -> e.choose("baseptr", memory(e));
        }
        if (e.call() == Call.WIN_ALLOCATE_SHARED && !isByNode(e)) {
            e.only(() -> e.invoke(Auxiliary.REQUIRE_ONE_NODE));
        }
        Lowering.described(e);
        Operand window = e.operand(e.procedure().formal("win"));
        e.only(() -> e.invoke(Auxiliary.WIN_SET_ERRHANDLER, window, Operand.named("ERRORS_RETURN")));
    }

    private static long attachedUpTo(Emitter e) {
        List<Step> steps = e.script.program().steps();
        return IntStream.range(e.index(), e.script.length())
                .filter(step -> steps.get(step).call() == Call.WIN_ATTACH
                        && e.value(step, e.rank, "win").equals(new Value.Ref(e.index())))
                .mapToLong(step -> e.number(step, e.rank, "offset") + e.number(step, e.rank, "size"))
                .filter(end -> end > 0 && end <= LARGEST)
                .max()
                .orElse(0);
    }

    private static void group(Emitter e) {
        Operand group = e.local("group", Sort.GROUP);
        Operand world = e.local("world", Sort.GROUP);
        List<Operand> comparison = new ArrayList<>(List.of(e.local("comparison", Sort.COMPARISON)));
        Sort.COMPARISON.constants().forEach(name -> comparison.add(Operand.named(name)));
        Operand size = e.local("size", Sort.INT);
        Operand place = e.local("place", Sort.INT);
        e.ownCall();
        e.invoke(Auxiliary.COMM_GROUP, Operand.WORLD, world);
        e.invoke(Auxiliary.GROUP_COMPARE, group, world, comparison.get(0));
        e.invoke(Auxiliary.GROUP_SIZE, group, size);
        e.invoke(Auxiliary.GROUP_RANK, group, place);
        e.invoke(Auxiliary.GROUP_FREE, group);
        e.invoke(Auxiliary.GROUP_FREE, world);
        e.observe("comparison", Notation.CONSTANT, comparison.toArray(Operand[]::new));
        e.observe("size", Notation.NUMBER, size);
        e.observe("rank", Notation.NUMBER, place);
    }

    /** Each rank marks the first byte of its segment. Loads from another's are defined only in the unified model. */
    private static void sharedQuery(Emitter e) {
        Operand window = e.argument("win");
        e.only(
                () -> {
                    if (size(e, e.rank) > 0) {
                        e.add(new Instruction.Store(new Operand.Pointee(Sort.BYTE, base(e)), Operand.of(e.rank + 1L)));
                    }
                    e.invoke(Auxiliary.WIN_FENCE, Operand.ZERO, window);
                },
                "owner");
        e.ownCall();
        Operand size = e.operand(e.procedure().formal("size"));
        Operand segment = e.operand(e.procedure().formal("baseptr"));
        e.observe(e.procedure().formal("size"));
        e.observe(e.procedure().formal("disp_unit"));
        e.choose(
                "rank",
                Operand.of(IntStream.range(0, e.ranks())
                        .filter(rank -> isByNode(e) || size(e, rank) > 0)
                        .findFirst()
                        .orElse(e.ranks() - 1)));
        e.choose("size", e.local("first_size", Sort.AINT));
        e.choose("disp_unit", e.local("first_unit", Sort.DISP_UNIT, e.step().form()));
        Operand first = e.choose("baseptr", e.local("first_segment", Sort.POINTER));
        e.only(() -> e.add(e.withUsualOperands(e.procedure(), e.step().form(), false)), "baseptr");
        e.observe("baseptr", Notation.DISTANCE, segment, first, Operand.of(LARGEST * e.ranks()));
        Operand model = e.local("model", Sort.ATTRIBUTE);
        Operand flag = e.local("flag", Sort.LOGICAL);
        e.only(() -> e.invoke(Call.WIN_GET_ATTR, window, Operand.named("WIN_MODEL"), model, flag), "owner");
        e.observe("owner", Notation.OWNER, size, segment, new Operand.Pointee(Sort.MODEL, model), flag);
    }
}
