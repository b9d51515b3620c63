package org.mpiconform.adapters.library;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Value;

/** Compiles the probe with a library's own wrappers. A build is kept under a digest of all that went into it. */
final class ProbeBuild {
    private static final List<String> C_SOURCES = List.of(
            "accesses.c",
            "arguments.c",
            "buffers.c",
            "caching.c",
            "constructors.c",
            "decoding.c",
            "disk.c",
            "files.c",
            "input.c",
            "main.c",
            "memory.c",
            "messages.c",
            "named.c",
            "output.c",
            "packing.c",
            "probe.h",
            "queries.c",
            "runs.c",
            "steps.c",
            "supervisor.c");
    private static final List<String> FORTRAN_SOURCES = List.of("kinds.f90", "kinds.inc");
    private static final Duration LIMIT = Duration.ofMinutes(5);
    private static final int DIGEST_LENGTH = 20;

    private final Host host;
    private final Cache cache;
    private final Installation library;

    ProbeBuild(Host host, Cache cache, Installation library) {
        this.host = host;
        this.cache = cache;
        this.library = library;
    }

    Path probe(Runnable beforeCompiling) {
        return cache.entry("probes/" + digest(library.compiler(), C_SOURCES), folder -> {
                    beforeCompiling.run();
                    Host.Finished compiled =
                            compile(folder, library.compiler(), List.of("-std=c99", "-O2"), C_SOURCES, ".c");
                    if (!compiled.succeeded()) {
                        throw new CannotRun(String.join(" ", library.compiler()) + " cannot build the probe:\n"
                                + compiled.excerpt());
                    }
                })
                .resolve("probe");
    }

    /** The greeting's lines about Fortran. Without a working compiler they say so, and the C cases still run. */
    List<String> fortranFacts(List<String> chosen) {
        List<String> compiler = chosen.isEmpty()
                ? library.sibling("mpifort", "mpif90")
                        .map(path -> List.of(path.toString()))
                        .orElse(List.of())
                : chosen;
        if (compiler.isEmpty()) {
            return withoutFortran("the library has no mpifort; name a Fortran compiler with --fc");
        }
        try {
            Path folder = cache.entry("probes/" + digest(compiler, FORTRAN_SOURCES), made -> {
                Host.Finished compiled = compile(made, compiler, List.of("-I" + made), FORTRAN_SOURCES, ".f90");
                Host.Finished measured = compiled.succeeded()
                        ? host.run(List.of(made.resolve("probe").toString()), Map.of(), LIMIT)
                        : compiled;
                if (!measured.succeeded()) {
                    throw new CannotRun(measured.excerpt()
                            .lines()
                            .filter(line -> !line.matches("[-\\s]*"))
                            .findFirst()
                            .orElse("it failed"));
                }
                Files.writeString(made.resolve("facts"), measured.output());
            });
            return Files.readAllLines(folder.resolve("facts")).stream()
                    .filter(line -> line.matches("(?:kind|default) .*"))
                    .toList();
        } catch (CannotRun | IOException e) {
            return withoutFortran("the Fortran compiler " + compiler.get(0) + " does not work (" + e.getMessage()
                    + "); install one with 'sudo apt-get install gfortran', or name one with --fc");
        }
    }

    private static List<String> withoutFortran(String reason) {
        return List.of(Wire.line("no-fortran", new Value.Text(reason)));
    }

    private Host.Finished compile(
            Path folder, List<String> compiler, List<String> options, List<String> sources, String ending)
            throws IOException {
        Files.createDirectories(folder);
        List<String> command = new ArrayList<>(compiler);
        command.addAll(options);
        for (String source : sources) {
            Files.write(folder.resolve(source), source(source));
            if (source.endsWith(ending)) {
                command.add(folder.resolve(source).toString());
            }
        }
        command.addAll(List.of("-o", folder.resolve("probe").toString()));
        command.addAll(library.linkOptions());
        return host.run(command, library.buildSettings(), LIMIT);
    }

    private static byte[] source(String name) {
        try (InputStream in = Objects.requireNonNull(Target.class.getResourceAsStream("probe/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Covers the sources, the command, the header's macros, and the state of the files that the wrapper runs and links. */
    private String digest(List<String> compiler, List<String> sources) {
        List<String> show = new ArrayList<>(compiler);
        show.add("-show");
        Host.Finished shown = host.run(show, library.buildSettings(), LIMIT);
        List<String> words = new ArrayList<>(compiler);
        words.addAll(library.linkOptions());
        words.addAll(shown.succeeded() ? List.of(shown.output().strip().split("\\s+")) : List.of());
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            sources.forEach(source -> digest.update(source(source)));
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
