package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/** Files. A program fills its scratch file and reads it back without MPI, and keeps a copy of what it should hold. */
final class CFiles {
    private final CSource c;
    private final CBuffers buffers;
    private final CTypes types;

    /** Whether data is written out byte by byte, since some may be converted or is logical; otherwise it is numbered. */
    private final boolean literal;

    /** The last step whose data in a file is checked, or -1. */
    private final int lastChecked;

    CFiles(CSource c, CBuffers buffers, CTypes types) {
        this.c = c;
        this.buffers = buffers;
        this.types = types;
        Subject subject = c.subject;
        int[] accesses = IntStream.range(0, subject.length())
                .filter(step -> subject.step(step).call().usesFile()
                        && subject.step(step).outputs().contains("data"))
                .toArray();
        this.lastChecked = Arrays.stream(accesses)
                .filter(step -> subject.watches(step, "data"))
                .max()
                .orElse(-1);
        this.literal = subject.steps().stream()
                        .anyMatch(step -> step.call() == Call.FILE_SET_VIEW
                                && !Subject.argument(step, 0, "datarep").equals(new Value.Text("native")))
                || Arrays.stream(accesses)
                        .boxed()
                        .flatMap(step -> IntStream.range(0, subject.ranks())
                                .boxed()
                                .flatMap(rank -> subject.stated(step, rank, "data").choices().stream()))
                        .flatMap(choice -> Demands.stretchesOf(choice).stream())
                        .anyMatch(stretch -> stretch.content() == Demand.Content.TRUTH);
    }

    void write() {
        switch (c.call()) {
            case FILE_OPEN -> open();
            case FILE_CLOSE -> {
                c.make(c.pick(rank -> "&" + c.text(c.argument(rank, "fh"))));
                c.disown("fh");
                c.expect("fh", c.given("fh"));
            }
            case FILE_SYNC, FILE_SEEK, FILE_SEEK_SHARED -> c.make(types.arguments());
            case FILE_GET_SIZE, FILE_GET_BYTE_OFFSET, FILE_GET_POSITION, FILE_GET_POSITION_SHARED -> offset();
            case FILE_POSITION_PENDING, FILE_READ_STATUS_IGNORE -> blindRead();
            case FILE_GET_TYPE_EXTENT -> types.query("MPI_Aint", List.of(c.given("fh"), c.committed("datatype")));
            case FILE_SET_VIEW ->
                c.make(
                        c.given("fh"),
                        c.given("disp"),
                        c.committed("etype"),
                        c.committed("filetype"),
                        c.given("datarep"),
                        "MPI_INFO_NULL");
            case FILE_GET_VIEW -> view();
            case VIEW_ETYPE, VIEW_FILETYPE ->
                types.measure(c.keep(c.pick(rank ->
                        c.text(c.argument(rank, "view")) + "_" + c.call().field())));
            case FILE_SET_SIZE -> {
                if (checksData()) {
                    buffers.clear();
                }
                change(() -> c.make(types.arguments()));
            }
            default -> access(c.call().access().orElseThrow());
        }
        // The next statement may start only when this one has ended on every rank.
        if (c.call().usesSharedPointer() && c.index() < c.subject.length() - 1) {
            barrier();
        }
    }

    /** A library may run the error handler and yet return success, which a fatal handler would hide. */
    private void offset() {
        if (c.subject.shown != null && c.checks(c.step().outputs().get(0)) && !c.subject.failsAt(c.index())) {
            c.invoke("MPI_File_set_errhandler", c.given("fh"), "MPI_ERRORS_RETURN");
        }
        types.query("MPI_Offset", types.arguments());
    }

    private void blindRead() {
        String room = c.declare("long double _Complex", "unseen", "[2][" + c.given("count") + " + 1]");
        String offset = c.output("MPI_Offset", "offset");
        IntFunction<String> read =
                i -> String.join(", ", c.given("fh"), room + "[" + i + "]", c.given("count"), c.given("datatype"));
        if (c.call() == Call.FILE_READ_STATUS_IGNORE) {
            c.invoke("MPI_File_read", read.apply(0), "MPI_STATUS_IGNORE");
            c.invoke("MPI_File_get_position", c.given("fh"), "&" + offset);
        } else {
            String requests = c.declare("MPI_Request", "requests", "[2]");
            IntStream.range(0, 2)
                    .forEach(i -> c.invoke("MPI_File_iread", read.apply(i), "&" + requests + "[" + i + "]"));
            c.invoke("MPI_File_get_position", c.given("fh"), "&" + offset);
            c.line("for (int i = 0; i < 2; i++) MPI_Wait(&" + requests + "[i], MPI_STATUS_IGNORE);");
        }
        c.expect("offset", offset);
    }

    private boolean checksData() {
        return c.index() <= lastChecked;
    }

    private void barrier() {
        if (c.subject.ranks() > 1) {
            c.invoke("MPI_Barrier", CSource.WORLD);
        }
    }

    private boolean readsBack() {
        return IntStream.range(c.index(), c.subject.length())
                .anyMatch(step -> c.subject.step(step).outputs().equals(List.of("data", "size"))
                        && (c.subject.watches(step, "data") || c.subject.watches(step, "size") || step < lastChecked));
    }

    /** The name is removed as soon as the file is open, so that not even a crash leaves it behind. */
    private void open() {
        String file = c.keep(c.fresh("file"));
        String name = "\"mpi-repro-" + file + ".tmp\"";
        List<Value> modes = Constants.items(c.argument(0, "amode"));
        long size = c.subject.number(c.step(), 0, "size");
        boolean exists = size > 0 || !modes.contains(new Value.Sym("CREATE"));
        if (exists || checksData()) {
            c.line("static unsigned char " + file + "_bytes["
                    + Math.max(1, checksData() ? c.subject.mostFileBytes() : size) + "];");
            c.use("make-file");
            c.include("stdlib");
            c.invoke(
                    "make_file",
                    name,
                    file + "_bytes",
                    Long.toString(size),
                    !exists ? "0" : c.subject.ranks() == 1 ? "1" : c.rank() + " == 0");
            barrier();
        }
        c.line("MPI_File " + file + ";");
        String error = c.declare(
                "int",
                "error",
                " = MPI_File_open(MPI_COMM_WORLD, " + name + ", "
                        + modes.stream().map(c::text).collect(Collectors.joining(" | ")) + ", MPI_INFO_NULL, &" + file
                        + ")");
        if (readsBack()) {
            c.include("fcntl");
            c.line("int " + file + "_disk = open(" + name + ", O_RDONLY);");
            if (c.subject.steps().stream()
                            .filter(step -> step.call() == Call.FILE_OPEN)
                            .count()
                    > 1) {
                c.line("(void)" + file + "_disk;");
            }
        }
        barrier();
        c.line("remove(" + name + "); /* It lives on while it is open. */");
        if (c.mayRaise()) {
            c.expectError(error);
            c.stopIf(error + " != MPI_SUCCESS");
        } else {
            c.line("if (" + error + " != MPI_SUCCESS) MPI_Comm_call_errhandler(MPI_COMM_WORLD, " + error + ");");
        }
        c.own(file);
        c.invoke("MPI_File_set_errhandler", file, "MPI_ERRORS_ARE_FATAL");
    }

    private void view() {
        String view = c.keep(c.fresh("view"));
        String disp = c.output("MPI_Offset", "disp");
        c.line("MPI_Datatype " + c.own(view + "_etype") + ", " + c.own(view + "_filetype") + ";");
        String datarep = c.declare("char", "datarep", "[MPI_MAX_DATAREP_STRING] = \"?\"");
        c.make(c.given("fh"), "&" + disp, "&" + view + "_etype", "&" + view + "_filetype", datarep);
        c.expect("disp", disp);
        c.expectText("datarep", datarep, value -> "!strcmp(" + datarep + ", " + c.text(value) + ")");
    }

    /** Sets the bytes of this step and rank apart from those of the others, and from a new file's. */
    private int seed() {
        return 1 + 7 * c.index() * c.subject.ranks();
    }

    private void access(Access access) {
        String type = c.committed("datatype");
        String file = c.given("fh");
        if (access.writes() && literal) {
            buffers.load();
        } else if (!checksData()) {
            buffers.declare();
        } else {
            buffers.clear();
            if (access.writes()) {
                c.line(buffers.numbering(seed() + (c.subject.ranks() == 1 ? "" : " + 7 * " + c.rank())));
            }
        }
        String buffer = access.writes() ? buffers.source() : buffers.destination();
        List<String> arguments = new ArrayList<>(List.of(file, buffer, c.given("count"), type));
        if (access.positioning() == Access.Positioning.EXPLICIT) {
            arguments.add(1, c.given("offset"));
        }
        String status = "&" + c.status();
        Runnable call = () -> complete(access, arguments, buffer, status);
        if (access.writes()) {
            change(call);
        } else {
            call.run();
            buffers.expectInMemory(
                    "data",
                    stretches -> literal ? buffers.literals(stretches) : buffers.copies(stretches, file + "_bytes"));
        }
    }

    private void complete(Access access, List<String> arguments, String buffer, String status) {
        switch (access.timing()) {
            case BLOCKING -> c.make(String.join(", ", arguments), status);
            case NONBLOCKING -> {
                String request = "&" + c.declare("MPI_Request", "request", "");
                c.make(String.join(", ", arguments), request);
                c.invoke("MPI_Wait", request, status);
            }
            case SPLIT -> {
                c.make(arguments);
                c.invoke(c.call().cName().replace("_begin", "_end"), arguments.get(0), buffer, status);
            }
        }
    }

    private void separate(String file) {
        if (c.subject.ranks() > 1) {
            c.use("separate");
        }
        c.invoke(c.subject.ranks() > 1 ? "separate" : "MPI_File_sync", file);
    }

    /** Makes a call that changes the file, and looks at the file afterwards. */
    private void change(Runnable call) {
        String file = c.given("fh");
        if (c.subject.ranks() > 1) {
            separate(file);
        }
        call.run();
        separate(file);
        if (c.subject.watches(c.index(), "size")) {
            String size = c.declare("long long", "file_size", " = lseek(" + file + "_disk, 0, SEEK_END)");
            c.expect("size", size);
            if (!c.checks("size")) {
                c.line("(void)" + size + ";");
            }
        }
        if (checksData()) {
            contents(file);
        }
    }

    private void contents(String file) {
        List<Demand.Stretch> first = Demands.stretchesOf(
                c.subject.stated(c.index(), 0, "data").choices().get(0));
        long size = c.subject.fileSizeAfter(c.index());
        c.line("if (pread(" + file + "_disk, got, ROOM, 0) < 0) perror(\"pread\");");
        String copy = file + "_bytes";
        String start = "memcpy(want, " + copy + ", sizeof " + copy + ");";
        if (c.checks("data")) {
            buffers.expect("data", "0, " + size, List.of(start), (rank, stretches) -> written(stretches));
        } else {
            c.line(start);
            written(first).forEach(c::line);
        }
        if (c.index() < lastChecked) {
            c.line("memcpy(" + copy + ", want, sizeof " + copy + ");");
        }
    }

    private List<String> written(List<Demand.Stretch> stretches) {
        if (literal) {
            return buffers.literals(stretches);
        }
        List<String> lines = new ArrayList<>();
        stretches.stream()
                .collect(Collectors.groupingBy(Demand.Stretch::rank, TreeMap::new, Collectors.toList()))
                .forEach((rank, own) -> {
                    if (c.subject.ranks() > 1 && c.call().movesData()) {
                        lines.add(buffers.numbering(Integer.toString(seed() + 7 * rank)) + " /* What rank " + rank
                                + " had. */");
                    }
                    lines.addAll(buffers.copies(own, "source"));
                });
        return lines;
    }
}
