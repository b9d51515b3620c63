package org.mpiconform.results.json;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.mpiconform.model.call.Value;
import tools.jackson.core.JsonGenerator;

/** Observed values in JSON, without loss: a number, an array, a constant as a string, and all else as a tagged object. */
final class Values {
    private static final Pattern HEX = Pattern.compile("[0-9a-f]*+");

    private Values() {}

    static void write(JsonGenerator json, Value value) {
        if (value instanceof Value.Num number) {
            json.writeNumber(number.value());
        } else if (value instanceof Value.Sym symbol) {
            json.writeString(symbol.name());
        } else if (value instanceof Value.Items list) {
            json.writeStartArray();
            list.items().forEach(item -> write(json, item));
            json.writeEndArray();
        } else {
            json.writeStartObject();
            writeTagged(json, value);
            json.writeEndObject();
        }
    }

    private static void writeTagged(JsonGenerator json, Value value) {
        if (value instanceof Value.Text text) {
            json.writeStringProperty("text", text.text());
        } else if (value instanceof Value.Bytes bytes) {
            json.writeStringProperty("bytes", bytes.hex());
        } else if (value instanceof Value.Address address) {
            json.writeNumberProperty("address", address.offset());
        } else {
            json.writeNumberProperty("made_by", ((Value.Ref) value).step());
        }
    }

    static Value read(Object json) {
        if (json instanceof Long number) {
            return Value.of(number);
        }
        if (json instanceof String name) {
            return new Value.Sym(name);
        }
        if (json instanceof List<?> items) {
            List<Value> values = new ArrayList<>(items.size());
            for (Object item : items) {
                values.add(read(item));
            }
            return new Value.Items(values);
        }
        if (json instanceof Fields tagged && tagged.names().size() == 1) {
            return readTagged(tagged, tagged.names().iterator().next());
        }
        throw new Fields.Malformed("\"observed\" must be an integer, a string, an array, or an object with one field");
    }

    private static Value readTagged(Fields tagged, String tag) {
        return switch (tag) {
            case "text" -> new Value.Text(tagged.text(tag));
            case "bytes" -> bytes(tagged.text(tag));
            case "address" -> new Value.Address(tagged.number(tag));
            case "made_by" -> new Value.Ref(tagged.count(tag));
            default -> throw new Fields.Malformed("an observed value cannot be a \"" + tag + "\"");
        };
    }

    private static Value bytes(String hex) {
        if (hex.length() % 2 != 0 || !HEX.matcher(hex).matches()) {
            throw new Fields.Malformed("\"bytes\" must be pairs of lower-case hexadecimal digits");
        }
        return new Value.Bytes(hex);
    }
}
