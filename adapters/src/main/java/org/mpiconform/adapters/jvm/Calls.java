package org.mpiconform.adapters.jvm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;

/** Calls the procedures of one rank's library by their names in C. */
final class Calls {
    /** One form of a procedure. */
    record Variant(Procedure procedure, Form form) {
        List<Formal> formals() {
            return procedure.formals(form);
        }
    }

    private static final Map<String, Variant> ALL = Procedure.all().stream()
            .flatMap(procedure -> procedure.forms().keySet().stream().map(form -> new Variant(procedure, form)))
            .collect(Collectors.toMap(variant -> variant.procedure.name(variant.form), variant -> variant));

    final Library library;
    private final Map<String, Optional<Spelling>> spellings = new HashMap<>();
    private volatile String running = "probe";

    Calls(Library library) {
        this.library = library;
    }

    static Variant named(String name) {
        return Objects.requireNonNull(ALL.get(name), name);
    }

    /** The procedure that was called last. */
    String running() {
        return running;
    }

    void begin(String name) {
        running = name;
    }

    private Optional<Spelling> spelling(String name) {
        Variant variant = named(name);
        return spellings.computeIfAbsent(
                name,
                key -> library.spelling(variant.procedure, variant.form)
                        .map(text -> new Spelling(text, library, variant.form)));
    }

    boolean has(String name) {
        return spelling(name).isPresent();
    }

    void require(String name) {
        if (!has(name)) {
            throw library.lacks(name);
        }
    }

    /** Takes the first so many arguments, and returns those of all parameters after the call. */
    @Nullable
    Object[] call(String name, @Nullable Object... arguments) {
        require(name);
        List<Formal> formals = named(name).formals();
        Map<String, @Nullable Object> names = new HashMap<>();
        for (int i = 0; i < arguments.length; i++) {
            names.put(formals.get(i).name(), arguments[i]);
        }
        begin(name);
        try {
            spelling(name).orElseThrow().run(names);
        } catch (NullPointerException e) {
            // Java has no null handles to check for, so the probe answers as a C binding over the library would.
            throw formals.stream()
                    .filter(formal -> formal.isRead() && formal.passed().isHandle() && formal.passed() != Sort.INFO)
                    .filter(formal -> names.get(formal.name()) == null || formal.array())
                    .findFirst()
                    .<RuntimeException>map(
                            formal -> new Library.Raised(formal.passed() == Sort.TYPE ? "ERR_TYPE" : "ERR_ARG"))
                    .orElse(e);
        }
        return formals.stream().map(formal -> names.get(formal.name())).toArray();
    }
}
