package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/** Making types, and the queries whose outputs are numbers. Their arguments follow from the table of calls. */
final class CTypes {
    private final CSource c;

    CTypes(CSource c) {
        this.c = c;
    }

    void write() {
        switch (c.call()) {
            case GET_ADDRESS -> {
                c.use("anchor");
                String address = c.keep(c.declare("MPI_Aint", "address", ""));
                c.make("anchor + " + c.given("offset"), "&" + address);
                c.expect("address", address);
            }
            case AINT_ADD, AINT_DIFF -> {
                String output = c.step().outputs().get(0);
                String result = c.keep(c.declare(
                        "MPI_Aint", output, " = " + c.call().cName() + "(" + String.join(", ", arguments()) + ")"));
                if (!c.checks(output)) {
                    c.line("(void)" + result + ";");
                }
                c.expect(output, result);
            }
            case TYPE_COMMIT -> commit();
            case TYPE_SIZE -> query("int", arguments());
            case TYPE_GET_EXTENT, TYPE_GET_TRUE_EXTENT -> query("MPI_Aint", arguments());
            case PACK_SIZE -> query("int", List.of(c.given("incount"), c.committed("datatype"), CSource.WORLD));
            case PACK_EXTERNAL_SIZE ->
                query("MPI_Aint", List.of("\"external32\"", c.given("incount"), c.committed("datatype")));
            case GET_COUNT, GET_ELEMENTS -> query("int", List.of(addressOf("status"), c.committed("datatype")));
            case STATUS_SET_ELEMENTS -> {
                String type = c.committed("datatype");
                c.make("&" + c.status(), type, c.given("count"));
            }
            case STATUS_FIELDS -> {
                String status = c.given("status");
                c.expect("source", status + ".MPI_SOURCE");
                c.expect("tag", status + ".MPI_TAG");
                c.expect("error", status + ".MPI_ERROR", unchanged -> status + ".MPI_ERROR == 0x55555555");
            }
            case STATUS_SET_CANCELLED -> {
                String flag = c.declare("int", "cancelled", " = !" + c.given("flag"));
                c.make(addressOf("status"), c.given("flag"));
                c.invoke("MPI_Test_cancelled", addressOf("status"), "&" + flag);
                c.expect("flag", "!!" + flag);
            }
            case STATUS_SET_FIELDS -> setFields();
            case TYPE_MEMBER -> {
                c.use("decode", "release", "member");
                String from = " = member_of(" + c.given("datatype") + ", " + c.given("index") + ")";
                measure(c.own(c.keep(c.declare("MPI_Datatype", "member", from))));
            }
            default -> makeType();
        }
    }

    private void setFields() {
        String status = c.status();
        List<String> fields =
                c.step().outputs().subList(0, c.call().parameters().size());
        fields.forEach(field -> c.invoke("MPI_Status_set_" + field, "&" + status, c.given(field)));
        for (String field : fields) {
            String got = c.output("int", field);
            c.invoke("MPI_Status_get_" + field, "&" + status, "&" + got);
            c.expect(field, got);
            c.expect(field + "_field", status + ".MPI_" + field.toUpperCase(Locale.ROOT));
        }
    }

    private String addressOf(String parameter) {
        return c.pick(rank -> "&" + c.text(c.argument(rank, parameter)));
    }

    /** The call is made even if the type is committed already, or predefined. */
    private void commit() {
        int before = c.length();
        String type = c.committed("datatype");
        if (c.length() == before) {
            c.make("&" + c.declare("MPI_Datatype", "handle", " = " + type));
        }
    }

    /** A call whose outputs are all of one type, and come last. */
    void query(String type, List<String> inputs) {
        List<String> outputs = c.step().outputs();
        List<String> names = c.outputs(c.wide(type), outputs.toArray(String[]::new));
        c.make(Stream.concat(inputs.stream(), names.stream().map(name -> "&" + name))
                .toList());
        IntStream.range(0, names.size()).forEach(i -> c.expect(outputs.get(i), names.get(i)));
    }

    /** The arguments in C's order, with the length of the arrays. */
    List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        String length = "";
        for (Parameter parameter : c.call().parameters()) {
            String name = parameter.name();
            if (parameter.array()) {
                length = c.pick(rank ->
                        Integer.toString(Constants.items(c.argument(rank, name)).size()));
                arguments.add(c.pick(rank -> array(parameter, Constants.items(c.argument(rank, name)))));
            } else {
                arguments.add(
                        parameter.sort() == Sort.TYPECLASS
                                ? c.pick(rank -> "MPI_TYPECLASS_" + c.argument(rank, name))
                                : c.given(name));
            }
        }
        if (c.call().lengthPosition().isPresent()) {
            arguments.add(c.call().lengthPosition().getAsInt(), length);
        }
        return arguments;
    }

    private String array(Parameter parameter, List<Value> items) {
        String type = switch (parameter.sort()) {
            case TYPE -> "MPI_Datatype";
            case DISPLACEMENT -> c.wide("MPI_Aint");
            case COUNT -> c.wide("int");
            default -> "int";
        };
        return "(" + type + "[]){"
                + (items.isEmpty() ? "0" : items.stream().map(c::text).collect(Collectors.joining(", "))) + "}";
    }

    private void makeType() {
        List<String> arguments = arguments();
        String type = c.newType();
        c.line("MPI_Datatype " + type + ";");
        arguments.add("&" + type);
        c.makeOrRaise(arguments, () -> {
            if (c.call() == Call.MATCH_SIZE) {
                c.expect("datatype", type);
            } else if (c.call() != Call.VALUE_INDEX) {
                measure(type);
            } else if (c.subject.stated(c.index(), 0, "pair_type") instanceof Demand.Either) {
                c.stopIf(type + " == MPI_DATATYPE_NULL");
            } else {
                c.expect("pair_type", type);
            }
        });
    }

    /** The size and the bounds of a type that this step has made. */
    void measure(String type) {
        measure("MPI_Type_size_x", "MPI_Count", type, "size");
        measure("MPI_Type_get_extent", "MPI_Aint", type, "lb", "extent");
        measure("MPI_Type_get_true_extent", "MPI_Aint", type, "true_lb", "true_extent");
    }

    private void measure(String function, String number, String type, String... outputs) {
        if (c.checks(outputs) || (c.subject.failsAt(c.index()) && c.subject.watches(c.index(), outputs[0]))) {
            List<String> names = c.outputs(number, outputs);
            c.invoke(function, type, "&" + String.join(", &", names));
            IntStream.range(0, outputs.length).forEach(i -> c.expect(outputs[i], names.get(i)));
        }
    }
}
