package org.mpiconform.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.Results;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The kept results of format 1, which Debian's two libraries gave, and edits that make them those of another build. */
public final class Sample {
    private static final String KEPT = "../cli/src/test/resources/";
    public static final String RESULTS = KEPT + "format-1/results.jsonl";
    public static final String FIRST_BASELINE = KEPT + "format-1/sample.baseline";
    public static final String BASELINE = KEPT + "format-2/sample.baseline";

    /** What release 0.1.0 recorded of the names of types on Open MPI 4.1.4. */
    public static final String SETTLED_QUESTION = KEPT + "format-1/settled-question.jsonl";

    private static final JsonMapper JSON = new JsonMapper();

    private final List<ObjectNode> records = new ArrayList<>();

    public Sample() {
        try (Stream<String> lines = Files.lines(Path.of(RESULTS))) {
            lines.forEach(line -> records.add((ObjectNode) JSON.readTree(line)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Results read(String... files) {
        return ResultsReader.read(Stream.of(files).map(Path::of).toList());
    }

    private static String text(JsonNode node, String field) {
        return node.path(field).asString("");
    }

    private Stream<ObjectNode> all(String kind) {
        return records.stream().filter(each -> text(each, "kind").equals(kind));
    }

    public Stream<ObjectNode> all(String kind, String target) {
        return all(kind).filter(each -> text(each, "target").equals(target));
    }

    public ObjectNode caseOn(String target, String id) {
        return all("case", target)
                .filter(each -> text(each, "case").equals(id))
                .findFirst()
                .orElseThrow();
    }

    public ObjectNode observation(String target, String id, String step) {
        return (ObjectNode) caseOn(target, id)
                .path("observations")
                .valueStream()
                .filter(each -> text(each, "step").equals(step))
                .findFirst()
                .orElseThrow();
    }

    /** Changes an answer of Open MPI, which is given as JSON. Its verdict is stale until it is judged. */
    public Sample answering(String id, String step, String json) {
        observation("ompi", id, step).set("observed", JSON.readTree(json));
        return this;
    }

    /** Replaces the one observation of a case on Open MPI by one with these fields. */
    public Sample ending(String id, String fields) {
        ObjectNode observation = observation("ompi", id, "1");
        observation.remove("output");
        observation.setAll((ObjectNode) JSON.readTree(fields));
        return this;
    }

    public Sample without(Predicate<JsonNode> gone) {
        records.removeIf(gone);
        return this;
    }

    public Sample withoutCase(String id) {
        return without(each -> text(each, "case").equals(id));
    }

    public Sample withoutTarget(String name) {
        return without(each -> text(each, "target").equals(name));
    }

    public Sample interrupted() {
        return without(each -> text(each, "kind").equals("end"));
    }

    public Sample selecting(String glob) {
        Stream.of("ompi", "mpich")
                .flatMap(target -> all("target", target))
                .forEach(target ->
                        ((ObjectNode) target.at("/scopes/0")).putArray("select").add(glob));
        return without(each -> each.has("case") && !text(each, "case").matches(glob.replace("*", ".*")));
    }

    public String write(Path file) throws IOException {
        all("run").forEach(run -> run.put("started", file.toString()));
        all("end").forEach(end -> end.put("cases", all("case").count()));
        Files.write(file, records.stream().map(JsonNode::toString).toList());
        return file.toString();
    }
}
