package org.mpiconform.reports.console;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.standard.TypedProcedures;
import org.mpiconform.results.text.Page;

/** What a case can call, and which procedures that take a datatype it cannot. */
public final class CallTable {
    private CallTable() {}

    private static Stream<Call> calls() {
        return Arrays.stream(Call.values()).filter(call -> call != Call.END);
    }

    private static Stream<Form> formsOf(Call call) {
        return Arrays.stream(Form.values()).filter(form -> call.since(form).isPresent());
    }

    private static String spelling(Call call, Form form) {
        return !call.field().isEmpty()
                ? "view." + call.field()
                : call.parameters().stream()
                        .map(parameter -> parameter.optional() ? "[" + parameter.name() + "]" : parameter.name())
                        .collect(Collectors.joining(", ", form.word(call.word()) + "(", ")"));
    }

    private static List<String> notJudged() {
        Set<String> judged = calls().flatMap(call -> formsOf(call).flatMap(form -> call.judged(form).stream()))
                .collect(Collectors.toSet());
        return TypedProcedures.ALL.stream()
                .filter(name -> !judged.contains(name))
                .toList();
    }

    /** A line for each procedure. */
    public static String text() {
        Map<String, List<String>> rows = new LinkedHashMap<>();
        calls().forEach(call -> formsOf(call)
                .forEach(form -> call.judged(form)
                        .forEach(name -> rows.putIfAbsent(name, List.of(name, "judged", spelling(call, form))))));
        notJudged().forEach(name -> rows.put(name, List.of(name, "not judged", "")));
        return new Page().table(0, List.copyOf(rows.values())).toString();
    }

    public static String markdown() {
        List<String> missing = notJudged();
        return """
                # Calls

                What a [case](cases.md) can call. Arguments in brackets may be left out. After `=>`, a case may state the outputs.
                `./mpi-conform list calls` gives the same by MPI's names, and `tools/manual` writes this page.

                | Call | Other forms | Outputs | In Fortran | Clause |
                |---|---|---|---|---|
                """
                + calls().map(CallTable::row).collect(Collectors.joining())
                + (missing.isEmpty()
                        ? "\nEvery procedure of MPI-5.0 that takes a datatype is among these, but for the conversions of handles.\n"
                        : new Page()
                                .line("")
                                .wrapped(
                                        0,
                                        "These procedures of MPI-5.0 take a datatype, and are not judged: "
                                                + code(missing.stream()) + ".")
                                .toString());
    }

    private static String row(Call call) {
        return Stream.of(
                        "`" + spelling(call, Form.PLAIN) + "`",
                        code(formsOf(call).skip(1).map(form -> form.word(call.word()))),
                        code(call.outputs(Form.PLAIN).stream()),
                        call.isInFortran() ? "Yes" : "",
                        "`" + call.clause().id() + "`")
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String code(Stream<String> words) {
        return words.map(word -> "`" + word + "`").collect(Collectors.joining(", "));
    }
}
