package org.mpiconform.containers;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;

/** Finds where an engine listens. It uses none of Testcontainers, which is slow to load and to give up. */
public final class Endpoint {
    private static final String UNIX = "unix://";
    private static final int CONNECT_MILLIS = 3000;
    private static final String REMEDY =
            "start Docker, or Podman with 'systemctl --user start podman.socket', or set DOCKER_HOST";

    private Endpoint() {}

    /** The address of an engine that accepts connections; throws {@link CannotRun} if there is none. */
    public static String in(Map<String, String> environment) {
        List<String> candidates = Stream.of("DOCKER_HOST", "CONTAINER_HOST")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(address -> !address.isBlank())
                .findFirst()
                .map(List::of)
                .orElseGet(() -> usualSockets(environment));
        String trouble = "no container engine was found";
        for (String address : candidates) {
            try {
                connect(address);
                return address;
            } catch (IOException | IllegalArgumentException e) {
                trouble = "no container engine answers at " + address + " (" + e.getMessage() + ")";
            }
        }
        throw new CannotRun(trouble + "; " + REMEDY);
    }

    private static List<String> usualSockets(Map<String, String> environment) {
        Stream<String> runtime = Stream.ofNullable(environment.get("XDG_RUNTIME_DIR"))
                .flatMap(folder -> Stream.of(folder + "/docker.sock", folder + "/podman/podman.sock"));
        Stream<String> home = Stream.ofNullable(environment.get("HOME"))
                .flatMap(folder ->
                        Stream.of(folder + "/.docker/run/docker.sock", folder + "/.docker/desktop/docker.sock"));
        return Stream.of(Stream.of("/var/run/docker.sock"), runtime, home, Stream.of("/run/podman/podman.sock"))
                .flatMap(paths -> paths)
                .filter(path -> Files.exists(Path.of(path)))
                .map(path -> UNIX + path)
                .toList();
    }

    private static void connect(String address) throws IOException {
        if (address.startsWith(UNIX)) {
            SocketChannel.open(UnixDomainSocketAddress.of(address.substring(UNIX.length())))
                    .close();
            return;
        }
        URI uri = URI.create(address);
        if (!"tcp".equals(uri.getScheme()) || uri.getHost() == null || uri.getPort() < 0) {
            throw new IllegalArgumentException("expected unix://PATH or tcp://HOST:PORT");
        }
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(uri.getHost(), uri.getPort()), CONNECT_MILLIS);
        }
    }
}
