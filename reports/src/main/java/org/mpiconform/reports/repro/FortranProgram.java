package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/**
 * Writes a subject in Fortran. The calls that the case makes in C are made in Fortran too, but for those on attributes,
 * whose meaning depends on the language.
 */
final class FortranProgram {
    private final FortranSource f;
    private final FortranData data;
    private final FortranCaching caching;

    private FortranProgram(Subject subject) {
        f = new FortranSource(subject);
        data = new FortranData(f);
        caching = new FortranCaching(f);
    }

    static String of(Subject subject, List<String> about, String launch) {
        FortranProgram program = new FortranProgram(subject);
        program.f.walk(program::step);
        program.f.release((name, maker) -> switch (maker.call().result()) {
            case FILE -> FortranSource.statement("MPI_File_close", name);
            case WINDOW -> FortranSource.statement("MPI_Win_free", name);
            default -> FortranSource.statement("MPI_Type_free", name);
        });
        return program.f.text(about, launch);
    }

    private void step() {
        if (f.step().form() == Form.C || f.mayRaise() || f.call().procedure().isPresent()) {
            throw f.lacks("Fortran");
        }
        switch (f.call()) {
            case GET_ADDRESS -> {
                String address = f.keep(f.declare(FortranSource.ADDRESS, "address"));
                f.make(f.anchor() + "(" + f.given("offset") + ")", address);
                f.expect("address", address);
            }
            case TYPE_SIZE -> query("integer", arguments());
            case TYPE_GET_EXTENT, TYPE_GET_TRUE_EXTENT -> query(FortranSource.ADDRESS, arguments());
            case GET_COUNT, GET_ELEMENTS -> query("integer", f.given("status") + ", " + f.committed("datatype"));
            case PACK_SIZE ->
                query("integer", f.given("incount") + ", " + f.committed("datatype") + ", MPI_COMM_WORLD");
            case TYPE_GET_ENVELOPE -> query("integer", arguments());
            case TYPE_GET_CONTENTS -> contents();
            case TYPE_COMMIT -> f.committed("datatype");
            case TYPE_SET_NAME -> f.make(arguments());
            case TYPE_GET_NAME -> {
                String name = f.declare("character(MPI_MAX_OBJECT_NAME)", "the_name");
                String length = f.output("integer", "length");
                f.make(arguments(), name, length);
                f.expectText("type_name", name);
                f.expect("resultlen", length);
            }
            case STATUS_SET_ELEMENTS -> {
                f.committed("datatype");
                f.make(f.keep(f.status()), arguments());
            }
            case FILE_OPEN -> open();
            case FILE_SET_VIEW -> {
                f.committed("etype");
                f.committed("filetype");
                f.make(arguments(), "MPI_INFO_NULL");
            }
            case FILE_GET_VIEW -> view();
            case VIEW_ETYPE, VIEW_FILETYPE ->
                measure(f.keep(f.given("view") + "_" + f.call().field()));
            case SENDRECV, PACK, ALLREDUCE_IN_PLACE, SENDRECV_STATUS_IGNORE -> data.write();
            default -> {
                if (f.call().compareTo(Call.F90_COMPLEX) > 0) {
                    caching.write();
                } else {
                    String type = f.newType();
                    f.declaration(f.handleType("Datatype") + " :: " + type);
                    f.make(arguments(), type);
                    measure(type);
                }
            }
        }
    }

    /** The arguments in the order of the table, with the length of the arrays. */
    private String arguments() {
        List<String> arguments = new ArrayList<>();
        String length = "";
        for (Parameter parameter : f.call().parameters()) {
            String name = parameter.name();
            String kind = switch (parameter.sort()) {
                case BYTES, DISPLACEMENT -> "MPI_ADDRESS_KIND";
                case OFFSET, VIEW_START -> "MPI_OFFSET_KIND";
                case COUNT -> f.step().form() == Form.X ? "MPI_COUNT_KIND" : "";
                default -> "";
            };
            if (parameter.array()) {
                List<Value> items = Constants.items(f.argument(0, name));
                length = f.pick(rank ->
                        Integer.toString(Constants.items(f.argument(rank, name)).size()));
                if (!length.equals(Integer.toString(items.size()))) {
                    throw f.subject.unwritable("in Fortran, its arrays would need one length on all ranks");
                }
                arguments.add(f.pick(rank -> array(parameter, kind, Constants.items(f.argument(rank, name)))));
            } else {
                arguments.add(f.pick(rank -> kind.isEmpty()
                        ? f.text(f.argument(rank, name))
                        : "int(" + f.text(f.argument(rank, name)) + ", " + kind + ")"));
            }
        }
        if (f.call().lengthPosition().isPresent()) {
            arguments.add(f.call().lengthPosition().getAsInt(), length);
        }
        return String.join(", ", arguments);
    }

    private String array(Parameter parameter, String kind, List<Value> items) {
        String none = parameter.sort() == Sort.TYPE ? "MPI_DATATYPE_NULL" : "0";
        return "[" + (kind.isEmpty() ? "" : "integer(" + kind + ") :: ")
                + (items.isEmpty() ? none : items.stream().map(f::text).collect(Collectors.joining(", "))) + "]";
    }

    private void query(String type, String inputs) {
        query(
                f.step().form().cName(f.call().cName()),
                f.step().form() == Form.X ? "integer(MPI_COUNT_KIND)" : type,
                inputs,
                f.step().outputs());
    }

    private void query(String procedure, String type, String inputs, List<String> outputs) {
        List<String> names =
                outputs.stream().map(output -> f.output(type, output)).toList();
        f.invoke(procedure, inputs, String.join(", ", names));
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String output = outputs.get(i);
            f.expect(
                    output,
                    name,
                    value -> name + " == " + (output.equals("combiner") ? "MPI_COMBINER_" + value : f.text(value)));
        }
    }

    private void measure(String type) {
        if (f.checks("size")) {
            query("MPI_Type_size_x", "integer(MPI_COUNT_KIND)", type, List.of("size"));
        }
        if (f.checks("lb", "extent")) {
            query("MPI_Type_get_extent", FortranSource.ADDRESS, type, List.of("lb", "extent"));
        }
        if (f.checks("true_lb", "true_extent")) {
            query("MPI_Type_get_true_extent", FortranSource.ADDRESS, type, List.of("true_lb", "true_extent"));
        }
    }

    /** Of the types among the contents, only the named ones are checked. */
    private void contents() {
        List<String> outputs = f.step().outputs();
        List<String> types = List.of("integer", FortranSource.ADDRESS, f.handleType("Datatype"));
        String lengths = f.declare("integer, dimension(4)", "lengths");
        f.invoke(
                "MPI_Type_get_envelope",
                f.given("datatype"),
                lengths + "(1)",
                lengths + "(2)",
                lengths + "(3)",
                lengths + "(4)");
        if (!f.given("spare").equals("0")) {
            f.line(lengths + " = " + lengths + " + " + f.given("spare"));
        }
        List<String> arrays = IntStream.range(0, outputs.size())
                .mapToObj(i -> f.declare(types.get(i) + ", allocatable, dimension(:)", outputs.get(i)))
                .toList();
        f.line(IntStream.range(0, arrays.size())
                .mapToObj(i -> arrays.get(i) + "(" + lengths + "(" + (i + 1) + "))")
                .collect(Collectors.joining(", ", "allocate (", ")")));
        f.make(f.given("datatype"), lengths + "(1)", lengths + "(2)", lengths + "(3)", String.join(", ", arrays));
        for (int i = 0; i < outputs.size(); i++) {
            String output = outputs.get(i);
            String array = arrays.get(i);
            f.expectThat(output, rank -> {
                List<Demand> items = Demands.items(f.demand(rank, output)).orElse(List.of());
                List<String> lines = new ArrayList<>();
                for (int k = 0; k < items.size(); k++) {
                    String item = array + "(" + (k + 1) + ")";
                    f.condition(items.get(k), item, value -> item + " == " + f.text(value))
                            .ifPresent(condition ->
                                    lines.add(f.check(output.equals("datatypes") ? f.raw(item) : item, condition)));
                }
                return lines;
            });
        }
    }

    private void open() {
        String file = f.own(f.keep(f.declare(f.handleType("File"), "fh")));
        String name = "'mpi-repro-" + file + ".tmp'";
        f.declaration("integer :: scratch");
        long size = f.subject.number(f.step(), 0, "size");
        List<Value> modes = Constants.items(f.argument(0, "amode"));
        if (size > 0 || !modes.contains(new Value.Sym("CREATE"))) {
            onFirstRank(
                    "open (newunit=scratch, file=" + name + ", access='stream', status='replace')",
                    "write (scratch) repeat('x', " + size + ")",
                    "close (scratch)");
        }
        f.invoke("MPI_File_set_errhandler", "MPI_FILE_NULL", "MPI_ERRORS_ARE_FATAL");
        f.make(
                "MPI_COMM_WORLD",
                name,
                modes.stream().distinct().map(f::text).collect(Collectors.joining(" + ")),
                "MPI_INFO_NULL",
                file);
        onFirstRank(
                "open (newunit=scratch, file=" + name + ")",
                "close (scratch, status='delete') ! It lives on while it is open.");
    }

    private void onFirstRank(String... statements) {
        Runnable barrier = () -> {
            if (f.subject.ranks() > 1) {
                f.invoke("MPI_Barrier", "MPI_COMM_WORLD");
            }
        };
        barrier.run();
        f.byRank(rank -> rank == 0 ? List.of(statements) : List.of());
        barrier.run();
    }

    private void view() {
        String view = f.keep(f.fresh("view"));
        String types = view + "_etype, " + view + "_filetype";
        f.declaration(f.handleType("Datatype") + " :: " + types);
        String disp = f.output("integer(MPI_OFFSET_KIND)", "disp");
        String datarep = f.declare("character(MPI_MAX_DATAREP_STRING)", "datarep");
        f.make(f.given("fh"), disp, types, datarep);
        f.expect("disp", disp);
        f.expectText("datarep", datarep);
    }
}
