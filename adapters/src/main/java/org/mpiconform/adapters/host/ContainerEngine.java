package org.mpiconform.adapters.host;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Docker or Podman. The {@code containers} module provides it as a service, which is loaded only when it is needed. */
public interface ContainerEngine {
    /** Why no container can be started from this environment, in one sentence; empty if an engine answers. */
    Optional<String> obstacle(Map<String, String> environment);

    /** Whether there is a Containerfile for the library of that name. */
    boolean hasRecipe(String library);

    /** The name of the image that the library's Containerfile gives on that base. */
    String imageOf(String library, String base);

    boolean hasImage(String image);

    /** Builds {@link #imageOf}. */
    void build(String library, String base);

    void pull(String image);

    /**
     * Makes a container with no network, which starts when it is first used and does not outlive this process.
     *
     * @param mounted a folder of this machine that is to appear inside, as {@link Host#scratchIn}
     */
    Host container(String image, long memoryBytes, Optional<Path> mounted);
}
