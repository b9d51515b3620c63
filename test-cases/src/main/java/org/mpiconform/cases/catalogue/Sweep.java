package org.mpiconform.cases.catalogue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Trace;
import org.mpiconform.model.datatype.TypeMap;

/**
 * Collects generated cases. An id is made of the names of a case's ingredients, never of a position, so it stays the
 * same when ingredients are added.
 */
final class Sweep {
    private final List<Case> cases = new ArrayList<>();
    private final Set<String> programs = new HashSet<>();
    private final Map<String, Long> extents = new HashMap<>();

    private final Architecture architecture;

    Sweep(Architecture architecture) {
        this.architecture = architecture;
    }

    @SafeVarargs
    static List<Case> run(Architecture architecture, Consumer<Sweep>... parts) {
        Sweep sweep = new Sweep(architecture);
        for (Consumer<Sweep> part : parts) {
            part.accept(sweep);
        }
        return sweep.cases;
    }

    /** Adds a case, unless the very same program is there already. Blank lines are left out. */
    void add(String id, String... lines) {
        String body = Arrays.stream(lines).filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
        if (programs.add(body)) {
            cases.addAll(CaseParser.parse("sweep", "case " + id + "\n" + body));
        }
    }

    /**
     * Adds a case for each thing that can happen while a call is under way. The first line gives the ranks. What is
     * correct only under one reading is left to the written cases.
     */
    void addMeanwhile(String idPrefix, String... lines) {
        String rest = String.join("\n", Arrays.asList(lines).subList(1, lines.length));
        for (String event : List.of("EARLIER_CALL", "LATER_CALL", "FREE_TYPES")) {
            String[] all = {lines[0], "meanwhile(" + event + ")", rest};
            if (correct(all)) {
                add(idPrefix + slug(event), all);
            }
        }
    }

    /** Whether statements are a correct program under every reading. */
    boolean correct(String... lines) {
        return traces(lines).stream().allMatch(trace -> trace.stop().isEmpty());
    }

    List<Trace> traces(String... lines) {
        return architecture
                .model()
                .expect(CaseParser.parse("sweep", "case trial\n" + String.join("\n", lines))
                        .get(0)
                        .program());
    }

    /** By the literal formulas. */
    TypeMap mapOf(String type) {
        return architecture
                .model()
                .typeMaps(CaseParser.parseType("sweep", type).program())
                .get(0)
                .getValue();
    }

    long extentOf(String type) {
        return extents.computeIfAbsent(type, text -> mapOf(text).extent().longValue());
    }

    static String when(boolean condition, String line) {
        return condition ? line : "";
    }

    static String slug(String symbol) {
        return symbol.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String perRank(int ranks, IntFunction<Object> value) {
        List<String> values =
                IntStream.range(0, ranks).mapToObj(value).map(String::valueOf).toList();
        return Set.copyOf(values).size() == 1 ? values.get(0) : "per_rank(" + String.join(", ", values) + ")";
    }
}
