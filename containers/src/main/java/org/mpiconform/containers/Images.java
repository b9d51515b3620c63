package org.mpiconform.containers;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.exception.NotFoundException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiconform.adapters.CannotRun;
import org.testcontainers.dockerclient.DockerClientProviderStrategy;
import org.testcontainers.dockerclient.TransportConfig;
import org.testcontainers.shaded.com.github.dockerjava.core.DefaultDockerClientConfig;
import org.testcontainers.utility.DockerImageName;

/** The images that an engine has, builds and pulls. */
final class Images {
    private static final int ANSWER_SECONDS = 30;

    private final DockerClient client;

    private Images(DockerClient client) {
        this.client = client;
    }

    DockerClient client() {
        return client;
    }

    /**
     * Testcontainers gives a client for this one address. Its own search for an engine is never started, since that goes
     * on to other engines, and saves what it finds in the user's home.
     */
    static Images at(String address) {
        try {
            return CompletableFuture.supplyAsync(() -> new Images(answering(address)))
                    .orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            throw failure("the container engine at " + address + " does not work", e);
        }
    }

    private static DockerClient answering(String address) {
        DefaultDockerClientConfig usual = DefaultDockerClientConfig.createDefaultConfigBuilder()
                .withDockerHost(address)
                .build();
        DockerClient client = DockerClientProviderStrategy.getClientForConfig(TransportConfig.builder()
                .dockerHost(usual.getDockerHost())
                .sslConfig(usual.getSSLConfig())
                .build());
        client.versionCmd().exec();
        return client;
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
            client.buildImageCmd(Archive.of(Map.of("Dockerfile", recipe.getBytes(StandardCharsets.UTF_8))))
                    .withTags(Set.of(image))
                    .withBuildArg("BASE", base)
                    .withForcerm(true)
                    .start()
                    .awaitImageId();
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
