package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** Files. They are made and read back without MPI. An access is made only once, since it may move a pointer. */
final class FileSteps {
    /** No named type is larger. */
    private static final long LARGEST_VALUE = 32;

    private final Emitter e;

    /** The files that a rank has looked at since they were last synchronized. */
    private final Set<Operand> read = new HashSet<>();

    FileSteps(Emitter e) {
        this.e = e;
    }

    void step() {
        switch (e.call()) {
            case FILE_OPEN -> open();
            case FILE_GET_SIZE, FILE_SEEK, FILE_SEEK_SHARED -> {
                read.add(file());
                Lowering.described(e);
            }
            case FILE_SET_SIZE -> change(e::ownCall);
            case FILE_GET_VIEW -> view();
            case VIEW_ETYPE, VIEW_FILETYPE ->
                e.add(new Instruction.Measure(
                        e.names(viewType(maker("view"), e.call().field()))));
            case FILE_POSITION_PENDING, FILE_READ_STATUS_IGNORE -> blindRead();
            default -> e.call().access().ifPresentOrElse(this::access, () -> Lowering.described(e));
        }
    }

    private Operand file() {
        return e.argument("fh");
    }

    private int maker(String parameter) {
        return ((Value.Ref) e.value(parameter)).step();
    }

    private static Operand.Variable nameOf(int opening) {
        return Emitter.kept(opening, 1, "name", Sort.TEXT);
    }

    private void open() {
        Value amode = e.value("amode");
        List<Value> modes = amode instanceof Value.Items several ? several.items() : List.of(amode);
        long size = e.number("size");
        e.add(new Instruction.CreateFile(
                e.choose("filename", nameOf(e.index())), size, size > 0 || !modes.contains(new Value.Sym("CREATE"))));
        Operand file = e.choose("fh", e.result("file", Sort.FILE));
        Lowering.described(e);
        if (modes.contains(new Value.Sym("APPEND"))) {
            read.add(file);
        }
    }

    private static Operand.Variable viewType(int step, String field) {
        return Emitter.kept(step, field.equals("etype") ? 1 : 2, field, Sort.TYPE);
    }

    /** The types must come back committed, so they are not committed again. */
    private void view() {
        for (String field : List.of("etype", "filetype")) {
            e.handles.own(e.index(), e.choose(field, viewType(e.index(), field)), Auxiliary.RELEASE);
        }
        Lowering.described(e);
    }

    private void access(Access access) {
        e.choose("buf", access.writes() ? Buffers.source(e) : Buffers.destination(e));
        Buffers.use(e, access.writes() ? Buffers.SOURCE : Buffers.DESTINATION, "count", "datatype");
        Runnable calls = () -> {
            Operand status = e.result("status", Sort.STATUS);
            e.ownCall();
            e.call().end().ifPresent(end -> e.invoke(end, file(), e.argument("buf"), status));
            if (access.timing() == Access.Timing.NONBLOCKING) {
                e.invoke(Auxiliary.WAIT, e.local("request", Sort.REQUEST), status);
            }
        };
        if (access.writes()) {
            Buffers.load(e);
            change(calls);
        } else {
            if (e.plan().image() instanceof Value.Items) {
                Buffers.source(e);
                Buffers.load(e);
            }
            read.add(file());
            e.agree();
            calls.run();
            e.observe("data", Notation.IMAGE, Buffers.DESTINATION);
        }
    }

    private void change(Runnable calls) {
        if (e.ranks() > 1 && read.contains(file())) {
            separate();
        }
        e.agree();
        calls.run();
        separate();
        e.observe("data", Notation.FILE, nameOf(maker("fh")));
    }

    /** Sync, barrier, sync: what any rank did before is then not concurrent with what any does after (14.6.1). */
    private void separate() {
        e.agree();
        e.invoke(Call.FILE_SYNC, file());
        if (e.ranks() > 1) {
            e.add(new Instruction.Agree(true));
            e.invoke(Call.FILE_SYNC, file());
        }
        read.remove(file());
    }

    /** Its memory outlives the step, since a read may still be pending after an error. */
    private void blindRead() {
        boolean pending = e.call() == Call.FILE_POSITION_PENDING;
        List<Operand> requests = new ArrayList<>();
        read.add(file());
        for (int i = 0; i < (pending ? 2 : 1); i++) {
            Operand.Variable unseen = e.kept(i, "unseen", Sort.BUFFER);
            e.add(new Instruction.Allocate(unseen, Operand.of(LARGEST_VALUE * e.number("count"))));
            Operand last = Operand.STATUS_IGNORE;
            if (pending) {
                last = e.local(i == 0 ? "first" : "second", Sort.REQUEST);
                requests.add(last);
            }
            e.invoke(
                    pending ? Call.FILE_IREAD : Call.FILE_READ,
                    file(),
                    unseen,
                    e.argument("count"),
                    e.argument("datatype"),
                    last);
        }
        Operand offset = e.local("offset", Sort.OFFSET);
        e.invoke(Call.FILE_GET_POSITION, file(), offset);
        requests.forEach(request -> e.invoke(Auxiliary.WAIT, request, Operand.STATUS_IGNORE));
        e.observe("offset", Notation.NUMBER, offset);
    }
}
