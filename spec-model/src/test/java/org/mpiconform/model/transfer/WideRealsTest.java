package org.mpiconform.model.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.model.call.Element;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.Layout;

/** Each expected value is put together by hand from the format's sign, exponent and fraction. */
class WideRealsTest {
    private static final HexFormat HEX = HexFormat.of();

    private static External32 format(int size, int digits, boolean littleEndian) {
        return new External32(new Basic("LONG_DOUBLE", Family.REAL, Layout.of(size, 4, digits), 16), littleEndian);
    }

    /** -2.5 in the first four; then 1 + 2^-80, and 1 + 2^-52 - 2^-80, whose second double is negative. */
    @ParameterizedTest
    @CsvSource({
        "12, 64, true, c0004000000000000000000000000000, 00000000000000a000c00000",
        "16, 64, true, c0004000000000000000000000000000, 00000000000000a000c0000000000000",
        "16, 113, false, c0004000000000000000000000000000, c0004000000000000000000000000000",
        "16, 113, true, c0004000000000000000000000000000, 000000000000000000000000004000c0",
        "16, 106, false, 3fff0000000000000000000100000000, 3ff00000000000003af0000000000000",
        "16, 106, true, 3fff0000000000000000000100000000, 000000000000f03f000000000000f03a",
        "16, 106, false, 3fff0000000000000fffffff00000000, 3ff0000000000001baf0000000000000"
    })
    void aLongDoubleIsConvertedBothWays(int size, int digits, boolean littleEndian, String external, String memory) {
        External32 format = format(size, digits, littleEndian);

        assertThat(format.inMemory(HEX.parseHex(external)).map(HEX::formatHex)).contains(memory);
        assertThat(format.external(HEX.parseHex(memory), 0).map(HEX::formatHex)).contains(external);
    }

    @ParameterizedTest
    @CsvSource({"12, 64", "16, 64", "16, 106", "16, 113"})
    void memoryHoldsEachSampleExactlyAndNoTwoNeighboursAreAlike(int size, int digits) {
        External32 format = format(size, digits, true);
        for (int index = 0; index < 200; index++) {
            byte[] sample = format.sample(index);
            assertThat(format.external(format.inMemory(sample).orElseThrow(), 0).orElseThrow())
                    .isEqualTo(sample)
                    .isNotEqualTo(format.sample(index + 1));
        }
    }

    @Test
    void aDoubleDoubleHoldsNoNumberThatIsTooLargeOrTooLong() {
        External32 format = format(16, 106, false);

        assertThat(format.inMemory(HEX.parseHex("7000" + "00".repeat(14)))).isEmpty();
        assertThat(format.inMemory(HEX.parseHex("3fff" + "55".repeat(14)))).isEmpty();
    }

    @Test
    void aReductionMayGiveADoubleDoubleWithEitherZero() {
        Element element =
                new Element(List.of(new Element.Field(0, 16, Element.Kind.REAL, 106)), List.of(new Span(0, 16)), false);
        List<BigInteger> two = List.of(BigInteger.TWO);

        assertThat(element.holds(HEX.parseHex("4000000000000000" + "8000000000000000"), two))
                .isTrue();
        assertThat(element.holds(HEX.parseHex("4000000000000000" + "3af0000000000000"), two))
                .isFalse();
        assertThat(HEX.formatHex(element.encode(
                        List.of(List.of(BigInteger.ONE.shiftLeft(60).add(BigInteger.ONE))))))
                .isEqualTo("43b0000000000000" + "3ff0000000000000");
    }
}
