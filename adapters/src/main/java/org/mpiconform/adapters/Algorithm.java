package org.mpiconform.adapters;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.mpiconform.model.call.Program;

/**
 * A collective algorithm, or a component for windows or files, that a user can make a library take.
 *
 * @param variable the environment variable that chooses it
 * @param besides the variables without which that one has no effect
 * @param concerns whether a program makes a call that it serves
 */
public record Algorithm(String variable, String value, Map<String, String> besides, Predicate<Program> concerns) {
    /** Its own comes first. */
    public Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>(Map.of(variable, value));
        settings.putAll(besides);
        return settings;
    }

    /** The same as {@code NAME=value}. */
    public List<String> words() {
        return settings().entrySet().stream()
                .map(each -> each.getKey() + "=" + each.getValue())
                .toList();
    }

    @Override
    public String toString() {
        return variable + "=" + value;
    }
}
