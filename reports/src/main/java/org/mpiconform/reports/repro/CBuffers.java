package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.rule.Demand;

/**
 * The memory of calls that move data. Data goes from {@code source} to {@code got}; the program builds in {@code want}
 * what the model expects there, and compares the two.
 */
final class CBuffers {
    private static final int ALIGNMENT = 64;

    /** Six times that is static memory, of which a linker allows 2 GiB. */
    private static final int MAX_REACH = 300 << 20;

    private static final int MOST_GUARD = 1 << 16;
    private static final int BYTES_A_LINE = 20;
    private static final int SHORTEST_TABLE = 5;
    private static final byte FILLER = (byte) 0xa7;

    private final CSource c;
    private final long room;
    private final Set<String> fenced = new HashSet<>();

    CBuffers(CSource c) {
        this.c = c;
        long reach = c.subject.mostFileBytes();
        for (int step = 0; step < c.subject.length(); step++) {
            Call call = c.subject.step(step).call();
            for (int rank = 0; call.movesData() && call.procedure().isEmpty() && rank < c.subject.ranks(); rank++) {
                Plan plan = c.subject.plan(step, rank);
                Span destination = plan.destination().span();
                reach = Math.max(
                        reach,
                        Math.max(
                                reach(plan.source().span()),
                                call == Call.PUT ? destination.length() : reach(destination)));
            }
        }
        if (reach > MAX_REACH) {
            throw c.subject.unwritable("its buffers reach further than " + (MAX_REACH >> 20) + " MiB");
        }
        this.room = (reach + Math.min(reach, MOST_GUARD)) / ALIGNMENT * ALIGNMENT + ALIGNMENT;
    }

    private static long reach(Span span) {
        return Math.max(Math.abs(span.low()), Math.abs(span.high()));
    }

    void declare() {
        c.use("buffers");
        c.global("enum { ROOM = %d }; /* The bytes on each side of a buffer's origin, with some to spare. */", room);
    }

    /** Poisons the buffers. */
    void clear() {
        declare();
        c.include("string");
        c.line("memset(memory, 0x55, sizeof memory);");
    }

    Plan plan(int rank) {
        return c.subject.plan(c.index(), rank);
    }

    /** The statement that fills the source. Each seed gives other bytes. */
    String numbering(String seed) {
        boolean bits = plan(0).bits();
        c.use(bits ? "scatter-bits" : "number");
        return (bits ? "scatter_bits(" : "number(") + seed + ");";
    }

    /** Numbers the source, if it matters where its bytes go. */
    void number() {
        if (!c.checks("data")) {
            declare();
            return;
        }
        clear();
        c.line(numbering(c.subject.ranks() == 1 ? "0" : c.rank()));
    }

    /** Gives the source the values that the model has chosen. */
    void load() {
        clear();
        c.byRank(rank -> {
            byte[] image = plan(rank).imageBytes();
            boolean sparse = c.call() != Call.UNPACK_EXTERNAL;
            List<String> lines =
                    new ArrayList<>(sparse ? List.of("memset(source - ROOM, 0xa7, 2 * ROOM);") : List.of());
            for (int start = 0, end; start < image.length; start = end + 1) {
                end = start;
                while (end < image.length && (!sparse || image[end] != FILLER)) {
                    end++;
                }
                lines.addAll(literal("source", plan(rank).imageAt() + start, Arrays.copyOfRange(image, start, end)));
            }
            return lines;
        });
    }

    private static List<String> literal(String buffer, long at, byte[] bytes) {
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < bytes.length; start += BYTES_A_LINE) {
            int end = Math.min(bytes.length, start + BYTES_A_LINE);
            lines.add("memcpy(" + buffer + Fold.offset(at + start, List.of()) + ", \""
                    + HexFormat.of().withPrefix("\\x").formatHex(bytes, start, end) + "\", " + (end - start) + ");");
        }
        return lines;
    }

    /** The buffer that a call reads. For {@code MPI_BOTTOM} the data is first put at its addresses. */
    String source() {
        return located(Plan::source, "source");
    }

    String destination() {
        return located(Plan::destination, "got");
    }

    private String located(Function<Plan, Arena> side, String buffer) {
        copyAbsolute(side, "anchor", buffer);
        String relative = isFenced(side) ? fence(side, buffer) : buffer;
        return c.pick(rank -> side.apply(plan(rank)).absolute() ? "MPI_BOTTOM" : relative);
    }

    /** The probe's buffers end at a page that cannot be touched. Without one, a stray access may not crash. */
    private boolean isFenced(Function<Plan, Arena> side) {
        return c.subject.faultsAt(c.index())
                && IntStream.range(0, c.subject.ranks())
                        .noneMatch(rank -> side.apply(plan(rank)).absolute());
    }

    private String fence(Function<Plan, Arena> side, String buffer) {
        c.use("fenced");
        c.include("stdlib", "string", "sys/mman");
        String low = c.pick(rank -> Long.toString(side.apply(plan(rank)).span().low()));
        String high = c.pick(rank -> Long.toString(side.apply(plan(rank)).span().high()));
        String name = "fenced_" + buffer;
        if (fenced.add(name)) {
            c.line("unsigned char *" + name + " = fenced(" + buffer + ", " + low + ", " + high + ");");
        }
        return name;
    }

    private void copyAbsolute(Function<Plan, Arena> side, String to, String from) {
        c.byRank(rank -> {
            Arena arena = side.apply(plan(rank));
            if (arena.absolute()) {
                c.include("string");
            }
            return arena.absolute() ? List.of(copy(arena.span(), to, from)) : List.of();
        });
    }

    private static String copy(Span span, String to, String from) {
        String at = Fold.offset(span.low(), List.of());
        return "memcpy(" + to + at + ", " + from + at + ", " + span.length() + ");";
    }

    /** Checks a destination whose bytes are those of the source; on several ranks, of the sender's. */
    void expectMoved(String sender) {
        if (c.checks("data") && !sender.isEmpty() && c.subject.ranks() > 1) {
            c.line(numbering(sender) + " /* What the sender had. */");
        }
        expectInMemory("data", stretches -> copies(stretches, "source"));
    }

    void expectInMemory(String output, Function<List<Demand.Stretch>, List<String>> wanted) {
        if (c.checks(output)) {
            copyAbsolute(Plan::destination, "got", "anchor");
            if (fenced.contains("fenced_got")) {
                c.byRank(rank -> List.of(copy(plan(rank).destination().span(), "got", "fenced_got")));
            }
            expect(output, "-ROOM, ROOM", List.of(), (rank, stretches) -> wanted.apply(stretches));
        }
    }

    /** Compares the bytes in a range with each image that is allowed, until one fits. {@code start} is what else they hold. */
    void expect(
            String output,
            String range,
            List<String> start,
            BiFunction<Integer, List<Demand.Stretch>, List<String>> wanted) {
        String count = c.fresh("wrong_bytes");
        c.expectThat(output, rank -> {
            Demand demand = c.demand(rank, output);
            if (demand instanceof Demand.Anything || demand instanceof Demand.Opaque) {
                return List.of();
            }
            c.use("differences");
            List<String> lines = new ArrayList<>();
            for (Demand choice : demand.choices()) {
                List<String> image = new ArrayList<>(start);
                image.addAll(wanted.apply(rank, Demands.stretchesOf(choice)));
                if (lines.isEmpty()) {
                    lines.addAll(image);
                    lines.add("int " + count + " = differences(" + range + ");");
                } else {
                    lines.add("if (" + count + ") {");
                    lines.add("    " + c.say("another result is allowed too"));
                    lines.add("    memset(want - ROOM, 0x55, 2 * ROOM);");
                    image.forEach(line -> lines.add("    " + line));
                    lines.add("    " + count + " = differences(" + range + ");");
                    lines.add("}");
                }
            }
            lines.add(c.check(count, count + " == 0"));
            return lines;
        });
    }

    /** Statements that put the values of stretches in {@code want}. */
    List<String> literals(List<Demand.Stretch> stretches) {
        List<String> lines = new ArrayList<>();
        for (Demand.Stretch stretch : Fold.joined(
                stretches.stream()
                        .filter(each -> each.content() != Demand.Content.FREE)
                        .toList(),
                true)) {
            lines.addAll(literal("want", stretch.at(), stretch.bytes().toArray()));
            if (stretch.content() == Demand.Content.TRUTH
                    && !stretch.bytes().hex().matches("0*")) {
                c.use("accept-true");
                lines.add("accept_true(" + stretch.at() + ", " + stretch.length() + ");");
            }
        }
        lines.addAll(copies(
                stretches.stream()
                        .filter(each -> each.content() == Demand.Content.FREE)
                        .toList(),
                "source"));
        return lines;
    }

    /** Statements that copy stretches into {@code want}: values from a source, and free bytes from {@code got}. */
    List<String> copies(List<Demand.Stretch> stretches, String source) {
        List<String> lines = new ArrayList<>();
        for (boolean free : new boolean[] {false, true}) {
            List<Fold> folds = Fold.of(Fold.joined(
                    stretches.stream()
                            .filter(each -> free == (each.content() == Demand.Content.FREE))
                            .toList(),
                    false));
            if (free && !folds.isEmpty()) {
                lines.add("/* These bytes may hold anything. */");
            }
            lines.addAll(statements(folds, free ? "got" : source, List.of(), List.of()));
        }
        return lines;
    }

    private static List<String> statements(List<Fold> folds, String source, List<Long> steps, List<Long> fromSteps) {
        List<String> lines = new ArrayList<>();
        String counter = Fold.counter(steps.size());
        List<Demand.Stretch> singles = folds.stream()
                .filter(Fold.Single.class::isInstance)
                .map(Fold::first)
                .toList();
        if (singles.size() >= SHORTEST_TABLE) {
            lines.add("for (int row = 0; row < " + singles.size() + "; row++) {");
            lines.add(singles.stream()
                    .map(each -> "{" + each.at() + "," + each.from() + "," + each.length() + "}")
                    .collect(Collectors.joining(
                            ", ", "    static const struct { int to, from, bytes; } moves[] = {", "};")));
            lines.add("    memcpy(want + moves[row].to" + Fold.offset(0, steps) + ", " + source + " + moves[row].from"
                    + Fold.offset(0, fromSteps) + ", moves[row].bytes);");
            lines.add("}");
        } else {
            singles.forEach(each -> lines.add("memcpy(want" + Fold.offset(each.at(), steps) + ", " + source
                    + Fold.offset(each.from(), fromSteps) + ", " + each.length() + ");"));
        }
        for (Fold fold : folds) {
            if (fold instanceof Fold.Loop loop) {
                List<String> body =
                        statements(loop.body(), source, with(steps, loop.by()), with(fromSteps, loop.fromBy()));
                lines.addAll(loop(counter, loop.turns(), body));
            }
        }
        return lines;
    }

    static List<String> loop(String counter, long turns, List<String> body) {
        String head = "for (int " + counter + " = 0; " + counter + " < " + turns + "; " + counter + "++) ";
        return body.size() == 1 && !body.get(0).startsWith("for ")
                ? List.of(head + body.get(0))
                : Stream.of(Stream.of(head + "{"), body.stream().map(line -> "    " + line), Stream.of("}"))
                        .flatMap(part -> part)
                        .toList();
    }

    static List<Long> with(List<Long> steps, long step) {
        return Stream.concat(steps.stream(), Stream.of(step)).toList();
    }
}
