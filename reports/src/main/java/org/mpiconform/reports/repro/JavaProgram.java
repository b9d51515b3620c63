package org.mpiconform.reports.repro;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** Writes a subject in Java. Every call goes through the bindings. */
final class JavaProgram {
    private static final Map<String, String> MEASURES = Map.of(
            "size",
            "getSize",
            "lb",
            "getLb",
            "extent",
            "getExtent",
            "true_lb",
            "getTrueLb",
            "true_extent",
            "getTrueExtent");
    private static final int GUARD = 64;

    private final JavaSource j;

    private JavaProgram(Subject subject) {
        j = new JavaSource(subject);
    }

    static String of(Subject subject, List<String> about, String launch) {
        JavaProgram program = new JavaProgram(subject);
        program.j.walk(program::step);
        program.j.release((name, maker) -> name + (maker.call() == Call.FILE_OPEN ? ".close();" : ".free();"));
        return program.j.text(about, launch);
    }

    private void step() {
        if (j.step().form() != Form.PLAIN) {
            throw j.lacks("Java");
        }
        switch (j.call()) {
            case CONTIGUOUS -> construct("Contiguous");
            case VECTOR -> construct("Vector");
            case HVECTOR -> construct("HVector");
            case INDEXED -> construct("Indexed");
            case HINDEXED -> construct("HIndexed");
            case STRUCT -> construct("Struct");
            case RESIZED -> construct("Resized");
            case DUP -> make(j.given("oldtype") + ".dup()");
            case TYPE_SIZE, TYPE_GET_EXTENT, TYPE_GET_TRUE_EXTENT -> measure(j.given("datatype"));
            case TYPE_COMMIT -> j.committed("datatype");
            case TYPE_SET_NAME -> j.line(j.given("datatype") + ".setName(" + j.given("type_name") + ");");
            case TYPE_GET_NAME -> {
                String name = j.declare("String", "name", j.given("datatype") + ".getName()");
                j.expect("type_name", name, value -> name + ".equals(" + j.text(value) + ")");
                j.expect("resultlen", name + ".length()");
            }
            case PACK_SIZE ->
                query("MPI.COMM_WORLD.packSize(" + j.given("incount") + ", " + j.committed("datatype") + ")");
            case GET_COUNT -> query(j.given("status") + ".getCount(" + j.committed("datatype") + ")");
            case GET_ELEMENTS -> query(j.given("status") + ".getElements(" + j.committed("datatype") + ")");
            case SENDRECV -> exchange();
            case FILE_OPEN -> open();
            case FILE_SET_VIEW ->
                j.line(j.given("fh") + ".setView("
                        + String.join(
                                ", ",
                                j.given("disp"),
                                j.committed("etype"),
                                j.committed("filetype"),
                                j.given("datarep"))
                        + ");");
            case FILE_GET_TYPE_EXTENT -> query(j.given("fh") + ".getTypeExtent(" + j.committed("datatype") + ")");
            case FILE_GET_BYTE_OFFSET -> query(j.given("fh") + ".getByteOffset(" + j.given("offset") + ")");
            case FILE_GET_VIEW -> {
                String view = j.keep(j.declare("FileView", "view", j.given("fh") + ".getView()"));
                j.expect("disp", view + ".getDisp()");
                j.expect(
                        "datarep",
                        view + ".getDataRep()",
                        value -> view + ".getDataRep().equals(" + j.text(value) + ")");
            }
            case VIEW_ETYPE, VIEW_FILETYPE ->
                measure(j.keep(j.declare(
                        "Datatype",
                        j.call().field(),
                        j.given("view") + (j.call() == Call.VIEW_ETYPE ? ".getEType()" : ".getFileType()"))));
            default -> throw j.lacks("Java");
        }
    }

    private void construct(String name) {
        String arguments = j.call().parameters().stream()
                .map(parameter -> j.pick(rank -> {
                    String items = Constants.items(j.argument(rank, parameter.name())).stream()
                            .map(this::narrow)
                            .collect(Collectors.joining(", "));
                    return parameter.array()
                            ? "new " + (parameter.sort() == Sort.TYPE ? "Datatype" : "int") + "[] {" + items + "}"
                            : items;
                }))
                .collect(Collectors.joining(", "));
        make("Datatype.create" + name + "(" + arguments + ")");
    }

    private String narrow(Value value) {
        if (value instanceof Value.Num number && number.value() != (int) number.value()) {
            throw j.subject.unwritable("Java's constructors take no number as large as " + number);
        }
        return j.text(value);
    }

    private void make(String expression) {
        String type = j.newType();
        j.line("Datatype " + type + " = " + expression + ";");
        // In a case, a type is measured in C, whatever unit the bindings have.
        if (j.subject.model.platform().isJavaBinding()) {
            measure(type);
        }
    }

    private void measure(String type) {
        if (j.step().binding() != Binding.JAVA && !j.subject.model.platform().isJavaBinding()) {
            throw j.subject.unwritable("it asks for sizes or bounds both in C and in Java");
        }
        j.step().outputs().stream()
                .filter(output -> j.subject.watches(j.index(), output))
                .forEach(
                        output -> j.expect(output, j.declare("int", output, type + "." + MEASURES.get(output) + "()")));
    }

    private void query(String expression) {
        String output = j.step().outputs().get(0);
        j.expect(output, j.declare("long", output, expression));
    }

    private void open() {
        String path =
                j.declare("java.nio.file.Path", "path", "java.nio.file.Path.of(\"mpi-repro-" + j.index() + ".tmp\")");
        j.byRank(rank -> rank == 0
                ? List.of("java.nio.file.Files.write(" + path + ", new byte[" + j.given("size") + "]);")
                : List.of());
        j.line("MPI.COMM_WORLD.barrier();");
        String modes =
                Constants.items(j.argument(0, "amode")).stream().map(j::text).collect(Collectors.joining(" | "));
        if (modes.contains("EXCL")) {
            throw j.subject.unwritable("no file is created exclusively in Java");
        }
        j.own(j.keep(j.declare("File", "file", "new File(MPI.COMM_WORLD, " + path + ".toString(), " + modes + ")")));
        j.line("MPI.COMM_WORLD.barrier();");
        j.line("java.nio.file.Files.deleteIfExists(" + path + "); // It lives on while it is open.");
    }

    /** Only the status of a message is looked at. */
    private void exchange() {
        if (j.subject.shown != null && j.checks("data")) {
            throw j.subject.unwritable("the data of a message is not checked in Java");
        }
        long reach = j.subject
                                .plans()
                                .flatMap(plan -> Stream.of(
                                        plan.source().span(), plan.destination().span()))
                                .mapToLong(span -> Math.max(-span.low(), span.high()))
                                .max()
                                .orElse(0)
                        / GUARD
                        * GUARD
                + GUARD;
        String buffer = "MPI.newByteBuffer(" + 2 * reach + ").position(" + reach + ").slice()";
        String arguments = String.join(
                ", ",
                buffer,
                j.given("sendcount"),
                j.committed("sendtype"),
                j.next(),
                Integer.toString(Constants.TAG),
                buffer,
                j.given("recvcount"),
                j.committed("recvtype"),
                j.previous(),
                Integer.toString(Constants.TAG));
        j.keep(j.declare("Status", "status", "MPI.COMM_WORLD.sendRecv(" + arguments + ")"));
    }
}
