package org.mpiconform.adapters.library;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.adapters.Algorithm;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.Layer;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.recorder.RecorderSources;
import org.mpiconform.model.platform.NodePlacement;
import org.mpiconform.model.platform.Platform;

/** A real library with its compiled probe. */
final class NativeTarget implements Target {
    /** Sets the files of each launch apart, whatever its target. */
    private static final AtomicInteger LAUNCHES = new AtomicInteger();

    private static final int LONGEST_PLAIN_PATH = 128;
    private static final String PML = McaParameters.PREFIX + "pml";

    private final Host host;
    private final Starter starter;
    private final Installation library;
    private final FortranBuild.Built built;
    private final Path probe;
    private Optional<Layer> layer = Optional.empty();

    /** The settings that force an algorithm. */
    private final Map<String, String> forced;

    private final Map<String, String> parametersFromFiles = new TreeMap<>();
    private final TargetRequest request;
    private final Path fileFolder;
    private final Survey survey;
    private final long nodes;
    private final Optional<NodePlacement> placement;

    /**
     * @param parameters those of an Open MPI that could be asked
     * @param mostRanks of any case that will be run
     */
    NativeTarget(
            Starter starter,
            Installation library,
            Optional<McaParameters> parameters,
            FortranBuild.Built built,
            TargetRequest request,
            Path fileFolder,
            int mostRanks) {
        this.starter = starter;
        this.host = starter.host();
        this.request = request;
        this.fileFolder = fileFolder;
        this.library = library;
        this.built = built;
        this.forced = Map.of();
        this.probe = host.forRanks(built.probe());
        int ranks = starter.isLocal() ? 1 : mostRanks;
        Survey widest = survey(ranks);
        this.nodes = starter.isLocal() ? 1 : widest.nodes();
        this.survey = ranks > 1 && nodes == 0 ? survey(1) : widest;
        this.placement = placement(widest, ranks);
        if (request.wantsRomio() && survey.ioLayer().equals("ompio")) {
            throw new CannotRun("ROMIO was asked for, but files are opened by OMPIO; is OMPI_MCA_io set with --env?");
        }
        parametersFromFiles.putAll(survey.parametersFromFiles());
        parameters.ifPresent(asked -> parametersFromFiles.putAll(asked.fromFiles()));
        if (starter.isLocal()) {
            // The library has chosen as it does for any program. Naming its choice spares each launch the search.
            survey.pml().ifPresent(pml -> starter.setDefault(PML, pml));
        }
    }

    /** The same library with more settings for its ranks. */
    private NativeTarget(NativeTarget base, Map<String, String> forced) {
        this.starter = base.starter;
        this.host = base.host;
        this.request = base.request;
        this.fileFolder = base.fileFolder;
        this.library = base.library;
        this.built = base.built;
        this.probe = base.probe;
        this.survey = base.survey;
        this.nodes = base.nodes;
        this.placement = base.placement;
        this.forced = forced;
    }

    /** Empty if no case has several ranks, or they do not start. */
    private Optional<NodePlacement> placement(Survey widest, int ranks) {
        if (starter.isLocal() || (ranks > 1 && nodes == 1)) {
            return Optional.of(NodePlacement.ONE_NODE);
        }
        return ranks == 1 || nodes == 0
                ? Optional.empty()
                : Optional.of(new NodePlacement(IntStream.rangeClosed(2, ranks)
                        .mapToObj(some -> (some == ranks ? widest : survey(some)).placement())
                        .filter(letters -> !letters.isEmpty())
                        .toList()));
    }

    /** A library may choose its layer by the file system, so this asks about a file where the cases will have theirs. */
    private Survey survey(int ranks) {
        Survey found = new Survey(starter.run(starter.command(probe, "hints", files()), ranks, Survey.SETTINGS)
                .output());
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
        return starter.run(starter.command(probe, arguments.toArray(String[]::new)), 1, forced)
                .output();
    }

    @Override
    public Connection connect(int ranks, boolean forking) {
        return starter.launch(
                starter.command(probe), forking ? List.of(files(), "fork") : List.of(files()), ranks, forced);
    }

    @Override
    public Host.Finished runProgram(String source, int ranks, Map<String, String> settings) {
        Path folder = host.scratch();
        Installation.write(host, folder, Map.of("repro.c", source));
        Path program =
                host.forRanks(library.build(host, folder.resolve("repro.c"), folder.resolve("repro"), List.of()));
        Map<String, String> all = new LinkedHashMap<>(forced);
        all.putAll(settings);
        return starter.run(inFileFolder(starter.command(program)), ranks, all);
    }

    private List<String> inFileFolder(List<String> program) {
        return Stream.concat(Stream.of("sh", "-c", "cd \"$0\" && exec \"$@\"", fileFolder.toString()), program.stream())
                .toList();
    }

    @Override
    public Path buildRecorder(Path recording) {
        if (request.sourcing().container() || !host.identity().isEmpty()) {
            throw new CannotRun("a program in a container is recorded there: see 'mpi-conform recorder --help'");
        }
        if (!library.startup().runner().isEmpty()) {
            throw new CannotRun("only a program that uses an MPI library of this machine can be recorded");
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
        boolean plain = !files.toString().contains(":")
                && files.toString().getBytes(StandardCharsets.UTF_8).length <= LONGEST_PLAIN_PATH;
        return starter.launch(
                plain ? program : inFileFolder(program),
                List.of((plain ? files : files.getFileName()).toString()),
                ranks,
                forced);
    }

    @Override
    public Duration startLimit() {
        return starter.limit();
    }

    @Override
    public int slowdown() {
        return library.startup().slowdown();
    }

    @Override
    public boolean canFork() {
        return true;
    }

    @Override
    public List<String> compilerFacts() {
        return library.hasOwnHeader()
                ? built.facts()
                : Stream.concat(built.facts().stream(), Stream.of("constant " + Platform.BORROWED_HEADER + " 1"))
                        .toList();
    }

    @Override
    public Map<String, String> setup() {
        Map<String, String> setup = new LinkedHashMap<>();
        setup.put("mpicc", String.join(" ", library.compiler()));
        if (!request.build().libraries().isEmpty()) {
            setup.put("libs", String.join(" ", request.build().libraries()));
        }
        setup.put("launcher", starter.launcher());
        setup.putAll(host.identity());
        request.processor().ifPresent(processor -> {
            setup.put("processor", processor.word());
            processor.emulator().ifPresent(emulator -> setup.put("emulator", emulator));
        });
        if (library.hasStandardAbi()) {
            setup.put("abi", "standard");
        }
        setup.put("io", survey.ioLayer());
        survey.transport().ifPresent(transport -> setup.put("transport", transport));
        if (nodes > 0) {
            setup.put("nodes", Long.toString(nodes));
        }
        placement.ifPresent(known -> setup.put(NodePlacement.KEY, known.toString()));
        if (layer.isPresent()) {
            setup.put("fc", String.join(" ", request.fortran().compiler()));
            setup.put("fflags", String.join(" ", request.fortran().flags()));
        }
        request.ioFolder().ifPresent(folder -> setup.put("io-dir", folder.toString()));
        setup.putAll(starter.variables(forced));
        parametersFromFiles.forEach((name, value) -> setup.put("mca." + name, Variables.shown(name, value)));
        return setup;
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
