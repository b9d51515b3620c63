package org.mpiconform.model.rule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Readings;

/**
 * One run of the model over a program: its circumstances, and what each rank has made so far.
 *
 * <p>Where the standard leaves a choice, the run takes the one that the library was seen to make. A run that is
 * <i>following</i> also adopts the library's wrong or free sizes and bounds.
 */
public final class Execution {
    /** What one rank keeps of one kind. */
    record State(int rank, Class<?> type, Object value) {}

    final Program program;
    final Platform platform;
    final Edition edition;
    final Capacity capacity;
    final Readings readings;
    final Outcomes said;
    final boolean following;
    final boolean throughJava;
    final long undefined;
    final Map<Integer, List<Plan>> given;
    /** By step, then by rank. */
    final Object[] made;

    final List<State> states = new ArrayList<>(1);
    final Map<Integer, List<Plan>> plans = new HashMap<>(2);
    /** For each step that the ranks made together, their answers. */
    final Map<Integer, List<Answer>> joint = new HashMap<>();

    boolean listened;

    public Execution(
            Program program,
            Platform platform,
            Edition edition,
            Capacity capacity,
            Readings readings,
            Outcomes said,
            boolean following,
            Map<Integer, List<Plan>> given) {
        this.given = given;
        this.program = program;
        this.platform = platform;
        this.undefined = platform.constant("UNDEFINED");
        this.throughJava = platform.isJavaBinding();
        this.edition = edition;
        this.capacity = capacity;
        this.readings = readings;
        this.said = said;
        this.following = following;
        this.made = new Object[program.steps().size() * program.ranks()];
    }

    public Invocation invocation(int step, int rank) {
        return new Invocation(this, step, rank);
    }

    /** For each step that asked for memory, the plans of the ranks in order. */
    public Map<Integer, List<Plan>> plans() {
        return plans;
    }

    /** Whether a rule has asked what the library said. */
    public boolean listened() {
        return listened;
    }

    /** Visits what the steps have made, in their order. */
    public void forEachMade(Consumer<Object> visitor) {
        for (Object each : made) {
            if (each != null) {
                visitor.accept(each);
            }
        }
    }
}
