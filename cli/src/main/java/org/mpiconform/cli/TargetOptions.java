package org.mpiconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.Toolchain;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Spelling;
import picocli.CommandLine.Option;

/** The options that choose libraries. */
final class TargetOptions {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    @Option(
            names = "--impl",
            paramLabel = "NAME",
            split = ",",
            description =
                    "java, mpich, ompi, ompi+romio, ompi-java, or a version from conda-forge such as mpich@5.0.2. Default: java and every MPI installed.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--prefix", paramLabel = "DIR", description = "Your own build, installed under DIR.")
    private @Nullable Path prefix;

    @Option(
            names = "--mpicc",
            paramLabel = "CMD",
            description = "The compiler wrapper of your own build; its mpiexec must lie beside it.")
    private @Nullable String mpicc;

    @Option(
            names = "--fc",
            paramLabel = "CMD",
            description = "The Fortran compiler, or its MPI wrapper. Default: the library's mpifort.")
    private String fortran = "";

    @Option(names = "--fflags", paramLabel = "FLAGS", description = "Flags for the Fortran compiler.")
    private String fortranFlags = "";

    @Option(names = "--mpi-jar", paramLabel = "FILE", description = "Open MPI's mpi.jar, for ompi-java.")
    private @Nullable Path mpiJar;

    @Option(names = "--env", paramLabel = "K=V", description = "An environment variable for the probe's ranks.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(
            names = "--io-dir",
            paramLabel = "DIR",
            description = "A folder on the file system under test, for scratch files. Default: the temporary folder.")
    private @Nullable Path ioFolder;

    /** Whether the user left the choice of libraries to us. */
    boolean chooseNone() {
        return names.isEmpty() && prefix == null && mpicc == null;
    }

    List<TargetRequest> requests(Supplier<List<String>> installed) {
        settings.keySet().stream()
                .filter(name -> !name.matches("[A-Za-z_][A-Za-z0-9_]*"))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInput("--env: '" + name + "' is not the name of an environment variable");
                });
        if (ioFolder != null && !Files.isDirectory(ioFolder)) {
            throw new BadInput("--io-dir " + ioFolder + ": there is no such folder");
        }
        if (mpiJar != null && !Files.isRegularFile(mpiJar)) {
            throw new BadInput("--mpi-jar " + mpiJar + ": there is no such file");
        }
        List<String> compiler = compiler();
        List<String> chosen = chooseNone()
                ? Stream.concat(Stream.of(TargetRequest.BUILT_IN), installed.get().stream())
                        .toList()
                : names.isEmpty()
                        ? List.of("custom")
                        : names.stream().map(String::strip).distinct().toList();
        List<String> own = chosen.stream()
                .filter(name ->
                        !compiler.isEmpty() && !TargetRequest.named(name).isBuiltIn())
                .toList();
        if (!compiler.isEmpty() && own.size() != 1) {
            throw new BadInput("--prefix and --mpicc describe one library, but --impl names "
                    + (own.isEmpty() ? "only the built-in one" : String.join(" and ", own)));
        }
        return chosen.stream()
                .map(name -> checked(new TargetRequest(
                        name,
                        own.contains(name) ? compiler : List.of(),
                        new Toolchain(words(fortran), words(fortranFlags)),
                        settings,
                        Optional.ofNullable(ioFolder),
                        Optional.ofNullable(mpiJar))))
                .toList();
    }

    static TargetRequest checked(TargetRequest request) {
        if (request.name().isEmpty() || (request.compiler().isEmpty() && !request.isKnown())) {
            throw new BadInput(
                    "--impl: unknown library '" + request.name() + "'"
                            + Spelling.suggestion(
                                    request.name(), List.of("java", "mpich", "ompi", "openmpi", "mvapich"))
                            + "\nThe names are java, mpich, ompi and mvapich, the last three also with a version such as @5.0.2, and ompi also as ompi+romio or ompi-java; any other needs --prefix or --mpicc.");
        }
        return request;
    }

    private List<String> compiler() {
        if (prefix != null && mpicc != null) {
            throw new BadInput("give either --prefix or --mpicc, not both");
        }
        if (mpicc != null && words(mpicc).isEmpty()) {
            throw new BadInput("--mpicc is empty");
        }
        return prefix != null
                ? List.of(prefix.toAbsolutePath().resolve("bin/mpicc").toString())
                : mpicc != null ? words(mpicc) : List.of();
    }

    /** A command is split at spaces outside quotes, unless all of it names a file. No shell sees it. */
    private static List<String> words(String command) {
        if (Files.isRegularFile(Path.of(command))) {
            return List.of(command);
        }
        return WORD.matcher(command)
                .results()
                .map(word -> IntStream.rangeClosed(1, 3)
                        .mapToObj(word::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .toList();
    }
}
