package org.mpiconform.adapters.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.host.Folders;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.digest.Prefill;
import org.mpiconform.model.file.Contents;

/** A file of one case on one rank, which is made and read back without the library, as disk.c describes. */
public final class ScratchFile {
    private final Path path;
    private final boolean first;
    private byte[] known;

    /** Takes the place of the known bytes, once the file has a watch. */
    private @Nullable WatchedFile large;

    /** The first rank writes the file, unless the library is to create it. */
    public ScratchFile(String name, long size, boolean exists, int rank) {
        this.path = Path.of(name);
        this.first = rank == 0;
        Images.takeWatch();
        this.large = size > Contents.MOST_BYTES ? new WatchedFile(path, Prefill.watch(size), size) : null;
        this.known = Contents.initial(large == null ? (int) Math.max(0, size) : 0);
        try {
            if (first && large != null) {
                WatchedFile.prefill(path, size);
            } else if (first && exists) {
                Files.write(path, known);
            }
        } catch (IOException e) {
            discard();
            throw new Library.Skip("cannot write a scratch file: " + e.getMessage());
        }
    }

    public Path path() {
        return path;
    }

    public void discard() {
        if (first) {
            Folders.remove(path);
        }
    }

    /** The runs that differ from when the file was last looked at, or else its digests; and its size. */
    public List<Value> changes() {
        Images.takeWatch().ifPresent(watch -> large = new WatchedFile(path, watch, Long.MAX_VALUE));
        try {
            return large == null ? differences() : large.report();
        } catch (IOException | UncheckedIOException e) {
            throw new Library.Skip("cannot read a scratch file: " + e.getMessage());
        }
    }

    private List<Value> differences() throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] now = in.readNBytes(2 * Contents.MOST_BYTES);
            byte[] before = Arrays.copyOf(known, now.length);
            known = now;
            List<Value> runs = new ArrayList<>();
            int start = 0;
            while (start < now.length) {
                int end = start;
                while (end < now.length && now[end] != before[end]) {
                    end++;
                }
                if (end > start) {
                    runs.add(Value.list(Value.of(start), Value.Bytes.of(Arrays.copyOfRange(now, start, end))));
                }
                start = end + 1;
            }
            return List.of(new Value.Items(runs), Value.of(Files.size(path)));
        }
    }
}
