package org.mpiconform.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.file.View;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.model.rule.Execution;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Readings;
import org.mpiconform.model.status.Status;
import org.mpiconform.model.window.Window;

/**
 * The standard for one platform and edition.
 *
 * @param rulings readings that are taken as settled, so that the others of their questions are wrong
 */
public record Model(Platform platform, Edition edition, Set<Reading> rulings, Capacity capacity) {
    /** The model against which case files state their answers. */
    public static final Model REFERENCE = new Model(ReferencePlatform.X86_64, Edition.LATEST);

    private static final int VAST_BITS = 25;

    public Model(Platform platform, Edition edition, Set<Reading> rulings) {
        this(platform, edition, rulings, Capacity.UNLIMITED);
    }

    public Model(Platform platform, Edition edition) {
        this(platform, edition, Set.of());
    }

    public Model with(Capacity other) {
        return new Model(platform, edition, rulings, other);
    }

    /** What the standard expects before any library has spoken, under each combination of readings, the literal first. */
    public List<Trace> expect(Program program) {
        List<Trace> traces = new ArrayList<>(1);
        Outcomes nothing = new Outcomes(program);
        return Readings.explore(readings -> {
            Trace trace = trace(
                    program,
                    readings,
                    nothing,
                    false,
                    traces.isEmpty() ? Map.of() : traces.get(0).plans());
            traces.add(trace);
            return trace;
        });
    }

    /** The same under the rulings, given the choices that a library made where the standard lets it choose. */
    public List<Trace> expect(Script script, Outcomes said) {
        return Readings.explore(rulings, readings -> trace(script.program(), readings, said, false, script.plans()));
    }

    /** The same, sparing the work where what {@link #expect(Program)} has given still holds. */
    public List<Trace> expect(Script script, List<Trace> planned, Outcomes said) {
        return holdsAnyway(planned) ? planned : expect(script, said);
    }

    /** Whether what {@link #expect(Program)} has given holds whatever a library says. */
    private boolean holdsAnyway(List<Trace> planned) {
        boolean holds = rulings.isEmpty() && planned.get(0).stop().isEmpty();
        for (Trace trace : planned) {
            holds &= !trace.listens();
        }
        return holds;
    }

    /** What follows if the sizes and bounds that a library reported are taken at their word. */
    public List<Trace> follow(Script script, Outcomes said) {
        return Readings.explore(rulings, readings -> trace(script.program(), readings, said, true, script.plans()));
    }

    private Trace trace(
            Program program, Readings readings, Outcomes said, boolean following, Map<Integer, List<Plan>> given) {
        return trace(
                program,
                readings,
                new Execution(program, platform, edition, capacity, readings, said, following, given));
    }

    /** The type map that a correct program's last call asks about, under each combination of readings, the literal first. */
    public List<Map.Entry<Set<Reading>, TypeMap>> typeMaps(Program program) {
        int query = program.steps().size() - 2;
        return Readings.explore(readings -> {
                    Execution execution = new Execution(
                            program, platform, edition, capacity, readings, new Outcomes(program), false, Map.of());
                    Trace trace = trace(program, readings, execution);
                    return trace.stop().isPresent()
                            ? Optional.<Map.Entry<Set<Reading>, TypeMap>>empty()
                            : Optional.of(Map.entry(
                                    trace.readings(),
                                    Datatype.of(execution.invocation(query, 0), "datatype")
                                            .map()));
                })
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private static Trace trace(Program program, Readings readings, Execution execution) {
        List<List<Answer>> answers = new ArrayList<>(program.steps().size());
        Stop stop = null;
        for (int step = 0; step < program.steps().size() && stop == null; step++) {
            Answer[] ranks = new Answer[program.ranks()];
            // Every rank is asked even after one has stopped, so that an erroneous call is planned on all of them.
            for (int rank = 0; rank < program.ranks(); rank++) {
                try {
                    ranks[rank] = Rules.apply(execution.invocation(step, rank));
                } catch (Stop.Signal signal) {
                    stop = stop == null ? signal.stop() : stop;
                }
            }
            if (stop == null) {
                answers.add(List.of(ranks));
            }
        }
        Made made = new Made();
        execution.forEachMade(made);
        return new Trace(
                readings.taken(),
                answers,
                Optional.ofNullable(stop),
                execution.plans(),
                made.types,
                made.views,
                made.vast,
                execution.listened());
    }

    /** What a trace keeps of the objects that a program has made. */
    private static final class Made implements Consumer<Object> {
        final List<TypeMap> types = new ArrayList<>(4);
        final List<View> views = new ArrayList<>();
        boolean vast;

        @Override
        public void accept(Object object) {
            if (object instanceof Datatype type) {
                types.add(type.map());
                vast |= type.map().size().bitLength() > VAST_BITS;
            } else if (object instanceof Status status) {
                vast |= status.elements().bitLength() > VAST_BITS;
            } else if (object instanceof Window window) {
                vast |= window.isVast();
            } else if (object instanceof View view) {
                views.add(view);
            }
        }
    }

    /** Prepares a program for a probe: as much of it as can be run here, with memory that covers every reading. */
    public Script script(Program program) {
        return script(program, expect(program));
    }

    /** The same from what {@link #expect(Program)} has given. */
    public Script script(Program program, List<Trace> traces) {
        int length = program.steps().size() - 1;
        for (Trace trace : traces) {
            if (trace.stops(Stop.Why.UNSUPPORTED)) {
                length = Math.min(length, trace.answers().size());
            }
        }
        Map<Integer, List<Plan>> plans = new HashMap<>(2);
        for (int step = 0; step < length; step++) {
            if (program.steps().get(step).call().movesData()) {
                List<Plan> covering = covering(traces, step, program.ranks());
                if (covering.isEmpty()) {
                    return new Script(program, step, plans);
                }
                plans.put(step, covering);
            }
        }
        return new Script(program, length, plans);
    }

    private static List<Plan> covering(List<Trace> traces, int step, int ranks) {
        List<Plan> merged = new ArrayList<>(ranks);
        for (Trace trace : traces) {
            List<Plan> plans = trace.plans().get(step);
            for (int rank = 0; plans != null && plans.size() == ranks && rank < ranks; rank++) {
                if (rank == merged.size()) {
                    merged.add(plans.get(rank));
                } else {
                    merged.set(rank, merged.get(rank).covering(plans.get(rank)));
                }
            }
        }
        return Plan.inStep(merged);
    }
}
