package org.mpiconform.adapters.builtin;

import java.util.List;
import java.util.Map;
import org.mpiconform.adapters.jvm.ScratchFile;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Block;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.FileView;
import org.mpiconform.reference.Mpi;
import org.mpiconform.reference.MpiFile;
import org.mpiconform.reference.Pointer;
import org.mpiconform.reference.Whence;

/** Opening and closing files, their views, and their pointers. */
final class FileHandlers {
    private static final Map<String, Integer> MODES = Map.of(
            "RDONLY",
            Mpi.MODE_RDONLY,
            "RDWR",
            Mpi.MODE_RDWR,
            "WRONLY",
            Mpi.MODE_WRONLY,
            "CREATE",
            Mpi.MODE_CREATE,
            "EXCL",
            Mpi.MODE_EXCL,
            "APPEND",
            Mpi.MODE_APPEND,
            "SEQUENTIAL",
            Mpi.MODE_SEQUENTIAL);

    private FileHandlers() {}

    record Opened(MpiFile handle, ScratchFile disk) {}

    static Opened file(Arguments a) {
        return a.resolve(a.values().get(0), Opened.class);
    }

    static List<Value> make(Arguments a) {
        return switch (a.call()) {
            case FILE_OPEN -> JavaHandlers.nothing(() -> open(a));
            case FILE_CLOSE -> {
                file(a).handle.close();
                a.forget(0);
                yield List.of(new Value.Sym("FILE_NULL"));
            }
            case VIEW_ETYPE, VIEW_FILETYPE -> viewType(a);
            default -> a.call().access().isPresent() ? new AccessHandlers(a).access() : onHandle(a, file(a).handle());
        };
    }

    private static List<Value> onHandle(Arguments a, MpiFile file) {
        return switch (a.call()) {
            case FILE_SYNC -> JavaHandlers.nothing(file::sync);
            case FILE_GET_SIZE -> List.of(Value.of(file.size()));
            case FILE_SET_SIZE -> {
                file.setSize(a.number(1));
                yield afterChange(a);
            }
            case FILE_SET_VIEW -> JavaHandlers.nothing(() -> setView(a, file));
            case FILE_GET_VIEW -> getView(a, file.view());
            case FILE_GET_TYPE_EXTENT -> List.of(CaseState.count(file.typeExtent(a.committed(1))));
            case FILE_GET_BYTE_OFFSET -> List.of(Value.of(file.byteOffset(a.number(1))));
            case FILE_SEEK -> JavaHandlers.nothing(() -> file.seek(a.number(1), whence(a)));
            case FILE_SEEK_SHARED -> JavaHandlers.nothing(() -> file.seekShared(a.number(1), whence(a)));
            case FILE_GET_POSITION -> List.of(Value.of(file.position()));
            case FILE_POSITION_PENDING -> {
                var first = file.iread(blindBuffer(a), a.number(1), a.type(2));
                var second = file.iread(blindBuffer(a), a.number(1), a.type(2));
                long position = file.position();
                first.await();
                second.await();
                yield List.of(Value.of(position));
            }
            case FILE_READ_STATUS_IGNORE -> {
                file.read(blindBuffer(a), a.number(1), a.type(2));
                yield List.of(Value.of(file.position()));
            }
            case FILE_GET_POSITION_SHARED -> List.of(Value.of(file.positionShared()));
            default -> throw new IllegalStateException("no handler for " + a.call());
        };
    }

    private static Pointer blindBuffer(Arguments a) {
        return Block.allocate(a.integer(1) * a.type(2).size()).start();
    }

    private static void open(Arguments a) {
        CaseState state = a.state();
        List<String> modes = ScratchFile.modes(a.values().get(0));
        ScratchFile disk = new ScratchFile(state.newFile(), a.number(1), modes, state.world.rank());
        state.cleanup.push(disk::discard);
        state.agreeToGoOn();
        int amode =
                modes.stream().mapToInt(mode -> MODES.getOrDefault(mode, 0)).reduce(0, (some, others) -> some | others);
        Opened file = new Opened(MpiFile.open(state.world, disk.path(), amode), disk);
        state.keep(file);
        state.cleanup.push(() -> {
            if (state.made.containsValue(file)) {
                file.handle.close();
            }
        });
    }

    /** Every rank of this library sees a write at once, so there is nothing to sync. */
    static List<Value> afterChange(Arguments a) {
        a.state().agreeToGoOn();
        return file(a).disk.changes();
    }

    private static void setView(Arguments a, MpiFile file) {
        long displacement = a.values().get(1) instanceof Value.Sym ? Mpi.DISPLACEMENT_CURRENT : a.number(1);
        Datatype etype = a.committed(2);
        Datatype filetype = a.committed(3);
        a.state().agreeToGoOn();
        file.setView(displacement, etype, filetype, a.word(4));
    }

    private static List<Value> getView(Arguments a, FileView view) {
        a.state().keep(view);
        a.state().own(view.etype());
        a.state().own(view.filetype());
        return List.of(Value.of(view.displacement()), new Value.Text(view.datarep()));
    }

    private static List<Value> viewType(Arguments a) {
        FileView view = a.resolve(a.values().get(0), FileView.class);
        return TypeHandlers.keptWithMeasures(a.state(), a.call() == Call.VIEW_ETYPE ? view.etype() : view.filetype());
    }

    private static Whence whence(Arguments a) {
        return Whence.valueOf(a.word(2).substring("SEEK_".length()));
    }
}
