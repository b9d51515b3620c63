package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Lowering;
import org.mpiconform.model.program.Operand;

class LoweringTest {
    private static List<String> program(Term statement, int rank) {
        Script script = Run.onRanks(2, statement).script();
        return Lowering.of(script, script.length() - 1, rank).stream()
                .map(LoweringTest::text)
                .toList();
    }

    private static String text(Instruction instruction) {
        if (instruction instanceof Instruction.Invoke invoke) {
            return invoke.cName()
                    + invoke.operands().stream().map(LoweringTest::text).toList();
        } else if (instruction instanceof Instruction.Passes passes) {
            return passes.least() + " times "
                    + passes.body().stream().map(LoweringTest::text).toList();
        } else if (instruction instanceof Instruction.Reserve reserve) {
            return (reserve.numbered() ? "number " : "poison ") + text(reserve.buffer());
        } else if (instruction instanceof Instruction.RequireWithin within) {
            return within.count() + " at " + within.displacement() + (within.inBytes() ? " bytes" : "");
        } else if (instruction instanceof Instruction.Observe observe) {
            return observe.output() + " = " + text(observe.operand());
        }
        return instruction instanceof Instruction.Commit commit ? "commit " + commit.type() : "agree";
    }

    private static String text(Operand operand) {
        return operand instanceof Operand.Local local
                ? local.name()
                : ((Operand.Given) operand).value().toString();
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
                        "commit $0",
                        "2 at 0",
                        "agree",
                        "MPI_Allgather_init[send, 2, INT, recv, 1, $0, COMM_WORLD, INFO_NULL, request]",
                        "2 times [agree, MPI_Start[request], MPI_Wait[request, STATUS_IGNORE]]",
                        "MPI_Request_free[request]",
                        "data = recv",
                        "sendbuf = send");
    }

    @Test
    void aRankWithoutACommunicatorOnlyKeepsInStep() {
        Term split = call(Call.COMM_SPLIT, perRank("UNDEFINED", 0), 0);

        assertThat(program(split, 0))
                .containsExactly(
                        "agree",
                        "MPI_Comm_split[COMM_WORLD, UNDEFINED, 0, $0]",
                        "newcomm = $0",
                        "size = UNDEFINED",
                        "rank = UNDEFINED");
        assertThat(program(split, 1)).contains("MPI_Comm_rank[$0, new_rank]", "rank = new_rank");
        assertThat(program(call(Call.BCAST, 1, "INT", 0, split).in(Form.PERSISTENT), 0))
                .containsExactly("agree", "2 times [agree]", "data = []", "sendbuf = []");
    }
}
