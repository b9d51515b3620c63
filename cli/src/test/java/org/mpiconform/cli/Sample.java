package org.mpiconform.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The kept results of format 1, which Debian's two libraries gave, and edits that make them those of another build. */
final class Sample {
    static final String RESULTS = "src/test/resources/format-1/results.jsonl";
    static final String FIRST_BASELINE = "src/test/resources/format-1/sample.baseline";
    static final String BASELINE = "src/test/resources/format-2/sample.baseline";

    private final List<JsonNode> records =
            new ArrayList<>(Results.read(Path.of(RESULTS)).records());

    Stream<ObjectNode> all(String kind, String target) {
        return new Results(records).on(target).all(kind).stream().map(ObjectNode.class::cast);
    }

    ObjectNode caseOn(String target, String id) {
        return (ObjectNode) new Results(records).on(target).caseNamed(id);
    }

    ObjectNode observation(String target, String id, String step) {
        return (ObjectNode) caseOn(target, id)
                .path("observations")
                .valueStream()
                .filter(each -> Results.text(each, "step").equals(step))
                .findFirst()
                .orElseThrow();
    }

    /** Changes an answer of Open MPI, which is given as JSON. Its verdict is stale until it is judged. */
    Sample answering(String id, String step, String json) {
        observation("ompi", id, step).set("observed", Results.parse(json));
        return this;
    }

    /** Replaces the one observation of a case on Open MPI by one with these fields. */
    Sample ending(String id, String fields) {
        ObjectNode observation = observation("ompi", id, "1");
        observation.remove("output");
        observation.setAll((ObjectNode) Results.parse(fields));
        return this;
    }

    Sample without(Predicate<JsonNode> gone) {
        records.removeIf(gone);
        return this;
    }

    Sample withoutCase(String id) {
        return without(each -> Results.text(each, "case").equals(id));
    }

    Sample selecting(String glob) {
        Stream.of("ompi", "mpich")
                .flatMap(target -> all("target", target))
                .forEach(target ->
                        ((ObjectNode) target.at("/scopes/0")).putArray("select").add(glob));
        return without(each -> each.has("case") && !Results.text(each, "case").matches(glob.replace("*", ".*")));
    }

    String write(Path file) throws IOException {
        Results results = new Results(records);
        ((ObjectNode) results.only("run")).put("started", file.toString());
        results.all("end")
                .forEach(end ->
                        ((ObjectNode) end).put("cases", results.all("case").size()));
        Files.write(file, records.stream().map(JsonNode::toString).toList());
        return file.toString();
    }

    /** Returns the folder of the results, whose verdicts and findings follow from the edited answers. */
    String judged(Cli cli, String name) throws IOException {
        Path out = cli.subfolder(name);
        cli.execute("judge", write(out.resolve("edited.jsonl")), "--out", out.toString());
        return out.toString();
    }
}
