package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_OP;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Predefined.AINT;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.CHAR;
import static org.mpiconform.reference.Predefined.COMPLEX;
import static org.mpiconform.reference.Predefined.C_BOOL;
import static org.mpiconform.reference.Predefined.C_DOUBLE_COMPLEX;
import static org.mpiconform.reference.Predefined.C_LONG_DOUBLE_COMPLEX;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.DOUBLE_COMPLEX;
import static org.mpiconform.reference.Predefined.DOUBLE_INT;
import static org.mpiconform.reference.Predefined.FLOAT;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.INTEGER;
import static org.mpiconform.reference.Predefined.INTEGER16;
import static org.mpiconform.reference.Predefined.LOGICAL;
import static org.mpiconform.reference.Predefined.LONG_DOUBLE;
import static org.mpiconform.reference.Predefined.PACKED;
import static org.mpiconform.reference.Predefined.REAL16;
import static org.mpiconform.reference.Predefined.SHORT;
import static org.mpiconform.reference.Predefined.TWO_DOUBLE_PRECISION;
import static org.mpiconform.reference.Predefined.TWO_INT;
import static org.mpiconform.reference.Predefined.UINT64_T;
import static org.mpiconform.reference.Predefined.UINT8_T;
import static org.mpiconform.reference.Predefined.UNSIGNED;
import static org.mpiconform.reference.Predefined.WCHAR;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpTest {
    private static final long QUAD_ONE = 0x3fffL << 48;
    private static final long INTEGER_BIT = Long.MIN_VALUE;

    @Test
    void integersAreOrderedByTheirSignedness() {
        assertThat(intResult(Op.MAX, INT, -1, 2)).isEqualTo(2);
        assertThat(intResult(Op.MAX, UNSIGNED, -1, 2)).isEqualTo(-1);
        assertThat(intResult(Op.MIN, UINT8_T, 0x80, 0x7f)).isEqualTo(0x7f);
        assertThat(intResult(Op.MIN, SHORT, 0x8000, 1)).isEqualTo(0x8000);
        assertThat(intResult(Op.SUM, UINT8_T, 200, 100)).isEqualTo(44);
        assertThat(intResult(Op.PROD, INTEGER, -3, 5)).isEqualTo(-15);
    }

    @Test
    void logicalOperationsTakeAnyNonzeroValueAsTrue() {
        assertThat(intResult(Op.LAND, INT, 256, 2)).isEqualTo(1);
        assertThat(intResult(Op.LXOR, INT, 256, 2)).isZero();
        assertThat(intResult(Op.LOR, LOGICAL, 1, 0)).isEqualTo(1);
        assertThat(intResult(Op.BAND, BYTE, 12, 10)).isEqualTo(8);
        assertThat(intResult(Op.BOR, INTEGER, 12, 10)).isEqualTo(14);
        assertThat(intResult(Op.BXOR, INT, 12, 10)).isEqualTo(6);
    }

    @Test
    void wideIntegersCarryBetweenTheirWords() {
        assertThat(result(Op.SUM, INTEGER16, -1, 0, 1, 0)).containsExactly(0, 1);
        assertThat(result(Op.PROD, INTEGER16, -1, 0, -1, 0)).containsExactly(1, -2);
        assertThat(result(Op.PROD, INTEGER16, -3, -1, 5, 0)).containsExactly(-15, -1);
        assertThat(result(Op.MAX, FortranTypes.integer(30), -1, 0, 1, 0)).containsExactly(-1, 0);
    }

    @Test
    void binary128RoundsTiesToEven() {
        long halfUlp = (0x3fffL - 113) << 48;
        assertThat(result(Op.SUM, REAL16, 0, QUAD_ONE, 0, halfUlp)).containsExactly(0, QUAD_ONE);
        assertThat(result(Op.SUM, REAL16, 1, QUAD_ONE, 0, halfUlp)).containsExactly(2, QUAD_ONE);
        assertThat(result(Op.SUM, REAL16, 0, QUAD_ONE, 0, QUAD_ONE | Long.MIN_VALUE))
                .containsExactly(0, 0);
        assertThat(result(Op.SUM, REAL16, 0, 0, 7, QUAD_ONE)).containsExactly(7, QUAD_ONE);
        assertThat(result(Op.PROD, REAL16, 3, 0, 0, 0x3ffeL << 48)).containsExactly(2, 0);
        assertThat(result(Op.PROD, REAL16, 0, 0x7ffeL << 48, 0, 0x4000L << 48)).containsExactly(0, 0x7fffL << 48);
        assertThat(result(Op.MIN, REAL16, 0, QUAD_ONE, 1, QUAD_ONE)).containsExactly(0, QUAD_ONE);
    }

    @Test
    void longDoubleRoundsToSixtyFourBits() {
        assertThat(result(Op.SUM, LONG_DOUBLE, INTEGER_BIT, 0x3fff, INTEGER_BIT, 0x3fff - 63))
                .containsExactly(INTEGER_BIT + 1, 0x3fff);
        assertThat(result(Op.SUM, LONG_DOUBLE, -1, 0x3fff, INTEGER_BIT, 0x3fff - 64))
                .containsExactly(INTEGER_BIT, 0x4000);
        assertThat(result(Op.PROD, LONG_DOUBLE, 3L << 62, 0x4000, 3L << 62, 0xc000))
                .containsExactly(9L << 60, 0xc002);
    }

    @Test
    void complexNumbersMultiply() {
        assertThat(result(Op.PROD, C_DOUBLE_COMPLEX, bits(1), bits(2), bits(3), bits(4)))
                .containsExactly(bits(-5), bits(10));
        assertThat(result(Op.SUM, DOUBLE_COMPLEX, bits(1), bits(2), bits(3), bits(4)))
                .containsExactly(bits(4), bits(6));
        assertThat(result(Op.PROD, C_LONG_DOUBLE_COMPLEX, 0, 0, INTEGER_BIT, 0x3fff, 0, 0, INTEGER_BIT, 0x3fff))
                .containsExactly(INTEGER_BIT, 0xbfff, 0, 0);
    }

    @Test
    void aTieGoesToTheLowerIndex() {
        assertThat(result(Op.MAXLOC, DOUBLE_INT, bits(2), 9, bits(1), 3)).containsExactly(bits(2), 9);
        assertThat(result(Op.MAXLOC, DOUBLE_INT, bits(2), 3, bits(2), 9)).containsExactly(bits(2), 3);
        assertThat(result(Op.MINLOC, TWO_DOUBLE_PRECISION, bits(2), bits(-2), bits(2), bits(-1)))
                .containsExactly(bits(2), bits(-2));
        assertThat(result(Op.MINLOC, Predefined.valueIndex(SHORT, UINT64_T).orElseThrow(), 5, -1, 5, 1))
                .containsExactly(5, 1);
    }

    @Test
    void anOperationRefusesTypesOutsideItsGroups() {
        Map<Op, List<Datatype>> refused = Map.of(
                Op.SUM, List.of(CHAR, WCHAR, BYTE, C_BOOL, TWO_INT, INT.dup()),
                Op.MAX, List.of(COMPLEX, LOGICAL),
                Op.LAND, List.of(INTEGER, AINT, FortranTypes.integer(4), FLOAT),
                Op.BOR, List.of(PACKED, LOGICAL, DOUBLE),
                Op.MAXLOC, List.of(INT),
                Op.REPLACE, List.of(INT));
        refused.forEach((op, types) -> types.forEach(type -> assertRaises(ERR_OP, () -> intResult(op, type, 0, 0))));
        assertRaises(ERR_OP, Op.SUM::free);
    }

    private static long bits(double value) {
        return Double.doubleToLongBits(value);
    }

    private static int intResult(Op op, Datatype type, int in, int inout) {
        return (int) result(op, type, in, inout)[0];
    }

    /** The first half of the words is one operand, and the second half the other. */
    private static long[] result(Op op, Datatype type, long... words) {
        Block both = Block.allocate(8 * words.length);
        both.view().asLongBuffer().put(words);
        op.reduceLocal(both.start(), both.at(4L * words.length), 1, type);
        long[] result = new long[words.length / 2];
        both.view().asLongBuffer().get(result.length, result);
        return result;
    }
}
