package org.mpiconform.containers;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.exception.NotFoundException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiconform.adapters.CannotRun;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.images.builder.ImageFromDockerfile;
import org.testcontainers.utility.DockerImageName;
import org.testcontainers.utility.TestcontainersConfiguration;

/** The images that an engine has, builds and pulls. */
final class Images {
    private static final int ANSWER_SECONDS = 30;

    private final DockerClient client;

    private Images(DockerClient client) {
        this.client = client;
    }

    static Images at(String address) {
        // In memory only. Testcontainers' checks and its search for a gateway each pull an image, and no port is used
        // here.
        TestcontainersConfiguration.getInstance()
                .getUserProperties()
                .putAll(Map.of("docker.host", address, "checks.disable", "true", "host.override", "localhost"));
        try {
            return CompletableFuture.supplyAsync(
                            () -> new Images(DockerClientFactory.instance().client()))
                    .orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            throw failure("the container engine at " + address + " does not work", e);
        }
    }

    /** Says what could not be done, with the first cause. */
    static CannotRun failure(String what, Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String said = Objects.requireNonNullElse(cause.getMessage(), "it gave no answer");
        Matcher json = Pattern.compile("\"message\":\"(.*?)(?<!\\\\)\"").matcher(said);
        return new CannotRun(what + ": " + (json.find() ? json.group(1).replace("\\\"", "\"") : said.strip()), failure);
    }

    boolean has(String image) {
        try {
            DockerImageName.parse(image).assertValid();
            client.inspectImageCmd(image).exec();
            return true;
        } catch (NotFoundException absent) {
            return false;
        } catch (RuntimeException e) {
            throw failure("cannot look for the image " + image, e);
        }
    }

    void build(String image, String recipe, String base) {
        if (!has(base)) {
            pull(base);
        }
        try {
            new ImageFromDockerfile(image, false)
                    .withFileFromString("Dockerfile", recipe)
                    .withBuildArg("BASE", base)
                    .withBuildImageCmdModifier(command -> command.withForcerm(true))
                    .get();
        } catch (RuntimeException e) {
            throw failure(
                    "cannot build an image on " + base
                            + ", which must be a Debian or Ubuntu that can reach its packages",
                    e);
        }
    }

    void pull(String image) {
        DockerImageName name = DockerImageName.parse(image);
        try {
            client.pullImageCmd(name.getUnversionedPart())
                    .withTag(name.getVersionPart())
                    .start()
                    .awaitCompletion();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotRun("interrupted", e);
        } catch (RuntimeException e) {
            throw failure("the engine does not have the image " + image + ", and cannot pull it", e);
        }
    }
}
