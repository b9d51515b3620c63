package org.mpiconform.model.file;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.transfer.Image;

/** Opening, closing and resizing (14.2). */
public final class Manipulation {
    private Manipulation() {}

    public static List<Answer> open(List<Invocation> ranks) {
        Invocation first = ranks.get(0);
        Set<String> modes = modes(first);
        long size = first.number("size");
        if (ranks.stream().anyMatch(in -> !modes(in).equals(modes) || in.number("size") != size) || size < 0) {
            throw Stop.erroneous(
                    Clause.FILE_OPEN, "all ranks must give the same mode, and the same size of zero or more");
        }
        checkModes(modes);
        Pointer start = modes.contains("APPEND")
                ? Pointer.at(size, Clause.FILE_APPEND)
                : Pointer.at(0, Clause.FILE_DEFAULT_VIEW);
        OpenFile file = new OpenFile(modes, size, start);
        for (Invocation in : ranks) {
            file.handles.add(new OpenFile.Handle(Datatype.of(in, new Value.Sym(Named.BYTE.name())), start));
            in.keep(file);
        }
        // With CREATE, a probe leaves a file of no bytes for the library to make.
        boolean refused = modes.contains("EXCL") && size > 0;
        return Answer.onAll(
                ranks,
                refused ? Answer.raising(Allowed.such("of any class", error -> true, Clause.FILE_MODE)) : Answer.of());
    }

    private static Set<String> modes(Invocation in) {
        Value given = in.argument("amode");
        return (given instanceof Value.Items list ? list.items() : List.of(given))
                .stream().map(Value::toString).collect(Collectors.toSet());
    }

    private static void checkModes(Set<String> modes) {
        if (Stream.of("RDONLY", "RDWR", "WRONLY").filter(modes::contains).count() != 1) {
            throw Stop.erroneous(Clause.FILE_MODE, "the mode must have exactly one of RDONLY, RDWR and WRONLY");
        }
        if (modes.contains("RDONLY") && (modes.contains("CREATE") || modes.contains("EXCL"))) {
            throw Stop.erroneous(Clause.FILE_MODE, "RDONLY does not go with CREATE or EXCL");
        }
        if (modes.contains("RDWR") && modes.contains("SEQUENTIAL")) {
            throw Stop.erroneous(Clause.FILE_MODE, "RDWR does not go with SEQUENTIAL");
        }
        if (modes.contains("EXCL") && !modes.contains("CREATE")) {
            throw Stop.unspecified(Clause.FILE_MODE, "POSIX leaves EXCL without CREATE undefined");
        }
    }

    public static List<Answer> close(List<Invocation> ranks) {
        OpenFile.of(ranks).closed = true;
        return Answer.onAll(ranks, Answer.of(Allowed.exactly(new Value.Sym("FILE_NULL"), Clause.FILE_CLOSE)));
    }

    public static List<Answer> sync(List<Invocation> ranks) {
        if (!OpenFile.of(ranks).isWritable()) {
            throw Stop.unspecified(
                    Clause.FILE_SYNC,
                    "a file that is only read has no writes to transfer, and may count as read-only for this call");
        }
        return Answer.onAll(ranks, Answer.of());
    }

    public static Answer size(Invocation in) {
        return Answer.of(Allowed.exactly(OpenFile.of(in).size(), Clause.FILE_SIZE));
    }

    public static List<Answer> setSize(List<Invocation> ranks) {
        OpenFile file = OpenFile.of(ranks);
        Invocation first = ranks.get(0);
        long size = first.number("size");
        file.requireRandomAccess(first);
        if (size < 0 || !file.isWritable() || ranks.stream().anyMatch(in -> in.number("size") != size)) {
            throw Stop.erroneous(
                    Clause.FILE_SET_SIZE,
                    "the file must be writable, and all ranks must give the same size of zero or more");
        }
        file.contents.useAs("", true);
        file.shared = file.shared.keptBy(Clause.FILE_SET_SIZE);
        file.handles.forEach(handle -> handle.pointer = handle.pointer.keptBy(Clause.FILE_SET_SIZE));
        if (file.large != null) {
            return Answer.onAll(ranks, new Answer(file.large.resize(first, size), null, false));
        }
        Image nothing = new Image();
        List<Allowed> outputs = file.contents.change(
                first,
                LargeContents.bounded(size),
                nothing,
                List.of(nothing),
                Clause.FILE_SET_SIZE,
                List.of(Clause.FILE_SET_SIZE));
        return Answer.onAll(ranks, new Answer(outputs, null, false));
    }
}
