package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/** Windows: their memory, their predefined attributes, and puts. */
final class CWindows {
    private static final long MOST_STATIC = 1 << 24;
    private static final String WORLD = CSource.WORLD;

    private final CSource c;
    private final CBuffers buffers;
    private final CCaching caching;

    CWindows(CSource c, CBuffers buffers, CCaching caching) {
        this.c = c;
        this.buffers = buffers;
        this.caching = caching;
    }

    void write() {
        switch (c.call()) {
            case WIN_ATTACH -> c.make(c.given("win"), base() + " + " + c.given("offset"), c.given("size"));
            case WIN_DETACH -> c.make(c.given("win"), base() + " + " + c.given("offset"));
            case WIN_FREE -> caching.free("win");
            case WIN_GET_GROUP -> group();
            case WIN_SHARED_QUERY -> sharedQuery();
            case PUT -> put();
            default -> create();
        }
    }

    private String base() {
        return c.pick(rank -> c.text(c.argument(rank, "win")) + "_base");
    }

    private Step maker() {
        return c.subject.step(((Value.Ref) c.argument(0, "win")).step());
    }

    /** The most bytes that any rank needs for the memory that these steps name. */
    static long mostBytes(Source code, Stream<Step> steps) {
        return steps.flatMapToLong(step -> IntStream.range(0, code.subject.ranks())
                        .mapToLong(rank ->
                                code.subject.number(step, rank, "size") + code.subject.number(step, rank, "offset")))
                .max()
                .orElse(0);
    }

    private String memory(long bytes) {
        if (bytes <= MOST_STATIC) {
            return c.declare("static _Alignas(4096) unsigned char", "pages", "[" + Math.max(1, bytes) + "]");
        }
        c.use("reserve");
        c.include("stdlib", "sys/mman");
        return "reserve(" + bytes + ")";
    }

    private void create() {
        String win = c.own(c.keep(c.fresh("win")));
        String base = win + "_base";
        c.line("MPI_Win " + win + ";");
        if (c.call() == Call.WIN_CREATE_DYNAMIC) {
            if (c.subject.steps().stream()
                    .anyMatch(step -> (step.call() == Call.WIN_ATTACH || step.call() == Call.PUT) && isOn(step))) {
                c.line("unsigned char *" + base + " = "
                        + memory(
                                mostBytes(c, c.subject.steps().stream().filter(step -> step.call() == Call.WIN_ATTACH)))
                        + ";");
            }
            c.make("MPI_INFO_NULL", c.given("comm"), "&" + win);
        } else if (c.call() == Call.WIN_CREATE) {
            String offset = c.given("offset");
            c.line("unsigned char *" + base + " = " + memory(mostBytes(c, Stream.of(c.step())))
                    + (offset.equals("0") ? "" : " + " + offset) + ";");
            c.make(base, c.given("size"), c.given("disp_unit"), "MPI_INFO_NULL", c.given("comm"), "&" + win);
        } else {
            c.line("unsigned char *" + base + ";");
            c.make(c.given("size"), c.given("disp_unit"), "MPI_INFO_NULL", c.given("comm"), "&" + base, "&" + win);
        }
    }

    private boolean isOn(Step step) {
        return IntStream.range(0, c.subject.ranks())
                .anyMatch(rank -> Subject.argument(step, rank, "win").equals(new Value.Ref(c.index())));
    }

    /** Each is read through the pointer type of the standard's table. */
    void predefinedAttribute() {
        String key = c.argument(0, "keyval").toString();
        if (!c.given("keyval").equals("MPI_" + key)) {
            throw c.subject.unwritable("its ranks ask for different predefined attributes in one statement");
        }
        boolean isBase = key.equals("WIN_BASE");
        String value = c.declare(
                isBase ? "unsigned char *" : key.equals("WIN_SIZE") ? "MPI_Aint *" : "int *",
                key.substring("WIN_".length()).toLowerCase(Locale.ROOT),
                " = NULL");
        String found = c.output("int", "found");
        c.make(c.given("win"), c.given("keyval"), "&" + value, "&" + found);
        if (c.checks("value")) {
            c.line(c.check(found, found));
        }
        c.when(
                found,
                () -> c.expect(
                        "value",
                        !isBase
                                ? "*" + value
                                : maker().call() == Call.WIN_CREATE_DYNAMIC ? value : value + " - " + base()));
    }

    private void group() {
        String groups = c.declare("MPI_Group", "groups", "[2]");
        List<String> names = c.outputs("int", "comparison", "size", "place");
        c.make(c.given("win"), "&" + groups + "[0]");
        c.invoke("MPI_Comm_group", WORLD, "&" + groups + "[1]");
        c.invoke("MPI_Group_compare", groups + "[0]", groups + "[1]", "&" + names.get(0));
        c.invoke("MPI_Group_size", groups + "[0]", "&" + names.get(1));
        c.invoke("MPI_Group_rank", groups + "[0]", "&" + names.get(2));
        c.line("for (int i = 0; i < 2; i++) MPI_Group_free(&" + groups + "[i]);");
        IntStream.range(0, names.size())
                .forEach(i -> c.expect(c.step().outputs().get(i), names.get(i)));
    }

    private record Segment(String size, String unit, String base) {}

    private Segment query(String prefix, String rank) {
        Segment segment = new Segment(
                c.output("MPI_Aint", prefix + "size"),
                c.output(c.step().form() == Form.C ? "MPI_Aint" : "int", prefix + "unit"),
                c.declare("unsigned char *", prefix + "segment", " = NULL"));
        c.make(c.given("win"), rank, "&" + segment.size, "&" + segment.unit, "&" + segment.base);
        return segment;
    }

    private void sharedQuery() {
        boolean owner = c.checks("owner");
        if (owner) {
            c.byRank(rank -> c.subject.number(maker(), rank, "size") > 0
                    ? List.of(base() + "[0] = 1 + " + c.rank() + "; /* Marks this rank's segment. */")
                    : List.of());
            c.invoke("MPI_Win_fence", "0", c.given("win"));
        }
        Segment asked = query("", c.given("rank"));
        c.expect("size", asked.size);
        if (maker().call() == Call.WIN_ALLOCATE_SHARED) {
            c.expect("disp_unit", asked.unit);
        } else {
            c.when(asked.size + " > 0", () -> c.expect("disp_unit", asked.unit));
        }
        if (c.checks("baseptr")) {
            int first = IntStream.range(0, c.subject.ranks())
                    .filter(rank -> c.subject.number(maker(), rank, "size") > 0)
                    .findFirst()
                    .orElse(0);
            String distance = asked.base + " - " + query("first_", Integer.toString(first)).base;
            // A library that rounds the sizes up moves the segments apart.
            c.when(
                    asked.size + " == "
                            + c.pick(rank -> Long.toString(
                                    c.subject.stated(c.index(), rank, "size") instanceof Demand.Between range
                                            ? range.least()
                                            : 0)),
                    () -> c.expect("baseptr", distance));
        }
        if (owner) {
            String model = c.declare("int *", "model", "");
            c.invoke("MPI_Win_get_attr", c.given("win"), "MPI_WIN_MODEL", "&" + model, "&(int){0}");
            String mark = asked.base + "[0] - 1";
            c.when(
                    asked.size + " > 0",
                    () -> c.expect(
                            "owner",
                            mark,
                            value -> value instanceof Value.Sym
                                    ? "*" + model + " == MPI_WIN_SEPARATE"
                                    : mark + " == " + value));
        }
    }

    private void put() {
        String originType = c.committed("origin_datatype");
        String targetType = c.committed("target_datatype");
        String win = c.given("win");
        buffers.number();
        c.include("string");
        String displacement = c.given("target_disp");
        if (maker().call() == Call.WIN_CREATE_DYNAMIC) {
            String own = c.declare("MPI_Aint", "own_base", "");
            String bases = c.declare("MPI_Aint", "bases", "[" + c.subject.ranks() + "]");
            c.invoke("MPI_Get_address", base(), "&" + own);
            c.invoke("MPI_Allgather", "&" + own, "1, MPI_AINT", bases, "1, MPI_AINT", WORLD);
            displacement += " + "
                    + c.pick(rank -> c.argument(rank, "target_rank") instanceof Value.Sym
                            ? "0"
                            : bases + "[" + c.text(c.argument(rank, "target_rank")) + "]");
        }
        onWatched((start, length) -> "memset(" + start + ", 0x55, " + length + ");");
        c.invoke("MPI_Win_fence", "0", win);
        c.make(
                buffers.source(),
                c.given("origin_count"),
                originType,
                c.given("target_rank"),
                displacement,
                c.given("target_count"),
                targetType,
                win);
        c.invoke("MPI_Win_fence", "0", win);
        if (c.checks("data")) {
            onWatched((start, length) -> "memcpy(got, " + start + ", " + length + ");");
            buffers.expect("data", "0, ROOM", List.of(), this::arrival);
        }
    }

    private Span watched(int rank) {
        return buffers.plan(rank).destination().span();
    }

    private void onWatched(BiFunction<String, Long, String> statement) {
        c.byRank(rank -> watched(rank).length() == 0
                ? List.of()
                : List.of(statement.apply(
                        base() + Fold.offset(watched(rank).low(), List.of()),
                        watched(rank).length())));
    }

    private List<String> arrival(int target, List<Demand.Stretch> stretches) {
        List<String> lines = new ArrayList<>();
        IntStream.range(0, c.subject.ranks())
                .filter(origin ->
                        origin != target && c.argument(origin, "target_rank").equals(Value.of(target)))
                .forEach(origin ->
                        lines.add(buffers.numbering(Integer.toString(origin)) + " /* What the origin had. */"));
        long low = watched(target).low();
        lines.addAll(buffers.copies(
                stretches.stream()
                        .map(each -> each.content() == Demand.Content.FREE
                                ? Demand.Stretch.free(each.at() - low, each.length())
                                : Demand.Stretch.copied(each.at() - low, each.length(), 0, each.from()))
                        .toList(),
                "source"));
        return lines;
    }
}
