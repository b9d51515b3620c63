package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/** The calls that move data in Fortran, with buffers like those of {@link CBuffers}. */
final class FortranData {
    private static final String TAG = Integer.toString(Constants.TAG);
    private static final String WORLD = "MPI_COMM_WORLD";
    private static final int GUARD = 64;

    private final FortranSource f;

    FortranData(FortranSource f) {
        this.f = f;
    }

    void write() {
        switch (f.call()) {
            case ALLREDUCE_IN_PLACE -> {
                String sum = f.declare("integer", "total");
                f.line(sum + " = " + f.given("value"));
                f.invoke("MPI_Allreduce", "MPI_IN_PLACE", sum, "1, MPI_INTEGER, MPI_SUM", WORLD);
                f.expect("sum", sum);
            }
            case SENDRECV_STATUS_IGNORE -> statusIgnore();
            case PACK -> pack();
            default -> exchange();
        }
    }

    private void statusIgnore() {
        String before = f.status();
        String values = f.declare("integer, dimension(2)", "values");
        f.line(values + " = 0");
        f.line(before + " = MPI_STATUS_IGNORE");
        f.invoke(
                "MPI_Sendrecv",
                values + "(1), 1, MPI_INTEGER",
                f.next(),
                TAG,
                values + "(2), 1, MPI_INTEGER",
                f.previous(),
                TAG,
                WORLD,
                "MPI_STATUS_IGNORE");
        String written = f.declare("integer", "written");
        f.line(written + " = count(transfer(" + before + ", [0]) /= transfer(MPI_STATUS_IGNORE, [0]))");
        f.expect("sentinel", written, unchanged -> written + " == 0");
    }

    private Plan plan(int rank) {
        return f.subject.plan(f.index(), rank);
    }

    private void prepare() {
        long reach = f.subject
                .plans()
                .flatMap(plan ->
                        Stream.of(plan.source().span(), plan.destination().span()))
                .mapToLong(span -> Math.max(Math.abs(span.low()), Math.abs(span.high())))
                .max()
                .orElse(0);
        f.declaration("integer, parameter :: room = " + (reach / GUARD + 2) * GUARD);
        f.declaration("integer(int8), dimension(-room:room), save :: source, got, want");
        f.use("number");
        f.line("got = 85; want = 85");
        f.line("call number(" + (f.subject.ranks() == 1 ? "0" : f.rank()) + ")");
    }

    /** For {@code MPI_BOTTOM} the bytes are first put at their addresses. */
    private String located(Function<Plan, Arena> side, String buffer) {
        if (IntStream.range(0, f.subject.ranks())
                        .mapToObj(rank -> side.apply(plan(rank)).absolute())
                        .distinct()
                        .count()
                > 1) {
            throw f.subject.unwritable("in Fortran, all its ranks would need MPI_BOTTOM if one does");
        }
        copyAbsolute(side, "anchor", buffer);
        return side.apply(plan(0)).absolute() ? "MPI_BOTTOM" : buffer + "(0)";
    }

    private void copyAbsolute(Function<Plan, Arena> side, String to, String from) {
        f.byRank(rank -> {
            Arena arena = side.apply(plan(rank));
            String range = "(" + arena.span().low() + ":" + (arena.span().high() - 1) + ")";
            return arena.absolute() ? List.of(to + range + " = " + from + range) : List.of();
        });
    }

    private void exchange() {
        String sendType = f.committed("sendtype");
        String receiveType = f.committed("recvtype");
        prepare();
        f.make(
                located(Plan::source, "source"),
                f.given("sendcount"),
                sendType,
                f.next(),
                TAG,
                located(Plan::destination, "got"),
                f.given("recvcount"),
                receiveType,
                f.previous(),
                TAG,
                WORLD,
                f.keep(f.status()));
        if (f.checks("data")) {
            copyAbsolute(Plan::destination, "got", "anchor");
            if (f.subject.ranks() > 1) {
                f.line("call number(" + f.previous() + ") ! What the sender had.");
            }
            expectMoved();
        }
    }

    private void pack() {
        List<Value> run = Constants.items(plan(0).signature());
        if (run.size() != 3 || f.subject.ranks() > 1 || !f.given("position").equals("0")) {
            throw f.subject.unwritable("in Fortran, only values of one basic type are packed, on one rank");
        }
        String type = f.committed("datatype");
        prepare();
        String packed = f.declare("integer(int8), save, dimension(" + plan(0).room() + ")", "packed") + "(1), "
                + plan(0).room();
        String end = f.declare("integer", "packed_to");
        String unpacked = f.declare("integer", "unpacked_to");
        f.line(end + " = 0; " + unpacked + " = 0");
        f.make(located(Plan::source, "source"), f.given("incount"), type, packed, end, WORLD);
        f.invoke("MPI_Unpack", packed, unpacked, "got(0)", f.text(run.get(0)), f.text(run.get(1)), WORLD);
        expectMoved();
        f.expect("increment", end);
        f.expect("leftover", end + " - " + unpacked);
    }

    private void expectMoved() {
        if (!f.checks("data")) {
            return;
        }
        f.use("differences");
        String count = f.declare("integer", "wrong_bytes");
        f.expectThat("data", rank -> {
            List<String> lines = new ArrayList<>();
            for (Demand choice : f.demand(rank, "data").choices()) {
                boolean first = lines.isEmpty();
                if (!first) {
                    lines.add("want = 85 ! Another reading.");
                }
                lines.addAll(copies(Fold.of(Fold.joined(Demands.stretchesOf(choice), false)), List.of(), List.of()));
                lines.add((first ? "" : "if (" + count + " > 0) ") + count + " = differences()");
            }
            lines.add(f.check(count, count + " == 0"));
            return lines;
        });
    }

    private List<String> copies(List<Fold> folds, List<Long> steps, List<Long> fromSteps) {
        List<String> lines = new ArrayList<>();
        for (Fold fold : folds) {
            Demand.Stretch first = fold.first();
            if (fold instanceof Fold.Loop loop) {
                String counter = Fold.counter(steps.size());
                f.declaration("integer :: " + counter);
                lines.add("do " + counter + " = 0, " + (loop.turns() - 1));
                copies(loop.body(), CBuffers.with(steps, loop.by()), CBuffers.with(fromSteps, loop.fromBy()))
                        .forEach(line -> lines.add("    " + line));
                lines.add("end do");
            } else {
                String to = range(first.at(), first.length(), steps);
                lines.add("want" + to + " = "
                        + (first.content() == Demand.Content.FREE
                                ? "got" + to
                                : "source" + range(first.from(), first.length(), fromSteps)));
            }
        }
        return lines;
    }

    private static String range(long start, int length, List<Long> steps) {
        return "(" + start + Fold.offset(0, steps) + ":" + (start + length - 1) + Fold.offset(0, steps) + ")";
    }
}
