package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Operand;
import org.mpiconform.model.rule.Demand;

/**
 * Files, and data that is converted. A program fills its scratch file and reads it back without MPI, and keeps a copy of
 * what it should hold.
 */
final class CFiles {
    private static final long MAX_BYTES = 1 << 30;
    private static final int BYTES_A_LINE = 20;
    private static final byte FILLER = (byte) 0xa7;

    private final CSource c;

    /** Whether data in files is written out byte by byte, since some may be converted or is logical; otherwise it is numbered. */
    private final boolean literal;

    /** The last step whose data in a file is checked, or -1. */
    private final int lastChecked;

    /** What the names of each file's variables start with, by the step that opens it. */
    private final Map<Integer, String> prefixes = new HashMap<>();

    CFiles(CSource c) {
        this.c = c;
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

    private boolean checksData() {
        return c.index() <= lastChecked;
    }

    private boolean isLiteral() {
        return literal || !c.call().usesFile();
    }

    private boolean readsBack() {
        return IntStream.range(c.index(), c.subject.length())
                .anyMatch(step -> c.subject.step(step).outputs().equals(List.of("data", "size"))
                        && (c.subject.watches(step, "data") || c.subject.watches(step, "size") || step < lastChecked));
    }

    private String variable(String suffix) {
        return c.pick(rank -> prefixes.get(((Value.Ref) c.argument(rank, "fh")).step()) + suffix);
    }

    void create(Instruction.CreateFile create) {
        String prefix = c.fresh("scratch");
        prefixes.put(c.index(), prefix);
        String name = c.bind(create.name(), "\"mpi-repro-" + prefix + ".tmp\"");
        long room = Math.max(1, checksData() ? c.subject.mostFileBytes() : create.size());
        if (room > MAX_BYTES) {
            throw c.subject.unwritable("its file is longer than " + (MAX_BYTES >> 30) + " GiB");
        }
        if (create.exists() || checksData()) {
            c.use("make-file");
            c.line("static unsigned char " + prefix + "_bytes[" + room + "];");
            c.line("make_file(" + name + ", " + prefix + "_bytes, " + create.size() + ", "
                    + (!create.exists() ? "0" : c.subject.ranks() == 1 ? "1" : c.rank() + " == 0") + ");");
            c.barrier();
        }
    }

    /** The name is removed as soon as the file is open, so that not even a crash leaves it behind. */
    void open(Joint joint, String call) {
        List<Operand> operands = ((Instruction.Invoke) joint.first()).operands();
        String name = c.text(operands.get(1));
        String error = c.declare("int", "error", " = " + call);
        if (readsBack()) {
            c.include("fcntl");
            c.line("int " + c.mayBeUnread(prefixes.get(c.index()) + "_disk") + " = open(" + name + ", O_RDONLY);");
        }
        c.barrier();
        c.line("remove(" + name + "); /* It lives on while it is open. */");
        if (c.mayRaise()) {
            c.expectError(error);
            c.stopIf(error + " != MPI_SUCCESS");
        } else {
            c.line("if (" + error + " != MPI_SUCCESS) MPI_Comm_call_errhandler(MPI_COMM_WORLD, " + error + ");");
        }
        c.line("MPI_File_set_errhandler(" + c.text(operands.get(operands.size() - 1)) + ", MPI_ERRORS_ARE_FATAL);");
    }

    /** What is added to the rank that data tells, so that each write has other bytes. */
    private int seed() {
        return c.index() * c.subject.ranks();
    }

    /** Gives a source the values that the model has chosen, or else numbers it. */
    void load(Joint load, Buffer source) {
        if (!isLiteral()) {
            if (checksData()) {
                source.fill(" + " + seed());
            }
            return;
        }
        c.include("string");
        boolean gaps = c.call() != Call.UNPACK_EXTERNAL;
        if (gaps) {
            c.line("memset(%1$s + %2$s, 0xa7, %3$s - %2$s);"
                    .formatted(source.name(), "(" + source.low + ")", source.high));
        }
        c.byRank(rank -> {
            Instruction.Load own = load.on(rank, Instruction.Load.class);
            if (!(own.image() instanceof Value.Bytes given)) {
                throw c.subject.unwritable("it has both converted data and much data");
            }
            byte[] image = given.toArray();
            List<String> lines = new ArrayList<>();
            for (int start = 0, end; start < image.length; start = end + 1) {
                end = start;
                while (end < image.length && (!gaps || image[end] != FILLER)) {
                    end++;
                }
                lines.addAll(literal(source.name(), own.at() + start, Arrays.copyOfRange(image, start, end)));
            }
            return lines;
        });
    }

    private static List<String> literal(String array, long at, byte[] bytes) {
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < bytes.length; start += BYTES_A_LINE) {
            int end = Math.min(bytes.length, start + BYTES_A_LINE);
            lines.add("memcpy(" + array + Fold.offset(at + start, List.of()) + ", \""
                    + HexFormat.of().withPrefix("\\x").formatHex(bytes, start, end) + "\", " + (end - start) + ");");
        }
        return lines;
    }

    /** Statements that put stretches into the second of two arrays, of which the first has what was observed. */
    private List<String> wanted(
            List<String> arrays, List<Demand.Stretch> stretches, Function<Demand.Stretch, String> source) {
        if (!isLiteral()) {
            return Buffer.copies(c, arrays, 1, stretches, source);
        }
        c.include("string");
        Map<Boolean, List<Demand.Stretch>> free =
                stretches.stream().collect(Collectors.partitioningBy(each -> each.content() == Demand.Content.FREE));
        List<String> lines = new ArrayList<>();
        for (Demand.Stretch stretch : Fold.joined(free.getOrDefault(false, List.of()), true)) {
            lines.addAll(literal(arrays.get(1), stretch.at(), stretch.bytes().toArray()));
            if (stretch.content() == Demand.Content.TRUTH
                    && !stretch.bytes().hex().matches("0*")) {
                c.use("accept-true");
                String at = Fold.offset(stretch.at(), List.of());
                lines.add("accept_true(" + arrays.get(0) + at + ", " + arrays.get(1) + at + ", " + stretch.length()
                        + ");");
            }
        }
        lines.addAll(Buffer.copies(c, arrays, 1, free.getOrDefault(true, List.of()), source));
        return lines;
    }

    void expectInMemory(Joint observe, Buffer buffer) {
        buffer.expect(
                observe,
                "",
                (want, rank) -> stretches ->
                        wanted(List.of(buffer.name(), want), stretches, stretch -> variable("_bytes") + "[%s]"));
    }

    void expectOnDisk() {
        if (c.checks("size")) {
            String size = c.mayBeUnread(
                    c.declare("long long", "file_size", " = lseek(" + variable("_disk") + ", 0, SEEK_END)"));
            c.expect("size", rank -> Check.of(c, size));
        }
        if (!checksData()) {
            return;
        }
        c.use("allocate");
        c.include("string");
        long room = Math.max(1, c.subject.mostFileBytes());
        String copy = variable("_bytes");
        List<String> arrays = Stream.of("on_disk", "want")
                .map(name -> c.declare("unsigned char *", name, " = allocate(0, " + room + ", 1)"))
                .toList();
        c.line("if (pread(" + variable("_disk") + ", " + arrays.get(0) + ", " + room + ", 0) < 0) perror(\"pread\");");
        Function<List<Demand.Stretch>, List<String>> image = stretches -> Stream.concat(
                        Stream.of("memcpy(" + arrays.get(1) + ", " + copy + ", " + room + ");"),
                        wanted(
                                arrays,
                                stretches,
                                stretch -> c.valueOf("byte_of", Integer.toString(stretch.rank() + seed()), "%s"))
                                .stream())
                .toList();
        if (c.checks("data")) {
            List<String> range =
                    List.of(arrays.get(0), arrays.get(1), "0", Long.toString(c.subject.fileSizeAfter(c.index())));
            Buffer.compare(c, "data", range, rank -> Optional.of(image));
        } else {
            image.apply(Demands.stretchesOf(
                            c.subject.stated(c.index(), 0, "data").choices().get(0)))
                    .forEach(c::line);
        }
        if (c.index() < lastChecked) {
            c.line("memcpy(" + copy + ", " + arrays.get(1) + ", " + room + ");");
        }
        if (c.freesMemory()) {
            c.line("free(" + arrays.get(0) + "), free(" + arrays.get(1) + ");");
        }
    }
}
