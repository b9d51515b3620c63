package org.mpiconform.cases.shrink;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a fault needs: those features of a case that could not be taken away, in the order of {@link Trait}. */
public record Trigger(List<Feature> needs) {
    public static final Trigger NONE = new Trigger(List.of());

    public Trigger {
        needs = needs.stream().sorted().toList();
    }

    public boolean has(Trait trait) {
        return needs.stream().anyMatch(need -> need.trait() == trait);
    }

    /** Whether types that programs commonly build can meet it. */
    public boolean isOrdinary() {
        return needs.stream().noneMatch(Feature::isCorner);
    }

    /** Whether the call fails on any data, or on that of any derived type. */
    public boolean isUnconditional() {
        return needs.stream().allMatch(need -> need.trait().kind() == Trait.Kind.MANNER);
    }

    /** The needs that few programs meet. A basic type is one only if there is no other, since it may just lead there. */
    public List<Feature> special() {
        List<Feature> special = needs.stream().filter(Feature::isSpecial).toList();
        List<Feature> others =
                special.stream().filter(need -> need.trait() != Trait.BASIC).toList();
        return others.isEmpty() ? special : others;
    }

    /**
     * What another case must have for this trigger to be at work in it. Beside a special need, the call, a seek, the number of
     * ranks and the amount of data are only the shortest way to it.
     */
    public List<Feature> core() {
        List<Feature> special = special();
        Set<Trait> ways = EnumSet.of(
                Trait.CALL,
                Trait.BASIC,
                Trait.RANKS,
                Trait.THREE_RANKS,
                Trait.COPIES,
                Trait.LONG,
                Trait.GAPS,
                Trait.SEEK);
        return needs.stream()
                .filter(need -> special.isEmpty() || special.contains(need) || !ways.contains(need.trait()))
                .toList();
    }

    /** Whether both need something, and the same but for how many ranks and copies there are, a probe or a seek. */
    public boolean differsOnlyInTheWayTo(Trigger other) {
        return !essence().isEmpty() && essence().equals(other.essence());
    }

    private List<Feature> essence() {
        Set<Trait> ways =
                EnumSet.of(Trait.DERIVED, Trait.RANKS, Trait.THREE_RANKS, Trait.COPIES, Trait.PROBE, Trait.SEEK);
        return needs.stream().filter(need -> !ways.contains(need.trait())).toList();
    }

    public boolean isMetBy(Collection<Feature> features) {
        return core().stream().allMatch(need -> need.isIn(features));
    }

    /** For features that {@link Features#of} has given, which lack the values of arguments. */
    public Trigger roughly() {
        return new Trigger(
                needs.stream().filter(need -> need.trait() != Trait.EXACT).toList());
    }

    /** The needs that a reader should be told, without those that go without saying. */
    public List<Feature> told() {
        Set<Trait> implied = EnumSet.noneOf(Trait.class);
        needs.forEach(need -> implied.addAll(need.trait().implied()));
        if (needs.stream().anyMatch(need -> need.trait().takesDerivedType())) {
            implied.add(Trait.DERIVED);
        }
        if (has(Trait.CALL)) {
            implied.addAll(EnumSet.of(Trait.NONBLOCKING_CALL, Trait.PERSISTENT));
        }
        if (needs.stream().anyMatch(need -> need.key().startsWith(Trait.EXACT + " " + Feature.STRIDE))) {
            implied.addAll(EnumSet.of(Trait.VECTOR, Trait.NEGATIVE_STRIDE, Trait.MARKERS));
        }
        boolean special = !special().isEmpty();
        return needs.stream()
                .filter(need -> !implied.contains(need.trait()))
                .filter(need -> need.trait() != Trait.BASIC || need.isSpecial() || !special)
                .toList();
    }
}
