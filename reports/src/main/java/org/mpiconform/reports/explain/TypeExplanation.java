package org.mpiconform.reports.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseCheck;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Addresses;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Readings;
import org.mpiconform.results.text.Page;

/** The size, bounds and type map of a type, by the literal formulas. It costs the same however many entries there are. */
public final class TypeExplanation implements Explanation {
    private static final int ENTRIES_LISTED = 16;

    private final String type;
    private final Edition edition;
    private final Map<Set<Reading>, TypeMap> maps = new LinkedHashMap<>();
    private final TypeMap literal;
    private final Picture picture;

    /** {@code query} is a case from {@link CaseParser#parseType}. */
    public TypeExplanation(Case query, Model model) {
        Trace trace = model.expect(query.program()).get(0);
        if (trace.stop().isPresent()) {
            throw new BadInput(query.place(), CaseCheck.why(trace.stop().get()));
        }
        type = query.statements().get(0).call().parts().get(0).toString();
        edition = model.edition();
        model.typeMaps(query.program()).forEach(entry -> maps.put(entry.getKey(), entry.getValue()));
        literal = maps.values().iterator().next();
        picture = Picture.of(literal);
    }

    /** The five measures; null where the formulas give none. */
    private static Map<String, @Nullable Whole> measures(TypeMap map) {
        Map<String, @Nullable Whole> measures = new LinkedHashMap<>();
        Range entries = map.trueBounds();
        measures.put("size", map.size());
        measures.put("lb", map.bounds().specified() ? map.bounds().range().low() : null);
        measures.put("extent", map.bounds().specified() ? map.extent() : null);
        measures.put("true_lb", entries == null ? null : entries.low());
        measures.put("true_extent", entries == null ? null : entries.extent());
        return measures;
    }

    private List<Question> questions() {
        return Readings.deciding(maps.entrySet().stream()
                .map(entry -> Map.entry(entry.getKey(), measures(entry.getValue())))
                .toList());
    }

    @Override
    public String text() {
        Page page = new Page().line(Page.shortened(type, 400)).gap();
        List<List<String>> rows = new ArrayList<>();
        for (String name : measures(literal).keySet()) {
            Map<Set<Reading>, String> answers = new LinkedHashMap<>();
            maps.forEach((readings, map) ->
                    answers.put(readings, Picture.label(measures(map).get(name))));
            Clause clause = name.equals("size")
                    ? Clause.SIZE
                    : name.startsWith("true")
                            ? Clause.TRUE_BOUNDS
                            : literal.bounds().rule();
            rows.add(List.of(
                    name,
                    Alternatives.describe(answers),
                    clause.id() + ", " + clause.section().citation(edition)));
        }
        page.table(2, rows)
                .gap()
                .line("type map, " + literal.census().entries()
                        + (literal.census().entries().equals(Whole.ONE) ? " entry" : " entries"))
                .wrapped(2, typeMap())
                .gap();
        picture.write(page);
        page.gap();
        questions().forEach(question -> page.line("Open question " + question.id() + ": " + question.text()));
        return page.toString().stripTrailing() + "\n";
    }

    private String typeMap() {
        List<String> entries = new ArrayList<>(picture.entries().stream()
                .limit(ENTRIES_LISTED)
                .map(e -> "(" + e.type().id() + ", " + Picture.label(Whole.of(e.displacement())) + ")")
                .toList());
        if (literal.census().entries().compareTo(Whole.of(entries.size())) > 0) {
            entries.add("...");
        }
        if (literal.bounds().marked()) {
            entries.add(
                    0, "(lb_marker, " + Picture.label(literal.bounds().range().low()) + ")");
            entries.add("(ub_marker, " + Picture.label(literal.bounds().range().high()) + ")");
        }
        return "{" + String.join(", ", entries) + "}";
    }

    @Override
    public String json() {
        return Json.object(json -> {
            json.writeStringProperty("type", type);
            measures(literal).forEach((name, value) -> {
                if (value == null) {
                    json.writeNullProperty(name);
                } else if (Addresses.isAbsolute(value)) {
                    json.writeStringProperty(name, Picture.label(value));
                } else {
                    json.writeNumberProperty(name, value.toBigInteger());
                }
            });
            json.writeNumberProperty("entries", literal.census().entries().toBigInteger());
            json.writeBooleanProperty("markers", literal.bounds().marked());
            Json.objects(
                    json,
                    "first_entries",
                    picture.entries().stream().limit(ENTRIES_LISTED).toList(),
                    entry -> {
                        json.writeStringProperty("type", entry.type().id());
                        json.writeNumberProperty("displacement", entry.displacement() - picture.anchor());
                    });
            Json.strings(json, "questions", questions(), Question::id);
        });
    }

    @Override
    public Optional<String> svg() {
        return Optional.of(picture.svg(type));
    }
}
