package org.mpiconform.adapters.library;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.mpiconform.adapters.Target;

/** The source files of the probe, as the jar holds them. */
public final class ProbeSources {
    private static final String LIST = "sources.txt";
    private static final Map<String, byte[]> KNOWN = new ConcurrentHashMap<>();

    /** The headers and C files. */
    static final List<String> C = new String(bytes(LIST), StandardCharsets.UTF_8)
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .toList();

    /** What the Fortran part is built from. */
    static final List<String> FORTRAN = Stream.concat(
                    Stream.of("kinds.f90", "kinds.inc", FortranStubs.FILE, "fortran.c"),
                    C.stream().filter(name -> name.endsWith(".h")))
            .toList();

    private ProbeSources() {}

    /** Every file, by its name. */
    public static Map<String, byte[]> all() {
        return named(Stream.of(List.of(LIST), C, FORTRAN).flatMap(List::stream).toList());
    }

    static Map<String, byte[]> named(List<String> names) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        names.forEach(name -> files.put(name, KNOWN.computeIfAbsent(name, ProbeSources::bytes)));
        return files;
    }

    static Stream<String> compiled() {
        return C.stream().filter(name -> name.endsWith(".c"));
    }

    private static byte[] bytes(String name) {
        if (name.equals(Stubs.FILE)) {
            return Stubs.source().getBytes(StandardCharsets.UTF_8);
        }
        byte[] fixed = resource("probe/" + name);
        return name.equals(FortranStubs.FILE)
                ? FortranStubs.source(new String(fixed, StandardCharsets.UTF_8)).getBytes(StandardCharsets.UTF_8)
                : fixed;
    }

    static byte[] resource(String path) {
        try (InputStream in = Objects.requireNonNull(Target.class.getResourceAsStream(path), path)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
