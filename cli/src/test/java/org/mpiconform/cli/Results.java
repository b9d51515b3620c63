package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A results file as another program would read it: as JSON, with none of the product's classes. */
record Results(List<JsonNode> records) {
    private static final JsonMapper JSON = new JsonMapper();

    static JsonNode parse(String text) {
        return JSON.readTree(text);
    }

    static Results read(Path file) {
        return read(file, Results::parse);
    }

    /** Without the observations, which for the whole catalogue take much memory. */
    static Results outline(Path file) {
        return read(file, line -> ((ObjectNode) parse(line)).without("observations"));
    }

    private static Results read(Path file, Function<String, JsonNode> record) {
        try (Stream<String> lines = Files.lines(file)) {
            return new Results(lines.map(record).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text at a path such as {@code failure/how}; blank if there is none. */
    static String text(JsonNode node, String path) {
        return node.at("/" + path).asString("");
    }

    Results on(String target) {
        return new Results(having(records, "target", target));
    }

    List<JsonNode> all(String kind) {
        return having(records, "kind", kind);
    }

    JsonNode only(String kind) {
        return single(all(kind));
    }

    JsonNode caseNamed(String id) {
        return single(having(all("case"), "case", id));
    }

    /** By the id of the case. */
    Map<String, String> verdicts() {
        return all("case").stream().collect(Collectors.toMap(c -> text(c, "case"), c -> text(c, "verdict")));
    }

    List<JsonNode> observations(String id) {
        return caseNamed(id).path("observations").valueStream().toList();
    }

    /** The one observation of a case that has a verdict. */
    JsonNode observation(String id, String verdict) {
        return single(having(observations(id), "verdict", verdict));
    }

    private static List<JsonNode> having(List<JsonNode> nodes, String field, String value) {
        return nodes.stream().filter(node -> text(node, field).equals(value)).toList();
    }

    private static JsonNode single(List<JsonNode> nodes) {
        assertThat(nodes).hasSize(1);
        return nodes.get(0);
    }
}
