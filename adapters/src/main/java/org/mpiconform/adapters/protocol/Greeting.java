package org.mpiconform.adapters.protocol;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.FortranKind;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.standard.Edition;

/**
 * What a probe says when it has started.
 *
 * @param library the first line of {@code MPI_Get_library_version}, without the details of the build
 */
public record Greeting(String library, int version, int subversion, int ranks, Platform platform) {
    private static final int LONGEST_NAME = 100;

    /** @throws IllegalArgumentException if the lines are no greeting of this version of the protocol */
    static Greeting parse(List<String> lines) {
        List<Value> hello = Wire.parse(lines.get(0));
        if (!Wire.text(hello, 0).equals("hello") || Wire.number(hello, 1) != Wire.VERSION) {
            throw new IllegalArgumentException("it does not speak version " + Wire.VERSION + " of the protocol");
        }
        String name = nameIn(Wire.text(hello, 5));
        Facts facts = new Facts();
        lines.stream().skip(1).map(Wire::parse).forEach(facts::add);
        return new Greeting(
                name.substring(0, Math.min(name.length(), LONGEST_NAME)),
                (int) Wire.number(hello, 3),
                (int) Wire.number(hello, 4),
                (int) Wire.number(hello, 2),
                facts.platform());
    }

    /** A descendant of Open MPI has its own name where Open MPI names the package. */
    private static String nameIn(String description) {
        return description
                .strip()
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("^Open MPI (\\S+), package: (IBM Spectrum MPI)", "$2 $1")
                .replaceFirst(",.*", "")
                .replaceFirst("^MPI VERSION\\s*:\\s*(.*) version", "$1")
                .replaceFirst("\\s+Version\\s*:", "")
                .replaceAll("[\\s\\p{Cntrl}]+", " ");
    }

    public Edition claimedEdition() {
        return Edition.claimedBy(version, subversion);
    }

    /** Collects the lines that describe the platform. */
    private static final class Facts {
        final Map<Named, Layout> layouts = new EnumMap<>(Named.class);
        final Set<FortranKind> kinds = new LinkedHashSet<>();
        final List<List<Value>> defaults = new ArrayList<>();
        final Set<String> absent = new TreeSet<>(Sort.TYPE.symbols());
        final Map<String, Long> constants = new HashMap<>();
        String withoutFortran = "";
        boolean littleEndian = true;

        void add(List<Value> line) {
            IntUnaryOperator at = position -> (int) Wire.number(line, position);
            switch (Wire.text(line, 0)) {
                case "constant" -> constants.put(Wire.text(line, 1), Wire.number(line, 2));
                case "layout" ->
                    layouts.put(
                            Named.valueOf(Wire.text(line, 1)),
                            Layout.of(at.applyAsInt(2), at.applyAsInt(3), at.applyAsInt(4)));
                case "kind" ->
                    kinds.add(new FortranKind(
                            Family.valueOf(Wire.text(line, 1)),
                            new Layout(
                                    at.applyAsInt(2),
                                    at.applyAsInt(3),
                                    at.applyAsInt(5),
                                    at.applyAsInt(3) != at.applyAsInt(4)),
                            at.applyAsInt(6),
                            at.applyAsInt(7)));
                case "default" -> defaults.add(line);
                case "no-fortran" -> withoutFortran = Wire.text(line, 1);
                case "endian" -> littleEndian = Wire.text(line, 1).equals("little");
                case "provides" -> line.forEach(symbol -> absent.remove(symbol.toString()));
                default -> throw new IllegalArgumentException("unknown fact " + Wire.text(line, 0));
            }
        }

        Platform platform() {
            absent.remove(Value.DATATYPE_NULL.name());
            Platform platform =
                    new Platform(layouts, List.copyOf(kinds), withoutFortran, littleEndian, absent, constants);
            // A default type is one of the kinds, which its size and digits pick out. A character has no alignment.
            for (List<Value> line : defaults) {
                int size = (int) Wire.number(line, 3);
                layouts.put(
                        Named.valueOf(Wire.text(line, 1)),
                        platform.kindsOf(Family.valueOf(Wire.text(line, 2))).stream()
                                .map(FortranKind::layout)
                                .filter(layout -> layout.size() == size && layout.digits() == Wire.number(line, 4))
                                .findFirst()
                                .orElse(Layout.of(size, 1, 0)));
            }
            return platform;
        }
    }
}
