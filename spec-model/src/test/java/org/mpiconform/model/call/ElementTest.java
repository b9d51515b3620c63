package org.mpiconform.model.call;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ElementTest {
    private static Element scalar(Element.Kind kind, int size, int digits, boolean littleEndian) {
        return new Element(List.of(new Element.Field(0, size, kind, digits)), List.of(new Span(0, size)), littleEndian);
    }

    private static List<BigInteger> value(long number) {
        return List.of(BigInteger.valueOf(number));
    }

    /** The reals are IEEE 754's, the x87's in 12 and in 16 bytes, and a pair of doubles. */
    @ParameterizedTest
    @CsvSource({
        "SIGNED, 2, 0, false, -3, fffd, -3",
        "UNSIGNED, 2, 0, true, 65533, fdff, 65533",
        "REAL, 4, 24, false, -3, c0400000, -3.0",
        "REAL, 8, 53, true, 5, 0000000000001440, 5.0",
        "REAL, 8, 53, true, 0, 0000000000000000, 0.0",
        "REAL, 12, 64, true, -3, 00000000000000c000c0, the bits 0xc000c000000000000000",
        "REAL, 16, 64, true, 1, 0000000000000080ff3f, the bits 0x3fff8000000000000000",
        "REAL, 16, 113, false, 3, 40008000000000000000000000000000, the bits 0x40008000000000000000000000000000",
        "REAL, 16, 106, true, 3, 00000000000008400000000000000000, 3"
    })
    void aNumberHasTheBytesOfItsFormat(
            Element.Kind kind, int size, int digits, boolean littleEndian, long number, String hex, String shown) {
        Element element = scalar(kind, size, digits, littleEndian);
        byte[] bytes = HexFormat.of().parseHex(hex);

        assertThat(element.fields().get(0).hasKnownFormat()).isTrue();
        assertThat(element.encode(List.of(value(number)))).isEqualTo(bytes);
        assertThat(element.holds(bytes, value(number))).isTrue();
        assertThat(element.holds(bytes, value(number + 1))).isFalse();
        assertThat(element.describe(bytes)).isEqualTo(shown);
    }

    @Test
    void theSmallerHalfOfADoubleDoubleMayBeANegativeZero() {
        byte[] three = HexFormat.of().parseHex("0000000000000840" + "0000000000000080");

        assertThat(scalar(Element.Kind.REAL, 16, 106, true).holds(three, value(3)))
                .isTrue();
    }

    @Test
    void aRealOfOtherDigitsHasNoKnownFormat() {
        assertThat(new Element.Field(0, 2, Element.Kind.REAL, 8).hasKnownFormat())
                .isFalse();
    }
}
