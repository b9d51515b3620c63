package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.Layer;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.Host;

/** A real library with its compiled probe. */
final class NativeTarget implements Target {
    /** Sets the files of each launch apart, whatever its target. */
    private static final AtomicInteger LAUNCHES = new AtomicInteger();

    private final Host host;
    private final Installation library;
    private final FortranBuild.Built built;
    private final Path probe;
    private final Launcher launcher;
    private Optional<Layer> layer = Optional.empty();
    private final Map<String, String> launcherSettings;
    private final Map<String, String> rankSettings;
    private final TargetRequest request;
    private final Path fileFolder;
    private final String ioLayer;
    private final Duration startLimit;

    NativeTarget(
            Host host,
            Installation library,
            FortranBuild.Built built,
            TargetRequest request,
            Path fileFolder,
            Duration startLimit) {
        this.startLimit = startLimit;
        this.request = request;
        this.fileFolder = fileFolder;
        this.host = host;
        this.library = library;
        this.built = built;
        this.rankSettings = new LinkedHashMap<>(request.settings());
        this.probe = host.forRanks(built.probe());
        this.launcher = request.launcher().orElseGet(() -> ownLauncher(host, library));
        // How ranks talk to each other under the user's launcher is for the site to say.
        this.launcherSettings = request.launcher().isPresent()
                ? new TreeMap<>()
                : Vendor.localSettings(library.vendor(), library.macros(), host);
        // The user's own settings win over the defaults.
        launcherSettings.replaceAll((name, value) ->
                rankSettings.getOrDefault(name, host.environment().getOrDefault(name, value)));
        if (request.wantsRomio()) {
            rankSettings.putIfAbsent("OMPI_MCA_io", "^ompio");
        }
        this.ioLayer = ioLayer();
        if (request.wantsRomio() && ioLayer.equals("ompio")) {
            throw new CannotRun("ROMIO was asked for, but files are opened by OMPIO; is OMPI_MCA_io set with --env?");
        }
    }

    private static Launcher ownLauncher(Host host, Installation library) {
        List<String> words = new ArrayList<>();
        words.add(library.launcher(host)
                .orElseThrow(() -> new CannotRun(library.withoutLauncher()))
                .toString());
        words.addAll(library.vendor().map(Vendor::launchOptions).orElse(List.of()));
        words.addAll(List.of("-n", Launcher.RANKS, Launcher.PROGRAM));
        return new Launcher(words, host.scratch());
    }

    /** A library may choose its layer by the file system, so this asks about a file where the cases will have theirs. */
    private String ioLayer() {
        Map<String, String> settings = new LinkedHashMap<>(rankSettings);
        settings.put("OMPI_MCA_io_base_verbose", "10");
        List<String> command = commandFor(List.of(probe.toString(), "hints", files()), 1, settings);
        String said = host.run(command, launcherSettings, startLimit).output();
        Matcher selected = Pattern.compile("Selected io module ([a-z]+)").matcher(said);
        return !said.contains("hints:")
                ? "none"
                : selected.find() ? selected.group(1) : said.contains(" romio_") ? "romio" : "other";
    }

    private String files() {
        return fileFolder.resolve("file" + LAUNCHES.incrementAndGet()).toString();
    }

    @Override
    public Connection connect(int ranks, boolean forking) {
        return launch(List.of(probe.toString()), ranks, forking);
    }

    Connection launch(List<String> program, int ranks, boolean forking) {
        return host.launch(
                commandFor(program, ranks, rankSettings),
                forking ? List.of(files(), "fork") : List.of(files()),
                launcherSettings,
                ranks);
    }

    private List<String> commandFor(List<String> program, int ranks, Map<String, String> settings) {
        List<String> command = new ArrayList<>(launcher.before(Integer.toString(ranks)));
        if (!settings.isEmpty()) {
            // So that a setting such as LD_PRELOAD reaches the ranks and not the launcher.
            command.add("env");
            settings.forEach((name, value) -> command.add(name + "=" + value));
            // env would take a path with an equals sign for one more setting.
            command.addAll(program.get(0).contains("=") ? List.of("sh", "-c", "exec \"$0\" \"$@\"") : List.of());
        }
        command.addAll(program);
        return command;
    }

    @Override
    public Duration startLimit() {
        return startLimit;
    }

    @Override
    public boolean canFork() {
        return true;
    }

    @Override
    public List<String> compilerFacts() {
        return built.facts();
    }

    @Override
    public Map<String, String> setup() {
        Map<String, String> setup = new LinkedHashMap<>();
        setup.put("mpicc", String.join(" ", library.compiler()));
        if (!request.build().libraries().isEmpty()) {
            setup.put("libs", String.join(" ", request.build().libraries()));
        }
        setup.put("launcher", String.join(" ", launcher.words()));
        setup.putAll(host.identity());
        setup.put("io", ioLayer);
        if (layer.isPresent()) {
            setup.put("fc", String.join(" ", request.fortran().compiler()));
            setup.put("fflags", String.join(" ", request.fortran().flags()));
        }
        request.ioFolder().ifPresent(folder -> setup.put("io-dir", folder.toString()));
        Stream.of(launcherSettings, rankSettings)
                .forEach(settings -> settings.forEach((name, value) -> setup.put("env." + name, value)));
        return setup;
    }

    /** Says that the Fortran part was built with a toolchain of the user's choice, and how to get the library's own. */
    void markToolchain(Supplier<Target> own) {
        layer = Optional.of(new Layer(Layer.Kind.TOOLCHAIN, own, built.clashes()));
    }

    @Override
    public Optional<Layer> layer() {
        return layer;
    }
}
