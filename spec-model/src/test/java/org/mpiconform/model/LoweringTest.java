package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.dup;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Lowering;
import org.mpiconform.model.program.Operand;

class LoweringTest {
    /** The program of the last statement. */
    private static List<String> program(Term statement, int rank) {
        List<List<String>> steps = steps(Run.onRanks(2, statement), rank);
        return steps.get(steps.size() - 2);
    }

    private static List<List<String>> steps(Run run, int rank) {
        return Lowering.of(run.script(), rank).stream().map(LoweringTest::texts).toList();
    }

    private static List<String> alone(int step, Term... statements) {
        List<List<String>> steps = steps(Run.of(statements), 0);
        return steps.get(Math.floorMod(step, steps.size()));
    }

    private static List<String> texts(List<Instruction> program) {
        return program.stream()
                .flatMap(each -> each instanceof Instruction.Only ? texts(each.body()).stream() : Stream.of(text(each)))
                .toList();
    }

    private static String text(Instruction instruction) {
        if (instruction instanceof Instruction.Invoke invoke) {
            return invoke.cName()
                    + invoke.operands().stream().map(LoweringTest::text).toList();
        } else if (instruction instanceof Instruction.Passes passes) {
            return passes.least() + " times " + texts(passes.body());
        } else if (instruction instanceof Instruction.Repeat repeat) {
            return "repeat " + repeat.times() + " " + texts(repeat.body());
        } else if (instruction instanceof Instruction.Cleanup cleanup) {
            return "from " + cleanup.after() + " to " + cleanup.before() + " " + texts(cleanup.body());
        } else if (instruction instanceof Instruction.Reserve reserve) {
            return (reserve.use().isNumbered() ? "number " : "poison ") + text(reserve.buffer());
        } else if (instruction instanceof Instruction.RequireWithin within) {
            return within.count() + " at " + within.displacement() + (within.inBytes() ? " bytes" : "");
        } else if (instruction instanceof Instruction.Observe observe) {
            return observe.output() + " = "
                    + observe.operands().stream()
                            .limit(1)
                            .map(LoweringTest::text)
                            .collect(Collectors.joining());
        } else if (instruction instanceof Instruction.Allocate allocate) {
            return text(allocate.variable()) + "[" + text(allocate.length()) + "]";
        } else if (instruction instanceof Instruction.Assign assign) {
            return text(assign.variable()) + " := " + text(assign.value());
        }
        return instruction.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    private static String text(Operand operand) {
        if (operand instanceof Operand.Variable variable) {
            return variable.name();
        } else if (operand instanceof Operand.Array array) {
            return array.items().stream().map(LoweringTest::text).toList().toString();
        } else if (operand instanceof Operand.Sum sum) {
            return text(sum.left()) + (sum.subtracts() ? " - " : " + ") + text(sum.right());
        } else if (operand instanceof Operand.Pointee pointee) {
            return "*" + text(pointee.pointer());
        }
        return operand instanceof Operand.Constant constant ? constant.value().toString() : "other";
    }

    @Test
    void aDescriptionGivesLengthsConstantsAndOutputs() {
        assertThat(alone(0, Term.subarray(array(4, 4), array(2, 2), array(0, 1), "C", "INT")))
                .containsExactly(
                        "MPI_Type_create_subarray[2, [4, 4], [2, 2], [0, 1], ORDER_C, INT, subarray_type]", "measure");
        assertThat(alone(0, call(Call.TYPE_GET_ENVELOPE, "INT").in(Form.C)))
                .startsWith(
                        "MPI_Type_get_envelope_c[INT, num_integers, num_addresses, num_large_counts, num_datatypes, combiner]")
                .endsWith("num_datatypes = num_datatypes", "combiner = combiner");
        assertThat(alone(0, call(Call.TYPE_COMMIT, "INT"))).containsExactly("handle := INT", "MPI_Type_commit[handle]");
    }

    @Test
    void aTypeIsCommittedOnceAndItsDuplicateNever() {
        Term type = contiguous(2, "INT");
        List<String> calls = steps(
                        Run.of(
                                call(Call.TYPE_SIZE, type),
                                call(Call.PACK_SIZE, 1, type),
                                call(Call.PACK_SIZE, 1, type),
                                call(Call.PACK_SIZE, 1, dup(type))),
                        0)
                .stream()
                .flatMap(List::stream)
                .filter(line -> line.startsWith("MPI_"))
                .map(line -> line.replaceFirst("MPI_(\\w+).*", "$1"))
                .toList();

        assertThat(calls)
                .containsExactly(
                        "Type_contiguous",
                        "Type_size",
                        "Type_commit",
                        "Pack_size",
                        "Pack_size",
                        "Type_dup",
                        "Pack_size");
    }

    @Test
    void theEndFreesWhatTheCaseHasNotAndRestoresPredefinedTypes() {
        Term freed = contiguous(2, "INT");

        assertThat(alone(
                        -1,
                        freed,
                        vector(2, 1, 2, "INT"),
                        call(Call.TYPE_FREE, freed),
                        call(Call.TYPE_SET_NAME, "INT", new Value.Text("x"))))
                .containsExactly(
                        "from 3 to 4 [MPI_Type_set_name[INT, old_name]]",
                        "from 1 to 4 [MPI_Type_free[vector_type]]",
                        "from 0 to 2 [MPI_Type_free[contiguous_type]]");
    }

    @Test
    void packedDataIsReadWithBasicTypes() {
        assertThat(alone(-2, call(Call.PACK, 3, struct(array(1, 1), array(0, 8), "INT", "DOUBLE"), 0)))
                .anyMatch(line -> line.matches(
                        ".*MPI_Pack\\[send, 3, struct_type.*repeat 3 \\[unpack_basic\\[recv, at, 1, INT, 4.*"
                                + "unpack_basic\\[recv, at, 1, DOUBLE, 8.*"))
                .endsWith("increment = position", "pack_size = bound", "leftover = position - unpacked");
    }

    @Test
    void aWriteIsKeptApartFromEarlierReadsOnly() {
        Term file = call(Call.FILE_OPEN, "RDWR", 8);
        Term write = call(Call.FILE_WRITE_AT, file, perRank(0, 4), 1, "INT");
        Term second = call(Call.FILE_WRITE_AT, file, perRank(0, 4), 2, "SHORT");
        List<List<String>> steps = steps(Run.onRanks(2, write, call(Call.FILE_READ, file, 1, "INT"), second), 0);

        assertThat(steps.get(1))
                .filteredOn(line -> line.startsWith("MPI_File_sync"))
                .hasSize(2);
        assertThat(steps.get(3))
                .filteredOn(line -> line.startsWith("MPI_File_sync"))
                .hasSize(4);
    }

    @Test
    void cReadsThroughThePointerToAnAttributeThatFortranSet() {
        Term key = call(Call.TYPE_CREATE_KEYVAL, "TYPE_DUP_FN", "TYPE_NULL_DELETE_FN");
        Term set = call(Call.TYPE_SET_ATTR, "INT", key, 5);

        assertThat(alone(-2, set.in(Binding.F08), call(Call.TYPE_GET_ATTR, "INT", key)))
                .endsWith("value = *value");
        assertThat(alone(-2, set, call(Call.TYPE_GET_ATTR, "INT", key))).endsWith("value = value");
    }

    @Test
    void aDynamicWindowHasMemoryForAllThatIsAttached() {
        Term window = call(Call.WIN_CREATE_DYNAMIC, "COMM_WORLD");

        assertThat(alone(0, call(Call.WIN_ATTACH, window, 64, 16), call(Call.WIN_ATTACH, window, 0, 8)))
                .startsWith("base[80]");
    }

    @Test
    void ranksHaveProgramsOfTheirOwn() {
        Term gather = call(Call.GATHERV, "IN_PLACE", "IN_PLACE", array(1, 2), array(3, 0), "INT", 0)
                .in(Form.NONBLOCKING);

        assertThat(program(gather, 0))
                .containsExactly(
                        "number recv",
                        "1 at 3",
                        "2 at 0",
                        "1 times [agree, MPI_Igatherv[IN_PLACE, 0, DATATYPE_NULL, recv, [1, 2], [3, 0], INT, 0, COMM_WORLD, request], MPI_Wait[request, STATUS_IGNORE]]",
                        "data = recv",
                        "sendbuf = []");
        assertThat(program(gather, 1))
                .containsExactly(
                        "number send",
                        "2 at 0",
                        "1 times [agree, MPI_Igatherv[send, 2, INT, NULL, [1, 2], [3, 0], INT, 0, COMM_WORLD, request], MPI_Wait[request, STATUS_IGNORE]]",
                        "data = []",
                        "sendbuf = send");
    }

    @Test
    void aPersistentCallIsStartedTwiceAndFreed() {
        assertThat(program(
                        call(Call.ALLGATHER, 2, "INT", 1, vector(2, 1, 2, "INT"))
                                .in(Form.PERSISTENT),
                        1))
                .containsExactly(
                        "number send",
                        "2 at 0",
                        "poison recv",
                        "MPI_Type_commit[vector_type]",
                        "2 at 0",
                        "agree",
                        "MPI_Allgather_init[send, 2, INT, recv, 1, vector_type, COMM_WORLD, INFO_NULL, request]",
                        "2 times [agree, MPI_Start[request], MPI_Wait[request, STATUS_IGNORE]]",
                        "data = recv",
                        "sendbuf = send",
                        "MPI_Request_free[request]");
    }

    @Test
    void aRankWithoutACommunicatorOnlyKeepsInStep() {
        Term split = call(Call.COMM_SPLIT, perRank("UNDEFINED", 0), 0);

        assertThat(program(split, 0))
                .containsExactly(
                        "agree",
                        "MPI_Comm_split[COMM_WORLD, UNDEFINED, 0, newcomm]",
                        "newcomm = newcomm",
                        "size = UNDEFINED",
                        "rank = UNDEFINED");
        assertThat(program(split, 1)).contains("MPI_Comm_rank[newcomm, new_rank]", "rank = new_rank");
        assertThat(program(call(Call.BCAST, 1, "INT", 0, split).in(Form.PERSISTENT), 0))
                .containsExactly("agree", "2 times [agree]", "data = []", "sendbuf = []");
    }
}
