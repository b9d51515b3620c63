package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.Host;

/** Starts the ranks of one library: with the user's launcher, or else on this node with the library's own. */
final class Starter {
    /** From these, a launcher or a rank would conclude that it belongs to a scheduler's job, and use the job's nodes. */
    private static final Pattern OF_JOB = Pattern.compile(
            "(SLURM|SLURMD|PBS|LSB|LSF|SGE|COBALT|LOADL|FLUX|PALS|ALPS|JSM|PMI)_.*|PMIX_(?!MCA_|INSTALL_|PREFIX).*|NSLOTS|PE_HOSTFILE");

    private final Host host;
    private final Startup startup;
    private final Launcher launcher;
    private final List<String> leavingJob = new ArrayList<>();
    private final Map<String, String> launcherSettings = new TreeMap<>();
    private final Map<String, String> rankSettings;
    private final boolean local;
    private final Duration limit;

    /** {@code parameters} are those of an Open MPI that could be asked. */
    Starter(
            Host host,
            Installation library,
            Optional<McaParameters> parameters,
            TargetRequest request,
            Duration limit) {
        this.host = host;
        this.startup = library.startup();
        this.limit = limit.multipliedBy(startup.slowdown());
        this.local = request.launcher().isEmpty();
        this.launcher = request.launcher().orElseGet(() -> ownLauncher(host, library));
        this.rankSettings = new LinkedHashMap<>(request.settings());
        // A library that the user preloads comes first, since it stands between the program and MPI.
        startup.settings()
                .forEach((name, value) -> rankSettings.put(
                        name,
                        Optional.ofNullable(rankSettings.getOrDefault(
                                        name, host.environment().get(name)))
                                .map(given -> given + ":" + value)
                                .orElse(value)));
        if (request.wantsRomio()) {
            rankSettings.putIfAbsent("OMPI_MCA_io", "^ompio");
        }
        // How ranks talk to each other under the user's launcher is for the site to say.
        if (local) {
            LocalSettings.of(library, host, parameters).forEach(this::setDefault);
            host.environment().keySet().stream()
                    .filter(OF_JOB.asMatchPredicate())
                    .sorted()
                    .forEach(name -> leavingJob.addAll(List.of("-u", name)));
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

    /** The user's own settings win. */
    void setDefault(String name, String value) {
        launcherSettings.put(
                name, rankSettings.getOrDefault(name, host.environment().getOrDefault(name, value)));
    }

    Host host() {
        return host;
    }

    boolean isLocal() {
        return local;
    }

    /** How long a launch may take. */
    Duration limit() {
        return limit;
    }

    /** Runs a program that was built here and does not start MPI. Under a launcher, only its nodes may be able to. */
    Host.Finished runOnNode(Path program, String... arguments) {
        return local ? runHere(program, arguments) : run(command(host.forRanks(program), arguments), 1, Map.of());
    }

    Host.Finished runHere(Path program, String... arguments) {
        return host.run(command(program, arguments), startup.settings(), limit);
    }

    /** With the emulator or loader that the program needs. */
    List<String> command(Path program, String... arguments) {
        return Stream.of(startup.runner().stream(), Stream.of(program.toString()), Arrays.stream(arguments))
                .flatMap(words -> words)
                .toList();
    }

    /** {@code more} are further settings for the ranks. */
    Host.Finished run(List<String> program, int ranks, Map<String, String> more) {
        return host.run(launching(program, ranks, more), launcherSettings, limit);
    }

    Connection launch(List<String> program, List<String> options, int ranks, Map<String, String> more) {
        return host.launch(launching(program, ranks, more), options, launcherSettings, ranks);
    }

    private List<String> launching(List<String> program, int ranks, Map<String, String> more) {
        List<String> command = new ArrayList<>();
        if (!leavingJob.isEmpty()) {
            command.add("env");
            command.addAll(leavingJob);
            command.addAll(afterEnv(launcher.words()));
        }
        command.addAll(launcher.before(Integer.toString(ranks)));
        Map<String, String> settings = new LinkedHashMap<>(rankSettings);
        settings.putAll(more);
        if (!settings.isEmpty()) {
            // So that a setting such as LD_PRELOAD reaches the ranks and not the launcher.
            command.add("env");
            settings.forEach((name, value) -> command.add(name + "=" + value));
            command.addAll(afterEnv(program));
        }
        command.addAll(program);
        return command;
    }

    /** {@code env} would take a path with an equals sign for one more setting. */
    private static List<String> afterEnv(List<String> program) {
        return program.get(0).contains("=") ? List.of("sh", "-c", "exec \"$0\" \"$@\"") : List.of();
    }

    /** The launcher and the variables, for the record. */
    Map<String, String> variables(Map<String, String> more) {
        Map<String, String> set = new LinkedHashMap<>(launcherSettings);
        set.putAll(rankSettings);
        set.putAll(more);
        Map<String, String> recorded = new LinkedHashMap<>();
        set.forEach((name, value) -> recorded.put("env." + name, Variables.shown(name, value)));
        Variables.ofMpi(host.environment()).forEach((name, value) -> {
            if (!set.containsKey(name)) {
                recorded.put("inherited." + name, Variables.shown(name, value));
            }
        });
        return recorded;
    }

    String launcher() {
        return String.join(" ", launcher.words());
    }
}
