package org.mpiconform.adapters.recorder;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.model.standard.Edition;

/**
 * A procedure that the recorder wraps. Its statements in C are blank where there is nothing to do, and have the
 * arguments as {@code a[i]}.
 *
 * @param wide for each parameter, whether it has 64 bits on any processor
 * @param describe puts the arguments into the description {@code d}
 * @param prepare comes before the call
 * @param conclude comes after a call that has succeeded
 */
record Wrapped(String name, Edition since, List<Boolean> wide, String describe, String prepare, String conclude) {
    /** A program that looks for a procedure must not find one that its library lacks. */
    String ifPresent(String code) {
        return "#if MPI_SINCE(" + since.number().replace(".", ", ") + ")\n" + code + "#endif\n";
    }

    String wrapper(int number) {
        List<String> names =
                IntStream.range(0, wide.size()).mapToObj(i -> "a" + i).toList();
        String parameters = IntStream.range(0, wide.size())
                .mapToObj(i -> (wide.get(i) ? "long long " : "word ") + names.get(i))
                .collect(Collectors.joining(", "));
        return "WRAP(%s, %d, (%s), (%s))\n".formatted(name, number, parameters, String.join(", ", names));
    }

    String functions() {
        return function("describe", "description *d", describe)
                + function("prepare", "const invocation *call", prepare)
                + function("conclude", "const invocation *call", conclude);
    }

    private String function(String kind, String first, String body) {
        return body.isEmpty()
                ? ""
                : "static void %s_%s(%s, const long long *a) {\n    (void)%s, (void)a;\n%s}\n"
                        .formatted(kind, name, first, first.replaceFirst(".*\\*", ""), body.indent(4));
    }

    String row(int number) {
        return "    [%d] = {\"%s\", %s, %s, %s},\n"
                .formatted(
                        number,
                        name,
                        describe.isEmpty() ? "NULL" : "describe_" + name,
                        prepare.isEmpty() ? "NULL" : "prepare_" + name,
                        conclude.isEmpty() ? "NULL" : "conclude_" + name);
    }
}
