package org.mpiconform.containers;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.host.Disk;
import org.mpiconform.adapters.host.Host;

/** A container as the machine on which probes are built and run. */
final class ContainerHost implements Host {
    private static final Path SCRATCH = Path.of("/tmp/mpi-conform");

    /** Where the mounted folder appears. */
    static final Path FILES = Path.of("/mnt/mpi-conform");

    private static final int MOST_OUTPUT = 1 << 22;
    private static final Duration QUICK = Duration.ofMinutes(2);

    /** Engines do not end a command that is no longer listened to, so all that one starts is found by this variable. */
    static final String MARK = "MPI_CONFORM_COMMAND";

    private static final String KILL_MARKED = """
            for round in 1 2; do
                for file in $(grep -ls "$1" /proc/[0-9]*/environ); do
                    file=${file%/*}
                    kill -9 "${file#/proc/}"
                done
            done
            grep -hv / "$2"/out-segments.* | while read -r name; do rm -f "/dev/shm/$name"; done
            rm -rf "$2"
            """;

    private final Box box;
    private final Disk disk = new ContainerDisk(this);
    private final AtomicInteger commands = new AtomicInteger();
    private @Nullable Map<String, String> environment;

    ContainerHost(Box box) {
        this.box = box;
    }

    Box box() {
        return box;
    }

    /** No mark is the start of another. */
    String newMark() {
        return "c" + commands.incrementAndGet() + "c";
    }

    /** The script's arguments stay text, whatever they hold. */
    static List<String> script(String script, List<?> arguments) {
        return Stream.concat(
                        Stream.of("sh", "-c", script, "sh"), arguments.stream().map(Object::toString))
                .toList();
    }

    Finished shell(String script, List<?> arguments) {
        return run(script(script, arguments), Map.of(), QUICK);
    }

    @Override
    public Finished run(List<String> command, Map<String, String> settings, Duration limit) {
        String mark = newMark();
        Map<String, String> marked = new HashMap<>(settings);
        marked.put(MARK, mark);
        Output output = new Output(MOST_OUTPUT);
        String id = box.start(script("exec \"$@\" 2>&1", command), marked, Optional.empty(), output);
        if (output.awaitEnd(limit)) {
            return new Finished(box.status(id), output.text());
        }
        end(mark);
        return new Finished(-1, command.get(0) + " did not finish in " + limit.toSeconds() + " s");
    }

    /** Kills the processes that bear the mark, and removes their shared memory and the scratch folder of that name. */
    void end(String mark) {
        Output output = new Output(0);
        box.start(
                script(KILL_MARKED, List.of(MARK + "=" + mark, SCRATCH.resolve(mark))),
                Map.of(),
                Optional.empty(),
                output);
        output.awaitEnd(QUICK);
    }

    @Override
    public Connection launch(List<String> command, List<String> options, Map<String, String> settings, int ranks) {
        return new RelayedProbe(this, command, options, settings, ranks);
    }

    @Override
    public synchronized Map<String, String> environment() {
        if (environment == null) {
            Finished listed = shell("mkdir -p \"$1\" && env", List.of(SCRATCH));
            if (!listed.succeeded()) {
                throw new CannotRun(
                        "the container needs a writable /tmp and the usual POSIX tools: " + listed.excerpt());
            }
            environment = listed.output()
                    .lines()
                    .map(line -> line.split("=", 2))
                    .filter(parts -> parts.length == 2)
                    .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1], (first, second) -> first));
        }
        return environment;
    }

    @Override
    public Disk disk() {
        return disk;
    }

    @Override
    public Map<String, String> identity() {
        return box.identity();
    }

    @Override
    public Path scratch() {
        environment();
        return SCRATCH;
    }

    /** The folder was mounted when the container was made, and is private already. */
    @Override
    public Path scratchIn(Path parent) {
        return FILES;
    }

    @Override
    public void close() {
        box.close();
    }
}
