package org.mpiconform.adapters.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.builtin.BuiltInTarget;
import org.mpiconform.adapters.host.ClusterHost;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.host.LocalHost;

/** Turns requests for libraries into targets. Several threads may use it at once. */
public final class Libraries {
    /** A library, and where it is. */
    private record Found(Site site, Installation library) {}

    private final LocalHost host;
    private final Cache cache;
    private final Site local;
    private final Containers containers;
    private final Consumer<String> notices;
    private final Launches launches;

    /** {@code notices} is told of work that takes a while. Containers end when the host is closed. */
    public Libraries(LocalHost host, Consumer<String> notices) {
        this(host, notices, Launches.upTo(1));
    }

    public Libraries(LocalHost host, Consumer<String> notices, Launches launches) {
        this.launches = launches;
        this.host = host;
        this.cache = Cache.of(host.environment());
        this.local = new Site(host, cache);
        this.containers = new Containers(host, notices);
        this.notices = notices;
    }

    public List<String> installedNames() {
        return List.copyOf(local.installed().names());
    }

    public List<Inventory.Offer> offers() {
        return new Inventory(local, containers, cache).offers();
    }

    /** The releases on conda-forge, or only those that have been fetched, in no order. */
    public List<String> versions(Vendor vendor, boolean cached) {
        return cached ? CondaForge.cached(cache, vendor) : CondaForge.released(host, vendor);
    }

    /** See {@link LocalHost#requireRoom}. */
    public void requireRoom() {
        host.requireRoom();
    }

    /** Throws {@link CannotRun} if the library cannot be found, or the probe cannot be built with it. */
    public Target prepare(TargetRequest request) {
        if (request.isBuiltIn()) {
            Optional<Path> chosen = request.ioFolder().map(host::scratchIn);
            return new BuiltInTarget(() -> chosen.orElseGet(host::scratch));
        }
        Found found = locate(request);
        Installation library = found.library;
        warnOfAnotherVendor(request, library);
        Host builder = found.site.host();
        Host runner = request.launcher()
                .<Host>map(launcher -> new ClusterHost(host, launcher.workFolder()))
                .orElse(builder);
        Path fileFolder = request.ioFolder().map(runner::scratchIn).orElseGet(runner::scratch);
        ProbeBuild build = new ProbeBuild(found.site, library);
        Path objects = build.objects(() -> notices.accept("compiling the probe for " + request.name()));
        Optional<McaParameters> parameters = McaParameters.of(library, builder, request.settings());
        Starter starter = new Starter(runner, library, parameters, request, launches.startLimit());
        Function<Toolchain, FortranBuild.Built> linked =
                toolchain -> new FortranBuild(builder, library, build, starter, toolchain).with(objects);
        Function<FortranBuild.Built, NativeTarget> started = built ->
                new NativeTarget(starter, library, parameters, built, request, fileFolder, launches.mostRanks());
        Supplier<NativeTarget> own = () -> started.apply(linked.apply(Toolchain.OWN));
        if (request.wantsJavaBindings()) {
            return new BindingTarget(own.get(), library, request, host.environment());
        }
        if (request.fortran().equals(Toolchain.OWN)) {
            return own.get();
        }
        FortranBuild.Built built = linked.apply(request.fortran());
        NativeTarget target = started.apply(built);
        target.markToolchain(own::get, Symbols.clashes(builder, built.interfaces(), built.probe()));
        return target;
    }

    /** Results and baselines go by the name. */
    private void warnOfAnotherVendor(TargetRequest request, Installation library) {
        request.vendor()
                .filter(named -> !library.vendor().equals(Optional.of(named)))
                .ifPresent(named -> notices.accept("warning: "
                        + library.compiler().get(0) + " belongs to "
                        + library.vendor().map(Vendor::title).orElse("another library") + ", not to " + named.title()
                        + "; its results go by the name " + request.name() + " all the same"));
    }

    private Found locate(TargetRequest request) {
        Optional<Path> file = request.build().abiLibrary();
        if (file.isPresent()) {
            Installation builder = request.build().compiler().isEmpty()
                    ? local.withFlags(conda(request).abiBuilder(), request.build())
                    : AbiLibraries.of(host, local.ownBuild(request.build()));
            return new Found(local, AbiLibraries.pointedAt(host, builder, file.get()));
        }
        Found found = locateWrapper(request);
        return request.wantsStandardAbi()
                ? new Found(found.site, AbiLibraries.of(found.site.host(), found.library))
                : found;
    }

    private CondaForge conda(TargetRequest request) {
        return new CondaForge(host, cache, notices, request.sourcing().offline());
    }

    private Found locateWrapper(TargetRequest request) {
        Site site = request.sourcing().container() ? containers.siteOf(request) : local;
        if (!request.build().compiler().isEmpty()) {
            return new Found(site, site.ownBuild(request.build()));
        }
        if (request.isFromDebian()) {
            return named(local, new Debian(host, cache, notices, request).get(request.processor()), request);
        }
        if (request.version().isPresent()) {
            return fromCondaForge(request, request.version().get());
        }
        String name = request.vendor().map(Vendor::word).orElse(TargetRequest.OTHER);
        if (request.sourcing().image().isPresent()) {
            return named(
                    site, site.installed().inImage(request.sourcing().image().get(), request.vendor()), request);
        }
        boolean replaceable = request.vendor().filter(Vendor::isOnCondaForge).isPresent()
                && !request.sourcing().container()
                && request.launcher().isEmpty()
                && !request.wantsJavaBindings();
        return replaceable && !site.installed().names().contains(name)
                ? standIn(request)
                : named(site, site.installed().get(name), request);
    }

    private static Found named(Site site, Installation library, TargetRequest request) {
        return new Found(site, site.withFlags(library, request.build()));
    }

    private Found fromCondaForge(TargetRequest request, String version) {
        Vendor vendor = request.vendor().orElseThrow();
        CondaForge conda = conda(request);
        Installation library = vendor == Vendor.IMPI
                ? IntelRuntime.at(conda.prefix(vendor, version), host, conda, request.wantsStandardAbi())
                : conda.get(
                        vendor,
                        version,
                        !request.wantsStandardAbi()
                                && request.fortran().compiler().isEmpty());
        return named(local, library, request);
    }

    /** For a library that is not installed: a container, or else conda-forge. */
    private Found standIn(TargetRequest request) {
        Vendor vendor = request.vendor().orElseThrow();
        String missing = local.installed().absence(vendor.word());
        if (request.sourcing().offline()) {
            throw new CannotRun(missing + "\n--offline forbids getting it in another way.");
        }
        String opening = vendor.title() + " is not installed, so ";
        if (containers.engine().hasRecipe(vendor.word())
                && containers.obstacle().isEmpty()) {
            try {
                notices.accept(opening + "it runs in a container");
                Site site = containers.siteOf(request);
                return named(site, site.installed().get(vendor.word()), request);
            } catch (CannotRun e) {
                notices.accept("that failed: " + e.getMessage());
            }
        }
        if (CondaForge.obstacle(host).isPresent()
                && !CondaForge.cached(cache, vendor).contains(vendor.usualVersion())) {
            throw new CannotRun(missing
                    + "\nWith a working container engine, or with micromamba and a C compiler, it would be fetched.");
        }
        notices.accept(opening + "version " + vendor.usualVersion() + " from conda-forge is used");
        return fromCondaForge(request, vendor.usualVersion());
    }
}
