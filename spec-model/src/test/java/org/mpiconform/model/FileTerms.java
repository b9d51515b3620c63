package org.mpiconform.model;

import static org.mpiconform.model.Term.call;

import java.util.List;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;

/** Calls on files, and what a probe would report of them. */
final class FileTerms {
    private FileTerms() {}

    static Term open(Object mode, long size) {
        return call(Call.FILE_OPEN, mode, size);
    }

    static Term view(Term file, Object disp, Object etype, Object filetype) {
        return view(file, disp, etype, filetype, "native");
    }

    static Term view(Term file, Object disp, Object etype, Object filetype, String datarep) {
        return call(Call.FILE_SET_VIEW, file, disp, etype, filetype, new Value.Text(datarep));
    }

    static Term position(Term file) {
        return call(Call.FILE_GET_POSITION, file);
    }

    /** {@code [offset, bytes]}. A new file holds 80, 81, 82 and so on. */
    static List<Object> bytes(long offset, String hex) {
        return List.of(offset, new Value.Bytes(hex.replace(" ", "")));
    }

    /** What a probe was given to write, from an offset of its buffer. */
    static String given(Run run, int offset, int length) {
        int start = 2 * (int) (offset - run.plan().imageAt());
        return ((Value.Bytes) run.plan().image()).hex().substring(start, start + 2 * length);
    }
}
