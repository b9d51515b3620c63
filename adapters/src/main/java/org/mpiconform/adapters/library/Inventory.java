package org.mpiconform.adapters.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.ContainerEngine;
import org.mpiconform.adapters.host.Host;

/** What {@code --impl} can name on this machine, and what stands in the way of the rest. It fetches and starts nothing. */
public final class Inventory {
    /**
     * One way to get a library.
     *
     * @param options what to give {@code --impl}, with any further option
     * @param state {@code built in}, {@code installed}, {@code not installed}, {@code cached}, {@code obtainable} or {@code cannot run}
     */
    public record Offer(String options, String state, String detail) {}

    private static final String CANNOT_RUN = "cannot run";
    private static final String OBTAINABLE = "obtainable";

    private final Site local;
    private final Containers containers;
    private final Cache cache;
    private final List<Offer> offers = new ArrayList<>();

    Inventory(Site local, Containers containers, Cache cache) {
        this.local = local;
        this.containers = containers;
        this.cache = cache;
    }

    List<Offer> offers() {
        offers.add(new Offer(TargetRequest.BUILT_IN, "built in", ""));
        Installed installed = local.installed();
        installed.names().forEach(name -> addInstalled(name, installed.get(name)));
        Optional<String> noEngine = containers.obstacle();
        Optional<String> noConda = CondaForge.obstacle(local.host());
        for (Vendor vendor : Vendor.onCondaForge()) {
            if (!installed.names().contains(vendor.word())) {
                boolean inContainer = noEngine.isEmpty() && containers.engine().hasRecipe(vendor.word());
                String standIn = inContainer ? "a container" : vendor.word() + "@" + vendor.usualVersion();
                offers.add(new Offer(
                        vendor.word(),
                        "not installed",
                        inContainer || noConda.isEmpty() ? standIn + " stands in" : vendor.remedy()));
            }
        }
        installed
                .broken()
                .forEach((wrapper, why) -> offers.add(new Offer(
                        wrapper.getFileName().toString(),
                        CANNOT_RUN,
                        why.lines().findFirst().orElse("").replace(" It said:", ""))));
        for (Vendor vendor : Vendor.onCondaForge()) {
            CondaForge.cached(cache, vendor)
                    .forEach(version ->
                            offers.add(new Offer(vendor.word() + "@" + version, "cached", "from conda-forge")));
            offers.add(new Offer(
                    vendor.word() + "@VERSION",
                    noConda.isEmpty() ? OBTAINABLE : CANNOT_RUN,
                    noConda.orElse("from conda-forge, such as " + vendor.usualVersion())));
        }
        Debian.cached(cache).forEach(name -> offers.add(new Offer(name, "cached", "from Debian")));
        for (Processor processor : Processor.values()) {
            Optional<String> obstacle = Debian.obstacle(local.host(), processor);
            offers.add(new Offer(
                    processor.isThisMachines() ? "ompi@" + TargetRequest.UNSTABLE : "--arch " + processor.word(),
                    obstacle.isEmpty() ? OBTAINABLE : CANNOT_RUN,
                    obstacle.orElse(
                            processor.isThisMachines()
                                    ? "from Debian, and so for mpich"
                                    : "mpich and ompi from Debian")));
        }
        noEngine.ifPresentOrElse(why -> offers.add(new Offer("--container", CANNOT_RUN, why)), this::addImages);
        return offers;
    }

    private void addInstalled(String name, Installation library) {
        Host host = local.host();
        if (library.launcher(host).isEmpty()) {
            offers.add(new Offer(name, CANNOT_RUN, library.withoutLauncher()));
            return;
        }
        offers.add(new Offer(
                name, "installed", (library.version() + " " + library.compiler().get(0)).strip()));
        if (library.vendor().equals(Optional.of(Vendor.OMPI))) {
            offers.add(new Offer(name + "+romio", "installed", "on its other I/O layer"));
            offers.add(BindingTarget.jar(library, Optional.empty(), host.environment())
                    .map(jar -> new Offer(name + "-java", "installed", jar.toString()))
                    .orElse(new Offer(name + "-java", CANNOT_RUN, BindingTarget.NO_JAR)));
        }
    }

    private void addImages() {
        ContainerEngine engine = containers.engine();
        String base = Sourcing.USUAL.baseImageIn(local.host().environment());
        for (Vendor vendor : Vendor.values()) {
            if (engine.hasRecipe(vendor.word())) {
                String image = engine.imageOf(vendor.word(), base);
                String options = vendor.word() + " --container";
                offers.add(
                        engine.hasImage(image)
                                ? new Offer(options, "cached", image)
                                : new Offer(options, OBTAINABLE, "built on " + base));
            }
        }
    }
}
