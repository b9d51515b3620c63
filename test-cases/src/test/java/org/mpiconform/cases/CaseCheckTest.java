package org.mpiconform.cases;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mpiconform.cases.Texts.parseBody;

import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.Test;

class CaseCheckTest {
    private static AbstractStringAssert<?> assertThatRefusalOf(String... lines) {
        Case parsed = parseBody(lines);
        return assertThatThrownBy(() -> CaseCheck.check(parsed))
                .isInstanceOf(BadInput.class)
                .message();
    }

    private static void assertAccepted(String... lines) {
        Case parsed = parseBody(lines);
        assertThatCode(() -> CaseCheck.check(parsed)).doesNotThrowAnyException();
    }

    @Test
    void aWrongAnswerIsRefusedWithBothValuesAndTheClause() {
        assertAccepted("type_size(contiguous(3, INT)) => 12");
        assertThatRefusalOf("dup(INT)", "  type_size(contiguous(3, INT)) => 13")
                .startsWith("t.mpic:3:3: ")
                .contains("states 13 for size", "gives 12", "datatype.size", "MPI-5.0 §5.1.5");
    }

    @Test
    void everyValueOfATupleIsChecked() {
        assertThatRefusalOf("type_get_extent(resized(INT, -4, 12)) => (0, 12)").contains("states 0 for lb", "gives -4");
        assertThatRefusalOf("type_get_extent(resized(INT, -4, 12)) => (_, 8)")
                .contains("states 8 for extent", "gives 12");
        assertAccepted("type_get_extent(resized(INT, -4, 12)) => (_, 12)");
    }

    @Test
    void aTupleOfTheWrongLengthIsRefusedWithTheOutputs() {
        assertThatRefusalOf("type_get_extent(INT) => 4").contains("(lb, extent)", "states 1 value");
        assertThatRefusalOf("type_commit(INT) => 0").contains("no output");
    }

    @Test
    void arraysAndStringsAreChecked() {
        assertThatRefusalOf("type_get_contents(vector(2, 1, 3, INT)) => ([2,1,4], [], [INT])")
                .contains("[2, 1, 4]", "[2, 1, 3]");
        assertThatRefusalOf("type_get_name(INT) => (\"INT\", _)").contains("\"MPI_INT\"");
    }

    @Test
    void everyRankIsChecked() {
        assertAccepted("ranks 2", "type_size(per_rank(INT, DOUBLE)) => per_rank(4, 8)");
        assertThatRefusalOf("ranks 2", "type_size(per_rank(INT, DOUBLE)) => 4").contains("on rank 1", "gives 8");
    }

    @Test
    void answersAreThoseOfTheLiteralReading() {
        assertAccepted("s = sendrecv(2, DOUBLE_INT, 2, DOUBLE_INT)", "get_elements(s, DOUBLE_INT) => 4");
        assertThatRefusalOf("s = sendrecv(2, DOUBLE_INT, 2, DOUBLE_INT)", "get_elements(s, DOUBLE_INT) => 2")
                .contains("gives 4");
    }

    @Test
    void anAnswerThatIsOnlyOneOfSeveralIsRefused() {
        assertThatRefusalOf("pack_size(2, INT) => 8").contains("no single answer", "at least 8");
        assertThatRefusalOf("type_get_extent(contiguous(0, INT)) => (0, 0)").contains("no single answer");
    }

    @Test
    void aRequiredErrorIsStatedByItsClass() {
        assertAccepted("type_get_envelope(contiguous_c(3000000000, CHAR)) => MPI_ERR_TYPE");
        assertThatRefusalOf("type_get_envelope(contiguous_c(3000000000, CHAR)) => ERR_ARG")
                .contains("ERR_TYPE");
    }

    @Test
    void anErroneousCaseMustSaySoAndIsToldTheRule() {
        assertThatRefusalOf("t = vector(2, 1, 0, INT)", "unpack(1, t)", "type_size(t)")
                .startsWith("t.mpic:3:1: erroneous: ")
                .contains("transfer.overlap", "§5.1.11", "add the line 'erroneous'");
        assertAccepted("erroneous", "unpack(1, vector(2, 1, 0, INT))");
    }

    @Test
    void aCorrectCaseMayNotSayErroneous() {
        assertThatRefusalOf("erroneous", "pack(1, vector(2, 1, 0, INT))")
                .startsWith("t.mpic:1:1: case c says 'erroneous'");
    }

    @Test
    void aCaseThatOneReadingPermitsIsNotErroneous() {
        assertAccepted("sendrecv(1, DOUBLE, 1, DOUBLE_INT)");
        assertThatRefusalOf("erroneous", "sendrecv(1, DOUBLE, 1, DOUBLE_INT)").contains("under every reading");
    }

    @Test
    void answersAreCheckedUpToTheErroneousCallAndRefusedBehindIt() {
        assertThatRefusalOf("erroneous", "type_size(INT) => 5", "type_free(INT)")
                .startsWith("t.mpic:3:1: ")
                .contains("gives 4");
        assertThatRefusalOf("erroneous", "type_free(INT)", "type_size(INT) => 4")
                .startsWith("t.mpic:4:1: ")
                .contains("the model has none");
    }
}
