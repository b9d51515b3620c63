package org.mpiconform.cases.shrink;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.mpiconform.cases.Architecture;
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
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NamedPair;
import org.mpiconform.model.standard.Clause;

/** What is special about a case. */
public final class Features {
    private static final long LONG_BYTES = 512;
    private static final long HUGE_BLOCK = 1 << 24;

    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final Set<Feature> named = new TreeSet<>();
    private long copies;

    private Features(Step only) {
        noteCall(only);
        traits.addAll(FileFeatures.ofCall(only.call()));
    }

    private Features(Program program, List<Trace> traces) {
        note(program.ranks() > 1, Trait.RANKS);
        note(program.ranks() > 2, Trait.THREE_RANKS);
        boolean usesFile = false;
        for (Step step : program.steps()) {
            usesFile |= step.call().usesFile();
            noteCall(step);
            for (List<Value> arguments : step.arguments()) {
                for (int i = 0; i < arguments.size(); i++) {
                    Parameter parameter = step.call().parameters().get(i);
                    noteArgument(step, parameter, arguments.get(i));
                    note(
                            (parameter.sort() == Sort.TYPE || step.call().isConstructor())
                                    && !arguments
                                            .get(i)
                                            .equals(step.arguments().get(0).get(i)),
                            Trait.UNLIKE_RANKS);
                }
            }
        }
        Trace trace = traces.get(0);
        trace.types().forEach(map -> traits.addAll(TypeFeatures.of(map)));
        trace.types().forEach(map -> note(map.size().multiply(copies).bitLength() >= Integer.SIZE, Trait.LARGE));
        trace.plans().values().forEach(plans -> plans.forEach(plan -> note(plan.data() >= LONG_BYTES, Trait.LONG)));
        if (usesFile) {
            traits.addAll(FileFeatures.of(program, trace));
        }
        note(traits.contains(Trait.PAIR), Trait.DERIVED);
        if (traits.contains(Trait.MIXED)) {
            named.removeIf(feature -> feature.trait() == Trait.BASIC && !feature.isSpecial());
        }
    }

    /** In the order of {@link Trait}. */
    public static List<Feature> of(Case subject, Model model) {
        Program program = subject.program();
        return of(program, model.expect(program));
    }

    public static List<Feature> of(Program program, List<Trace> traces) {
        return new Features(program, traces).list();
    }

    /** The same, and then the arguments that are not among the plainest numbers. */
    public static List<Feature> withValues(Program program, List<Trace> traces) {
        return Stream.concat(of(program, traces).stream(), TypeFeatures.values(program, traces.get(0)))
                .distinct()
                .toList();
    }

    private List<Feature> list() {
        return Stream.concat(named.stream(), traits.stream().map(Feature::of))
                .sorted()
                .toList();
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

    /** The features that only repeat the name of a step's call. */
    public static List<Feature> impliedBy(Step step) {
        return new Features(step)
                .list().stream()
                        .filter(feature -> feature.trait() != Trait.BINDING
                                && (!feature.trait().isGuarded() || feature.trait() == Trait.BY_KIND))
                        .toList();
    }

    /** The traits that shrinking may not bring in. */
    public static Set<Trait> guarded(Program program, List<Trace> traces) {
        Features features = new Features(program, traces);
        for (Trace other : traces.subList(1, traces.size())) {
            features.note(!bounds(other).equals(bounds(traces.get(0))), Trait.DISPUTABLE);
        }
        features.traits.removeIf(trait -> !trait.isGuarded() || trait == Trait.PAIR);
        return features.traits;
    }

    private static List<Range> bounds(Trace trace) {
        return trace.types().stream().map(map -> map.bounds().range()).toList();
    }

    private void note(boolean present, Trait trait) {
        if (present) {
            traits.add(trait);
        }
    }

    private void noteCall(Step step) {
        Call call = step.call();
        note(step.form().isWide(), Trait.WIDE_FORM);
        note(step.form().timing() == Form.Timing.NONBLOCKING, Trait.NONBLOCKING_CALL);
        note(step.form().timing() == Form.Timing.PERSISTENT, Trait.PERSISTENT);
        if (call.flow().isPresent()
                || call.transfer() != Transfer.NONE
                || step.form().timing() != Form.Timing.BLOCKING) {
            named.add(Feature.of(Trait.CALL, step.form().narrow().cName(call.cName())));
        }
        if (step.binding() != Binding.C) {
            named.add(Feature.of(Trait.BINDING, step.binding().title()));
        }
        if (call.result() == Sort.WINDOW || call == Call.WIN_ATTACH) {
            step.arguments().stream()
                    .flatMap(List::stream)
                    .forEach(value -> note(value instanceof Value.Num n && n.value() > Integer.MAX_VALUE, Trait.LARGE));
            note(step.arguments().stream().anyMatch(arguments -> arguments.indexOf(Value.of(0)) == 0), Trait.NO_MEMORY);
        }
        note(call == Call.OP_CREATE && step.arguments().get(0).contains(Value.of(0)), Trait.NOT_COMMUTATIVE);
        traitOf(call).ifPresent(traits::add);
        note(call.isConstructor() && !traitOf(call).equals(Optional.of(Trait.BY_KIND)), Trait.DERIVED);
    }

    private static Optional<Trait> traitOf(Call call) {
        return Optional.ofNullable(
                switch (call) {
                    case VECTOR, HVECTOR -> Trait.VECTOR;
                    case INDEXED, HINDEXED, INDEXED_BLOCK, HINDEXED_BLOCK -> Trait.INDEXED;
                    case STRUCT -> Trait.STRUCT;
                    case SUBARRAY -> Trait.SUBARRAY;
                    case DARRAY -> Trait.DARRAY;
                    case DUP -> Trait.DUPLICATE;
                    case WIN_ALLOCATE -> Trait.ALLOCATED;
                    case WIN_ALLOCATE_SHARED -> Trait.SHARED_WINDOW;
                    case WIN_CREATE_DYNAMIC -> Trait.DYNAMIC;
                    case VALUE_INDEX -> Trait.PAIR;
                    case TYPE_MEMBER -> Trait.DECODED;
                    case STATUS_SET_CANCELLED -> Trait.CANCELLED;
                    case COMM_SPLIT -> Trait.SUBCOMMUNICATOR;
                    case INTERCOMM_CREATE -> Trait.INTER;
                    case CART_CREATE -> Trait.GRID;
                    case DIST_GRAPH_CREATE_ADJACENT -> Trait.GRAPH;
                    case OP_CREATE -> Trait.USER_OPERATION;
                    case PROBE -> Trait.PROBE;
                    case STATUS_SET_ELEMENTS -> Trait.SET_STATUS;
                    case GET_ADDRESS -> Trait.ABSOLUTE;
                    case F90_INTEGER, F90_REAL, F90_COMPLEX, MATCH_SIZE -> Trait.BY_KIND;
                    default -> null;
                });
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
            note(
                    parameter.name().endsWith("displs")
                            && !array.items().isEmpty()
                            && array.items().stream().allMatch(item -> item instanceof Value.Num at && at.value() > 0),
                    Trait.LATE_START);
            if (parameter.name().equals("displacements")) {
                traits.addAll(TypeFeatures.ofBlocks(array.items()));
            }
        } else if (value instanceof Value.Num number) {
            noteNumber(step.call(), parameter, number.value());
        } else if (parameter.sort() == Sort.TYPE
                && !(value.equals(Value.DATATYPE_NULL) && step.call().flow().isPresent())
                && value instanceof Value.Sym symbol) {
            noteType(symbol.name());
        }
    }

    private void noteNumber(Call call, Parameter parameter, long number) {
        String name = parameter.name();
        note(
                number < 0 && parameter.sort() != Sort.OFFSET && !name.equals("extent"),
                name.equals(Feature.STRIDE) ? Trait.NEGATIVE_STRIDE : Trait.NEGATIVE_DISPLACEMENT);
        note(number >= HUGE_BLOCK && call == Call.DARRAY, Trait.HUGE_BLOCKS);
        note(
                number != 0 && parameter.optional(),
                name.equals("spare") ? Trait.SPARE : call == Call.WIN_CREATE ? Trait.UNALIGNED_BASE : Trait.POSITION);
        // A constructor's own count of zero shows as an empty type.
        boolean count = !call.isConstructor() && (name.endsWith("count") || name.endsWith("counts"));
        note(number == 0 && (count || name.equals("blocklengths")), Trait.ZERO_COUNT);
        note(number > 1 && count, Trait.COPIES);
        copies = count ? Math.max(copies, number) : copies;
    }

    private void noteType(String symbol) {
        Optional<NamedPair> pair = NamedPair.withSymbol(symbol);
        if (pair.isPresent()) {
            traits.add(Trait.PAIR);
            note(pair.get().value() != pair.get().index(), Trait.MIXED);
            note(
                    Architecture.REFERENCE.size(pair.get().value())
                            != Architecture.REFERENCE.size(pair.get().index()),
                    Trait.GAPS);
        } else if (!symbol.equals(Named.INT.name())) {
            named.add(Feature.of(Trait.BASIC, "MPI_" + symbol));
        }
    }

    private void noteChoice(Sort sort, String name) {
        switch (sort) {
            case OP -> named.add(Feature.of(Trait.OPERATION, "MPI_" + name));
            case PEER -> traits.add(Trait.NULL_PEER);
            case MEANWHILE -> traits.add(name.equals("FREE_TYPES") ? Trait.FREED : Trait.SECOND_CALL);
            default -> named.add(Feature.of(Trait.EPOCH, name));
        }
    }
}
