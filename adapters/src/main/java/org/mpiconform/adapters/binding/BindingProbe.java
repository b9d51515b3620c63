package org.mpiconform.adapters.binding;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.builtin.JavaGreeting;
import org.mpiconform.adapters.jvm.Address;
import org.mpiconform.adapters.jvm.JavaProbe;
import org.mpiconform.adapters.jvm.Library;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.language.JavaBinding;

/** One rank, started by the launcher with the arguments of the C probe. */
public final class BindingProbe implements Library {
    private final Class<?> mpi = type("MPI", Form.PLAIN);
    private final Object world;
    private final Object control;

    private BindingProbe(String[] arguments) {
        call(mpi, "Init", (Object) arguments);
        world = field("COMM_WORLD");
        call(world, "setErrhandler", field("ERRORS_RETURN"));
        call(field("COMM_SELF"), "setErrhandler", field("ERRORS_RETURN"));
        control = call(world, "dup");
    }

    public static void main(String[] arguments) throws IOException {
        BindingProbe probe;
        try {
            probe = new BindingProbe(arguments);
        } catch (IllegalStateException | LinkageError e) {
            System.err.println("Open MPI's Java bindings do not load ("
                    + Objects.requireNonNullElse(e.getCause(), e).getMessage()
                    + "); they need mpi.jar, and libmpi_java.so beside it or in the library's lib folder");
            System.exit(1);
            return;
        }
        try (InputStream requests = new FileInputStream(arguments[0] + "." + probe.rank());
                OutputStream replies = new FileOutputStream(arguments[1] + "." + probe.rank(), true)) {
            new JavaProbe(probe, replies, () -> arguments[2], true).serve(requests);
        }
    }

    /** A method that returns nothing gives its receiver. */
    private Object call(Object receiver, String name, Object... arguments) {
        Method method = Arrays.stream((receiver instanceof Class<?> type ? type : receiver.getClass()).getMethods())
                .filter(each -> each.getName().equals(name) && each.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow();
        try {
            return Objects.requireNonNullElse(method.invoke(receiver, arguments), receiver);
        } catch (InvocationTargetException e) {
            throw raised(Objects.requireNonNull(e.getCause()));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private Object field(String name) {
        try {
            return Objects.requireNonNull(mpi.getField(name).get(null));
        } catch (ReflectiveOperationException absent) {
            throw new Skip("the Java bindings have no MPI_" + name);
        }
    }

    @Override
    public void finish() {
        call(mpi, "Finalize");
    }

    /** Java fixes the sizes of its types, and they are those of the built-in implementation. */
    @Override
    public List<String> greeting() {
        Object version = call(mpi, "getVersion");
        String library = call(mpi, "getLibVersion").toString().replaceFirst("(?s),.*", "");
        List<String> lines = new ArrayList<>(List.of(
                Wire.line(
                        "hello " + Wire.VERSION + " " + size() + " " + call(version, "getVersion") + " "
                                + call(version, "getSubVersion"),
                        new Value.Text(library + " through its Java bindings")),
                "constant JAVA_BINDING 1",
                "constant MAX_OBJECT_NAME " + field("MAX_OBJECT_NAME")));
        Stream.of(Sort.PRECISION, Sort.ORDER, Sort.DISTRIBUTION, Sort.DARG)
                .forEach(sort -> sort.symbols()
                        .forEach(symbol -> lines.add("constant " + symbol + " " + field(sort.standardName(symbol)))));
        lines.addAll(JavaGreeting.platform(false));
        return lines;
    }

    @Override
    public int rank() {
        return (Integer) call(world, "getRank");
    }

    @Override
    public int size() {
        return (Integer) call(world, "getSize");
    }

    @Override
    public boolean all(boolean yes) {
        int[] least = {yes ? 1 : 0};
        if (size() > 1) {
            call(control, "allReduce", least, 1, field("INT"), field("MIN"));
        }
        return least[0] == 1;
    }

    @Override
    public Skip lacks(String what) {
        return Place.inexpressible(what);
    }

    @Override
    public Optional<String> spelling(Procedure procedure, Form form) {
        return JavaBinding.spelling(procedure.name(form));
    }

    @Override
    public Class<?> type(String name, Form form) {
        try {
            return Class.forName("mpi." + name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the jar has no class mpi." + name, e);
        }
    }

    /** A key of the bindings copies its values, and has no callback of the program's. */
    @Override
    public @Nullable Object constant(String name, LongConsumer deleted) {
        if (Sort.TYPE.symbols().contains(name)) {
            return field(JavaBinding.type(name).orElseThrow(() -> lacks("a type that Java does not have")));
        }
        return switch (name) {
            case "TYPE_DUP_FN", "TYPE_NULL_DELETE_FN", "WIN_DUP_FN", "WIN_NULL_COPY_FN", "WIN_NULL_DELETE_FN" -> null;
            case "TYPE_NULL_COPY_FN", "add_one", "decline", "record_type", "record_win" ->
                throw lacks("a key with callbacks of the program's choice");
            case "WIN_BASE" -> throw lacks("the address of a buffer");
            default -> field(name) instanceof Integer number ? (Object) (long) number : field(name);
        };
    }

    @Override
    public Address allocate(long size, boolean packed) {
        return Place.allocate(size, packed);
    }

    /** Any other exception than the bindings' own is given by its name. */
    @Override
    public RuntimeException raised(Throwable cause) {
        if (!cause.getClass().getName().equals("mpi.MPIException")) {
            return cause instanceof Error
                    ? new IllegalStateException(cause)
                    : new Raised(cause.getClass().getSimpleName());
        }
        Object errorClass = call(cause, "getErrorClass");
        return new Raised(Arrays.stream(mpi.getFields())
                .map(Field::getName)
                .filter(name -> name.startsWith("ERR_") && field(name).equals(errorClass))
                .findFirst()
                .orElse(errorClass.toString()));
    }

    @Override
    public boolean isNull(@Nullable Object handle) {
        return handle == null
                || (handle instanceof Long
                        ? handle.equals(constant("KEYVAL_INVALID", value -> {}))
                        : call(handle, "isNull").equals(true));
    }

    @Override
    public Optional<String> nameOf(Object type) {
        throw lacks("the identity of a predefined type");
    }

    /** The bindings cannot tell, so what they return is left to them. */
    @Override
    public boolean isDerived(Object type) {
        return false;
    }
}
