package org.mpiconform.adapters.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.Layer;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.binding.BindingProbe;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Value;

/** Open MPI through its Java bindings, in a JVM on each rank. */
final class BindingTarget implements Target {
    private static final String SETTING = "MPI_CONFORM_MPI_JAR";

    static final String NO_JAR = "Open MPI's mpi.jar was not found; name it with --mpi-jar FILE or " + SETTING
            + ". An Open MPI that is configured with --enable-mpi-java has it in its lib folder";

    private final NativeTarget library;
    private final Path jar;
    private final List<String> program;

    BindingTarget(
            NativeTarget library, Installation installation, TargetRequest request, Map<String, String> environment) {
        this.library = library;
        Path lib = lib(installation);
        this.jar = jar(installation, request.mpiJar(), environment).orElseThrow(() -> new CannotRun(NO_JAR));
        String classes = Stream.concat(
                        Arrays.stream(System.getProperty("java.class.path").split(":", -1))
                                .map(entry -> Path.of(entry).toAbsolutePath()),
                        Stream.of(jar))
                .map(Path::toString)
                .collect(Collectors.joining(":"));
        this.program = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xmx1g",
                "-XX:CompressedClassSpaceSize=64m",
                "-XX:+SuppressFatalErrorMessage",
                "-XX:-CreateCoredumpOnCrash",
                "-Djava.library.path=" + jar.getParent() + ":" + lib + ":" + System.getProperty("java.library.path"),
                "-cp",
                classes,
                BindingProbe.class.getName());
    }

    private static Path lib(Installation installation) {
        return Path.of(installation.compiler().get(0)).resolveSibling("../lib").normalize();
    }

    static Optional<Path> jar(Installation installation, Optional<Path> given, Map<String, String> environment) {
        return given.or(() -> Optional.ofNullable(environment.get(SETTING)).map(Path::of))
                .or(() -> Stream.of(lib(installation).resolve("mpi.jar"), Path.of("/usr/share/java/mpi.jar"))
                        .filter(Files::isRegularFile)
                        .findFirst())
                .filter(Files::isRegularFile)
                .map(Path::toAbsolutePath);
    }

    @Override
    public Connection connect(int ranks, boolean forking) {
        return library.launchOther(program, ranks);
    }

    @Override
    public Duration startLimit() {
        return library.startLimit();
    }

    @Override
    public boolean canFork() {
        return false;
    }

    @Override
    public List<String> compilerFacts() {
        return List.of(Wire.line("no-fortran", new Value.Text("the Java bindings have no Fortran types")));
    }

    @Override
    public Map<String, String> setup() {
        Map<String, String> setup = new LinkedHashMap<>(library.setup());
        setup.put("mpi-jar", jar.toString());
        return setup;
    }

    @Override
    public Optional<Layer> layer() {
        return Optional.of(new Layer(Layer.Kind.BINDING, () -> library, List.of()));
    }
}
