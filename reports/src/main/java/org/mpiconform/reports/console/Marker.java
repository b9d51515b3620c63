package org.mpiconform.reports.console;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.mpiconform.cases.Expr;

/** Words that pick out one call in a statement that has several. */
public final class Marker {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");

    private Marker() {}

    /**
     * Such as {@code the outer struct}; blank for the statement's own call, if no other has its name.
     *
     * @param path the statement's number, then the positions of the arguments that lead to the call
     */
    public static String of(Expr.Apply statement, String path) {
        Map<String, String> words = new LinkedHashMap<>();
        collect(statement, path.split("\\.", 2)[0], words);
        String word = words.get(path);
        List<String> namesakes = words.keySet().stream()
                .filter(other -> Objects.equals(words.get(other), word))
                .toList();
        int index = namesakes.indexOf(path);
        if (namesakes.size() < 2) {
            return word != null && path.contains(".") ? "the " + word : "";
        }
        if (namesakes.size() == 2 && namesakes.get(1).startsWith(namesakes.get(0) + ".")) {
            return (index == 0 ? "the outer " : "the inner ") + word;
        }
        return (index < ORDINALS.size() ? "the " + ORDINALS.get(index) + " " + word : word + " number " + (index + 1))
                + " from the left";
    }

    /** By their paths, from left to right. */
    private static void collect(Expr expr, String path, Map<String, String> words) {
        if (expr instanceof Expr.Apply apply) {
            words.put(
                    path,
                    apply.call().field().isEmpty()
                            ? apply.form().word(apply.call().word())
                            : apply.call().field());
        }
        for (int i = 0; i < expr.parts().size(); i++) {
            collect(expr.parts().get(i), path + "." + (i + 1), words);
        }
    }
}
