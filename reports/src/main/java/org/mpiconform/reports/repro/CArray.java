package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.rule.Demand;

/** One buffer of a step as an array in C. Its elements have the basic type of the data if there is one, or else are bytes. */
final class CArray {
    private static final Map<String, String> ELEMENTS = Map.of(
            "INT", "int", "UNSIGNED", "unsigned", "LONG", "long", "LONG_LONG_INT", "long long", "DOUBLE", "double");

    /** So that the values of 64 ranks in two rounds fit in an {@code int}. */
    private static final long MAX_STEP = 10_000_000;

    private static final long MAX_GUARD = 1 << 16;
    private static final long MAX_SPARSE = 1 << 30;

    private final CSource c;
    private final IntFunction<Optional<Instruction.Reserve>> reserves;
    private final String type;
    private final int unit;

    /** The macro or function that gives an element of a rank its value. */
    private final String value;

    private final String name;
    private final String low;
    private final String high;
    private final boolean absolute;
    private final boolean fenced;

    /** Declares it. {@code reserves} is empty for a rank that does not use it. */
    CArray(CSource c, String wanted, IntFunction<Optional<Instruction.Reserve>> reserves) {
        this.c = c;
        this.reserves = reserves;
        Plan plan = IntStream.range(0, c.subject.ranks())
                .mapToObj(rank -> c.subject.plan(c.index(), rank))
                .filter(each -> each.data() > 0)
                .findFirst()
                .orElse(c.subject.plan(c.index(), 0));
        List<Value> basic = Constants.items(plan.signature());
        long step =
                (long) Math.pow(10, Long.toString(2 * plan.sender().length()).length());
        boolean typed = !basic.isEmpty()
                && ELEMENTS.containsKey(basic.get(1).toString())
                && step <= MAX_STEP
                && isAligned(basic);
        this.type = typed ? Objects.requireNonNull(ELEMENTS.get(basic.get(1).toString())) : "unsigned char";
        this.unit = typed ? (int) ((Value.Num) basic.get(2)).value() : 1;
        this.value = typed ? "VALUE" : plan.bits() ? "bit_of" : "byte_of";
        if (typed) {
            c.global(
                    "#define VALUE(rank, i) (%d * ((rank) + 1) + (i)) /* Tells where an element was at first. */",
                    step);
        } else {
            c.use(value);
        }
        this.absolute = arenas().anyMatch(Arena::absolute);
        this.fenced = c.subject.faultsAt(c.index());
        if (arenas().anyMatch(arena -> arena.isSparse() && arena.span().length() > MAX_SPARSE)) {
            throw c.subject.unwritable("a buffer with few entries spans more than " + (MAX_SPARSE >> 30) + " GiB");
        }
        this.low = c.pick(rank -> Long.toString(Math.floorDiv(span(rank).low(), unit)));
        this.high = c.pick(rank -> Long.toString(-Math.floorDiv(-span(rank).high(), unit)));
        if (absolute) {
            c.use("anchor");
        }
        this.name = c.declare(
                type + " *",
                wanted,
                " = "
                        + c.pick(rank -> isAbsolute(rank)
                                ? "(" + type + " *)anchor"
                                : allocation(fenced ? "allocate_fenced" : "allocate")));
    }

    private Stream<Arena> arenas() {
        return IntStream.range(0, c.subject.ranks())
                .mapToObj(reserves)
                .flatMap(Optional::stream)
                .map(Instruction.Reserve::arena);
    }

    private boolean isAbsolute(int rank) {
        return reserves.apply(rank)
                .filter(reserve -> reserve.arena().absolute())
                .isPresent();
    }

    /** Whether all that any rank should receive is whole elements of one basic type. */
    private boolean isAligned(List<Value> basic) {
        long size = ((Value.Num) basic.get(2)).value();
        return IntStream.range(0, c.subject.ranks())
                .allMatch(rank -> (c.subject.plan(c.index(), rank).data() == 0
                                || Constants.items(
                                                c.subject.plan(c.index(), rank).signature())
                                        .equals(basic))
                        && c.subject.stated(c.index(), rank, "data").choices().stream()
                                .flatMap(choice -> Demands.stretchesOf(choice).stream())
                                .allMatch(stretch -> stretch.at() % size == 0 && stretch.from() % size == 0));
    }

    /** With room to spare on both sides, so that a stray write is seen; unless what lies there matters. */
    private Span span(int rank) {
        Span all = arenas().map(Arena::span).reduce(Span::union).orElseThrow();
        if (absolute || fenced) {
            return reserves.apply(rank).map(reserve -> reserve.arena().span()).orElse(all);
        }
        long guard = Math.min(all.length(), MAX_GUARD);
        return new Span(all.low() - guard, all.high() + guard);
    }

    private String allocation(String function) {
        c.use(function);
        c.include("stdlib");
        if (function.endsWith("fenced")) {
            c.include("sys/mman");
        }
        return function + "(" + low + ", " + high + ", sizeof(" + type + "))";
    }

    /** What a rank passes to the call. */
    String argument(int rank) {
        return isAbsolute(rank) ? "MPI_BOTTOM" : name;
    }

    private String forEach(String statement) {
        return "for (long i = " + low + "; i < " + high + "; i++) " + statement;
    }

    private String initial(String round) {
        boolean numbered = IntStream.range(0, c.subject.ranks())
                .allMatch(rank ->
                        reserves.apply(rank).map(Instruction.Reserve::numbered).orElse(true));
        return c.pick(rank ->
                        reserves.apply(rank).map(Instruction.Reserve::numbered).orElse(numbered)
                                ? value + "(" + (c.subject.ranks() == 1 ? "0" : c.rank()) + round + ", i)"
                                : unit > 1 ? "(" + type + ")-1" : "0x55")
                .replace("(int)-1", "-1");
    }

    /** {@code round} is added to the rank, so that each round has other data. */
    void fill(String round) {
        c.line(forEach(name + "[i] = " + initial(round) + ";"));
    }

    /** Builds what the array should hold, for each result that is allowed until one fits, and compares. */
    void expect(String output, String round) {
        if (!c.checks(output)) {
            return;
        }
        c.use("compare");
        String want = c.declare(type + " *", "want", " = " + allocation("allocate"));
        String count = c.fresh("wrong_elements");
        c.expectThat(output, rank -> {
            List<String> lines = new ArrayList<>();
            for (Demand choice : c.demand(rank, output).choices()) {
                if (!(choice instanceof Demand.Data data)) {
                    return List.of();
                }
                List<String> image = new ArrayList<>(List.of(forEach(want + "[i] = " + initial(round) + ";")));
                image.addAll(assignments(want, data.stretches(), round));
                String compare = "COMPARE(" + name + ", " + want + ", " + low + ", " + high + ", " + count + ");";
                if (lines.isEmpty()) {
                    lines.addAll(image);
                    lines.addAll(List.of("long " + count + ";", compare));
                } else {
                    lines.add("if (" + count + ") {");
                    Stream.of(List.of(c.say("another result is allowed too")), image, List.of(compare))
                            .flatMap(List::stream)
                            .forEach(line -> lines.add("    " + line));
                    lines.add("}");
                }
            }
            lines.add(c.check(count, count + " == 0"));
            return lines;
        });
        release(want);
    }

    private List<String> assignments(String want, List<Demand.Stretch> stretches, String round) {
        Map<String, List<Demand.Stretch>> bySource = new LinkedHashMap<>();
        for (Demand.Stretch each : stretches) {
            // Padding may hold anything.
            String source =
                    each.content() == Demand.Content.FREE ? name + "[%s]" : value + "(" + each.rank() + round + ", %s)";
            bySource.computeIfAbsent(source, key -> new ArrayList<>())
                    .add(Demand.Stretch.copied(each.at() / unit, each.length() / unit, 0, each.from() / unit));
        }
        List<String> lines = new ArrayList<>();
        bySource.forEach((source, some) -> Fold.of(Fold.joined(some, false))
                .forEach(
                        fold -> lines.addAll(statements(fold, want + "[%s] = " + source + ";", List.of(), List.of()))));
        return lines;
    }

    /** {@code assignment} has a place for an index on each side. */
    private static List<String> statements(Fold fold, String assignment, List<Long> steps, List<Long> fromSteps) {
        Demand.Stretch first = fold.first();
        if (fold instanceof Fold.Single && first.length() == 1) {
            return List.of(assignment.formatted(index(first.at(), steps), index(first.from(), fromSteps)));
        }
        Fold.Loop loop = fold instanceof Fold.Loop folded
                ? folded
                : new Fold.Loop(
                        first.length(),
                        1,
                        1,
                        List.of(new Fold.Single(Demand.Stretch.copied(first.at(), 1, 0, first.from()))));
        List<String> body = loop.body().stream()
                .flatMap(
                        inner -> statements(
                                inner,
                                assignment,
                                CBuffers.with(steps, loop.by()),
                                CBuffers.with(fromSteps, loop.fromBy()))
                                .stream())
                .toList();
        return CBuffers.loop(Fold.counter(steps.size()), loop.turns(), body).stream()
                .map(line -> line.replace("for (int ", "for (long "))
                .toList();
    }

    private static String index(long start, List<Long> steps) {
        String sum = Fold.offset(start, steps);
        return sum.isEmpty() ? "0" : sum.startsWith(" + ") ? sum.substring(3) : "-" + sum.substring(3);
    }

    void release() {
        if (!absolute && !fenced) {
            release(name);
        }
    }

    /** A program that makes a case many times must not run out of memory. */
    private void release(String array) {
        c.line("free(" + array + (low.startsWith("-") ? " - " + low.substring(1) : " + " + low) + ");");
    }
}
