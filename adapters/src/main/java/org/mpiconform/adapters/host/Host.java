package org.mpiconform.adapters.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mpiconform.adapters.Connection;

/** A machine that runs commands and probes. Closing it ends all that it started, and removes its temporary files. */
public interface Host extends AutoCloseable {
    /** How a command ended, with its standard output and error together. */
    record Finished(int status, String output) {
        private static final int LINES_KEPT = 20;

        public boolean succeeded() {
            return status == 0;
        }

        /** The start of the output, where compilers name the first cause. */
        public String excerpt() {
            return output.strip().lines().limit(LINES_KEPT).collect(Collectors.joining("\n"));
        }

        /** The end of the output, where other tools name the cause. */
        public String ending() {
            List<String> lines = output.strip().lines().toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_KEPT), lines.size()));
        }
    }

    /** Runs a command to its end. One that cannot be started has status 127. */
    Finished run(List<String> command, Map<String, String> environment, Duration limit);

    /** Starts a probe. The paths of its input and output are added to the command, and then {@code options}. */
    Connection launch(List<String> command, List<String> options, Map<String, String> environment, int ranks);

    /** The variables that every command inherits. */
    Map<String, String> environment();

    Disk disk();

    /** What tells this host from others, for the record. */
    default Map<String, String> identity() {
        return Map.of();
    }

    /** The path under which ranks can run a program that was built here. */
    default Path forRanks(Path program) {
        return program;
    }

    /** The folders in which commands are looked up. */
    default List<Path> searchPath() {
        return Arrays.stream(environment().getOrDefault("PATH", "").split(":"))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder).toAbsolutePath())
                .toList();
    }

    /** A folder that goes away with the host. */
    Path scratch();

    /** A private folder inside {@code parent} that goes away with the host; the same one each time. */
    Path scratchIn(Path parent);

    default Optional<Path> find(String command) {
        return disk()
                .programsAmong(searchPath().stream()
                        .map(folder -> folder.resolve(command))
                        .toList())
                .stream()
                .findFirst();
    }

    @Override
    void close();
}
