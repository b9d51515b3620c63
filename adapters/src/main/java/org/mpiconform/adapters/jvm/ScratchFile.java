package org.mpiconform.adapters.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mpiconform.adapters.host.Folders;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.file.Contents;

/** A file of one case on one rank, which is made and read back without the library, as disk.c describes. */
public final class ScratchFile {
    private final Path path;
    private final boolean first;
    private byte[] known;

    /** The first rank writes the file, unless the library is to create it. */
    public ScratchFile(String name, long size, boolean exists, int rank) {
        this.path = Path.of(name);
        this.first = rank == 0;
        this.known = Contents.initial((int) Math.max(0, size));
        try {
            if (first && exists) {
                Files.write(path, known);
            }
        } catch (IOException e) {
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

    /** The runs that differ from when the file was last looked at, and its size. */
    public List<Value> changes() {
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
        } catch (IOException e) {
            throw new Library.Skip("cannot read a scratch file: " + e.getMessage());
        }
    }
}
