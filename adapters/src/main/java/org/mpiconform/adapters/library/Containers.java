package org.mpiconform.adapters.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.ContainerEngine;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.host.LocalHost;

/** The containers of one run: one for each image, however many targets use it. */
final class Containers {
    private record Key(String image, long memoryBytes, Optional<Path> mounted) {}

    private final LocalHost local;
    private final Consumer<String> notices;
    private final Map<String, Object> turns = new ConcurrentHashMap<>();
    private final Map<Key, Site> started = new ConcurrentHashMap<>();
    private @Nullable ContainerEngine engine;

    Containers(LocalHost local, Consumer<String> notices) {
        this.local = local;
        this.notices = notices;
    }

    synchronized ContainerEngine engine() {
        if (engine == null) {
            engine = ServiceLoader.load(ContainerEngine.class)
                    .findFirst()
                    .orElseThrow(() -> new CannotRun("this build has no support for containers"));
        }
        return engine;
    }

    Optional<String> obstacle() {
        return engine().obstacle(local.environment());
    }

    Site siteOf(TargetRequest request) {
        obstacle().ifPresent(why -> {
            throw new CannotRun(why);
        });
        Sourcing sourcing = request.sourcing();
        String library = request.vendor().map(Vendor::word).orElse(request.name());
        if (sourcing.image().isEmpty() && !engine().hasRecipe(library)) {
            throw new CannotRun(
                    "there is no Containerfile for " + library + "; name an image that holds it with --image");
        }
        String image =
                sourcing.image().orElseGet(() -> engine().imageOf(library, sourcing.baseImageIn(local.environment())));
        synchronized (turns.computeIfAbsent(image, name -> new Object())) {
            if (!engine().hasImage(image)) {
                obtain(image, library, sourcing);
            }
        }
        return started.computeIfAbsent(
                new Key(image, sourcing.memoryBytes(), request.ioFolder().map(local::scratchIn)), key -> {
                    Host container = engine().container(key.image, key.memoryBytes, key.mounted.map(this::mountable));
                    local.adopt(container);
                    return new Site(container);
                });
    }

    /** An engine splits the description of a mount at colons and commas, so it gets a link in place of such a path. */
    private Path mountable(Path folder) {
        if (!folder.toString().matches("(?s).*[:,].*")) {
            return folder;
        }
        try {
            Path links = local.folderIn(Path.of("/tmp"), "give --io-dir a path without a colon or a comma");
            return Files.createSymbolicLink(links.resolve(UUID.randomUUID().toString()), folder);
        } catch (IOException e) {
            throw new CannotRun("cannot mount " + folder + ", whose path has a colon or a comma: " + e.getMessage(), e);
        }
    }

    private void obtain(String image, String library, Sourcing sourcing) {
        if (sourcing.offline()) {
            throw new CannotRun("the engine does not have the image " + image + ", and --offline forbids getting it");
        }
        if (sourcing.image().isPresent()) {
            notices.accept("pulling the image " + image);
            engine().pull(image);
        } else {
            notices.accept("building the image " + image + " on " + sourcing.baseImageIn(local.environment()));
            engine().build(library, sourcing.baseImageIn(local.environment()));
        }
    }
}
