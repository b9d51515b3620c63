package org.mpiconform.model.file;

import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Signatures;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Seeking, and asking where a pointer or an offset lies (14.4.3, 14.4.4). */
public final class Positions {
    private static final int MOST_READ = 4096;

    private Positions() {}

    public static Answer byteOffset(Invocation in) {
        OpenFile.Handle handle = OpenFile.of(in).handle(in);
        if (in.number("offset") < 0) {
            throw Stop.erroneous(Clause.FILE_OFFSET, "the offset is negative");
        }
        if (handle.view.isEmpty()) {
            return Answer.unspecified(1, Clause.FILE_EMPTY);
        }
        if (!handle.view.hasKnownLayout()) {
            return Answer.of(Allowed.unspecified(Clause.FILE_INTERNAL));
        }
        List<Value.Num> beginnings = handle.view.beginningsOf(in.number("offset")).stream()
                .map(Value::of)
                .toList();
        return Answer.of(Allowed.oneOf(
                beginnings, Clause.FILE_OFFSET, handle.defaultView ? Clause.FILE_DEFAULT_VIEW : Clause.FILE_TILING));
    }

    public static Answer seek(Invocation in) {
        OpenFile file = OpenFile.of(in);
        OpenFile.Handle handle = file.handle(in);
        handle.pointer = sought(in, file, handle.pointer);
        return afterSeek(handle.pointer);
    }

    public static List<Answer> seekShared(List<Invocation> ranks) {
        OpenFile file = OpenFile.of(ranks);
        file.requireOneView();
        if (ranks.stream()
                        .map(in -> List.of(in.argument("offset"), in.argument("whence")))
                        .distinct()
                        .count()
                > 1) {
            throw Stop.erroneous(Clause.FILE_SEEK_SHARED, "the ranks seek to different places");
        }
        file.shared = sought(ranks.get(0), file, file.shared);
        return Answer.onAll(ranks, afterSeek(file.shared));
    }

    private static Answer afterSeek(Pointer pointer) {
        return pointer.isLost()
                ? Answer.unspecified(0, Clause.FILE_EMPTY)
                : Answer.of().because(pointer.rule());
    }

    private static Pointer sought(Invocation in, OpenFile file, Pointer current) {
        file.requireRandomAccess(in);
        View view = file.handle(in).view;
        boolean fromEnd = in.is("whence", "SEEK_END");
        if (view.isEmpty() && (fromEnd || current.isLost())) {
            return Pointer.LOST;
        }
        if (fromEnd && !view.hasKnownLayout()) {
            throw Stop.unspecified(Clause.FILE_INTERNAL, "positions in \"internal\" are up to the library");
        }
        Pointer origin = fromEnd
                ? view.endOfFile(file.size())
                : in.is("whence", "SEEK_CUR") ? current : Pointer.at(0, current.rule());
        Pointer sought = origin.plus(
                in.number("offset"), fromEnd ? Clause.FILE_END : in.call().clause());
        if (sought.least() < 0) {
            throw Stop.erroneous(in.call().clause(), "the seek leads to a negative position");
        }
        if (view.isEmpty()) {
            return sought.most() == 0 ? sought : Pointer.LOST;
        }
        view.positionOf(sought.most(), 0);
        return sought;
    }

    public static Answer position(Invocation in) {
        OpenFile file = OpenFile.of(in);
        file.requireRandomAccess(in);
        OpenFile.Handle handle = file.handle(in);
        Answer answer = answer(in, handle.pointer);
        handle.pointer = asReported(in, handle.pointer);
        return answer;
    }

    /** Reads of a named type that is the etype, one after the other, and then the position. */
    public static Answer afterReads(Invocation in, int reads) {
        OpenFile file = OpenFile.of(in);
        OpenFile.Handle handle = file.handle(in);
        Datatype type = Datatype.of(in, "datatype");
        long count = in.number("count");
        if (count < 0 || count > MOST_READ || type.symbols().isEmpty() || type.isPair()) {
            throw Stop.unsupported("this call reads 0 to " + MOST_READ + " values of a named basic type");
        }
        if (!Signatures.same(type.map(), handle.etype.map())) {
            throw Stop.unsupported("this call reads values of the etype");
        }
        file.requireRandomAccess(in);
        file.requireAccess(false);
        Pointer after = handle.pointer.plus(reads * count, in.call().clause());
        if (!handle.view.hasKnownLayout()
                || after.most() > handle.view.endOfFile(file.size()).least()) {
            throw Stop.unsupported("this call may not meet the end of the file");
        }
        handle.pointer = after;
        return position(in);
    }

    public static List<Answer> sharedPosition(List<Invocation> ranks) {
        OpenFile file = OpenFile.of(ranks);
        file.requireRandomAccess(ranks.get(0));
        file.requireOneView();
        Answer answer = answer(ranks.get(0), file.shared);
        file.shared = asReported(ranks.get(0), file.shared);
        return Answer.onAll(ranks, answer);
    }

    private static Answer answer(Invocation in, Pointer pointer) {
        if (pointer.isLost()) {
            return Answer.unspecified(1, Clause.FILE_EMPTY);
        }
        return Answer.of(Allowed.between(
                pointer.least(),
                pointer.most(),
                Stream.of(pointer.rule(), in.call().clause()).distinct().toArray(Clause[]::new)));
    }

    private static Pointer asReported(Invocation in, Pointer pointer) {
        if (pointer.isLost()) {
            return pointer;
        }
        long said = in.saidNumber("offset").orElse(-1);
        boolean allowed = said >= pointer.least() && said <= pointer.most();
        return allowed || (in.following() && said >= 0) ? new Pointer(said, said, pointer.rule(), true) : pointer;
    }
}
