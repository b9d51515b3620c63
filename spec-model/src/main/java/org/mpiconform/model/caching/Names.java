package org.mpiconform.model.caching;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.window.Window;

/** The names of datatypes and windows on one rank (7.8). */
public final class Names {
    private final Map<Object, String> given = new HashMap<>();

    private Names() {}

    public static Answer set(Invocation in) {
        in.state(Names.class, Names::new)
                .given
                .put(Datatype.of(in, "datatype"), ((Value.Text) in.argument("type_name")).text());
        return Answer.of();
    }

    public static Answer get(Invocation in) {
        if (in.argument("datatype").equals(Value.DATATYPE_NULL)) {
            in.require(Clause.NAME_NULL.firstEdition(), () -> "the name of MPI_DATATYPE_NULL");
            return oneOf(List.of("MPI_DATATYPE_NULL"), Clause.NAME_NULL);
        }
        Datatype type = Datatype.of(in, "datatype").unlessTwin();
        String name = in.state(Names.class, Names::new).given.get(type);
        if (name != null) {
            return stored(in, name, Clause.NAME, Clause.NAME_LENGTH);
        }
        if (!type.symbols().isEmpty()) {
            return oneOf(type.symbols().stream().map(symbol -> "MPI_" + symbol).toList(), Clause.NAME_DEFAULT);
        }
        return oneOf(List.of(""), Clause.NAME_EMPTY);
    }

    public static Answer set(Invocation in, Window window) {
        in.state(Names.class, Names::new).given.put(window, ((Value.Text) in.argument("win_name")).text());
        return Answer.of();
    }

    public static Answer get(Invocation in, Window window) {
        String name = in.state(Names.class, Names::new).given.getOrDefault(window, "");
        return stored(in, name, Clause.WINDOW_NAME, Clause.WINDOW_NAME);
    }

    /** Trailing spaces are "not significant", which does not say whether they are kept. A character is a char. */
    private static Answer stored(Invocation in, String name, Clause whole, Clause cut) {
        int longest = (int) in.platform().constant("MAX_OBJECT_NAME") - 1;
        if (name.chars().anyMatch(c -> c == 0 || c > Byte.MAX_VALUE)) {
            return unspecified(whole);
        }
        String kept = name.substring(0, Math.min(name.length(), longest));
        return kept.endsWith(" ") ? unspecified(whole) : oneOf(List.of(kept), kept.equals(name) ? whole : cut);
    }

    private static Answer oneOf(List<String> names, Clause clause) {
        return Answer.of(
                Allowed.oneOf(names.stream().map(Value.Text::new).toList(), clause),
                Allowed.oneOf(
                        names.stream().map(name -> Value.of(name.length())).toList(), clause));
    }

    private static Answer unspecified(Clause clause) {
        return Answer.of(Allowed.unspecified(clause), Allowed.unspecified(clause));
    }
}
