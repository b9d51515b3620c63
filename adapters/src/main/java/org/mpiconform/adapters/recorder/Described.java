package org.mpiconform.adapters.recorder;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;
import org.mpiconform.model.call.Value;

/** Writes, from the description of a procedure, the C that records its arguments. */
final class Described {
    /** What a loop may change without making another kind of operation. */
    private static final Set<String> DETAILS = Set.of("tag", "sendtag", "recvtag", "offset", "disp", "target_disp");

    /** Their other arguments are the user's own text and values. */
    private static final Set<Call> LEFT_OUT = EnumSet.of(
            Call.TYPE_GET_NAME,
            Call.TYPE_SET_NAME,
            Call.TYPE_SET_ATTR,
            Call.TYPE_GET_ATTR,
            Call.TYPE_DELETE_ATTR,
            Call.FILE_GET_VIEW);

    private static final List<Sort> SYMBOLIC = List.of(
            Sort.ORDER,
            Sort.DISTRIBUTION,
            Sort.DARG,
            Sort.PRECISION,
            Sort.TYPECLASS,
            Sort.RANK,
            Sort.ROOT,
            Sort.TAG,
            Sort.VIEW_START);

    private final Call call;
    private final Form form;
    private final List<Formal> formals;
    private final StringBuilder code = new StringBuilder();

    private Described(Call call, Procedure procedure, Form form) {
        this.call = call;
        this.form = form;
        this.formals = procedure.formals(form);
    }

    static Stream<Wrapped> all() {
        Stream<Wrapped> named = Arrays.stream(Call.values())
                .filter(call -> !LEFT_OUT.contains(call))
                .flatMap(call -> call.procedure().stream()
                        .filter(procedure -> call.result() == Sort.WINDOW
                                || procedure.formals(Form.PLAIN).stream().anyMatch(each -> each.sort() == Sort.TYPE))
                        .flatMap(procedure -> forms(call, procedure)));
        return Stream.concat(named, forms(Call.PSEND_INIT, Auxiliary.PRECV_INIT));
    }

    private static Stream<Wrapped> forms(Call call, Procedure procedure) {
        return procedure.forms().entrySet().stream().map(form -> {
            Described described = new Described(call, procedure, form.getKey());
            return new Wrapped(
                    procedure.name(form.getKey()),
                    form.getValue(),
                    described.formals.stream().map(described::isWide).toList(),
                    described.describe(),
                    described.prepare(),
                    described.conclude());
        });
    }

    /** The tables of the constants that arguments can be, and the function that names the predefined handles. */
    static String constants() {
        StringBuilder text = new StringBuilder();
        for (Sort sort : SYMBOLIC) {
            text.append("static const constant symbols_").append(sort).append("[] = {");
            for (String name : sort.constants()) {
                String written = sort.symbols().stream()
                        .filter(symbol -> sort.standardName(symbol).equals(name))
                        .findFirst()
                        .orElse(name);
                text.append("{\"%s\", MPI_%s}, ".formatted(written, name));
            }
            text.append("{NULL, 0}};\n");
        }
        text.append("static void define_constants(void) {\n");
        // The null handle comes first, since it stands for each optional type that a library lacks.
        Stream.concat(Stream.of(Value.DATATYPE_NULL.name()), Sort.TYPE.symbols().stream())
                .forEach(name -> text.append(
                        "#ifdef MPI_%1$s\n    predefined_type(MPI_%1$s, \"%1$s\");\n#endif\n".formatted(name)));
        Sort.OP.symbols().forEach(name -> text.append("    name_operation(MPI_%1$s, \"%1$s\");\n".formatted(name)));
        return text + "}\n";
    }

    private boolean isWide(Formal formal) {
        return !formal.array()
                && formal.direction() == Formal.Direction.IN
                && formal.cType(form).matches("MPI_(Count|Offset)");
    }

    private Optional<Formal> formal(Predicate<Formal> test) {
        return formals.stream().filter(test).findFirst();
    }

    private Optional<Formal> ofSort(Sort sort) {
        return formal(each -> each.sort() == sort);
    }

    private String raw(Formal formal) {
        return "a[" + formals.indexOf(formal) + "]";
    }

    private String value(String name) {
        return value(formal(each -> each.name().equals(name)).orElseThrow());
    }

    /** Of an output, that which the call has left there. */
    private String value(Formal formal) {
        String type = formal.cType(form);
        if (formal.array() || formal.sort() == Sort.STATUS) {
            return "POINTER(" + type + ", " + raw(formal) + ")";
        }
        if (formal.isAssigned()) {
            return "*POINTER(" + type + ", " + raw(formal) + ")";
        }
        return "(" + type + ")" + (isWide(formal) ? "" : "(intptr_t)") + raw(formal);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private void line(String format, Object... arguments) {
        code.append(format.formatted(arguments)).append('\n');
    }

    /** The communicator, file, window or message in which the call is made. */
    private Optional<String> scope() {
        return formal(each -> each.isRead()
                        && EnumSet.of(Sort.COMM, Sort.FILE, Sort.WINDOW, Sort.MESSAGE)
                                .contains(each.sort()))
                .filter(each -> !call.procedure().orElseThrow().is(Procedure.Trait.LOCAL))
                .map(each -> "scope_of(%s, KEY(%s, %s))"
                        .formatted(
                                each.sort() == Sort.COMM
                                        ? "COMMUNICATOR"
                                        : each.sort() == Sort.FILE ? "FILE_HANDLE" : each.sort(),
                                each.cType(form),
                                value(each)));
    }

    private String describe() {
        boolean collective = call.isCollective()
                || call.waitsForAll()
                || call.access().filter(Access::collective).isPresent();
        scope().ifPresent(scope -> line("scope *s = %s;\nput_scope(d, s, %d);", scope, collective ? 1 : 0));
        for (Formal formal : formals) {
            if (formal.isRead() || formal.sort() == Sort.BUFFER) {
                String condition = significance(formal);
                argument(formal)
                        .ifPresent(statement ->
                                line("%s%s;", condition.isEmpty() ? "" : "if (" + condition + ") ", statement));
            }
        }
        context();
        return code.toString();
    }

    /** When MPI does not ignore an argument; blank for always. One that is ignored may be garbage. */
    private String significance(Formal formal) {
        Optional<String> root = ofSort(Sort.ROOT).map(this::value);
        if (call.transfer() == Transfer.FETCH && formal.name().startsWith("origin_")) {
            return value("op") + " != MPI_NO_OP";
        }
        if (!call.isCollective() || formal.sort() == Sort.ROOT) {
            return "";
        }
        Procedure procedure = call.procedure().orElseThrow();
        if (call.flow().isEmpty() || call.flow().get() == Flow.BROADCAST) {
            return root.map(rank -> rank + " != MPI_PROC_NULL").orElse("");
        }
        boolean sent = procedure.source().layout().contains(formal.name());
        if (!sent && !procedure.destination().layout().contains(formal.name())) {
            return "";
        }
        String given = value(sent ? procedure.source() : procedure.destination()) + " != MPI_IN_PLACE";
        return root.map(rank -> sent == (call.flow().get() == Flow.SCATTER)
                        ? "is_root(s, " + rank + ")"
                        : "is_leaf(s, " + rank + ") && " + given)
                .orElse(given);
    }

    private Optional<String> argument(Formal formal) {
        String start = "(d, \"" + formal.name() + "\", " + value(formal);
        String symbols = SYMBOLIC.contains(formal.sort()) ? "symbols_" + formal.sort() : "NULL";
        int constructing = call.isConstructor() ? 1 : 0;
        if (formal.array()) {
            return Optional.of(
                    formal.sort() == Sort.TYPE
                            ? "put_types%s, %s, %d)".formatted(start, length(formal), constructing)
                            : "put_numbers%s, %s, sizeof(%s), %s)"
                                    .formatted(start, length(formal), formal.cType(form), symbols));
        }
        return Optional.ofNullable(
                switch (formal.sort()) {
                    case TYPE ->
                        (formal.isAssigned() ? "if (" + raw(formal) + ") " : "") + "put_type" + start + ", "
                                + constructing + ")";
                    case OP -> "put_operation" + start + ")";
                    case BUFFER -> "put_buffer" + start + ")";
                    case TEXT -> "put_word(d, \"datarep\", representation(" + value(formal) + "))";
                    case STATUS -> "put_status(d, " + value(formal) + ")";
                    case COMM, FILE, WINDOW, MESSAGE, INFO -> null;
                    default ->
                        formal.isAssigned() || formal.name().matches("(in|out)size")
                                ? null
                                : "put_number(d, %s, \"%s\", %s, %s)"
                                        .formatted(
                                                DETAILS.contains(formal.name()) ? "DETAIL" : "SHAPE",
                                                formal.name(),
                                                value(formal),
                                                symbols);
                });
    }

    private String length(Formal array) {
        if (call.isConstructor()) {
            return value(
                    formal(each -> each.fixed().startsWith(Formal.LENGTH_OF)).orElseThrow());
        }
        if (call.isNeighborhood()) {
            return call.procedure().orElseThrow().source().layout().contains(array.name())
                    ? "s->destinations"
                    : "s->sources";
        }
        return call.transfer().isReduction() ? "s->size" : "s->peers";
    }

    /** What the arguments do not say. */
    private void context() {
        for (Formal peer : formals) {
            if (peer.name().equals("dest") || peer.name().equals("source")) {
                line(
                        "put_order(d, %d, s, %s, %s);",
                        peer.name().equals("dest") ? 0 : 1, value(peer), value(formals.get(formals.indexOf(peer) + 1)));
                line("last_access = 0;");
            }
        }
        if (ofSort(Sort.MESSAGE).isPresent()) {
            line("put_number(d, SHAPE, \"source\", s->source, symbols_RANK);");
            line("put_number(d, DETAIL, \"tag\", s->tag, symbols_TAG);");
        }
        if (call.transfer().isOneSided()) {
            line("put_word(d, \"epoch\", s->epoch);");
        }
        if (call.usesFile()) {
            line("put_view(d, s);");
        }
        call.access()
                .ifPresent(access -> line(
                        "put_position(d, s, %s, %d, %d);",
                        value("fh"),
                        access.positioning() == Access.Positioning.INDIVIDUAL ? 1 : 0,
                        access.writes() ? 0 : 1));
    }

    private String prepare() {
        if (call == Call.TYPE_FREE) {
            return "freed_type(POINTER(MPI_Datatype, a[0]));";
        }
        return ofSort(Sort.MESSAGE)
                .map(message -> "forget(MESSAGE, KEY(MPI_Message, " + value(message) + "));")
                .orElse("");
    }

    private String conclude() {
        Optional<String> made = formal(Formal::isMade).map(this::value);
        if (call.result() == Sort.TYPE) {
            Optional<Formal> old = formal(each -> each.sort() == Sort.TYPE && each.isRead() && call.isConstructor());
            return "made_type(call, %s, %s, %s);"
                    .formatted(
                            made.orElseThrow(),
                            call == Call.DUP
                                    ? "is_committed(" + value("oldtype") + ")"
                                    : call.isConstructor() ? "0" : "1",
                            old.map(each -> each.array()
                                            ? value(each) + ", " + length(each)
                                            : "(MPI_Datatype[]){" + value(each) + "}, 1")
                                    .orElse("NULL, 0"));
        }
        if (call.result() == Sort.WINDOW) {
            return "const scope *s = %s;\nnew_scope(WINDOW, KEY(MPI_Win, %s), s, s->id ? call->place : 0);"
                    .formatted(scope().orElseThrow(), made.orElseThrow());
        }
        if (call.access()
                .filter(access -> access.timing() == Access.Timing.BLOCKING)
                .isPresent()) {
            return "keep_status(call, " + made.orElseThrow() + ");";
        }
        return switch (call) {
            case TYPE_COMMIT -> "committed_type(" + value("datatype") + ");";
            case TYPE_GET_CONTENTS -> "returned_members(" + value("datatype") + ", " + value("datatypes") + ");";
            case FILE_SET_VIEW ->
                "set_view(%s, %s, %s, %s, %s);"
                        .formatted(
                                scope().orElseThrow(),
                                value("disp"),
                                value("etype"),
                                value("filetype"),
                                value("datarep"));
            default -> "";
        };
    }
}
