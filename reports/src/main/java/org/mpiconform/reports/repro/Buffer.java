package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Notation;
import org.mpiconform.model.program.Operand;
import org.mpiconform.model.rule.Demand;

/** One buffer of a step as an array. The program builds in {@code want} what it should hold, and compares the two. */
final class Buffer {
    private static final long MAX_GUARD = 1 << 16;
    private static final long MAX_SPARSE = 1 << 30;

    final Item element;
    final String low;
    final String high;

    /** Whether it ends at a page that cannot be touched, as the probe's do. Without one, a stray access may not crash. */
    final boolean fenced;

    private final Printer code;
    private final Joint reserves;
    private final String name;

    /** Declares it. */
    Buffer(Printer code, Joint reserves) {
        this.code = code;
        this.reserves = reserves;
        Instruction.Reserve first = (Instruction.Reserve) reserves.first();
        this.element = first.use() == Instruction.Use.PACKED ? Item.BYTES : Item.of(code);
        this.fenced = code.subject.faultsAt(code.index());
        if (arenas().anyMatch(arena -> arena.isSparse() && arena.span().length() > MAX_SPARSE)) {
            throw code.subject.unwritable("a buffer with few entries spans more than " + (MAX_SPARSE >> 30) + " GiB");
        }
        this.low = code.pick(rank -> Long.toString(Math.floorDiv(span(rank).low(), element.size())));
        this.high = code.pick(rank -> Long.toString(-Math.floorDiv(-span(rank).high(), element.size())));
        this.name = code.declareArray(this, first.buffer().name());
    }

    String name() {
        return name;
    }

    private Instruction.Reserve on(int rank) {
        return reserves.on(rank, Instruction.Reserve.class);
    }

    private Stream<Arena> arenas() {
        return reserves.all(Instruction.Reserve.class).stream().map(Instruction.Reserve::arena);
    }

    boolean isPacked() {
        return on(0).use() == Instruction.Use.PACKED;
    }

    /** The memory in which it lies on a rank, unless that is its own. */
    Optional<Operand> place(int rank) {
        return reserves.has(rank) && on(rank).arena().absolute() ? Optional.of(Operand.ANCHOR) : on(rank).at();
    }

    boolean hasOwnMemory() {
        return code.ranks().allMatch(rank -> place(rank).isEmpty());
    }

    /** With room to spare on both sides, so that a stray write is seen; unless what lies there matters. */
    private Span span(int rank) {
        if (!hasOwnMemory() || fenced) {
            return on(rank).arena().span();
        }
        Span all = arenas().map(Arena::span).reduce(Span::union).orElseThrow();
        long guard = isPacked() ? 0 : Math.min(all.length(), MAX_GUARD);
        return new Span(all.low() - guard, all.high() + guard);
    }

    private List<String> forEach(String array, String value) {
        return code.loop("i", low, high, List.of(code.assignment(code.item(array, "i"), value)));
    }

    private String initial(String round) {
        String owner = code.subject.ranks() == 1 ? ("0" + round).replace("0 + ", "") : code.rank() + round;
        return code.pick(rank -> on(rank).use().isNumbered() ? element.value(code, owner, "i") : element.poison());
    }

    /** {@code round} is added to the rank that the data tells. */
    void fill(String round) {
        if (!isPacked()) {
            forEach(name, initial(round)).forEach(code::line);
        }
    }

    void overwrite() {
        forEach(name, element.poison()).forEach(code::line);
    }

    /** Checks that each element has come from the right place. */
    void expectOrigins(Joint observe, String round) {
        expect(
                observe,
                round,
                (want, rank) -> stretches -> copies(want, stretches, stretch -> {
                    int sender = code.senderTo(rank);
                    return element.value(
                            code, (sender == Instruction.Passes.ANY ? stretch.rank() : sender) + round, "%s");
                }));
    }

    /** {@code wanted} gives, for the name of an array and a rank, the statements that put stretches into it. */
    void expect(
            Joint observe,
            String round,
            BiFunction<String, Integer, Function<List<Demand.Stretch>, List<String>>> wanted) {
        String want = code.declareWanted(this);
        compare(
                code,
                ((Instruction.Observe) observe.first()).output(),
                List.of(name, want, low, high),
                rank -> observe.on(rank, Instruction.Observe.class).notation() == Notation.LITERAL
                        ? Optional.empty()
                        : Optional.of(stretches -> Stream.concat(
                                        forEach(want, initial(round)).stream(),
                                        wanted.apply(want, rank).apply(stretches).stream())
                                .toList()));
        code.releaseWanted(this, want);
    }

    /** Builds each result that is allowed, until one fits. {@code arrays} are the two names, and then the range. */
    static void compare(
            Source code,
            String output,
            List<String> arrays,
            IntFunction<Optional<Function<List<Demand.Stretch>, List<String>>>> images) {
        String count = code.declareCounter("wrong_elements");
        String compare = code.comparison(arrays, count);
        code.expectThat(output, rank -> {
            List<String> lines = new ArrayList<>();
            for (Demand choice : code.demand(rank, output).choices()) {
                if (choice instanceof Demand.Anything
                        || choice instanceof Demand.Opaque
                        || images.apply(rank).isEmpty()) {
                    return List.of();
                }
                List<String> image = new ArrayList<>(images.apply(rank).get().apply(Demands.stretchesOf(choice)));
                image.add(compare);
                if (!lines.isEmpty()) {
                    image.add(0, code.say("another result is allowed too"));
                }
                lines.addAll(lines.isEmpty() ? image : code.guarded(count + " > 0", image));
            }
            lines.add(code.check(count, count + " == 0"));
            return lines;
        });
    }

    List<String> copies(String want, List<Demand.Stretch> stretches, Function<Demand.Stretch, String> source) {
        return copies(code, List.of(name, want), element.size(), stretches, source);
    }

    /** {@code source} is an expression with a place for the index. What may hold anything is taken from the first array. */
    static List<String> copies(
            Source code,
            List<String> arrays,
            int unit,
            List<Demand.Stretch> stretches,
            Function<Demand.Stretch, String> source) {
        Map<String, List<Demand.Stretch>> bySource = new LinkedHashMap<>();
        for (Demand.Stretch each : stretches) {
            bySource.computeIfAbsent(
                            each.content() == Demand.Content.FREE ? code.item(arrays.get(0), "%s") : source.apply(each),
                            key -> new ArrayList<>())
                    .add(Demand.Stretch.copied(each.at() / unit, each.length() / unit, 0, each.from() / unit));
        }
        List<String> lines = new ArrayList<>();
        bySource.forEach((from, some) -> lines.addAll(Fold.statements(
                code, Fold.of(Fold.joined(some, false)), code.assignment(code.item(arrays.get(1), "%s"), from))));
        return lines;
    }
}
