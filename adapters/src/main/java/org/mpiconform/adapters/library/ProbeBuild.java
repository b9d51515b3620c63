package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;

/**
 * Builds the probe with a library's own wrappers. Objects are kept under a digest of all that went into them. The
 * program is linked anew each time, since only the linker knows which files it reads.
 */
final class ProbeBuild {
    private static final Duration LIMIT = Duration.ofMinutes(5);

    private static final AtomicInteger NAMES = new AtomicInteger();

    private final Site site;
    private final Host host;
    private final Installation library;

    ProbeBuild(Site site, Installation library) {
        this.site = site;
        this.host = site.host();
        this.library = library;
    }

    /** The folder with the objects of the C part. */
    Path objects(Runnable beforeCompiling) {
        Cache.Filling filling = folder -> {
            beforeCompiling.run();
            ProbeSources.compiled().parallel().forEach(source -> require(compileC(folder.resolve(source))));
        };
        return site.cache().isEmpty()
                ? uncached(ProbeSources.C, filling)
                : cached(inputsOfObjects(), ProbeSources.C, filling);
    }

    private List<String> inputsOfObjects() {
        Host.Finished declared = run(library.compiler(), "-E", Installation.includingHeader(host));
        require(declared);
        return Stream.of(
                        identity(library.compiler(), shown(library.compiler())).stream(),
                        library.macros().lines().sorted(),
                        // Line markers name the temporary file.
                        declared.output().lines().filter(line -> !line.matches("#(line)? \\d.*")))
                .flatMap(parts -> parts)
                .toList();
    }

    /** Links a probe that has no Fortran part. */
    Path link(Path objects) {
        Path probe = newProgram();
        require(run(library.compiler(), objectsIn(objects), "-o", probe, library.linkOptions()));
        return probe;
    }

    /** The path for a program that lasts as long as this run. */
    Path newProgram() {
        return site.programs().resolve("probe" + NAMES.incrementAndGet());
    }

    private void require(Host.Finished compiled) {
        if (!compiled.succeeded()) {
            throw new CannotRun(
                    String.join(" ", library.compiler()) + " cannot build the probe:\n" + compiled.excerpt());
        }
    }

    static List<Path> objectsIn(Path folder) {
        return ProbeSources.compiled()
                .map(source -> objectOf(folder.resolve(source)))
                .toList();
    }

    private static Path objectOf(Path source) {
        return source.resolveSibling(source.getFileName().toString().replace(".c", ".o"));
    }

    Host.Finished compileC(Path source) {
        boolean chosen = library.compiler().stream().anyMatch(word -> word.startsWith("-O"));
        return run(
                library.compiler(),
                "-std=c99",
                chosen ? List.of() : List.of("-O2"),
                "-c",
                source,
                "-o",
                objectOf(source));
    }

    /** Runs a tool where the library's wrappers work. An argument that is a list stands for its elements. */
    Host.Finished run(List<String> tool, Object... arguments) {
        Stream<String> words = Arrays.stream(arguments)
                .flatMap(each -> each instanceof List<?> list ? list.stream() : Stream.of(each))
                .map(Object::toString);
        return host.run(Stream.concat(tool.stream(), words).toList(), library.buildSettings(), LIMIT);
    }

    /** A folder, in the cache if there is one, that gets the sources, and is then filled by a compiler. */
    Path cached(List<String> inputs, List<String> sources, Cache.Filling filling) {
        return site.cache()
                .map(cache -> cache.entry("objects/" + digest(inputs, sources), withSources(sources, filling)))
                .orElseGet(() -> uncached(sources, filling));
    }

    Path uncached(List<String> sources, Cache.Filling filling) {
        Path folder = site.programs().resolve("objects" + NAMES.incrementAndGet());
        try {
            withSources(sources, filling).fill(folder);
            return folder;
        } catch (IOException e) {
            throw new CannotRun("cannot build the probe in " + folder + ": " + e.getMessage(), e);
        }
    }

    private Cache.Filling withSources(List<String> sources, Cache.Filling filling) {
        return folder -> {
            host.disk().write(folder, ProbeSources.named(sources));
            filling.fill(folder);
        };
    }

    /** The command that a wrapper would run; empty for a plain compiler. */
    List<String> shown(List<String> compiler) {
        Host.Finished shown = run(compiler, "-show");
        return shown.succeeded() ? List.of(shown.output().strip().split("\\s+")) : List.of();
    }

    /** A compiler's words and those that it {@linkplain #shown shows}, with the state of the programs among them. */
    List<String> identity(List<String> compiler, List<String> shown) {
        List<String> words = Stream.concat(compiler.stream(), shown.stream()).toList();
        Stream<Path> programs = words.stream()
                .filter(word -> !word.startsWith("-"))
                .flatMap(word -> word.contains("/") ? Stream.of(Path.of(word)) : host.find(word).stream());
        return Stream.concat(words.stream(), programs.map(ProbeBuild::state)).toList();
    }

    private static String digest(List<String> inputs, List<String> sources) {
        return Cache.digest(Stream.concat(
                        ProbeSources.named(sources).values().stream(),
                        inputs.stream().map(part -> (part + "\n").getBytes(StandardCharsets.UTF_8)))
                .toList());
    }

    /** What changes when a file of this machine does. */
    static String state(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? file.toRealPath() + " " + Files.size(file) + " " + Files.getLastModifiedTime(file)
                    : "";
        } catch (IOException changing) {
            return "";
        }
    }
}
