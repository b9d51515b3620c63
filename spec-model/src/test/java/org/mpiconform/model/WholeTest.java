package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiconform.model.call.Whole;

/** Compares with {@link BigInteger} on either side of the places where a {@code long} or its product overflows. */
class WholeTest {
    static List<BigInteger> edges() {
        return Stream.of(0, 1, 31, 32, 62, 63, 64, 65, 127)
                .map(BigInteger.ONE::shiftLeft)
                .flatMap(power -> Stream.of(power.subtract(BigInteger.ONE), power, power.add(BigInteger.ONE)))
                .flatMap(number -> Stream.of(number, number.negate()))
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("edges")
    void aNumberKeepsItsValue(BigInteger a) {
        Whole x = Whole.of(a);

        assertThat(x.toBigInteger()).isEqualTo(a);
        assertThat(x).hasToString(a.toString());
        assertThat(x.signum()).isEqualTo(a.signum());
        assertThat(x.bitLength()).isEqualTo(a.bitLength());
        assertThat(x.longValue()).isEqualTo(a.longValue());
        assertThat(x.intValue()).isEqualTo(a.intValue());
        assertThat(x.abs()).isEqualTo(Whole.of(a.abs())).hasSameHashCodeAs(Whole.of(a.abs()));
    }

    @ParameterizedTest
    @MethodSource("edges")
    void arithmeticNeverOverflows(BigInteger a) {
        Whole x = Whole.of(a);
        for (BigInteger b : edges()) {
            Whole y = Whole.of(b);
            assertThat(x.add(y)).as("+ %s", b).isEqualTo(Whole.of(a.add(b)));
            assertThat(x.subtract(y)).as("- %s", b).isEqualTo(Whole.of(a.subtract(b)));
            assertThat(x.multiply(y)).as("* %s", b).isEqualTo(Whole.of(a.multiply(b)));
            if (b.signum() != 0) {
                assertThat(x.divide(y)).as("/ %s", b).isEqualTo(Whole.of(a.divide(b)));
                assertThat(x.isMultipleOf(y))
                        .as("of %s", b)
                        .isEqualTo(a.mod(b.abs()).signum() == 0);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("edges")
    void numbersWithTheSameLowBitsAreToldApart(BigInteger a) {
        Whole x = Whole.of(a);
        for (BigInteger b : edges()) {
            Whole y = Whole.of(b);
            assertThat(x.equals(y)).as("= %s", b).isEqualTo(a.equals(b));
            assertThat(Integer.signum(x.compareTo(y))).as("<> %s", b).isEqualTo(a.compareTo(b));
            assertThat(x.min(y).toBigInteger()).isEqualTo(a.min(b));
            assertThat(x.max(y).toBigInteger()).isEqualTo(a.max(b));
        }
    }
}
