package org.mpiconform.cases.catalogue;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;

/**
 * A sequential file whose view changes several times, crossed with the kind of access. Each view must start behind all
 * the data that has moved. That is judged by the data, since a displacement need not mean anything in a stream.
 */
final class SequentialSweeps {
    /** A view of one basic type, and how many values each rank moves through it. */
    private record Part(String etype, String filetype, int count) {
        Part(String etype, int count) {
            this(etype, etype, count);
        }
    }

    /** A header in the default view, and the views that follow it. */
    private record Stream(String name, int header, List<Part> parts) {}

    private static final List<Stream> STREAMS = List.of(
            new Stream("once", 6, List.of(new Part("INT", 2))),
            new Stream("twice", 6, List.of(new Part("INT", 2), new Part("DOUBLE", 1))),
            new Stream("twice-in-a-row", 6, List.of(new Part("INT", 0), new Part("DOUBLE", 2))),
            new Stream("three-times", 0, List.of(new Part("INT", 3), new Part("INT", 2), new Part("INT", 1))),
            new Stream("inside-a-tile", 4, List.of(new Part("INT", "contiguous(5, INT)", 2), new Part("SHORT", 3))));

    private SequentialSweeps() {}

    static void addTo(Sweep sweep) {
        for (Call call : AccessSweeps.ACCESSES) {
            Access access = AccessSweeps.kind(call);
            if (access.positioning() == Access.Positioning.SHARED) {
                for (Stream stream : STREAMS) {
                    add(sweep, call, stream, 1);
                    if (access.collective()) {
                        add(sweep, call, stream, 2);
                    }
                }
            }
        }
    }

    private static void add(Sweep sweep, Call call, Stream stream, int ranks) {
        List<String> lines = new ArrayList<>();
        lines.add("ranks " + ranks);
        lines.add(
                AccessSweeps.kind(call).writes()
                        ? "f = file_open([WRONLY, SEQUENTIAL], 0)"
                        : "f = file_open([RDONLY, SEQUENTIAL], 200)");
        lines.add(access(call, stream.header, "BYTE"));
        for (Part part : stream.parts) {
            lines.add("file_set_view(f, DISPLACEMENT_CURRENT, " + part.etype + ", " + part.filetype + ", \"native\")");
            lines.add(access(call, part.count, part.etype));
        }
        sweep.add(AccessSweeps.id(call, "sequential", stream.name, ranks), lines.toArray(String[]::new));
    }

    private static String access(Call call, int count, String type) {
        return Sweep.when(count > 0, call.word() + "(f, " + count + ", " + type + ")");
    }
}
