package org.mpiconform.model.caching;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** The names of datatypes on one rank (7.8). */
public final class Names {
    private final Map<Datatype, String> given = new HashMap<>();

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
            return stored(name, (int) in.platform().constant("MAX_OBJECT_NAME") - 1);
        }
        if (!type.symbols().isEmpty()) {
            return oneOf(type.symbols().stream().map(symbol -> "MPI_" + symbol).toList(), Clause.NAME_DEFAULT);
        }
        // Only named predefined types are said to have default names; the unnamed ones are not mentioned.
        if (type.isPredefined() || type.isCopy()) {
            return unspecified();
        }
        return in.readings().follow(Reading.EMPTY) ? oneOf(List.of(""), Clause.NAME) : notInherited(in, type);
    }

    private static Answer notInherited(Invocation in, Datatype type) {
        Set<Value> inherited = new HashSet<>();
        for (Datatype old : type.members()) {
            Optional.ofNullable(in.state(Names.class, Names::new).given.get(old))
                    .filter(name -> !name.isEmpty())
                    .ifPresent(name -> inherited.add(new Value.Text(name)));
            old.symbols().forEach(symbol -> inherited.add(new Value.Text("MPI_" + symbol)));
        }
        return Answer.of(
                Allowed.such("any name but that of an old type", name -> !inherited.contains(name), Clause.NAME),
                Allowed.between(0, in.platform().constant("MAX_OBJECT_NAME") - 1, Clause.NAME));
    }

    /** Trailing spaces are "not significant", which does not say whether they are kept. A character is a char. */
    private static Answer stored(String name, int longest) {
        if (name.chars().anyMatch(c -> c == 0 || c > Byte.MAX_VALUE)) {
            return unspecified();
        }
        String kept = name.substring(0, Math.min(name.length(), longest));
        return kept.endsWith(" ")
                ? unspecified()
                : oneOf(List.of(kept), kept.equals(name) ? Clause.NAME : Clause.NAME_LENGTH);
    }

    private static Answer oneOf(List<String> names, Clause clause) {
        return Answer.of(
                Allowed.oneOf(names.stream().map(Value.Text::new).toList(), clause),
                Allowed.oneOf(
                        names.stream().map(name -> Value.of(name.length())).toList(), clause));
    }

    private static Answer unspecified() {
        return Answer.of(Allowed.unspecified(Clause.NAME), Allowed.unspecified(Clause.NAME));
    }
}
