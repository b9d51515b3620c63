package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.dup;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** 3.2.5, 5.1.11 and 13.3. */
class StatusTest {
    private static final Term MIXED = struct(array(1, 2), array(0, 8), "CHAR", "DOUBLE");
    private static final Term EMPTY = contiguous(0, "INT");

    private static Term set(Object type, long elements) {
        return call(Call.STATUS_SET_ELEMENTS, type, elements);
    }

    private static Term count(Term status, Object type) {
        return call(Call.GET_COUNT, status, type);
    }

    private static Term elements(Term status, Object type) {
        return call(Call.GET_ELEMENTS, status, type);
    }

    @Test
    void forABasicTypeCountAndElementsAgree() {
        Term status = sendrecv(3, "DOUBLE", 5, "DOUBLE");
        assertThatLastOf(count(status, "DOUBLE")).gives(3);
        assertThatLastOf(elements(status, "DOUBLE")).gives(3);
    }

    @Test
    void aComplexNumberIsOneElement() {
        assertThatLastOf(elements(sendrecv(3, "C_COMPLEX", 3, "C_COMPLEX"), "C_COMPLEX"))
                .gives(3);
    }

    @Test
    void anEmptyTypeCountsAnEmptyMessageAsZeroAndCouldReceiveNoOther() {
        assertThatLastOf(count(sendrecv(3, EMPTY, 3, EMPTY), EMPTY)).gives(0);
        assertThatLastOf(count(call(Call.PROBE, 1, "INT"), EMPTY)).isUnspecified();
    }

    @Test
    void anyTypeOfTheSameSignatureDecodesAStatus() {
        Term other = struct(array(1, 1, 1), array(40, 0, 16), "CHAR", "DOUBLE", "DOUBLE");
        assertThatLastOf(count(sendrecv(2, MIXED, 2, MIXED), other)).gives(2);
    }

    @Test
    void aProbedMessageIsCountedInAnyTypeThatCouldReceiveIt() {
        Term status = call(Call.PROBE, 6, "INT");
        assertThatLastOf(count(status, contiguous(3, "INT"))).gives(2);
        assertThatLastOf(count(status, contiguous(4, "INT"))).gives("UNDEFINED");
        assertThatLastOf(elements(status, struct(array(7, 1), array(0, 32), "INT", "DOUBLE")))
                .gives(6);
    }

    @Test
    void eachRankCountsTheMessageOfTheRankBeforeIt() {
        Term status = sendrecv(9, "INT", 9, "INT");
        Run counted = Run.onRanks(3, count(call(Call.SENDRECV, perRank(4, 5, 6), "INT", 9, "INT"), "INT"));
        assertThat(counted.atRank(0)).gives(6);
        assertThat(counted.atRank(1)).gives(4);
        assertThat(Run.onRanks(3, call(Call.STATUS_FIELDS, status)).atRank(0))
                .givesFor("source", 2)
                .givesFor("error", "UNCHANGED");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "3, 1", "6, 2"})
    void settingWholeCopiesGivesTheirCount(int set, int copies) {
        assertThatLastOf(elements(set(MIXED, set), MIXED)).gives(set);
        assertThatLastOf(count(set(MIXED, set), MIXED)).gives(copies).cites("count", Clause.SET_ELEMENTS);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 17})
    void settingPartOfACopyLeavesTheCountUndefined(int set) {
        assertThatLastOf(elements(set(MIXED, set), MIXED)).gives(set);
        assertThatLastOf(count(set(MIXED, set), MIXED)).gives("UNDEFINED");
    }

    @Test
    void theLargestIntIsStillACountThoughItsBytesAreNot() {
        assertThatLastOf(count(set("DOUBLE", Integer.MAX_VALUE), "DOUBLE")).gives(Integer.MAX_VALUE);
        assertThatLastOf(elements(set("DOUBLE", Integer.MAX_VALUE), "DOUBLE")).gives(Integer.MAX_VALUE);
    }

    @Test
    void numbersBeyondAnIntAreUndefinedInThePlainFormsOnly() {
        Term status = set("SHORT", 1L << 31).in(Form.X);
        assertThatLastOf(count(status, "SHORT")).gives("UNDEFINED").cites("count", Clause.COUNT_OVERFLOW);
        assertThatLastOf(elements(status, "SHORT")).gives("UNDEFINED").cites("count", Clause.ELEMENTS_OVERFLOW);
        assertThatLastOf(count(status, "SHORT").large()).gives(1L << 31);
        assertThatLastOf(elements(status, "SHORT").in(Form.X)).gives(1L << 31);
        assertThatLastOf(elements(status, "SHORT").large()).gives(1L << 31);
    }

    @Test
    void aQuintillionElementsCanBeACountThatFitsAnInt() {
        Term type = contiguous(1_000_000_000, "CHAR");
        Term status = set(type, 1_000_000_000_000_000_000L).large();
        assertThatLastOf(count(status, type)).gives(1_000_000_000);
        assertThatLastOf(elements(status, type)).gives("UNDEFINED");
    }

    @Test
    void aWaitMayChangeTheErrorField() {
        assertThatLastOf(call(
                        Call.STATUS_FIELDS,
                        call(Call.SENDRECV_FREED, 1, Term.contiguous(1, "INT"), 1, Term.contiguous(1, "INT"))))
                .gives(0, 7, RunAssert.ANY);
    }

    @Test
    void receivingNothingWithAnOverlappingTypeIsNotJudged() {
        assertThatLastOf(Term.sendrecv(0, "INT", 0, Term.vector(2, 1, 0, "INT")))
                .isUnspecified();
        assertThatLastOf(Term.sendrecv(0, "INT", 0, Term.vector(2, 1, 1, "INT")))
                .succeeds();
    }

    @Test
    void aCancelledStatusSaysNothingElseUntilTheFlagIsCleared() {
        Term status = sendrecv(3, "INT", 4, "INT");
        Term cancel = call(Call.STATUS_SET_CANCELLED, status, 7);
        Term clear = call(Call.STATUS_SET_CANCELLED, status, 0);
        assertThatLastOf(cancel).gives(1);
        assertThatLastOf(cancel, clear).gives(0);
        assertThatLastOf(cancel, call(Call.GET_COUNT, status, "INT")).isUnspecified();
        assertThatLastOf(cancel, clear, call(Call.GET_COUNT, status, "INT")).gives(3);
    }

    @Test
    void settersAndGettersAgreeWithTheFields() {
        assertThatLastOf(call(Call.STATUS_SET_FIELDS, 3, 9, 2)).gives(3, 9, 2, 3, 9, 2);
    }

    @Test
    void packedDataIsOpaqueToTypedCounts() {
        assertThatLastOf(sendrecv(1, "INT", 4, "PACKED")).isUnspecified();
        assertThatLastOf(sendrecv(0, "INT", 4, "PACKED")).succeeds();
        assertThatLastOf(call(Call.GET_COUNT, call(Call.PROBE, 1, "INT"), "PACKED"))
                .isUnspecified();
        assertThatLastOf(call(Call.GET_COUNT, call(Call.PROBE, 4, "PACKED"), "PACKED"))
                .gives(4);
        assertThatLastOf(call(Call.GET_COUNT, call(Call.PROBE, 0, "INT"), contiguous(0, "INT")))
                .gives(0);
    }

    @Test
    void aDuplicateOfAPairCountsEitherWayIfAPairIsOneElement() {
        Term copy = dup("2INT");
        assertThat(Run.of(call(Call.GET_ELEMENTS, sendrecv(3, copy, 3, copy), copy))
                        .under(Reading.ONE))
                .admits("count", 3, 6)
                .refuses("count", 12);
        assertThat(Run.of(call(Call.GET_ELEMENTS, call(Call.PROBE, 3, "INT"), "2INT"))
                        .under(Reading.ONE))
                .isErroneous(Clause.MATCHING);
        assertThat(Run.of(call(Call.GET_ELEMENTS, call(Call.STATUS_SET_ELEMENTS, "2INT", 0), "2INT"))
                        .traces())
                .hasSize(1);
    }

    @Test
    void aCountNearTheLimitOfMpiCountIsNotJudged() {
        assertThatLastOf(call(Call.STATUS_SET_ELEMENTS, "CHAR", (1L << 62) - 1).large())
                .succeeds();
        assertThatLastOf(call(Call.STATUS_SET_ELEMENTS, "CHAR", 1L << 62).large())
                .isUnspecified();
    }
}
