package org.mpiconform.adapters.library;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.Host;

/**
 * Debian's build of a library for any processor, or from its unstable suite. Each is unpacked once into the cache, with
 * all that it needs and with wrappers that compile and run programs for it.
 */
final class Debian {
    private static final String INSTALLED = "installed";
    private static final String FOLDER = "debian";
    private static final Duration LIMIT = Duration.ofMinutes(20);
    private static final int EMULATOR_SLOWDOWN = 5;

    private static final Map<String, String> SCRIPTS = Map.of(
            "fetch", "fetch.sh",
            "run", "run.sh",
            "mpicc", "compile.sh",
            "mpicc_abi", "compile.sh",
            "mpifort", "compile.sh");

    private final Host host;
    private final Cache cache;
    private final Consumer<String> notices;
    private final Vendor vendor;
    private final String suite;
    private final boolean offline;

    Debian(Host host, Cache cache, Consumer<String> notices, TargetRequest request) {
        this.host = host;
        this.cache = cache;
        this.notices = notices;
        this.vendor = request.vendor().orElseThrow();
        this.suite = request.version().orElse(INSTALLED);
        this.offline = request.sourcing().offline();
    }

    /** What {@code --impl} calls those that have been unpacked. */
    static List<String> cached(Cache cache) {
        return cache.entriesIn(FOLDER).stream()
                .map(name -> name.replaceFirst("-\\w+$", "").replace("@" + INSTALLED, ""))
                .distinct()
                .toList();
    }

    /** Why programs for a processor cannot be built and run, if so. */
    static Optional<String> obstacle(Host host, Processor processor) {
        if (host.find("apt-get").isEmpty()) {
            return Optional.of("Debian's packages are fetched with apt-get, which this machine lacks");
        }
        List<String> missing = Stream.concat(
                        Stream.of("gcc", "gfortran").map(name -> processor.compilerPrefix() + name),
                        processor.emulator().stream())
                .filter(tool -> host.find(tool).isEmpty())
                .toList();
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("there is no " + String.join(" and no ", missing) + "; run 'sudo apt-get install "
                        + String.join(" ", processor.packages()) + "'");
    }

    Installation get(Optional<Processor> wanted) {
        Processor own = Processor.ofThisMachine()
                .orElseThrow(() -> new CannotRun("Debian's libraries cannot be set up on this machine's processor"));
        Processor processor = wanted.orElse(own);
        obstacle(host, processor).ifPresent(why -> {
            throw new CannotRun(why);
        });
        Path root = unpacked(processor);
        // An emulated launcher takes longer than the ranks. Open MPI's shares binary data with them, and Hydra does
        // not.
        Path launcher = (vendor != Vendor.OMPI || processor.isLike(own) ? unpacked(own) : root)
                .resolve(vendor == Vendor.OMPI ? "usr/bin/mpiexec.openmpi" : "usr/bin/mpiexec.mpich");
        return Installation.behind(host, List.of(root.resolve("wrappers/mpicc").toString()), Map.of(), List.of())
                .startedBy(new Startup(
                        Optional.of(launcher),
                        List.of(root.resolve("wrappers/run").toString()),
                        Map.of(),
                        processor.emulator().isPresent() ? EMULATOR_SLOWDOWN : 1));
    }

    private Path unpacked(Processor processor) {
        if (cache.root().toString().matches("(?s).*[\\s:,].*")) {
            throw new CannotRun("a loader's search path can hold no space, colon or comma, as the cache " + cache.root()
                    + " does; set MPI_CONFORM_CACHE to another folder");
        }
        Map<String, byte[]> files = new TreeMap<>();
        SCRIPTS.forEach((name, script) -> files.put(name, ProbeSources.resource(FOLDER + "/" + script)));
        files.put("settings", settings(processor).getBytes(StandardCharsets.UTF_8));
        String title = "Debian's " + vendor.title() + (suite.equals(TargetRequest.UNSTABLE) ? " from unstable" : "")
                + " for " + processor.word();
        String name = vendor.word() + "@" + suite + "+" + processor.word() + "-" + Cache.digest(files.values());
        return cache.entry(FOLDER + "/" + name, folder -> {
            if (offline) {
                throw new CannotRun(title + " is not in the cache, and --offline forbids fetching it");
            }
            notices.accept("fetching " + title);
            host.disk().write(folder.resolve("wrappers"), files);
            List<String> command = new ArrayList<>(
                    List.of("sh", folder.resolve("wrappers/fetch").toString(), suite));
            command.addAll(vendor.debianPackages());
            Host.Finished fetched = host.run(command, Map.of(), LIMIT);
            if (!fetched.succeeded()) {
                throw new CannotRun("cannot get " + title + ":\n" + fetched.ending());
            }
        });
    }

    private String settings(Processor processor) {
        return "library=%s architecture=%s multiarch=%s cross=%s emulator=%s\n"
                .formatted(
                        vendor.word(),
                        processor.inDebian(),
                        processor.multiarch(),
                        processor.compilerPrefix(),
                        processor.emulator().orElse(""));
    }
}
