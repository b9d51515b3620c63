package org.mpiconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.Processor;
import org.mpiconform.adapters.library.Vendor;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Spelling;
import picocli.CommandLine.Option;

/** The options that choose libraries. */
final class TargetOptions {
    private static final String UNNAMED = "custom";
    private static final String NATIVE = "native";

    private final Map<TargetKey, String> typed = new EnumMap<>(TargetKey.class);
    private @Nullable Map<String, TargetDescription> configured;

    @Option(
            names = "--impl",
            paramLabel = "NAME",
            split = ",",
            description =
                    "java, mpich, ompi, ompi+romio, ompi-java, mvapich, impi, a version such as mpich@5.0.2, mpich@5.0.2+abi or ompi@unstable, or a target of the config file. Default: those targets, or else java and every MPI installed.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--arch",
            paramLabel = "CPU",
            split = ",",
            description =
                    "Run Debian's mpich and ompi for these processors: s390x, ppc64le, aarch64, i386, x86_64, or native for what is installed.")
    private List<String> processors = new ArrayList<>();

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "A file that names targets. Default: " + ConfigFile.NAME + ", if it is here.")
    private @Nullable Path config;

    @Option(names = "--env", paramLabel = "K=V", description = "An environment variable for the probe's ranks.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(
            names = "--offline",
            description = "Fetch no library and build no image; nothing stands in for a library that is not installed.")
    private boolean offline;

    @Option(names = "--prefix", paramLabel = "DIR", description = "Your own build, installed under DIR.")
    void prefix(String value) {
        typed.put(TargetKey.PREFIX, value);
    }

    @Option(
            names = "--mpicc",
            paramLabel = "CMD",
            description = "The compiler wrapper of your own build, or a plain compiler with --cflags and --libs.")
    void mpicc(String value) {
        typed.put(TargetKey.MPICC, value);
    }

    @Option(names = "--cflags", paramLabel = "FLAGS", description = "Flags for compiling and linking the probe.")
    void cflags(String value) {
        typed.put(TargetKey.CFLAGS, value);
    }

    @Option(names = "--libs", paramLabel = "FLAGS", description = "Libraries to link the probe with.")
    void libs(String value) {
        typed.put(TargetKey.LIBS, value);
    }

    @Option(
            names = "--abi-library",
            paramLabel = "FILE",
            description = "Test this libmpi_abi, with a probe that is built for the standard ABI.")
    void abiLibrary(String value) {
        typed.put(TargetKey.ABI_LIBRARY, value);
    }

    @Option(
            names = "--fc",
            paramLabel = "CMD",
            description = "The Fortran compiler, or its MPI wrapper. Default: the library's mpifort.")
    void fc(String value) {
        typed.put(TargetKey.FC, value);
    }

    @Option(names = "--fflags", paramLabel = "FLAGS", description = "Flags for the Fortran compiler.")
    void fflags(String value) {
        typed.put(TargetKey.FFLAGS, value);
    }

    @Option(names = "--mpi-jar", paramLabel = "FILE", description = "Open MPI's mpi.jar, for ompi-java.")
    void mpiJar(String value) {
        typed.put(TargetKey.MPI_JAR, value);
    }

    @Option(
            names = "--io-dir",
            paramLabel = "DIR",
            description =
                    "A folder on the file system under test, for scratch files. Default: the temporary folder, or --work-dir.")
    void ioFolder(String value) {
        typed.put(TargetKey.IO_DIR, value);
    }

    @Option(
            names = "--launcher",
            paramLabel = "CMD",
            description = "Starts the ranks in place of mpiexec, such as 'srun -n {np} {exe}'.")
    void launcher(String value) {
        typed.put(TargetKey.LAUNCHER, value);
    }

    @Option(
            names = "--work-dir",
            paramLabel = "DIR",
            description = "With --launcher: a folder that all nodes see. Default: the current one.")
    void workFolder(String value) {
        typed.put(TargetKey.WORK_DIR, value);
    }

    @Option(
            names = "--container",
            description = "Run mpich and ompi in containers, whose images are built on first use.")
    void container(boolean wanted) {
        if (wanted) {
            typed.put(TargetKey.CONTAINER, "true");
        }
    }

    @Option(names = "--image", paramLabel = "REF", description = "Test the library in this container image.")
    void image(String value) {
        typed.put(TargetKey.IMAGE, value);
    }

    @Option(
            names = "--base-image",
            paramLabel = "REF",
            description = "The Debian or Ubuntu on which images are built. Default: debian:12-slim.")
    void baseImage(String value) {
        typed.put(TargetKey.BASE_IMAGE, value);
    }

    @Option(
            names = "--container-memory",
            paramLabel = "SIZE",
            description = "The memory cap of each container. Default: 4g.")
    void containerMemory(String value) {
        typed.put(TargetKey.CONTAINER_MEMORY, value);
    }

    private TargetDescription given() {
        Map<TargetKey, List<String>> values = new EnumMap<>(TargetKey.class);
        typed.forEach((key, text) -> values.put(key, key.split(key.option(), text)));
        return new TargetDescription(values, settings);
    }

    private Map<String, TargetDescription> configured() {
        if (configured == null) {
            configured = configuredIn(Optional.ofNullable(config));
        }
        return configured;
    }

    /** The targets of that config file, or of the usual one if there is one. */
    static Map<String, TargetDescription> configuredIn(Optional<Path> config) {
        return config.or(() -> Optional.of(Path.of(ConfigFile.NAME)).filter(Files::exists))
                .map(ConfigFile::read)
                .orElse(Map.of());
    }

    /** The one library of that name, with no option. */
    static TargetRequest named(String name) {
        return configuredIn(Optional.empty())
                .getOrDefault(name, TargetDescription.NOTHING)
                .request(name, false);
    }

    /** The library that the options name, or else the one of that name. Nothing is fetched for it. */
    TargetRequest requestFor(String name) {
        String chosen = names.isEmpty() ? name : names.get(0);
        TargetDescription described =
                configured().getOrDefault(chosen, TargetDescription.NOTHING).with(given());
        return processors.isEmpty()
                ? described.request(chosen, names.isEmpty() || offline)
                : onEachProcessor(chosen, described).get(0);
    }

    /** Whether the user left the choice of libraries to us. */
    boolean chooseNone() {
        return names.isEmpty()
                && processors.isEmpty()
                && !given().namesLibrary()
                && configured().isEmpty();
    }

    List<TargetRequest> requests(Supplier<List<String>> installed) {
        TargetDescription given = given();
        List<TargetRequest> requests = new ArrayList<>();
        for (String name : chosen(given, installed)) {
            TargetDescription described = configured().getOrDefault(name, TargetDescription.NOTHING);
            try {
                requests.addAll(onEachProcessor(name, described.with(given)));
            } catch (BadInput e) {
                throw configured().containsKey(name)
                        ? new BadInput("the target " + name + " of "
                                + Objects.requireNonNullElse(config, ConfigFile.NAME) + ": " + e.getMessage())
                        : e;
            }
        }
        List<String> real = requests.stream()
                .filter(request -> !request.isBuiltIn())
                .map(TargetRequest::name)
                .toList();
        if (given.namesCompiler() && real.size() != 1) {
            throw new BadInput("--prefix and --mpicc describe one library, but --impl names "
                    + (real.isEmpty() ? "only the built-in one" : String.join(" and ", real)));
        }
        if (given.has(TargetKey.ABI_LIBRARY) && real.size() != 1) {
            throw new BadInput("--abi-library is one library, so give --impl one name for it");
        }
        if (given.has(TargetKey.IMAGE) && real.isEmpty()) {
            throw new BadInput("--image holds a library, but --impl names only the built-in one");
        }
        Set<String> seen = new HashSet<>();
        return requests.stream().filter(request -> seen.add(request.name())).toList();
    }

    /** The built-in library has no processor. */
    private List<TargetRequest> onEachProcessor(String name, TargetDescription described) {
        TargetRequest plain = described.request(name, offline);
        if (processors.isEmpty() || plain.isBuiltIn()) {
            return List.of(plain);
        }
        return processors.stream()
                .map(word -> otherProcessor(word.strip())
                        .map(other -> described.on(other, name).request(name + "+" + other.word(), offline))
                        .orElse(plain))
                .toList();
    }

    /** Empty for this machine's own. */
    private static Optional<Processor> otherProcessor(String word) {
        if (word.equalsIgnoreCase(NATIVE)) {
            return Optional.empty();
        }
        List<String> known = Stream.concat(Arrays.stream(Processor.values()).map(Processor::word), Stream.of(NATIVE))
                .toList();
        return Optional.of(Processor.named(word)
                        .orElseThrow(() -> new BadInput(
                                "--arch: unknown processor '" + word + "'" + Spelling.suggestion(word, known)
                                        + "\nThe names are " + String.join(", ", known) + ".")))
                .filter(processor -> !processor.isThisMachines());
    }

    private List<String> chosen(TargetDescription given, Supplier<List<String>> installed) {
        if (!names.isEmpty()) {
            return names.stream().map(String::strip).distinct().toList();
        }
        if (given.namesLibrary()) {
            return List.of(UNNAMED);
        }
        if (!configured().isEmpty()) {
            return List.copyOf(configured().keySet());
        }
        List<String> debians = List.of(Vendor.MPICH.word(), Vendor.OMPI.word());
        if (!processors.isEmpty()) {
            return debians;
        }
        List<String> real = given.wantsContainer() ? debians : installed.get();
        return Stream.concat(Stream.of(TargetRequest.BUILT_IN), real.stream()).toList();
    }
}
