package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;

/** Compiles the probe with a library's own wrappers. A build is kept under a digest of all that went into it. */
final class ProbeBuild {

    private static final Duration LIMIT = Duration.ofMinutes(5);
    private static final int DIGEST_LENGTH = 20;
    private static final AtomicInteger UNCACHED = new AtomicInteger();

    private final Host host;
    private final Optional<Cache> cache;
    private final Installation library;

    ProbeBuild(Site site, Installation library) {
        this.host = site.host();
        this.cache = site.cache();
        this.library = library;
    }

    /** The folder with the objects, and with a probe that has no Fortran part. */
    Path probe(Runnable beforeCompiling) {
        return cached(library.compiler(), library.linkOptions(), ProbeSources.C, folder -> {
            beforeCompiling.run();
            ProbeSources.compiled().parallel().forEach(source -> require(compileC(folder.resolve(source))));
            require(run(library.compiler(), objectsIn(folder), "-o", folder.resolve("probe"), library.linkOptions()));
        });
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
    Path cached(List<String> compiler, List<String> inputs, List<String> sources, Cache.Filling filling) {
        Cache.Filling whole = folder -> {
            host.disk().write(folder, ProbeSources.named(sources));
            filling.fill(folder);
        };
        if (cache.isPresent()) {
            return cache.get().entry("probes/" + digest(compiler, inputs, sources), whole);
        }
        Path folder = host.scratch().resolve("probe" + UNCACHED.incrementAndGet());
        try {
            whole.fill(folder);
            return folder;
        } catch (IOException e) {
            throw new CannotRun("cannot build the probe in " + folder + ": " + e.getMessage(), e);
        }
    }

    /** The command that a wrapper would run; empty for a plain compiler. */
    List<String> shown(List<String> compiler) {
        Host.Finished shown = run(compiler, "-show");
        return shown.succeeded() ? List.of(shown.output().strip().split("\\s+")) : List.of();
    }

    /** Covers the sources, the command, the header's macros, and the state of the files that the wrapper runs and links. */
    private String digest(List<String> compiler, List<String> inputs, List<String> sources) {
        List<String> words = Stream.of(compiler, inputs, shown(compiler))
                .flatMap(List::stream)
                .toList();
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            ProbeSources.named(sources).values().forEach(digest::update);
            Stream.of(
                            words.stream(),
                            library.macros().lines().sorted(),
                            filesBehind(words).map(ProbeBuild::state))
                    .flatMap(parts -> parts)
                    .forEach(part -> digest.update((part + "\n").getBytes(StandardCharsets.UTF_8)));
            return HexFormat.of().formatHex(digest.digest()).substring(0, DIGEST_LENGTH);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private Stream<Path> filesBehind(List<String> words) {
        List<String> folders = words.stream()
                .filter(word -> word.startsWith("-L"))
                .map(word -> word.substring(2))
                .toList();
        return words.stream().flatMap(word -> {
            if (word.startsWith("-l")) {
                return folders.stream()
                        .flatMap(folder -> Stream.of(".so", ".a", ".dylib")
                                .map(ending -> Path.of(folder, "lib" + word.substring(2) + ending)));
            }
            return word.startsWith("-")
                    ? Stream.empty()
                    : Stream.of(
                            word.contains("/") ? Path.of(word) : host.find(word).orElse(Path.of(word)));
        });
    }

    private static String state(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? file.toRealPath() + " " + Files.size(file) + " " + Files.getLastModifiedTime(file)
                    : "";
        } catch (IOException changing) {
            return "";
        }
    }
}
