package org.mpiconform.runner.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.results.Verdict;

class NodesAndAbiTest {
    private static Outcome part(long size, long rank, long leader) {
        return new Outcome.Returned(List.of(new Value.Sym("VALID"), Value.of(size), Value.of(rank), Value.of(leader)));
    }

    private static Verdict split(Outcome... byRank) {
        return Answers.to("ranks 3", "comm_split_type()")
                .then(byRank)
                .judged()
                .result()
                .verdict();
    }

    @Test
    void anyDivisionIntoNodesIsRightIfTheRanksAgreeOnIt() {
        assertThat(split(part(3, 0, 0), part(3, 1, 0), part(3, 2, 0))).isEqualTo(Verdict.PASS);
        assertThat(split(part(2, 0, 0), part(1, 0, 1), part(2, 1, 0))).isEqualTo(Verdict.PASS);
        assertThat(split(part(2, 0, 0), part(2, 0, 1), part(2, 1, 0))).isEqualTo(Verdict.VIOLATION);
        assertThat(split(part(2, 0, 0), part(2, 1, 0), part(1, 0, 1))).isEqualTo(Verdict.VIOLATION);
    }

    @ParameterizedTest
    @CsvSource({
        "abi_constant(MPI_INT), 521, PASS",
        "abi_constant(ORDER_C), 0, VIOLATION",
        "abi_constant(IN_PLACE), 1, PASS",
        "abi_constant(ERRORS_RETURN), 323, DISPUTED",
        "abi_constant(ERRORS_RETURN), 322, DISPUTED",
        "abi_constant(C_DOUBLE_COMPLEX), 533, DISPUTED",
        "abi_file_errhandler(), 322, DISPUTED",
        "abi_file_errhandler(), 321, VIOLATION",
        "type_toint(INT), 521, PASS",
        "type_toint(INT), 1275069445, VIOLATION"
    })
    void theNumbersAreThoseOfEitherTable(String statement, long said, Verdict verdict) {
        assertThat(Answers.to(statement).says(said).judged().result().verdict()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"4095, VIOLATION", "4096, PASS", "-1946157050, PASS"})
    void aDerivedTypeHasNoReservedNumber(long said, Verdict verdict) {
        assertThat(Answers.to("type_toint(dup(INT))")
                        .says(4, 0, 4, 0, 4)
                        .says(said)
                        .judged()
                        .result()
                        .verdict())
                .isEqualTo(verdict);
    }
}
