package org.mpiconform.model.file;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.digest.Prefill;
import org.mpiconform.model.digest.Watch;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/**
 * A file with more data than {@link Contents} holds, or with data further out. After each change a probe reports
 * digests of all the bytes that have a value.
 */
final class LargeContents implements Stored {
    private static final long MAX_BYTES = 1L << 34;
    private static final int ROUTES_SHOWN = 4;

    private History history;
    private Watched watched;

    /** Whether the library is followed and has left something else in the file. Digests do not tell what. */
    private boolean spoiled;

    private @Nullable Page page;

    private LargeContents(History history, Watch watch) {
        this.history = history;
        this.watched = Watched.unchanged(history, watch);
    }

    static LargeContents prefilled(long size) {
        return new LargeContents(History.prefilled(bounded(size)), Prefill.watch(size));
    }

    /** For a file that is about to be written. */
    static LargeContents continuing(Contents small) {
        return new LargeContents(small.history(), Watch.NOTHING);
    }

    static long bounded(long size) {
        if (size > MAX_BYTES) {
            throw Stop.unsupported("a file may span " + (MAX_BYTES >> 30) + " GiB at most; use smaller offsets");
        }
        return size;
    }

    @Override
    public long size() {
        return history.size;
    }

    @Override
    public boolean isOpaque() {
        return false;
    }

    @Override
    public History history() {
        if (spoiled) {
            throw Stop.unspecified(Clause.FILE_WRITE, "an earlier call has left other data in the file");
        }
        return history;
    }

    @Override
    public Optional<byte[]> at(long[] positions, IntPredicate needed) {
        Page reader = page == null ? new Page(history(), true) : page;
        page = reader;
        byte[] bytes = new byte[positions.length];
        boolean[] defined = {true};
        for (int i = 0; i < bytes.length; i++) {
            int which = i;
            reader.scan(positions[i], positions[i] + 1, (at, length, kind, values, index) -> {
                bytes[which] = kind == Sweep.Kind.KEPT || kind == Sweep.Kind.FRESH ? values[index] : 0;
                defined[0] &= !needed.test(which) || (kind != Sweep.Kind.UNDEFINED && kind != Sweep.Kind.PADDING);
            });
        }
        return defined[0] ? Optional.of(bytes) : Optional.empty();
    }

    @Override
    public Function<byte[], String> locator() {
        return bytes -> "";
    }

    List<Allowed> resize(Invocation in, long size) {
        History resized = history().resized(bounded(size));
        // A wrong size is an answer of its own, and says nothing against the data that is left.
        Watched left = watched.resized(in.saidNumber("size").orElse(size));
        change(in, resized, left);
        return List.of(
                Allowed.unless(left::objectionTo, () -> "no change", List.of(Clause.FILE_SET_SIZE))
                        .stating(() -> demand(resized, List.of())),
                Allowed.exactly(size, Clause.FILE_SET_SIZE));
    }

    /**
     * Makes the writes of all ranks, tells the probes what to watch, and returns what they may then report.
     *
     * @param possible the writes for each order of which the library may choose one
     */
    List<Allowed> write(List<Request> requests, List<List<Route>> possible, List<Clause> clauses) {
        Invocation in = requests.get(0).in;
        History before = history();
        List<Route> routes = possible.get(0);
        long size = bounded(before.after(routes).size);
        long room = roomFor(routes);
        routes.forEach(route -> in.needDisk(route.room()));
        if (possible.size() > 1 && requests.stream().anyMatch(Request::hasPadding)) {
            throw Stop.unsupported("ranks that race for the shared pointer of a large file may not write padded types");
        }
        Watch watch = Watched.watchOf(before.after(routes));
        requests.forEach(request -> request.watch(watch, size, room));
        Watched chosen = watched(before, routes, watch);
        for (int order = 1; order < possible.size() && isRefuted(in, chosen); order++) {
            Watched other = watched(before, possible.get(order), watch);
            if (!isRefuted(in, other)) {
                chosen = other;
                routes = possible.get(order);
            }
        }
        List<Route> taken = routes;
        change(in, before.after(taken), chosen);
        return List.of(
                Allowed.unless(chosen::objectionTo, () -> describe(taken), clauses)
                        .stating(() -> Demand.either(possible.stream()
                                .map(order -> demand(before.after(order), order))
                                .toList())),
                Allowed.exactly(size, Clause.FILE_SIZE));
    }

    private static long roomFor(List<Route> routes) {
        long low = routes.stream().mapToLong(route -> route.low).min().orElse(0);
        long high = routes.stream().mapToLong(route -> route.high).max().orElse(0);
        return Math.min(high - low, routes.stream().mapToLong(Route::room).sum());
    }

    private static boolean isRefuted(Invocation in, Watched watched) {
        return in.said("data").flatMap(watched::objectionTo).isPresent();
    }

    private void change(Invocation in, History after, Watched now) {
        history = after;
        watched = now;
        page = null;
        if (in.following()) {
            long size = Math.max(0, in.saidNumber("size").orElse(after.size));
            spoiled = size != after.size || isRefuted(in, now);
            history = spoiled ? after.resized(size) : after;
        }
    }

    private static Watched watched(History before, List<Route> routes, Watch watch) {
        return Watched.written(before.after(routes), watch, position -> originOf(routes, position));
    }

    private static String originOf(List<Route> routes, long position) {
        StringBuilder origin = new StringBuilder();
        for (Route route : routes) {
            route.visit(route.bytesBefore(position), route.bytesBefore(position + 1), (at, offset, length, padding) -> {
                origin.append(bufferOf(route, routes)).append(" byte ").append(offset);
                return false;
            });
        }
        return origin.toString();
    }

    private static String bufferOf(Route route, List<Route> all) {
        return all.size() > 1 || route.rank > 0 ? "rank " + route.rank + "'s buffer" : "buffer";
    }

    private static String describe(List<Route> routes) {
        String shown = routes.stream()
                .limit(ROUTES_SHOWN)
                .map(route -> route.bytes + " bytes from " + bufferOf(route, routes) + " between file bytes "
                        + route.low + " and " + (route.high - 1))
                .collect(Collectors.joining(", "));
        return routes.isEmpty() ? "no change" : shown + (routes.size() > ROUTES_SHOWN ? " and more" : "");
    }

    private static Demand demand(History after, List<Route> routes) {
        long blocks = after.layers().stream()
                .mapToLong(layer -> layer.route().blocks())
                .sum();
        return Stretches.of(blocks, stretches -> {
            for (Route route : routes) {
                route.visit(0, route.bytes, (position, offset, length, padding) -> {
                    if (!padding) {
                        stretches.copied(position, length, route.rank, offset);
                    }
                    return true;
                });
            }
            after.sweep().run(false, (at, length, kind, values, index) -> {
                if (kind == Sweep.Kind.UNDEFINED || kind == Sweep.Kind.PADDING) {
                    stretches.free(at, length);
                }
            });
        });
    }
}
