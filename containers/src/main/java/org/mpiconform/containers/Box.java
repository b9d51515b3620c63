package org.mpiconform.containers;

import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.command.InspectExecResponse;
import com.github.dockerjava.api.model.Bind;
import com.github.dockerjava.api.model.Frame;
import com.github.dockerjava.api.model.Volume;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.builder.Transferable;
import org.testcontainers.utility.DockerImageName;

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

    private final String image;
    private final long memoryBytes;
    private final Optional<Path> mounted;
    private final Conduit lifeline = new Conduit();
    private @Nullable GenericContainer<?> container;
    private boolean closed;

    Box(String image, long memoryBytes, Optional<Path> mounted) {
        this.image = image;
        this.memoryBytes = memoryBytes;
        this.mounted = mounted;
    }

    private synchronized GenericContainer<?> running() {
        if (closed) {
            throw new CannotRun("interrupted");
        }
        if (container == null) {
            GenericContainer<?> fresh = new Tethered()
                    .withImagePullPolicy(name -> false)
                    .withNetworkMode("none")
                    .withLabel(LABEL, Long.toString(ProcessHandle.current().pid()))
                    .withSharedMemorySize(SHARED_MEMORY_BYTES)
                    .withCreateContainerCmdModifier(this::configure);
            try {
                fresh.start();
            } catch (RuntimeException e) {
                throw Images.failure("cannot start a container from " + image + ", which needs sh and cat", e);
            }
            container = fresh;
        }
        return container;
    }

    private void configure(CreateContainerCmd command) {
        command.withEntrypoint("sh", "-c", UNTIL_INPUT_ENDS)
                .withCmd("mpi-conform")
                .withHostName("localhost")
                .withStdinOpen(true)
                .withStdInOnce(true)
                .withAttachStdin(true);
        Objects.requireNonNull(command.getHostConfig())
                .withAutoRemove(true)
                .withMemory(memoryBytes)
                .withBinds(mounted.stream()
                        .map(folder -> new Bind(folder.toString(), new Volume(folder.toString())))
                        .toList());
    }

    /** Attaches before the start, so that there is no moment at which the container runs unheld. */
    private final class Tethered extends GenericContainer<Tethered> {
        Tethered() {
            super(DockerImageName.parse(image));
        }

        @Override
        protected void containerIsCreated(String id) {
            try {
                dockerClient
                        .attachContainerCmd(id)
                        .withStdIn(lifeline)
                        .withStdOut(true)
                        .withFollowStream(true)
                        .exec(new Output(0))
                        .awaitStarted(ATTACHING.toSeconds(), TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private <T> T ask(Function<GenericContainer<?>, T> request) {
        GenericContainer<?> started = running();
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
                ask(started -> started.getContainerInfo().getImageId())));
    }

    /** Starts a command, and returns its id. */
    String start(
            List<String> command,
            Map<String, String> settings,
            Optional<InputStream> input,
            ResultCallback<Frame> output) {
        return ask(started -> {
            String id = started.getDockerClient()
                    .execCreateCmd(started.getContainerId())
                    .withCmd(command.toArray(String[]::new))
                    .withEnv(settings.entrySet().stream()
                            .map(setting -> setting.getKey() + "=" + setting.getValue())
                            .toList())
                    .withAttachStdin(input.isPresent())
                    .withAttachStdout(true)
                    .withAttachStderr(true)
                    .exec()
                    .getId();
            started.getDockerClient()
                    .execStartCmd(id)
                    .withStdIn(input.orElse(null))
                    .exec(output);
            return id;
        });
    }

    /** The exit status of a command whose output has ended, which the engine may learn a moment later. */
    int status(String id) {
        long deadline = System.nanoTime() + ATTACHING.toNanos();
        while (System.nanoTime() < deadline) {
            InspectExecResponse state =
                    ask(started -> started.getDockerClient().inspectExecCmd(id).exec());
            if (!Boolean.TRUE.equals(state.isRunning()) && state.getExitCodeLong() != null) {
                return state.getExitCodeLong().intValue();
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        return -1;
    }

    void copy(Transferable files, Path folder) {
        ask(started -> {
            started.copyFileToContainer(files, folder.toString());
            return folder;
        });
    }

    synchronized void close() {
        closed = true;
        if (container != null) {
            container.stop();
            container = null;
        }
        lifeline.end();
    }
}
