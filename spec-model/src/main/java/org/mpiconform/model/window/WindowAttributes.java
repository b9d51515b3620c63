package org.mpiconform.model.window;

import java.util.List;
import org.mpiconform.model.caching.Attributes;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** The attributes and the group of a window (12.2.6). A probe gives a base as its distance from the pointer that it knows. */
public final class WindowAttributes {
    private WindowAttributes() {}

    public static Answer get(Invocation in) {
        Window window = Window.of(in);
        if (!(in.argument("keyval") instanceof Value.Sym key)) {
            return Attributes.get(in, window);
        }
        Window.Part part = window.part(in);
        Allowed allowed = predefined(window, part, key.name());
        Value earlier = part.chosen.get(key.name());
        // Which pointer stands for no memory may be told in other ways in another language.
        if (earlier != null
                && allowed.only().isEmpty()
                && (allowed.isSpecified() || !in.binding().isFortran())) {
            return Answer.of(Allowed.exactly(earlier, Clause.WINDOW_CONSTANT));
        }
        in.said("value")
                .filter(said -> allowed.admits(said)
                        && (allowed.isSpecified() || !in.binding().isFortran()))
                .ifPresent(said -> part.chosen.put(key.name(), said));
        return Answer.of(allowed)
                .because(in.binding().isFortran() ? Clause.ATTRIBUTE_LANGUAGES : Clause.WINDOW_ATTRIBUTE_TYPES);
    }

    private static Allowed predefined(Window window, Window.Part part, String key) {
        boolean dynamic = window.flavor == Window.Flavor.DYNAMIC;
        return switch (key) {
            case "WIN_BASE" ->
                dynamic
                        ? Allowed.exactly(new Value.Sym("BOTTOM"), Clause.WINDOW_BASE, Clause.WINDOW_DYNAMIC)
                        : part.size == 0
                                ? Allowed.unspecified(Clause.WINDOW_BASE)
                                : Allowed.exactly(0, Clause.WINDOW_BASE);
            case "WIN_SIZE" -> window.size(part, Clause.WINDOW_SIZE, Clause.WINDOW_ATTRIBUTE_TYPES);
            case "WIN_DISP_UNIT" ->
                part.unit > Integer.MAX_VALUE
                        ? Allowed.unspecified(Clause.WINDOW_DISP_UNIT)
                        : Allowed.exactly(
                                part.unit,
                                dynamic ? Clause.WINDOW_DYNAMIC : Clause.WINDOW_DISP_UNIT,
                                Clause.WINDOW_ATTRIBUTE_TYPES);
            case "WIN_CREATE_FLAVOR" ->
                Allowed.exactly(new Value.Sym("WIN_FLAVOR_" + window.flavor), Clause.WINDOW_FLAVOR);
            default ->
                Allowed.oneOf(
                        List.of(new Value.Sym("WIN_UNIFIED"), new Value.Sym("WIN_SEPARATE")), Clause.WINDOW_MODEL);
        };
    }

    public static Answer set(Invocation in) {
        return Attributes.set(in, withOwnKey(in));
    }

    public static Answer delete(Invocation in) {
        return Attributes.delete(in, withOwnKey(in));
    }

    public static Answer freeKeyval(Invocation in) {
        requireOwnKey(in);
        return Attributes.freeKeyval(in);
    }

    private static Window withOwnKey(Invocation in) {
        requireOwnKey(in);
        return Window.of(in);
    }

    private static void requireOwnKey(Invocation in) {
        if (in.argument("keyval") instanceof Value.Sym) {
            throw Stop.erroneous(Clause.WINDOW_CONSTANT, "a predefined attribute cannot be changed");
        }
    }

    public static Answer group(Invocation in) {
        List<Integer> group = Window.of(in).group(in);
        boolean inOrder = group.equals(group.stream().sorted().toList());
        return Answer.of(
                Allowed.exactly(
                        new Value.Sym(group.size() < in.ranks() ? "UNEQUAL" : inOrder ? "IDENT" : "SIMILAR"),
                        Clause.WINDOW_GROUP),
                Allowed.exactly(group.size(), Clause.WINDOW_GROUP),
                Allowed.exactly(group.indexOf(in.rank()), Clause.WINDOW_GROUP));
    }
}
