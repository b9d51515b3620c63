package org.mpiconform.results.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.call.Value;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;

/** Observed values in JSON, without loss: a number, an array, a constant as a string, and all else as a tagged object. */
final class Values {
    private static final Pattern HEX = Pattern.compile("(?:[0-9a-f]{2})*+");
    private static final String SHAPES =
            "\"observed\" must be an integer, a string, an array, or an object with one field";

    private Values() {}

    static final class Writer extends ValueSerializer<Value> {
        @Override
        public void serialize(Value value, JsonGenerator json, SerializationContext context) {
            if (value instanceof Value.Num number) {
                json.writeNumber(number.value());
            } else if (value instanceof Value.Sym symbol) {
                json.writeString(symbol.name());
            } else if (value instanceof Value.Items list) {
                json.writeStartArray();
                list.items().forEach(item -> serialize(item, json, context));
                json.writeEndArray();
            } else if (value instanceof Value.Text text) {
                context.writeValue(json, Map.of("text", text.text()));
            } else if (value instanceof Value.Bytes bytes) {
                context.writeValue(json, Map.of("bytes", bytes.hex()));
            } else if (value instanceof Value.Address address) {
                context.writeValue(json, Map.of("address", address.offset()));
            } else {
                context.writeValue(json, Map.of("made_by", ((Value.Ref) value).step()));
            }
        }
    }

    static final class Reader extends ValueDeserializer<Value> {
        @Override
        public Value deserialize(JsonParser json, DeserializationContext context) {
            return switch (json.currentToken()) {
                case VALUE_NUMBER_INT -> Value.of(json.getLongValue());
                case VALUE_STRING -> new Value.Sym(json.getString());
                case START_ARRAY -> {
                    List<Value> items = new ArrayList<>();
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        items.add(deserialize(json, context));
                    }
                    yield new Value.Items(List.copyOf(items));
                }
                case START_OBJECT -> tagged(json, context);
                default -> throw new BadInput(SHAPES);
            };
        }

        private static Value tagged(JsonParser json, DeserializationContext context) {
            String tag = json.nextName();
            if (tag == null || json.nextToken() == JsonToken.VALUE_NULL) {
                throw new BadInput(SHAPES);
            }
            Value value = switch (tag) {
                case "text" -> new Value.Text(context.readValue(json, String.class));
                case "bytes" -> bytes(context.readValue(json, String.class));
                case "address" -> new Value.Address(context.readValue(json, long.class));
                case "made_by" -> new Value.Ref(context.readValue(json, int.class));
                default -> throw new BadInput("an observed value cannot be a \"" + tag + "\"");
            };
            if (json.nextToken() != JsonToken.END_OBJECT) {
                throw new BadInput(SHAPES);
            }
            return value;
        }

        private static Value bytes(String hex) {
            if (!HEX.matcher(hex).matches()) {
                throw new BadInput("\"bytes\" must be pairs of lower-case hexadecimal digits");
            }
            return new Value.Bytes(hex);
        }
    }
}
