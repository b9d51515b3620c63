package org.mpiconform.reports.explain;

import java.io.StringWriter;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The few shapes of JSON that the explanations share. */
final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private Json() {}

    /** One object on one line, with the properties that {@code body} writes. */
    static String object(Consumer<JsonGenerator> body) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            json.writeStartObject();
            body.accept(json);
            json.writeEndObject();
        }
        return text.toString();
    }

    static <T> void objects(JsonGenerator json, String name, Collection<T> items, Consumer<T> body) {
        json.writeArrayPropertyStart(name);
        for (T item : items) {
            json.writeStartObject();
            body.accept(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    static <T> void strings(JsonGenerator json, String name, Collection<T> items, Function<T, String> text) {
        json.writeArrayPropertyStart(name);
        items.forEach(item -> json.writeString(text.apply(item)));
        json.writeEndArray();
    }
}
