package org.mpiconform.adapters.library;

import java.nio.charset.StandardCharsets;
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
import org.mpiconform.adapters.Algorithm;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.Layer;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.recorder.RecorderSources;

/** A real library with its compiled probe. */
final class NativeTarget implements Target {
    /** Sets the files of each launch apart, whatever its target. */
    private static final AtomicInteger LAUNCHES = new AtomicInteger();

    private static final int LONGEST_PLAIN_PATH = 128;
    private static final String PML = McaParameters.PREFIX + "pml";

    private final Host host;
    private final Installation library;
    private final FortranBuild.Built built;
    private final Path probe;
    private final Launcher launcher;
    private Optional<Layer> layer = Optional.empty();
    private final Map<String, String> launcherSettings = new TreeMap<>();
    private final Map<String, String> rankSettings;
    private final Map<String, String> parametersFromFiles = new TreeMap<>();
    private final TargetRequest request;
    private final Path fileFolder;
    private final Survey survey;
    private final long nodes;
    private final Launches launches;

    /** {@code parameters} are those of an Open MPI that could be asked. */
    NativeTarget(
            Host host,
            Installation library,
            Optional<McaParameters> parameters,
            FortranBuild.Built built,
            TargetRequest request,
            Path fileFolder,
            Launches launches) {
        this.launches = launches;
        this.request = request;
        this.fileFolder = fileFolder;
        this.host = host;
        this.library = library;
        this.built = built;
        this.rankSettings = new LinkedHashMap<>(request.settings());
        this.probe = host.forRanks(built.probe());
        this.launcher = request.launcher().orElseGet(() -> ownLauncher(host, library));
        // How ranks talk to each other under the user's launcher is for the site to say.
        boolean local = request.launcher().isEmpty();
        if (local) {
            LocalSettings.of(library, host, parameters).forEach(this::setDefault);
        }
        if (request.wantsRomio()) {
            rankSettings.putIfAbsent("OMPI_MCA_io", "^ompio");
        }
        int ranks = local ? 1 : launches.mostRanks();
        Survey widest = survey(ranks);
        this.nodes = local ? 1 : widest.nodes();
        this.survey = ranks > 1 && nodes == 0 ? survey(1) : widest;
        if (request.wantsRomio() && survey.ioLayer().equals("ompio")) {
            throw new CannotRun("ROMIO was asked for, but files are opened by OMPIO; is OMPI_MCA_io set with --env?");
        }
        parametersFromFiles.putAll(survey.parametersFromFiles());
        parameters.ifPresent(asked -> parametersFromFiles.putAll(asked.fromFiles()));
        if (local) {
            // The library has chosen as it does for any program. Naming its choice spares each launch the search.
            survey.pml().ifPresent(pml -> setDefault(PML, pml));
        }
    }

    /** The same library with more settings for its ranks. */
    private NativeTarget(NativeTarget base, Map<String, String> more) {
        this.launches = base.launches;
        this.request = base.request;
        this.fileFolder = base.fileFolder;
        this.host = base.host;
        this.library = base.library;
        this.built = base.built;
        this.probe = base.probe;
        this.launcher = base.launcher;
        this.survey = base.survey;
        this.nodes = base.nodes;
        this.rankSettings = new LinkedHashMap<>(base.rankSettings);
        rankSettings.putAll(more);
        launcherSettings.putAll(base.launcherSettings);
    }

    /** The user's own settings win. */
    private void setDefault(String name, String value) {
        launcherSettings.put(
                name, rankSettings.getOrDefault(name, host.environment().getOrDefault(name, value)));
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
    private Survey survey(int ranks) {
        Map<String, String> settings = new LinkedHashMap<>(rankSettings);
        settings.putAll(Survey.SETTINGS);
        List<String> command = commandFor(List.of(probe.toString(), "hints", files()), ranks, settings);
        Survey found =
                new Survey(host.run(command, launcherSettings, startLimit()).output());
        found.ignoredPreload().ifPresent(complaint -> {
            throw new CannotRun(complaint + "; every rank must find it, it must be a shared library for the probe's"
                    + " processor, and its path can hold no space or colon");
        });
        return found;
    }

    private String files() {
        return fileFolder.resolve("file" + LAUNCHES.incrementAndGet()).toString();
    }

    @Override
    public Map<Algorithm, Target> algorithms() {
        Map<Algorithm, Target> targets = new LinkedHashMap<>();
        for (Algorithm algorithm : Controls.algorithms(this::ask)) {
            targets.put(algorithm, new NativeTarget(this, algorithm.settings()));
        }
        // The library has been run with the layer that it takes by itself.
        targets.keySet().removeIf(each -> each.toString().startsWith("OMPI_MCA_io=" + survey.ioLayer()));
        return targets;
    }

    private String ask(List<String> arguments) {
        List<String> program = new ArrayList<>(arguments);
        program.add(0, probe.toString());
        return host.run(commandFor(program, 1, rankSettings), launcherSettings, startLimit())
                .output();
    }

    @Override
    public Connection connect(int ranks, boolean forking) {
        return host.launch(
                commandFor(List.of(probe.toString()), ranks, rankSettings),
                forking ? List.of(files(), "fork") : List.of(files()),
                launcherSettings,
                ranks);
    }

    @Override
    public Host.Finished runProgram(String source, int ranks, Map<String, String> settings) {
        Path folder = host.scratch();
        Installation.write(host, folder, Map.of("repro.c", source));
        Path program =
                host.forRanks(library.build(host, folder.resolve("repro.c"), folder.resolve("repro"), List.of()));
        Map<String, String> all = new LinkedHashMap<>(rankSettings);
        all.putAll(settings);
        List<String> command =
                List.of("sh", "-c", "cd \"$0\" && exec \"$1\"", fileFolder.toString(), program.toString());
        return host.run(commandFor(command, ranks, all), launcherSettings, startLimit());
    }

    @Override
    public Path buildRecorder(Path recording) {
        if (request.sourcing().container() || !host.identity().isEmpty()) {
            throw new CannotRun("a program in a container is recorded there: see 'mpi-conform recorder --help'");
        }
        // LD_PRELOAD can hold no such path.
        Path folder = recording.toString().matches("(?s).*[\\s:].*") ? host.scratch() : host.scratchIn(recording);
        Installation.write(host, folder, RecorderSources.all());
        return RecorderSources.PARTS.parallelStream()
                .map(part -> library.build(
                        host, folder.resolve(part + ".c"), folder.resolve(part + ".so"), RecorderSources.flags()))
                .toList()
                .get(0);
    }

    /** Starts a probe that cannot change its folder, as {@code plain_path} of the C probe does where it must. */
    Connection launchOther(List<String> program, int ranks) {
        Path files = Path.of(files());
        List<String> command = new ArrayList<>(program);
        if (files.toString().contains(":")
                || files.toString().getBytes(StandardCharsets.UTF_8).length > LONGEST_PLAIN_PATH) {
            command.addAll(0, List.of("sh", "-c", "cd \"$0\" && exec \"$@\"", fileFolder.toString()));
            files = files.getFileName();
        }
        return host.launch(
                commandFor(command, ranks, rankSettings), List.of(files.toString()), launcherSettings, ranks);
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
        return launches.startLimit();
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
        setup.put("io", survey.ioLayer());
        survey.transport().ifPresent(transport -> setup.put("transport", transport));
        if (nodes > 0) {
            setup.put("nodes", Long.toString(nodes));
        }
        if (layer.isPresent()) {
            setup.put("fc", String.join(" ", request.fortran().compiler()));
            setup.put("fflags", String.join(" ", request.fortran().flags()));
        }
        request.ioFolder().ifPresent(folder -> setup.put("io-dir", folder.toString()));
        Map<String, String> inherited = Variables.ofMpi(host.environment());
        inherited.keySet().removeIf(name -> launcherSettings.containsKey(name) || rankSettings.containsKey(name));
        record(setup, "env.", launcherSettings);
        record(setup, "env.", rankSettings);
        record(setup, "inherited.", inherited);
        record(setup, "mca.", parametersFromFiles);
        return setup;
    }

    private static void record(Map<String, String> setup, String kind, Map<String, String> settings) {
        settings.forEach((name, value) -> setup.put(kind + name, Variables.shown(name, value)));
    }

    /** Says that the Fortran part was built with a toolchain of the user's choice, and how to get the library's own. */
    void markToolchain(Supplier<Target> own, List<String> clashes) {
        layer = Optional.of(new Layer(Layer.Kind.TOOLCHAIN, own, clashes));
    }

    @Override
    public Optional<Layer> layer() {
        return layer;
    }
}
