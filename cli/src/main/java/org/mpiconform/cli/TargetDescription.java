package org.mpiconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.CBuild;
import org.mpiconform.adapters.library.Launcher;
import org.mpiconform.adapters.library.Processor;
import org.mpiconform.adapters.library.Sourcing;
import org.mpiconform.adapters.library.Toolchain;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Spelling;

/**
 * What the command line or a config file says about a target, and the checks that turn it into a request.
 *
 * @param values the words of each key that was given; a switch that is off is not given
 * @param settings environment variables for the ranks
 */
record TargetDescription(Map<TargetKey, List<String>> values, Map<String, String> settings) {
    static final TargetDescription NOTHING = new TargetDescription(Map.of(), Map.of());

    private static final Pattern MEMORY = Pattern.compile("(?i)([1-9]\\d{0,6}) ?([mg])(i?b)?");

    /** From words such as {@code NAME=value}. Results may come from anywhere, so only a library's own variables count. */
    static TargetDescription withSettings(List<String> words) {
        Map<String, String> settings = new LinkedHashMap<>();
        words.stream()
                .filter(word -> word.matches("(MPIR_CVAR|OMPI_MCA)_\\w+=[\\w-]+"))
                .forEach(word -> settings.put(word.replaceFirst("=.*", ""), word.replaceFirst(".*=", "")));
        return new TargetDescription(Map.of(), settings);
    }

    /** This, with what the other says taking precedence. */
    TargetDescription with(TargetDescription other) {
        Map<TargetKey, List<String>> merged = new HashMap<>(values);
        if (other.namesCompiler()) {
            merged.keySet().removeAll(Set.of(TargetKey.PREFIX, TargetKey.MPICC));
        }
        merged.putAll(other.values);
        Map<String, String> variables = new LinkedHashMap<>(settings);
        variables.putAll(other.settings);
        return new TargetDescription(merged, variables);
    }

    /** The same library as Debian builds it for another processor. {@code name} is the target's. */
    TargetDescription on(Processor processor, String name) {
        require(!namesLibrary(), "--arch sets up Debian's libraries, and " + name + " is a build of your own");
        String impl = text(TargetKey.IMPL).orElse(name) + "+" + processor.word();
        return with(new TargetDescription(Map.of(TargetKey.IMPL, List.of(impl)), Map.of()));
    }

    boolean has(TargetKey key) {
        return values.containsKey(key);
    }

    boolean namesCompiler() {
        return has(TargetKey.PREFIX) || has(TargetKey.MPICC);
    }

    /** Whether the library is found without its name. */
    boolean namesLibrary() {
        return namesCompiler() || has(TargetKey.IMAGE) || has(TargetKey.ABI_LIBRARY);
    }

    boolean wantsContainer() {
        return has(TargetKey.CONTAINER) || has(TargetKey.IMAGE);
    }

    private List<String> words(TargetKey key) {
        return values.getOrDefault(key, List.of());
    }

    Optional<String> text(TargetKey key) {
        return words(key).stream().findFirst();
    }

    private Optional<Path> existing(TargetKey key, Predicate<Path> test, String what) {
        return text(key).map(Path::of).map(path -> {
            require(test.test(path), key.option() + " " + path + ": there is no such " + what);
            return path;
        });
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new BadInput(complaint);
        }
    }

    /** Throws {@link BadInput} for what cannot be meant. */
    TargetRequest request(String name, boolean offline) {
        settings.keySet()
                .forEach(variable -> require(
                        variable.matches("[A-Za-z_][A-Za-z0-9_]*"),
                        "--env: '" + variable + "' is not the name of an environment variable"));
        Stream.of(TargetKey.MPICC, TargetKey.LAUNCHER, TargetKey.IMAGE, TargetKey.BASE_IMAGE)
                .forEach(key -> require(!has(key) || !text(key).orElse("").isBlank(), key.option() + " is empty"));
        String impl = text(TargetKey.IMPL).orElse(name);
        TargetRequest request = new TargetRequest(
                name,
                impl,
                new CBuild(
                        TargetRequest.named(impl).isBuiltIn() ? List.of() : compiler(),
                        words(TargetKey.CFLAGS),
                        words(TargetKey.LIBS),
                        existing(TargetKey.ABI_LIBRARY, Files::isRegularFile, "file")),
                new Toolchain(words(TargetKey.FC), words(TargetKey.FFLAGS)),
                settings,
                existing(TargetKey.IO_DIR, Files::isDirectory, "folder"),
                existing(TargetKey.MPI_JAR, Files::isRegularFile, "file"),
                launcher(),
                new Sourcing(wantsContainer(), text(TargetKey.IMAGE), text(TargetKey.BASE_IMAGE), memory(), offline));
        require(
                !name.isEmpty() && (namesLibrary() || request.isKnown()),
                "--impl: unknown library '" + impl + "'"
                        + Spelling.suggestion(impl, List.of("java", "mpich", "ompi", "openmpi", "mvapich", "impi"))
                        + "\nThe names are java, mpich, ompi, ompi-java, mvapich, impi, cray and spectrum; any other needs --prefix, --mpicc or --image."
                        + "\nAfter a name may come a version from conda-forge (mpich@5.0.2), +abi, and for ompi +romio. Debian's mpich and ompi also take @unstable and a processor (mpich+s390x).");
        if (!request.isBuiltIn()) {
            checkCombinations(request);
        }
        return request;
    }

    private void checkCombinations(TargetRequest request) {
        require(
                !request.wantsJavaBindings() || !(wantsContainer() || has(TargetKey.LAUNCHER)),
                request.name()
                        + " runs in this machine's Java, so it cannot be used in a container or with --launcher");
        require(
                !request.wantsJavaBindings() || !(request.isFromDebian() || request.wantsStandardAbi()),
                request.name()
                        + ": the Java bindings run only on a library of this machine, through its own interface");
        require(
                !wantsContainer() || !(request.isFromDebian() || has(TargetKey.ABI_LIBRARY)),
                request.name() + " runs on this machine, so it cannot be used in a container");
        if (wantsContainer()) {
            require(!has(TargetKey.LAUNCHER), "--launcher starts ranks outside a container; give one or the other");
            require(
                    has(TargetKey.IMAGE) || !namesCompiler(),
                    "in a container, --prefix and --mpicc name a library inside your own --image");
            require(
                    namesCompiler() || request.version().isEmpty(),
                    request.name()
                            + ": versions come from conda-forge, which needs no container; in one, --base-image or --image decides the version");
            require(
                    !has(TargetKey.IMAGE) || !has(TargetKey.BASE_IMAGE),
                    "give either --image or --base-image, not both");
        }
    }

    private List<String> compiler() {
        require(!has(TargetKey.PREFIX) || !has(TargetKey.MPICC), "give either --prefix or --mpicc, not both");
        return text(TargetKey.PREFIX)
                .map(prefix -> List.of(
                        Path.of(prefix).toAbsolutePath().resolve("bin/mpicc").toString()))
                .orElse(words(TargetKey.MPICC));
    }

    private Optional<Launcher> launcher() {
        Optional<Path> folder = existing(TargetKey.WORK_DIR, Files::isDirectory, "folder");
        if (!has(TargetKey.LAUNCHER)) {
            return Optional.empty();
        }
        List<String> words = new ArrayList<>(words(TargetKey.LAUNCHER));
        String example = ", as in 'srun -n {np} {exe}'";
        require(
                words.stream().anyMatch(word -> word.contains(Launcher.RANKS)),
                "--launcher needs {np} for the number of ranks" + example);
        if (words.stream().noneMatch(word -> word.contains(Launcher.PROGRAM))) {
            words.add(Launcher.PROGRAM);
        }
        require(
                words.indexOf(Launcher.PROGRAM) == words.size() - 1,
                "--launcher: {exe} must be the last word" + example);
        return Optional.of(new Launcher(words, folder.orElse(Path.of("")).toAbsolutePath()));
    }

    private long memory() {
        return text(TargetKey.CONTAINER_MEMORY)
                .map(typed -> {
                    Matcher size = MEMORY.matcher(typed.strip());
                    require(
                            size.matches(),
                            "--container-memory: expected a size such as 512m or 8g, found '" + typed + "'");
                    return Long.parseLong(size.group(1)) << (size.group(2).equalsIgnoreCase("g") ? 30 : 20);
                })
                .orElse(Sourcing.USUAL.memoryBytes());
    }
}
