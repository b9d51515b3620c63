package org.mpiconform.adapters.binding;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.mpiconform.adapters.jvm.ScratchFile;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Value;

/** Files, their views and their accesses, observed as files.c describes. */
final class BoundFiles {
    private record Opened(Api handle, ScratchFile disk) {}

    private final BoundStep s;
    private final Opened file;

    private BoundFiles(BoundStep s) {
        this.s = s;
        this.file = s.made(s.value(0), Opened.class);
    }

    static List<Value> make(BoundStep s) {
        return switch (s.call()) {
            case FILE_OPEN -> open(s);
            case VIEW_ETYPE -> BoundTypes.keptWithMeasures(s, s.object(0).call("getEType"));
            case VIEW_FILETYPE -> BoundTypes.keptWithMeasures(s, s.object(0).call("getFileType"));
            default -> new BoundFiles(s).onFile();
        };
    }

    private static List<Value> open(BoundStep s) {
        BoundCase state = s.state();
        List<String> modes = ScratchFile.modes(s.value(0));
        ScratchFile disk =
                new ScratchFile(state.files.get() + "-" + s.request().index(), s.number(1), modes, state.rank);
        state.cleanup.push(disk::discard);
        state.agreement.toGoOn();
        int amode = modes.stream()
                .mapToInt(mode -> (int) Api.named("MODE_" + mode).number())
                .reduce(0, (some, others) -> some | others);
        Opened file = new Opened(Api.type("File").make(state.world, disk.path().toString(), amode), disk);
        s.keep(file);
        state.cleanup.push(() -> {
            if (state.made.containsValue(file)) {
                file.handle.call("close");
            }
        });
        return List.of();
    }

    private List<Value> onFile() {
        Api handle = file.handle;
        return switch (s.call()) {
            case FILE_SYNC -> BoundTypes.nothing(handle.call("sync"));
            case FILE_GET_SIZE -> number(handle.call("getSize"));
            case FILE_SET_SIZE -> changing(() -> handle.call("setSize", s.number(1)));
            case FILE_SET_VIEW -> setView();
            case FILE_GET_VIEW -> {
                Api view = handle.call("getView");
                s.keep(view);
                yield List.of(
                        Value.of(view.call("getDisp").number()),
                        view.call("getDataRep").text());
            }
            case FILE_GET_BYTE_OFFSET -> number(handle.call("getByteOffset", s.number(1)));
            case FILE_SEEK -> BoundTypes.nothing(handle.call("seek", s.number(1), s.integer(2)));
            case FILE_SEEK_SHARED -> BoundTypes.nothing(handle.call("seekShared", s.number(1), s.integer(2)));
            case FILE_GET_POSITION -> number(handle.call("getPosition"));
            case FILE_GET_POSITION_SHARED -> number(handle.call("getPositionShared"));
            case FILE_GET_TYPE_EXTENT ->
                List.of(handle.call("getTypeExtent", s.committed(1)).count());
            case FILE_CLOSE -> throw BoundStep.inexpressible("the handle that closing a file nulls");
            default -> access(s.call().access().orElseThrow(s::noSuchCall));
        };
    }

    private static List<Value> number(Api result) {
        return List.of(Value.of(result.number()));
    }

    private List<Value> setView() {
        Object[] arguments = {s.number(1), s.committed(2), s.committed(3), s.text(4)};
        s.state().agreement.toGoOn();
        return BoundTypes.nothing(file.handle.call("setView", arguments));
    }

    private List<Value> changing(Runnable change) {
        if (s.state().size > 1) {
            separate();
        }
        change.run();
        separate();
        return file.disk.changes();
    }

    private void separate() {
        for (int sync = 0; sync < Math.min(2, s.state().size); sync++) {
            s.state().agreement.toGoOn();
            file.handle.call("sync");
        }
    }

    private List<Value> access(Access access) {
        Mirror mirror = s.memory();
        int plan = s.request().arguments().size() - 1;
        ByteBuffer buffer = access.writes() ? mirror.source() : mirror.destination();
        List<Object> arguments =
                new ArrayList<>(access.positioning() == Access.Positioning.EXPLICIT ? List.of(s.number(1)) : List.of());
        arguments.addAll(List.of(buffer, s.integer(plan - 2), s.committed(plan - 1)));
        // MPI_File_iread_at is iReadAt.
        String method = Pattern.compile("_(.)")
                .matcher(s.call().word().substring("file_".length()).replaceFirst("^i", "i_"))
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
        Runnable call = () -> mirror.around(() -> {
            Api result = file.handle.call(method, arguments.toArray());
            s.keep(
                    switch (access.timing()) {
                        case BLOCKING -> result;
                        case NONBLOCKING -> result.call("waitStatus");
                        case SPLIT -> file.handle.call(method.replace("Begin", "End"), buffer);
                    });
        });
        mirror.memory.loadImage();
        s.state().agreement.toGoOn();
        if (access.writes()) {
            return changing(call);
        }
        call.run();
        return List.of(mirror.memory.image());
    }
}
