package org.mpiconform.adapters.binding;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.adapters.jvm.Interpreter;
import org.mpiconform.model.call.Value;

/** An object or a class of the package {@code mpi}. */
record Api(Object target) {
    static Api type(String name) {
        try {
            return new Api(Class.forName("mpi." + name));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the jar has no class mpi." + name, e);
        }
    }

    private Class<?> owner() {
        return target instanceof Class<?> type ? type : target.getClass();
    }

    /** A static field of {@code mpi.MPI}. */
    static Optional<Api> constant(String name) {
        try {
            return Optional.ofNullable(type("MPI").owner().getField(name).get(null))
                    .map(Api::new);
        } catch (ReflectiveOperationException absent) {
            return Optional.empty();
        }
    }

    static Api named(String name) {
        return constant(name).orElseThrow(() -> new Interpreter.Skip("the Java bindings have no MPI_" + name));
    }

    /** A method that returns nothing gives {@link Void}'s class. */
    Api call(String name, Object... arguments) {
        return invoke(
                Arrays.stream(owner().getMethods())
                        .filter(method -> method.getName().equals(name)),
                name,
                arguments);
    }

    Api make(Object... arguments) {
        return invoke(Arrays.stream(owner().getConstructors()), "constructor", arguments);
    }

    private Api invoke(Stream<? extends Executable> candidates, String name, Object... arguments) {
        Object[] plain = Arrays.stream(arguments)
                .map(each -> each instanceof Api api ? api.target : each)
                .toArray();
        Executable chosen = candidates
                .filter(each -> each.getParameterCount() == plain.length)
                .findFirst()
                .orElseThrow(() ->
                        new Interpreter.Skip("the Java bindings have no " + owner().getSimpleName() + "." + name));
        try {
            Object result = chosen instanceof Method method
                    ? method.invoke(target, plain)
                    : ((Constructor<?>) chosen).newInstance(plain);
            return new Api(Objects.requireNonNullElse(result, Void.class));
        } catch (InvocationTargetException e) {
            throw raised(Objects.requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Any other exception than the bindings' own is given by its name. */
    private static RuntimeException raised(Throwable cause) {
        if (!cause.getClass().getName().equals("mpi.MPIException")) {
            return cause instanceof Error
                    ? new IllegalStateException(cause)
                    : new Interpreter.Raised(cause.getClass().getSimpleName());
        }
        Api errorClass = new Api(cause).call("getErrorClass");
        return new Interpreter.Raised(Arrays.stream(type("MPI").owner().getFields())
                .map(field -> field.getName())
                .filter(name -> name.startsWith("ERR_") && constant(name).equals(Optional.of(errorClass)))
                .findFirst()
                .orElse(errorClass.target.toString()));
    }

    boolean isNothing() {
        return target.equals(Void.class);
    }

    long number() {
        return ((Number) target).longValue();
    }

    /** A number that may be {@code MPI_UNDEFINED}. */
    Value count() {
        return number() == named("UNDEFINED").number() ? Value.UNDEFINED : Value.of(number());
    }

    Value text() {
        return new Value.Text(target.toString());
    }
}
