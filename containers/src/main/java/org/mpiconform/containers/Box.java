package org.mpiconform.containers;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.command.InspectExecResponse;
import com.github.dockerjava.api.model.Bind;
import com.github.dockerjava.api.model.Frame;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.Volume;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;

/**
 * One container, started at its first use. Its main process only reads its standard input, which this process holds
 * open. So the container ends, and the engine removes it, even when this process is killed.
 */
final class Box {
    /** The shell stays, to wait for the orphans that killed launchers leave. */
    private static final String UNTIL_INPUT_ENDS = "cat >/dev/null; exit";

    private static final String LABEL = "org.mpiconform.run";
    private static final long SHARED_MEMORY_BYTES = 1L << 30;
    private static final Duration ATTACHING = Duration.ofSeconds(30);
    private static final Duration PAUSE = Duration.ofMillis(10);

    private final DockerClient client;
    private final String image;
    private final long memoryBytes;
    private final Optional<Path> mounted;
    private final Conduit lifeline = new Conduit();
    private @Nullable String container;
    private boolean closed;

    Box(DockerClient client, String image, long memoryBytes, Optional<Path> mounted) {
        this.client = client;
        this.image = image;
        this.memoryBytes = memoryBytes;
        this.mounted = mounted;
    }

    /** The container's id. */
    private synchronized String running() {
        if (closed) {
            throw new CannotRun("interrupted");
        }
        if (container == null) {
            try {
                container = create();
                attachAndStart(container);
            } catch (RuntimeException e) {
                remove();
                throw Images.failure("cannot start a container from " + image + ", which needs sh and cat", e);
            }
        }
        return container;
    }

    private String create() {
        return client.createContainerCmd(image)
                .withEntrypoint("sh", "-c", UNTIL_INPUT_ENDS)
                .withCmd("mpi-conform")
                .withHostName("localhost")
                .withLabels(Map.of(LABEL, Long.toString(ProcessHandle.current().pid())))
                .withStdinOpen(true)
                .withStdInOnce(true)
                .withAttachStdin(true)
                .withHostConfig(HostConfig.newHostConfig()
                        .withNetworkMode("none")
                        .withAutoRemove(true)
                        .withMemory(memoryBytes)
                        .withShmSize(SHARED_MEMORY_BYTES)
                        .withBinds(mounted.stream()
                                .map(folder -> new Bind(folder.toString(), new Volume(ContainerHost.FILES.toString())))
                                .toList()))
                .exec()
                .getId();
    }

    /** Attaches before the start, so that there is no moment at which the container runs unheld. */
    private void attachAndStart(String id) {
        try {
            client.attachContainerCmd(id)
                    .withStdIn(lifeline)
                    .withStdOut(true)
                    .withFollowStream(true)
                    .exec(new Output(0))
                    .awaitStarted(ATTACHING.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotRun("interrupted", e);
        }
        client.startContainerCmd(id).exec();
    }

    /** The request gets the container's id. */
    private <T> T ask(Function<String, T> request) {
        String started = running();
        try {
            return request.apply(started);
        } catch (RuntimeException e) {
            throw Images.failure("the container of " + image + " has stopped working", e);
        }
    }

    Map<String, String> identity() {
        return new TreeMap<>(Map.of(
                "image",
                image,
                "image-id",
                ask(started -> client.inspectContainerCmd(started).exec().getImageId())));
    }

    /** Starts a command, and returns its id. */
    String start(
            List<String> command,
            Map<String, String> settings,
            Optional<InputStream> input,
            ResultCallback<Frame> output) {
        return ask(started -> {
            String id = client.execCreateCmd(started)
                    .withCmd(command.toArray(String[]::new))
                    .withEnv(settings.entrySet().stream()
                            .map(setting -> setting.getKey() + "=" + setting.getValue())
                            .toList())
                    .withAttachStdin(input.isPresent())
                    .withAttachStdout(true)
                    .withAttachStderr(true)
                    .exec()
                    .getId();
            client.execStartCmd(id).withStdIn(input.orElse(null)).exec(output);
            return id;
        });
    }

    /** The exit status of a command whose output has ended, which the engine may learn a moment later. */
    int status(String id) {
        long deadline = System.nanoTime() + ATTACHING.toNanos();
        while (System.nanoTime() < deadline) {
            InspectExecResponse state = ask(started -> client.inspectExecCmd(id).exec());
            if (!Boolean.TRUE.equals(state.isRunning()) && state.getExitCodeLong() != null) {
                return state.getExitCodeLong().intValue();
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        return -1;
    }

    void copy(Map<String, byte[]> files, Path folder) {
        ask(started -> {
            client.copyArchiveToContainerCmd(started)
                    .withTarInputStream(Archive.of(files))
                    .withRemotePath(folder.toString())
                    .exec();
            return folder;
        });
    }

    synchronized void close() {
        closed = true;
        remove();
        lifeline.end();
    }

    private void remove() {
        String id = container;
        container = null;
        if (id != null) {
            try {
                client.removeContainerCmd(id)
                        .withForce(true)
                        .withRemoveVolumes(true)
                        .exec();
            } catch (RuntimeException gone) {
                // It has ended by itself, or will when its input does.
            }
        }
    }
}
