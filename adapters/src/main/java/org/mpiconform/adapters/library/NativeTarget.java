package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.host.Host;

/** A real library with its compiled probe. */
final class NativeTarget implements Target {
    private final Host host;
    private final Installation library;
    private final Path probe;
    private final Path launcher;
    private final List<String> fortranFacts;
    private final Map<String, String> launcherSettings;
    private final Map<String, String> rankSettings;

    NativeTarget(
            Host host,
            Installation library,
            Path probe,
            List<String> fortranFacts,
            Map<String, String> inherited,
            Map<String, String> rankSettings) {
        this.host = host;
        this.library = library;
        this.probe = probe;
        this.fortranFacts = fortranFacts;
        this.rankSettings = rankSettings;
        this.launcher = library.sibling("mpiexec", "mpirun")
                .or(() -> host.find("mpiexec"))
                .orElseThrow(() -> new CannotRun(
                        "there is no mpiexec beside " + library.compiler().get(0) + " or on the PATH"
                                + library.vendor().map(v -> ": " + v.remedy()).orElse("")));
        this.launcherSettings = Vendor.localSettings(library.vendor(), library.macros(), host.scratch());
        // The user's own settings win over the defaults.
        launcherSettings.replaceAll(
                (name, value) -> rankSettings.getOrDefault(name, inherited.getOrDefault(name, value)));
    }

    private List<String> command(String ranks) {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(library.vendor().map(Vendor::launchOptions).orElse(List.of()));
        command.addAll(List.of("-n", ranks));
        return command;
    }

    @Override
    public Connection connect(int ranks, boolean forking) {
        List<String> command = command(Integer.toString(ranks));
        if (!rankSettings.isEmpty()) {
            // So that a setting such as LD_PRELOAD reaches the ranks and not the launcher.
            command.add("env");
            rankSettings.forEach((name, value) -> command.add(name + "=" + value));
        }
        command.add(probe.toString());
        return host.launch(command, forking ? List.of("fork") : List.of(), launcherSettings, ranks);
    }

    @Override
    public boolean canFork() {
        return true;
    }

    @Override
    public List<String> compilerFacts() {
        return fortranFacts;
    }

    @Override
    public Map<String, String> setup() {
        Map<String, String> setup = new LinkedHashMap<>();
        setup.put("mpicc", String.join(" ", library.compiler()));
        setup.put("launcher", String.join(" ", command("{np}")) + " {exe}");
        Stream.of(launcherSettings, rankSettings)
                .forEach(settings -> settings.forEach((name, value) -> setup.put("env." + name, value)));
        return setup;
    }
}
