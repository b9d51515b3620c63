package org.mpiconform.reports.repro;

import java.util.List;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/** Writes a subject in C. */
final class CProgram {
    private final CSource c;
    private final CTypes types;
    private final CDecoding decoding;
    private final CCaching caching;
    private final CMessages messages;
    private final CFiles files;
    private final CWindows windows;

    private CProgram(Subject subject, boolean repeated) {
        c = new CSource(subject, repeated);
        CBuffers buffers = new CBuffers(c);
        types = new CTypes(c);
        decoding = new CDecoding(c);
        caching = new CCaching(c);
        messages = new CMessages(c, buffers);
        files = new CFiles(c, buffers, types);
        windows = new CWindows(c, buffers, caching);
    }

    static String of(Subject subject, List<String> about, String launch) {
        return write(subject, false).text(heading(subject, about, launch));
    }

    static CSource write(Subject subject, boolean repeated) {
        CProgram program = new CProgram(subject, repeated);
        program.c.walk(program::step);
        program.c.line("");
        program.c.release(program::release);
        return program.c;
    }

    static List<String> heading(Subject subject, List<String> about, String launch) {
        return Heading.of(subject, about, List.of("mpicc repro.c -o repro && " + launch + " ./repro"));
    }

    private void step() {
        Call call = c.call();
        if (call.procedure().isPresent()) {
            new CInstructions(c).write();
        } else if (call.usesWindow() && !call.word().matches(".*(attr|keyval)")) {
            windows.write();
        } else if (call.usesFile()) {
            files.write();
        } else if (call == Call.WIN_GET_ATTR && c.argument(0, "keyval") instanceof Value.Sym) {
            windows.predefinedAttribute();
        } else if (call.word().matches(".*(attr|keyval|name|free)")) {
            caching.write();
        } else if (call == Call.TYPE_GET_ENVELOPE || call == Call.TYPE_GET_CONTENTS) {
            decoding.write();
        } else if (call.movesData() || call == Call.ALLREDUCE_IN_PLACE || call == Call.SENDRECV_STATUS_IGNORE) {
            messages.write();
        } else {
            types.write();
        }
    }

    private String release(String name, Step maker) {
        return switch (maker.call().result()) {
            case FILE -> "MPI_File_close(&" + name + ");";
            case COMM -> "if (" + name + " != MPI_COMM_NULL) MPI_Comm_free(&" + name + ");";
            case WINDOW -> "MPI_Win_free(&" + name + ");";
            case KEYVAL -> "MPI_Type_free_keyval(&" + name + ");";
            case WIN_KEYVAL -> "MPI_Win_free_keyval(&" + name + ");";
            case VIEW -> returned(name);
            default -> maker.call() == Call.TYPE_MEMBER ? returned(name) : "MPI_Type_free(&" + name + ");";
        };
    }

    private String returned(String name) {
        if (c.subject.shown != null && !c.subject.showsCleanup()) {
            return "";
        }
        c.use("decode", "release");
        return "release(&" + name + ");";
    }
}
