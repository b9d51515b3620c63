package org.mpiconform.cases.random;

import static org.mpiconform.cases.random.Draft.call;

import java.util.List;
import java.util.stream.IntStream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;

/** One message round the ring of ranks, or one one-sided access from each rank. */
final class RandomTransfers extends RandomCalls {
    private static final List<Call> MESSAGES = calls(call -> call.transfer().isMessage() || call == Call.SENDRECV);
    private static final List<Call> ONE_SIDED = calls(call -> call.transfer().isOneSided());
    private static final List<Call> FLAVORS = calls(call -> call.result() == Sort.WINDOW);
    private static final int WIDEST_UNIT = 32;

    RandomTransfers(Architecture architecture, Dice dice) {
        super(architecture, dice);
    }

    Draft message() {
        Call call = dice.of(MESSAGES);
        Form form = formOf(call);
        if (call.transfer() == Transfer.SEND || call.transfer() == Transfer.RECEIVE) {
            perhapsMeanwhile(form);
        }
        Expr type = draft.add(
                "t", new RandomTypes(architecture, dice, true).writable().expr());
        int count = copies();
        boolean whole = dice.oneIn(3);
        boolean partitioned = call.transfer() == Transfer.PARTITIONED;
        int parts = dice.between(1, 4);
        Expr.Apply made = call(call, form, parameter -> switch (parameter.name()) {
            case "sendparts" -> parts;
            case "recvparts" -> 1;
            case "sendcount" -> whole ? 1 : count;
            case "sendtype" -> whole ? call(Call.CONTIGUOUS, count, type) : type;
            case "recvcount" -> partitioned ? parts * count : count + dice.between(0, 1);
            case "count" -> count;
            case "peer" -> dice.oneIn(20) ? "PROC_NULL" : Draft.usual(parameter);
            default -> type;
        });
        Expr status = draft.add(partitioned ? "" : "s", made);
        if (!partitioned) {
            draft.add(dice.oneIn(2) ? Call.GET_COUNT : Call.GET_ELEMENTS, status, type);
        }
        return draft;
    }

    Draft oneSided() {
        Call call = dice.of(ONE_SIDED);
        boolean single = call.parameters().get(0).sort() == Sort.TYPE;
        List<String> row = call == Call.COMPARE_AND_SWAP
                ? List.of("", dice.of(List.of("INT", "SHORT", "UINT8_T", "INT64_T", "UNSIGNED", "AINT", "BYTE")))
                : dice.of(OPERATIONS);
        RandomTypes types =
                new RandomTypes(architecture, dice, true, call.transfer().computes() ? List.of(row.get(1)) : List.of());
        Made made = single ? types.leaf() : types.writable();
        int count = single ? 1 : copies();
        long reach = Math.max(0, count - 1) * made.extent();
        long start = (-Math.min(0, made.low() + Math.min(0, reach)) / WIDEST_UNIT + dice.between(1, 3)) * WIDEST_UNIT;
        long size = start + Math.max(0, made.high()) + Math.max(0, reach) + dice.between(0, 40);
        Call flavor = dice.of(FLAVORS);
        boolean dynamic = flavor == Call.WIN_CREATE_DYNAMIC;
        int[] units = IntStream.range(0, draft.ranks)
                .map(rank -> dynamic ? 1 : dice.of(List.of(1, 4, 8, WIDEST_UNIT)))
                .toArray();
        long aligned = (size / WIDEST_UNIT + 1) * WIDEST_UNIT;
        Expr window =
                draft.add("w", dynamic ? call(flavor) : call(flavor, aligned, draft.perRank(rank -> units[rank])));
        if (dynamic) {
            draft.add(Call.WIN_ATTACH, window, 0, aligned);
        }
        Expr type = draft.add("t", made.expr());
        int shift = dice.between(0, 2);
        String op = dice.oneIn(8) ? "REPLACE" : row.get(0);
        draft.add("", call(call, formOf(call), parameter -> switch (parameter.sort()) {
            case COUNT -> count;
            case TYPE -> type;
            case RANK -> draft.perRank(rank -> (rank + shift) % draft.ranks);
            case BYTES -> draft.perRank(rank -> start / units[(rank + shift) % draft.ranks]);
            case OP -> op;
            case WINDOW -> window;
            default -> dice.of(parameter.sort().symbols());
        }));
        return draft;
    }
}
