package org.mpiconform.reference;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The bytes of an open file. All ranks of one collective open share it, so each sees a write at once. */
final class DiskFile {
    /** A channel copies through a native buffer as large as the request, and keeps that buffer for the thread. */
    private static final int CHUNK = 1 << 20;

    /** An update writes holes back, so it excludes every other change of that file, also through another open. */
    private static final Object[] LOCKS = Stream.generate(Object::new).limit(64).toArray();

    private final Path path;
    private final Object lock;
    private final boolean readable;
    private final FileChannel channel;
    private final boolean deleteOnClose;
    private volatile boolean changed;

    private DiskFile(Path path, FileChannel channel, boolean readable, boolean deleteOnClose) {
        this.lock = lockFor(path);
        this.readable = readable;
        this.path = path;
        this.channel = channel;
        this.deleteOnClose = deleteOnClose;
    }

    static DiskFile open(Path path, AccessMode mode) {
        if (Files.isDirectory(path)) {
            throw new MpiException(ErrorClass.ERR_BAD_FILE, path + " is a directory");
        }
        try {
            Set<StandardOpenOption> options = mode.openOptions();
            if (Files.isReadable(path) || Files.notExists(path)) {
                // An update has to read, even for a program that only writes.
                options.add(StandardOpenOption.READ);
            }
            return new DiskFile(
                    path,
                    FileChannel.open(path, options),
                    options.contains(StandardOpenOption.READ),
                    mode.has(Mpi.MODE_DELETE_ON_CLOSE));
        } catch (IOException failure) {
            throw failed("open", path, failure, ErrorClass.ERR_BAD_FILE);
        }
    }

    void requireNamedBy(Path other) {
        try {
            if (!Files.isSameFile(path, other)) {
                throw new MpiException(ErrorClass.ERR_NOT_SAME, other + " is not the same file as " + path);
            }
        } catch (IOException failure) {
            throw new MpiException(ErrorClass.ERR_NOT_SAME, other + " is not the same file as " + path, failure);
        }
    }

    boolean isReadable() {
        return readable;
    }

    long size() {
        try {
            return channel.size();
        } catch (IOException failure) {
            throw failed("measure", failure);
        }
    }

    void setSize(long size) {
        if (size > size()) {
            write(size - 1, new byte[1], 0, 1);
            return;
        }
        try {
            synchronized (lock) {
                channel.truncate(size);
            }
            changed = true;
        } catch (IOException failure) {
            throw failed("truncate", failure);
        }
    }

    /** Returns how many bytes were read, which is fewer than asked for only at the end of the file. */
    int read(long position, byte[] stream, int from, int length) {
        try {
            int done = 0;
            while (done < length) {
                int read = channel.read(chunk(stream, from + done, length - done), position + done);
                if (read < 0) {
                    break;
                }
                done += read;
            }
            return done;
        } catch (IOException failure) {
            throw failed("read", failure);
        }
    }

    void write(long position, byte[] stream, int from, int length) {
        try {
            int done = 0;
            synchronized (lock) {
                while (done < length) {
                    done += channel.write(chunk(stream, from + done, length - done), position + done);
                }
            }
            changed = true;
        } catch (IOException failure) {
            throw failed("write", failure);
        }
    }

    /** Reads bytes into the window, with zeros beyond the end of the file, and writes them back after the change. */
    void update(long position, byte[] window, int length, Runnable change) {
        synchronized (lock) {
            Arrays.fill(window, read(position, window, 0, length), length, (byte) 0);
            change.run();
            write(position, window, 0, length);
        }
    }

    void sync() {
        try {
            if (changed) {
                channel.force(false);
                changed = false;
            }
        } catch (IOException failure) {
            throw failed("sync", failure);
        }
    }

    void close() {
        try (channel) {
            if (deleteOnClose) {
                Files.delete(path);
            } else {
                sync();
            }
        } catch (IOException failure) {
            throw failed("close", failure);
        }
    }

    /** Closes a file whose collective open failed, leaving it on disk. */
    void abandon() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw failed("close", failure);
        }
    }

    private static Object lockFor(Path path) {
        try {
            Object identity =
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey();
            return LOCKS[Math.floorMod(Objects.hashCode(identity), LOCKS.length)];
        } catch (IOException deletedSinceOpened) {
            return LOCKS[0];
        }
    }

    private static ByteBuffer chunk(byte[] stream, int from, int length) {
        return ByteBuffer.wrap(stream, from, Math.min(length, CHUNK));
    }

    private MpiException failed(String action, IOException failure) {
        return failed(action, path, failure, ErrorClass.ERR_IO);
    }

    private static MpiException failed(String action, Path path, IOException failure, ErrorClass otherwise) {
        ErrorClass errorClass = otherwise;
        if (failure instanceof NoSuchFileException) {
            errorClass = ErrorClass.ERR_NO_SUCH_FILE;
        } else if (failure instanceof FileAlreadyExistsException) {
            errorClass = ErrorClass.ERR_FILE_EXISTS;
        } else if (failure instanceof AccessDeniedException) {
            errorClass = ErrorClass.ERR_ACCESS;
        }
        return new MpiException(errorClass, "cannot " + action + " " + path + ": " + failure, failure);
    }
}
