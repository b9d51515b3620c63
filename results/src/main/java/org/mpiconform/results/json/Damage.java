package org.mpiconform.results.json;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.Shard;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.text.Page;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.InvalidTypeIdException;
import tools.jackson.databind.exc.MismatchedInputException;

/** Says why a line is JSON but no record. Jackson's own messages speak of Java classes, and not of the file. */
final class Damage {
    private static final int LONGEST_VALUE = 40;

    private Damage() {}

    static String describe(DatabindException e) {
        if (e.getCause() instanceof BadInput refusal) {
            return String.valueOf(refusal.getMessage());
        }
        if (e instanceof InvalidTypeIdException) {
            return "\"kind\" is missing";
        }
        String field = e.getPath().stream()
                .flatMap(step -> Stream.ofNullable(step.getPropertyName()))
                .reduce((outer, inner) -> inner)
                .map(name -> "\"" + name + "\"")
                .orElse("a field");
        boolean isItem = !e.getPath().isEmpty()
                && e.getPath().get(e.getPath().size() - 1).getIndex() >= 0;
        if (e instanceof InvalidNullException absent) {
            // A map that stands for a whole record has no field, and Jackson names it with a #.
            String name = String.valueOf(absent.getPropertyName());
            boolean written = name.startsWith("#")
                    || (e.processor() instanceof JsonParser json && json.hasToken(JsonToken.VALUE_NULL));
            return written ? field + (isItem ? " cannot hold null" : " cannot be null") : "\"" + name + "\" is missing";
        }
        Class<?> wanted = e instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
        if (wanted == null) {
            return field + " has the wrong type";
        }
        if (e instanceof InvalidFormatException invalid && (wanted.isEnum() || wanted == int.class)) {
            String quote = invalid.getValue() instanceof String ? "\"" : "";
            return field + " cannot be " + quote + Page.shortened(String.valueOf(invalid.getValue()), LONGEST_VALUE)
                    + quote;
        }
        return (isItem ? "each item of " : "") + field + " must be " + shapeOf(wanted);
    }

    private static String shapeOf(Class<?> type) {
        if (type.isEnum() || Set.of(String.class, CaseText.class, Shard.class).contains(type)) {
            return "a string";
        }
        if (Set.of(int.class, long.class, Long.class, Origin.Format.class).contains(type)) {
            return "an integer";
        }
        return type == boolean.class ? "true or false" : List.class.isAssignableFrom(type) ? "an array" : "an object";
    }
}
