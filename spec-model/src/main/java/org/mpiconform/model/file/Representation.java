package org.mpiconform.model.file;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Scaling;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** The data representations that every library has (14.5). */
enum Representation {
    NATIVE(Clause.FILE_NATIVE),
    INTERNAL(Clause.FILE_INTERNAL),
    EXTERNAL32(Clause.FILE_EXTERNAL32);

    final Clause clause;

    Representation(Clause clause) {
        this.clause = clause;
    }

    static Representation named(String name) {
        return Arrays.stream(values())
                .filter(each -> each.word().equals(name))
                .findFirst()
                .orElseThrow(() -> Stop.unspecified(
                        Clause.FILE_REPRESENTATIONS,
                        "only \"native\", \"internal\" and \"external32\" are sure to exist"));
    }

    /** What a library may call this representation. It may implement "internal" as one of the others, and say so. */
    List<String> names() {
        return this == INTERNAL
                ? Arrays.stream(values()).map(Representation::word).toList()
                : List.of(word());
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * The layout of a type in the file, unless it is up to the library. For "internal" it is that in memory, which stands
     * in for a layout that is the same up to a factor.
     */
    Optional<TypeMap> layoutOf(Datatype type) {
        return switch (this) {
            case NATIVE -> Optional.of(type.trustedMap());
            case INTERNAL -> Scaling.isPortable(type) ? Scaling.of(type, Basic::size) : Optional.empty();
            case EXTERNAL32 -> Scaling.of(type, Basic::externalSize);
        };
    }
}
