package org.mpiconform.containers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.adapters.host.Disk;
import org.mpiconform.adapters.host.Host;

/** The files of a container, seen through its shell. */
final class ContainerDisk implements Disk {
    private static final String PROGRAMS = """
            for file; do [ -f "$file" ] && [ -x "$file" ] && printf '%s\\n' "$file"; done
            """;

    private static final String PROGRAMS_IN_FOLDERS = """
            start=$1 seen=:
            shift
            for folder; do
                real=$(cd "$folder" 2>/dev/null && pwd -P) || continue
                case $seen in *":$real:"*) continue ;; esac
                seen=$seen$real:
                for file in "$folder/$start"*; do [ -f "$file" ] && [ -x "$file" ] && printf '%s\\n' "$file"; done
            done
            """;

    private final ContainerHost host;

    ContainerDisk(ContainerHost host) {
        this.host = host;
    }

    private List<Path> paths(String script, List<?> arguments) {
        return host.shell(script, arguments).output().lines().map(Path::of).toList();
    }

    @Override
    public boolean exists(Path path) {
        return host.shell("[ -e \"$1\" ]", List.of(path)).succeeded();
    }

    @Override
    public List<Path> programsAmong(List<Path> files) {
        return paths(PROGRAMS, files);
    }

    @Override
    public List<Path> programsIn(List<Path> folders, String start) {
        return paths(
                PROGRAMS_IN_FOLDERS,
                Stream.concat(Stream.of(start), folders.stream()).toList());
    }

    @Override
    public Optional<Path> link(Path path) {
        return paths("readlink \"$1\" 2>/dev/null", List.of(path)).stream().findFirst();
    }

    /** The folder is made from inside, so that it belongs to the image's user. All files go in one archive. */
    @Override
    public void write(Path folder, Map<String, byte[]> files) throws IOException {
        require(host.shell("mkdir -p \"$1\"", List.of(folder)));
        host.box().copy(files, folder);
    }

    @Override
    public List<String> lines(Path file) throws IOException {
        return require(host.shell("cat \"$1\"", List.of(file))).lines().toList();
    }

    private static String require(Host.Finished finished) throws IOException {
        if (!finished.succeeded()) {
            throw new IOException(finished.excerpt());
        }
        return finished.output();
    }
}
