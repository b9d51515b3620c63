package org.mpiconform.adapters.jvm;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;

/** One rank of a library, as the Java probe drives it. */
public interface Interpreter {
    /** One step as it was requested. The last argument of a call that moves data is its plan. */
    record Request(int index, Call call, Form form, Binding binding, List<Value> arguments) {}

    /** The probe does not make a call. */
    final class Skip extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Skip(String reason) {
            super(reason, null, false, false);
        }
    }

    /** The library raised an error, whose class is the message. */
    final class Raised extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Raised(String errorClass) {
            super(errorClass, null, false, false);
        }
    }

    List<String> greeting();

    /** Starts a case, and returns what makes its steps and gives their outputs. The names of its files start with {@code files}. */
    Function<Request, List<Value>> begin(Agreement agreement, Supplier<String> files);

    /** Whether all ranks say yes. */
    boolean all(boolean yes);

    /** Makes the call that ends the use of the library, if it has one. */
    default void finish() {}
}
