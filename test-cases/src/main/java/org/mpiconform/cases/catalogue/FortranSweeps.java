package org.mpiconform.cases.catalogue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.model.call.Binding;

/** Each Fortran interface, crossed with queries, statuses, views, attributes and the special constants. */
final class FortranSweeps {
    private static final String SENTINEL_REPORT = "source https://github.com/open-mpi/ompi/issues/8200";
    private static final List<Specimen> TYPES = Stream.concat(
                    Stream.of("INTEGER", "DOUBLE_PRECISION", "COMPLEX", "2INTEGER", "INT")
                            .map(name -> new Specimen(Sweep.slug(name), name)),
                    Corner.over(
                            new Sweep(Architecture.REFERENCE),
                            Corner.named(
                                    "contiguous.three",
                                    "vector.negative-stride",
                                    "hvector.plain",
                                    "indexed.plain",
                                    "hindexed.plain",
                                    "indexed-block.plain",
                                    "hindexed-block.negative",
                                    "struct.twice",
                                    "subarray.fortran",
                                    "darray.grid-fortran",
                                    "resized.lower",
                                    "dup.plain"),
                            new Specimen("integer", "INTEGER"))
                            .stream())
            .toList();

    private final Sweep sweep;
    private final Binding binding;
    private final String in;

    private FortranSweeps(Sweep sweep, Binding binding) {
        this.sweep = sweep;
        this.binding = binding;
        this.in = "in " + binding.word() + ": ";
    }

    static void addTo(Sweep sweep) {
        for (Binding binding :
                Arrays.stream(Binding.values()).filter(Binding::isFortran).toList()) {
            FortranSweeps sweeps = new FortranSweeps(sweep, binding);
            TYPES.forEach(sweeps::queries);
            sweeps.large();
            sweeps.views();
            sweeps.attributes();
            sweeps.sentinels();
        }
    }

    /** A case whose last statement is made in Fortran. */
    static void inEachInterface(Sweep sweep, String id, String... lines) {
        for (Binding binding : Binding.values()) {
            String[] own = lines.clone();
            own[own.length - 1] = "in " + binding.word() + ": " + own[own.length - 1];
            if (binding.isFortran()) {
                sweep.add(id + "/" + binding.word(), own);
            }
        }
    }

    /** A line that starts with {@code >} is made in Fortran. */
    private void add(String area, String name, String... lines) {
        sweep.add(
                "fortran/" + area + "/" + binding.word() + "/" + name,
                Arrays.stream(lines).map(line -> line.replaceAll("(?m)^> ", in)).toArray(String[]::new));
    }

    private void queries(Specimen type) {
        boolean made = type.text().contains("(");
        String start = Sweep.when(made, "t = " + type.text());
        UnaryOperator<String> on = lines -> lines.replace("T", made ? "t" : type.text());
        add(
                "query",
                type.name(),
                start,
                on.apply(
                        "> type_size(T)\n> type_get_extent(T)\n> type_get_true_extent(T)\n> type_get_envelope(T)\n> type_get_name(T)"),
                Sweep.when(made, "> type_get_contents(t)"));
        add(
                "status",
                type.name(),
                start,
                on.apply("s = sendrecv(2, T, 3, T)\n> get_count(s, T)\n> get_elements(s, T)"));
        add("message", type.name(), start, on.apply("> s = sendrecv(1, T, 2, T)\nget_count(s, T)\nget_elements(s, T)"));
    }

    private void large() {
        add(
                "query",
                "large",
                "t = vector(3, 400000000, 500000000, INTEGER)",
                "> type_size(t)",
                "> type_get_extent(t)",
                "> type_get_true_extent(t)");
        add(
                "query",
                "large-x",
                "t = vector(3, 400000000, 500000000, INTEGER)",
                "> type_size_x(t)",
                "> type_get_extent_x(t)",
                "> type_get_true_extent_x(t)");
        add("query", "named", "t = dup(INTEGER)", "type_set_name(t, \"a name\")", "> type_get_name(t)");
        add(
                "status",
                "large",
                "s = status_set_elements_x(INTEGER, 4294967297)",
                "> get_elements_x(s, INTEGER)",
                "> get_elements(s, INTEGER)");
        add(
                "status",
                "partial",
                "t = contiguous(2, INTEGER)",
                "s = sendrecv(3, INTEGER, 2, t)",
                "> get_count(s, t)",
                "> get_elements(s, t)");
    }

    private void views() {
        for (ViewShape shape : ViewShape.named("bytes", "displaced", "vector", "derived-etype")) {
            add(
                    "view",
                    shape.name(),
                    "f = file_open(RDWR, 0)",
                    shape.set(),
                    "> v = file_get_view(f)",
                    "> type_size(v.etype)",
                    "pack(1, v.filetype)");
        }
        add(
                "view",
                "far",
                "f = file_open(RDWR, 0)",
                "file_set_view(f, 4294967304, INTEGER, INTEGER, \"external32\")",
                "> file_get_view(f)");
    }

    private void attributes() {
        for (String flavor : WindowSweeps.FLAVORS) {
            add(
                    "window",
                    Sweep.slug(flavor),
                    "ranks 2",
                    "w = win_" + flavor + "(per_rank(64, 128), per_rank(7, 4))",
                    WindowSweeps.allAttributes("> "));
        }
        add("window", "dynamic", "ranks 2", "w = win_create_dynamic()", WindowSweeps.allAttributes("> "));
        add("window", "huge", "ranks 2", "w = win_create(4294967304, 1)", "> win_get_attr(w, WIN_SIZE)");
        Map<String, String> holders = new TreeMap<>(Map.of(
                "type", "k = type_create_keyval(TYPE_NULL_COPY_FN, TYPE_NULL_DELETE_FN)\nh = dup(INT)",
                "win", "k = win_create_keyval(WIN_NULL_COPY_FN, WIN_NULL_DELETE_FN)\nh = win_allocate(8, 1)"));
        holders.forEach((kind, start) -> {
            String get = kind + "_get_attr(h, k)";
            for (long value : new long[] {17, -3, 1L << 40}) {
                String set = kind + "_set_attr(h, k, " + value + ")";
                add("attribute", kind + "/set-in-c/" + value, start, "> " + get, set, "> " + get);
                add("attribute", kind + "/set-in-fortran/" + value, start, "> " + set, "> " + get, get);
            }
            add(
                    "attribute",
                    kind + "/replaced",
                    start,
                    "> " + kind + "_set_attr(h, k, 1)",
                    kind + "_set_attr(h, k, 2)",
                    get,
                    "> " + get);
        });
    }

    private void sentinels() {
        String low = "hindexed([2], [get_address(0)], INTEGER)";
        String high = "hindexed([2], [get_address(4096)], INTEGER)";
        for (int ranks = 1; ranks <= 2; ranks++) {
            String head = SENTINEL_REPORT + "\nranks " + ranks;
            String suffix = ranks == 1 ? "" : "/2-ranks";
            add("sentinel", "bottom-send" + suffix, head, "> sendrecv(1, " + low + ", 2, INTEGER)");
            add("sentinel", "bottom-receive" + suffix, head, "> sendrecv(2, INTEGER, 1, " + high + ")");
            add(
                    "sentinel",
                    "in-place" + suffix,
                    head,
                    "> allreduce_in_place(" + Sweep.perRank(ranks, rank -> 5 + rank) + ")");
            add("sentinel", "status-ignore" + suffix, head, "> sendrecv_status_ignore()");
        }
    }
}
