package org.mpiconform.adapters.builtin;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.jvm.JavaProbe;
import org.mpiconform.reference.World;

/** The built-in implementation, whose ranks are threads of this process. */
public final class BuiltInTarget implements Target {
    private final Supplier<Path> fileFolder;
    private int launches;

    /** {@code fileFolder} is asked for the folder of scratch files when a case needs one. */
    public BuiltInTarget(Supplier<Path> fileFolder) {
        this.fileFolder = fileFolder;
    }

    @Override
    public Connection connect(int ranks, boolean forking) {
        try {
            String launch = "java" + ++launches;
            return new Threads(ranks, () -> fileFolder.get().resolve(launch).toString());
        } catch (IOException e) {
            throw new CannotRun("cannot make a pipe: " + e.getMessage(), e);
        }
    }

    @Override
    public boolean canFork() {
        return false;
    }

    @Override
    public List<String> compilerFacts() {
        return List.of();
    }

    @Override
    public Map<String, String> setup() {
        return Map.of();
    }

    private static final class Threads implements Connection {
        private final List<Pipe> requests = new ArrayList<>();
        private final List<Pipe> replies = new ArrayList<>();
        private final Thread world;
        private volatile String printed = "";

        Threads(int ranks, Supplier<String> files) throws IOException {
            for (int rank = 0; rank < ranks; rank++) {
                requests.add(Pipe.open());
                replies.add(Pipe.open());
            }
            world = new Thread(() -> run(ranks, files), "built-in-world");
            world.setDaemon(true);
            world.start();
        }

        private void run(int ranks, Supplier<String> files) {
            try {
                World.run(
                        ranks,
                        comm -> new JavaProbe(
                                        new BuiltInLibrary(comm),
                                        Channels.newOutputStream(
                                                replies.get(comm.rank()).sink()),
                                        files,
                                        false)
                                .serve(Channels.newInputStream(
                                        requests.get(comm.rank()).source())));
            } catch (RuntimeException e) {
                printed = e.toString();
            } finally {
                closePipes();
            }
        }

        private void closePipes() {
            Stream.<Closeable>concat(
                            requests.stream().flatMap(pipe -> Stream.of(pipe.sink(), pipe.source())),
                            replies.stream().map(Pipe::sink))
                    .forEach(end -> {
                        try {
                            end.close();
                        } catch (IOException e) {
                            printed = e.toString();
                        }
                    });
        }

        @Override
        public OutputStream requests(int rank) {
            return Channels.newOutputStream(requests.get(rank).sink());
        }

        @Override
        public InputStream replies(int rank) {
            return Channels.newInputStream(replies.get(rank).source());
        }

        @Override
        public String printed() {
            return printed;
        }

        @Override
        public void awaitEnd(Duration patience) {
            try {
                world.join(patience.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }

        @Override
        public void close() {
            world.interrupt();
            closePipes();
        }
    }
}
