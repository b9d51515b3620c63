package org.mpiconform.model.platform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** x86-64 Linux with gcc and gfortran: the platform for which case files state their answers. */
public final class ReferencePlatform {
    private static final int BINARY32 = 24;
    private static final int BINARY64 = 53;
    private static final int X87 = 64;
    private static final int BINARY128 = 113;

    /** Its constants have the values of the standard's application binary interface (chapter 20). */
    public static final Platform X86_64 = new Platform(
            layouts(),
            kinds(),
            "",
            true,
            Set.of(),
            Map.of(
                    "ABI_VERSION",
                    1L,
                    "UNDEFINED",
                    -32766L,
                    "MAX_OBJECT_NAME",
                    128L,
                    "C",
                    12L,
                    "FORTRAN",
                    15L,
                    "NONE",
                    16L,
                    "BLOCK",
                    17L,
                    "CYCLIC",
                    18L,
                    "DFLT",
                    19L));

    private ReferencePlatform() {}

    private static Map<Named, Layout> layouts() {
        Map<Named, Layout> layouts = new EnumMap<>(Named.class);
        for (Named type : Named.values()) {
            if (type.origin() != Named.Origin.FORTRAN_SIZED) {
                layouts.put(type, layout(type));
            }
        }
        return Collections.unmodifiableMap(layouts);
    }

    /** Three types are wider here than in external32. Every scalar is aligned to its size. */
    private static Layout layout(Named type) {
        int size = switch (type) {
            case LONG, UNSIGNED_LONG -> 8;
            case WCHAR -> 4;
            default -> type.externalSize();
        };
        return switch (type.family()) {
            case REAL -> real(size);
            case COMPLEX -> real(size / 2).doubled();
            default -> Layout.of(size, size, 0);
        };
    }

    private static Layout real(int size) {
        return Layout.of(size, size, size == 4 ? BINARY32 : size == 8 ? BINARY64 : X87);
    }

    private static List<FortranKind> kinds() {
        List<FortranKind> kinds = new ArrayList<>(List.of(
                new FortranKind(Family.REAL, real(4), 6, 37),
                new FortranKind(Family.REAL, real(8), 15, 307),
                new FortranKind(Family.REAL, real(16), 18, 4931),
                new FortranKind(Family.REAL, Layout.of(16, 16, BINARY128), 33, 4931)));
        int size = 1;
        for (int range : new int[] {2, 4, 9, 18, 38}) {
            kinds.add(new FortranKind(Family.SIGNED, Layout.of(size, size, 0), 0, range));
            kinds.add(new FortranKind(Family.LOGICAL, Layout.of(size, size, 0), 0, 0));
            size *= 2;
        }
        return List.copyOf(kinds);
    }
}
