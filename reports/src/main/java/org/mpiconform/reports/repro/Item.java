package org.mpiconform.reports.repro;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;

/**
 * What the arrays of a step hold: the basic type of the data if there is a common one, or else bytes.
 *
 * @param type in C
 * @param function what gives an element of a rank its value
 */
record Item(String type, int size, String function) {
    static final Item BYTES = new Item("unsigned char", 1, "byte_of");

    private static final Map<String, String> TYPES = Map.of(
            "INT", "int", "UNSIGNED", "unsigned", "LONG", "long", "LONG_LONG_INT", "long long", "DOUBLE", "double");

    /** So that the values of 64 ranks in two rounds fit in an {@code int}. */
    private static final long MAX_STEP = 10_000_000;

    static Item of(Printer code) {
        List<Plan> plans = code.ranks()
                .mapToObj(rank -> code.subject.plan(code.index(), rank))
                .toList();
        List<List<Value>> basics = plans.stream()
                .filter(plan -> plan.data() > 0)
                .map(plan -> Constants.items(plan.signature()).stream().skip(1).toList())
                .distinct()
                .toList();
        long widest =
                plans.stream().mapToLong(plan -> plan.sender().length()).max().orElse(0);
        long step = (long) Math.pow(10, Long.toString(2 * widest).length());
        if (basics.size() == 1 && basics.get(0).size() == 2 && step <= MAX_STEP && code.hasTypedArrays()) {
            String type = TYPES.get(basics.get(0).get(0).toString());
            int size = (int) ((Value.Num) basics.get(0).get(1)).value();
            if (type != null && isAligned(code, size)) {
                code.stepBetweenRanks(step);
                return new Item(type, size, "VALUE");
            }
        }
        return plans.get(0).bits() ? new Item(BYTES.type, 1, "bit_of") : BYTES;
    }

    /** Whether all that any rank should receive, and all memory that is not the program's to lay out, is whole elements. */
    private static boolean isAligned(Printer code, int size) {
        Subject subject = code.subject;
        Stream<Span> given = code.instructions()
                .flatMap(each -> each instanceof Instruction.Reserve reserve
                                && (reserve.at().isPresent() || reserve.arena().absolute())
                        ? Stream.of(reserve.arena().span())
                        : Stream.empty());
        return given.allMatch(span -> span.low() % size == 0 && span.high() % size == 0)
                && code.ranks()
                        .allMatch(rank -> subject.steps().stream()
                                .noneMatch(step -> step.call() == Call.WIN_CREATE
                                        && !Subject.argument(step, rank, "offset")
                                                .equals(Value.of(0))))
                && code.ranks()
                        .boxed()
                        .filter(rank -> code.step().outputs().contains("data"))
                        .flatMap(rank -> subject.stated(code.index(), rank, "data").choices().stream())
                        .flatMap(choice -> Demands.stretchesOf(choice).stream())
                        .allMatch(stretch -> stretch.at() % size == 0 && stretch.from() % size == 0);
    }

    String value(Source code, String rank, String index) {
        return code.valueOf(function, rank, index);
    }

    /** What an element holds that nothing has been written to. */
    String poison() {
        return size == 1 ? "85" : type.equals("int") ? "-1" : "(" + type + ")-1";
    }
}
