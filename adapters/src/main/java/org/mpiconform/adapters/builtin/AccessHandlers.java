package org.mpiconform.adapters.builtin;

import java.util.List;
import java.util.function.Supplier;
import org.mpiconform.adapters.jvm.Memory;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.MpiFile;
import org.mpiconform.reference.Pointer;
import org.mpiconform.reference.Status;

/** One read or write. */
final class AccessHandlers {
    private final Arguments a;
    private final boolean writes;
    private final Memory memory;
    private final MpiFile file;
    private final Pointer buffer;
    private final long count;
    private final Datatype type;

    AccessHandlers(Arguments a) {
        int plan = a.values().size() - 1;
        this.a = a;
        writes = a.call().access().orElseThrow().writes();
        memory = new Memory(a.state()::anchored, a.list(plan));
        file = FileHandlers.file(a).handle();
        buffer = (writes ? memory.source : memory.destination).buffer();
        count = a.number(plan - 2);
        type = a.committed(plan - 1);
    }

    List<Value> access() {
        memory.loadImage();
        a.state().agreeToGoOn();
        a.state().keep(writes ? write() : read());
        return writes ? FileHandlers.afterChange(a) : List.of(memory.image());
    }

    private static Status split(Runnable begin, Supplier<Status> end) {
        begin.run();
        return end.get();
    }

    private Status read() {
        return switch (a.call()) {
            case FILE_READ_AT -> file.readAt(a.number(1), buffer, count, type);
            case FILE_READ_ALL -> file.readAll(buffer, count, type);
            case FILE_READ_AT_ALL -> file.readAtAll(a.number(1), buffer, count, type);
            case FILE_READ_SHARED -> file.readShared(buffer, count, type);
            case FILE_READ_ORDERED -> file.readOrdered(buffer, count, type);
            case FILE_IREAD -> file.iread(buffer, count, type).await();
            case FILE_IREAD_AT -> file.ireadAt(a.number(1), buffer, count, type).await();
            case FILE_IREAD_ALL -> file.ireadAll(buffer, count, type).await();
            case FILE_IREAD_AT_ALL ->
                file.ireadAtAll(a.number(1), buffer, count, type).await();
            case FILE_IREAD_SHARED -> file.ireadShared(buffer, count, type).await();
            case FILE_READ_ALL_BEGIN -> split(() -> file.readAllBegin(buffer, count, type), file::readAllEnd);
            case FILE_READ_AT_ALL_BEGIN ->
                split(() -> file.readAtAllBegin(a.number(1), buffer, count, type), file::readAtAllEnd);
            case FILE_READ_ORDERED_BEGIN ->
                split(() -> file.readOrderedBegin(buffer, count, type), file::readOrderedEnd);
            default -> file.read(buffer, count, type);
        };
    }

    private Status write() {
        return switch (a.call()) {
            case FILE_WRITE_AT -> file.writeAt(a.number(1), buffer, count, type);
            case FILE_WRITE_ALL -> file.writeAll(buffer, count, type);
            case FILE_WRITE_AT_ALL -> file.writeAtAll(a.number(1), buffer, count, type);
            case FILE_WRITE_SHARED -> file.writeShared(buffer, count, type);
            case FILE_WRITE_ORDERED -> file.writeOrdered(buffer, count, type);
            case FILE_IWRITE -> file.iwrite(buffer, count, type).await();
            case FILE_IWRITE_AT ->
                file.iwriteAt(a.number(1), buffer, count, type).await();
            case FILE_IWRITE_ALL -> file.iwriteAll(buffer, count, type).await();
            case FILE_IWRITE_AT_ALL ->
                file.iwriteAtAll(a.number(1), buffer, count, type).await();
            case FILE_IWRITE_SHARED -> file.iwriteShared(buffer, count, type).await();
            case FILE_WRITE_ALL_BEGIN -> split(() -> file.writeAllBegin(buffer, count, type), file::writeAllEnd);
            case FILE_WRITE_AT_ALL_BEGIN ->
                split(() -> file.writeAtAllBegin(a.number(1), buffer, count, type), file::writeAtAllEnd);
            case FILE_WRITE_ORDERED_BEGIN ->
                split(() -> file.writeOrderedBegin(buffer, count, type), file::writeOrderedEnd);
            default -> file.write(buffer, count, type);
        };
    }
}
