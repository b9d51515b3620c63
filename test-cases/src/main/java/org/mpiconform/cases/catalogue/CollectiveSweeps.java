package org.mpiconform.cases.catalogue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;

/** Each collective that moves data, in each form, with the corners of types, sizes and communicators. */
final class CollectiveSweeps {
    private static final Exchange.Side INTS = Exchange.Side.of("INT");
    private static final Exchange.Side STRIDED = Exchange.Side.of("vector(2, 1, 2, INT)");
    private static final Exchange.Side PAIRS = new Exchange.Side(rank -> "INT", rank -> 2);

    /** Six integers as one, two, three or six copies of a type. */
    private static final Exchange.Side UNALIKE = new Exchange.Side(
            rank -> List.of("INT", "contiguous(3, INT)", "vector(2, 1, 2, INT)", "vector(2, 3, 4, INT)")
                    .get(rank),
            rank -> List.of(6, 2, 3, 1).get(rank));

    private static final List<Specimen> SHAPES = Stream.concat(
                    Stream.of(
                                    "char",
                                    "long-double",
                                    "pair",
                                    "pair-with-hole",
                                    "padded",
                                    "holes",
                                    "shifted",
                                    "marked",
                                    "backward",
                                    "empty")
                            .map(Specimen::base),
                    Stream.of(
                            new Specimen("below-zero", "hindexed([1], [-12], INT)"),
                            new Specimen("descending", "indexed_block(1, [1,0], INT)"),
                            new Specimen("interleaved", "resized(vector(2, 1, 64, INT), 0, 4)"),
                            new Specimen("logical", "C_BOOL")))
            .toList();

    /** In integers a block. They lie on both sides of the sizes at which libraries tend to change their algorithm. */
    private static final List<Long> LENGTHS = List.of(768L, 12_000L, 150_000L);

    private final Sweep sweep;
    private final Call call;

    private CollectiveSweeps(Sweep sweep, Call call) {
        this.sweep = sweep;
        this.call = call;
    }

    static void addTo(Sweep sweep) {
        for (Call call : Call.values()) {
            if (call.flow().isPresent() && !call.isNeighborhood()) {
                CollectiveSweeps sweeps = new CollectiveSweeps(sweep, call);
                sweeps.forms();
                for (Form form : List.of(Form.PLAIN, Form.NONBLOCKING, Form.PERSISTENT)) {
                    sweeps.variants(form).forEach(sweeps::corners);
                }
            }
        }
    }

    private List<Exchange> variants(Form form) {
        return (call.inPlaceOf().isEmpty() ? Stream.of(false) : Stream.of(false, true))
                .map(inPlace -> Exchange.plain(call, form, inPlace, 3, INTS))
                .toList();
    }

    private void add(Exchange exchange, String what) {
        sweep.add(id(exchange, what), exchange.lines(sweep, false));
    }

    private static String id(Exchange exchange, String what) {
        return "collective/sweep/" + exchange.name() + "/" + what;
    }

    private static Exchange with(Exchange like, int ranks, Exchange.Side both) {
        return Exchange.plain(like.call(), like.form(), like.inPlace(), ranks, both);
    }

    private void forms() {
        for (Form form : Form.values()) {
            for (Exchange variant : call.since(form).isPresent() ? variants(form) : List.<Exchange>of()) {
                for (int ranks :
                        form.isWide() ? List.of(2) : form == Form.PERSISTENT ? List.of(1, 2, 3) : List.of(1, 2, 3, 4)) {
                    add(
                            with(variant, ranks, STRIDED).from(PAIRS).on(Exchange.Group.world(ranks), -1),
                            ranks + (ranks == 1 ? "-rank" : "-ranks"));
                }
            }
        }
    }

    private void corners(Exchange variant) {
        add(with(variant, 4, UNALIKE), "unalike-types");
        add(variant.of(0), "zero-count");
        if (variant.form() == Form.PLAIN && !variant.inPlace()) {
            // A second call meets any message that the first has left.
            Exchange.Side nothing =
                    new Exchange.Side(rank -> rank == 1 ? "INT" : "contiguous(0, INT)", rank -> rank == 1 ? 0 : 1);
            String[] second = with(variant, 2, INTS).lines(sweep, false);
            sweep.add(
                    id(variant, "zero-count-and-empty-type"),
                    String.join("\n", with(variant, 2, nothing).lines(sweep, false)),
                    second[second.length - 1]);
        }
        if (call.flow().orElseThrow().hasRoot() && !variant.inPlace()) {
            sweep.add(
                    id(variant, "ignored-arguments"),
                    variant.on(Exchange.Group.world(3), 1).lines(sweep, true));
        }
        Map.of(
                        "reversed", new Exchange.Group(3, "c = comm_split(0, per_rank(2, 1, 0))", 3, rank -> 2 - rank),
                        "halves", new Exchange.Group(4, "c = comm_split(per_rank(0, 1, 0, 1), 0)", 2, rank -> rank / 2),
                        "without-the-first",
                                new Exchange.Group(
                                        3, "c = comm_split(per_rank(UNDEFINED, 5, 5), 0)", 2, rank -> rank / 2))
                .entrySet()
                .stream()
                .filter(group ->
                        variant.form() != Form.PERSISTENT || group.getKey().equals("halves"))
                .sorted(Map.Entry.comparingByKey())
                .forEach(group -> add(with(variant, 3, STRIDED).on(group.getValue(), 1), "split/" + group.getKey()));
        if (variant.form() != Form.PLAIN) {
            sweep.addMeanwhile(id(variant, ""), with(variant, 2, STRIDED).lines(sweep, false));
            sweep.addMeanwhile(
                    id(variant, "12000-ints/"),
                    with(variant, 3, STRIDED).of(6000).lines(sweep, false));
        }
        if (variant.form() == Form.PERSISTENT) {
            return;
        }
        if (call.isInFortran()) {
            FortranSweeps.inEachInterface(
                    sweep,
                    "collective/fortran/" + variant.name(),
                    with(variant, 2, STRIDED).lines(sweep, false));
        }
        SHAPES.forEach(shape ->
                add(with(variant, 3, Exchange.Side.of(shape.text())).of(2), "type/" + shape.name()));
        if (!variant.inPlace()) {
            add(variant.from(Exchange.Side.of("hindexed([1], [get_address(16)], INT)")), "from-bottom");
        }
        for (long length : LENGTHS) {
            add(with(variant, 2, UNALIKE).of(length / 6), length + "-ints/unalike-types");
            if (length < LENGTHS.get(2)) {
                add(with(variant, 4, INTS).of(length), length + "-ints/contiguous");
            }
            if (length < LENGTHS.get(2) && !variant.inPlace()) {
                add(with(variant, 3, Exchange.Side.of("resized(INT, 0, -4)")).of(length), length + "-ints/backward");
            }
        }
    }
}
