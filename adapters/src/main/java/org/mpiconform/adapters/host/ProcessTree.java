package org.mpiconform.adapters.host;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A process that this program started, with all that it starts in turn. Killing a launcher alone leaves its ranks. */
final class ProcessTree {
    private static final Duration DYING = Duration.ofSeconds(2);

    private static final Duration PAUSE = Duration.ofMillis(5);

    private final Process root;
    private final Set<ProcessHandle> known = ConcurrentHashMap.newKeySet();
    private final Leftovers leftovers;
    private volatile byte[] printed = new byte[0];
    private final Thread drain;
    private final Duration grace;

    private ProcessTree(Process root, Path folder, int outputKept, Duration grace) {
        this.leftovers = new Leftovers(folder);
        this.grace = grace;
        this.root = root;
        this.drain = new Thread(() -> keepTail(outputKept), "probe-output");
        drain.setDaemon(true);
    }

    static ProcessTree start(ProcessBuilder builder, Path folder, int outputKept, Duration grace) throws IOException {
        ProcessTree tree = new ProcessTree(builder.start(), folder, outputKept, grace);
        tree.root.getOutputStream().close();
        tree.drain.start();
        return tree;
    }

    private void keepTail(int outputKept) {
        byte[] chunk = new byte[1 << 16];
        ByteArrayOutputStream tail = new ByteArrayOutputStream();
        try (InputStream output = root.getInputStream()) {
            for (int length = output.read(chunk); length >= 0; length = output.read(chunk)) {
                tail.reset();
                tail.writeBytes(printed);
                tail.write(chunk, 0, length);
                printed = Arrays.copyOfRange(tail.toByteArray(), Math.max(0, tail.size() - outputKept), tail.size());
            }
        } catch (IOException closed) {
            // The process is gone, and what it printed until then is kept.
        }
    }

    String printed() {
        return new String(printed, StandardCharsets.UTF_8);
    }

    /** Notes the descendants now, because they can no longer be found once their parent has died. */
    void remember() {
        known.addAll(Descendants.of(root.toHandle()));
        leftovers.addThoseOf(known);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The action handles its own failures.
    void onEnd(Runnable action) {
        root.onExit().thenRun(action);
    }

    boolean awaitEnd(Duration patience) {
        try {
            boolean ended = root.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS);
            if (ended) {
                drain.join(DYING.toMillis());
            }
            return ended;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    int status() {
        return root.exitValue();
    }

    /** A launcher that is started by a script is a child of the root. */
    private void askToEnd() {
        remember();
        List<ProcessHandle> asked =
                Stream.concat(Stream.of(root.toHandle()), root.children()).toList();
        asked.forEach(ProcessHandle::destroy);
        long deadline = System.nanoTime() + grace.toNanos();
        // A process that has died, but that nobody has waited for yet, has no command any more.
        while (System.nanoTime() < deadline
                && asked.stream()
                        .anyMatch(process ->
                                process.isAlive() && process.info().command().isPresent())) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** A supervisor replaces a worker that is killed, so parents die before their children. */
    synchronized void kill() {
        if (!grace.isZero() && root.isAlive()) {
            askToEnd();
        }
        List<ProcessHandle> all = new ArrayList<>(known);
        all.add(0, root.toHandle());
        all.removeIf(process -> !process.isAlive());
        List<ProcessHandle> below = all.stream()
                .filter(process -> process.parent().filter(all::contains).isEmpty())
                .flatMap(process -> Descendants.of(process).stream())
                .toList();
        all.addAll(below);
        leftovers.addThoseOf(all);
        all.forEach(ProcessHandle::destroyForcibly);
        known.clear();
        awaitEnd(DYING);
        leftovers.remove();
    }
}
