package org.mpiconform.cases.syntax;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Spelling;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;

/** The names of calls and constants, however people spell them. */
final class Vocabulary {
    /** A call in one of its forms. */
    record Meaning(Call call, Form form) {}

    private static final Map<String, Meaning> WORDS = spellings(Call::word);
    private static final Map<String, Meaning> C_NAMES = spellings(call -> withoutPrefix(call.cName()));
    private static final Pattern GROUP = Pattern.compile("^(?:ORDER|DISTRIBUTE|TYPECLASS|COMBINER|MODE)_");

    private Vocabulary() {}

    private static Map<String, Meaning> spellings(Function<Call, String> name) {
        Map<String, Meaning> all = new LinkedHashMap<>();
        for (Call call : Call.values()) {
            for (Form form : Form.values()) {
                if (call != Call.END && call.since(form).isPresent()) {
                    all.put(form.word(name.apply(call)), new Meaning(call, form));
                }
            }
        }
        return all;
    }

    private static String withoutPrefix(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.startsWith("mpi_") ? lower.substring("mpi_".length()) : lower;
    }

    static Meaning call(Term term) {
        String name = withoutPrefix(term.text());
        Meaning meaning = WORDS.getOrDefault(name, C_NAMES.get(name));
        if (meaning == null) {
            String near = Spelling.suggestion(
                    name,
                    Stream.concat(WORDS.keySet().stream(), C_NAMES.keySet().stream())
                            .toList());
            throw new BadInput(term.place(), "unknown call " + Cursor.shortened(term.text()) + near);
        }
        return meaning;
    }

    /** Without {@code MPI_}. */
    static String standardName(String typed) {
        return withoutPrefix(typed).toUpperCase(Locale.ROOT);
    }

    /** The short name of a constant: {@code MPI_Order_C} is {@code C}. */
    static String constant(String typed) {
        String name = GROUP.matcher(standardName(typed)).replaceFirst("");
        return name.equals("DFLT_DARG") ? "DFLT" : name;
    }
}
