package org.mpiconform.adapters.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;

/**
 * This machine as the front of others. Compilers run here; ranks run wherever a launcher puts them, and share nothing
 * with us but one folder.
 */
public final class ClusterHost implements Host {
    /** A launcher that is killed outright may leave its ranks on other machines, so it is first asked to stop. */
    static final Duration GRACE = Duration.ofSeconds(5);

    private static final AtomicInteger NAMES = new AtomicInteger();

    private final LocalHost front;
    private final Path shared;
    private @Nullable FiledProbe latest;

    /** A private folder is made in {@code workFolder}, which every node must see under the same name. */
    public ClusterHost(LocalHost front, Path workFolder) {
        this.front = front;
        this.shared = front.folderIn(workFolder, "give --work-dir a writable folder that all nodes see");
    }

    @Override
    public Finished run(List<String> command, Map<String, String> environment, Duration limit) {
        return front.run(() -> start(command, environment, shared, LocalHost.MOST_OUTPUT), command.get(0), limit);
    }

    /**
     * A scheduler may hold a launch back until the earlier one has ended, so only one runs at a time. Our own temporary
     * folder does not exist on the other machines, so theirs is left as it is.
     */
    ProcessTree start(List<String> command, Map<String, String> environment, Path folder, int outputKept)
            throws IOException {
        if (latest != null) {
            latest.displace();
        }
        return front.start(command, environment, folder, outputKept, GRACE);
    }

    void end(ProcessTree tree) {
        front.end(tree);
    }

    @Override
    public Connection launch(List<String> command, List<String> options, Map<String, String> environment, int ranks) {
        try {
            Path folder = Files.createDirectory(shared.resolve("launch" + NAMES.incrementAndGet()));
            latest = new FiledProbe(this, folder, command, options, environment, ranks);
            return latest;
        } catch (IOException e) {
            throw new CannotRun("cannot start " + command.get(0) + ": " + e.getMessage(), e);
        }
    }

    @Override
    public Path forRanks(Path program) {
        try {
            return Files.copy(
                    program, shared.resolve("probe" + NAMES.incrementAndGet()), StandardCopyOption.COPY_ATTRIBUTES);
        } catch (IOException e) {
            throw new CannotRun("cannot copy the probe to " + shared + ": " + e.getMessage(), e);
        }
    }

    @Override
    public Map<String, String> environment() {
        return front.environment();
    }

    @Override
    public Disk disk() {
        return front.disk();
    }

    @Override
    public Path scratch() {
        return shared;
    }

    @Override
    public Path scratchIn(Path parent) {
        return front.scratchIn(parent);
    }

    @Override
    public void close() {
        // All that was started or made belongs to the front.
    }
}
