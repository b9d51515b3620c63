package org.mpiconform.cases.shrink;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A trait of a case.
 *
 * @param names for a trait that has them, such as the basic type. A case has one; a trigger has each that will do
 */
public record Feature(Trait trait, List<String> names) implements Comparable<Feature> {
    static final String STRIDE = "stride";
    private static final int MAX_NAMED = 3;

    public static Feature of(Trait trait, String... names) {
        return new Feature(trait, List.of(names));
    }

    /** The same for any order in which its names were found. */
    public String key() {
        return trait.name()
                + names.stream().sorted().findFirst().map(name -> " " + name).orElse("");
    }

    public boolean isIn(Collection<Feature> features) {
        return features.stream()
                .anyMatch(other ->
                        other.trait == trait && (names.isEmpty() || !Collections.disjoint(names, other.names)));
    }

    /** An unusual basic type has code of its own in a library, and a plain one has not. */
    public boolean isSpecial() {
        return trait == Trait.BASIC
                ? names.stream().noneMatch(name -> Kin.isPlain(name.substring("MPI_".length())))
                : trait.kind().compareTo(Trait.Kind.SPECIAL) >= 0;
    }

    public boolean isCorner() {
        return trait.kind() == Trait.Kind.CORNER;
    }

    public Feature or(Feature other) {
        return new Feature(
                trait,
                Stream.concat(names.stream(), other.names.stream()).distinct().toList());
    }

    public String phrase() {
        if (trait == Trait.EXACT) {
            String[] parts = names.get(0).split("=", 2);
            String unit = !parts[0].equals(STRIDE) ? "" : parts[1].matches("-?1") ? " byte" : " bytes";
            return (parts[0].matches("[aeiou].*") ? "an " : "a ") + parts[0].replace('_', ' ') + " of " + parts[1]
                    + unit;
        }
        if (trait == Trait.EPOCH) {
            return names.contains("PSCW")
                    ? "post and start"
                    : "a " + names.get(0).toLowerCase(Locale.ROOT);
        }
        return trait.phrase.formatted(
                names.size() > MAX_NAMED
                        ? names.get(0) + " or one of " + (names.size() - 1) + " like it"
                        : String.join(" or ", names));
    }

    @Override
    public int compareTo(Feature other) {
        return trait != other.trait ? trait.compareTo(other.trait) : key().compareTo(other.key());
    }
}
