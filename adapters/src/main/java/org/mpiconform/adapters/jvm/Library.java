package org.mpiconform.adapters.jvm;

import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Values;

/** One rank of a library with a Java interface, as the Java probe drives it. */
public interface Library {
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

    int rank();

    int size();

    /** Whether all ranks say yes. */
    boolean all(boolean yes);

    /** Makes the call that ends the use of the library, if it has one. */
    default void finish() {}

    /** The reason for not making a call that needs something which the library lacks. */
    Skip lacks(String what);

    /** The statements that make a call, in the syntax of {@link Spelling}; empty if the library has no such call. */
    Optional<String> spelling(Procedure procedure, Form form);

    /** A class that a spelling names. */
    Class<?> type(String name, Form form);

    /** By the standard's name, with null for a null handle. A callback that records tells {@code deleted} of each value. */
    @Nullable
    Object constant(String name, LongConsumer deleted);

    /** {@code packed} memory is only ever passed to the library. */
    Address allocate(long size, boolean packed);

    /** Tells the functions of user operations where the entries of one copy lie. */
    default void operateOn(@Nullable Object datatype, Values.Operands entries) {
        throw lacks("user operations");
    }

    /** What a method has returned, with a pointer as an {@link Address}. */
    default Object adopt(Object result) {
        return result;
    }

    /** What to throw for an exception of the library's. */
    RuntimeException raised(Throwable cause);

    default boolean isNull(@Nullable Object handle) {
        return handle == null;
    }

    /** The name of a predefined type that has one, without {@code MPI_}. */
    Optional<String> nameOf(Object type);

    /** Whether a type that the library has returned is the caller's to free. */
    boolean isDerived(Object type);
}
