package org.mpiconform.cases.shrink;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.platform.Named;

/** Compares the lists that {@link Features} gives. */
public final class Phrases {
    /** These say how the types of a case are built. */
    private static final Set<String> SHAPES =
            of(EnumSet.range(Trait.VECTOR, Trait.RESIZED), Trait.PROBE, Trait.ZERO_COUNT);

    /** These say through which kind of call the data or the status comes. */
    private static final Set<String> MANNERS =
            of(EnumSet.range(Trait.COLLECTIVE, Trait.EXPLICIT), Trait.EXTERNAL32, Trait.SET_STATUS);

    private Phrases() {}

    private static Set<String> of(Set<Trait> traits, Trait... more) {
        return Stream.concat(traits.stream(), Stream.of(more))
                .map(trait -> trait.phrase)
                .collect(Collectors.toSet());
    }

    /** Whether some features are others, and beyond those say only how the types are built. */
    public static boolean differOnlyInShape(List<String> general, List<String> special) {
        boolean severalTypes = have(general, Trait.MIXED) || have(general, Trait.PAIR);
        return !general.isEmpty()
                && special.containsAll(general)
                && withoutShape(special).stream()
                        .allMatch(feature -> general.contains(feature) || (severalTypes && isBasicType(feature)));
    }

    /** A library may take a pair for a basic type of its own, so a struct with one counts as mixed. */
    public static List<String> withPairsMixed(List<String> features) {
        return have(features, Trait.STRUCT) && have(features, Trait.PAIR)
                ? Stream.concat(features.stream(), Stream.of(Trait.MIXED.phrase))
                        .distinct()
                        .toList()
                : features;
    }

    /** Whether some features are the same as others, but for how the types are built, and from what empty ones. */
    public static boolean agreeBeyondShape(List<String> some, List<String> others) {
        return Set.copyOf(beyondShape(some)).equals(Set.copyOf(beyondShape(others)));
    }

    /** The features that say neither how the types are built, nor from what empty ones. */
    public static List<String> beyondShape(List<String> features) {
        return withoutShape(features).stream()
                .filter(feature -> !feature.equals(Trait.EMPTY.phrase))
                .toList();
    }

    public static List<String> withoutShape(List<String> features) {
        return features.stream().filter(feature -> !SHAPES.contains(feature)).toList();
    }

    public static List<String> withoutManner(List<String> features) {
        return features.stream().filter(feature -> !MANNERS.contains(feature)).toList();
    }

    public static boolean nameBasicType(List<String> features) {
        return features.stream().anyMatch(Phrases::isBasicType);
    }

    private static boolean isBasicType(String feature) {
        return feature.startsWith("MPI_")
                && Named.withSymbol(feature.substring("MPI_".length())).isPresent();
    }

    public static boolean have(List<String> features, Trait trait) {
        return features.contains(trait.phrase);
    }

    public static boolean areExternal(List<String> features) {
        return have(features, Trait.EXTERNAL32);
    }
}
