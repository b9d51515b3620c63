package org.mpiconform.reference;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** One rank's state of an open file: its view and its pointers, and the calls that change them. */
final class OpenFile {
    private final Collective group;
    private final AccessMode mode;
    private final DiskFile disk;
    private final AtomicLong sharedPointer;
    private final FileOperations operations;
    private Tiling tiling = new Tiling(FileView.DEFAULT);
    private long pointer;
    private boolean closed;

    OpenFile(Communicator communicator, Path path, int amode) {
        group = new Collective(communicator);
        group.agree("open", "the access mode", () -> new AccessMode(amode).bits());
        mode = new AccessMode(amode);
        operations = new FileOperations(group);
        disk = openOnce(group, path, mode);
        long start = group.fromRoot("open", () -> mode.has(Mpi.MODE_APPEND) ? disk.size() : 0L);
        pointer = start;
        sharedPointer = group.fromRoot("open", () -> new AtomicLong(start));
    }

    private static DiskFile openOnce(Collective group, Path path, AccessMode mode) {
        DiskFile disk = group.fromRoot("open", () -> DiskFile.open(path, mode));
        try {
            group.each("open", () -> disk.requireNamedBy(path));
        } catch (MpiException failure) {
            disk.abandon();
            throw failure;
        }
        return disk;
    }

    boolean isClosed() {
        return closed;
    }

    AccessMode mode() {
        return mode;
    }

    Tiling tiling() {
        return tiling;
    }

    FileOperations operations() {
        return operations;
    }

    long size() {
        return disk.size();
    }

    void close() {
        group.each("close", operations::requireIdle);
        closed = true;
        group.onRoot("close", disk::close);
    }

    void sync() {
        group.each("sync", operations::requireIdle);
        group.onRoot("sync", disk::sync);
    }

    void setSize(long size) {
        group.agree("setSize", "the size", () -> {
            operations.requireIdle();
            mode.requireRandomAccess();
            mode.requireWritable();
            if (size < 0) {
                throw new MpiException(ErrorClass.ERR_ARG, "a file cannot have " + size + " bytes");
            }
            return size;
        });
        group.onRoot("setSize", () -> disk.setSize(size));
    }

    void setView(FileView requested) {
        // Once all have arrived, the shared pointer stands still.
        group.each("setView", operations::requireIdle);
        List<Tiling> tilings = group.gather("setView", () -> tile(requested));
        Collective.requireSame(
                "the data representation",
                tilings.stream().map(each -> each.view().datarep()).toList());
        Collective.requireSame(
                "the etype's extent",
                tilings.stream().map(each -> each.etype().extent()).toList());
        tiling = tilings.get(group.rank());
        pointer = 0;
        group.onRoot("setView", () -> sharedPointer.set(0));
    }

    private Tiling tile(FileView requested) {
        boolean current = requested.displacement() == Mpi.DISPLACEMENT_CURRENT;
        if (current != mode.isSequential()) {
            throw new MpiException(
                    ErrorClass.ERR_ARG, "a view starts at DISPLACEMENT_CURRENT if and only if the file is sequential");
        }
        long displacement = current ? tiling.byteOffset(sharedPointer.get()) : requested.displacement();
        FileView view = new FileView(displacement, requested.etype(), requested.filetype(), requested.datarep());
        ViewRules.check(view, mode);
        return new Tiling(view);
    }

    long position() {
        mode.requireRandomAccess();
        return pointer;
    }

    long positionShared() {
        mode.requireRandomAccess();
        return sharedPointer.get();
    }

    void seek(long offset, Whence whence) {
        pointer = sought(position(), offset, whence);
    }

    void seekShared(long offset, Whence whence) {
        group.agree("seekShared", "the offset or its origin", () -> {
            operations.requireNoSplit();
            return offset + " from " + whence;
        });
        group.onRoot("seekShared", () -> sharedPointer.set(sought(positionShared(), offset, whence)));
    }

    private long sought(long current, long offset, Whence whence) {
        long origin = switch (whence) {
            case SET -> 0;
            case CUR -> current;
            case END -> tiling.endOfFile(disk.size());
        };
        return Tiling.moved(origin, offset);
    }

    FileTransfer reading(Pointer buffer, long count, Datatype datatype) {
        mode.requireReadable();
        return FileTransfer.read(disk, tiling, buffer, count, datatype);
    }

    FileTransfer writing(Pointer buffer, long count, Datatype datatype) {
        mode.requireWritable();
        return FileTransfer.write(disk, tiling, buffer, count, datatype);
    }

    Status atOffset(long offset, FileTransfer transfer) {
        mode.requireRandomAccess();
        return transfer.at(offset);
    }

    Status atPointer(FileTransfer transfer) {
        long next = Tiling.moved(position(), transfer.etypes());
        Status status = transfer.at(pointer);
        pointer = next;
        return status;
    }

    Status atSharedPointer(FileTransfer transfer) {
        return transfer.at(claim(transfer.etypes()));
    }

    /** §14.4.4.2. */
    Status inRankOrder(String call, Supplier<FileTransfer> own) {
        List<FileTransfer> transfers = group.gather(call, own);
        long start = group.fromRoot(call, () -> claim(etypes(transfers)));
        return transfers.get(group.rank()).at(start + etypes(transfers.subList(0, group.rank())));
    }

    /** Moves the shared pointer past some etypes, and returns the offset of the first. */
    private long claim(long etypes) {
        return sharedPointer.getAndUpdate(offset -> Tiling.moved(offset, etypes));
    }

    private static long etypes(List<FileTransfer> transfers) {
        return transfers.stream().mapToLong(FileTransfer::etypes).reduce(0, Tiling::moved);
    }
}
