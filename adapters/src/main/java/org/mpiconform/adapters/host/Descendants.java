package org.mpiconform.adapters.host;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Finds the descendants of a process. Java reads the whole table of processes for that, so Linux is asked directly. */
final class Descendants {
    private static final boolean LISTED = Files.exists(Path.of("/proc/thread-self/children"));

    private Descendants() {}

    /** Parents come before their children. */
    static List<ProcessHandle> of(ProcessHandle root) {
        if (!LISTED) {
            return root.descendants().toList();
        }
        List<ProcessHandle> found = new ArrayList<>();
        addChildren(root, found);
        for (int i = 0; i < found.size(); i++) {
            addChildren(found.get(i), found);
        }
        return found;
    }

    private static void addChildren(ProcessHandle parent, List<ProcessHandle> found) {
        List<ProcessHandle> children = new ArrayList<>();
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/" + parent.pid() + "/task"))) {
            for (Path thread : threads) {
                StringTokenizer ids = new StringTokenizer(Files.readString(thread.resolve("children")));
                while (ids.hasMoreTokens()) {
                    ProcessHandle.of(Long.parseLong(ids.nextToken())).ifPresent(children::add);
                }
            }
        } catch (IOException | DirectoryIteratorException ended) {
            // It may be only a thread that has ended, whose children another has taken over.
            children.clear();
            parent.children().forEach(children::add);
        }
        // The id of a process that has ended may be another's by now.
        if (parent.isAlive()) {
            found.addAll(children);
        }
    }
}
