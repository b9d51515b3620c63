package org.mpiconform.containers;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.host.ContainerEngine;
import org.mpiconform.adapters.host.Host;

/** The engine of this machine, with our Containerfiles. */
public final class Engine implements ContainerEngine {
    private static final int TAG_LENGTH = 12;

    private @Nullable Images images;
    private @Nullable String obstacle;

    @Override
    public synchronized Optional<String> obstacle(Map<String, String> environment) {
        if (images == null && obstacle == null) {
            try {
                images = Images.at(Endpoint.in(environment));
            } catch (CannotRun e) {
                obstacle = e.getMessage();
            }
        }
        return Optional.ofNullable(obstacle);
    }

    private synchronized Images images() {
        return Objects.requireNonNull(images, "no engine has answered");
    }

    @Override
    public boolean hasRecipe(String library) {
        return library.matches("[a-z]+") && Engine.class.getResource(library + "/Containerfile") != null;
    }

    private static String recipe(String library) {
        try (InputStream in = Objects.requireNonNull(Engine.class.getResourceAsStream(library + "/Containerfile"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The tag changes with the Containerfile and the name of the base. */
    @Override
    public String imageOf(String library, String base) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256")
                    .digest((base + "\n" + recipe(library)).getBytes(StandardCharsets.UTF_8));
            return "localhost/mpi-conform-" + library + ":"
                    + HexFormat.of().formatHex(digest).substring(0, TAG_LENGTH);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public boolean hasImage(String image) {
        return images().has(image);
    }

    @Override
    public void build(String library, String base) {
        images().build(imageOf(library, base), recipe(library), base);
    }

    @Override
    public void pull(String image) {
        images().pull(image);
    }

    @Override
    public Host container(String image, long memoryBytes, Optional<Path> mounted) {
        return new ContainerHost(new Box(images().client(), image, memoryBytes, mounted));
    }
}
