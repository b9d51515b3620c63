package org.mpiconform.cases.catalogue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Flavor, crossed with size, displacement unit, the number of ranks and what is asked of the window. */
final class WindowSweeps {
    static final List<String> ATTRIBUTES =
            List.of("WIN_SIZE", "WIN_DISP_UNIT", "WIN_CREATE_FLAVOR", "WIN_MODEL", "WIN_BASE");
    static final List<String> FLAVORS = List.of("create", "allocate", "allocate_shared");
    private static final long HUGE = (1L << 32) + 8;

    /** A number for each rank, with a name for ids. */
    private record Spread(String name, IntFunction<Object> onRank) {}

    private static final List<Spread> SIZES = List.of(
            new Spread("zero", rank -> 0),
            new Spread("one", rank -> 1),
            new Spread("odd", rank -> 13),
            new Spread("page", rank -> 4096),
            new Spread("rising", rank -> 24 + 17 * rank),
            new Spread("first-empty", rank -> 40 * rank),
            new Spread("only-first", rank -> rank == 0 ? 9 : 0));
    private static final List<Spread> UNITS = List.of(
            new Spread("bytes", rank -> 1), new Spread("seven", rank -> 7), new Spread("rising", rank -> 4 << rank));

    private final Sweep sweep;
    private final int ranks;

    private WindowSweeps(Sweep sweep, int ranks) {
        this.sweep = sweep;
        this.ranks = ranks;
    }

    static void addTo(Sweep sweep) {
        for (int ranks = 1; ranks <= 3; ranks++) {
            WindowSweeps sweeps = new WindowSweeps(sweep, ranks);
            for (String flavor : FLAVORS) {
                sweeps.attributes(flavor);
                sweeps.puts(flavor);
                sweeps.caching(flavor, "win_" + flavor + "(64, 1)");
            }
            sweeps.dynamic();
        }
        for (int ranks = 2; ranks <= 4; ranks++) {
            new WindowSweeps(sweep, ranks).byNode();
        }
    }

    private void add(String use, String flavor, String rest, String... lines) {
        sweep.add(
                "window/sweep/" + use + "/" + Sweep.slug(flavor) + "/" + ranks + (ranks == 1 ? "-rank/" : "-ranks/")
                        + rest,
                "ranks " + ranks + "\n"
                        + Arrays.stream(lines).filter(line -> !line.isEmpty()).collect(Collectors.joining("\n")));
    }

    private String each(IntFunction<Object> value) {
        return Sweep.perRank(ranks, value);
    }

    static String allAttributes(String prefix) {
        return ATTRIBUTES.stream()
                .map(key -> prefix + "win_get_attr(w, " + key + ")")
                .collect(Collectors.joining("\n"));
    }

    private void attributes(String flavor) {
        for (Spread size : SIZES) {
            for (Spread unit : UNITS) {
                String id = size.name + "/" + unit.name;
                String arguments = "(" + each(size.onRank) + ", " + each(unit.onRank) + ")";
                add("attributes", flavor, id, "w = win_" + flavor + arguments, allAttributes(""), "win_get_group(w)");
                if (unit.name.equals("rising")) {
                    add("attributes-c", flavor, id, "w = win_" + flavor + "_c" + arguments, allAttributes(""));
                }
                if (flavor.equals("allocate_shared") || unit.name.equals("rising")) {
                    add("query", flavor, id, "w = win_" + flavor + arguments, queries(""));
                    add(
                            "query-proc-null",
                            flavor,
                            id,
                            "w = win_" + flavor + arguments,
                            "win_shared_query(w, PROC_NULL)");
                }
                if (flavor.equals("allocate_shared") && unit.name.equals("rising")) {
                    add("query-c", flavor, id, "w = win_" + flavor + "_c" + arguments, queries("_c"));
                }
            }
        }
        add("attributes", flavor, "largest-unit", "w = win_" + flavor + "(8, 2147483647)", allAttributes(""));
        add("attributes-c", flavor, "largest-unit", "w = win_" + flavor + "_c(8, 2147483647)", allAttributes(""));
        if (ranks < 3) {
            String huge = "(" + each(rank -> rank == ranks - 1 ? HUGE : 8) + ", 8)";
            add("attributes", flavor, "huge", "w = win_" + flavor + huge, "win_get_attr(w, WIN_SIZE)");
            add("attributes-c", flavor, "huge", "w = win_" + flavor + "_c" + huge, "win_get_attr(w, WIN_SIZE)");
        }
    }

    /** Shared windows as a program makes them that may run on several nodes. */
    private void byNode() {
        for (Spread size : SIZES) {
            String start = "c = comm_split_type()\nw = win_allocate_shared(" + each(size.onRank) + ", "
                    + each(rank -> 4 << rank) + ", c)";
            add("by-node", "attributes", size.name, start, allAttributes(""), "win_get_group(w)");
            add("by-node", "query", size.name, start, "win_shared_query(w, 0)");
            add("by-node", "query-proc-null", size.name, start, "win_shared_query(w, PROC_NULL)");
        }
    }

    private String queries(String form) {
        return IntStream.range(0, ranks)
                .mapToObj(rank -> "win_shared_query" + form + "(w, " + rank + ")")
                .collect(Collectors.joining("\n"));
    }

    private String next() {
        return each(rank -> (rank + 1) % ranks);
    }

    private void puts(String flavor) {
        Map<String, String> types = Map.of("bytes", "BYTE", "ints", "INT", "vector", "vector(2, 1, 3, INT)");
        for (Spread unit : UNITS) {
            for (int displacement : new int[] {0, 1, 5}) {
                new TreeMap<>(types).forEach((name, type) -> {
                    if (name.equals("bytes") || !unit.name.equals("seven")) {
                        long at = name.equals("bytes") || !unit.name.equals("bytes") ? displacement : 4L * displacement;
                        add(
                                "put",
                                flavor,
                                unit.name + "/" + displacement + "/" + name,
                                "w = win_" + flavor + "(" + each(rank -> 200 + 24 * rank) + ", " + each(unit.onRank)
                                        + ")",
                                "put(2, " + type + ", " + next() + ", " + at + ", 2, " + type + ", w)");
                    }
                });
            }
        }
        String window = "w = win_" + flavor + "(64, 4)";
        add("put", flavor, "last-element", window, "put(1, INT, " + next() + ", 15, 1, INT, w)");
        add(
                "put",
                flavor,
                "proc-null",
                window,
                "put(1, INT, " + each(rank -> rank == 0 ? "PROC_NULL" : rank) + ", 3, 1, INT, w)");
        new TreeMap<>(Map.of(
                        "shifted",
                        "indexed([2], [3], INT)",
                        "backward",
                        "vector(2, 1, -2, INT)",
                        "marked",
                        "contiguous(2, resized(INT, -4, 12))"))
                .forEach((name, type) -> add(
                        "put",
                        flavor,
                        name,
                        window,
                        "put(2, INT, " + next() + ", 4, 1, " + type + ", w)",
                        "put(1, " + type + ", " + next() + ", 4, 2, INT, w)"));
        add("put", flavor, "large-count", window, "put_c(2, INT, " + next() + ", 3, 1, vector(2, 1, 2, INT), w)");
        add(
                "constant",
                flavor,
                "put",
                window,
                allAttributes(""),
                "put(1, INT, " + next() + ", 2, 1, INT, w)",
                allAttributes(""));
        for (int offset : flavor.equals("create") ? new int[] {1, 8, 64, 4092} : new int[0]) {
            String start = "w = win_create(40, 1, " + offset + ")";
            add("attributes", flavor, "offset-" + offset, start, allAttributes(""));
            add("put", flavor, "offset-" + offset, start, "put(8, BYTE, " + next() + ", 16, 8, BYTE, w)");
        }
        if (flavor.equals("create") && ranks == 2) {
            add(
                    "put",
                    flavor,
                    "huge",
                    "w = win_create(" + (HUGE + 64) + ", 8)",
                    "put(1, DOUBLE, " + next() + ", " + HUGE / 8 + ", 1, DOUBLE, w)");
        }
    }

    private void dynamic() {
        String window = "w = win_create_dynamic()";
        add("attributes", "dynamic", "new", window, allAttributes(""), "win_get_group(w)");
        for (Spread size : Stream.concat(SIZES.stream().skip(1).limit(4), Stream.of(new Spread("huge", rank -> HUGE)))
                .toList()) {
            add(
                    "constant",
                    "dynamic",
                    size.name,
                    window,
                    allAttributes(""),
                    "win_attach(w, 64, " + each(size.onRank) + ")",
                    allAttributes(""),
                    "win_detach(w, 64)",
                    allAttributes(""));
        }
        for (int offset : new int[] {0, 8, 8200, 8240}) {
            add(
                    "put",
                    "dynamic",
                    Integer.toString(offset),
                    window,
                    "win_attach(w, 0, 64)",
                    "win_attach(w, 8192, 64)",
                    "put(2, INT, " + next() + ", " + offset + ", 1, vector(2, 1, 3, INT), w)");
        }
        add(
                "put",
                "dynamic",
                "attached-again",
                window,
                "win_attach(w, 0, 64)",
                "win_detach(w, 0)",
                "win_attach(w, 32, 64)",
                "put(1, INT, " + next() + ", 88, 1, INT, w)");
        add(
                "put",
                "dynamic",
                "adjacent",
                window,
                "win_attach(w, 64, 64)",
                "win_attach(w, 128, 64)",
                "win_attach(w, 0, 64)",
                "win_detach(w, 64)",
                "put(1, INT, " + next() + ", 128, 1, INT, w)");
        caching("dynamic", "win_create_dynamic()");
    }

    private void caching(String flavor, String window) {
        String start = "k = win_create_keyval(WIN_NULL_COPY_FN, RECORD_FN)\nw = " + window;
        String set = "win_set_attr(w, k, " + each(rank -> 10 + rank) + ")";
        add(
                "keyval",
                flavor,
                "replace",
                start,
                "win_get_attr(w, k)",
                set,
                "win_get_attr(w, k)",
                "win_set_attr(w, k, 1099511627776)",
                "win_get_attr(w, k)",
                "win_free(w)");
        add("keyval", flavor, "delete", start, set, "win_delete_attr(w, k)", "win_get_attr(w, k)", "win_free(w)");
        add("keyval", flavor, "same-value", start, set, set, "win_free(w)");
        add("keyval", flavor, "freed-key", start, set, "win_free_keyval(k)", "win_free(w)");
        add(
                "keyval",
                flavor,
                "two-keys",
                start,
                "j = win_create_keyval(WIN_DUP_FN, WIN_NULL_DELETE_FN)",
                set,
                "win_set_attr(w, j, 0)",
                "win_get_attr(w, j)",
                "win_get_attr(w, k)",
                "win_get_attr(w, WIN_SIZE)",
                "win_free(w)");
    }
}
