package org.mpiconform.adapters.library;

import java.util.Map;
import java.util.Optional;

/**
 * Whether a library runs in a container, and what may be fetched for it.
 *
 * @param container whether the user asked for a container
 * @param image the user's own image; empty for one from our Containerfiles
 * @param baseImage on which those are built; empty for the default
 * @param offline whether nothing may be fetched or built, and nothing may stand in for a library that is not installed
 */
public record Sourcing(
        boolean container, Optional<String> image, Optional<String> baseImage, long memoryBytes, boolean offline) {
    public static final Sourcing USUAL = new Sourcing(false, Optional.empty(), Optional.empty(), 4L << 30, false);

    /** The variable that names another default base image. */
    private static final String BASE_SETTING = "MPI_CONFORM_BASE_IMAGE";

    String baseImageIn(Map<String, String> environment) {
        return baseImage
                .or(() -> Optional.ofNullable(environment.get(BASE_SETTING)))
                .filter(name -> !name.isBlank())
                .orElse("debian:12-slim");
    }
}
