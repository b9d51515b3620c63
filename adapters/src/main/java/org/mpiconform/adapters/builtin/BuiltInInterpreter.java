package org.mpiconform.adapters.builtin;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.mpiconform.adapters.jvm.Agreement;
import org.mpiconform.adapters.jvm.Interpreter;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.MpiException;

/** One rank of the built-in implementation. */
final class BuiltInInterpreter implements Interpreter {
    private final Communicator world;
    private final Communicator control;

    BuiltInInterpreter(Communicator world) {
        this.world = world;
        this.control = world.dup();
    }

    @Override
    public List<String> greeting() {
        return JavaGreeting.lines(world.size());
    }

    @Override
    public Function<Interpreter.Request, List<Value>> begin(Agreement agreement, Supplier<String> files) {
        CaseState state = new CaseState(world, agreement, files);
        return request -> {
            if (request.binding().isFortran()) {
                throw new Interpreter.Skip("the built-in implementation has no Fortran interface");
            }
            state.startStep(request.index());
            try {
                return JavaHandlers.make(new Arguments(state, request.call(), request.form(), request.arguments()));
            } catch (MpiException e) {
                throw new Interpreter.Raised(e.errorClass().name());
            }
        };
    }

    @Override
    public boolean all(boolean yes) {
        return world.size() > 1 ? control.allreduceMin(yes ? 1 : 0) == 1 : yes;
    }
}
