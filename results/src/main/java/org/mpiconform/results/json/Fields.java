package org.mpiconform.results.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.mpiconform.results.text.Page;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A JSON object that has been read. Asking for what it lacks is {@link Malformed}. */
final class Fields {
    /** A record that is JSON, but not what the format says. */
    static final class Malformed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Malformed(String cause) {
            super(cause);
        }
    }

    private static final Fields NONE = new Fields();

    private final Map<String, Object> values = new LinkedHashMap<>();

    /** Reads the object at whose start the parser stands. A null counts as absent. */
    static Fields read(JsonParser json) {
        Fields fields = new Fields();
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                fields.values.put(name, value(json));
            }
        }
        return fields;
    }

    private static Object value(JsonParser json) {
        return switch (json.currentToken()) {
            case START_OBJECT -> read(json);
            case START_ARRAY -> {
                List<Object> items = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(json));
                }
                yield items;
            }
            case VALUE_STRING -> json.getString();
            case VALUE_NUMBER_INT -> json.getLongValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> json.currentToken();
        };
    }

    Set<String> names() {
        return values.keySet();
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** A string, a long, a boolean, a list, or fields. */
    Object get(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw new Malformed("\"" + name + "\" is missing");
        }
        return value;
    }

    private static <T> T as(Class<T> type, Object value, String name, String what) {
        if (!type.isInstance(value)) {
            throw new Malformed("\"" + name + "\" must " + what);
        }
        return type.cast(value);
    }

    String text(String name) {
        return as(String.class, get(name), name, "be a string");
    }

    String textOrBlank(String name) {
        return has(name) ? text(name) : "";
    }

    long number(String name) {
        return as(Long.class, get(name), name, "be an integer");
    }

    int count(String name) {
        long number = number(name);
        if (number < 0 || number > Integer.MAX_VALUE) {
            throw new Malformed("\"" + name + "\" cannot be " + number);
        }
        return (int) number;
    }

    boolean flag(String name) {
        return has(name) && as(Boolean.class, get(name), name, "be true or false");
    }

    /** The constant of that name, in any case. */
    <E extends Enum<E>> E word(String name, Class<E> type) {
        String word = text(name);
        try {
            return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            throw new Malformed("\"" + name + "\" cannot be \"" + Page.shortened(word, 40) + "\"");
        }
    }

    Fields object(String name) {
        return as(Fields.class, get(name), name, "be an object");
    }

    Fields objectOrEmpty(String name) {
        return has(name) ? object(name) : NONE;
    }

    /** An object whose values are all strings. */
    Map<String, String> asTexts() {
        Map<String, String> texts = new LinkedHashMap<>();
        names().forEach(name -> texts.put(name, text(name)));
        return texts;
    }

    List<String> texts(String name) {
        return list(name, item -> as(String.class, item, name, "hold strings"));
    }

    <T> List<T> objects(String name, Function<Fields, T> reader) {
        return list(name, item -> reader.apply(as(Fields.class, item, name, "hold objects")));
    }

    /** An array that is absent is empty. */
    private <T> List<T> list(String name, Function<Object, T> reader) {
        if (!has(name)) {
            return List.of();
        }
        List<?> items = as(List.class, get(name), name, "be an array");
        List<T> read = new ArrayList<>(items.size());
        for (Object item : items) {
            read.add(reader.apply(item));
        }
        return List.copyOf(read);
    }
}
