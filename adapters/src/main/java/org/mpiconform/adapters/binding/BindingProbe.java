package org.mpiconform.adapters.binding;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mpiconform.adapters.builtin.JavaGreeting;
import org.mpiconform.adapters.jvm.Agreement;
import org.mpiconform.adapters.jvm.Interpreter;
import org.mpiconform.adapters.jvm.JavaProbe;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;

/** One rank, started by the launcher with the arguments of the C probe. */
public final class BindingProbe implements Interpreter {
    private final Api world = Api.named("COMM_WORLD");
    private final Api control;
    private final int size;

    private BindingProbe() {
        world.call("setErrhandler", Api.named("ERRORS_RETURN"));
        Api.named("COMM_SELF").call("setErrhandler", Api.named("ERRORS_RETURN"));
        control = world.call("dup");
        size = (int) world.call("getSize").number();
    }

    public static void main(String[] arguments) throws IOException {
        try {
            Api.type("MPI").call("Init", (Object) arguments);
        } catch (IllegalStateException | LinkageError e) {
            System.err.println("Open MPI's Java bindings do not load ("
                    + Objects.requireNonNullElse(e.getCause(), e).getMessage()
                    + "); they need mpi.jar, and libmpi_java.so beside it or in the library's lib folder");
            System.exit(1);
        }
        BindingProbe probe = new BindingProbe();
        String rank = "." + probe.world.call("getRank").number();
        try (InputStream requests = new FileInputStream(arguments[0] + rank);
                OutputStream replies = new FileOutputStream(arguments[1] + rank, true)) {
            new JavaProbe(probe, replies, () -> arguments[2], true).serve(requests);
        }
    }

    @Override
    public void finish() {
        Api.type("MPI").call("Finalize");
    }

    /** Java fixes the sizes of its types, and they are those of the built-in implementation. */
    @Override
    public List<String> greeting() {
        Api version = Api.type("MPI").call("getVersion");
        String library =
                Api.type("MPI").call("getLibVersion").target().toString().replaceFirst("(?s),.*", "");
        List<String> lines = new ArrayList<>(List.of(
                Wire.line(
                        "hello " + Wire.VERSION + " " + size + " "
                                + version.call("getVersion").number() + " "
                                + version.call("getSubVersion").number(),
                        new Value.Text(library + " through its Java bindings")),
                "constant JAVA_BINDING 1"));
        Stream.of(
                        "UNDEFINED",
                        "MAX_OBJECT_NAME",
                        "ORDER_C",
                        "ORDER_FORTRAN",
                        "DISTRIBUTE_BLOCK",
                        "DISTRIBUTE_CYCLIC",
                        "DISTRIBUTE_NONE",
                        "DISTRIBUTE_DFLT_DARG")
                .forEach(name -> lines.add("constant " + name.replaceAll("ORDER_|DISTRIBUTE_|_DARG", "") + " "
                        + Api.named(name).number()));
        lines.addAll(JavaGreeting.platform(false));
        return lines;
    }

    @Override
    public Function<Interpreter.Request, List<Value>> begin(Agreement agreement, Supplier<String> files) {
        BoundCase state = new BoundCase(world, agreement, files);
        return request -> {
            if (request.binding().isFortran() || request.form() == Form.C) {
                throw BoundStep.inexpressible("Fortran or large-count calls");
            }
            BoundStep step = new BoundStep(state, request);
            Call call = request.call();
            if (call.procedure().isPresent()) {
                throw new Interpreter.Skip("the probe does not make " + call.word() + " through the Java bindings");
            }
            return call.usesFile()
                    ? BoundFiles.make(step)
                    : call.usesWindow()
                            ? BoundWindows.make(step)
                            : call.movesData() ? new BoundMessages(step).make() : BoundTypes.make(step);
        };
    }

    @Override
    public boolean all(boolean yes) {
        int[] least = {yes ? 1 : 0};
        if (size > 1) {
            control.call("allReduce", least, 1, Api.named("INT"), Api.named("MIN"));
        }
        return least[0] == 1;
    }
}
