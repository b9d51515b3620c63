package org.mpiconform.model.datatype;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Call;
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
    /** The clause under which the library may use one object for this type and another. */
    private @Nullable Clause twin;

    Datatype(TypeMap map, Recipe recipe, boolean pair) {
        this.map = map;
        this.recipe = recipe;
        this.pair = pair;
    }

    /** The datatype that an argument names. */
    public static Datatype of(Invocation in, String parameter) {
        return of(in, in.argument(parameter));
    }

    public static Datatype of(Invocation in, Value argument) {
        if (argument instanceof Value.Sym symbol) {
            return Predefined.named(in, symbol.name());
        }
        Datatype type = in.resolve(argument, Datatype.class);
        if (type == null) {
            throw Stop.unsupported("the library has no predefined pair of these types, which is optional");
        }
        return type.unlessFreed();
    }

    public Datatype unlessFreed() {
        if (freed) {
            throw Stop.erroneous(Clause.FREE, "the type has been freed");
        }
        return this;
    }

    /** A new type with the same type map, of which the standard does not say how it is made (14.3). */
    public Datatype copy() {
        becomeMember();
        return new Datatype(map, Recipe.copyOf(this), pair);
    }

    public boolean isCopy() {
        return recipe.call().equals(Optional.of(Call.FILE_GET_VIEW));
    }

    public boolean isCopyOfFreed() {
        return isCopy() && recipe.datatypes().get(0).freed;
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

    /** The types that this one was built from. */
    public List<Datatype> members() {
        return recipe.datatypes();
    }

    /** For a call that reads what was stored on the handle. */
    public Datatype unlessTwin() {
        if (twin != null) {
            throw Stop.unspecified(twin, "this type and an equal one may be one object, or two");
        }
        return this;
    }

    void becomeTwin() {
        twin = Clause.F90;
    }

    /** What decoding returns for this type, which may be this very object with its references counted (5.1.13). */
    public Datatype decoded() {
        if (isPredefined()) {
            return this;
        }
        Datatype decoded = new Datatype(map, recipe, pair);
        twin = Clause.CONTENTS_TYPES;
        decoded.twin = twin;
        return decoded;
    }

    /** The name without {@code MPI_}, and its synonym, if this is a named type. */
    public List<String> symbols() {
        return recipe.symbols();
    }

    public boolean isPredefined() {
        return !isCopy() && recipe.call().map(call -> !call.isConstructor()).orElse(true);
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
