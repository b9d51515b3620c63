package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private static final Duration LAUNCH = Duration.ofMinutes(1);
    /** Sets the files of each launch apart, whatever its target. */
    private static final AtomicInteger LAUNCHES = new AtomicInteger();

    private final Host host;
    private final Installation library;
    private final FortranBuild.Built built;
    private final Path launcher;
    private Optional<Layer> layer = Optional.empty();
    private final Map<String, String> launcherSettings;
    private final Map<String, String> rankSettings;
    private final TargetRequest request;
    private final Path fileFolder;
    private final String ioLayer;

    NativeTarget(
            Host host,
            Installation library,
            FortranBuild.Built built,
            Map<String, String> inherited,
            TargetRequest request,
            Path fileFolder) {
        this.request = request;
        this.fileFolder = fileFolder;
        this.host = host;
        this.library = library;
        this.built = built;
        this.rankSettings = request.settings();
        this.launcher = library.sibling("mpiexec", "mpirun")
                .or(() -> host.find("mpiexec"))
                .orElseThrow(() -> new CannotRun(
                        "there is no mpiexec beside " + library.compiler().get(0) + " or on the PATH"
                                + library.vendor().map(v -> ": " + v.remedy()).orElse("")));
        this.launcherSettings = Vendor.localSettings(library.vendor(), library.macros(), host.scratch());
        // The user's own settings win over the defaults.
        launcherSettings.replaceAll(
                (name, value) -> rankSettings.getOrDefault(name, inherited.getOrDefault(name, value)));
        if (request.wantsRomio()) {
            launcherSettings.put("OMPI_MCA_io", "^ompio");
        }
        this.ioLayer = ioLayer();
        if (request.wantsRomio() && ioLayer.equals("ompio")) {
            throw new CannotRun("ROMIO was asked for, but files are opened by OMPIO; is OMPI_MCA_io set with --env?");
        }
    }

    /** A library may choose its layer by the file system, so this asks about a file where the cases will have theirs. */
    private String ioLayer() {
        List<String> command = commandFor(List.of(built.probe().toString()), 1);
        command.addAll(List.of("hints", files()));
        Map<String, String> settings = new HashMap<>(launcherSettings);
        settings.put("OMPI_MCA_io_base_verbose", "10");
        String said = host.run(command, settings, LAUNCH).output();
        Matcher selected = Pattern.compile("Selected io module ([a-z]+)").matcher(said);
        return !said.contains("hints:")
                ? "none"
                : selected.find() ? selected.group(1) : said.contains(" romio_") ? "romio" : "other";
    }

    private String files() {
        return fileFolder.resolve("file" + LAUNCHES.incrementAndGet()).toString();
    }

    private List<String> command(String ranks) {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(library.vendor().map(Vendor::launchOptions).orElse(List.of()));
        command.addAll(List.of("-n", ranks));
        return command;
    }

    @Override
    public Connection connect(int ranks, boolean forking) {
        return launch(List.of(built.probe().toString()), ranks, forking);
    }

    Connection launch(List<String> program, int ranks, boolean forking) {
        return host.launch(
                commandFor(program, ranks),
                forking ? List.of(files(), "fork") : List.of(files()),
                launcherSettings,
                ranks);
    }

    private List<String> commandFor(List<String> program, int ranks) {
        List<String> command = command(Integer.toString(ranks));
        if (!rankSettings.isEmpty()) {
            // So that a setting such as LD_PRELOAD reaches the ranks and not the launcher.
            command.add("env");
            rankSettings.forEach((name, value) -> command.add(name + "=" + value));
            // env would take a path with an equals sign for one more setting.
            command.addAll(program.get(0).contains("=") ? List.of("sh", "-c", "exec \"$0\" \"$@\"") : List.of());
        }
        command.addAll(program);
        return command;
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
        setup.put("launcher", String.join(" ", command("{np}")) + " {exe}");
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
