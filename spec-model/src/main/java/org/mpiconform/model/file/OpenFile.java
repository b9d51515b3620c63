package org.mpiconform.model.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** One collective open of a scratch file: what all ranks share, and what each has by itself. */
final class OpenFile {
    /** One rank's handle. The types are private copies, which outlive those that were given. */
    static final class Handle {
        View view;
        Datatype etype;
        Datatype filetype;
        Pointer pointer;
        boolean defaultView = true;

        Handle(Datatype bytes, Pointer pointer) {
            Tiling stream = new Tiling(bytes.map());
            this.view = new View(0, Representation.NATIVE, stream, stream);
            this.etype = bytes;
            this.filetype = bytes;
            this.pointer = pointer;
        }
    }

    final Set<String> modes;
    final Contents contents;

    /** Takes the place of the contents once they are too small. */
    @Nullable
    LargeContents large;

    final List<Handle> handles = new ArrayList<>();
    /** The extents that the library has given to basic types in "internal". */
    final Map<String, Long> internalExtents = new HashMap<>();

    Pointer shared;
    boolean closed;

    OpenFile(Set<String> modes, long size, Pointer start) {
        this.modes = modes;
        this.large = size > Contents.MOST_BYTES ? LargeContents.prefilled(size) : null;
        this.contents = new Contents(large == null ? (int) size : 0);
        this.shared = start;
    }

    static OpenFile of(Invocation in) {
        OpenFile file = in.resolve(in.argument("fh"), OpenFile.class);
        if (file.closed) {
            throw Stop.erroneous(Clause.FILE_CLOSE, "the file has been closed");
        }
        return file;
    }

    /** The file of a step that all ranks make together. */
    static OpenFile of(List<Invocation> ranks) {
        if (ranks.stream().map(in -> in.argument("fh")).distinct().count() > 1) {
            throw Stop.unsupported("all ranks must name the same file in one statement");
        }
        return of(ranks.get(0));
    }

    Handle handle(Invocation in) {
        return handles.get(in.rank());
    }

    Stored stored() {
        return large == null ? contents : large;
    }

    /** From now on the file is watched by digests. */
    LargeContents enlarged() {
        if (large == null) {
            large = LargeContents.continuing(contents);
        }
        return large;
    }

    boolean isWritable() {
        return !modes.contains("RDONLY");
    }

    boolean isSequential() {
        return modes.contains("SEQUENTIAL");
    }

    void requireAccess(boolean writes) {
        if (modes.contains(writes ? "RDONLY" : "WRONLY")) {
            throw Stop.erroneous(Clause.FILE_MODE, "the file is not open for " + (writes ? "writing" : "reading"));
        }
    }

    void requireRandomAccess(Invocation in) {
        if (isSequential()) {
            throw Stop.erroneous(Clause.FILE_SEQUENTIAL, in.call().cName() + " is called on a sequential file");
        }
    }

    void requireOneView() {
        if (!handles.stream().allMatch(handle -> handle.view.sameAs(handles.get(0).view))) {
            throw Stop.erroneous(
                    Clause.FILE_SHARED_POINTER, "the shared file pointer is used while the ranks have different views");
        }
    }

    /** The size of the file, which is the library's secret once it has written in "internal". */
    long size() {
        if (contents.isOpaque()) {
            throw Stop.unspecified(Clause.FILE_INTERNAL, "the size of data in \"internal\" is up to the library");
        }
        return stored().size();
    }
}
