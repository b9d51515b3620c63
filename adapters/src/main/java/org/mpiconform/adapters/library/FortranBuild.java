package org.mpiconform.adapters.library;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Value;

/**
 * Measures the Fortran compiler's types, and links the probe with each Fortran interface that builds. Whatever fails
 * here, the C cases still run.
 */
final class FortranBuild {

    private static final List<Binding> INTERFACES =
            Arrays.stream(Binding.values()).filter(Binding::isFortran).toList();
    private static final int LONGEST_REASON = 300;
    private static final Pattern FACT = Pattern.compile("(?m)\\b(?:kind|default)(?: [A-Z_]+)+(?: \\d+)+$");

    /**
     * The probe to run.
     *
     * @param facts the greeting's lines about Fortran
     * @param interfaces the objects of the Fortran interfaces that it holds
     */
    record Built(Path probe, List<String> facts, List<Path> interfaces) {}

    private final Host host;
    private final Installation library;
    private final ProbeBuild build;
    private final Starter starter;
    private final List<String> compiler = new ArrayList<>();
    private final List<String> libraries = new ArrayList<>();

    FortranBuild(Host host, Installation library, ProbeBuild build, Starter starter, Toolchain chosen) {
        this.starter = starter;
        this.host = host;
        this.library = library;
        this.build = build;
        List<String> wrapper = library.companions(host)
                .fortran()
                .map(path -> List.of(path.toString()))
                .orElse(library.hasOwnHeader() ? List.of() : List.of("gfortran"));
        compiler.addAll(chosen.compiler().isEmpty() ? wrapper : chosen.compiler());
        if (!chosen.compiler().isEmpty() && build.shown(chosen.compiler()).isEmpty() && !wrapper.isEmpty()) {
            // A plain compiler gets the wrapper's folders and libraries, and none of the options meant for another
            // compiler.
            List<String> shown = build.shown(wrapper);
            shown.stream().filter(word -> word.startsWith("-I")).forEach(compiler::add);
            shown.stream().filter(word -> word.matches("-[lL].+|-Wl,.+")).forEach(libraries::add);
        }
        if (!compiler.isEmpty()) {
            compiler.addAll(chosen.flags());
        }
        libraries.addAll(library.linkOptions());
        // The Fortran compiler links the C objects, and must add the run-time libraries that their flags need.
        library.compiler().stream()
                .filter(word -> word.matches("-fsanitize=.*|--coverage|-pthread"))
                .forEach(libraries::add);
    }

    /** {@code objects} is the folder of the C part. */
    Built with(Path objects) {
        if (compiler.isEmpty()) {
            return without(objects, "the library has no mpifort; name a Fortran compiler with --fc");
        }
        Path probe = build.newProgram();
        try {
            return library.hasOwnHeader() && !library.hasStandardAbi()
                    ? linked(compiled(objects), objects, probe)
                    : withTypesOnly(objects);
        } catch (CannotRun | IOException e) {
            return without(
                    objects,
                    "the Fortran compiler " + compiler.get(0) + " does not work (" + e.getMessage()
                            + "); install one with 'sudo apt-get install gfortran', or name one with --fc");
        }
    }

    /** Fortran's types can be used from C, though the probe has no Fortran interface. */
    private Built withTypesOnly(Path objects) throws IOException {
        Path folder = build.uncached(ProbeSources.FORTRAN, empty -> {});
        return new Built(build.link(objects), facts(folder), List.of());
    }

    private Built without(Path objects, String reason) {
        return new Built(build.link(objects), List.of(Wire.line("no-fortran", new Value.Text(reason))), List.of());
    }

    /** The objects are kept only if the compiler says where the library's include file and modules are. */
    private Path compiled(Path objects) {
        List<String> shown = build.shown(compiler);
        List<Path> included = Stream.concat(compiler.stream(), shown.stream())
                .filter(word -> word.matches("-I.+"))
                .distinct()
                .flatMap(word -> Stream.ofNullable(new File(word.substring(2)).listFiles()))
                .flatMap(files -> Arrays.stream(files).map(File::toPath).sorted())
                .toList();
        if (included.stream().noneMatch(file -> file.endsWith("mpif.h"))) {
            return build.uncached(ProbeSources.FORTRAN, this::compile);
        }
        List<String> inputs = new ArrayList<>(build.identity(compiler, shown));
        inputs.addAll(libraries);
        inputs.add(objects.getFileName().toString());
        included.stream().map(ProbeBuild::state).forEach(inputs::add);
        return build.cached(inputs, ProbeSources.FORTRAN, this::compile);
    }

    private void compile(Path folder) throws IOException {
        host.disk().writeLines(folder.resolve("facts"), facts(folder));
        List<String> failures = new ArrayList<>();
        for (Binding each : INTERFACES) {
            failure(fortran("-c", "-DUSE_" + each, folder.resolve("interfaces.F90"), "-o", object(folder, each)))
                    .ifPresent(why -> failures.add(each.name() + " " + why));
        }
        host.disk().writeLines(folder.resolve("failures"), failures);
    }

    private Built linked(Path folder, Path objects, Path probe) throws IOException {
        Map<Binding, String> missing = new EnumMap<>(Binding.class);
        for (String line : host.disk().lines(folder.resolve("failures"))) {
            String[] parts = line.split(" ", 2);
            missing.put(Binding.valueOf(parts[0]), parts[1]);
        }
        if (link(folder, objects, missing, probe).isPresent()) {
            for (Binding each : INTERFACES.stream()
                    .filter(binding -> !missing.containsKey(binding))
                    .toList()) {
                Map<Binding, String> others = INTERFACES.stream()
                        .filter(other -> other != each)
                        .collect(Collectors.toMap(other -> other, other -> ""));
                link(folder, objects, others, probe).ifPresent(why -> missing.put(each, why));
            }
            link(folder, objects, missing, probe).ifPresent(why -> {
                throw new CannotRun(why);
            });
        }
        List<Path> linked = INTERFACES.stream()
                .filter(each -> !missing.containsKey(each))
                .map(each -> object(folder, each))
                .toList();
        return new Built(probe, host.disk().lines(folder.resolve("facts")), linked);
    }

    private List<String> facts(Path folder) {
        Host.Finished first = measure(folder, List.of());
        // An old library may bring a Fortran run time that is too old for the compiler's input and output.
        Host.Finished measured = first.succeeded()
                ? first
                : Optional.of(measure(folder, List.of("-static-libgfortran")))
                        .filter(Host.Finished::succeeded)
                        .orElse(first);
        failure(measured).ifPresent(why -> {
            throw new CannotRun(why);
        });
        // A launcher may put the rank before each line.
        return FACT.matcher(measured.output()).results().map(MatchResult::group).toList();
    }

    private Host.Finished measure(Path folder, List<String> options) {
        Path program = folder.resolve("kinds");
        Host.Finished compiled = fortran(
                "-I" + folder,
                folder.resolve("kinds.f90"),
                "-o",
                program,
                options,
                libraries.stream().filter(word -> !word.startsWith("-l")).toList());
        return compiled.succeeded() ? starter.runOnNode(program) : compiled;
    }

    private static Path object(Path folder, Binding binding) {
        return folder.resolve(binding.word() + ".o");
    }

    /** Returns why the probe does not link or load. With no interface left, the C compiler links it. */
    private Optional<String> link(Path folder, Path objects, Map<Binding, String> missing, Path probe) {
        List<Object> parts = new ArrayList<>(ProbeBuild.objectsIn(objects).stream()
                .filter(object -> !object.endsWith("fortran.o"))
                .toList());
        StringBuilder table = new StringBuilder();
        for (Binding each : INTERFACES) {
            String why = missing.get(each);
            table.append(
                            why == null
                                    ? "#define WITH_" + each
                                    : "#define WITHOUT_" + each + " "
                                            + literal(each.title() + " does not build with " + compiler.get(0) + ": "
                                                    + why))
                    .append('\n');
            if (why == null) {
                parts.add(object(folder, each));
            }
        }
        parts.add(dispatcher(objects, table.toString()));
        return failure(
                        missing.size() == INTERFACES.size()
                                ? build.run(library.compiler(), parts, "-o", probe, library.linkOptions())
                                : fortran(parts, "-o", probe, libraries))
                .or(() -> failure(starter.runHere(probe, "check"))
                        .flatMap(why ->
                                starter.isLocal() ? Optional.of(why) : failure(starter.runOnNode(probe, "check"))));
    }

    /** The object of {@code fortran.c}, compiled for the interfaces that the table names. */
    private Path dispatcher(Path objects, String table) {
        return build.cached(List.of(objects.getFileName().toString(), table), ProbeSources.FORTRAN, folder -> {
                    Path source = host.disk()
                            .writeLines(folder.resolve("linked.c"), List.of(table + "#include \"fortran.c\""));
                    failure(build.compileC(source)).ifPresent(why -> {
                        throw new CannotRun(why);
                    });
                })
                .resolve("linked.o");
    }

    /** A C string with every byte escaped. */
    private static String literal(String text) {
        return '"' + HexFormat.of().withPrefix("\\x").formatHex(text.getBytes(StandardCharsets.UTF_8)) + '"';
    }

    private Host.Finished fortran(Object... arguments) {
        return build.run(compiler, arguments);
    }

    /** The line in which a tool says why it failed. */
    private static Optional<String> failure(Host.Finished finished) {
        if (finished.succeeded()) {
            return Optional.empty();
        }
        List<String> lines = finished.output()
                .lines()
                .map(String::strip)
                .filter(line -> !line.matches("[-\\s]*"))
                .toList();
        String line = lines.stream()
                .filter(each ->
                        each.matches("(?i).*(undefined|error:|fatal).*") && !each.contains("Semantic errors in"))
                .findFirst()
                .orElse(lines.isEmpty() ? "it failed" : lines.get(0));
        String reason = line.replaceAll("(^|[ '])/[^:]*/(?=interfaces\\.F90|kinds\\.)", "$1");
        return Optional.of(reason.substring(0, Math.min(reason.length(), LONGEST_REASON)));
    }
}
