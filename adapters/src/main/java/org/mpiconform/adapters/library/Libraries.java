package org.mpiconform.adapters.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.builtin.BuiltInTarget;
import org.mpiconform.adapters.host.Host;

/** Turns requests for libraries into targets. */
public final class Libraries {
    private final Host host;
    private final Map<String, String> environment;
    private final Cache cache;
    private final Consumer<String> notices;
    private @Nullable Installed installed;

    /** {@code notices} is told of work that takes a while. */
    public Libraries(Host host, Map<String, String> environment, Consumer<String> notices) {
        this.host = host;
        this.environment = environment;
        this.cache = Cache.of(environment);
        this.notices = notices;
    }

    private Installed installed() {
        if (installed == null) {
            installed = new Installed(host);
        }
        return installed;
    }

    public List<String> installedNames() {
        return List.copyOf(installed().names());
    }

    /** Throws {@link CannotRun} if the library cannot be found, or the probe cannot be built with it. */
    public Target prepare(TargetRequest request) {
        Optional<Path> chosen = request.ioFolder().map(host::scratchIn);
        Supplier<Path> fileFolder = () -> chosen.orElseGet(host::scratch);
        if (request.isBuiltIn()) {
            return new BuiltInTarget(fileFolder);
        }
        Installation library = locate(request);
        ProbeBuild build = new ProbeBuild(host, cache, library);
        Path objects = build.probe(() -> notices.accept("compiling the probe for " + request.name()));
        Function<Toolchain, NativeTarget> with = toolchain -> new NativeTarget(
                host,
                library,
                new FortranBuild(host, library, build, toolchain).with(objects),
                environment,
                request,
                fileFolder.get());
        if (request.wantsJavaBindings()) {
            return new BindingTarget(with.apply(Toolchain.OWN), library, request, environment);
        }
        NativeTarget target = with.apply(request.fortran());
        if (!request.fortran().equals(Toolchain.OWN)) {
            target.markToolchain(() -> with.apply(Toolchain.OWN));
        }
        return target;
    }

    private Installation locate(TargetRequest request) {
        if (!request.compiler().isEmpty()) {
            return ownBuild(request.compiler());
        }
        if (request.version().isPresent()) {
            return CondaForge.get(
                    host,
                    cache,
                    request.vendor().orElseThrow(),
                    request.version().get(),
                    notices);
        }
        return installed().get(request.vendor().map(Vendor::word).orElse(TargetRequest.OTHER));
    }

    /** Never falls back to another library. Its own libraries come first at run time, where it sets no run path itself. */
    private Installation ownBuild(List<String> command) {
        String given = command.get(0);
        Path wrapper = (given.contains("/")
                        ? Optional.of(Path.of(given).toAbsolutePath()).filter(Host::isProgram)
                        : host.find(given))
                .orElseThrow(() -> new CannotRun("there is no compiler wrapper " + given
                        + "; install the library there ('make install'), or correct --prefix or --mpicc"));
        List<String> compiler = new ArrayList<>(command);
        compiler.set(0, wrapper.toString());
        Path prefix = wrapper.resolveSibling("..").normalize();
        List<String> runPath = Stream.of("lib", "lib64")
                .map(prefix::resolve)
                .filter(folder ->
                        Stream.of("libmpi.so", "libmpi.dylib").anyMatch(name -> Files.exists(folder.resolve(name))))
                .map(folder -> "-Wl,-rpath," + folder)
                .toList();
        Map<String, String> settings = new HashMap<>(
                Files.isDirectory(prefix.resolve("conda-meta")) ? CondaForge.systemCompilers(host) : Map.of());
        settings.keySet().removeAll(environment.keySet());
        return Installation.behind(host, compiler, settings, runPath);
    }
}
