package org.mpiconform.cases.catalogue;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiconform.cases.Case;

/**
 * Chooses the cases of a default run. The sweeps of collectives and reductions are a product of call, corner and variant:
 * blocking, nonblocking or persistent, in place or not. Where the corner is a type, a size or a split, only one variant of
 * each call is kept. Each call then still meets each corner and each variant, and each corner meets each variant.
 */
public final class CoveringArray {
    private static final Pattern CROSSED = Pattern.compile("(?:collective|reduction)/sweep/"
            + "(?<nonblocking>i?)(?<call>[a-z-]+?)(?<persistent>(?:-init)?)(?<!-c)/(?<placement>(?:in-place/)?)"
            + "(?<corner>(?:type/|split/|\\d+-(?:ints|doubles)).*)");

    private static final Comparator<String> BY_HASH =
            Comparator.comparing(id -> UUID.nameUUIDFromBytes(id.getBytes(StandardCharsets.UTF_8)));

    /** Sites run the catalogue in allocations of four ranks. */
    private static final String TOO_WIDE = "/5-ranks";

    private CoveringArray() {}

    /** Whether a case may be left to a thorough run. */
    public static boolean mayLeaveOut(String id) {
        return CROSSED.matcher(id).matches() || id.endsWith(TOO_WIDE);
    }

    /** In the same order. The choice goes by a hash of the ids, so that a new corner changes no other. */
    public static List<Case> of(List<Case> catalogue) {
        Map<List<String>, String> chosen = new HashMap<>();
        for (Case each : catalogue) {
            Matcher id = CROSSED.matcher(each.id());
            if (id.matches()) {
                String timing = "timing " + id.group("nonblocking") + id.group("persistent");
                for (String factor : List.of(id.group("call"), timing, "placement " + id.group("placement"))) {
                    chosen.merge(List.of(factor, id.group("corner")), each.id(), BinaryOperator.minBy(BY_HASH));
                }
            }
        }
        Set<String> kept = Set.copyOf(chosen.values());
        return catalogue.stream()
                .filter(each -> kept.contains(each.id()) || !mayLeaveOut(each.id()))
                .toList();
    }
}
