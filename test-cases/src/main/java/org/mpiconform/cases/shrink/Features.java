package org.mpiconform.cases.shrink;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Transfer;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;
import org.mpiconform.model.standard.Clause;

/**
 * What is special about a case. Shrinking removes all that a failure does not need, so shrunk cases with the same
 * features very likely fail for the same cause.
 */
public final class Features {
    private static final int ENTRIES_LOOKED_AT = 64;

    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    /** The basic types that shrinking could not replace by a plain one. */
    private final Set<String> unusual = new TreeSet<>();

    /** Collectives are one family, but each has its own algorithms. */
    private final Set<String> calls = new TreeSet<>();

    private Features(Step only) {
        noteCall(only);
        traits.addAll(FileFeatures.ofCall(only.call()));
    }

    private Features(Program program, List<Trace> traces) {
        note(program.ranks() > 1, Trait.RANKS);
        boolean usesFile = false;
        for (Step step : program.steps()) {
            usesFile |= step.call().usesFile();
            noteCall(step);
            for (List<Value> arguments : step.arguments()) {
                for (int i = 0; i < arguments.size(); i++) {
                    noteArgument(step, step.call().parameters().get(i), arguments.get(i));
                }
            }
        }
        traces.get(0).types().forEach(this::noteType);
        if (usesFile) {
            traits.addAll(FileFeatures.of(program, traces.get(0)));
        }
        if (traits.contains(Trait.HOLES)) {
            // What counts in a view is its shape, however it was made.
            traits.removeAll(EnumSet.range(Trait.VECTOR, Trait.DUPLICATE));
            traits.remove(Trait.RESIZED);
        }
    }

    private static List<Range> bounds(Trace trace) {
        List<Range> bounds = new ArrayList<>();
        trace.types().forEach(map -> bounds.add(map.bounds().range()));
        return bounds;
    }

    /** Short phrases in a fixed order. */
    public static List<String> of(Case shrunk, Model model) {
        Program program = shrunk.program();
        return of(program, model.expect(program));
    }

    public static List<String> of(Program program, List<Trace> traces) {
        Features features = new Features(program, traces);
        List<String> phrases = new ArrayList<>(features.calls);
        phrases.addAll(features.unusual);
        features.traits.forEach(trait -> phrases.add(trait.phrase));
        return phrases;
    }

    /** Whether a case makes a call in Fortran, or uses a type whose layout the Fortran compiler decides. */
    public static boolean involveFortran(Case subject) {
        return subject.statements().stream()
                .flatMap(statement -> statement.call().all())
                .anyMatch(part -> part instanceof Expr.Apply apply
                        ? apply.binding().isFortran()
                                || apply.call().clause() == Clause.F90
                                || apply.call() == Call.MATCH_SIZE
                        : NamedPair.withSymbol(part.toString())
                                .map(NamedPair::value)
                                .or(() -> Named.withSymbol(part.toString()))
                                .filter(Named::isFortran)
                                .isPresent());
    }

    /** The phrases that only repeat the name of a step's call. */
    public static List<String> impliedBy(Step step) {
        Features features = new Features(step);
        return Stream.concat(
                        features.calls.stream(),
                        features.traits.stream()
                                .filter(trait -> trait.role == Trait.Role.NAMES)
                                .map(trait -> trait.phrase))
                .toList();
    }

    /** The traits that shrinking may not bring in. */
    public static Set<Trait> corners(Program program, List<Trace> traces) {
        Features features = new Features(program, traces);
        traces.get(0).types().forEach(features::noteCorners);
        for (Trace other : traces.subList(1, traces.size())) {
            features.note(!bounds(other).equals(bounds(traces.get(0))), Trait.DISPUTABLE);
        }
        features.traits.removeIf(trait -> trait.role == Trait.Role.NAMES);
        return features.traits;
    }

    private void note(boolean present, Trait trait) {
        if (present) {
            traits.add(trait);
        }
    }

    private void noteCall(Step step) {
        note(step.form().isWide(), Trait.WIDE_FORM);
        note(step.form().timing() == Form.Timing.NONBLOCKING, Trait.NONBLOCKING_CALL);
        note(step.form().timing() == Form.Timing.PERSISTENT, Trait.PERSISTENT);
        if (step.call().flow().isPresent() || (step.call().transfer() != Transfer.NONE && step.call() != Call.PUT)) {
            calls.add(step.call().cName());
        }
        if (step.binding() != Binding.C) {
            unusual.add(step.binding().title());
        }
        if (step.call().result() == Sort.WINDOW || step.call() == Call.WIN_ATTACH) {
            step.arguments().stream()
                    .flatMap(List::stream)
                    .forEach(value -> note(value instanceof Value.Num n && n.value() > Integer.MAX_VALUE, Trait.LARGE));
            note(step.arguments().stream().anyMatch(arguments -> arguments.indexOf(Value.of(0)) == 0), Trait.NO_MEMORY);
        }
        switch (step.call()) {
            case VECTOR, HVECTOR -> traits.add(Trait.VECTOR);
            case INDEXED, HINDEXED, INDEXED_BLOCK, HINDEXED_BLOCK -> traits.add(Trait.INDEXED);
            case STRUCT -> traits.add(Trait.STRUCT);
            case SUBARRAY -> traits.add(Trait.SUBARRAY);
            case DARRAY -> traits.add(Trait.DARRAY);
            case DUP -> traits.add(Trait.DUPLICATE);
            case WIN_ALLOCATE -> traits.add(Trait.ALLOCATED);
            case WIN_ALLOCATE_SHARED -> traits.add(Trait.SHARED_WINDOW);
            case WIN_CREATE_DYNAMIC -> traits.add(Trait.DYNAMIC);
            case VALUE_INDEX -> traits.add(Trait.PAIR);
            case TYPE_MEMBER -> traits.add(Trait.DECODED);
            case STATUS_SET_CANCELLED -> traits.add(Trait.CANCELLED);
            case COMM_SPLIT -> traits.add(Trait.SUBCOMMUNICATOR);
            case INTERCOMM_CREATE -> traits.add(Trait.INTER);
            case CART_CREATE -> traits.add(Trait.GRID);
            case DIST_GRAPH_CREATE_ADJACENT -> traits.add(Trait.GRAPH);
            case OP_CREATE -> {
                traits.add(Trait.USER_OPERATION);
                note(step.arguments().get(0).contains(Value.of(0)), Trait.NOT_COMMUTATIVE);
            }
            case PROBE -> traits.add(Trait.PROBE);
            case RESIZED -> traits.add(Trait.RESIZED);
            case STATUS_SET_ELEMENTS -> traits.add(Trait.SET_STATUS);
            case GET_ADDRESS -> traits.add(Trait.ABSOLUTE);
            case F90_INTEGER, F90_REAL, F90_COMPLEX, MATCH_SIZE -> unusual.add("a type chosen by Fortran kind");
            default -> {}
        }
    }

    private void noteArgument(Step step, Parameter parameter, Value value) {
        if (value.equals(Value.IN_PLACE)) {
            traits.add(Trait.IN_PLACE);
        } else if (parameter.sort() == Sort.OP || parameter.sort().isChoice()) {
            if (value instanceof Value.Sym symbol
                    && !symbol.name().equals(parameter.sort().symbols().get(0))) {
                noteChoice(parameter.sort(), symbol.name());
            }
        } else if (value instanceof Value.Items array) {
            array.items().forEach(item -> noteArgument(step, parameter, item));
        } else if (value instanceof Value.Num number) {
            note(number.value() < 0 && parameter.sort() != Sort.OFFSET, Trait.NEGATIVE);
            if (number.value() != 0 && parameter.optional()) {
                traits.add(
                        parameter.name().equals("spare")
                                ? Trait.SPARE
                                : step.call() == Call.WIN_CREATE ? Trait.UNALIGNED_BASE : Trait.POSITION);
            }
            // A constructor's own count of zero shows as an empty type.
            note(
                    number.value() == 0
                            && (parameter.name().equals("blocklengths")
                                    || (!step.call().isConstructor()
                                            && parameter.name().matches(".*counts?"))),
                    Trait.ZERO_COUNT);
        } else if (parameter.sort() == Sort.TYPE
                && !(value.equals(Value.DATATYPE_NULL) && step.call().flow().isPresent())
                && value instanceof Value.Sym symbol
                && !Kin.isPlain(symbol.name())) {
            Optional<NamedPair> pair = NamedPair.withSymbol(symbol.name());
            note(pair.isPresent(), Trait.PAIR);
            note(pair.filter(p -> p.value() != p.index()).isPresent(), Trait.MIXED);
            String basic = pair.map(p -> p.value().name()).orElse(symbol.name());
            if (!Kin.isPlain(basic)) {
                unusual.add("MPI_" + basic);
            }
        }
    }

    private void noteChoice(Sort sort, String name) {
        switch (sort) {
            case OP -> unusual.add("MPI_" + name);
            case PEER -> traits.add(Trait.NULL_PEER);
            case MEANWHILE -> unusual.add(name.equals("FREE_TYPES") ? "a freed type" : "a second call under way");
            default -> unusual.add(name.equals("PSCW") ? "post and start" : "a " + name.toLowerCase(Locale.ROOT));
        }
    }

    private void noteType(TypeMap map) {
        note(map.census().types().size() > 1, Trait.MIXED);
        note(map.trueBounds() == null, Trait.EMPTY);
        note(map.size().max(map.extent().abs()).bitLength() >= Integer.SIZE, Trait.LARGE);
    }

    /** The traits that do not tell findings apart. */
    private void noteCorners(TypeMap map) {
        Range entries = map.trueBounds();
        note(map.bounds().marked(), Trait.MARKERS);
        note(map.bounds().marked() && map.extent().signum() == 0 && entries != null, Trait.ZERO_EXTENT);
        note(entries != null && map.size().compareTo(entries.extent()) > 0, Trait.OVERLAP);
        note(map.extent().longValue() % map.census().alignment() != 0, Trait.MISALIGNED);
        int[] seen = {0};
        map.shape().walk(0, (type, displacement) -> {
            note(displacement % type.layout().alignment() != 0, Trait.MISALIGNED);
            return ++seen[0] < ENTRIES_LOOKED_AT;
        });
    }
}
