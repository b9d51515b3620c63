package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Notation;
import org.mpiconform.model.program.Operand;
import org.mpiconform.model.rule.Demand;

/**
 * Calls in Fortran, and the checks of their outputs. Those that the case makes in C are made in Fortran too, but for the
 * ones on attributes, whose meaning depends on the language.
 */
final class FortranCalls {
    private final FortranSource f;
    private String fileName = "";
    private String sentinel = "";

    FortranCalls(FortranSource f) {
        this.f = f;
    }

    private String typeOf(Sort sort, Form form) {
        if (sort.cType(form).equals("MPI_Status")) {
            return f.isF08() ? "type(MPI_Status)" : "integer, dimension(MPI_STATUS_SIZE)";
        } else if (sort.isReturnedText()) {
            return "character(" + sort.longest() + ")";
        } else if (f.isF08() && sort.isHandle() && sort.cType(form).startsWith("MPI_")) {
            return "type(" + sort.cType(form) + ")";
        } else if (f.isF08() && sort == Sort.POINTER) {
            return "type(c_ptr)";
        }
        return sort == Sort.LOGICAL ? "logical" : sort.fortranNumber(form);
    }

    /** Its name cannot hide an intrinsic procedure. */
    private String declare(Operand.Variable variable, String attributes) {
        return f.bind(
                variable,
                f.declare(
                        typeOf(variable.sort(), variable.form()) + attributes,
                        variable.name().endsWith("_type") ? variable.name() : "the_" + variable.name()));
    }

    void declare(Operand.Variable variable) {
        String name = declare(variable, "");
        if (!variable.isKept()
                && !variable.sort().isHandle()
                && typeOf(variable.sort(), variable.form()).matches("integer[^,]*")) {
            f.line(name + " = " + Source.UNSET);
        }
    }

    void allocate(Joint joint) {
        Instruction.Allocate first = (Instruction.Allocate) joint.first();
        String array = first.item() == Sort.BYTE
                ? f.bind(
                        first.variable(),
                        f.declare(
                                "integer(int8), allocatable, dimension(:)",
                                "the_" + first.variable().name()))
                : declare(first.variable(), ", allocatable, dimension(:)");
        String length =
                f.pick(rank -> f.text(joint.on(rank, Instruction.Allocate.class).length()));
        f.line("allocate (" + array + "(0:max(0_int64, int(" + length + ", int64) - 1)))");
    }

    String compound(Operand operand) {
        if (operand instanceof Operand.Modes modes) {
            return modes.items().stream().distinct().map(f::text).collect(Collectors.joining(" + "));
        }
        if (operand instanceof Operand.Pointee pointee && pointee.pointer() instanceof Operand.Variable variable) {
            // An attribute comes as its value.
            return variable.sort() == Sort.ATTRIBUTE ? f.text(variable) : "transfer(" + f.text(variable) + ", 0)";
        }
        throw f.lacks();
    }

    void createFile(Instruction.CreateFile create) {
        fileName = f.bind(create.name(), "'mpi-repro-" + f.fresh("file") + ".tmp'");
        f.declaration("integer :: scratch");
        if (create.exists()) {
            onFirstRank(
                    "open (newunit=scratch, file=" + fileName + ", access='stream', status='replace')",
                    "write (scratch) repeat('x', " + create.size() + ")",
                    "close (scratch)");
        }
        f.line("call MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL, ierror)");
    }

    private void onFirstRank(String... statements) {
        f.barrier();
        f.byRank(rank -> rank == 0 ? List.of(statements) : List.of());
        f.barrier();
    }

    void invoke(Joint joint) {
        Instruction.Invoke first = (Instruction.Invoke) joint.first();
        boolean routine = first.procedure().is(Procedure.Trait.ROUTINE);
        if ((first.form().isWide() && first.form() != Form.X) || (routine && !f.has(first.cName()))) {
            throw f.lacks();
        }
        if (routine) {
            f.use(first.cName());
        }
        if (f.step().outputs().contains("sentinel")) {
            sentinel = f.declare(typeOf(Sort.STATUS, Form.PLAIN), "before");
            f.line(sentinel + " = MPI_STATUS_IGNORE");
        }
        f.onEach(joint, rank -> statement(joint.on(rank, Instruction.Invoke.class), routine));
        if (first.own() && f.call().result() == Sort.FILE) {
            onFirstRank(
                    "open (newunit=scratch, file=" + fileName + ")",
                    "close (scratch, status='delete') ! It lives on while it is open.");
        }
    }

    private String statement(Instruction.Invoke invoke, boolean routine) {
        List<Formal> formals = invoke.formals();
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < formals.size(); i++) {
            arguments.add(
                    argument(formals.get(i), invoke.form(), invoke.operands().get(i)));
        }
        int last = formals.size() - 1;
        if (formals.get(last).direction() == Formal.Direction.RETURNED) {
            return arguments.get(last) + " = " + invoke.cName() + "(" + String.join(", ", arguments.subList(0, last))
                    + ")";
        }
        if (invoke.own()
                && !f.step().binding().isFortran()
                && formals.stream().anyMatch(formal -> formal.passed() == Sort.ATTRIBUTE)
                && invoke.operands().get(1) instanceof Operand.Variable) {
            return inC(arguments);
        }
        return "call " + invoke.cName() + "(" + String.join(", ", arguments) + (routine ? ")" : ", ierror)");
    }

    /** Sets or gets an attribute. */
    private String inC(List<String> a) {
        f.callC();
        String attribute = (f.call().usesWindow() ? "1, " : "0, ") + f.raw(a.get(0)) + ", " + a.get(1);
        if (a.size() == 3) {
            return "call set_in_c(" + attribute + ", " + a.get(2) + ")";
        }
        boolean setInFortran = f.instructions()
                .anyMatch(each -> each instanceof Instruction.Observe observe
                        && observe.operands().get(0) instanceof Operand.Pointee);
        return a.get(3) + " = get_in_c(" + attribute + ", " + (setInFortran ? 1 : 0) + ", " + a.get(2) + ") /= 0";
    }

    private String argument(Formal formal, Form form, Operand operand) {
        Sort sort = formal.passed();
        String type = typeOf(sort, form);
        if (sort == Sort.BUFFER) {
            return operand.equals(Operand.NULL) ? "MPI_BOTTOM" : location(operand);
        }
        if (formal.array() && (operand instanceof Operand.Array || operand.equals(Operand.NULL))) {
            List<Operand> items = operand instanceof Operand.Array array ? array.items() : List.of();
            return "[" + (sort == Sort.TYPE ? "" : type + " :: ")
                    + (items.isEmpty()
                            ? (sort == Sort.TYPE ? "MPI_DATATYPE_NULL" : "0")
                            : items.stream().map(f::text).collect(Collectors.joining(", ")))
                    + "]";
        }
        if (formal.direction() != Formal.Direction.IN) {
            return f.text(operand);
        }
        if (type.startsWith("integer(")
                && sort != Sort.TEXT
                && !sort.cType(form).endsWith("function *")) {
            return "int(" + f.text(operand) + type.replace("integer(", ", ");
        }
        if (sort == Sort.COUNT && !(operand instanceof Operand.Constant)) {
            return "int(" + f.text(operand) + ")";
        }
        return f.text(operand) + (sort == Sort.LOGICAL ? " /= 0" : "");
    }

    /** The element at which a pointer points. */
    private String location(Operand pointer) {
        if (pointer instanceof Operand.Sum sum) {
            return f.text(sum.left()) + "(" + f.text(sum.right()) + ")";
        }
        return f.text(pointer) + (pointer instanceof Operand.Variable || pointer.equals(Operand.ANCHOR) ? "(0)" : "");
    }

    private String address(Operand pointer) {
        return pointer instanceof Operand.Variable variable && variable.sort() != Sort.BUFFER
                ? "transfer(" + f.text(pointer) + ", 0_MPI_ADDRESS_KIND)"
                : "loc(" + location(pointer) + ")";
    }

    Check check(Instruction.Observe observe) {
        List<Operand> a = observe.operands();
        if (observe.notation() == Notation.SENTINEL) {
            String written = "count(transfer(" + sentinel + ", [0]) /= transfer(MPI_STATUS_IGNORE, [0]))";
            return Check.of(written, unchanged -> written + " == 0");
        }
        if (observe.notation() == Notation.DELETIONS) {
            return Check.NONE;
        }
        String first = f.text(a.get(0));
        return switch (observe.notation()) {
            case NUMBER, COUNT, ADDRESS, BOUND, CONSTANT -> Check.of(f, first);
            case AT_LEAST -> Check.NONE;
            case FLAG -> Check.of(f, "merge(1, 0, " + first + ")");
            case COMBINER -> Check.of(first, value -> first + " == MPI_COMBINER_" + value);
            case TEXT -> Check.ofText(first, value -> first + " == " + f.text(value));
            case HANDLE ->
                Check.of(
                        "merge(1, 0, " + first + " == " + f.text(a.get(1)) + ")",
                        value -> first
                                + (new Operand.Constant(value).equals(a.get(1)) ? " == " : " /= ")
                                + f.text(a.get(1)));
            case DISTANCE ->
                Check.of(first, value -> {
                    if (value instanceof Value.Sym symbol && symbol.name().equals("BOTTOM")) {
                        f.use("is_bottom");
                        return "is_bottom(" + first + ")";
                    }
                    return address(a.get(0)) + " == "
                            + (value instanceof Value.Sym ? "0" : address(a.get(1)) + " + " + value);
                });
            default -> throw f.lacks();
        };
    }

    /** Returns whether the output is an array. Of the types among the contents, only the named ones are checked. */
    boolean observeArray(Instruction.Observe observe) {
        if (!List.of(Notation.NUMBERS, Notation.ADDRESSES, Notation.TYPES).contains(observe.notation())) {
            return false;
        }
        String array = f.text(observe.operands().get(0));
        f.expectThat(observe.output(), rank -> {
            Demand demand = f.demand(rank, observe.output());
            return f.counted(demand, f.text(observe.operands().get(1)), i -> {
                String item = f.item(array, Integer.toString(i));
                return f
                        .condition(
                                Demands.items(demand).orElseThrow().get(i),
                                item,
                                value -> item + " == " + f.text(value))
                        .stream()
                        .map(condition -> f.check(observe.notation() == Notation.TYPES ? f.raw(item) : item, condition))
                        .toList();
            });
        });
        return true;
    }
}
