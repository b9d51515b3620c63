package org.mpiconform.adapters.builtin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.host.Folders;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.file.Contents;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.ErrorClass;
import org.mpiconform.reference.MpiException;
import org.mpiconform.reference.MpiFile;

/** A file of one case on one rank, which is made and read back without the library, as disk.c describes. */
final class ScratchFile {
    final Path path;
    private byte[] known;
    private @Nullable MpiFile handle;

    ScratchFile(Path path, int size) {
        this.path = path;
        this.known = Contents.initial(size);
    }

    MpiFile handle() {
        if (handle == null) {
            throw new MpiException(ErrorClass.ERR_FILE, "a null handle");
        }
        return handle;
    }

    void prefill() {
        try {
            Files.write(path, known);
        } catch (IOException e) {
            throw new CaseState.Skip("cannot write a scratch file: " + e.getMessage());
        }
    }

    void open(Communicator world, int amode) {
        handle = MpiFile.open(world, path, amode);
    }

    void close() {
        handle().close();
        handle = null;
    }

    void release(boolean removing) {
        if (handle != null) {
            close();
        }
        if (removing) {
            Folders.remove(path);
        }
    }

    /** The runs that differ from when the file was last looked at, and its size. */
    List<Value> changes() {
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
            throw new CaseState.Skip("cannot read a scratch file: " + e.getMessage());
        }
    }
}
