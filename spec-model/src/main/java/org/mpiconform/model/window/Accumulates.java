package org.mpiconform.model.window;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Element;
import org.mpiconform.model.call.Places;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Transfer;
import org.mpiconform.model.call.Values;
import org.mpiconform.model.reduction.Elements;
import org.mpiconform.model.reduction.Operator;
import org.mpiconform.model.reduction.Results;
import org.mpiconform.model.reduction.Samples;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Buffer;

/**
 * The accumulate functions (12.3.4). Several origins may update the same elements with an operation that commutes, since
 * each element is updated atomically and so every order has one result (12.7.1).
 */
public final class Accumulates {
    private static final int ORIGIN = 0;
    private static final int WINDOW = 1;
    private static final int RESULT = 2;
    private static final int COMPARE = 3;

    private final Transfer kind;
    private final List<List<Target>> targets;
    private final Values rounds;

    /** For each rank, its buffers so far and what must become of them. */
    private final List<List<Values.Part>> parts = new ArrayList<>();

    private final List<Map<String, Allowed>> outputs = new ArrayList<>();

    private Accumulates(List<Invocation> ranks) {
        this.kind = ranks.get(0).call().transfer();
        this.targets = Target.byRank(ranks);
        this.rounds = Values.inRounds(ranks.stream().mapToLong(in -> length(in, "target")), 1);
        for (int rank = 0; rank < ranks.size(); rank++) {
            parts.add(new ArrayList<>());
            outputs.add(new HashMap<>());
        }
    }

    public static List<Answer> accumulate(List<Invocation> ranks) {
        Accumulates all = new Accumulates(ranks);
        ranks.forEach(all::check);
        ranks.forEach(all::atTarget);
        List<Answer> answers = new ArrayList<>();
        for (Invocation in : ranks) {
            if (in.is("target_rank", "PROC_NULL")) {
                all.atOrigin(
                        in, new Samples(operator(in), elements(in, "target").element(), 2, 0), 1, false);
            }
            List<Values.Part> own = all.parts.get(in.rank());
            own.sort(Comparator.comparingInt(Values.Part::slot));
            answers.add(new Answer(
                            in.call().outputs(in.form()).stream()
                                    .map(output -> Objects.requireNonNull(
                                            all.outputs.get(in.rank()).get(output)))
                                    .toList(),
                            null,
                            false)
                    .because(clauses(in)));
        }
        ranks.forEach(
                in -> Elements.need(in, all.rounds.of(all.parts.get(in.rank()), Optional.empty()), Optional.empty()));
        return answers;
    }

    /** A compare-and-swap replaces, if it does anything. */
    private static Operator operator(Invocation in) {
        return in.call().transfer() == Transfer.COMPARE_AND_SWAP ? Operator.REPLACE : Operator.of(in);
    }

    private static Elements elements(Invocation in, String side) {
        if (operator(in).isUsers()) {
            throw Stop.erroneous(Clause.ACCUMULATE, "a one-sided call takes no user's operation");
        }
        return Elements.of(in, Target.type(in, side), operator(in));
    }

    private static long length(Invocation in, String side) {
        return elements(in, side).places(0, Target.count(in, side)).count();
    }

    private static List<Clause> clauses(Invocation in) {
        List<Clause> clauses = Target.clauses(in);
        clauses.add(1, operator(in).clause());
        return clauses.stream().distinct().toList();
    }

    private void check(Invocation in) {
        Elements target = elements(in, "target");
        if (kind == Transfer.ACCUMULATE && operator(in) == Operator.NO_OP) {
            throw Stop.erroneous(Clause.ACCUMULATE, "NO_OP is only for the calls that fetch");
        }
        if (Target.isSingle(in)
                && (!Target.type(in, "target").isPredefined()
                        || (kind == Transfer.COMPARE_AND_SWAP && !target.areComparable()))) {
            throw Stop.erroneous(in.call().clause(), in.call().word() + " does not take this type");
        }
        Target.buffer(in, "target").checkWritable();
        if (operator(in) != Operator.NO_OP) {
            checkFit(in, "origin", "target");
        }
        if (kind != Transfer.ACCUMULATE) {
            Target.buffer(in, "result").checkWritable();
            checkFit(in, "target", "result");
        }
    }

    private static void checkFit(Invocation in, String from, String to) {
        if (!Elements.areAlike(elements(in, from).base(), elements(in, to).base())) {
            throw Stop.erroneous(Clause.ACCUMULATE, "the types are built from different predefined types");
        }
        if (length(in, from) > length(in, to)) {
            throw Stop.erroneous(in.call().clause(), "the " + from + " buffer does not fit in the " + to + " buffer");
        }
        if (length(in, from) < length(in, to)) {
            throw Stop.unsupported("all buffers of an accumulate must have the same number of elements");
        }
    }

    private static Places places(Target target) {
        return elements(target.origin(), "target").places(target.landing(), Target.count(target.origin(), "target"));
    }

    private void atTarget(Invocation owner) {
        List<Target> own = targets.get(owner.rank());
        Invocation first = own.isEmpty() ? owner : own.get(0).origin();
        Operator op = operator(first);
        Places places = own.isEmpty() ? Places.NONE : places(own.get(0));
        Elements elements = elements(first, "target");
        if (own.size() > 1
                && (kind != Transfer.ACCUMULATE
                        || op == Operator.REPLACE
                        || own.stream()
                                .anyMatch(other -> !places(other).equals(places)
                                        || operator(other.origin()) != op
                                        || !Elements.areAlike(
                                                elements(other.origin(), "target")
                                                        .base(),
                                                elements.base())))) {
            throw Stop.unsupported(
                    "several origins of one target must accumulate to the same elements with one operation that commutes");
        }
        Samples samples = new Samples(op, elements.element(), own.size() + 1, owner.rank());
        Arena arena = Elements.whole(Target.arenaOf(owner, own).span());
        Values.Part window = Values.Part.blank(WINDOW, "win", arena, within(elements, places, arena.span()))
                .holding(places, samples.of(0))
                .observedAs("data", places, op.isLogical());
        Results results = kind == Transfer.COMPARE_AND_SWAP && !own.isEmpty()
                ? new Results(
                        rounds,
                        window,
                        bySlot(slot -> samples.of(swaps(slot) ? 1 : 0).get(slot)),
                        slot -> swaps(slot) ? "the origin's, since the comparison holds" : "what it held before")
                : new Results(
                        rounds, window, samples.folded(own.size() + 1), slot -> samples.formula(own.size() + 1, slot));
        add(owner, results, clauses(first));
        for (int i = 0; i < own.size(); i++) {
            atOrigin(own.get(i).origin(), samples, i + 1, true);
        }
    }

    /** The padding at the end of a pair may lie outside the window. */
    private static Element within(Elements elements, Places places, Span watched) {
        Element element = elements.element();
        long end = element.storage().get(0).high();
        int alignment = elements.base().map().census().alignment();
        if (places.stride() % alignment != 0
                || places.offsets().stream().anyMatch(offset -> (places.first() + offset) % alignment != 0)) {
            throw Stop.unspecified(Clause.ACCUMULATE, "the elements of the target are not aligned");
        }
        return places.count() == 0 || places.highest() + end <= watched.high()
                ? element
                : new Element(
                        element.fields(),
                        List.of(new Span(0, watched.high() - places.highest())),
                        element.littleEndian());
    }

    private static boolean swaps(int slot) {
        return slot % 2 == 0;
    }

    private static List<List<BigInteger>> bySlot(IntFunction<List<BigInteger>> value) {
        return IntStream.range(0, Values.PERIOD).mapToObj(value).toList();
    }

    private void atOrigin(Invocation in, Samples samples, int participant, boolean reaches) {
        List<Values.Part> own = parts.get(in.rank());
        if (operator(in) != Operator.NO_OP) {
            own.add(filled(in, ORIGIN, "origin_addr", samples.of(participant)));
        }
        if (kind == Transfer.COMPARE_AND_SWAP) {
            // What does not compare equal differs in one bit, the lowest or the highest.
            int top = samples.element().fields().get(0).magnitudeBits() - 1;
            own.add(filled(in, COMPARE, "compare_addr", bySlot(slot -> {
                BigInteger held = samples.of(0).get(slot).get(0);
                return List.of(swaps(slot) ? held : held.flipBit(slot % 4 == 1 ? 0 : top));
            })));
        }
        if (kind != Transfer.ACCUMULATE) {
            Elements elements = elements(in, "result");
            long count = Target.count(in, "result");
            Values.Part result = elements.part(RESULT, "result_addr", count)
                    .observedAs("result", reaches ? elements.places(0, count) : Places.NONE, false);
            add(in, new Results(rounds, result, samples.of(0), slot -> "what the target held"), Target.clauses(in));
        }
    }

    private static Values.Part filled(Invocation in, int slot, String parameter, List<List<BigInteger>> cycle) {
        Elements elements = elements(in, "origin");
        long count = Target.count(in, "origin");
        if (Buffer.sharedByte(List.of(Target.buffer(in, "origin"))).isPresent()) {
            throw Stop.unsupported("the entries of an accumulate's origin may not overlap here");
        }
        return elements.part(slot, parameter, count).holding(elements.places(0, count), cycle);
    }

    private void add(Invocation in, Results results, List<Clause> clauses) {
        parts.get(in.rank()).add(results.part());
        outputs.get(in.rank()).put(results.part().output(), results.because(clauses));
    }
}
