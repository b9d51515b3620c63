package org.mpiconform.model.datatype;

import java.util.List;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** A datatype object on one rank: its type map, how it was made, and what has happened to it since. */
public final class Datatype {
    private final TypeMap map;
    private final Recipe recipe;
    private final boolean pair;
    private boolean freed;
    private boolean member;

    Datatype(TypeMap map, Recipe recipe, boolean pair) {
        this.map = map;
        this.recipe = recipe;
        this.pair = pair;
    }

    /** The datatype that an argument names. */
    public static Datatype of(Invocation in, String parameter) {
        return of(in, in.argument(parameter));
    }

    static Datatype of(Invocation in, Value argument) {
        if (argument instanceof Value.Sym symbol) {
            return Predefined.named(in, symbol.name());
        }
        Datatype type = in.resolve(argument, Datatype.class);
        if (type == null) {
            throw Stop.unsupported("the library has no predefined pair of these types, which is optional");
        }
        if (type.freed) {
            throw Stop.erroneous(Clause.FREE, "the type has been freed");
        }
        return type;
    }

    public TypeMap map() {
        return map;
    }

    /** The type map for a call that counts or moves data. What follows from a wrong size is not judged again. */
    public TypeMap trustedMap() {
        if (!map.sizeIsTrue()) {
            throw Stop.unspecified(Clause.SIZE, "the library reported a wrong size for the type");
        }
        return map;
    }

    Recipe recipe() {
        return recipe;
    }

    /** The name without {@code MPI_}, and its synonym, if this is a named type. */
    public List<String> symbols() {
        return recipe.symbols();
    }

    public boolean isPredefined() {
        return recipe.call().map(call -> !call.isConstructor()).orElse(true);
    }

    /** Whether this is a predefined value/index pair, or a duplicate of one. */
    public boolean isPair() {
        return pair;
    }

    /** Whether another type was built from this one, and may keep it alive in the library. */
    public boolean isMember() {
        return member;
    }

    void becomeMember() {
        member = true;
    }

    public void free() {
        if (isPredefined()) {
            throw Stop.erroneous(Clause.FREE, "a predefined type cannot be freed");
        }
        freed = true;
    }
}
