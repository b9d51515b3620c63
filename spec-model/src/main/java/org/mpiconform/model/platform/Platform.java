package org.mpiconform.model.platform;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that the standard leaves to the compilers and to {@code mpi.h}.
 *
 * @param layouts the C, C++ and default Fortran types, as their compilers lay them out
 * @param kinds the Fortran compiler's integer, real and logical kinds; none if it could not be asked
 * @param withoutFortran why there are no kinds, and the remedy; empty if there are
 * @param absent the optional named types that the library does not provide
 * @param constants the values of the library's integer constants, by their names in the case language
 */
public record Platform(
        Map<Named, Layout> layouts,
        List<FortranKind> kinds,
        String withoutFortran,
        boolean littleEndian,
        Set<String> absent,
        Map<String, Long> constants) {

    /** Among the constants where the probe was compiled with the header of another library. */
    public static final String BORROWED_HEADER = "BORROWED_HEADER";

    private static final Comparator<FortranKind> WIDER =
            Comparator.comparingInt(FortranKind::range).thenComparingInt(FortranKind::precision);

    /** The layout of a named type, unless its compiler is missing or has no such type. */
    public Optional<Layout> layout(Named type) {
        if (type.origin() != Named.Origin.FORTRAN_SIZED) {
            return Optional.ofNullable(layouts.get(type));
        }
        // Of two kinds with one size, REAL*16 is the one that uses all its bytes (19.1.9).
        boolean complex = type.family() == Family.COMPLEX;
        FortranKind best = null;
        for (FortranKind kind : kinds) {
            if (kind.family() == (complex ? Family.REAL : type.family())
                    && kind.layout().size() * (complex ? 2 : 1) == type.externalSize()
                    && (best == null || WIDER.compare(kind, best) > 0)) {
                best = kind;
            }
        }
        return Optional.ofNullable(best).map(kind -> complex ? kind.layout().doubled() : kind.layout());
    }

    /** What {@code selected_real_kind} or {@code selected_int_kind} picks: the least kind that is enough. */
    public Optional<Layout> selectedKind(Family family, long precision, long range) {
        return kindsOf(family).stream()
                .filter(kind -> kind.precision() >= precision && kind.range() >= range)
                .min(Comparator.comparingInt(FortranKind::precision).thenComparingInt(FortranKind::range))
                .map(FortranKind::layout);
    }

    public List<FortranKind> kindsOf(Family family) {
        if (family == Family.COMPLEX) {
            return kindsOf(Family.REAL).stream()
                    .map(real -> new FortranKind(family, real.layout().doubled(), real.precision(), real.range()))
                    .toList();
        }
        return kinds.stream().filter(kind -> kind.family() == family).toList();
    }

    /** An integer type whose width the model needs and was not given, as in a damaged file. */
    public Optional<Named> unmeasuredInteger() {
        return Stream.of(Named.INT, Named.AINT, Named.OFFSET, Named.COUNT)
                .filter(type -> !layouts.containsKey(type))
                .findFirst();
    }

    /** The number of bits in a C integer type, such as {@code AINT}. */
    public int bits(Named integer) {
        return Byte.SIZE * Objects.requireNonNull(layouts.get(integer)).size();
    }

    public long constant(String name) {
        return Objects.requireNonNull(constants.get(name), name);
    }

    /** Whether the library is reached through the standard ABI (chapter 20). */
    public boolean hasStandardAbi() {
        return constants.containsKey("ABI_VERSION");
    }

    /** Whether the values in {@code mpi.h} are the library's own word. */
    public boolean hasOwnHeader() {
        return !constants.containsKey(BORROWED_HEADER);
    }

    /** Whether the library is reached only through a Java binding, whose sizes and bounds are of type {@code int}. */
    public boolean isJavaBinding() {
        return constants.containsKey("JAVA_BINDING");
    }
}
