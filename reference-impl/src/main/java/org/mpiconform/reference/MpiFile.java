package org.mpiconform.reference;

import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * One rank's handle to an open file (MPI-5.0 §14). Offsets and positions count etypes of the current view; sizes and
 * displacements count bytes. Every use after {@link #close} raises {@code ERR_FILE}.
 */
public final class MpiFile {
    private final OpenFile file;

    private MpiFile(OpenFile file) {
        this.file = file;
    }

    /** Opens a file as a stream of bytes; {@code amode} combines the file modes in {@link Mpi} (§14.2.1). Collective. */
    public static MpiFile open(Communicator communicator, Path path, int amode) {
        return new MpiFile(new OpenFile(communicator, path, amode));
    }

    /** Syncs and closes the file, or deletes it if its mode says so (§14.2.2). Collective. */
    public void close() {
        live().close();
    }

    /** Puts what all ranks have written on the storage device (§14.6.1). Collective. */
    public void sync() {
        live().sync();
    }

    /** Returns the size in bytes (§14.2.6). */
    public long size() {
        return live().size();
    }

    /** Truncates the file or extends it with zeros, and moves no pointer (§14.2.4). Collective. */
    public void setSize(long size) {
        live().setSize(size);
    }

    /** Returns the mode that the file was opened with (§14.2.7). */
    public int amode() {
        return live().mode().bits();
    }

    /** Sets the view, and both pointers to zero; the caller may then free the types (§14.3). Collective. */
    public void setView(long displacement, Datatype etype, Datatype filetype, String datarep) {
        live().setView(new FileView(displacement, etype, filetype, datarep));
    }

    /** Returns the view. A derived type is a new committed handle without name or attributes, for the caller to free. */
    public FileView view() {
        return live().tiling().view();
    }

    /** Returns a type's extent in the view's representation, or {@link Mpi#UNDEFINED} beyond a {@code long} (§14.5.1). */
    public long typeExtent(Datatype datatype) {
        return Counts.longOrUndefined(
                datatype.typeMap(live().tiling().representation()).extent());
    }

    /** Returns how many bytes of the file lie before the first entry of the etype at an offset (§14.4.3). */
    public long byteOffset(long offset) {
        return live().tiling().byteOffset(offset);
    }

    /** Moves the individual pointer (§14.4.3). */
    public void seek(long offset, Whence whence) {
        live().seek(offset, whence);
    }

    /** Returns the offset of the individual pointer (§14.4.3). */
    public long position() {
        return live().position();
    }

    /** Moves the shared pointer (§14.4.4.3). Collective. */
    public void seekShared(long offset, Whence whence) {
        live().seekShared(offset, whence);
    }

    /** Returns the offset of the shared pointer (§14.4.4.3). */
    public long positionShared() {
        return live().positionShared();
    }

    /** Reads at an offset, and moves no pointer (§14.4.2). */
    public Status readAt(long offset, Pointer buffer, long count, Datatype datatype) {
        return live().atOffset(offset, live().reading(buffer, count, datatype));
    }

    /** The collective form of {@link #readAt}. */
    public Status readAtAll(long offset, Pointer buffer, long count, Datatype datatype) {
        return operations().collective("readAtAll", () -> readAt(offset, buffer, count, datatype));
    }

    /** The nonblocking form of {@link #readAt}. */
    public Request ireadAt(long offset, Pointer buffer, long count, Datatype datatype) {
        return operations().nonblocking(readAt(offset, buffer, count, datatype));
    }

    /** The nonblocking form of {@link #readAtAll}. */
    public Request ireadAtAll(long offset, Pointer buffer, long count, Datatype datatype) {
        return operations().nonblockingCollective(() -> readAt(offset, buffer, count, datatype));
    }

    /** Begins the split form of {@link #readAtAll}. */
    public void readAtAllBegin(long offset, Pointer buffer, long count, Datatype datatype) {
        operations().begin("readAtAll", () -> readAt(offset, buffer, count, datatype));
    }

    /** Ends what {@link #readAtAllBegin} began. */
    public Status readAtAllEnd() {
        return operations().end("readAtAll");
    }

    /** Writes at an offset, and moves no pointer (§14.4.2). */
    public Status writeAt(long offset, Pointer buffer, long count, Datatype datatype) {
        return live().atOffset(offset, live().writing(buffer, count, datatype));
    }

    /** The collective form of {@link #writeAt}. */
    public Status writeAtAll(long offset, Pointer buffer, long count, Datatype datatype) {
        return operations().collective("writeAtAll", () -> writeAt(offset, buffer, count, datatype));
    }

    /** The nonblocking form of {@link #writeAt}. */
    public Request iwriteAt(long offset, Pointer buffer, long count, Datatype datatype) {
        return operations().nonblocking(writeAt(offset, buffer, count, datatype));
    }

    /** The nonblocking form of {@link #writeAtAll}. */
    public Request iwriteAtAll(long offset, Pointer buffer, long count, Datatype datatype) {
        return operations().nonblockingCollective(() -> writeAt(offset, buffer, count, datatype));
    }

    /** Begins the split form of {@link #writeAtAll}. */
    public void writeAtAllBegin(long offset, Pointer buffer, long count, Datatype datatype) {
        operations().begin("writeAtAll", () -> writeAt(offset, buffer, count, datatype));
    }

    /** Ends what {@link #writeAtAllBegin} began. */
    public Status writeAtAllEnd() {
        return operations().end("writeAtAll");
    }

    /** Reads at the individual pointer, and moves it by the amount requested (§14.4.3). */
    public Status read(Pointer buffer, long count, Datatype datatype) {
        return live().atPointer(live().reading(buffer, count, datatype));
    }

    /** The collective form of {@link #read}. */
    public Status readAll(Pointer buffer, long count, Datatype datatype) {
        return operations().collective("readAll", () -> read(buffer, count, datatype));
    }

    /** The nonblocking form of {@link #read}. */
    public Request iread(Pointer buffer, long count, Datatype datatype) {
        return operations().nonblocking(read(buffer, count, datatype));
    }

    /** The nonblocking form of {@link #readAll}. */
    public Request ireadAll(Pointer buffer, long count, Datatype datatype) {
        return operations().nonblockingCollective(() -> read(buffer, count, datatype));
    }

    /** Begins the split form of {@link #readAll}. */
    public void readAllBegin(Pointer buffer, long count, Datatype datatype) {
        operations().begin("readAll", () -> read(buffer, count, datatype));
    }

    /** Ends what {@link #readAllBegin} began. */
    public Status readAllEnd() {
        return operations().end("readAll");
    }

    /** Writes at the individual pointer, and moves it by the amount requested (§14.4.3). */
    public Status write(Pointer buffer, long count, Datatype datatype) {
        return live().atPointer(live().writing(buffer, count, datatype));
    }

    /** The collective form of {@link #write}. */
    public Status writeAll(Pointer buffer, long count, Datatype datatype) {
        return operations().collective("writeAll", () -> write(buffer, count, datatype));
    }

    /** The nonblocking form of {@link #write}. */
    public Request iwrite(Pointer buffer, long count, Datatype datatype) {
        return operations().nonblocking(write(buffer, count, datatype));
    }

    /** The nonblocking form of {@link #writeAll}. */
    public Request iwriteAll(Pointer buffer, long count, Datatype datatype) {
        return operations().nonblockingCollective(() -> write(buffer, count, datatype));
    }

    /** Begins the split form of {@link #writeAll}. */
    public void writeAllBegin(Pointer buffer, long count, Datatype datatype) {
        operations().begin("writeAll", () -> write(buffer, count, datatype));
    }

    /** Ends what {@link #writeAllBegin} began. */
    public Status writeAllEnd() {
        return operations().end("writeAll");
    }

    /** Reads at the shared pointer, and moves it by the amount requested (§14.4.4). */
    public Status readShared(Pointer buffer, long count, Datatype datatype) {
        return live().atSharedPointer(live().reading(buffer, count, datatype));
    }

    /** The nonblocking form of {@link #readShared}. */
    public Request ireadShared(Pointer buffer, long count, Datatype datatype) {
        return operations().nonblocking(readShared(buffer, count, datatype));
    }

    /** Does {@link #readShared} for every rank, in rank order. Collective. */
    public Status readOrdered(Pointer buffer, long count, Datatype datatype) {
        return operations()
                .collective("readOrdered", ordered("readOrdered", () -> live().reading(buffer, count, datatype)));
    }

    /** Begins the split form of {@link #readOrdered}. */
    public void readOrderedBegin(Pointer buffer, long count, Datatype datatype) {
        operations().begin("readOrdered", ordered("readOrderedBegin", () -> live().reading(buffer, count, datatype)));
    }

    /** Ends what {@link #readOrderedBegin} began. */
    public Status readOrderedEnd() {
        return operations().end("readOrdered");
    }

    /** Writes at the shared pointer, and moves it by the amount requested (§14.4.4). */
    public Status writeShared(Pointer buffer, long count, Datatype datatype) {
        return live().atSharedPointer(live().writing(buffer, count, datatype));
    }

    /** The nonblocking form of {@link #writeShared}. */
    public Request iwriteShared(Pointer buffer, long count, Datatype datatype) {
        return operations().nonblocking(writeShared(buffer, count, datatype));
    }

    /** Does {@link #writeShared} for every rank, in rank order. Collective. */
    public Status writeOrdered(Pointer buffer, long count, Datatype datatype) {
        return operations()
                .collective("writeOrdered", ordered("writeOrdered", () -> live().writing(buffer, count, datatype)));
    }

    /** Begins the split form of {@link #writeOrdered}. */
    public void writeOrderedBegin(Pointer buffer, long count, Datatype datatype) {
        operations().begin("writeOrdered", ordered("writeOrderedBegin", () -> live().writing(buffer, count, datatype)));
    }

    /** Ends what {@link #writeOrderedBegin} began. */
    public Status writeOrderedEnd() {
        return operations().end("writeOrdered");
    }

    private Supplier<Status> ordered(String call, Supplier<FileTransfer> transfer) {
        return () -> live().inRankOrder(call, transfer);
    }

    private FileOperations operations() {
        return live().operations();
    }

    private OpenFile live() {
        if (file.isClosed()) {
            throw new MpiException(ErrorClass.ERR_FILE, "the file is used after it was closed");
        }
        return file;
    }
}
