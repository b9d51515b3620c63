package org.mpiconform.model.call;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Edition;

/**
 * The description of an MPI procedure. How a case spells it, the probes' stubs in C and Fortran, the program that each
 * rank runs, the reproducers and the manual's table all follow from this.
 */
public final class Procedure {
    /** What the parameters do not tell. */
    public enum Trait {
        /** The probe can make it through the Fortran interfaces, in the forms that all three of them have. */
        IN_FORTRAN,
        /** MPI-3.0 lacks it. That edition is not judged, but the probe builds with it. */
        AFTER_3_0,
        /** The probe has it only when it is built for the standard ABI. */
        STANDARD_ABI,
        /** It holds no lock and leaves no message behind, so a process can go on after a crash in it. */
        LOCAL,
        /** Its persistent form takes no hints. */
        POINT_TO_POINT,
        /** It is not MPI's. Each probe has it, and a reproducer brings it along. */
        ROUTINE
    }

    private static final Formal INFO = Formal.parse("info:INFO=INFO_NULL");
    private static final Formal REQUEST = Formal.parse(">request:REQUEST");

    private final String name;
    private final List<Formal> plain;
    private final Map<Form, Edition> forms;
    private final Set<Trait> traits;
    private final Map<Form, List<Formal>> formals = new EnumMap<>(Form.class);
    private final Map<Form, String> names = new EnumMap<>(Form.class);

    /** Reads a name and then the parameters, as {@link Formal#parse} has them, with spaces between. */
    Procedure(String description, Map<Form, Edition> forms, Set<Trait> traits) {
        List<String> words = Declaration.words(description);
        this.name = words.get(0);
        this.plain = words.stream().skip(1).map(Formal::parse).toList();
        this.forms = Collections.unmodifiableMap(new EnumMap<>(forms));
        this.traits = Set.copyOf(traits);
        for (Form form : forms.keySet()) {
            List<Formal> all = new ArrayList<>(
                    plain.stream().filter(formal -> formal.isIn(form)).toList());
            if (form.timing() == Form.Timing.PERSISTENT && !traits.contains(Trait.POINT_TO_POINT)) {
                all.add(INFO);
            }
            if (form.timing() != Form.Timing.BLOCKING) {
                all.add(REQUEST);
            }
            formals.put(form, List.copyOf(all));
            names.put(form, form.cName(name));
        }
    }

    /** One that has only its plain form. */
    static Procedure of(String description, Trait... traits) {
        return of(description, Edition.MPI_3_1, traits);
    }

    static Procedure of(String description, Edition since, Trait... traits) {
        Set<Trait> all = EnumSet.noneOf(Trait.class);
        all.addAll(List.of(traits));
        return new Procedure(description, Map.of(Form.PLAIN, since), all);
    }

    /** Those that programs call: the ones that a case can name, and the ones that prepare, complete and observe these. */
    public static List<Procedure> all() {
        return Stream.concat(
                        Auxiliary.all().stream(),
                        Arrays.stream(Call.values())
                                .flatMap(call -> Stream.concat(call.procedure().stream(), call.end().stream())))
                .toList();
    }

    /** That of its plain form in C. */
    public String name() {
        return name;
    }

    public String name(Form form) {
        return names.getOrDefault(form, name);
    }

    /** Each with the first edition that has it. */
    public Map<Form, Edition> forms() {
        return forms;
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isInFortran(Form form) {
        return is(Trait.IN_FORTRAN) && forms.get(form) == Edition.MPI_3_1;
    }

    public List<Formal> formals(Form form) {
        return formals.getOrDefault(form, plain);
    }

    public Formal formal(String parameter) {
        for (Formal formal : plain) {
            if (formal.name().equals(parameter)) {
                return formal;
            }
        }
        throw new IllegalArgumentException(name + " has no parameter " + parameter);
    }

    /** The buffer from which data goes. */
    public Formal source() {
        return buffer(Formal.Direction.OUT);
    }

    /** The buffer in which data arrives, which may be the same. */
    public Formal destination() {
        return buffer(Formal.Direction.IN);
    }

    private Formal buffer(Formal.Direction never) {
        return plain.stream()
                .filter(formal -> formal.sort() == Sort.BUFFER && formal.direction() != never)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return name;
    }
}
