package org.mpiconform.cases.random;

import static org.mpiconform.cases.random.Draft.call;

import java.util.Arrays;
import java.util.List;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;

/** A view, and a sequence of seeks, reads and writes through it. */
final class RandomFiles {
    private static final List<Call> ACCESSES = Arrays.stream(Call.values())
            .filter(call -> call.access().isPresent())
            .toList();
    private static final List<String> BASICS =
            List.of("INT", "INT", "INT", "DOUBLE", "SHORT", "BYTE", "LONG", "C_DOUBLE_COMPLEX");
    /** Each rank's own accesses start this many etypes after those of the rank before, so that writes do not meet. */
    private static final int APART = 40;

    private final Architecture architecture;
    private final Dice dice;
    private final Draft draft;
    private final boolean writable;
    private final Expr file;
    private final Expr etype;

    RandomFiles(Architecture architecture, Dice dice, Draft draft) {
        this.architecture = architecture;
        this.dice = dice;
        this.draft = draft;
        writable = !dice.oneIn(3);
        file = draft.add(
                "f",
                call(
                        Call.FILE_OPEN,
                        writable ? "RDWR" : "RDONLY",
                        dice.oneIn(2) ? 8000 : dice.oneIn(2) ? 4 * dice.between(0, 30) : dice.between(0, 200)));
        Expr basic = Expr.symbol(dice.of(BASICS));
        etype = dice.oneIn(6)
                ? draft.add(
                        "e",
                        dice.oneIn(2)
                                ? call(Call.CONTIGUOUS, dice.between(1, 3), basic)
                                : call(Call.VECTOR, 2, 1, 2, basic))
                : basic;
    }

    void fill() {
        Expr filetype = draft.add("t", filetype(etype, dice.between(0, 2)));
        draft.add(
                Call.FILE_SET_VIEW,
                file,
                dice.oneIn(2) ? 0 : dice.between(1, 24),
                etype,
                filetype,
                new Expr.Constant(new Value.Text(dice.oneIn(8) ? "external32" : "native")));
        for (int steps = dice.between(1, 3); steps > 0; steps--) {
            switch (dice.between(0, 7)) {
                case 0 ->
                    draft.add(
                            Call.FILE_GET_BYTE_OFFSET,
                            file,
                            dice.oneIn(6) ? (1L << dice.between(28, 33)) + dice.between(0, 9) : dice.between(0, 30));
                case 1 ->
                    seek(
                            dice.oneIn(3),
                            dice.of(List.of("SEEK_SET", "SEEK_CUR", "SEEK_END")),
                            Expr.number(dice.between(0, 6)));
                case 2 -> returned();
                default -> access(dice.novel("access", ACCESSES));
            }
        }
    }

    /** Rising displacements, with holes of whole etypes. */
    private Expr filetype(Expr old, int levels) {
        if (levels == 0) {
            return old;
        }
        int length = dice.between(1, 3);
        int start = dice.oneIn(2) ? 0 : dice.between(1, 3);
        int gap = dice.between(0, 3);
        Expr made = switch (dice.between(0, 6)) {
            case 0 -> call(Call.CONTIGUOUS, length, old);
            case 1 -> call(Call.VECTOR, dice.between(1, 3), length, length + gap, old);
            case 2 ->
                call(
                        Call.INDEXED,
                        List.of(dice.between(0, 1), length, 1),
                        List.of(0, start + 1, start + 1 + length + gap),
                        old);
            case 3 -> call(Call.INDEXED_BLOCK, length, List.of(start, start + length + gap), old);
            case 4 ->
                call(
                        Call.SUBARRAY,
                        List.of(2, start + length + gap),
                        List.of(dice.between(1, 2), length),
                        List.of(0, start),
                        dice.oneIn(2) ? "C" : "FORTRAN",
                        old);
            case 5 ->
                call(
                        Call.DARRAY,
                        2,
                        dice.between(0, 1),
                        List.of(2 * length + gap),
                        List.of("CYCLIC"),
                        List.of(length),
                        List.of(2),
                        "C",
                        old);
            default -> call(Call.DUP, old);
        };
        return filetype(made, levels - 1);
    }

    private void seek(boolean shared, String whence, Expr offset) {
        draft.add(shared ? Call.FILE_SEEK_SHARED : Call.FILE_SEEK, file, offset, whence);
        draft.add(shared ? Call.FILE_GET_POSITION_SHARED : Call.FILE_GET_POSITION, file);
    }

    private void returned() {
        Expr view = draft.add("v", call(Call.FILE_GET_VIEW, file));
        draft.add(dice.oneIn(2) ? Call.TYPE_GET_ENVELOPE : Call.TYPE_GET_TRUE_EXTENT, call(Call.VIEW_FILETYPE, view));
    }

    private void access(Call drawn) {
        Call call = writable ? drawn : Call.valueOf(drawn.name().replace("WRITE", "READ"));
        Access access = call.access().orElseThrow();
        int first = dice.between(0, 9);
        Expr offset = draft.perRank(rank -> first + APART * rank);
        if (access.positioning() == Access.Positioning.INDIVIDUAL && draft.ranks > 1) {
            seek(false, "SEEK_SET", offset);
        }
        Expr type = dice.oneIn(2) ? etype : draft.add("m", new RandomTypes(architecture, dice, true).overOnly(etype));
        Expr count = draft.perRank(rank -> dice.oneIn(12) ? 0 : dice.between(1, 3));
        Expr status = draft.add(
                "s",
                access.positioning() == Access.Positioning.EXPLICIT
                        ? call(call, file, offset, count, type)
                        : call(call, file, count, type));
        draft.add(dice.oneIn(2) ? Call.GET_COUNT : Call.GET_ELEMENTS, status, type);
        draft.add(
                access.positioning() == Access.Positioning.SHARED
                        ? Call.FILE_GET_POSITION_SHARED
                        : Call.FILE_GET_POSITION,
                file);
    }
}
