package org.mpiconform.containers;

import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.model.Frame;
import com.github.dockerjava.api.model.StreamType;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Connection;
import org.mpiconform.adapters.host.UpToMark;

/** A probe in a container. For each rank, a command there relays its two named pipes to and from this process. */
final class RelayedProbe implements Connection {
    private static final int OUTPUT_KEPT = 4000;
    private static final Duration LAST_WORDS = Duration.ofMillis(30);

    /** The commands start side by side, and whichever comes first makes the pipes. */
    private static final String RELAY = """
            mkdir -p "$1"
            mkfifo "$1/in.$2" "$1/out.$2" 2>/dev/null
            exec 3<&0
            cat <&3 1<>"$1/in.$2" 2>/dev/null &
            exec cat 0<>"$1/out.$2"
            """;

    /** When the launcher has ended, a zero byte follows each rank's replies. */
    private static final String LAUNCH = """
            folder=$1 ranks=$2
            shift 2
            mkdir -p "$folder"
            for rank in $ranks; do mkfifo "$folder/in.$rank" "$folder/out.$rank" 2>/dev/null; done
            TMPDIR=$folder "$@" 2>&1
            for rank in $ranks; do printf '\\000' >"$folder/out.$rank"; done
            """;

    private final ContainerHost host;
    private final String mark;
    private final List<Relay> relays = new ArrayList<>();
    private final Output output = new Output(OUTPUT_KEPT);
    private boolean closed;

    RelayedProbe(
            ContainerHost host, List<String> command, List<String> options, Map<String, String> settings, int ranks) {
        this.host = host;
        this.mark = host.newMark();
        Path folder = host.scratch().resolve(mark);
        for (int rank = 0; rank < ranks; rank++) {
            Relay relay = new Relay();
            relays.add(relay);
            host.box()
                    .start(
                            ContainerHost.script(RELAY, List.of(folder, rank)),
                            Map.of(ContainerHost.MARK, mark),
                            Optional.of(relay.requests),
                            relay);
        }
        List<Object> arguments = new ArrayList<>(List.of(
                folder, IntStream.range(0, ranks).mapToObj(Integer::toString).collect(Collectors.joining(" "))));
        arguments.addAll(command);
        arguments.addAll(List.of(folder.resolve("in"), folder.resolve("out")));
        arguments.addAll(options);
        Map<String, String> marked = new HashMap<>(settings);
        marked.put(ContainerHost.MARK, mark);
        host.box().start(ContainerHost.script(LAUNCH, arguments), marked, Optional.empty(), output);
    }

    @Override
    public OutputStream requests(int rank) {
        return relays.get(rank).requests.entrance();
    }

    @Override
    public InputStream replies(int rank) {
        return new UpToMark(relays.get(rank).replies);
    }

    @Override
    public String printed() {
        return output.text();
    }

    @Override
    public void awaitEnd(Duration patience) {
        output.awaitEnd(patience);
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        output.awaitEnd(LAST_WORDS);
        try {
            host.end(mark);
        } catch (CannotRun gone) {
            // The container has ended, and the probe with it.
        }
        for (Relay relay : relays) {
            relay.requests.end();
            relay.replies.end();
        }
    }

    /** The two streams of one rank. */
    private static final class Relay extends ResultCallback.Adapter<Frame> {
        final Conduit requests = new Conduit();
        final Conduit replies = new Conduit();

        @Override
        public void onNext(Frame frame) {
            if (frame.getStreamType() != StreamType.STDERR) {
                replies.add(frame.getPayload(), 0, frame.getPayload().length);
            }
        }

        @Override
        public void onError(Throwable failure) {
            onComplete();
        }

        @Override
        public void onComplete() {
            replies.end();
            super.onComplete();
        }
    }
}
